//! Sorts the files under a folder into solutions, each with its problem, and files that are skipped.

use std::path::{Path, PathBuf};

use banrye_kit::{Oracle, Text, path_text, text};
use banrye_run::Toolbox;

use crate::error::{Error, Result};
use crate::files::walk::{FolderLinks, Skipped, walk};
use crate::names::problem_in;

/// Files that nobody takes for a solution, and that are not worth listing as skipped.
const NOT_CODE: [&str; 22] = [
    "md", "txt", "in", "out", "ans", "csv", "html", "json", "xml", "yml", "yaml", "toml", "pdf",
    "png", "jpg", "jpeg", "gif", "class", "o", "pyc", "iml", "h",
];
const NO_LANGUAGE: Text = Text::new("not in a known language", "지원하는 언어가 아닙니다");

pub(crate) struct Submissions {
    pub solutions: Vec<(PathBuf, &'static dyn Oracle)>,
    pub skipped: Vec<Skipped>,
}

impl Submissions {
    /// `problem` is that of every file. Without it, each file's path decides.
    pub fn find(
        toolbox: &Toolbox,
        folder: &Path,
        problem: Option<&'static dyn Oracle>,
    ) -> Result<Self> {
        // A student's link may lead to another student's work, or anywhere.
        let (files, mut skipped) = walk(folder, FolderLinks::Skip)?;
        // The folder's own name counts, but not those above it.
        let whole = folder.canonicalize().unwrap_or_default();
        let own_name = Path::new(whole.file_name().unwrap_or_default());
        let mut solutions = Vec::new();
        for file in files {
            if toolbox.is_source(&file) {
                let below = file.strip_prefix(folder).unwrap_or(&file);
                match problem.map_or_else(|| problem_in(&own_name.join(below)), Ok) {
                    Ok(oracle) => solutions.push((file, oracle)),
                    Err(reason) => skipped.push((file, reason)),
                }
            } else if could_be_code(&file) {
                skipped.push((file, NO_LANGUAGE));
            }
        }
        if solutions.is_empty() && skipped.is_empty() {
            let folder = path_text(folder);
            return Err(Error::Request(text!(
                "{folder} holds no solutions",
                "{folder}: 풀이 파일이 없습니다"
            )));
        }
        Ok(Self { solutions, skipped })
    }

    /// Every source file that was found, whether or not it is checked.
    pub fn sources(&self, toolbox: &Toolbox) -> Vec<PathBuf> {
        let checked = self.solutions.iter().map(|(file, _)| file);
        let files = checked.chain(self.skipped.iter().map(|(file, _)| file));
        files
            .filter(|file| toolbox.is_source(file))
            .cloned()
            .collect()
    }
}

fn could_be_code(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    !extension.is_empty()
        && !NOT_CODE
            .iter()
            .any(|other| extension.eq_ignore_ascii_case(other))
}
