//! Values worked out from Marble Escape's rules. What holds for every problem is in `conformance`.

use super::depths::starts;
use super::generate::{KNOTS, tied};
use super::input::Input;
use super::reference::{RULES, Rules, search};
use super::{MarbleEscape, NO_WAY};
use crate::conformance::{assert_answer, assert_mistake, assert_rejected};
use crate::find;
use crate::probe::Patched;

const ID: &str = "marble-escape";
const FOLLOWS: &str = "3 5/#####/#ORB#/#####";
/// Red can only turn into the hole's column if blue stops it there.
const STOPPER: &str = "4 6/######/#B..R#/##O###/######";
/// Stairs, on which red needs a tilt for each cell. Blue is walled in.
fn stairs(tilts: usize) -> String {
    let mut rows = vec![vec!['#'; 10]; 10];
    for cell in 0..=tilts {
        rows[1 + cell / 2][1 + cell.div_ceil(2)] = if cell == tilts { 'O' } else { '.' };
    }
    (rows[1][1], rows[8][1]) = ('R', 'B');
    let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
    format!("10 10/{}", rows.join("/"))
}

#[test]
fn answers() {
    assert_answer(ID, "3 5/#####/#ROB#/#####", "1");
    assert_answer(ID, FOLLOWS, "-1");
    assert_answer(ID, STOPPER, "2");
    assert_answer(ID, &stairs(10), "10");
    assert_answer(ID, &stairs(11), "-1");
}

#[test]
fn mistakes() {
    assert_mistake(ID, "marbles-overlap", STOPPER, "-1");
    assert_mistake(ID, "wrong-marble-pushed-back", STOPPER, "3");
    assert_mistake(ID, "eleventh-tilt-allowed", &stairs(11), "11");
    assert_mistake(ID, "tenth-tilt-refused", &stairs(10), "-1");
    assert_mistake(ID, "wins-before-blue-stops", FOLLOWS, "1");
    assert_mistake(ID, "blue-drop-ends-search", "3 5/#####/#ROB#/#####", "-1");
    // Blue must be parked below while red stays where it is.
    let parked = "4 5/#####/#ORB#/###.#/#####";
    assert_answer(ID, parked, "2");
    assert_mistake(ID, "visited-by-red-alone", parked, "-1");
}

#[test]
fn broken_guarantees() {
    assert_rejected(ID, "3 4/####/#RB#/####", (1, 3), "no room");
    assert_rejected(ID, "3 5/#####/#ORB./#####", (3, 5), "outer ring");
    assert_rejected(ID, "3 5/#####/#ORR#/#####", (3, 4), "a second `R`");
    assert_rejected(ID, "3 5/#####/#.RB#/#####", (4, 5), "no `O`");
    assert_rejected(ID, "3 5/#####/#0RB#/#####", (3, 2), "one of . # O R B");
}

#[test]
fn a_knot_is_as_deep_as_it_says_from_every_start() {
    let limit = i64::MAX;
    let unlimited = |input: &Input| {
        let mut probe = Patched::<MarbleEscape>::new(Rules { limit, ..RULES });
        search(input, &mut probe).unwrap()
    };
    for &(depth, knot) in KNOTS {
        let mut input = tied(knot, [0, 0]);
        assert_eq!(unlimited(&input), depth.into(), "{knot}");
        for start in starts(&input) {
            input.start = start.marbles;
            let depth = if start.depth == 0 {
                NO_WAY
            } else {
                start.depth.into()
            };
            assert_eq!(unlimited(&input), depth, "{input}");
        }
    }
}

#[test]
fn a_replay_shows_the_best_line_or_as_much_of_it_as_is_allowed() {
    for (input, frames, last) in [
        (STOPPER.to_owned(), 3, "That succeeds."),
        (FOLLOWS.to_owned(), 2, "This way fails."),
        (
            stairs(12),
            11,
            "red rolls to (6,6), and blue stays on (8,1).",
        ),
    ] {
        let case = find(ID).unwrap().read(&input.replace('/', "\n")).unwrap();
        let replay = case.replay(&[]);
        assert_eq!(replay.frames(), frames);
        assert!(replay.events(frames - 1)[0].en.ends_with(last));
    }
}
