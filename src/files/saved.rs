//! A solution's counterexamples, kept as plain judge text outside the user's own folders:
//! `STATE/failures/PROBLEM/NAME-KEY/N.in`, with the right answer in `N.out`.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use banrye_oracles::{Text, text};
use sha2::{Digest, Sha256};

use super::input::read_bytes;
use super::output::write_whole;
use crate::error::{Error, Result};
use crate::judge::Question;
use crate::run::Source;

/// So many of the latest are tried first.
const RETRIED: usize = 20;
/// The most that a generator may print.
pub(crate) const LARGEST_INPUT: usize = 16 << 20;

pub(crate) struct Shelf {
    folder: Option<PathBuf>,
}

impl Shelf {
    /// A solution is known by its path, so that its failures outlive its edits.
    pub fn of(problem: &str, source: &Source, definition: &[&Path]) -> Self {
        let mut key = Sha256::new();
        let mut add = |bytes: &[u8]| key.update([bytes, b"\0"].concat());
        let name = match source {
            Source::File(path) => {
                add(fs::canonicalize(path)
                    .as_ref()
                    .unwrap_or(path)
                    .as_os_str()
                    .as_encoded_bytes());
                path.file_stem().unwrap_or_default().to_string_lossy()
            }
            Source::Command(words) => {
                add(env::current_dir()
                    .unwrap_or_default()
                    .as_os_str()
                    .as_encoded_bytes());
                words.iter().for_each(|word| add(word.as_encoded_bytes()));
                "command".into()
            }
        };
        definition
            .iter()
            .for_each(|path| add(&fs::read(path).unwrap_or_default()));
        let key: String = key.finalize()[..4]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        let name: String = name
            .chars()
            .filter(|c| c.is_alphanumeric())
            .take(24)
            .collect();
        let folder = state_dir().map(|state| {
            state
                .join("failures")
                .join(problem)
                .join(format!("{name}-{key}"))
        });
        Self { folder }
    }

    /// The latest first.
    pub fn inputs(&self) -> Vec<(PathBuf, Vec<u8>)> {
        self.read().take(RETRIED).collect()
    }

    /// Returns the input's path: a new one, or the one under which it is saved already.
    pub fn save(&self, question: &Question) -> Result<PathBuf> {
        let folder = self.folder.as_ref().ok_or(Error::Request(NO_HOME))?;
        if let Some((path, _)) = self.read().find(|(_, input)| *input == question.input) {
            return Ok(path);
        }
        let save = || -> io::Result<PathBuf> {
            fs::create_dir_all(folder)?;
            let mut number = self.numbered().first().map_or(0, |(number, _)| *number);
            loop {
                number += 1;
                let path = folder.join(format!("{number}.in"));
                match write_whole(&path, &question.input, false) {
                    Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                    written => written?,
                }
                // The answer is a courtesy: a check works it out again.
                let _ = write_whole(
                    &path.with_extension("out"),
                    question.expected.as_bytes(),
                    false,
                );
                return Ok(path);
            }
        };
        save().map_err(|error| {
            Error::Request(text!(
                "The counterexample was not saved: {cause}",
                "반례를 저장하지 못했습니다: {cause}",
                cause = Error::writing(folder, &error).text()
            ))
        })
    }

    fn read(&self) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
        let read = |(_, path): (u64, PathBuf)| {
            read_bytes(&path, LARGEST_INPUT)
                .ok()
                .map(|input| (path, input))
        };
        self.numbered().into_iter().filter_map(read)
    }

    fn numbered(&self) -> Vec<(u64, PathBuf)> {
        let entries = self
            .folder
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let number = |entry: fs::DirEntry| {
            let number: u32 = entry
                .file_name()
                .to_str()?
                .strip_suffix(".in")?
                .parse()
                .ok()?;
            Some((number.into(), entry.path()))
        };
        let mut files: Vec<(u64, PathBuf)> = entries.filter_map(number).collect();
        files.sort_by(|a, b| b.cmp(a));
        files
    }
}

const NO_HOME: Text = Text::new(
    "The counterexample was not saved: set HOME or BANRYE_STATE_DIR.",
    "반례를 저장하지 못했습니다. HOME이나 BANRYE_STATE_DIR 환경 변수를 설정하세요.",
);

fn state_dir() -> Option<PathBuf> {
    let variable = |name: &str| {
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(PathBuf::from)
    };
    let folder = variable("BANRYE_STATE_DIR")
        .or_else(|| Some(variable("XDG_STATE_HOME")?.join("banrye")))
        .or_else(|| Some(env::home_dir()?.join(".local/state/banrye")))?;
    std::path::absolute(folder).ok()
}
