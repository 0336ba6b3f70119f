//! The user's own generator, reference, validator and checker as the judge.

use std::time::Duration;

use banrye_oracles::{Text, text};

use super::checker::Checker;
use super::difference::Difference;
use super::tool::{Hand, Tool, given, with_line};
use super::validator::Validator;
use super::{Compare, Judge, Judgement, Protocol, Question};
use crate::error::{Error, Result};
use crate::report::excerpt::lossy;
use crate::run::{Job, Limits, Mode};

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
pub(crate) enum Ticket {
    Seed(u64),
    Input(Vec<u8>),
}

pub(crate) struct ProgramJudge {
    generator: Hand,
    reference: Hand,
    validator: Option<Validator>,
    checker: Option<Checker>,
    compare: Compare,
    tolerance: Option<f64>,
}

impl ProgramJudge {
    pub fn new(tools: &Tools) -> Result<Self> {
        let hand = |tool: &Tool| Hand::new(tool, tools.limits, tools.mode);
        let optional = |tool: &Option<Tool>| tool.as_ref().map(hand).transpose();
        let protocol = tools.protocol;
        Ok(Self {
            generator: hand(&tools.generator)?,
            reference: hand(&tools.reference)?,
            validator: optional(&tools.validator)?.map(|hand| Validator { hand, protocol }),
            checker: optional(&tools.checker)?.map(|hand| Checker { hand, protocol }),
            compare: tools.compare,
            tolerance: tools.tolerance,
        })
    }

    pub fn generate(&mut self, seed: u64) -> Result<Vec<u8>> {
        let job = Job {
            args: &[seed.to_string()],
            ..Job::default()
        };
        self.generator.output(&job, Mode::Warm, Some(seed))
    }

    /// True if there is no validator.
    pub fn is_valid(&mut self, input: &[u8]) -> Result<bool> {
        match &mut self.validator {
            Some(validator) => Ok(validator.objection(input)?.is_none()),
            None => Ok(true),
        }
    }

    /// For an input that is known to be valid.
    pub fn answer(&mut self, input: Vec<u8>) -> Result<Question> {
        let expected = lossy(&self.reference.output(&given(&input), Mode::Warm, None)?);
        Ok(Question {
            input,
            expected,
            case: None,
        })
    }

    pub(super) fn checker(&self) -> Option<(Tool, Protocol)> {
        let checker = self.checker.as_ref()?;
        Some((checker.hand.tool.clone(), checker.protocol))
    }

    /// Fails unless the input is valid, and names who is at fault. With no seed the user gave it.
    fn validate(&mut self, input: &[u8], seed: Option<u64>) -> Result<()> {
        let Some(validator) = &mut self.validator else {
            return Ok(());
        };
        let Some(run) = validator.objection(input)? else {
            return Ok(());
        };
        let tool = validator.hand.tool.clone();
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
            None => Error::Request(text!(
                "the validator {validator} rejects the given input: {account}",
                "주어진 입력을 검증기({validator})가 거부했습니다: {account}",
                account = account
            )),
        })
    }
}

impl Judge for ProgramJudge {
    type Ticket = Ticket;

    fn pose(&mut self, ticket: &Ticket) -> Result<Question> {
        let (input, seed) = match ticket {
            Ticket::Seed(seed) => (self.generate(*seed)?, Some(*seed)),
            Ticket::Input(input) => (input.clone(), None),
        };
        self.validate(&input, seed)?;
        self.answer(input)
    }

    fn assess(&mut self, question: &Question, output: &[u8]) -> Result<Judgement> {
        // The expected output has been through the same conversion.
        let (expected, actual) = (
            question.expected.as_bytes(),
            String::from_utf8_lossy(output),
        );
        let Some(checker) = &mut self.checker else {
            return Ok(self
                .compare
                .assess(expected, actual.as_bytes(), self.tolerance));
        };
        let mut judgement = checker.assess(question, output)?;
        if !judgement.accepted {
            judgement.difference =
                Difference::of_tokens(expected, actual.as_bytes(), None).map(Box::new);
        }
        Ok(judgement)
    }

    fn spent(&self) -> Duration {
        let validator = self.validator.iter().map(|validator| &validator.hand);
        let checker = self.checker.iter().map(|checker| &checker.hand);
        let hands = [&self.generator, &self.reference].into_iter();
        hands.chain(validator).chain(checker).map(Hand::spent).sum()
    }

    fn vouch(&mut self, question: &Question) -> Result<()> {
        let input = &question.input;
        let again = self.reference.output(&given(input), Mode::Cold, None)?;
        let judgement = self.assess(question, &again)?;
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
                checker.hand.tool.fault(&what, input)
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
