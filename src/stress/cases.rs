//! The cases of a problem that programs define, and the reading of its stored ones.

use std::path::{Path, PathBuf};

use banrye_engine::judge::Input;
use banrye_kit::to_text;

use super::Definition;
use crate::error::Result;
use crate::files::editors::TypedTest;
use crate::files::input::{read_bytes, read_within};
use crate::files::saved::{self, LARGEST_INPUT};
use crate::files::suite::Test;

/// A folder's generators are written for seeds below this.
pub(crate) const SEEDS: u64 = 1_000_000_000;
pub(crate) const LARGEST_ANSWER: usize = (super::ROOMY_LIMITS.output_mb as usize) << 20;

#[derive(Clone)]
pub(crate) enum PendingInput {
    Generated {
        generator: usize,
        seed: u64,
    },
    SingleShot(usize),
    /// Read when its turn comes.
    Stored(Test),
    Typed(TypedTest),
    Given {
        input: Vec<u8>,
        answer: Option<PathBuf>,
        /// As a saved failure was. Else it is the user's.
        was_run: bool,
    },
}

impl PendingInput {
    pub fn bare(input: Vec<u8>) -> Self {
        Self::Given {
            input,
            answer: None,
            was_run: true,
        }
    }

    /// The file that was found beside a given input.
    pub fn answer_given(&self) -> Option<&PathBuf> {
        match self {
            Self::Given { answer, .. } => answer.as_ref(),
            _ => None,
        }
    }

    /// The file of `--input`. Where no program can work out its answer, one beside it is taken.
    pub fn given(path: &Path, definition: &Definition) -> Result<Self> {
        // A saved failure must stay the very bytes that failed.
        let was_run = saved::holds(path);
        let input = if was_run {
            read_within(path, LARGEST_INPUT)?
        } else {
            read_clean(path, LARGEST_INPUT)?
        };
        let answer = (!definition.works_out_answers()).then(|| answer_beside(path));
        let answer = answer.flatten();
        Ok(Self::Given {
            input,
            answer,
            was_run,
        })
    }
}

/// A failure that had no answer is saved with an empty one, and `a.out` is often a program.
pub(super) fn answer_beside(input: &Path) -> Option<PathBuf> {
    let is_answer = |path: &PathBuf| {
        let is_text = |start: Vec<u8>| !start.is_empty() && !to_text(&start).contains('\0');
        path != input && path.is_file() && read_bytes(path, 64).is_ok_and(is_text)
    };
    let mut places = ["out", "ans"]
        .map(|ending| input.with_extension(ending))
        .into_iter();
    places.find(is_answer)
}

/// Each generator in turn on each seed, without end unless there is no generator.
pub(crate) fn generated(
    generators: usize,
    first_seed: u64,
) -> impl Iterator<Item = PendingInput> + Clone {
    let seeds = (first_seed..).take_while(move |_| generators > 0);
    seeds.flat_map(move |seed| {
        (0..generators).map(move |generator| PendingInput::Generated { generator, seed })
    })
}

#[derive(Clone)]
pub(crate) struct OwnInput {
    pub bytes: Vec<u8>,
    /// The file that holds it or the generator that made it, if there is one.
    pub source: Option<PathBuf>,
    pub(super) answered_by: AnsweredBy,
}

#[derive(Clone, PartialEq)]
pub(super) enum AnsweredBy {
    Nobody,
    Reference,
    File(PathBuf),
}

impl OwnInput {
    pub(super) fn has_answer(&self) -> bool {
        self.answered_by != AnsweredBy::Nobody
    }
}

impl Input for OwnInput {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// As UTF-8 in whole lines, however an editor saved it.
pub(crate) fn read_clean(path: &Path, limit: usize) -> Result<Vec<u8>> {
    Ok(whole_lines(&to_text(&read_within(path, limit)?)))
}

/// Each line ends in a line feed alone.
pub(super) fn whole_lines(text: &str) -> Vec<u8> {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text.into_bytes()
}
