//! File operations that differ between systems.

use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(crate) fn is_executable(file: &Metadata) -> bool {
    file.permissions().mode() & 0o111 != 0
}

/// Whether it is a folder, not a link to one, and belongs to the user.
pub(crate) fn is_own_folder(path: &Path) -> bool {
    let user = rustix::process::geteuid().as_raw();
    fs::symlink_metadata(path).is_ok_and(|file| file.is_dir() && file.uid() == user)
}

/// Dates a folder far back, so that its time shows a change however soon that comes.
pub(crate) fn backdate(folder: &Path) -> io::Result<()> {
    File::open(folder)?.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30))
}

/// Makes `path` a name for the standard input of whichever process opens it.
pub(crate) fn link_to_stdin(path: &Path) -> io::Result<()> {
    symlink("/proc/self/fd/0", path)
}

/// Makes a folder with a new name, which only the user can enter.
pub(crate) fn private_folder(prefix: &str, parent: &Path) -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    builder
        .prefix(prefix)
        .permissions(Permissions::from_mode(0o700));
    Ok(builder.tempdir_in(parent)?.keep())
}

/// Removes a file or a folder, even one that a program has made unreadable. Follows no link.
pub(crate) fn remove_tree(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_dir() {
        return fs::remove_file(path);
    }
    // An empty folder needs no descriptor, of which we may have none left.
    (fs::remove_dir(path).or_else(|_| fs::remove_dir_all(path))).or_else(|_| remove_stubborn(path))
}

/// Takes back the right to enter each folder, and holds only one open at a time.
fn remove_stubborn(path: &Path) -> io::Result<()> {
    let mut unread = vec![path.to_owned()];
    let mut emptied = Vec::new();
    while let Some(folder) = unread.pop() {
        fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
        for entry in fs::read_dir(&folder)?.flatten() {
            if entry.file_type()?.is_dir() {
                unread.push(entry.path());
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        emptied.push(folder);
    }
    emptied.iter().rev().try_for_each(fs::remove_dir)
}
