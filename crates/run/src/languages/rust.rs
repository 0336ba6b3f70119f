//! Rust.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use banrye_kit::Text;

use super::standards::{Standard, Standards};
use super::{Built, Executable, c, native};
use crate::cache::Entry;
use crate::compiler::{BuildError, Need, Question, Task, Workshop};
use crate::crash::{self, Fault};
use crate::launch::{Launch, words};
use crate::source::SourceFile;
use crate::{Ending, Run};

const FILE: &str = "solution.rs";
const EDITIONS: Standards = Standards {
    usual: Standard::new("Rust 2021", "--edition=2021"),
    newer: &[Standard::new("Rust 2024", "--edition=2024")],
    older: &[
        Standard::new("Rust 2018", "--edition=2018"),
        Standard::new("Rust 2015", "--edition=2015"),
    ],
};
const FLAGS: [&str; 4] = [
    "-O",
    "--cap-lints=allow",
    "-Cdebuginfo=1",
    "-Crelocation-model=static",
];

/// The helper comes after rustc's libraries, and needs some of them again.
const STATIC_FLAGS: [&str; 2] = [
    "-Ctarget-feature=+crt-static",
    "-Clink-arg=-Wl,-Bstatic,--start-group,-lgcc_eh,-lgcc,-lc,--end-group",
];

const RUSTC: Need = Need {
    commands: &["rustc"],
    install: "Rust (rustup, or apt install rustc)",
    question: Question::Location(&["--print", "sysroot"], |sysroot| {
        Some(Path::new(sysroot.lines().next()?).join("bin/rustc"))
    }),
};

pub(super) fn build(workshop: &Workshop, source: &SourceFile) -> Built {
    let rustc = workshop.find(&RUSTC)?;
    let key = native::key(FILE, &rustc)
        .with(EDITIONS.flags())
        .with(FLAGS.join(" "))
        .with(&source.text);
    let compile = |folder: &Path, edition: Standard| {
        let (helper, _held) = native::helper(workshop, &workshop.find(&c::C_COMPILER)?)?;
        let mut command = words![rustc.path, edition.flag, FILE, "-o", native::PRODUCT];
        command.extend(FLAGS.map(OsString::from));
        for argument in words![helper, native::WRAP_FLAG] {
            command.push(OsString::from_iter(["-Clink-arg=".into(), argument]));
        }
        native::link(&command, &STATIC_FLAGS, folder)
    };
    let make = |folder: &Path| -> Result<(), BuildError> {
        fs::write(folder.join(FILE), &source.text)?;
        let probe = |edition: Standard, _: &str| {
            // Probes run side by side, so each has an output of its own.
            let output = format!("--emit=metadata={}.rmeta", edition.name);
            let command = words![rustc.path, edition.flag, FILE, "--cap-lints=allow", output];
            Task::new(&command, Some(folder)).run().map(drop)
        };
        EDITIONS.compile(folder, |edition| compile(folder, edition), probe)
    };
    let build = (workshop.cache.obtain(&key, native::PRODUCT, make))
        .map_err(|error| error.renamed(FILE, &source.name))?;
    let edition = EDITIONS.taken(build.path())?;
    Ok(Box::new(Binary { build, edition }))
}

struct Binary {
    build: Entry,
    edition: Standard,
}

impl Executable for Binary {
    fn launch(&self, _memory_mb: u64) -> Launch {
        native::launch(&self.build, &["memory allocation of "])
    }

    fn warnings(&self) -> Vec<Text> {
        Vec::from_iter(EDITIONS.warning(self.edition))
    }

    fn fault(&self, run: &Run) -> Fault {
        let stderr = String::from_utf8_lossy(&run.stderr);
        match (run.ending, stderr.split_once(" panicked at ")) {
            (Ending::Exited(_), Some((_, report))) => Fault {
                cause: (report.lines().nth(1)).map(|why| crash::quote(&format!("panic: {why}"))),
                line: crash::first_line_in(report, FILE),
            },
            _ => native::fault(&self.build, FILE, run, None),
        }
    }
}
