//! The binary, and inputs worth showing. The page's tests use these too.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use banrye_kit::{Choices, Prediction, Size, Variant};
use serde_json::Value;
use tempfile::TempDir;

/// The snake circles a square and runs into its own tail in second 4.
pub const COIL: &str = "4\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";

/// A folder to run `banrye` in, which also takes its cache and its saved failures.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("BANRYE_STATE_DIR", self.path("state"))
            .env("BANRYE_CACHE_DIR", self.path("cache"))
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE")
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("COLUMNS");
        command
    }

    /// Standard output, of a run that must end with `code`.
    pub fn run(&self, code: i32, args: &[&str]) -> String {
        let mut command = self.command(env!("CARGO_BIN_EXE_banrye"));
        let Output {
            status,
            stdout,
            stderr,
        } = command.args(args).output().unwrap();
        let stderr = String::from_utf8_lossy(&stderr);
        assert_eq!(status.code(), Some(code), "{args:?}: {stderr}");
        String::from_utf8(stdout).unwrap()
    }

    pub fn problems(&self) -> Vec<String> {
        let list: Vec<Value> = serde_json::from_str(&self.run(0, &["list", "--json"])).unwrap();
        assert!(!list.is_empty());
        let id = |problem: &Value| problem["id"].as_str().unwrap().to_owned();
        list.iter().map(id).collect()
    }

    /// Writes to `case.in` a small input on which a mistake changes the answer, after a few steps
    /// of the right game. Returns that mistake's id.
    pub fn write_witness(&self, problem: &str) -> &'static str {
        let oracle = banrye_oracles::find(problem).unwrap();
        let first_variants = oracle
            .models()
            .into_iter()
            .filter(|model| model.variant == 0);
        let models: Vec<_> = first_variants.collect();
        for seed in 0..1000 {
            let case = oracle.generate_any(Size::Small, &mut Choices::seeded(seed));
            let right = Prediction::Prints(case.answer(Variant::Reference));
            let is_short = |models: &[_]| (3..60).contains(&case.replay(models).frames());
            if is_short(&[])
                && let Some(model) = models
                    .iter()
                    .find(|&&model| is_short(&[model]) && case.predict(&[model]) != right)
            {
                self.write("case.in", case.text());
                return oracle.mistakes()[model.mistake].id;
            }
        }
        panic!("no small input of {problem} shows a mistake");
    }
}
