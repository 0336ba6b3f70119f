//! Lists the files below a folder.

use std::fs;
use std::path::{Path, PathBuf};

use banrye_kit::Text;
use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result, cause};

/// A file that was passed over, and why.
pub(crate) type Skipped = (PathBuf, Text);

/// What to do at a link to a folder. Links to files are always followed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FolderLinks {
    Follow,
    Skip,
}

/// Every file below a folder, by name, hidden ones aside; and what could not be listed.
pub(crate) fn walk(folder: &Path, links: FolderLinks) -> Result<(Vec<PathBuf>, Vec<Skipped>)> {
    fs::read_dir(folder).map_err(|error| Error::reading(folder, &error))?;
    let is_visible = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path());
    let entries = WalkDir::new(folder)
        .follow_links(links == FolderLinks::Follow)
        .sort_by_file_name();
    let (mut files, mut unlisted) = (Vec::new(), Vec::new());
    for entry in entries.into_iter().filter_entry(is_visible) {
        Error::unless_interrupted()?;
        match entry {
            Ok(entry) if entry.path().is_file() => files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 => {}
            Ok(entry) if entry.path().is_dir() => unlisted.push((entry.into_path(), FOLDER_LINK)),
            Ok(entry) => unlisted.push((entry.into_path(), IRREGULAR)),
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                // A broken link is an error before the filter sees it. An editor's lock file is one.
                if path == folder || !is_hidden(path) {
                    unlisted.push((path.into(), error.io_error().map_or(LOOP, cause)));
                }
            }
        }
    }
    Ok((files, unlisted))
}

/// As [`walk`], but hidden names and empty folders are told of too. A link to a folder, which may
/// lead anywhere, is not followed.
pub(crate) fn walk_everything(folder: &Path) -> Result<(Vec<PathBuf>, Vec<Skipped>)> {
    let (files, mut unlisted) = walk(folder, FolderLinks::Skip)?;
    let mut entries = WalkDir::new(folder).min_depth(1).into_iter();
    while let Some(entry) = entries.next() {
        let Ok(entry) = entry else { continue };
        let is_folder = entry.file_type().is_dir();
        let is_empty = |mut names: fs::ReadDir| names.next().is_none();
        if is_hidden(entry.path()) {
            if is_folder {
                entries.skip_current_dir();
            }
            unlisted.push((entry.into_path(), HIDDEN));
        } else if is_folder && entry.path().read_dir().is_ok_and(is_empty) {
            unlisted.push((entry.into_path(), EMPTY_FOLDER));
        }
    }
    Ok((files, unlisted))
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

pub(crate) const HIDDEN: Text = Text::new("hidden", "숨김 파일입니다");
pub(crate) const EMPTY_FOLDER: Text = Text::new("an empty folder", "빈 폴더입니다");
pub(super) const IRREGULAR: Text = Text::new("not a regular file", "일반 파일이 아닙니다");
const FOLDER_LINK: Text = Text::new(
    "a link to a folder, which is not followed",
    "폴더를 가리키는 링크는 따라가지 않습니다",
);
pub(super) const LOOP: Text = Text::new(
    "a link to a folder that holds it",
    "자신이 들어 있는 폴더를 가리키는 링크입니다",
);
