//! Outputs are written under a temporary name and then renamed, and replace nothing unasked.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use banrye_kit::{path_text, text};
use same_file::Handle;

use super::input::{STDIN, name};
use super::saved;
use super::staging::temporary;
use crate::error::{Error, Result};

pub(super) fn exists(path: &Path) -> Error {
    let path = path_text(path);
    Error::Request(text!(
        "{path} already exists; pass --force to replace it",
        "{path}: 이미 있습니다. 덮어쓰려면 --force 옵션을 붙이세요"
    ))
}

pub(crate) fn parent(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Writes a whole file, with the permissions of an ordinary new one.
pub(crate) fn write_whole(path: &Path, content: &[u8], replace: bool) -> io::Result<()> {
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = temporary().make_in(parent(path), create)?;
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
    /// None where no file is asked for. `inputs` are the files that the command reads.
    pub fn claim(path: Option<&Path>, force: bool, inputs: &[PathBuf]) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let fail = |error: io::Error| Error::writing(path, &error);
        // First, since `absent/../a.py` names a file only once the folder is there.
        fs::create_dir_all(parent(path)).map_err(fail)?;
        if path.is_dir() {
            return Err(fail(io::ErrorKind::IsADirectory.into()));
        }
        // Renaming over a device or a pipe would remove it.
        if path.exists() && !path.is_file() {
            return Err(fail(io::Error::other("not a regular file")));
        }
        let mut inputs = inputs.iter().map(PathBuf::as_path);
        let input = inputs.find(|input| is_same_file(path, input));
        if let Some(input) = input.or(saved::holds(path).then_some(path)) {
            let path = path_text(path);
            return Err(Error::Request(text!(
                "writing {path} would destroy {input}, which banrye reads; choose another name",
                "{path}에 쓰면 banrye가 읽는 파일({input})이 사라집니다. 다른 이름을 쓰세요",
                input = name(input)
            )));
        }
        if path.symlink_metadata().is_ok() && !force {
            return Err(exists(path));
        }
        tempfile::tempfile_in(parent(path)).map_err(fail)?;
        // Through a link, it is the file behind it that is replaced.
        let target = fs::canonicalize(path).ok().filter(|_| path.is_symlink());
        let path = target.unwrap_or_else(|| path.to_owned());
        Ok(Some(Self { path, force }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether both would write one file, however each spells it.
    pub fn collides_with(&self, other: &Self) -> bool {
        matches!((resolved(&self.path), resolved(&other.path)), (Ok(own), Ok(other)) if own == other)
    }

    pub fn write(&self, content: &[u8]) -> Result<()> {
        write_whole(&self.path, content, self.force).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => exists(&self.path),
            _ => Error::writing(&self.path, &error),
        })
    }
}

fn is_same_file(output: &Path, input: &Path) -> bool {
    let Ok(output) = Handle::from_path(output) else {
        return false;
    };
    if input == Path::new(STDIN) {
        return Handle::stdin().is_ok_and(|input| input == output);
    }
    // Opening a pipe would wait for its writer.
    input.is_file() && Handle::from_path(input).is_ok_and(|input| input == output)
}

/// The path without links, for a file that may not exist yet in a folder that does.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let name = path.file_name().unwrap_or_default();
    fs::canonicalize(path).or_else(|_| Ok(fs::canonicalize(parent(path))?.join(name)))
}
