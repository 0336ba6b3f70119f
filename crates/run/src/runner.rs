//! Runs one program on one case after another, warm or cold.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::blame::{Needs, rule_out_machine};
use super::launch::Launch;
use super::platform::{Confinement, Exit, Spawn, Streams};
use super::shortage::cannot_start;
use super::warm::{Attempt, Warmth};
use super::watch::{OUTPUT_LIMIT, Watch};
use super::work_folder::WorkFolder;
use super::{Ending, Error, Job, Limits, Mode, Program, Run, input_file};

/// How much is kept of an output that was cut short by a limit.
const OUTPUT_SAMPLE: u64 = 64 << 10;
/// A runtime that takes this much for itself has a collector with threads and reserved memory.
const HEAVY_FOOTPRINT_MB: u64 = 128;
/// Starts a line that `helpers/native/` wrote to standard error for us.
const NOTE_MARK: &str = "\x1ebanrye ";

/// One for each worker thread. Nothing is started before the first case.
pub struct Runner {
    program: Program,
    limits: Limits,
    mode: Mode,
    bench: Option<Bench>,
    spent: Duration,
}

impl Runner {
    pub fn new(program: &Program, limits: Limits, mode: Mode) -> Result<Self, Error> {
        // Far more than any machine has, and small enough for any sum.
        let limits = Limits {
            time: limits.time.min(Duration::from_secs(1 << 24)),
            memory_mb: limits.memory_mb.min(1 << 20),
        };
        Ok(Self {
            program: program.clone(),
            limits,
            mode,
            bench: None,
            spent: Duration::ZERO,
        })
    }

    pub fn run(&mut self, job: &Job) -> Result<Run, Error> {
        let bench = match &mut self.bench {
            Some(bench) => bench,
            none => none.insert(Bench::new(&self.program, self.limits, self.mode)?),
        };
        let known = self.program.facts().input_file.get();
        (bench.folder).set_input_file(known.and_then(Option::as_deref))?;
        let run = if known.is_some() || job.stdin.is_empty() || bench.launch.unconfined {
            bench.run(job)
        } else {
            bench.run_and_learn_input_file(job)
        }?;
        self.spent += run.cpu + run.asleep;
        Ok(run)
    }

    /// The CPU time and the sleep of all its runs.
    pub fn spent(&self) -> Duration {
        self.spent
    }
}

/// Everything that a run needs. The server comes first, so that it is gone before its folder.
struct Bench {
    warmth: Option<Warmth>,
    program: Program,
    limits: Limits,
    launch: Launch,
    environment: Vec<(OsString, OsString)>,
    streams: Streams,
    confinement: Option<Confinement>,
    folder: WorkFolder,
}

impl Bench {
    fn new(program: &Program, limits: Limits, mode: Mode) -> Result<Self, Error> {
        let launch = program.launch(limits.memory_mb);
        let folder = WorkFolder::new(launch.script.clone())?;
        let confinement = if launch.unconfined {
            None
        } else {
            Confinement::to_folder(folder.path())?
        };
        Ok(Self {
            warmth: (mode == Mode::Warm).then(Warmth::default),
            program: program.clone(),
            limits,
            environment: launch.environment(folder.path()),
            launch,
            streams: Streams::new()?,
            confinement,
            folder,
        })
    }

    /// Runs the case, and if the program wanted it in a file, again with that file in place.
    fn run_and_learn_input_file(&mut self, job: &Job) -> Result<Run, Error> {
        let program = self.program.clone();
        let learned = &program.facts().input_file;
        self.streams.mark_stdin_unread()?;
        let first = self.run(job)?;
        if first.ending == Ending::Cancelled {
            return Ok(first);
        }
        if !self.streams.stdin_was_read()? {
            for name in input_file::candidates(&first, program.text()) {
                if self.folder.locate(&name).is_none() {
                    continue;
                }
                // Other runners have other folders.
                let name = self.folder.relative(&name);
                self.folder.set_input_file(Some(&name))?;
                let run = self.run(job)?;
                if self.streams.stdin_was_read()? {
                    let _ = learned.set(Some(name));
                    return Ok(run);
                } else if run.ending == Ending::Cancelled {
                    return Ok(run);
                }
            }
            // It may have been stopped before it came to open anything.
            if !matches!(first.ending, Ending::Exited(_)) {
                return Ok(first);
            }
        }
        let _ = learned.set(None);
        Ok(first)
    }

    fn run(&mut self, job: &Job) -> Result<Run, Error> {
        let (exit, warm) = self.execute(job)?;
        let mut run = self.collect(&exit, warm)?;
        if let Some(name) = job.read_back {
            run.read_back = self.folder.read_start(name);
        }
        let crashed = !matches!(run.ending, Ending::Exited(0) | Ending::Cancelled);
        if let Some(file) = self.folder.tidy(crashed)?
            && run.stdout.is_empty()
            && job.files.is_empty()
        {
            let _ = self.program.facts().output_file.set(file);
        }
        Ok(run)
    }

