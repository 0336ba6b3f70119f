//! A problem's simulators, mistakes and scenes.

use super::{assert_bilingual, cases};
use crate::replay::read_alike;
use crate::{Oracle, Prediction, Replay, Size, Variant};

pub fn the_three_simulators_agree(oracle: &dyn Oracle) {
    for (index, (size, case)) in cases(oracle, [300, 20, 3]).enumerate() {
        if let Err(disagreement) = case.compare() {
            panic!("{disagreement}");
        }
        // The model is the slowest of the three, so it plays a part of the many small cases.
        if size > Size::Small || index % 10 == 0 {
            assert_eq!(case.compare_model(), Ok(()), "{}", case.text());
        }
        if index % 16 == 0 {
            assert_eq!(case.observe().answer, case.answer(Variant::Fast));
        }
    }
}

pub fn wrong_rules_never_panic_alone_in_pairs_or_for_a_moment(oracle: &dyn Oracle) {
    let (models, mut decisive) = (oracle.models(), 0);
    for (index, (_, case)) in cases(oracle, [4, 1, 0]).enumerate() {
        for (first, &model) in models.iter().enumerate() {
            case.predict(&[model]);
            case.predict(&[model, models[(first + index) % models.len()]]);
        }
        if index % 3 == 0 {
            let situations = case.observe().situations;
            let dependences = case.dependences(&|_| true);
            assert!(
                dependences
                    .iter()
                    .all(|found| situations.contains(&found.situation))
            );
            decisive += dependences.len();
        }
    }
    assert!(decisive > 0, "{}", oracle.about().id);
}

pub fn a_replay_starts_at_step_0_and_ends_as_the_game_does(oracle: &dyn Oracle) {
    for (index, (_, case)) in cases(oracle, [6, 1, 0]).enumerate() {
        let model = oracle.models()[index % oracle.models().len()];
        for models in [&[][..], &[model]] {
            let replay = case.replay(models);
            assert_eq!(replay.outcome(), &case.predict(models), "{}", case.text());
            assert_eq!(replay.step(0), 0);
            assert!((1..replay.frames()).all(|frame| replay.step(frame - 1) < replay.step(frame)));
            for frame in (0..replay.frames().min(30)).chain([replay.frames() - 1]) {
                assert_drawable(&*replay, frame);
            }
        }
    }
}

/// A wrong answer alone explains nothing: a board, a note or a sentence must differ on the way.
pub fn a_search_shows_each_mistake_on_its_line(oracle: &dyn Oracle) {
    let (models, mistakes) = (oracle.models(), oracle.mistakes());
    let mut shown = vec![0; mistakes.len()];
    for (index, (_, case)) in cases(oracle, [40, 2, 0]).enumerate() {
        if index == 0 && !case.replay(&[]).is_search() {
            return;
        }
        let right = case.predict(&[]);
        for (mistake, shown) in shown
            .iter_mut()
            .enumerate()
            .filter(|(_, shown)| **shown < 24)
        {
            let variants = models.iter().filter(|model| model.mistake == mistake);
            let model = &[*variants
                .cycle()
                .nth(index)
                .expect("a mistake has a variant")];
            let wrong = case.predict(model);
            if wrong != right && matches!(wrong, Prediction::Prints(_)) {
                let games = [case.replay_beside(model), case.replay(model)];
                let (id, text) = (mistakes[mistake].id, case.text());
                assert!(
                    !read_alike(&*games[0], &*games[1]),
                    "{id} does not show on\n{text}"
                );
                games
                    .iter()
                    .for_each(|game| assert_drawable(&**game, game.frames() - 1));
                *shown += 1;
            }
        }
    }
    assert!(shown.iter().sum::<u32>() > 0, "no mistake was tried");
}

fn assert_drawable(replay: &dyn Replay, frame: usize) {
    let scene = replay.scene(frame);
    for pos in scene.cells.keys().chain([&scene.focus]) {
        assert!(
            (0..scene.row_labels.len() as i32).contains(&pos.row),
            "{pos:?}"
        );
        assert!(
            (0..scene.col_labels.len() as i32).contains(&pos.col),
            "{pos:?}"
        );
    }
    let mut figures = scene.cells.values().flat_map(|cell| &cell.figures);
    assert!(figures.all(|figure| figure.label.is_ascii() && figure.detail.is_ascii()));
    let events = replay.events(frame);
    events
        .iter()
        .chain(&scene.notes)
        .chain([&scene.title])
        .for_each(assert_bilingual);
}
