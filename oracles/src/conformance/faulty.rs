//! The comparison can fail: a toy problem whose fast variant has planted faults.

use std::marker::PhantomData;

use crate::oracle::Erased;
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::Reader;
use crate::{Cell, Disagreement, Field, InputError, Oracle, Role, Scene, Size, Text};

/// Sums 1 to N.
struct Sum;

const SELF_MENDING_STEP: i64 = 5;
const PANICS: i64 = 7;
const LARGE_AND_WRONG: i64 = 50;
const NOTHING: Text = Text::new("", "");
static LAST: Field = Field::new("last", "N", "N", Role::Amount);

impl Problem for Sum {
    type Input = i64;
    type Answer = i64;
    type Rules = ();
    type State = i64;
    type Event = ();

    const ABOUT: &'static About = &About {
        id: "sum",
        number: 0,
        title: NOTHING,
        time_limit_ms: 0,
        memory_limit_mb: 0,
        siblings: &[],
        input: &[],
        rules: &[],
        output: NOTHING,
    };
    const RULES: () = ();
    const FUEL: u64 = 100;
    const SHAPES: &'static [Shape<Self>] = &[];
    const MISTAKES: &'static [Mistake<Self>] = &[];
    const NUDGES: &'static [Patch<Self>] = &[];
    const SITUATIONS: &'static [Situation<Self>] = &[];
    const GOALS: &'static [Goal<Self>] = &[];
    const FAMILY: Family<Self> = Family {
        text: NOTHING,
        len: 0,
        member: |_| None,
    };

    fn read(reader: &mut Reader<'_>) -> Result<i64, InputError> {
        reader.int(&LAST, 1..=99)
    }

    fn size(&last: &i64) -> Size {
        Size::fitting(last, 10, 20)
    }

    fn reference(&last: &i64, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        (1..=last).try_fold(0, |sum, next| {
            probe.step(next as u64, || sum + next).map(|()| sum + next)
        })
    }

    fn fast(&last: &i64, probe: &mut impl Checkpoints<i64>) -> i64 {
        assert!(last != PANICS, "planted");
        let half = last / 2 + 1;
        let slip = i64::from(matches!(last, SELF_MENDING_STEP | LARGE_AND_WRONG));
        probe.checkpoint(half as u64, || half * (half + 1) / 2 + slip);
        last * (last + 1) / 2 + i64::from(last == LARGE_AND_WRONG)
    }

    fn scene(_: &i64, _: u64, _: &i64) -> Scene {
        Scene::new(NOTHING, 1, 1, 0)
    }

    fn legend() -> Vec<(Cell, Text)> {
        Vec::new()
    }

    fn describe(_: &i64, (): &()) -> Option<Text> {
        None
    }
}

fn compare(last: i64) -> Result<(), Box<Disagreement>> {
    let oracle = Erased::<Sum> {
        programs: Default::default(),
        problem: PhantomData,
    };
    oracle.read(&last.to_string()).unwrap().compare()
}

#[test]
fn a_wrong_step_is_caught_though_the_answer_is_right() {
    assert_eq!(compare(4), Ok(()));
    let found = compare(SELF_MENDING_STEP).unwrap_err();
    assert_eq!(found.reference, found.fast);
    assert!(
        found
            .to_string()
            .ends_with("differ at step 3\n  reference: 6\n  fast:      7\n")
    );
}

#[test]
fn a_wrong_answer_to_a_large_case_is_traced_to_its_step() {
    let found = compare(LARGE_AND_WRONG).unwrap_err();
    assert!(found.to_string().contains("reference: 1275\nfast: 1276\n"));
    assert_eq!(found.first_difference.unwrap().step, 26);
}

#[test]
fn a_panic_is_reported_with_its_input() {
    let found = compare(PANICS).unwrap_err();
    assert_eq!(
        (found.input.as_str(), found.fast),
        ("7", Err("planted".to_owned()))
    );
}
