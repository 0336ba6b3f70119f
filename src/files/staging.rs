//! The hidden folder in which an output is made. A lock tells a live one from what a killed run left.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempDir};

const PREFIX: &str = ".banrye-";
const RANDOM_CHARACTERS: usize = 6;
const CONTENT: &str = "new";
const LOCK: &str = "lock";

/// Names our temporary files and folders.
pub(super) fn temporary() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_CHARACTERS);
    builder
}

pub(super) fn is_temporary(name: &OsStr) -> bool {
    let random = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
    random.is_some_and(|random| random.len() == RANDOM_CHARACTERS)
}

pub(super) struct StagingFolder {
    /// Declared first, so that the lock is closed before the folder is removed.
    _lock: File,
    folder: TempDir,
}

impl StagingFolder {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        let folder = temporary().tempdir_in(parent)?;
        let lock = File::create(folder.path().join(LOCK))?;
        // On a file system without locks, no other run can take one either, and so none clears this.
        let _ = lock.lock();
        // Made after the lock, so a staging folder that has content and no holder is abandoned.
        fs::create_dir(folder.path().join(CONTENT))?;
        Ok(Self {
            _lock: lock,
            folder,
        })
    }

    /// The folder to fill.
    pub fn content(&self) -> PathBuf {
        self.folder.path().join(CONTENT)
    }
}

/// Removes the staging folders that killed runs left in a folder. One that resists is in nobody's way.
pub(super) fn clear_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if is_temporary(&entry.file_name()) && is_abandoned(&entry.path()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn is_abandoned(staging: &Path) -> bool {
    let lock = staging.join(LOCK);
    !staging.is_symlink()
        && staging.join(CONTENT).is_dir()
        && lock.is_file()
        && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok())
}
