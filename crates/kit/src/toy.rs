//! A toy problem with planted faults, to show that comparisons can fail, and that nested lists and
//! a second table are read and edited. Its answer is the sum of 1 to N.

use crate::prelude::*;
use crate::{Axis, Edit, Oracle, TapedCase, oracle};

const DOUBTFUL: i64 = 1;
const SELF_MENDING: i64 = 5;
const PANICS: i64 = 7;
const MODEL_STRAYS: i64 = 9;
const LARGE_AND_WRONG: i64 = 50;

/// The sum so far.
type State = i64;

problem!(Sum, ABOUT, answer: i64);

const ABOUT: About = About {
    id: "sum",
    number: 0,
    title: Text::new("", ""),
    time_limit_ms: 0,
    memory_limit_mb: 0,
    siblings: &[],
    input: &[],
    rules: &[],
    output: Text::new("", ""),
};

mod input {
    use super::*;

    pub struct Input {
        pub last: i64,
        board: Grid<u8>,
        weights: Grid<u8>,
        groups: Vec<Vec<usize>>,
    }

    const WORDS: [&str; 2] = ["on", "off"];

    fields! {
        LAST: AMOUNT, "last", "N", "N";
        SIDE: SIDE, "side", "the side", "크기";
        CELL: AMOUNT, "cell", "a cell", "칸";
        COUNT: COUNT, "count", "a count", "개수";
        WORD: CHOICE, "word", "a word", "낱말";
    }

    pub fn read(reader: &mut Reader) -> Read<Input> {
        let last = reader.int(&LAST, 1..=99)?;
        let side = reader.int(&SIDE, 1..=9)?;
        let board = reader.grid((side, side), |reader, _| reader.int(&CELL, 0..=9))?;
        let weights = reader.table((1, 2), |reader, _| reader.int(&CELL, 0..=9))?;
        let count = reader.count(&COUNT, 0..=9)?;
        let groups = reader.list(count, |reader, _| {
            let count = reader.count(&COUNT, 0..=9)?;
            reader.list(count, |reader, _| reader.word(&WORD, &WORDS))
        })?;
        Ok(Input {
            last,
            board,
            weights,
            groups,
        })
    }

    pub fn write(input: &Input, out: &mut Writer) {
        out.put(input.last).put(input.board.rows()).end();
        out.grid(&input.board, |cell| input.board[cell]);
        out.grid(&input.weights, |cell| input.weights[cell]);
        out.line([input.groups.len()]);
        for group in &input.groups {
            out.put(group.len())
                .line(group.iter().map(|&word| WORDS[word]));
        }
    }

    pub fn size(input: &Input) -> Size {
        Size::fitting(input.last, 10, 20)
    }
}

mod reference {
    use super::*;

    pub fn play(input: &input::Input, seen: &mut impl Checkpoints<State>) -> i64 {
        (1..=input.last).fold(0, |sum, next| {
            seen.checkpoint(next as u64, || sum + next);
            sum + next
        })
    }
}

mod fast {
    use super::*;

    pub fn play(
        &input::Input { last, .. }: &input::Input,
        seen: &mut impl Checkpoints<State>,
    ) -> i64 {
        assert!(last != PANICS, "planted");
        let half = last / 2 + 1;
        let slip = i64::from(matches!(last, SELF_MENDING | LARGE_AND_WRONG));
        seen.checkpoint(half as u64, || half * (half + 1) / 2 + slip);
        last * (last + 1) / 2 + i64::from(last == LARGE_AND_WRONG)
    }
}

mod model {
    use super::*;

    pub type Rules = ();
    pub type Event = ();
    pub const RULES: Rules = ();
    pub const FUEL: u64 = 100;

    pub fn play(input: &input::Input, probe: &mut Probe<(), State, ()>) -> Result<i64, Halt> {
        (1..=input.last).try_fold(0, |sum, next| {
            let slip = i64::from(input.last == MODEL_STRAYS && next == 2);
            probe.step(next as u64, || sum + next + slip)?;
            Ok(sum + next)
        })
    }
}

mod shapes {
    use super::*;

    pub fn all(list: &mut Shapes<input::Input>) {
        list.uniform(|choices, _| summing(choices.range(DOUBTFUL..=DOUBTFUL + 1)));
        list.vary(|input, _| Some(summing(input.last - 1)));
        list.family(("", ""), 9, |number| Some(summing(number.0 as i64)));
        list.doubt(|input| (input.last == DOUBTFUL).then(|| Text::verbatim("planted")));
    }

