//! Runs a solution and an interactor at once, each in a fresh process under its own limits.

use std::io::{self, PipeReader, PipeWriter};
use std::thread;
use std::time::Duration;

use banrye_engine::{Course, Dialogue, Ending, Run};
use parking_lot::Mutex;

use super::job::Job;
use super::relay::{Log, Speaker, relay};
use super::setting::Setting;
use crate::error::Error;
use crate::machine::watch::{Finished, LONGEST_GAP, Look, TICK, Tally, Watch};
use crate::platform::{Child, Meter, Pipes, Usage, WaitEvent, clock};
use crate::program::Interactor;

/// How long an exit can go unseen.
const GLANCE: Duration = Duration::from_millis(1);
/// Two that are blocked on each other for so long will stay so.
const SURE_DEADLOCK: Duration = Duration::from_millis(500);
/// The same where the system does not tell what one of them waits for.
const LIKELY_DEADLOCK: Duration = Duration::from_secs(3);

/// `own` is the solution's setting, and `other` the interactor's.
pub(super) fn converse(
    own: &Setting,
    other: &Setting,
    interactor: &Interactor,
    job: &Job,
) -> Result<Run, Error> {
    let own_job = Job {
        cancel: job.cancel,
        ..Job::default()
    };
    let other_job = Job {
        args: &interactor.args,
        files: &[
            (interactor.input_file, job.stdin),
            (interactor.answer_file, job.answer),
            (interactor.result_file, b""),
        ],
        ..own_job
    };
    let log = Mutex::new(Log::default());
    // However this block is left, the two sides are dropped, which ends the relays.
    let (solution, referee, course) = thread::scope(|scope| {
        let (mut referee, to_referee, from_referee) = Side::start(other, &other_job)?;
        let (mut solution, to_solution, from_solution) = Side::start(own, &own_job)?;
        for (speaker, from, to) in [
            (Speaker::Solution, from_solution, to_referee),
            (Speaker::Interactor, from_referee, to_solution),
        ] {
            let log = &log;
            thread::Builder::new().spawn_scoped(scope, move || relay(speaker, from, to, log))?;
        }
        let course = follow(&mut solution, &mut referee, &interactor.acceptances, &log)?;
        Ok::<_, Error>((solution.finished, referee.finished, course))
    })?;

    let log = log.into_inner();
    let solution = own.watch(&own_job).apply_limits_to(solution, log.printed);
    let most = interactor.limits.output_mb << 20;
    let dialogue = Dialogue {
        transcript: log.transcript(),
        course,
        interactor: Run {
            stdout: other.folder.read_start(interactor.result_file, most),
            ..other.conclude(referee)?
        },
    };
    Ok(Run {
        stdout: log.output,
        dialogue: Some(Box::new(dialogue)),
        ..own.conclude(solution)?
    })
}

