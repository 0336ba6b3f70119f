//! A solution's counterexamples, kept as plain judge text outside the user's own folders:
//! `STATE/failures/PROBLEM/NAME-KEY/N.in`, with the right answer in `N.out`.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use banrye_kit::{Text, text};
use banrye_run::ProgramSource;
use etcetera::{BaseStrategy, choose_base_strategy};
use sha2::{Digest, Sha256};

use super::input::read_bytes;
use super::output::write_whole;
use crate::error::{Error, Result};

/// How many of a solution's latest failures a check tries before anything else.
const RETRIED: usize = 20;
/// The most that an input may hold where programs or files define the problem.
pub(crate) const LARGEST_INPUT: usize = 64 << 20;

pub(crate) struct SavedFailures {
    folder: Option<PathBuf>,
}

impl SavedFailures {
    /// A solution is known by its path, so that its failures outlive its edits.
    pub fn of(problem: &str, source: &ProgramSource, definition: &[&Path]) -> Self {
        let mut key = Sha256::new();
        let mut add = |bytes: &[u8]| key.update([bytes, b"\0"].concat());
        let name = match source {
            ProgramSource::File(path) => {
                add(fs::canonicalize(path)
                    .as_ref()
                    .unwrap_or(path)
                    .as_os_str()
                    .as_encoded_bytes());
                path.file_stem().unwrap_or_default().to_string_lossy()
            }
            ProgramSource::Command(words) => {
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
        let key = hex::encode(&key.finalize()[..4]);
        let name: String = name
            .chars()
            .filter(|c| c.is_alphanumeric())
            .take(24)
            .collect();
        let folder = failures_dir().map(|all| all.join(problem).join(format!("{name}-{key}")));
        Self { folder }
    }

    /// The latest first.
    pub fn inputs(&self) -> Vec<(PathBuf, Vec<u8>)> {
        self.read().take(RETRIED).collect()
    }

    /// The one that a check last reported, which may have been saved before others.
    pub fn latest(&self) -> Option<PathBuf> {
        let reported = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let files = self.numbered().into_iter();
        let latest = files.max_by_key(|(number, path)| (reported(path), *number));
        latest.map(|(_, path)| path)
    }

    /// Returns the input's path: a new one, or the one under which it is saved already.
    pub fn save(&self, input: &[u8], expected: &str) -> Result<PathBuf> {
        let folder = self.folder.as_ref().ok_or(Error::Request(NO_HOME))?;
        if let Some((path, _)) = self.read().find(|(_, saved)| saved == input) {
            let file = fs::File::options().append(true).open(&path);
            let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
            return Ok(path);
        }
        let save = || -> io::Result<PathBuf> {
            fs::create_dir_all(folder)?;
            let mut number = self.numbered().first().map_or(0, |(number, _)| *number);
            loop {
                number += 1;
                let path = folder.join(format!("{number}.in"));
                match write_whole(&path, input, false) {
                    Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                    written => written?,
                }
                // The answer is a courtesy: a check works it out again.
                let _ = write_whole(&path.with_extension("out"), expected.as_bytes(), false);
                return Ok(path);
            }
        };
        save().map_err(|error| {
            Error::Request(text!(
                "The counterexample was not saved: {cause}. Set BANRYE_STATE_DIR to a folder that you can write to.",
                "반례를 저장하지 못했습니다: {cause}. BANRYE_STATE_DIR 환경 변수에 쓸 수 있는 폴더를 지정하세요.",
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

/// Whether this file is among the saved failures, of any solution.
pub(crate) fn holds(file: &Path) -> bool {
    let all = failures_dir().and_then(|all| all.canonicalize().ok());
    all.is_some_and(|all| file.canonicalize().is_ok_and(|file| file.starts_with(all)))
}

fn failures_dir() -> Option<PathBuf> {
    let named = env::var_os("BANRYE_STATE_DIR").filter(|value| !value.is_empty());
    let usual = || {
        let system = choose_base_strategy().ok()?;
        let state = system.state_dir().unwrap_or_else(|| system.data_dir());
        Some(state.join("banrye"))
    };
    let state = named.map(PathBuf::from).or_else(usual)?;
    std::path::absolute(state.join("failures")).ok()
}