    fn summing(last: i64) -> input::Input {
        input::read(&mut Reader::of_text(&format!("{last} 1 0 0 0 0"))).unwrap()
    }
}

mod mistakes {
    pub fn all<T>(_: T) {}
}

mod situations {
    pub fn all<T>(_: T) {}
}

mod scene {
    use super::*;

    pub fn draw(_: &input::Input, _: u64, _: &State) -> Scene {
        Scene::new(Text::default(), 1, 1, 0)
    }

    pub fn legend(_: &mut Legend) {}

    pub fn describe(_: &input::Input, (): &()) -> Option<Text> {
        None
    }
}

const SUM: &dyn Oracle = oracle::<Sum>();
const NESTED: &str = "3 2\n1 2\n3 4\n5 6\n3\n1 on\n3 off on off\n0\n";

fn case(last: i64) -> crate::Case {
    SUM.read(&format!("{last} 1 0 0 0 0")).unwrap()
}

fn edited(edits: &[Edit]) -> String {
    let taped = TapedCase::new(SUM, SUM.read(NESTED).unwrap());
    taped.edited(SUM, edits).unwrap().case.text().to_owned()
}

#[test]
fn a_wrong_step_is_caught_though_the_answer_is_right() {
    assert_eq!(case(4).compare(), Ok(()));
    let found = case(SELF_MENDING).compare().unwrap_err();
    assert_eq!(found.reference, found.fast);
    let ending = "differ at step 3\n  reference: 6\n  fast:      7\n";
    assert!(found.to_string().ends_with(ending));
}

#[test]
fn a_wrong_answer_to_a_large_case_is_traced_to_its_step() {
    let found = case(LARGE_AND_WRONG).compare().unwrap_err();
    assert!(found.to_string().contains("reference: 1275\nfast: 1276\n"));
    assert_eq!(found.first_difference.unwrap().step, 26);
}

#[test]
fn a_panic_is_reported_with_its_input() {
    let found = case(PANICS).compare().unwrap_err();
    assert_eq!(found.input, "7 1\n0\n0 0\n0\n");
    assert_eq!(found.fast, Err("planted".to_owned()));
}

#[test]
fn a_model_that_strays_for_one_step_is_caught() {
    assert_eq!(case(4).compare_model(), Ok(()));
    let found = case(MODEL_STRAYS).compare_model().unwrap_err();
    assert_eq!(found, "step 2: reference 3, model Some(\"4\")");
}

#[test]
fn a_doubtful_input_is_read_but_never_made() {
    let (doubtful, next) = (case(DOUBTFUL), case(DOUBTFUL + 1));
    assert_eq!(doubtful.doubt(), Some(Text::verbatim("planted")));
    assert_eq!(next.doubt(), None);
    let no_bytes = Choices::from_bytes(arbitrary::Unstructured::new(&[]));
    for mut choices in (0..20).map(Choices::seeded).chain([no_bytes]) {
        let made = SUM.generate(0, Size::Small, &mut choices);
        assert_eq!(made.text(), next.text());
        assert!(made.vary(&mut choices).is_none());
    }
    assert!(SUM.family_member(DOUBTFUL as u64).is_none());
    assert!(SUM.family_member(DOUBTFUL as u64 + 1).is_some());
    let taped = TapedCase::new(SUM, next);
    let set = |value| taped.edited(SUM, &[Edit::Set { token: 0, value }]);
    assert!(set(DOUBTFUL).is_none() && set(DOUBTFUL + 2).is_some());
}

#[test]
fn outer_and_inner_items_are_dropped_and_their_counts_mended() {
    let drop = |list, items| Edit::Drop { list, items };
    assert!(edited(&[drop(0, 1..2)]).ends_with("5 6\n2\n1 on\n0\n"));
    assert!(edited(&[drop(2, 0..2)]).ends_with("5 6\n3\n1 on\n1 off\n0\n"));
}

#[test]
fn a_cut_takes_from_the_board_and_leaves_another_table() {
    let cuts = [Axis::Rows, Axis::Cols].map(|axis| Edit::Cut { axis, lines: 0..1 });
    assert!(edited(&cuts).starts_with("3 1\n4\n5 6\n"));
}

#[test]
fn an_error_in_an_inner_list_names_both_items() {
    let error = SUM.read(&NESTED.replace("off on", "OFF up")).err().unwrap();
    assert_eq!(
        error.to_string(),
        "line 7, column 7: a word (item 2 of 3, in item 2 of 3) must be one of on off, but is `up`"
    );
}