/// Returns once both have ended.
fn follow(
    solution: &mut Side,
    referee: &mut Side,
    acceptances: &[Ending],
    log: &Mutex<Log>,
) -> Result<Course, Error> {
    let mut course = None;
    let (mut last_look, mut last_traffic, mut stuck) = (clock(), 0, Duration::ZERO);
    loop {
        // Where both have exited, neither has seen the end of its input, and the interactor counts as first.
        referee.wait(GLANCE)?;
        if referee.has_ended() && course.is_none() {
            course = Some(Course::InteractorEndedFirst);
            if !acceptances.contains(&referee.finished.ending) {
                solution.stop(Ending::Exited(0));
            }
        }
        solution.wait(if referee.has_ended() {
            GLANCE
        } else {
            Duration::ZERO
        })?;
        if solution.has_ended() {
            let course = *course.get_or_insert(Course::SolutionEndedFirst);
            if referee.has_ended() {
                return Ok(course);
            }
        }
        let now = clock();
        if now < last_look + TICK {
            continue;
        }
        solution.watch.unless_cancelled()?;
        let gap = (now - last_look).min(LONGEST_GAP);
        last_look = now;

        let (own, other) = (solution.sample()?, referee.sample()?);
        let (printed, traffic) = {
            let log = log.lock();
            (log.printed, log.traffic)
        };
        let is_silent = traffic == last_traffic;
        last_traffic = traffic;
        // Waiting for a side that works is no sleep.
        let is_still = is_silent && !own.runnable && !other.runnable;
        let waits = is_still.then(|| [solution.waits_for_other(), referee.waits_for_other()]);
        let referee_sleeps = waits.is_some_and(|[_, referee]| referee == Some(false));
        match waits {
            Some(waits) if !waits.contains(&Some(false)) => stuck += gap,
            None if is_silent => {}
            _ => stuck = Duration::ZERO,
        }
        let patience = match waits {
            Some([Some(true), Some(true)]) => SURE_DEADLOCK,
            _ => LIKELY_DEADLOCK,
        };

        solution.look(&Look {
            usage: own,
            gap,
            is_asleep: is_still && (referee.has_ended() || !referee_sleeps),
            printed,
        })?;
        let slept_out = solution.finished.ending == Ending::TimeLimit && !stuck.is_zero();
        if course.is_none() && is_still && (stuck >= patience || slept_out) {
            solution.stop(Ending::TimeLimit);
            referee.stop(Ending::TimeLimit);
            return Ok(Course::Deadlock);
        }
        if solution.has_ended() {
            course.get_or_insert(Course::SolutionEndedFirst);
        }
        referee.look(&Look {
            usage: other,
            gap,
            is_asleep: is_still && (solution.has_ended() || referee_sleeps),
            printed: 0,
        })?;
    }
}

struct Side<'a> {
    watch: Watch<'a>,
    process: Option<Process>,
    tally: Tally,
    /// Filled in when the process ends.
    finished: Finished,
}

struct Process {
    child: Child,
    meter: Meter,
    /// Held until the exit is noted, so that the other side cannot see the end of its input, and die, sooner.
    _output: PipeWriter,
}

impl<'a> Side<'a> {
    /// Also returns our ends of its input and of its output.
    fn start(setting: &'a Setting, job: &Job<'a>) -> Result<(Self, PipeWriter, PipeReader), Error> {
        let ((input, to), (from, output)) = (io::pipe()?, io::pipe()?);
        let pipes = Pipes {
            input: &input,
            output: &output,
        };
        let child = setting.start(job, Some(pipes))?;
        let side = Self {
            watch: setting.watch(job),
            process: Some(Process {
                meter: Meter::new(&child),
                child,
                _output: output,
            }),
            tally: Tally::of_fresh_process(),
            finished: Finished::default(),
        };
        Ok((side, to, from))
    }

    fn has_ended(&self) -> bool {
        self.process.is_none()
    }

    /// Waits at most so long for its exit.
    fn wait(&mut self, patience: Duration) -> io::Result<()> {
        let Some(Process { child, .. }) = &self.process else {
            return Ok(());
        };
        if let WaitEvent::Nothing = child.wait(None, patience)? {
            self.tally.glance(child);
        } else if let Some(process) = self.process.take() {
            let finished = self.tally.added_to(process.child.finish().into());
            self.finished = self.watch.apply_limits_to(finished, 0);
        }
        Ok(())
    }

    /// Ends it, and has it count as having ended so.
    fn stop(&mut self, ending: Ending) {
        if let Some(process) = self.process.take() {
            self.finished = self.tally.added_to(Finished {
                ending,
                ..process.child.finish().into()
            });
        }
    }

    fn sample(&mut self) -> io::Result<Usage> {
        let process = self.process.as_mut();
        process.map_or(Ok(Usage::default()), |process| process.meter.sample())
    }

    /// None where the system does not tell.
    fn waits_for_other(&self) -> Option<bool> {
        let process = self.process.as_ref();
        process.map_or(Some(false), |process| process.meter.is_blocked_on_pipes())
    }

    /// Ends it if it has broken a limit.
    fn look(&mut self, look: &Look) -> io::Result<()> {
        if !self.has_ended()
            && let Some(ending) = self.watch.broken_limit(&mut self.tally, look)?
        {
            self.stop(ending);
        }
        Ok(())
    }
}
