//! The two ways to a smaller failure. Each replaces `best` as it finds one.

use banrye_engine::sequence::Seen;
use banrye_engine::shrink::LineShrinker;
use banrye_engine::{Failure, FollowUp, Host, Stop};

use super::ProgramJudge;
use super::cases::{OwnInput, PendingInput};

/// Further seeds tried for a smaller failure, where no input can be edited.
const SMALLER_SEEDS: usize = 500;
/// Edits of an input of this size are slow, so a few seeds are tried first.
const LARGE: usize = 16 << 10;
const SEEDS_BEFORE_EDITS: usize = 40;
/// Every edit copies the input token by token, which takes some thirty times its size.
const LARGEST_EDITED: usize = 4 << 20;

pub(super) async fn shrink<H: Host>(
    follow_up: &mut FollowUp<'_, H, ProgramJudge>,
    generated: impl Iterator<Item = PendingInput>,
    best: &mut Failure<OwnInput>,
) -> Result<(), Stop> {
    if follow_up.worker.judge.validators.is_empty() {
        return by_seeds(follow_up, generated.take(SMALLER_SEEDS), 0, best).await;
    }
    by_seeds(follow_up, generated.take(SEEDS_BEFORE_EDITS), LARGE, best).await?;
    by_edits(follow_up, best).await
}

/// Edits the input, and keeps what the validator accepts.
async fn by_edits<H: Host>(
    follow_up: &mut FollowUp<'_, H, ProgramJudge>,
    best: &mut Failure<OwnInput>,
) -> Result<(), Stop> {
    let Ok(input) = str::from_utf8(&best.test.input.bytes) else {
        return Ok(());
    };
    if input.len() > LARGEST_EDITED {
        follow_up.note_unsettled();
        return Ok(());
    }
    let mut shrinker = LineShrinker::new(input);
    while let Some(candidate) = shrinker.next_candidate()
        && follow_up.may_shrink()
    {
        if !follow_up.worker.judge.is_valid(candidate.as_bytes())? {
            continue;
        }
        let test = follow_up
            .worker
            .judge
            .answer(candidate.into_bytes(), None)?;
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

/// Tries the shorter inputs that the generators make, until one of at most `enough` bytes fails.
async fn by_seeds<H: Host>(
    follow_up: &mut FollowUp<'_, H, ProgramJudge>,
    generated: impl Iterator<Item = PendingInput>,
    enough: usize,
    best: &mut Failure<OwnInput>,
) -> Result<(), Stop> {
    let mut seen = Seen::default();
    for pending in generated {
        let shortest = best.test.input.bytes.len();
        if shortest <= enough || !follow_up.may_shrink() {
            break;
        }
        let (PendingInput::Generated { generator, seed }, judge) =
            (pending, &mut follow_up.worker.judge)
        else {
            continue;
        };
        let input = judge.generate(generator, seed)?;
        if input.len() < shortest && seen.insert(&input) && judge.is_valid(&input)? {
            let test = judge.answer(input, None)?;
            if let Some(failure) = follow_up.reproduce(test).await? {
                *best = failure;
            }
        }
    }
    Ok(())
}
