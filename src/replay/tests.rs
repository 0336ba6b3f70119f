//! Made-up games that are harder on the renderers than any problem of the catalogue.

use banrye_kit::{Cell, Dir, Figure, Ground, Kind, Pos, Prediction, Replay, Scene, Text, Tone};

use super::timeline::Timeline;

/// A game with an event at every seventh step.
pub(super) struct Scripted {
    pub steps: Vec<u64>,
    pub draw: fn(u64) -> Scene,
    pub outcome: Prediction,
}

impl Replay for Scripted {
    fn frames(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, frame: usize) -> u64 {
        self.steps[frame]
    }

    fn scene(&self, frame: usize) -> Scene {
        (self.draw)(self.steps[frame])
    }

    fn events(&self, frame: usize) -> Vec<Text> {
        let event = Text::new("Something happens.", "무슨 일이 일어납니다.");
        Vec::from_iter((self.steps[frame] % 7 == 6).then_some(event))
    }

    fn outcome(&self) -> &Prediction {
        &self.outcome
    }
}

pub(super) fn game(last_step: u64, draw: fn(u64) -> Scene, answer: &str) -> Scripted {
    Scripted {
        steps: (0..=last_step).collect(),
        draw,
        outcome: Prediction::Prints(format!("{answer}\n")),
    }
}

pub(super) fn timeline(games: impl IntoIterator<Item = Scripted>) -> Timeline<'static> {
    let boxed = |game| Box::new(game) as Box<dyn Replay>;
    Timeline::of_games(games.into_iter().map(boxed).collect())
}

pub(super) fn figure(kind: Kind, label: impl ToString, facing: Option<Dir>) -> Figure {
    Figure {
        kind,
        label: label.to_string(),
        facing,
        tone: Tone::Plain,
        links: [false; 4],
    }
}

pub(super) fn board(step: u64, rows: usize, cols: usize) -> Scene {
    let labels = |count: usize| (1..=count).map(|at| at.to_string()).collect();
    Scene {
        title: banrye_kit::text!("Step {step}", "{step}번째 단계"),
        row_labels: labels(rows),
        col_labels: labels(cols),
        cells: Default::default(),
        notes: vec![Text::new("A note", "판 옆에 적는 말")],
        focus: Pos::default(),
    }
}

/// One actor that walks down the diagonal of a large board.
pub(super) fn walker(step: u64) -> Scene {
    let mut scene = board(step, 100, 100);
    scene.focus = Pos::new(step as i32 % 100, step as i32 % 100);
    let actor = figure(Kind::Actor, "", Some(Dir::Right));
    scene.cells.insert(scene.focus, actor.into());
    scene
}

/// The walker, with a red cell far from it from step 50 on.
pub(super) fn strays(step: u64) -> Scene {
    let mut scene = walker(step);
    if step >= 50 {
        scene.cells.insert(Pos::new(89, 9), Cell::from(Ground::Red));
    }
    scene
}

#[test]
fn games_part_where_their_boards_first_differ() {
    let games = timeline([game(80, walker, "1"), game(70, strays, "2")]);
    assert_eq!((games.difference, games.last()), (Some(50), 80));
    assert_eq!((games.end(0), games.end(1)), (80, 70));
    assert_eq!(games.scene(1, 80).title.en, "Step 70");
}

#[test]
fn games_with_equal_boards_part_where_one_ends() {
    let parting = |wrong| timeline([game(20, walker, "1"), wrong]).difference;
    assert_eq!(parting(game(20, walker, "1")), None);
    assert_eq!(parting(game(20, walker, "2")), Some(20));
    assert_eq!(parting(game(12, walker, "1")), Some(13));
    assert_eq!(parting(game(30, walker, "1")), Some(20));
    let crashes = Scripted {
        outcome: Prediction::Crashes,
        ..game(0, walker, "")
    };
    assert_eq!(parting(crashes), Some(1));
}

#[test]
fn a_game_that_skips_a_step_waits_for_the_other() {
    let with_steps = |steps: &[u64]| Scripted {
        steps: steps.to_vec(),
        ..game(0, walker, "1")
    };
    let games = timeline([with_steps(&[0, 6, 9]), with_steps(&[0, 6, 7, 9])]);
    let titles = games.scenes(2).into_iter().map(|scene| scene.title.en);
    assert_eq!(titles.collect::<Vec<_>>(), ["Step 6", "Step 7"]);
    assert_eq!((games.events(0, 1).len(), games.events(0, 2).len()), (1, 0));
    assert_eq!((games.difference, games.last()), (Some(2), 3));
}

#[test]
fn an_endless_game_is_cut_soon_after_the_right_one_ends() {
    let endless = Scripted {
        outcome: Prediction::Loops,
        ..game(100_000, walker, "")
    };
    let games = timeline([game(20, walker, "1"), endless]);
    assert_eq!((games.difference, games.last()), (Some(20), 120));
    assert_eq!(games.ending(1).en, "It goes on like this for ever.");
}
