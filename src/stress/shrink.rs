//! The two ways to a smaller failure of an own problem. Each replaces `best` as it finds one.

use std::ops::RangeFrom;

use banrye_engine::sequence::Seen;
use banrye_engine::shrink::LineShrinker;
use banrye_engine::{Failure, FollowUp, Host, Stop};

use super::programs::ProgramJudge;

/// Further seeds tried for a smaller failure.
const SMALLER_SEEDS: usize = 500;

/// Edits the input, and keeps what the validator accepts.
pub(super) async fn by_edits<H: Host>(
    follow_up: &mut FollowUp<'_, H, ProgramJudge>,
    best: &mut Failure<Vec<u8>>,
) -> Result<(), Stop> {
    let Ok(input) = str::from_utf8(&best.test.input) else {
        return Ok(());
    };
    let mut shrinker = LineShrinker::new(input);
    while let Some(candidate) = shrinker.next_candidate()
        && follow_up.may_shrink()
    {
        if !follow_up.worker.judge.is_valid(candidate.as_bytes())? {
            continue;
        }
        let test = follow_up.worker.judge.answer(candidate.into_bytes())?;
        if let Some(failure) = follow_up.reproduce(test).await? {
            shrinker.record_failure();
            *best = failure;
        }
    }
    if !shrinker.is_settled() {
        follow_up.note_unsettled();
    }
    Ok(())
}

/// Tries the shorter inputs that the generator makes, which are valid as they are.
pub(super) async fn by_seeds<H: Host>(
    follow_up: &mut FollowUp<'_, H, ProgramJudge>,
    seeds: RangeFrom<u64>,
    best: &mut Failure<Vec<u8>>,
) -> Result<(), Stop> {
    let mut seen = Seen::default();
    for seed in seeds.take(SMALLER_SEEDS) {
        if !follow_up.may_shrink() {
            break;
        }
        let input = follow_up.worker.judge.generate(seed)?;
        if input.len() < best.test.input.len() && seen.insert(&input) {
            let test = follow_up.worker.judge.answer(input)?;
            if let Some(failure) = follow_up.reproduce(test).await? {
                *best = failure;
            }
        }
    }
    Ok(())
}
