//! The user's own generator, reference, validator and checker as the judge, called as testlib calls them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_oracles::{Text, text};

use super::{Judge, Judgement, Question, output};
use crate::error::{Error, Result};
use crate::report::excerpt::{excerpt, lossy};
use crate::run::{Build, Ending, Job, Limits, Mode, Program, Role, Run, Runner, Source, Toolbox};

pub(crate) const GENERATOR: Text = Text::new("generator", "생성기");
pub(crate) const REFERENCE: Text = Text::new("reference", "정답 코드");
pub(crate) const VALIDATOR: Text = Text::new("validator", "검증기");
pub(crate) const CHECKER: Text = Text::new("checker", "체커");

/// testlib's exit codes for a wrong answer, a wrong format, trailing dirt and an early end.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];

/// A built program of the judging side.
#[derive(Clone)]
pub(crate) struct Tool {
    job: Text,
    path: PathBuf,
    program: Program,
}

impl Tool {
    pub fn build(toolbox: &Toolbox, job: Text, path: &Path) -> Result<Self> {
        match toolbox.build(&Source::File(path.into()), Role::Tool, None)? {
            Build::Ready(program) => Ok(Self {
                job,
                path: path.into(),
                program,
            }),
            Build::CompileError(message) => {
                let (path, message) = (path.display(), excerpt(&message, 20, 200));
                Err(Error::Judge(text!(
                    "the {job} {path} does not compile:\n{message}",
                    "{job} {path}: 컴파일에 실패했습니다\n{message}",
                    job = job
                )))
            }
        }
    }

    fn fault(&self, what: &Text, input: &[u8]) -> Error {
        let (path, input) = (self.path.display(), excerpt(&lossy(input), 12, 200));
        let shown = match input.is_empty() {
            true => Text::default(),
            false => text!("\nInput:\n{input}", "\n입력:\n{input}"),
        };
        Error::Judge(text!(
            "the {job} {path} {what}{shown}",
            "{job} {path}: {what}{shown}",
            job = self.job,
            what = what,
            shown = shown
        ))
    }

    fn failure(&self, run: &Run, job: &Job<'_>) -> Error {
        let cause = match run.ending {
            Ending::TimeLimit => super::Verdict::TimeLimit.name(),
            Ending::MemoryLimit => super::Verdict::MemoryLimit.name(),
            Ending::OutputLimit => super::Verdict::OutputLimit.name(),
            _ => self.program.crash(run).cause,
        };
        let seed = match job.args {
            [seed] => text!(" on seed {seed}", " (시드 {seed})"),
            _ => Text::default(),
        };
        let stderr = excerpt(&format!("\n{}", lossy(&run.stderr)), 10, 200);
        let stderr = stderr.trim_end();
        let what = text!(
            "failed{seed}: {cause}{stderr}",
            "실행에 실패했습니다{seed}: {cause}{stderr}",
            seed = seed,
            cause = cause
        );
        self.fault(&what, job.files.first().map_or(job.stdin, |file| file.1))
    }
}

#[derive(Clone)]
pub(crate) struct Tools {
    pub generator: Tool,
    pub reference: Tool,
    pub validator: Option<Tool>,
    pub checker: Option<Tool>,
    pub tolerance: Option<f64>,
    pub limits: Limits,
    pub mode: Mode,
}

/// A tool with its runners.
struct Hand {
    tool: Tool,
    usual: Runner,
    fresh: Runner,
}

impl Hand {
    /// A warm run that ends in no `usual` way is not believed until a fresh one has ended so.
    fn run(&mut self, job: &Job<'_>, mode: Mode, usual: impl Fn(Ending) -> bool) -> Result<Run> {
        let run = match mode {
            Mode::Warm => self.usual.run(job)?,
            Mode::Cold => self.fresh.run(job)?,
        };
        Error::unless_interrupted()?;
        match run.warm && !usual(run.ending) {
            true => self.run(job, Mode::Cold, usual),
            false => Ok(run),
        }
    }

    fn output(&mut self, job: &Job<'_>, mode: Mode) -> Result<Vec<u8>> {
        let run = self.run(job, mode, |ending| ending == Ending::Exited(0))?;
        match run.ending {
            Ending::Exited(0) => Ok(run.stdout),
            _ => Err(self.tool.failure(&run, job)),
        }
    }
}

#[derive(Clone)]
pub(crate) enum Ticket {
    Seed(u64),
    Input(Vec<u8>),
}

pub(crate) struct ProgramJudge {
    generator: Hand,
    reference: Hand,
    validator: Option<Hand>,
    checker: Option<Hand>,
    tolerance: Option<f64>,
}

