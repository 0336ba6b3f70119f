//! The first wrong step, from the prints of solutions that play a problem's own models.

use banrye_kit::{Grid, MistakeModel, Size};

use super::*;
use crate::Worker;
use crate::judge::OracleJudge;
use crate::steps::first_wrong_step;

/// How a solution prints its board after a step.
type Style = fn(u64, &Grid<i64>) -> String;

fn rows(board: &Grid<i64>) -> impl Iterator<Item = &[i64]> {
    board.cells().chunks(board.cols() as usize)
}

fn spaced(row: &[i64]) -> String {
    row.iter()
        .fold(String::new(), |line, cell| format!("{line}{cell} "))
}

const BARE: Style = |_, board| rows(board).map(|row| spaced(row) + "\n").collect();
const BRACKETED: Style = |step, board| {
    let rows: Vec<_> = rows(board).collect();
    format!("t = {step}: {rows:?}\n")
};
const WALLED: Style = |step, board| {
    let wall = "9 ".repeat(board.cols() as usize + 2);
    let inner = rows(board).map(|row| format!("9 {}9", spaced(row)));
    let inner = inner.collect::<Vec<_>>().join("\n");
    format!("== {step}초 ==\n{wall}\n{inner}\n{wall}\n\n")
};
const LETTERS: Style = |_, board| {
    let letter = |&cell: &i64| ['.', 'A', '#'][cell as usize];
    let lines = rows(board).map(|row| row.iter().map(letter).collect::<String>() + "\n");
    lines.collect::<String>() + "-----\n"
};

/// The step and the first array of each frame after the start.
fn boards(case: &Case, models: &[MistakeModel]) -> Vec<(u64, Grid<i64>)> {
    let replay = case.replay(models);
    let board = |frame| {
        let first = replay.arrays(frame).into_iter().next()?;
        Some((replay.step(frame), first.numbers))
    };
    (1..replay.frames().min(200)).filter_map(board).collect()
}

fn printing(case: &Case, models: &[MistakeModel], style: Style) -> Run {
    let boards = boards(case, models);
    let stderr: String = (boards.iter().map(|(step, board)| style(*step, board))).collect();
    let run = match case.predict(models) {
        Prediction::Prints(output) => prints(output),
        _ => prints(""),
    };
    let stderr = stderr.into_bytes();
    Run { stderr, ..run }
}

fn followed(problem: &BuiltIn, case: &Case, solution: impl Fn(&Case) -> Run) -> Finding {
    let host = || ClosureHost {
        oracle: problem.oracle,
        ..host(|case: &Case, _| solution(case))
    };
    let check = Check {
        problem,
        catalogue: &Catalogue::default(),
        cases: &Cases::Given(vec![(String::new(), case.clone())]),
        saved: &[],
        compare: Compare::Tokens,
        seed: 0,
    };
    let mut finding = pollster::block_on(check.run(host(), LIMITS, OnFailure::Keep)).unwrap();
    let mut worker: Worker<_, OracleJudge> = Worker::new(host(), check.judge(), LIMITS);
    let step = first_wrong_step(problem, &mut worker, None, case, &mut finding);
    pollster::block_on(step).unwrap();
    finding
}

/// A small case that the model fails, and the step at which its board is first wrong.
fn witness(problem: &BuiltIn, model: MistakeModel) -> Option<(Case, u64)> {
    let small = problem.corpus().filter(|case| case.size() == Size::Small);
    let mut failed = small.filter(|case| case.predict(&[model]) != case.predict(&[]));
    failed.find_map(|case| {
        let mut pairs = boards(&case, &[]).into_iter().zip(boards(&case, &[model]));
        let ((step, _), _) = pairs.find(|(right, wrong)| right != wrong)?;
        Some((case, step))
    })
}

fn step_of(finding: &Finding) -> Option<u64> {
    Some(finding.first_difference.as_ref()?.step)
}

#[test]
fn a_board_is_followed_however_it_is_printed() {
    let problem = snake();
    let mistakes = problem.oracle.mistakes();
    let mut models = problem.oracle.models().into_iter();
    let model = (models.find(|model| mistakes[model.mistake].id == "apple-stays")).unwrap();
    let (case, step) = witness(&problem, model).unwrap();
    for style in [BARE, BRACKETED, WALLED, LETTERS] {
        let finding = followed(&problem, &case, |case| printing(case, &[model], style));
        let shown = &finding.counterexample.as_ref().unwrap().stderr;
        assert_eq!(step_of(&finding), Some(step), "{shown}");
        assert!(!finding.has_unmatched_prints);
    }
}

#[test]
fn a_right_board_with_a_wrong_answer_gets_no_step() {
    let problem = snake();
    let case = problem.corpus().find(|case| answer(case) > 5).unwrap();
    let finding = followed(&problem, &case, |other| Run {
        stderr: printing(other, &[], WALLED).stderr,
        ..wrong_if(other.text() == case.text(), other)
    });
    assert_eq!(step_of(&finding), None);
    assert!(finding.clues[0].en.contains("at how it ends the game"));
}

#[test]
fn prints_of_something_else_are_left_unmatched() {
    let problem = snake();
    let case = problem.corpus().find(|case| answer(case) > 5).unwrap();
    let finding = followed(&problem, &case, |other| Run {
        stderr: other.text().repeat(answer(other) as usize).into_bytes(),
        ..wrong_if(other.text() == case.text(), other)
    });
    assert_eq!(step_of(&finding), None);
    assert!(finding.has_unmatched_prints && finding.clues.is_empty());
}
