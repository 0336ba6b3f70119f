//! What runs here and would not on a judge passes with a warning.

use std::process::Command;

use crate::sandbox::{Report, Sandbox};

fn check(name: &str, text: &str) -> Report {
    let sandbox = Sandbox::new();
    sandbox.write(name, text);
    sandbox.check(&[name])
}

const JAVA_MAIN: &str = "public static void main(String[] a) throws Exception { System.out.println(System.in.read() - '0'); }";

#[test]
fn a_judge_wants_a_java_class_named_main_and_no_package() {
    if !toolchains::has("java") {
        return;
    }
    for start in [
        "package boj; public class Main",
        "class Solution",
        "public class Snake {} class Main",
    ] {
        let report = check("Snake.java", &format!("{start} {{ {JAVA_MAIN} }}"));
        report
            .assert_verdict("AC")
            .assert_warns(&["`Main`", "`package`"]);
    }
    check("Snake.java", &format!("class Main {{ {JAVA_MAIN} }}")).assert_clean();
}

#[test]
fn java_past_the_judges_version_is_named() {
    if !toolchains::has("java") {
        return;
    }
    let text = format!("class Main {{\nrecord Cell(int x) {{}} {JAVA_MAIN} }}");
    let report = check("a.java", &text);
    report
        .assert_verdict("AC")
        .assert_warns(&["Java 11", "line 2"]);
}

#[test]
fn an_es_module_is_named() {
    if !toolchains::has("node") {
        return;
    }
    let text = "import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8')[0]);";
    check("a.js", text)
        .assert_verdict("AC")
        .assert_warns(&["CommonJS"]);
}

#[test]
fn a_relative_dev_stdin_is_standard_input() {
    check("a.py", "print(open('./dev/stdin').readline())").assert_clean();
    if toolchains::has("node") {
        let text = "console.log(require('fs').readFileSync('dev/stdin', 'utf8')[0]);";
        check("a.js", text).assert_clean();
    }
}

#[test]
fn a_package_of_the_users_own_runs_with_a_warning() {
    let sandbox = Sandbox::new();
    let base = sandbox.path("base");
    let mut site = Command::new("python3");
    site.args(["-m", "site", "--user-site"])
        .env("PYTHONUSERBASE", &base);
    let site = site.output().unwrap();
    // A virtual environment sees no such packages, here or anywhere.
    if !site.status.success() {
        return;
    }
    let site = String::from_utf8(site.stdout).unwrap();
    sandbox.write(&format!("{}/gridtools.py", site.trim()), "read = input");
    sandbox.write("a.py", "import heapq, gridtools\nprint(gridtools.read())");
    for mode in [&["a.py"][..], &["a.py", "--cold"]] {
        let report = sandbox.run(sandbox.command(mode).env("PYTHONUSERBASE", &base));
        report
            .assert_verdict("AC")
            .assert_warns(&["gridtools", "standard library"]);
        assert_eq!(report.warnings().len(), 1, "{report}");
    }
}

#[test]
fn a_guarded_import_gets_no_warning() {
    let text = "try:\n    import gridtools\nexcept ImportError:\n    pass\nprint(input())";
    check("a.py", text).assert_clean();
}