impl ProgramJudge {
    pub fn new(tools: &Tools) -> Result<Self> {
        let hand = |tool: &Tool| -> Result<Hand> {
            let limits = tool.program.allowance(tools.limits);
            Ok(Hand {
                tool: tool.clone(),
                usual: Runner::new(&tool.program, limits, tools.mode)?,
                fresh: Runner::new(&tool.program, limits, Mode::Cold)?,
            })
        };
        Ok(Self {
            generator: hand(&tools.generator)?,
            reference: hand(&tools.reference)?,
            validator: tools.validator.as_ref().map(hand).transpose()?,
            checker: tools.checker.as_ref().map(hand).transpose()?,
            tolerance: tools.tolerance,
        })
    }

    pub fn generate(&mut self, seed: u64) -> Result<Vec<u8>> {
        let args = &[seed.to_string()];
        self.generator.output(
            &Job {
                args,
                ..Job::default()
            },
            Mode::Warm,
        )
    }

    /// The validator's complaint, if it has one. It complains by any exit code but 0, or an `assert`.
    pub fn objection(&mut self, input: &[u8]) -> Result<Option<String>> {
        let Some(validator) = &mut self.validator else {
            return Ok(None);
        };
        let (job, decided) = (given(input), |ending| {
            matches!(ending, Ending::Exited(_) | Ending::Signalled(libc::SIGABRT))
        });
        let run = validator.run(&job, Mode::Warm, decided)?;
        match run.ending {
            Ending::Exited(0) => Ok(None),
            ending if decided(ending) => Ok(Some(excerpt(&lossy(&run.stderr), 6, 200))),
            _ => Err(validator.tool.failure(&run, &job)),
        }
    }

    /// For an input that is known to be valid.
    pub fn answer(&mut self, input: Vec<u8>) -> Result<Question> {
        let expected = lossy(&self.reference.output(&given(&input), Mode::Warm)?);
        Ok(Question {
            input,
            expected,
            case: None,
        })
    }
}

fn given(stdin: &[u8]) -> Job<'_> {
    Job {
        stdin,
        ..Job::default()
    }
}

impl Judge for ProgramJudge {
    type Ticket = Ticket;

    fn pose(&mut self, ticket: &Ticket) -> Result<Question> {
        let input = match ticket {
            Ticket::Seed(seed) => self.generate(*seed)?,
            Ticket::Input(input) => input.clone(),
        };
        let Some(objection) = self.objection(&input)? else {
            return self.answer(input);
        };
        let validator = self
            .validator
            .iter()
            .map(|hand| hand.tool.path.display().to_string());
        let (validator, objection): (String, &str) = (validator.collect(), objection.trim_end());
        Err(match ticket {
            Ticket::Seed(seed) => {
                let what = text!(
                    "made an input from seed {seed} that the validator {validator} rejects: {objection}",
                    "시드 {seed}에서 만든 입력을 검증기({validator})가 거부했습니다: {objection}"
                );
                self.generator.tool.fault(&what, &input)
            }
            Ticket::Input(_) => Error::Request(text!(
                "the validator {validator} rejects the given input: {objection}",
                "주어진 입력을 검증기({validator})가 거부했습니다: {objection}"
            )),
        })
    }

    fn assess(&mut self, question: &Question, output: &[u8]) -> Result<Judgement> {
        let expected = question.expected.as_bytes();
        let Some(checker) = &mut self.checker else {
            return Ok(output::matches(expected, lossy(output).as_bytes(), self.tolerance).into());
        };
        let files = &[
            ("case.in", &question.input[..]),
            ("case.out", output),
            ("case.ans", expected),
        ];
        let args = &files.map(|(name, _)| name.to_owned());
        let job = Job {
            args,
            files,
            ..Job::default()
        };
        let rejects = |ending| REJECTIONS.map(Ending::Exited).contains(&ending);
        let run = checker.run(&job, Mode::Warm, |ending| {
            ending == Ending::Exited(0) || rejects(ending)
        })?;
        match run.ending {
            Ending::Exited(0) => Ok(true.into()),
            // An uncaught exception exits with 1 too, but it has a line.
            ending if rejects(ending) && checker.tool.program.crash(&run).line.is_none() => {
                Ok(false.into())
            }
            _ => Err(checker.tool.failure(&run, &job)),
        }
    }

    fn spent(&self) -> Duration {
        let hands = [&self.generator, &self.reference].into_iter();
        let hands = hands.chain(&self.validator).chain(&self.checker);
        hands
            .map(|hand| hand.usual.spent() + hand.fresh.spent())
            .sum()
    }

    fn vouch(&mut self, question: &Question) -> Result<()> {
        let input = &question.input;
        let again = self.reference.output(&given(input), Mode::Cold)?;
        if self.assess(question, &again)?.accepted {
            return Ok(());
        }
        Err(match &self.checker {
            Some(checker) => {
                let what = Text::new(
                    "rejects the reference's own answer",
                    "정답 코드의 답을 오답으로 판정합니다",
                );
                checker.tool.fault(&what, input)
            }
            None => {
                let what = Text::new(
                    "gives different answers to one input",
                    "같은 입력에 실행할 때마다 다른 답을 냅니다",
                );
                self.reference.tool.fault(&what, input)
            }
        })
    }
}
