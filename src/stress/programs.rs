//! The user's own generator, reference, validator and checker as the judge.

use std::time::Duration;

use banrye_engine::Stop;
use banrye_engine::judge::difference::Difference;
use banrye_engine::judge::{Compare, Judge, Judgement, TestCase};
use banrye_kit::{Text, text};
use banrye_run::{Job, Limits, Mode};

use super::Protocol;
use super::checker::Checker;
use super::tool::{Tool, ToolRunner, given, with_line};
use super::validator::Validator;
use crate::excerpt::lossy;

#[derive(Clone)]
pub(crate) struct Tools {
    pub generator: Tool,
    pub reference: Tool,
    pub validator: Option<Tool>,
    pub checker: Option<Tool>,
    pub protocol: Protocol,
    pub compare: Compare,
    pub tolerance: Option<f64>,
    pub limits: Limits,
    pub mode: Mode,
}

#[derive(Clone)]
pub(crate) enum PendingInput {
    Seed(u64),
    Text(Vec<u8>),
}

pub(crate) struct ProgramJudge {
    generator: ToolRunner,
    reference: ToolRunner,
    validator: Option<Validator>,
    checker: Option<Checker>,
    compare: Compare,
    tolerance: Option<f64>,
}

impl ProgramJudge {
    pub fn new(tools: &Tools) -> Self {
        let runner = |tool: &Tool| ToolRunner::new(tool, tools.limits, tools.mode);
        let optional = |tool: &Option<Tool>| tool.as_ref().map(runner);
        let protocol = tools.protocol;
        Self {
            generator: runner(&tools.generator),
            reference: runner(&tools.reference),
            validator: optional(&tools.validator).map(|runner| Validator { runner, protocol }),
            checker: optional(&tools.checker).map(|runner| Checker { runner, protocol }),
            compare: tools.compare,
            tolerance: tools.tolerance,
        }
    }

    pub fn generate(&mut self, seed: u64) -> Result<Vec<u8>, Stop> {
        let job = Job {
            args: &[seed.to_string()],
            ..Job::default()
        };
        self.generator.output(&job, Mode::Warm, Some(seed))
    }

    /// True if there is no validator.
    pub fn is_valid(&mut self, input: &[u8]) -> Result<bool, Stop> {
        match &mut self.validator {
            Some(validator) => Ok(validator.objection(input)?.is_none()),
            None => Ok(true),
        }
    }

    /// For an input that is known to be valid.
    pub fn answer(&mut self, input: Vec<u8>) -> Result<TestCase<Vec<u8>>, Stop> {
        let expected = lossy(&self.reference.output(&given(&input), Mode::Warm, None)?);
        Ok(TestCase { input, expected })
    }

    pub(super) fn checker(&self) -> Option<(Tool, Protocol)> {
        let checker = self.checker.as_ref()?;
        Some((checker.runner.tool.clone(), checker.protocol))
    }

    /// Fails unless the input is valid, and names who is at fault. With no seed the user gave it.
    fn validate(&mut self, input: &[u8], seed: Option<u64>) -> Result<(), Stop> {
        let Some(validator) = &mut self.validator else {
            return Ok(());
        };
        let Some(run) = validator.objection(input)? else {
            return Ok(());
        };
        let tool = validator.runner.tool.clone();
        if validator.is_broken(input, &run)? {
            return Err(tool.failure(&run, seed, None, input));
        }
        let (validator, account) = (tool.name(), tool.account(&run));
        Err(match seed {
            Some(seed) => {
                let what = text!(
                    "made an input from seed {seed} that the validator {validator} rejects: {account}",
                    "시드 {seed}에서 만든 입력을 검증기({validator})가 거부했습니다: {account}",
                    account = account
                );
                self.generator.tool.fault(&what, input)
            }
            None => Stop::Request(text!(
                "the validator {validator} rejects the given input: {account}",
                "주어진 입력을 검증기({validator})가 거부했습니다: {account}",
                account = account
            )),
        })
    }
}

impl Judge for ProgramJudge {
    type Pending = PendingInput;
    type Input = Vec<u8>;

    fn prepare(&mut self, pending: &PendingInput) -> Result<TestCase<Vec<u8>>, Stop> {
        let (input, seed) = match pending {
            PendingInput::Seed(seed) => (self.generate(*seed)?, Some(*seed)),
            PendingInput::Text(input) => (input.clone(), None),
        };
        self.validate(&input, seed)?;
        self.answer(input)
    }

    fn assess(&mut self, test: &TestCase<Vec<u8>>, output: &[u8]) -> Result<Judgement, Stop> {
        // The expected output has been through the same conversion.
        let (expected, actual) = (test.expected.as_bytes(), String::from_utf8_lossy(output));
        let Some(checker) = &mut self.checker else {
            return Ok(self
                .compare
                .assess(expected, actual.as_bytes(), self.tolerance));
        };
        let mut judgement = checker.assess(test, output)?;
        if !judgement.accepted {
            judgement.difference =
                Difference::of_tokens(expected, actual.as_bytes(), None).map(Box::new);
        }
        Ok(judgement)
    }

    fn spent(&self) -> Duration {
        let validator = self.validator.iter().map(|validator| &validator.runner);
        let checker = self.checker.iter().map(|checker| &checker.runner);
        let runners = [&self.generator, &self.reference].into_iter();
        runners
            .chain(validator)
            .chain(checker)
            .map(ToolRunner::spent)
            .sum()
    }

    fn vouch(&mut self, test: &TestCase<Vec<u8>>) -> Result<(), Stop> {
        let input = &test.input;
        let again = self.reference.output(&given(input), Mode::Cold, None)?;
        let judgement = self.assess(test, &again)?;
        if judgement.accepted {
            return Ok(());
        }
        Err(match &self.checker {
            Some(checker) => {
                let what = Text::new(
                    "rejects the reference's own answer",
                    "정답 코드의 답을 오답으로 판정합니다",
                );
                let what = with_line(what, judgement.message.map(Text::verbatim));
                checker.runner.tool.fault(&what, input)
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
