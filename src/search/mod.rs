//! Runs a sequence of cases on all workers, up to its first failure that a fresh process confirms.
//!
//! Each worker draws, answers and runs its own case, so those overlap. The failure with the lowest
//! position wins, whoever finds it first: the result does not depend on the number of workers.

pub(crate) mod budget;
mod extremes;
mod hash_order;
pub(crate) mod seen;
pub(crate) mod steer;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use banrye_oracles::Text;

use crate::error::{Error, Result};
use crate::judge::{Attempt, Judge, Question, Seat, Verdict};
use crate::run::{DEPENDS_ON_HASH_ORDER, Mode};
use extremes::Extremes;
pub(crate) use extremes::Peak;

/// Fresh tries at a failure that only a warm run has shown.
const FRESH_TRIES: usize = 4;

const WENT_COLD: Text = Text::new(
    "The solution behaves differently in a reused process, so each case got a fresh one. It may depend on uninitialised memory, chance or the clock.",
    "프로세스를 재사용하면 결과가 달라져서 케이스마다 새 프로세스로 실행했습니다. 초기화하지 않은 메모리나 난수, 시각에 의존하는지 확인하세요.",
);

/// A case that failed in a fresh process.
#[derive(Clone)]
pub(crate) struct Failure {
    pub question: Question,
    pub attempt: Attempt,
}

pub(crate) struct Searched {
    /// The failure's position, or else the number of cases passed.
    pub cases: u64,
    pub failure: Option<Failure>,
    pub warnings: Vec<Text>,
    pub peak: Peak,
    /// The passing case that took the most memory.
    pub hungriest: Option<Question>,
    /// Whether it got an answer right. A program that prints nothing passes where the answer is empty.
    pub answered: bool,
}

/// Why a worker stopped at a case.
enum Doubt {
    Failed(Question, Attempt),
    /// It passed warm, and did something else when run again in a fresh process.
    Differs(Question, Attempt),
    Error(Error),
}

struct Table<T, I> {
    deal: I,
    /// Cases that were under way when an earlier one stopped the round.
    redo: BTreeMap<u64, T>,
    doubts: BTreeMap<u64, (T, Doubt)>,
    /// The position that each worker is on.
    running: Vec<u64>,
    passes: Passes,
}

/// What is kept of the cases that passed.
struct Passes {
    count: u64,
    answered: bool,
    extremes: Extremes,
    /// The judge's remark on the earliest case that drew one.
    remark: Option<(u64, Text)>,
}

impl Passes {
    fn add(&mut self, position: u64, question: &Question, attempt: Attempt) {
        self.count += 1;
        self.answered |= !question.expected.trim().is_empty();
        self.extremes.note(position, question, &attempt.run);
        if let Some(remark) = attempt.judgement.remark
            && self.remark.as_ref().is_none_or(|kept| position < kept.0)
        {
            self.remark = Some((position, remark));
        }
    }

    fn conclude(&mut self, failure: Option<(u64, Failure)>, mut warnings: Vec<Text>) -> Searched {
        let mut peak = self.extremes.peak;
        match &failure {
            Some((_, failure)) => {
                peak.time = peak.time.max(self.extremes.warm_time());
                peak.include(&failure.attempt.run);
            }
            None => warnings.extend(self.remark.take().map(|(_, remark)| remark)),
        }
        let (position, failure) = failure.unzip();
        Searched {
            cases: position.unwrap_or(self.count),
            failure,
            warnings,
            peak,
            hungriest: self.extremes.hungriest.take(),
            answered: self.answered,
        }
    }
}

/// `on_pass` sees every case that passes, once.
pub(crate) fn search<J: Judge>(
    seats: &mut [Seat<J>],
    deal: impl Iterator<Item = (u64, J::Ticket)> + Send,
    on_pass: &(dyn Fn(&Question) + Sync),
) -> Result<Searched> {
    let table = Mutex::new(Table {
        deal,
        redo: BTreeMap::new(),
        doubts: BTreeMap::new(),
        running: vec![0; seats.len()],
        passes: Passes {
            count: 0,
            answered: false,
            extremes: Extremes::new(),
            remark: None,
        },
    });
    let cancels: Vec<AtomicBool> = seats.iter().map(|_| AtomicBool::new(false)).collect();
    let mut warnings = Vec::new();
    loop {
        thread::scope(|scope| {
            let (table, cancels) = (&table, &cancels[..]);
            let mut workers = seats
                .iter_mut()
                .enumerate()
                .map(|(worker, seat)| move || work(worker, seat, table, cancels, on_pass));
            let first = workers.next();
            workers.for_each(|worker| drop(scope.spawn(worker)));
            first.into_iter().for_each(|mut worker| worker());
        });
        Error::unless_interrupted()?;
        let mut table = lock(&table);
        let Some((position, (_, doubt))) = table.doubts.pop_first() else {
            let failure = rerun_extremes(&mut seats[0], &mut table.passes.extremes)?;
            return Ok(table.passes.conclude(failure, warnings));
        };
        let (question, attempt, warmth_matters) = match doubt {
            Doubt::Error(error) => return Err(error),
            Doubt::Differs(question, fresh) => {
                let attempt = confirm(&mut seats[0], &question, fresh)?;
                (question, attempt, true)
            }
            Doubt::Failed(question, first) => {
                // One slow run beside others says nothing about warmth.
                let suspect = first.run.warm && first.verdict != Verdict::TimeLimit;
                let attempt = confirm(&mut seats[0], &question, first)?;
                let passed = attempt.verdict == Verdict::Accepted;
                (question, attempt, suspect && passed)
            }
        };
        if warmth_matters {
            seats.iter_mut().for_each(Seat::go_cold);
            warnings = vec![WENT_COLD];
        }
        if attempt.verdict != Verdict::Accepted {
            seats[0].judge.vouch(&question)?;
            let failure = Failure { question, attempt };
            if hash_order::matters_to(&mut seats[0], &failure)? {
                warnings.push(DEPENDS_ON_HASH_ORDER);
            }
            return Ok(table.passes.conclude(Some((position, failure)), warnings));
        }
        on_pass(&question);
        table.passes.add(position, &question, attempt);
        let later = std::mem::take(&mut table.doubts).into_iter();
        table
            .redo
            .extend(later.map(|(position, (ticket, _))| (position, ticket)));
    }
}

