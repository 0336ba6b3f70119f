//! One program of the judging side: building it, running it, and naming it when it fails.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_engine::Stop;
use banrye_engine::Verdict;
use banrye_kit::{Text, path_text, text};
use banrye_run::{
    Build, Crash, Ending, Job, Limits, Mode, Program, ProgramSource, Purpose, Run, Runner, Toolbox,
    unless_interrupted,
};

use crate::excerpt::{ends, excerpt, lossy};

pub(crate) const GENERATOR: Text = Text::new("generator", "생성기");
pub(crate) const REFERENCE: Text = Text::new("reference", "정답 코드");
pub(crate) const VALIDATOR: Text = Text::new("validator", "검증기");
pub(crate) const CHECKER: Text = Text::new("checker", "체커");

/// A built program of the judging side.
#[derive(Clone)]
pub(crate) struct Tool {
    job: Text,
    path: PathBuf,
    program: Program,
}

impl Tool {
    pub fn build(toolbox: &Toolbox, job: Text, path: &Path) -> Result<Self, Stop> {
        match toolbox.build(&ProgramSource::File(path.into()), Purpose::Tool, None)? {
            Build::Ready(program) => Ok(Self {
                job,
                path: path.into(),
                program,
            }),
            Build::CompileError(message) => {
                let (path, message) = (path_text(path), excerpt(&message, 20, 200));
                Err(Stop::Judge(text!(
                    "the {job} {path} does not compile:\n{message}",
                    "{job} {path}: 컴파일에 실패했습니다\n{message}",
                    job = job
                )))
            }
        }
    }

    pub(super) fn name(&self) -> String {
        path_text(&self.path).to_string()
    }

    pub(super) fn crash(&self, run: &Run) -> Crash {
        self.program.crash(run)
    }

    /// `what` goes on from the tool's name.
    pub(super) fn fault(&self, what: &Text, input: &[u8]) -> Stop {
        let (path, input) = (self.name(), excerpt(&lossy(input), 12, 200));
        let shown = if input.is_empty() {
            Text::default()
        } else {
            text!("\nInput:\n{input}", "\n입력:\n{input}")
        };
        Stop::Judge(text!(
            "the {job} {path} {what}{shown}",
            "{job} {path}: {what}{shown}",
            job = self.job,
            what = what,
            shown = shown
        ))
    }

    /// For a run that ended in no way that the tool's job allows.
    pub(super) fn failure(
        &self,
        run: &Run,
        seed: Option<u64>,
        cure: Option<Text>,
        input: &[u8],
    ) -> Stop {
        let seed = seed.map_or_else(Text::default, |seed| {
            text!(" on seed {seed}", " (시드 {seed})")
        });
        let what = text!(
            "failed{seed}: {account}",
            "실행에 실패했습니다{seed}: {account}",
            seed = seed,
            account = self.account(run)
        );
        self.fault(&with_line(what, cure), input)
    }

    /// How a run ended, and below that what it wrote to standard error.
    pub(super) fn account(&self, run: &Run) -> Text {
        let ending = match run.ending {
            Ending::Exited(code) => text!("exit code {code}", "종료 코드 {code}"),
            Ending::TimeLimit => Verdict::TimeLimit.name(),
            Ending::MemoryLimit => Verdict::MemoryLimit.name(),
            Ending::OutputLimit => Verdict::OutputLimit.name(),
            _ => self.crash(run).cause,
        };
        let stderr = ends(lossy(&run.stderr).trim_end(), 11, 200);
        with_line(ending, (!stderr.is_empty()).then(|| Text::verbatim(stderr)))
    }
}

/// The text, and below it the line if there is one.
pub(super) fn with_line(text: Text, line: Option<Text>) -> Text {
    match line {
        Some(line) => text!("{text}\n{line}", "{text}\n{line}", text = text, line = line),
        None => text,
    }
}

/// A job with nothing but standard input.
pub(super) fn given(stdin: &[u8]) -> Job<'_> {
    Job {
        stdin,
        ..Job::default()
    }
}

/// A tool with its runners.
pub(super) struct ToolRunner {
    pub tool: Tool,
    usual: Runner,
    fresh: Runner,
    last_mode: Mode,
}

impl ToolRunner {
    pub fn new(tool: &Tool, limits: Limits, mode: Mode) -> Self {
        let limits = tool.program.allowance(limits);
        Self {
            tool: tool.clone(),
            usual: Runner::new(&tool.program, limits, mode),
            fresh: Runner::new(&tool.program, limits, Mode::Cold),
            last_mode: mode,
        }
    }

    /// The file that the last job asked to have read back.
    pub fn read_back(&self) -> &[u8] {
        match self.last_mode {
            Mode::Warm => self.usual.read_back(),
            Mode::Cold => self.fresh.read_back(),
        }
    }

    pub fn spent(&self) -> Duration {
        self.usual.spent() + self.fresh.spent()
    }

    /// A warm run that ends in no `usual` way is not believed until a fresh one has ended so.
    pub fn run(
        &mut self,
        job: &Job<'_>,
        mode: Mode,
        usual: impl Fn(Ending) -> bool,
    ) -> Result<Run, Stop> {
        self.last_mode = mode;
        let run = match mode {
            Mode::Warm => self.usual.run(job)?,
            Mode::Cold => self.fresh.run(job)?,
        };
        unless_interrupted()?;
        if run.warm && !usual(run.ending) {
            return self.run(job, Mode::Cold, usual);
        }
        Ok(run)
    }

    /// What it prints. A failure names the seed, if the job has one.
    pub fn output(
        &mut self,
        job: &Job<'_>,
        mode: Mode,
        seed: Option<u64>,
    ) -> Result<Vec<u8>, Stop> {
        let run = self.run(job, mode, |ending| ending == Ending::Exited(0))?;
        match run.ending {
            Ending::Exited(0) => Ok(run.stdout),
            _ => Err(self.tool.failure(&run, seed, None, job.stdin)),
        }
    }
}
