//! Where problem folders are looked for, and those that have been read.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use banrye_kit::{path_text, text};
use parking_lot::Mutex;

use super::{ProblemFolder, entries, flat, package};
use crate::error::{Error, Result};

/// Where a clone of testcase.ac has its problems, below whichever of its folders is named.
const SHELVES: [&str; 4] = ["", "boj", "testcase/boj", "testcase"];

static LIBRARY: OnceLock<Library> = OnceLock::new();

#[derive(Default)]
pub(crate) struct Library {
    /// Those of `--problems`, which come before the configured ones.
    dirs: Vec<PathBuf>,
    /// Those of `--include`, as absolute paths.
    pub includes: Vec<PathBuf>,
    read: Mutex<BTreeMap<PathBuf, &'static ProblemFolder>>,
}

impl Library {
    /// Takes the options of the command line, before any problem is named.
    pub fn set_up(dirs: &[PathBuf], includes: &[PathBuf]) -> Result<()> {
        let whole = |folder: &PathBuf| {
            let listed = folder.read_dir().and_then(|_| std::path::absolute(folder));
            listed.map_err(|error| Error::reading(folder, &error))
        };
        dirs.iter().try_for_each(|folder| whole(folder).map(drop))?;
        let includes = includes.iter().map(whole).collect::<Result<_>>()?;
        LIBRARY.get_or_init(|| Self {
            dirs: dirs.to_vec(),
            includes,
            ..Self::default()
        });
        Ok(())
    }

    pub fn get() -> &'static Self {
        LIBRARY.get_or_init(Self::default)
    }

    pub fn open(&self, path: &Path) -> Result<&'static ProblemFolder> {
        let mut read = self.read.lock();
        if let Some(folder) = read.get(path) {
            return Ok(folder);
        }
        let folder = Box::leak(Box::new(ProblemFolder::read(path, &self.includes)?));
        read.insert(path.to_owned(), folder);
        Ok(folder)
    }

    /// The problem folder that has this number or name, under the first named folder that has one.
    pub fn find(&self, name: &Path) -> Result<Option<PathBuf>> {
        let stays_below = name
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        if !stays_below || name.as_os_str().is_empty() {
            return Ok(None);
        }
        let below = |dir: &PathBuf| {
            SHELVES
                .iter()
                .map(|shelf| dir.join(shelf).join(name))
                .find(|path| is_problem(path))
        };
        if let Some(found) = self.dirs.iter().find_map(below) {
            return Ok(Some(found));
        }
        let configured = banrye_run::problem_dirs()?;
        let found = configured.iter().find_map(below);
        match configured
            .iter()
            .find(|dir| found.is_none() && !dir.is_dir())
        {
            Some(dir) => {
                let dir = path_text(dir);
                Err(Error::Request(text!(
                    "`problem_dirs` in the configuration names {dir}, which is no folder",
                    "설정 파일의 `problem_dirs`에 적힌 폴더가 없습니다: {dir}"
                )))
            }
            None => Ok(found),
        }
    }
}

pub(crate) fn is_problem(folder: &Path) -> bool {
    package::is_package(folder)
        || entries(folder).is_ok_and(|files| files.iter().any(|file| flat::marks_a_problem(file)))
}