/// Runs the extreme cases in fresh processes, up to the first that fails there.
fn rerun_extremes<J: Judge>(
    seat: &mut Seat<J>,
    extremes: &mut Extremes,
) -> Result<Option<(u64, Failure)>> {
    for (position, question) in extremes.take_warm() {
        hash_order::set_for_position(seat, position)?;
        let fresh = seat.attempt(&question, Mode::Cold)?;
        let attempt = confirm(seat, &question, fresh)?;
        if attempt.verdict != Verdict::Accepted {
            seat.judge.vouch(&question)?;
            return Ok(Some((position, Failure { question, attempt })));
        }
        extremes.note(position, &question, &attempt.run);
    }
    Ok(None)
}

/// The attempt that counts. Any failure in a fresh process stands, but a slow run must be alone.
fn confirm<J: Judge>(
    seat: &mut Seat<J>,
    question: &Question,
    mut attempt: Attempt,
) -> Result<Attempt> {
    seat.set_hash_order(attempt.hash_order)?;
    if attempt.run.warm && attempt.verdict != Verdict::TimeLimit {
        for _ in 0..FRESH_TRIES {
            attempt = seat.attempt(question, Mode::Cold)?;
            if attempt.verdict != Verdict::Accepted {
                break;
            }
        }
    }
    match attempt.verdict {
        Verdict::TimeLimit => seat.attempt_with_overtime(question),
        _ => Ok(attempt),
    }
}

fn work<J: Judge>(
    worker: usize,
    seat: &mut Seat<J>,
    table: &Mutex<Table<J::Ticket, impl Iterator<Item = (u64, J::Ticket)>>>,
    cancels: &[AtomicBool],
    on_pass: &(dyn Fn(&Question) + Sync),
) {
    let mut guard = lock(table);
    loop {
        let stop = guard
            .doubts
            .first_key_value()
            .map(|(&position, _)| position);
        let next = match guard.redo.first_entry() {
            Some(entry) if stop.is_none_or(|stop| *entry.key() < stop) => {
                Some(entry.remove_entry())
            }
            _ if stop.is_none() => guard.deal.next(),
            _ => None,
        };
        let Some((position, ticket)) = next else {
            return;
        };
        guard.running[worker] = position;
        cancels[worker].store(false, Ordering::Relaxed);
        drop(guard);

        let tried = try_case(seat, &ticket, position, &cancels[worker]);
        if let Ok(Some((question, _))) = &tried {
            on_pass(question);
        }

        guard = lock(table);
        match tried {
            Ok(Some((question, attempt))) => guard.passes.add(position, &question, attempt),
            Ok(None) => drop(guard.redo.insert(position, ticket)),
            Err(doubt) => {
                guard.doubts.insert(position, (ticket, *doubt));
                for (running, cancel) in guard.running.iter().zip(cancels) {
                    cancel.fetch_or(*running > position, Ordering::Relaxed);
                }
            }
        }
    }
}

/// The question and its last attempt if it passed; none if it was cancelled.
fn try_case<J: Judge>(
    seat: &mut Seat<J>,
    ticket: &J::Ticket,
    position: u64,
    cancel: &AtomicBool,
) -> std::result::Result<Option<(Question, Attempt)>, Box<Doubt>> {
    let question = seat.judge.pose(ticket).map_err(Doubt::Error)?;
    hash_order::set_for_position(seat, position).map_err(Doubt::Error)?;
    let attempt = |seat: &mut Seat<J>, mode: Mode| {
        seat.attempt_unless(&question, mode, Some(cancel))
            .map_err(|error| Box::new(Doubt::Error(error)))
    };
    let Some(first) = attempt(seat, Mode::Warm)? else {
        return Ok(None);
    };
    if first.verdict != Verdict::Accepted {
        return Err(Doubt::Failed(question, first).into());
    }
    // The first case is `--input` or the latest saved failure, which may have failed in any order.
    if position == 1
        && let Some(failed) =
            hash_order::failure_in_other_orders(seat, &question).map_err(Doubt::Error)?
    {
        return Err(Doubt::Failed(question, failed).into());
    }
    if first.run.warm && is_spot_check(position) {
        let Some(fresh) = attempt(seat, Mode::Cold)? else {
            return Ok(None);
        };
        if fresh.verdict == Verdict::TimeLimit {
            return Err(Doubt::Failed(question, fresh).into());
        }
        if fresh.verdict != Verdict::Accepted || fresh.run.stdout != first.run.stdout {
            return Err(Doubt::Differs(question, fresh).into());
        }
        return Ok(Some((question, fresh)));
    }
    Ok(Some((question, first)))
}

/// Positions 1, 7, 49 and so on: a few, however long the run.
fn is_spot_check(position: u64) -> bool {
    7u64.pow(position.ilog(7)) == position
}

fn lock<T>(table: &Mutex<T>) -> MutexGuard<'_, T> {
    table.lock().unwrap_or_else(PoisonError::into_inner)
}