    /// Also tells whether the run was warm.
    fn execute(&mut self, job: &Job) -> Result<(Exit, bool), Error> {
        let slowdown = if self.launch.sanitized { 5 } else { 1 };
        let watch = Watch {
            time: self.limits.time * slowdown,
            resident_mb: self.limits.memory_mb + self.launch.footprint_mb,
            streams: &self.streams,
            cancel: job.cancel,
        };
        if watch.cancelled() {
            self.streams.load(b"")?;
            return Ok((Exit::CANCELLED, false));
        }
        let spawn = Spawn {
            command: &self.launch.cold,
            environment: &self.environment,
            folder: (!self.launch.unconfined).then(|| self.folder.path()),
            streams: &self.streams,
            channel: None,
            confinement: self.confinement.as_ref(),
            // Recursion may use all the memory, as on a judge.
            stack_mb: (self.limits.memory_mb.max(self.launch.least_stack_mb)).clamp(8, 1024),
            cpu_seconds: watch.time.as_secs() * 2 + 120,
            fixed_addresses: self.launch.sanitized,
        };
        let load = || {
            for (name, content) in job.files {
                self.folder.put(name, content)?;
            }
            Ok(self.streams.load(job.stdin)?)
        };
        let needs = Needs {
            time: watch.time,
            memory_mb: watch.resident_mb,
            stack_mb: spawn.stack_mb,
            heavy_runtime: self.launch.footprint_mb >= HEAVY_FOOTPRINT_MB,
        };
        // Only the sanitizers' findings count, and no shortage looks like one.
        let rule_out_machine = |exit: &Exit| {
            if self.launch.sanitized {
                return Ok(());
            }
            rule_out_machine(exit, &self.streams, &needs)
        };

        let unfit = &self.program.facts().unfit_for_warm;
        if let (Some(warmth), Some(command)) = (&mut self.warmth, &self.launch.warm)
            && unfit.get().is_none()
        {
            match warmth.run(Spawn { command, ..spawn }, job.args, &watch, load)? {
                Attempt::Ran(exit) if rule_out_machine(&exit).is_ok() => return Ok((exit, true)),
                Attempt::Retry => {}
                // A fresh process may get by with what the machine allows.
                Attempt::Ran(_) | Attempt::GiveUp => drop(unfit.set(())),
            }
            // What the abandoned attempt did must not show in the fresh run.
            let warmth = self.warmth.take().filter(|_| unfit.get().is_none());
            self.folder.tidy(false)?;
            let cold = self.execute(job);
            self.warmth = warmth;
            return cold;
        }

        load()?;
        let args = job.args.iter().map(|arg| self.argument(arg, job));
        let command: Vec<_> = self.launch.cold.iter().cloned().chain(args).collect();
        let command = &command[..];
        let child = (Spawn { command, ..spawn }.start())
            .map_err(|cause| cannot_start(Path::new(&command[0]), &cause))?;
        let exit = watch.run(child)?;
        rule_out_machine(&exit)?;
        Ok((exit, false))
    }

    /// An unconfined command runs elsewhere, so it needs the full path of each of the job's files and folders.
    fn argument(&self, arg: &str, job: &Job) -> OsString {
        let is_ours = || (job.files.iter()).any(|(name, _)| Path::new(name).starts_with(arg));
        if self.launch.unconfined && !arg.is_empty() && is_ours() {
            self.folder.path().join(arg).into()
        } else {
            arg.into()
        }
    }

    fn collect(&self, exit: &Exit, warm: bool) -> io::Result<Run> {
        let (stderr, notes) = split_notes(self.streams.stderr()?);
        let ending = match exit.ending {
            Ending::Exited(1..) | Ending::Signalled(_) if self.ran_out_of_memory(&stderr) => {
                Ending::MemoryLimit
            }
            ending => ending,
        };
        let noted_kb =
            (notes.iter()).filter_map(|note| note.strip_prefix("peak ")?.trim().parse().ok());
        let memory_kb = noted_kb.fold(exit.peak_kb, u64::max);
        let length = self.streams.stdout_len()?;
        let kept = match ending {
            Ending::Exited(_) | Ending::Signalled(_) => OUTPUT_LIMIT,
            _ => OUTPUT_SAMPLE,
        };
        Ok(Run {
            ending,
            stdout: self.streams.stdout(length.min(kept))?,
            stderr,
            warm,
            cpu: exit.cpu,
            memory_kb,
            asleep: exit.asleep,
            read_back: Vec::new(),
            notes,
        })
    }

    fn ran_out_of_memory(&self, stderr: &[u8]) -> bool {
        let stderr = String::from_utf8_lossy(stderr);
        (self.launch.out_of_memory.iter()).any(|sign| stderr.contains(sign))
    }
}

/// Separates the program's own standard error from our helper's notes.
fn split_notes(stderr: Vec<u8>) -> (Vec<u8>, Vec<String>) {
    let mark = NOTE_MARK.as_bytes();
    let (mut own, mut notes) = (Vec::new(), Vec::new());
    for line in stderr.split_inclusive(|&byte| byte == b'\n') {
        match line.windows(mark.len()).position(|window| window == mark) {
            Some(at) => {
                own.extend(&line[..at]);
                let note = String::from_utf8_lossy(&line[at + mark.len()..]);
                notes.push(note.trim_end_matches('\n').to_owned());
            }
            None => own.extend(line),
        }
    }
    (own, notes)
}
