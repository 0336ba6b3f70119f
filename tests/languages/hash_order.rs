//! A Python solution that leans on the order of a set fails, and in the same way on every run.

use std::fs;
use std::process::Command;

use crate::sandbox::{Report, Sandbox};

/// Every tenth input has a tie, and it is always the same one.
const GENERATOR: &str =
    "import sys\nseed = int(sys.argv[1])\nprint('a b' if seed % 10 == 0 else f'a a w{seed}')";
const REFERENCE: &str = "words = input().split()\nprint(max(sorted(set(words)), key=words.count))";
const BY_SET: &str =
    "words = input().split()\nseen = set(words)\nprint(max(seen, key=words.count))";
const BY_HASH: &str =
    "words = input().split()\nprint(max(sorted(words, key=hash), key=words.count))";

fn problem(solution: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("gen.py", GENERATOR);
    sandbox.write("ref.py", REFERENCE);
    sandbox.write("a.py", solution);
    sandbox
}

fn stress(sandbox: &Sandbox, options: &str) -> Report {
    let check = sandbox.command(&[]);
    let line = format!("stress a.py --gen gen.py --ref ref.py --json --lang en {options}");
    let mut command = Command::new(check.get_program());
    command
        .args(line.split_whitespace())
        .current_dir(sandbox.path("study"))
        .envs((check.get_envs()).filter_map(|(name, value)| Some((name, value?))));
    sandbox.run(&mut command)
}

#[test]
fn the_failure_is_the_same_on_every_run() {
    let sandbox = problem(BY_SET);
    let findings = ["--jobs 1", "--jobs 3", "--cold"].map(|options| {
        let _ = fs::remove_dir_all(sandbox.path("state"));
        let report = stress(&sandbox, &format!("--cases 300 {options}"));
        report.assert_verdict("WA").assert_warns(&["hash order"]);
        assert!(
            !report.to_string().contains("not deterministic"),
            "{report}"
        );
        assert_eq!(report.json["counterexample"]["input"], "a b\n");
        [&report.json["cases"], &report.json["counterexample"]].map(Clone::clone)
    });
    assert!(
        findings.iter().all(|finding| *finding == findings[0]),
        "{findings:?}"
    );

    let saved = stress(&sandbox, "--cases 1");
    saved.assert_verdict("WA").assert_warns(&["hash order"]);
}

#[test]
fn pypy_orders_sets_by_insertion_but_seeds_its_hashes() {
    if !toolchains::has("pypy") {
        return;
    }
    let options = "--cases 300 --language pypy";
    stress(&problem(BY_SET), options).assert_verdict("AC");
    let report = stress(&problem(BY_HASH), options);
    report.assert_verdict("WA").assert_warns(&["hash order"]);
}

#[test]
fn an_order_that_changes_nothing_is_not_blamed() {
    let right = "words = input().split()\nprint(min(set(words), key=lambda word: (-words.count(word), word)))";
    let report = stress(&problem(right), "--cases 150");
    assert_eq!(report.assert_verdict("AC").warnings(), [""; 0]);

    let report = stress(&problem(&right.replace("(-", "(")), "--cases 150");
    report.assert_verdict("WA");
    assert!(!report.to_string().contains("hash order"), "{report}");
}
