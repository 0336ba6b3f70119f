//! Makes a problem's inputs, and has them validated.

use std::path::Path;
use std::time::Duration;

use banrye_engine::Stop;
use banrye_engine::judge::Judge;
use banrye_kit::{Text, path_text, text};
use banrye_run::{Job, Limits, Mode};

use super::cases::{PendingInput, read_clean, whole_lines};
use super::tool::{Tool, ToolRunner};
use super::{Origin, ProgramJudge, Tools};
use crate::files::saved::LARGEST_INPUT;

/// Where a generator's own arguments have this word, the seed takes its place.
const SEED_PLACE: &str = "{seed}";
/// A folder's faulty input gives way to a generated one. So many are tried, within the time below.
const STAND_INS: u64 = 30;
const STAND_IN_TIME: Duration = Duration::from_secs(5);
/// Keeps the seeds of stand-ins apart from those of the sequence.
const STAND_IN_STRIDE: u64 = 1_000_003;

impl ProgramJudge {
    pub(super) fn generate(&mut self, generator: usize, seed: u64) -> Result<Vec<u8>, Stop> {
        let runner = &mut self.generators[generator];
        let (own, word) = (&runner.tool.recipe.args, seed.to_string());
        let mut args = Vec::from_iter(own.iter().map(|arg| arg.replace(SEED_PLACE, &word)));
        if args == *own {
            args.push(word);
        }
        let job = Job {
            args: &args,
            ..Job::default()
        };
        runner.output(&job, Mode::Warm, Some(seed))
    }

    /// True if there is no validator.
    pub(super) fn is_valid(&mut self, input: &[u8]) -> Result<bool, Stop> {
        for validator in &mut self.validators {
            if validator.objection(input)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The name of a validator that rejects the input, and its reasons. Fails if one is broken.
    pub fn objection(
        &mut self,
        input: &[u8],
        seed: Option<u64>,
    ) -> Result<Option<(String, Text)>, Stop> {
        for validator in &mut self.validators {
            let Some(run) = validator.objection(input)? else {
                continue;
            };
            let tool = validator.runner.tool.clone();
            if validator.is_broken(input, &run)? {
                return Err(tool.failure(&run, seed, None, input));
            }
            return Ok(Some((tool.name(), tool.account(&run))));
        }
        Ok(None)
    }

    /// Fails unless the input is valid, and names who is at fault.
    pub(super) fn valid_input(&mut self, pending: &PendingInput) -> Result<Vec<u8>, Stop> {
        let tools = self.tools.clone();
        let (input, maker, seed) = match pending {
            &PendingInput::Generated { generator, seed } => {
                let input = self.generate(generator, seed)?;
                (input, Some(&tools.generators[generator]), Some(seed))
            }
            &PendingInput::SingleShot(index) => {
                let tool = &tools.single_shots[index];
                let mut runner = generator_runner(&tools, tool, Mode::Cold);
                (
                    runner.output(&Job::default(), Mode::Cold, None)?,
                    Some(tool),
                    None,
                )
            }
            PendingInput::Stored(test) => (read(&test.input, LARGEST_INPUT)?, None, None),
            PendingInput::Typed(test) => (whole_lines(&test.input), None, None),
            PendingInput::Given { input, .. } => (input.clone(), None, None),
        };
        let origin = tools.definition.origin;
        let is_users = matches!(
            pending,
            PendingInput::Given { was_run: false, .. } | PendingInput::Typed(_)
        );
        if origin == Origin::Package && !is_users {
            return Ok(input);
        }
        let Some((validator, account)) = self.objection(&input, seed)? else {
            return Ok(input);
        };
        Err(match (maker, pending) {
            (Some(maker), _) => {
                let from = seed.map_or_else(Text::default, |seed| {
                    text!(" from seed {seed}", "시드 {seed}에서 ")
                });
                let what = text!(
                    "made an input{from} that the validator {validator} rejects: {account}",
                    "{from}만든 입력을 검증기({validator})가 거부했습니다: {account}",
                    from,
                    account
                );
                maker.fault(&what, &input)
            }
            (None, PendingInput::Stored(test)) => {
                let path = path_text(&test.input);
                let what = text!(
                    "the validator {validator} rejects {path}: {account}",
                    "{path}: 검증기({validator})가 거부했습니다: {account}",
                    account
                );
                match origin {
                    Origin::CommandLine => Stop::Request(what),
                    Origin::Folder | Origin::Package => Stop::Judge(what),
                }
            }
            (None, _) => Stop::Request(text!(
                "the validator {validator} rejects the given input: {account}",
                "주어진 입력을 검증기({validator})가 거부했습니다: {account}",
                account
            )),
        })
    }

    /// Strangers' inputs are sometimes wrong, and the check goes on with a valid one in their place.
    pub(super) fn stand_in(
        &mut self,
        faulty: &PendingInput,
        fault: Text,
    ) -> Result<(PendingInput, Vec<u8>), Stop> {
        let (first, seed) = match *faulty {
            PendingInput::Generated { generator, seed } => (generator, seed),
            _ => (0, 0),
        };
        let (generators, started) = (self.generators.len(), self.spent());
        for attempt in 1..=STAND_INS {
            if generators == 0 || self.spent() - started > STAND_IN_TIME {
                break;
            }
            let pending = PendingInput::Generated {
                generator: (first + attempt as usize) % generators,
                seed: seed + attempt * STAND_IN_STRIDE,
            };
            match self.valid_input(&pending) {
                Err(Stop::Judge(_)) => {}
                input => {
                    let file = self.tools.source_of(faulty).unwrap_or(Path::new(""));
                    self.tools.note_lapse(file, &fault);
                    return Ok((pending, input?));
                }
            }
        }
        Err(Stop::Judge(fault))
    }
}

impl Tools {
    /// The file that holds the input, or the generator that makes it.
    pub(super) fn source_of<'a>(&'a self, pending: &'a PendingInput) -> Option<&'a Path> {
        Some(match pending {
            PendingInput::Generated { generator, .. } => &self.generators[*generator].recipe.path,
            PendingInput::SingleShot(index) => &self.single_shots[*index].recipe.path,
            PendingInput::Stored(test) => &test.input,
            PendingInput::Typed(test) => &test.name,
            PendingInput::Given { .. } => return None,
        })
    }

    pub(super) fn answer_file<'a>(&'a self, pending: &'a PendingInput) -> Option<&'a Path> {
        match pending {
            PendingInput::Generated { .. } => None,
            PendingInput::SingleShot(index) => self.definition.single_shots[*index].1.as_deref(),
            PendingInput::Stored(test) => test.answer.as_deref(),
            PendingInput::Typed(test) => test.answer.as_ref().map(|_| &*test.name),
            PendingInput::Given { answer, .. } => answer.as_deref(),
        }
    }
}

pub(super) fn generator_runner(tools: &Tools, tool: &Tool, mode: Mode) -> ToolRunner {
    let limits = Limits {
        output_mb: (LARGEST_INPUT >> 20) as u64,
        ..tools.limits
    };
    ToolRunner::new(tool, limits, mode)
}

pub(super) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Stop> {
    read_clean(path, limit).map_err(|error| Stop::Request(error.text()))
}
