//! What an output wrote into its folder, in the format of `sha256sum`.
//!
//! Anyone may edit the file, so a line proves nothing until the file that it names has its digest.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Component, Path};

use sha2::{Digest, Sha256};

use super::output::write_whole;

/// Hidden, so that judges' tools pass over it.
pub(super) const RECORD: &str = ".banrye-written";
/// For a Kattis package, where problemtools takes a hidden file for an error.
pub(super) const VISIBLE_RECORD: &str = "banrye-written";
pub(super) const RECORDS: [&str; 2] = [RECORD, VISIBLE_RECORD];
/// More than any file of an output.
const LARGEST_FILE: u64 = 256 << 20;
/// More than the record of the most cases that `gen` writes.
const LARGEST_RECORD: u64 = 512 << 20;

/// Each file's name below the folder, and its digest. A file that is being replaced has two.
#[derive(Default)]
pub(super) struct Record(BTreeSet<(String, [u8; 32])>);

impl Record {
    /// None where the folder has no record. Lines that make no sense are left out.
    pub fn read(folder: &Path) -> io::Result<Option<Self>> {
        let Some(path) = RECORDS
            .iter()
            .map(|name| folder.join(name))
            .find(|path| path.is_file())
        else {
            return Ok(None);
        };
        let mut record = Self::default();
        for line in BufReader::new(File::open(path)?.take(LARGEST_RECORD)).split(b'\n') {
            record.0.extend(parse(&line?));
        }
        Ok(Some(record))
    }

    /// `file` is one of [`RECORDS`], and replaces the other.
    pub fn write(&self, folder: &Path, file: &str) -> io::Result<()> {
        let mut lines = Vec::new();
        for (name, digest) in &self.0 {
            writeln!(lines, "{}  {name}", hex::encode(digest))?;
        }
        write_whole(&folder.join(file), &lines, true)?;
        let others = RECORDS
            .iter()
            .filter(|name| **name != file)
            .map(|name| folder.join(name));
        others
            .filter(|other| other.is_file())
            .try_for_each(fs::remove_file)
    }

    pub fn add(&mut self, name: &str, content: &[u8]) {
        self.0.insert((name.into(), Sha256::digest(content).into()));
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    pub fn names(&self) -> BTreeSet<&str> {
        self.0.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// Whether the file is a regular one, and still holds what was written.
    pub fn is_intact(&self, folder: &Path, name: &str) -> bool {
        let path = folder.join(name);
        let is_plausible = |file: fs::Metadata| file.is_file() && file.len() <= LARGEST_FILE;
        let is_recorded = |content| {
            let digest = Sha256::digest(content).into();
            self.0.contains(&(name.into(), digest))
        };
        fs::symlink_metadata(&path).is_ok_and(is_plausible)
            && fs::read(&path).is_ok_and(is_recorded)
    }
}

fn parse(line: &[u8]) -> Option<(String, [u8; 32])> {
    let (digest, name) = str::from_utf8(line).ok()?.trim_end().split_once("  ")?;
    let digest = hex::decode(digest).ok()?.try_into().ok()?;
    let mut parts = Path::new(name).components();
    let stays_inside = parts.all(|part| matches!(part, Component::Normal(_)));
    // Another spelling of a name, such as `a//b`, would pass for a file that the new output lacks.
    let is_plain = !name.contains('\\') && name.split('/').all(|part| !matches!(part, "" | "."));
    (stays_inside && is_plain).then(|| (name.to_owned(), digest))
}
