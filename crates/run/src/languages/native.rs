//! What C, C++ and Rust share: `helpers/native/` is linked in, and a crash is read from its notes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use banrye_kit::{Text, text};

use super::{Sources, key_with_sources, write_sources};
use crate::cache::{Entry, Key};
use crate::compiler::{BuildError, Compiler, Task, Workshop};
use crate::crash::{self, Fault};
use crate::launch::{Launch, words};
use crate::{Error, Run};

const HELPER_SOURCES: Sources = &[
    ("serve.c", include_str!("../helpers/native/serve.c")),
    ("notes.h", include_str!("../helpers/native/notes.h")),
    ("snapshot.h", include_str!("../helpers/native/snapshot.h")),
];
const HELPER_OBJECT: &str = "serve.o";

/// The name of the executable in a build.
pub(super) const PRODUCT: &str = "solution";
/// Routes these calls through the helper.
pub(super) const WRAP_FLAG: &str =
    "-Wl,--wrap=main,--wrap=fopen,--wrap=fopen64,--wrap=freopen,--wrap=open,--wrap=open64";

pub(super) fn key(kind: &str, compiler: &Compiler) -> Key {
    key_with_sources(Key::new(kind).with(&compiler.identity), HELPER_SOURCES)
}

/// The compiled helper. The entry keeps it from eviction.
pub(super) fn helper(workshop: &Workshop, cc: &Compiler) -> Result<(PathBuf, Entry), Error> {
    let compile = |folder: &Path| {
        write_sources(folder, HELPER_SOURCES)?;
        let command = words![cc.path, "-x", "c", "-O2", "-fPIE", "-c", "serve.c"];
        Task::new(&command, Some(folder)).run().map(drop)
    };
    let entry = (workshop
        .cache
        .obtain(&key("native helper", cc), HELPER_OBJECT, compile))
    .map_err(BuildError::of_helper)?;
    Ok((entry.path().join(HELPER_OBJECT), entry))
}

/// The static libraries are missing, or a global of the program has the name of something in them.
const STATIC_OBSTACLES: [&str; 3] = [
    "cannot find -l",
    "unable to find library",
    "multiple definition",
];

/// Links statically, which starts faster and allows snapshots; failing that, dynamically.
pub(super) fn link(
    command: &[OsString],
    static_flags: &[&str],
    folder: &Path,
) -> Result<(), BuildError> {
    let mut statically = command.to_vec();
    statically.extend(static_flags.iter().map(OsString::from));
    match Task::new(&statically, Some(folder)).run() {
        Err(BuildError::Rejected(message))
            if STATIC_OBSTACLES.iter().any(|sign| message.contains(sign)) =>
        {
            Task::new(command, Some(folder)).run().map(drop)
        }
        result => result.map(drop),
    }
}

pub(super) fn launch(build: &Entry, out_of_memory: &'static [&'static str]) -> Launch {
    let executable = build.path().join(PRODUCT);
    Launch {
        cold: words![executable],
        warm: Some(words![executable, "--banrye-serve"]),
        // The kernel writes to a registered `rseq` area, which restoring a snapshot would undo.
        variables: vec![("GLIBC_TUNABLES".into(), "glibc.pthread.rseq=0".into())],
        footprint_mb: 2,
        out_of_memory,
        ..Launch::default()
    }
}

/// The signal, with `detail` from the runtime, and the innermost frame that lies in `file`.
pub(super) fn fault(build: &Entry, file: &str, run: &Run, detail: Option<Text>) -> Fault {
    let overflow = Text::new("stack overflow", "스택 오버플로");
    let overflowed = run.notes.iter().any(|note| note == "overflow");
    let signal = crash::describe(run.ending);
    let cause = (overflowed.then_some(overflow).or(detail)).map(|detail| {
        text!(
            "{signal}: {detail}",
            "{signal}: {detail}",
            signal = signal,
            detail = detail
        )
    });
    let line = source_places(build, run).and_then(|places| crash::first_line_in(&places, file));
    Fault { cause, line }
}

fn source_places(build: &Entry, run: &Run) -> Option<String> {
    let frames = run
        .notes
        .iter()
        .filter_map(|note| note.strip_prefix("frame "));
    let addresses: Vec<_> = frames
        .filter(|address| address.bytes().all(|byte| byte.is_ascii_hexdigit()))
        .map(OsString::from)
        .collect();
    addresses.first()?;
    let addr2line = which::which("addr2line").ok()?;
    let command = words![addr2line, "-i", "-e", build.path().join(PRODUCT)];
    Task::new(&[command, addresses].concat(), None).run().ok()
}
