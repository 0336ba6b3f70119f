//! Made-up games that are harder on the renderers than any problem of the catalogue. The
//! renderers' tests include this file too.

use banrye_kit::{Cell, Dir, Figure, Ground, Kind, Pos, Prediction, Replay, Scene, Text};

use super::Timeline;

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
        facing,
        ..Figure::new(kind).label(label)
    }
}

pub(super) fn board(step: u64, rows: usize, cols: usize) -> Scene {
    let title = banrye_kit::text!("Step {step}", "{step}번째 단계");
    let mut scene = Scene::new(title, rows as i32, cols as i32, 1);
    scene.note(Text::new("A note", "판 옆에 적는 말"));
    scene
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
