//! What editors read of a report, and the tests that they save.

use std::fs;

use serde_json::{Value, json};

use crate::user::{User, project, text};

const HASH: &str = "0123456789abcdef0123456789abcdef";
/// Right as long as the snake runs straight into the wall.
const ECHO: &str = "print(input())";

fn straight(side: u32) -> String {
    format!("{side}\n0\n1\n100 D\n")
}

fn prob(source: &str, tests: &[(&str, &str)]) -> String {
    let test = |(input, output): &(&str, &str)| json!({"id": 1, "input": input, "output": output});
    let tests = Vec::from_iter(tests.iter().map(test));
    json!({"name": "Local: a", "srcPath": source, "tests": tests}).to_string()
}

#[test]
fn blamed_lines_are_printed_as_a_compiler_would() {
    let user = User::new();
    user.write("a.in", straight(4));
    let undefined = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n);\nvolatile int x = n * 2000000000;\nprintf(\"%d\\n\", n); }";
    for (file, source, line) in [
        (
            "w 1/a.py",
            "n = 1\nprint(n // 0)",
            "w 1/a.py:2: error: ZeroDivisionError",
        ),
        ("w/b.py", "n = 1\n\nprint(", "w/b.py:3: error: "),
        ("w/c.c", undefined, "w/c.c:3: warning: "),
    ] {
        user.write(file, source);
        let options = "--input a.in --no-shrink --lang ko --color always";
        let shown = user.run(&format!("check snake '{file}' {options}")).out;
        assert!(
            shown.lines().any(|shown| shown.starts_with(line)),
            "{shown}"
        );
    }
    (user.run("run snake 'w 1/a.py'")).says("\nw 1/a.py:2: error: ");
}

#[test]
fn the_manuals_tasks_run_and_their_pattern_fits() {
    let page = fs::read_to_string(project("docs/editors.md")).unwrap();
    let block = page.split("```json\n").nth(1).unwrap().split("```").next();
    let file: Value = serde_json::from_str(block.unwrap()).unwrap();
    let user = User::new();
    user.write("3190.py", "n = 1\nprint(n // 0)");
    for task in file["tasks"].as_array().unwrap() {
        let words = task["args"].as_array().unwrap().iter().map(text);
        let line = Vec::from_iter(words)
            .join(" ")
            .replace("${fileBasename}", "3190.py");
        let line = line.replace("--locate always", "--locate always --no-shrink");
        let shown = user.run(&line).exits(1).out;
        let pattern = text(&task["problemMatcher"]["pattern"]["regexp"]);
        let script =
            "import re, sys; print(re.search(sys.argv[1], sys.stdin.read(), re.M).groups()[:3])";
        let mut python = user.program("python3");
        let found = crate::user::finish(python.args(["-c", script, pattern]), shown.as_bytes());
        found.says("('3190.py', '2', 'error')");
    }
}

#[test]
fn tests_of_cph_are_those_of_this_source() {
    let user = User::new();
    let (four, five) = (straight(4).replace('\n', "\r\n"), straight(5));
    let own = prob("C:\\moved\\a.py", &[(&four, "4"), ("", ""), (&five, "6")]);
    let own_file = format!(".cph/.a.py_{HASH}.prob");
    user.write("a.py", ECHO)
        .write(&own_file, format!("\u{feff}{own}"));
    user.write(
        &format!(".cph/.b.py_{HASH}.prob"),
        prob("b.py", &[("x", "")]),
    );
    for path in [".", ".cph", &own_file] {
        let report = user.run(&format!("check snake a.py --tests {path} --json"));
        let report = report.exits(0).says("prob#3 is wrong").json();
        assert_eq!(report["cases"], 2, "{path}");
    }
    let line = format!("check snake a.py --tests . --force --html {own_file}");
    user.run(&line).exits(2).says("would destroy");

    // In a shared save location, another folder's `a.py` has a file too.
    let here = user.path("a.py");
    user.write(&own_file, prob(here.to_str().unwrap(), &[(&five, "")]));
    let other = format!(".cph/.a.py_{}.prob", "f".repeat(32));
    user.write(&other, prob("/elsewhere/a.py", &[("x", "")]));
    user.run("check snake a.py --tests .cph").exits(0);
    (user
        .run(&format!("check snake a.py --tests {other}"))
        .exits(2))
    .says("prob#1: line 1");
    user.write(&own_file, "{\"tests\": [");
    (user.run("check snake a.py --tests .").exits(2)).says("not a file of CPH's tests");
    user.write("c.py", ECHO);
    (user.run("check snake c.py --tests .").exits(2)).says("no test inputs");
}

#[test]
fn tests_of_cp_editor_are_those_of_this_source() {
    let user = User::new();
    user.write("a.py", ECHO).write("gears.cpp", "");
    user.write("a_1.in", straight(4)).write("a_1.ans", "4");
    user.write("a_3.in", straight(5))
        .write("more_1.in", straight(6));
    user.write("gears_1.in", "10101111")
        .write("gears_1.ans", "7");
    let report = user.run("check snake a.py --tests . --json").exits(0);
    assert_eq!(report.json()["cases"], 3);
}
