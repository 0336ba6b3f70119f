use banrye_kit::Prediction;

use super::scripted::{Scripted, game, strays, timeline, walker};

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
