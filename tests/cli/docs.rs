//! Runs the worked examples of the docs: each `$ ` line of a `console` block, in order. Every line
//! shown below a command must be in its output; `...` stands for what is left out.

use std::fs;
use std::path::Path;

use crate::user::{User, finish, project};

fn follow(page: &str) {
    let user = User::new();
    std::os::unix::fs::symlink(project("examples"), user.path("examples")).unwrap();
    let bin = Path::new(env!("CARGO_BIN_EXE_banrye")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let page = fs::read_to_string(project(page)).unwrap();
    let blocks = page
        .split("```console")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let steps: Vec<&str> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    assert!(!steps.is_empty());
    for step in steps {
        let mut lines = step.lines();
        let mut output = finish(
            user.program("sh")
                .args(["-c", lines.next().unwrap()])
                .env("PATH", &path),
            b"",
        );
        assert!(output.code <= 1, "{step}\n{}", output.err);
        for shown in lines.flat_map(|line| line.split("...")) {
            output = output.says(shown.trim_end());
        }
    }
}

#[test]
fn readme() {
    follow("README.md");
    follow("README.ko.md");
}

#[test]
fn setters() {
    follow("docs/setters.md");
}

#[test]
fn teachers() {
    follow("docs/teachers.md");
}

#[test]
fn editors() {
    follow("docs/editors.md");
}

#[test]
fn adding_a_folder() {
    follow("docs/adding-a-folder.md");
}

#[test]
fn own_problems() {
    follow("docs/own-problems.md");
}
