//! `--watch`: a check that starts again whenever the solution is saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, SystemTime};

use banrye_kit::{Text, text};

use super::{Status, check, stress};
use crate::cli::{Check, Solution, Stress};
use crate::error::{Error, Result};
use crate::files::input::STDIN;
use crate::files::output::parent;
use crate::report::Console;

/// Polling also works where a system's notices do not: on network drives, and on Windows's under WSL.
const POLL: Duration = Duration::from_millis(100);

pub(super) fn check(mut args: Check, console: &Console) -> Result<Status> {
    let watch = Watch::new(&args.solution, &args.input, args.json.wanted)?;
    args.force.force |= is_absent(args.html.as_deref());
    watch.repeat(console, || check::run(&args, console))
}

pub(super) fn stress(mut args: Stress, console: &Console) -> Result<Status> {
    let watch = Watch::new(&args.solution, &args.input, args.json.wanted)?;
    args.force.force |= is_absent(args.html.as_deref());
    watch.repeat(console, || stress::run(&args, console))
}

/// A page that the first check writes is ours to replace. `new/../a.html` only seems to be absent.
fn is_absent(page: Option<&Path>) -> bool {
    page.is_some_and(|page| {
        let is_direct = parent(page).exists() || page.iter().all(|part| part != "..");
        is_direct && page.symlink_metadata().is_err()
    })
}

struct Watch {
    name: String,
    files: Vec<PathBuf>,
    clears: bool,
}

/// When each file was saved, and its length. None while it is gone.
type Stamps = Vec<Option<(SystemTime, u64)>>;

impl Watch {
    fn new(solution: &Solution, inputs: &[PathBuf], json: bool) -> Result<Self> {
        if inputs.iter().any(|input| input == Path::new(STDIN)) {
            return Err(Error::Request(Text::new(
                "standard input can be read only once; give --watch a file",
                "표준 입력은 한 번만 읽을 수 있습니다. --watch에는 파일을 지정하세요",
            )));
        }
        let mut files = solution.files();
        files.retain(|file| file.is_file());
        Ok(Self {
            name: solution.name(),
            files,
            clears: !json,
        })
    }

    /// Ends with Ctrl-C, or with a fault of the request before any check has ended.
    fn repeat(&self, console: &Console, check: impl Fn() -> Result<Status>) -> Result<Status> {
        banrye_run::init();
        let (name, mut has_worked) = (&self.name, false);
        loop {
            if self.clears {
                console.clear();
            }
            let stamps = self.stamps();
            let result = self.until_saved(&stamps, &check);
            Error::unless_interrupted()?;
            match result {
                Ok(_) => has_worked = true,
                Err(Error::Interrupted) => {}
                Err(error @ Error::Request(_)) if !has_worked => return Err(error),
                Err(error) => console.error(&error),
            }
            console.note(&text!(
                "Watching {name}. Ctrl-C stops.",
                "{name}: 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요."
            ));
            self.await_save(&stamps)?;
        }
    }

    /// A save calls the check off, since its result would be of a text that is gone.
    fn until_saved(&self, stamps: &Stamps, check: impl Fn() -> Result<Status>) -> Result<Status> {
        let result = thread::scope(|scope| {
            let (_checking, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                    if self.stamps() != *stamps {
                        banrye_run::set_called_off(true);
                    }
                }
            });
            check()
        });
        banrye_run::set_called_off(false);
        result
    }

    /// An editor may save in several steps, so the files must be there and at rest.
    fn await_save(&self, checked: &Stamps) -> Result<()> {
        let (mut last, mut changed) = (self.stamps(), false);
        loop {
            changed |= last != *checked;
            thread::sleep(POLL);
            Error::unless_interrupted()?;
            let now = self.stamps();
            if changed && now == last && now.iter().all(Option::is_some) {
                return Ok(());
            }
            last = now;
        }
    }

    fn stamps(&self) -> Stamps {
        let stamp = |file: &PathBuf| {
            let file = file.metadata().ok()?;
            Some((file.modified().ok()?, file.len()))
        };
        self.files.iter().map(stamp).collect()
    }
}
