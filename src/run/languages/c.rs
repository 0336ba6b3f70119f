//! C and C++.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use banrye_oracles::Text;

use super::{Built, Executable, native, precompiled, sanitizer};
use crate::run::cache::Entry;
use crate::run::compiler::{BuildError, Need, Question, Task, Workshop};
use crate::run::crash::{self, Fault};
use crate::run::launch::{Launch, words};
use crate::run::source::SourceFile;
use crate::run::{Ending, Run};

struct Dialect {
    compiler: Need<'static>,
    file: &'static str,
    standard: &'static str,
}

pub(super) const C_COMPILER: Need = Need {
    commands: &["gcc", "clang", "cc"],
    install: "GCC (apt install gcc)",
    question: Question::Version(&["--version"]),
};

const C: Dialect = Dialect {
    compiler: C_COMPILER,
    file: "solution.c",
    standard: "-std=gnu11",
};

const CPP: Dialect = Dialect {
    compiler: Need {
        commands: &["g++", "clang++"],
        install: "GCC's C++ compiler (apt install g++)",
        question: Question::Version(&["--version"]),
    },
    file: "solution.cpp",
    standard: "-std=gnu++17",
};

/// The judge's macros, and line tables, which change no code.
const COMMON_FLAGS: [&str; 4] = ["-DONLINE_JUDGE", "-DBOJ", "-g1", "-pipe"];

#[derive(Clone, Copy)]
enum Flavour<'a> {
    Judge,
    Sanitized { cancel: &'a AtomicBool },
}

pub(super) fn build_c(workshop: &Workshop, source: &SourceFile) -> Built {
    build(&C, workshop, source, Flavour::Judge)
}

pub(super) fn build_cpp(workshop: &Workshop, source: &SourceFile) -> Built {
    build(&CPP, workshop, source, Flavour::Judge)
}

fn build(
    dialect: &'static Dialect,
    workshop: &Workshop,
    source: &SourceFile,
    flavour: Flavour,
) -> Built {
    let sanitized = matches!(flavour, Flavour::Sanitized { .. });
    let compiler = workshop.find(&dialect.compiler)?;
    let mut flags = vec![dialect.standard];
    flags.extend(COMMON_FLAGS);
    flags.extend(if sanitized {
        sanitizer::FLAGS
    } else {
        &["-O2"]
    });
    let mut key = native::key(dialect.file, &compiler)
        .with(flags.join(" "))
        .with(&source.text);
    for header in local_headers(source).values() {
        key = key.with(header);
    }

    let compile = |folder: &Path| -> Result<(), BuildError> {
        fs::write(folder.join(dialect.file), &source.text)?;
        let (helper, _held) = native::helper(workshop, &compiler)?;
        let header = (dialect.file == CPP.file && precompiled::serves(&source.text))
            .then(|| precompiled::find_or_start(&workshop.cache, &compiler, &flags, sanitized))
            .flatten();
        let mut command = words![compiler.path];
        command.extend(flags.iter().map(OsString::from));
        if let Some(header) = &header {
            command.extend(words!["-I", header.path()]);
        }
        if let Some(library) = &source.library {
            command.extend(words!["-idirafter", library]);
        }
        // Warnings would bury the error. Without PIE, addresses in a crash are those of the file.
        command.extend(words!["-w", dialect.file, helper, "-o", native::PRODUCT]);
        command.extend(words!["-no-pie", "-pthread", "-lm", native::WRAP_FLAG]);
        if let Flavour::Sanitized { cancel } = flavour {
            Task::new(&command, Some(folder))
                .cancelled_by(cancel)
                .run()?;
            sanitizer::prove_it_starts(&folder.join(native::PRODUCT))
        } else {
            native::link(&command, &["-static"], folder)
        }
    };
    let build = (workshop.cache.obtain(&key, native::PRODUCT, compile))
        .map_err(|error| error.renamed(dialect.file, &source.name))?;
    Ok(Box::new(Binary {
        dialect,
        build,
        sanitized,
    }))
}

/// The headers that a tool takes from its own folder, which are part of what is built.
fn local_headers(source: &SourceFile) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut headers = BTreeMap::new();
    let Some(library) = &source.library else {
        return headers;
    };
    let mut unread = vec![(library.clone(), source.text.clone())];
    while let Some((folder, text)) = unread.pop() {
        let names = text.lines().filter_map(included_name);
        for path in names.flat_map(|name| [folder.join(name), library.join(name)]) {
            if let Ok(path) = path.canonicalize()
                && path.is_file()
                && !headers.contains_key(&path)
                && let (Some(parent), Ok(content)) = (path.parent(), fs::read(&path))
            {
                unread.push((parent.to_owned(), String::from_utf8_lossy(&content).into()));
                headers.insert(path, content);
            }
        }
    }
    headers
}

pub(super) fn included_name(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    let rest = directive.strip_prefix("include")?.trim_start();
    rest.strip_prefix(['"', '<'])?.split(['"', '>']).next()
}

struct Binary {
    dialect: &'static Dialect,
    build: Entry,
    sanitized: bool,
}

impl Executable for Binary {
    fn launch(&self, _memory_mb: u64) -> Launch {
        let launch = native::launch(&self.build, &["instance of 'std::bad_alloc'"]);
        if self.sanitized {
            sanitizer::adapt(launch)
        } else {
            launch
        }
    }

    fn fault(&self, run: &Run) -> Fault {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let signalled = matches!(run.ending, Ending::Signalled(_));
        let detail = signalled.then(|| last_words(&stderr)).flatten();
        let mut fault = native::fault(&self.build, self.dialect.file, run, detail);
        // A failed assertion names its line, which the optimiser may have merged with another's.
        let assertion = stderr.lines().rfind(|line| line.contains(": Assertion "));
        let stated = assertion.and_then(|line| crash::first_line_in(line, self.dialect.file));
        fault.line = stated.or(fault.line);
        fault
    }

    fn sanitized(
        &self,
        workshop: &Workshop,
        source: &SourceFile,
        cancel: &AtomicBool,
    ) -> Option<Built> {
        Some(build(
            self.dialect,
            workshop,
            source,
            Flavour::Sanitized { cancel },
        ))
    }

    fn sanitizer_finding(&self, run: &Run) -> Option<Fault> {
        sanitizer::finding(&String::from_utf8_lossy(&run.stderr), self.dialect.file)
    }
}

/// What the C or C++ library said as it aborted.
fn last_words(stderr: &str) -> Option<Text> {
    if let Some((_, rest)) = stderr.rsplit_once("throwing an instance of '") {
        let (exception, rest) = rest.split_once('\'')?;
        let what = rest
            .split_once("what():")
            .and_then(|(_, what)| what.lines().next());
        return Some(crash::quote(&match what {
            Some(what) => format!("{exception}: {}", what.trim()),
            None => exception.to_owned(),
        }));
    }
    let last = stderr.lines().next_back()?;
    let signs = [
        "Assertion ",
        "*** ",
        "double free",
        "free()",
        "malloc()",
        "corrupted ",
    ];
    let start = signs.iter().find_map(|sign| last.find(sign))?;
    Some(crash::quote(&last[start..]))
}
