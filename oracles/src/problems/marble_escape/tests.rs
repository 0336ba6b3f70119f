//! What takes more than a row of `examples.txt`.

use super::*;

#[test]
fn a_deep_board_is_as_deep_as_it_says_from_every_start() {
    let limit = i64::MAX;
    let unlimited = |input: &Input| Game::play(input, &Rules { limit, ..RULES }, play).answer;
    for &(depth, drawing) in shapes::DEEP_BOARDS {
        let mut input = Input::drawn(&shapes::walled(drawing, 0)).unwrap();
        assert_eq!(unlimited(&input), depth.into(), "{drawing}");
        for start in depths::starts(&input) {
            input.start = start.marbles;
            let depth = unlimited(&input).max(0);
            assert_eq!(depth, start.depth.into(), "{drawing} {:?}", input.start);
        }
    }
}

#[test]
fn a_replay_shows_the_best_line_or_as_much_of_it_as_is_allowed() {
    let stairs = "10 10/##########/#R.#######/##..######/###..#####/####..####/#####..###/######..##/#######O##/#B########/##########";
    for (input, frames, last) in [
        ("4 6/######/#B..R#/##O###/######", 3, "That succeeds."),
        ("3 5/#####/#ORB#/#####", 2, "This way fails."),
        (stairs, 12, "No tilt follows tilt 10."),
    ] {
        let text = input.replace('/', "\n");
        let case = banrye_kit::oracle::<MarbleEscape>().read(&text).unwrap();
        let replay = case.replay(&[]);
        assert_eq!(replay.frames(), frames);
        assert!(replay.events(frames - 1)[0].en.ends_with(last));
    }
}
