//! Outputs are written under a temporary name and then renamed, and replace nothing unasked.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use banrye_oracles::text;
use tempfile::{Builder, TempDir};

use crate::error::{Error, Result};

const TEMPORARY: &str = ".banrye-";

fn exists(path: &Path) -> Error {
    let path = path.display();
    Error::Request(text!(
        "{path} already exists; pass --force to replace it",
        "{path}: 이미 있습니다. 덮어쓰려면 --force 옵션을 붙이세요"
    ))
}

fn parent(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Writes a whole file, with the permissions of an ordinary new one.
pub(crate) fn write_whole(path: &Path, content: &[u8], replace: bool) -> io::Result<()> {
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = Builder::new()
        .prefix(TEMPORARY)
        .make_in(parent(path), create)?;
    file.write_all(content)?;
    let persisted = if replace {
        file.persist(path)
    } else {
        file.persist_noclobber(path)
    };
    persisted.map(drop).map_err(|error| error.error)
}

/// A file to be written later, claimed before the work so that a refusal costs nothing.
pub(crate) struct OutputFile {
    path: PathBuf,
    force: bool,
}

impl OutputFile {
    /// None where no file is asked for.
    pub fn claim(path: Option<&Path>, force: bool) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let fail = |error: io::Error| Error::writing(path, &error);
        match fs::symlink_metadata(path) {
            Ok(_) if path.is_dir() => return Err(fail(io::ErrorKind::IsADirectory.into())),
            // Renaming over a device or a pipe would remove it.
            Ok(_) if fs::metadata(path).is_ok_and(|file| !file.is_file()) => {
                return Err(fail(io::Error::other("not a regular file")));
            }
            Ok(_) if !force => return Err(exists(path)),
            _ => {}
        }
        fs::create_dir_all(parent(path)).map_err(fail)?;
        tempfile::tempfile_in(parent(path)).map_err(fail)?;
        // Through a link, it is the file behind it that is replaced.
        let target = fs::canonicalize(path).ok().filter(|_| path.is_symlink());
        let path = target.unwrap_or_else(|| path.to_owned());
        Ok(Some(Self { path, force }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, content: &[u8]) -> Result<()> {
        write_whole(&self.path, content, self.force).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => exists(&self.path),
            _ => Error::writing(&self.path, &error),
        })
    }
}

/// A folder of numbered cases, filled out of sight and moved into place by `finish`.
pub(crate) struct OutputFolder {
    path: PathBuf,
    draft: TempDir,
}

impl OutputFolder {
    /// An empty folder is as good as none.
    pub fn claim(path: &Path, force: bool) -> Result<Self> {
        let fail = |error: io::Error| Error::writing(path, &error);
        let beside = match fs::read_dir(path).map(|mut entries| entries.next()) {
            Ok(Some(_)) if !force => return Err(exists(path)),
            Ok(_) => path,
            Err(error) if error.kind() == io::ErrorKind::NotFound => parent(path),
            Err(error) => return Err(fail(error)),
        };
        fs::create_dir_all(beside).map_err(fail)?;
        let draft = Builder::new()
            .prefix(TEMPORARY)
            .tempdir_in(beside)
            .map_err(fail)?;
        let path = path.to_owned();
        Ok(Self { path, draft })
    }

    pub fn add(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let file = self.draft.path().join("new").join(name);
        let written = fs::create_dir_all(parent(&file)).and_then(|()| fs::write(&file, content));
        written.map_err(|error| Error::writing(&self.path.join(name), &error))
    }

    pub fn finish(self) -> Result<()> {
        Error::unless_interrupted()?;
        merge(&self.draft.path().join("new"), &self.path)
            .map_err(|error| Error::writing(&self.path, &error))
    }
}

/// Replaces an earlier output. Its numbered cases go, lest they mix with the new; other files stay.
fn merge(new: &Path, old: &Path) -> io::Result<()> {
    if !(new.is_dir() && old.is_dir()) {
        return fs::rename(new, old);
    }
    let names = |folder: &Path| -> io::Result<Vec<_>> {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.file_name()))
            .collect()
    };
    for stale in names(old)?
        .iter()
        .filter(|name| is_numbered_case(&name.to_string_lossy()))
    {
        fs::remove_file(old.join(stale))?;
    }
    names(new)?
        .iter()
        .try_for_each(|name| merge(&new.join(name), &old.join(name)))
}

/// `007-slowest`: the number keeps the order, padded for `total` cases.
pub(crate) fn numbered(index: usize, total: usize, label: &str) -> String {
    let width = total.to_string().len().max(3);
    format!("{:0width$}-{label}", index + 1)
}

fn is_numbered_case(name: &str) -> bool {
    let is_ours = |(number, rest): (&str, &str)| {
        number.len() >= 3
            && number.bytes().all(|byte| byte.is_ascii_digit())
            && [".in", ".out", ".ans", ".desc"]
                .iter()
                .any(|ending| rest.ends_with(ending))
    };
    name.split_once('-').is_some_and(is_ours)
}
