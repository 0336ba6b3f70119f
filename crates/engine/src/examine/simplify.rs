//! Drives the shrinker for a built-in problem: against a mistake's model, or against the solution.

use std::time::Duration;

use banrye_kit::{Case, Choices, MistakeModel, Prediction, Size, TapedCase, Variant};

use crate::catalogue::BuiltIn;
use crate::diagnose::predicts;
use crate::follow_up::FollowUp;
use crate::host::{Host, Isolation, Stop};
use crate::judge::{OracleJudge, TestCase};
use crate::shrink::{Round, Shrinker};
use crate::verdict::Verdict;
use crate::worker::Failure;

/// Runs of the solution for shrinking a failure that no model explains.
const SOLUTION_RUNS: usize = 2400;
/// Plays of a model, which need no host.
const MODEL_RUNS: usize = 600;
/// Fresh small cases drawn in the hope of a shorter failure than editing reaches.
const SHORTER_DRAWS: usize = 6000;
/// Random walks, each with half of the runs that are left.
const WALKS: usize = 3;
/// A way out of a local minimum is given up when its runs have taken this long without a gain.
const PATIENCE: Duration = Duration::from_millis(500);

/// Shrinks against the models, and runs the solution once. None if that run refutes them.
pub(super) async fn shrink_by_model<H: Host>(
    problem: &BuiltIn,
    follow_up: &mut FollowUp<'_, H, OracleJudge>,
    failure: &Failure<Case>,
    models: &[MistakeModel],
) -> Result<Option<Failure<Case>>, Stop> {
    let crashes = follow_up.verdict == Verdict::RuntimeError;
    let fails = |case: &Case| match case.predict(models) {
        Prediction::Prints(answer) => !crashes && answer != case.answer(Variant::Fast),
        Prediction::Crashes => crashes,
        Prediction::Loops => false,
    };
    let start = TapedCase::new(problem.oracle, failure.test.input.clone());
    let test = TestCase::from(shrink_without_host(problem, start, MODEL_RUNS, fails).case);
    let judged = follow_up.test(&test, Isolation::Fresh).await?;
    let as_predicted = predicts(&test.input.predict(models), &judged);
    Ok(as_predicted.then_some(Failure { test, judged }))
}

pub(super) async fn shrink_by_runs<H: Host>(
    problem: &BuiltIn,
    follow_up: &mut FollowUp<'_, H, OracleJudge>,
    mut best: Failure<Case>,
) -> Result<Failure<Case>, Stop> {
    let start = TapedCase::new(problem.oracle, best.test.input.clone());
    let mut shrinker = Shrinker::new(problem.oracle, start.clone(), SOLUTION_RUNS);

    // A solution that fails on everything is done after one run.
    let simplest = shrink_without_host(problem, start, SOLUTION_RUNS, |_| true);
    let (least, fewest_tokens) = (simplest.weight(), simplest.tape.tokens.len());
    play(shrinker.offer(vec![simplest]), follow_up, &mut best).await?;
    if shrinker.best().weight() <= least {
        return Ok(best);
    }

    if !follow_up.verdict.is_limit() {
        let rivals = rivals(problem, &shrinker.best().case);
        play(shrinker.offer(rivals), follow_up, &mut best).await?;
    }
    play(shrinker.descend(), follow_up, &mut best).await?;

    // Edits alone end in a local minimum, so shorter fresh cases and random walks follow them.
    // With no token to lose, they could only lower some values.
    let is_shortest = shrinker.best().tape.tokens.len() <= fewest_tokens;
    let patience = if is_shortest { PATIENCE / 5 } else { PATIENCE };
    let mut choices = Choices::seeded(0);
    if shrinker.runs_left() > 0 && (shrinker.is_settled() || follow_up.may_shrink()) {
        let shorter = shorter_cases(problem, &shrinker, &mut choices);
        explore(shrinker.offer(shorter), patience, follow_up, &mut best).await?;
        for _ in 0..WALKS {
            play(shrinker.descend(), follow_up, &mut best).await?;
            let reserve = shrinker.runs_left() / 2;
            let walk = shrinker.wander(&mut choices, reserve);
            explore(walk, patience, follow_up, &mut best).await?;
        }
        play(shrinker.descend(), follow_up, &mut best).await?;
    }
    if !shrinker.is_settled() {
        follow_up.note_unsettled();
    }
    Ok(best)
}

/// Runs the solution on the round's candidates while the effort lasts.
async fn play<H: Host>(
    mut round: Round<'_, '_>,
    follow_up: &mut FollowUp<'_, H, OracleJudge>,
    best: &mut Failure<Case>,
) -> Result<(), Stop> {
    while let Some(case) = round.next_candidate()
        && follow_up.may_shrink()
    {
        if let Some(failure) = follow_up.reproduce(case.into()).await?
            && round.record_failure()
        {
            *best = failure;
        }
    }
    Ok(())
}

/// Like [`play`] for a round that may well find nothing, so to end it early is no news.
async fn explore<H: Host>(
    mut round: Round<'_, '_>,
    patience: Duration,
    follow_up: &mut FollowUp<'_, H, OracleJudge>,
    best: &mut Failure<Case>,
) -> Result<(), Stop> {
    let mut last_gain = follow_up.spent();
    while follow_up.spent() - last_gain < patience
        && !follow_up.is_exhausted()
        && let Some(case) = round.next_candidate()
    {
        if let Some(failure) = follow_up.reproduce(case.into()).await?
            && round.record_failure()
        {
            (*best, last_gain) = (failure, follow_up.spent());
        }
    }
    Ok(())
}

/// Shrinks against a test that needs no host: from the simplest corpus case that fails, downwards.
fn shrink_without_host(
    problem: &BuiltIn,
    start: TapedCase,
    runs: usize,
    fails: impl Fn(&Case) -> bool,
) -> TapedCase {
    let rivals = rivals(problem, &start.case);
    let mut shrinker = Shrinker::new(problem.oracle, start, runs);
    shrinker.offer(rivals).finish(&fails);
    shrinker.descend().finish(&fails);
    shrinker.into_best()
}

/// The corpus cases that could be simpler than this one, simplest first.
fn rivals(problem: &BuiltIn, case: &Case) -> Vec<TapedCase> {
    let is_short = |rival: &Case| rival.text().len() <= 2 * case.text().len();
    simplest_first(problem, problem.corpus().filter(is_short))
}

/// Fresh cases with fewer tokens than the best, thinned to half of the runs that are left.
fn shorter_cases(
    problem: &BuiltIn,
    shrinker: &Shrinker,
    choices: &mut Choices<'_>,
) -> Vec<TapedCase> {
    let best = shrinker.best();
    let fresh = (0..SHORTER_DRAWS).map(|_| problem.oracle.generate_any(Size::Small, choices));
    let short = fresh.filter(|case| case.text().len() <= best.case.text().len());
    let mut shorter = simplest_first(problem, short);
    shorter.retain(|case| case.tape.tokens.len() < best.tape.tokens.len());
    let stride = (shorter.len() * 2).div_ceil(shrinker.runs_left()).max(1);
    shorter.into_iter().step_by(stride).collect()
}

fn simplest_first(problem: &BuiltIn, cases: impl Iterator<Item = Case>) -> Vec<TapedCase> {
    let taped = cases.map(|case| TapedCase::new(problem.oracle, case));
    let mut cases: Vec<TapedCase> = taped.collect();
    cases.sort_by_cached_key(TapedCase::weight);
    cases
}
