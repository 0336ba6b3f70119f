//! Finds compilers and interpreters, and runs them under generous limits.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use banrye_kit::{Text, text};

use super::blame::{Needs, rule_out_machine};
use super::cache::Cache;
use super::launch::{with_variables, words};
use super::platform::{Spawn, Streams, free_space};
use super::scratch::{self, Scratch};
use super::shortage::{Storage, cannot_start, is_full};
use super::watch::Watch;
use super::{Ending, Error, crash};

const COMPILE_TIME: Duration = Duration::from_secs(60);
const COMPILE_MEMORY_MB: u64 = 2048;
const COMPILE_STACK_MB: u64 = 64;

pub(crate) enum BuildError {
    /// The compiler's message.
    Rejected(String),
    Failed(Error),
}

impl<E: Into<Error>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// A compiler or interpreter that a language needs.
pub(crate) struct Need<'a> {
    /// Commands, the preferred one first.
    pub commands: &'a [&'a str],
    /// The Debian package, or other words on what to install.
    pub install: &'a str,
    pub question: Question,
}

/// How to see behind a launcher such as pyenv's, rustup's or ccache's, whose own file says nothing of the version.
pub(crate) enum Question {
    /// These arguments print the version.
    Version(&'static [&'static str]),
    /// These arguments print something from which the function gives the real executable.
    Location(&'static [&'static str], fn(&str) -> Option<PathBuf>),
}

#[derive(Clone)]
pub(crate) struct Compiler {
    pub path: PathBuf,
    /// Changes when the compiler does.
    pub identity: String,
}

/// What a language builds with.
pub(crate) struct Workshop {
    pub cache: Cache,
    found: Mutex<HashMap<String, Compiler>>,
}

impl Workshop {
    pub fn new(cache: Cache) -> Self {
        let found = Mutex::default();
        Self { cache, found }
    }

    /// Starts no process unless the command is a launcher.
    pub fn find(&self, need: &Need) -> Result<Compiler, Error> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = need.commands[0];
        if let Some(compiler) = found.get(wanted) {
            return Ok(compiler.clone());
        }
        // A launcher may have nothing behind it, while a later entry of the PATH works.
        for command in need.commands {
            for path in which::which_all(command).into_iter().flatten() {
                if let Some(compiler) = identify(command, std::path::absolute(path)?, need)? {
                    found.insert(wanted.to_owned(), compiler.clone());
                    return Ok(compiler);
                }
            }
        }
        let install = need.install;
        Err(Error(text!(
            "{wanted} is not installed, or not on the PATH. Install {install}.",
            "{wanted} 명령을 PATH에서 찾을 수 없습니다. 설치가 필요합니다: {install}"
        )))
    }
}

fn identify(command: &str, path: PathBuf, need: &Need) -> Result<Option<Compiler>, Error> {
    let (Question::Version(args) | Question::Location(args, _)) = need.question;
    let mut version = String::new();
    let mut path = path;
    if !args.is_empty() && is_launcher(command, &path) {
        let mut question = words![path];
        question.extend(args.iter().map(OsString::from));
        let answer = match Task::new(&question, None).run() {
            Ok(answer) => answer,
            Err(BuildError::Rejected(_)) => return Ok(None),
            Err(BuildError::Failed(error)) => return Err(error),
        };
        match need.question {
            Question::Version(_) => version = answer,
            Question::Location(_, locate) => {
                path = locate(&answer)
                    .filter(|real| real.is_file())
                    .unwrap_or(path);
            }
        }
    }
    let real = path.canonicalize()?;
    let file = fs::metadata(&real)?;
    let identity = format!("{real:?} {} {:?} {version}", file.len(), file.modified()?);
    Ok(Some(Compiler { path, identity }))
}

/// A script, or a link to a program of another name.
fn is_launcher(command: &str, path: &Path) -> bool {
    let real = path.canonicalize().unwrap_or_default();
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    // rustup's proxies may be hard links, which keep the name.
    is_script(path)
        || !name.contains(command)
        || path.with_file_name("rustup").exists() && command == "rustc"
}

pub(crate) fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && start == *b"#!"
}

/// One run of a compiler or a similar tool, in the caller's environment.
pub(crate) struct Task<'a> {
    command: &'a [OsString],
    folder: Option<&'a Path>,
    cancel: Option<&'a AtomicBool>,
    sanitized: bool,
}

impl<'a> Task<'a> {
    pub fn new(command: &'a [OsString], folder: Option<&'a Path>) -> Self {
        Self {
            command,
            folder,
            cancel: None,
            sanitized: false,
        }
    }

    /// For a program that was built with sanitizers.
    pub fn sanitized(self) -> Self {
        let sanitized = true;
        Self { sanitized, ..self }
    }

