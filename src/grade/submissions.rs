//! Sorts the files of a folder or a zip into solutions, each with its problem, and files that are skipped.

use std::path::{Path, PathBuf};

use banrye_kit::{Text, path_text, text, to_text};
use banrye_run::Toolbox;
use tempfile::TempDir;

use crate::error::{Error, Result};
use crate::files::archive::Archive;
use crate::files::input::read_bytes;
use crate::files::walk::{Skipped, walk_everything};
use crate::names::{Problem, any_problem_in};

/// Files that nobody takes for a solution.
const NOT_CODE: [&str; 22] = [
    "md", "txt", "in", "out", "ans", "csv", "html", "json", "xml", "yml", "yaml", "toml", "pdf",
    "png", "jpg", "jpeg", "gif", "class", "o", "pyc", "iml", "h",
];
/// How much of a source is kept for the report.
const SHOWN_SOURCE_BYTES: usize = 64 << 10;

pub(super) const NOT_A_SOURCE: Text = Text::new("not a source file", "소스 파일이 아닙니다");
pub(super) const OWN_TOOL: Text = Text::new(
    "one of the problem's own programs",
    "문제의 생성기나 검증기, 체커입니다",
);
const NO_LANGUAGE: Text = Text::new(
    "not in a known language; the configuration file can add one",
    "지원하는 언어가 아닙니다. 설정 파일에서 언어를 추가할 수 있습니다",
);
const INNER_ZIP: Text = Text::new(
    "a zip among the submissions; unpack it first",
    "제출물 안에 든 zip 파일입니다. 먼저 압축을 푸세요",
);

pub(crate) struct Submission {
    /// As reports name it.
    pub file: PathBuf,
    /// Where it can be read, which is elsewhere for a file of a zip.
    pub location: PathBuf,
    pub problem: Problem,
}

pub(crate) struct Submissions {
    pub root: Root,
    pub solutions: Vec<Submission>,
    pub skipped: Vec<Skipped>,
    _unpacked: Option<TempDir>,
}

/// The folder or zip that is graded.
pub(crate) struct Root {
    /// As it was typed. Every file's path starts with it.
    pub path: PathBuf,
    pub name: PathBuf,
    /// The problem of every file. Without it, each file's path decides.
    problem: Option<Problem>,
}

impl Root {
    pub fn below<'a>(&self, file: &'a Path) -> &'a Path {
        file.strip_prefix(&self.path).unwrap_or(file)
    }

    /// The root's own name counts, but not those above it.
    pub(super) fn problem_of(&self, file: &Path) -> std::result::Result<Problem, Text> {
        let in_path = || any_problem_in(&self.name.join(self.below(file)));
        self.problem.map_or_else(in_path, Ok)
    }
}

impl Submissions {
    pub fn find(toolbox: &Toolbox, path: &Path, problem: Option<Problem>) -> Result<Self> {
        let whole = path.canonicalize().unwrap_or_default();
        let root = Root {
            path: path.to_owned(),
            name: whole.file_name().unwrap_or_default().into(),
            problem,
        };
        let (sources, others, mut skipped, unpacked) = if path.is_file() {
            let zip = Archive::read(path, |file| toolbox.is_source(file))?;
            (zip.unpacked, zip.unwanted, zip.skipped, Some(zip.folder))
        } else {
            let (files, skipped) = walk_everything(path)?;
            let (sources, others): (Vec<PathBuf>, Vec<PathBuf>) =
                files.into_iter().partition(|file| toolbox.is_source(file));
            let in_place = sources.into_iter().map(|file| (file.clone(), file));
            (in_place.collect(), others, skipped, None)
        };
        let mut solutions = Vec::new();
        for (file, location) in sources {
            match root.problem_of(&file) {
                Ok(Problem::Folder(folder)) if folder.is_own_tool(&location) => {
                    skipped.push((file, OWN_TOOL))
                }
                Ok(problem) => solutions.push(Submission {
                    file,
                    location,
                    problem,
                }),
                Err(reason) => skipped.push((file, reason)),
            }
        }
        for file in others {
            let reason = why_not_run(&file);
            skipped.push((file, reason));
        }
        if solutions.is_empty() && skipped.is_empty() {
            let path = path_text(path);
            return Err(Error::Request(text!(
                "{path} holds no solutions",
                "{path}: 풀이 파일이 없습니다"
            )));
        }
        Ok(Self {
            root,
            solutions,
            skipped,
            _unpacked: unpacked,
        })
    }

    /// The zip, or every source file that was found, whether or not it is checked; and the problems' files.
    pub fn sources(&self, toolbox: &Toolbox) -> Vec<PathBuf> {
        let checked = self.solutions.iter().map(|solution| &solution.file);
        let files = checked.chain(self.skipped.iter().map(|(file, _)| file));
        let sources = files.filter(|file| toolbox.is_source(file));
        let mut read = Vec::from_iter(sources.chain([&self.root.path]).cloned());
        let mut folders = Vec::from_iter(
            self.solutions
                .iter()
                .filter_map(|solution| solution.problem.folder()),
        );
        folders.sort_by_key(|folder| &folder.path);
        folders.dedup_by_key(|folder| &folder.path);
        read.extend(folders.into_iter().flat_map(|folder| folder.files()));
        read
    }
}

impl Submission {
    /// Empty for a link that leads out of the root: a report must not publish whatever lies there.
    pub(super) fn source(&self, root: &Root) -> String {
        let whole = |path: &Path| path.canonicalize().unwrap_or_default();
        if self.location.is_symlink() && !whole(&self.location).starts_with(whole(&root.path)) {
            return String::new();
        }
        let bytes = read_bytes(&self.location, SHOWN_SOURCE_BYTES).unwrap_or_default();
        let mut source = to_text(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        if bytes.len() > SHOWN_SOURCE_BYTES {
            source += "\n...";
        }
        source
    }
}

fn why_not_run(file: &Path) -> Text {
    let extension = file.extension().unwrap_or_default();
    let is = |other: &str| extension.eq_ignore_ascii_case(other);
    if is("zip") {
        INNER_ZIP
    } else if extension.is_empty() || NOT_CODE.into_iter().any(is) {
        NOT_A_SOURCE
    } else {
        NO_LANGUAGE
    }
}
