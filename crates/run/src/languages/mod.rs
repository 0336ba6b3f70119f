//! The languages: how each is built and started, and how its crashes read.

mod build_step;
mod builder;
mod c;
mod c_build;
mod c_compiler;
mod c_crash;
pub(crate) mod crash;
mod custom;
mod java;
mod java_crash;
mod java_outline;
mod launch;
mod line_table;
mod local_headers;
mod native;
mod node;
pub(crate) mod prebuilt;
mod precompiled;
mod python;
mod rust;
mod sanitizer;
mod source;
mod standards;
pub(crate) mod switch;
mod testlib;
mod undeclared;

use std::fs;
use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use banrye_engine::locate;
use banrye_kit::Text;

use crate::cache::{BuildKey, CachedBuild};
use crate::{Error, Run};
use crash::CrashDetails;

pub(crate) use banrye_engine::languages::Allowance;
pub(crate) use build_step::BuildError;
pub(crate) use builder::Builder;
pub use c_compiler::doubt_about_compiler;
pub(crate) use custom::CustomSettings;
pub(crate) use launch::Launch;
pub use local_headers::included_name;
pub(crate) use precompiled::stop_background_builds;
pub(crate) use sanitizer::obstacle as sanitizer_obstacle;
pub use source::Purpose;
pub(crate) use source::SourceFile;

type Built = Result<Box<dyn Executable>, BuildError>;
type BuildFunction = Box<dyn Fn(&Builder, &SourceFile) -> Built + Send + Sync>;

pub(crate) struct Language {
    /// As given to `--language`.
    pub id: String,
    pub name: String,
    pub extensions: Vec<String>,
    pub allowance: Allowance,
    pub build: BuildFunction,
}

/// What a build gives.
pub(crate) trait Executable: Send + Sync {
    fn launch(&self, memory_mb: u64) -> Launch;

    /// `order` is below [`Self::hash_orders`].
    fn launch_in_hash_order(&self, memory_mb: u64, _order: u32) -> Launch {
        self.launch(memory_mb)
    }

    fn hash_orders(&self) -> u32 {
        1
    }

    /// Where the build was kinder than a judge would be.
    fn warnings(&self) -> Vec<Text> {
        Vec::new()
    }

    /// Why it may give other answers here than on a judge.
    fn caveat(&self) -> Option<Text> {
        None
    }

    fn crash_details(&self, run: &Run) -> CrashDetails;

    /// None for a language whose source is not edited.
    fn language(&self) -> Option<locate::Language> {
        None
    }

    /// Builds another source with the same compiler and standard, if it has a [`Self::language`].
    fn rebuilt(&self, _builder: &Builder, _source: &SourceFile) -> Option<Built> {
        None
    }

    /// Builds the source again under sanitizers, if the language has them.
    fn sanitized(
        &self,
        _builder: &Builder,
        _source: &SourceFile,
        _cancel: &AtomicBool,
    ) -> Option<Built> {
        None
    }

    fn sanitizer_finding(&self, _run: &Run) -> Option<CrashDetails> {
        None
    }
}

pub(crate) fn built_in() -> Vec<Language> {
    let language = |id: &str, name: &str, extensions: &str, allowance, build| {
        let build: fn(&Builder, &SourceFile) -> Built = build;
        Language {
            id: id.to_owned(),
            name: name.to_owned(),
            extensions: extensions.split_whitespace().map(str::to_owned).collect(),
            allowance,
            build: Box::new(build),
        }
    };
    let pinned_cpp = c::CPP_STANDARDS.map(|standard| Language {
        id: standard.name.replace("C++", "cpp"),
        name: standard.name.to_owned(),
        extensions: Vec::new(),
        allowance: Allowance::NONE,
        build: Box::new(move |builder, source| c::build_cpp_as(standard, builder, source)),
    });
    let mut languages = vec![
        language("c", "C", "c", Allowance::NONE, c::build_c),
        language(
            "cpp",
            "C++",
            "cpp cc cxx c++",
            Allowance::NONE,
            c::build_cpp,
        ),
        language(
            "python",
            "Python",
            "py",
            Allowance::PYTHON,
            python::build_cpython,
        ),
        language("pypy", "PyPy", "", Allowance::LARGEST, python::build_pypy),
        language("java", "Java", "java", Allowance::JAVA, java::build),
        language(
            "node",
            "JavaScript",
            "js cjs mjs",
            Allowance::LARGEST,
            node::build,
        ),
        language("rust", "Rust", "rs", Allowance::NONE, rust::build),
    ];
    languages.extend(pinned_cpp);
    languages
}

/// The names and contents of a helper's source files.
type HelperFiles<'a> = &'a [(&'a str, &'a str)];

fn key_with_sources(key: BuildKey, sources: HelperFiles) -> BuildKey {
    sources.iter().fold(key, |key, (_, text)| key.with(text))
}

fn write_sources(folder: &Path, sources: HelperFiles) -> io::Result<()> {
    for (name, text) in sources {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// Puts a helper that needs no compiling into the cache.
fn install_helper(builder: &Builder, sources: HelperFiles) -> Result<CachedBuild, Error> {
    let first = sources[0].0;
    let key = key_with_sources(BuildKey::new(first), sources);
    (builder.cache).obtain(&key, first, |folder| Ok(write_sources(folder, sources)?))
}