    pub fn cancelled_by(self, flag: &'a AtomicBool) -> Self {
        let cancel = Some(flag);
        Self { cancel, ..self }
    }

    /// Returns all that it printed.
    pub fn run(self) -> Result<String, BuildError> {
        // A compiler that is killed leaves its temporary files where we remove them.
        let temporary = Scratch::new()?;
        let variables = [
            ("TMPDIR", temporary.path().as_os_str()),
            ("LC_ALL", "C.UTF-8".as_ref()),
            ("LANGUAGE", "en".as_ref()),
        ];
        let streams = Streams::new()?;
        let watch = Watch {
            time: COMPILE_TIME,
            resident_mb: COMPILE_MEMORY_MB,
            streams: &streams,
            cancel: self.cancel,
        };
        let interrupted = || Error(Text::new("interrupted", "중단되었습니다")).into();
        if watch.cancelled() {
            return Err(interrupted());
        }
        let spawn = Spawn {
            command: self.command,
            environment: &with_variables(std::env::vars_os(), &variables),
            folder: self.folder,
            streams: &streams,
            channel: None,
            confinement: None,
            stack_mb: COMPILE_STACK_MB,
            cpu_seconds: 2 * COMPILE_TIME.as_secs(),
            fixed_addresses: self.sanitized,
        };
        let child =
            (spawn.start()).map_err(|cause| cannot_start(Path::new(&self.command[0]), &cause))?;
        let exit = watch.run(child)?;
        let ending = exit.ending;
        let stdout = streams.stdout(streams.stdout_len()?.min(64 << 10))?;
        let printed = String::from_utf8_lossy(&[stdout, streams.stderr()?].concat()).into_owned();
        // A sanitizer's runtime that cannot start under a limit only leaves the sanitizers out.
        if !matches!(ending, Ending::Exited(0) | Ending::Cancelled) && !self.sanitized {
            self.rule_out_full_disk(&printed, temporary.path())?;
            let needs = Needs {
                time: COMPILE_TIME,
                // What compiling a contest solution takes, which is far less than it is allowed.
                memory_mb: 256,
                stack_mb: COMPILE_STACK_MB,
                heavy_runtime: true,
            };
            rule_out_machine(&exit, &streams, &needs)?;
        }
        match ending {
            Ending::Exited(0) => Ok(printed),
            Ending::Cancelled => Err(interrupted()),
            Ending::Exited(_) if !printed.trim().is_empty() => Err(BuildError::Rejected(printed)),
            _ => Err(BuildError::Rejected(format!(
                "{printed}the compiler stopped: {}\n",
                crash::describe(ending)
            ))),
        }
    }

    /// A compiler removes its half-written files, so the disk need not be full any more.
    fn rule_out_full_disk(&self, printed: &str, temporary: &Path) -> Result<(), Error> {
        let build = self.folder.unwrap_or(temporary);
        let says = |words: &str| printed.contains(words) && !any_source_holds(build, words);
        let is_nearly_full = |folder| free_space(folder).is_some_and(|free| free < 64 << 20);
        let lacked_space = says("No space left on device")
            || says("Disk quota exceeded")
            // A linker that maps its output dies so.
            || says("Bus error") && is_nearly_full(build)
            || is_full(temporary);
        if !lacked_space {
            return Ok(());
        }
        let names_temporary = printed.contains(&*temporary.to_string_lossy());
        let temporary_is_fuller = match free_space(temporary).cmp(&free_space(build)) {
            Ordering::Equal => names_temporary || self.folder.is_none(),
            order => order == Ordering::Less,
        };
        Err(if temporary_is_fuller {
            scratch::full()
        } else {
            Storage::Cache.full(build.parent().unwrap_or(build))
        })
    }
}

/// Whether a compiler that printed `words` may only have quoted them from a file in `folder`.
fn any_source_holds(folder: &Path, words: &str) -> bool {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files
        .filter_map(|file| fs::read_to_string(file.path()).ok())
        .any(|text| text.contains(words))
}

impl BuildError {
    /// Puts the user's file name in place of the one that we compiled it under.
    pub fn renamed(self, ours: &str, theirs: &str) -> Self {
        match self {
            Self::Rejected(message) => Self::Rejected(message.replace(ours, theirs)),
            failed => failed,
        }
    }

    /// For a build of our own helper, whose rejection is not the user's compile error.
    pub fn of_helper(self) -> Error {
        match self {
            Self::Rejected(message) => Error(text!(
                "the compiler does not work on this machine:\n{message}",
                "이 컴퓨터의 컴파일러가 동작하지 않습니다:\n{message}"
            )),
            Self::Failed(error) => error,
        }
    }
}
