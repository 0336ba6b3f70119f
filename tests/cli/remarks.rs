//! What a report says beside the verdict: that nothing ran or passed, and what was shrunk or cut short.

use serde_json::{Value, json};

use crate::user::{User, example};

const EVERY_INPUT: &str = "fails on every input";

fn with_solution(source: &str) -> User {
    let user = User::new();
    user.write("a.py", source);
    user
}

fn warns(report: &Value, words: &str) -> bool {
    report["warnings"].to_string().contains(words)
}

#[test]
fn a_run_of_no_cases_says_that_nothing_ran() {
    let user = with_solution("print(0)");
    let empty = "--shard 5/8 --cases 3";
    for command in ["check snake a.py", "stress a.py --gen a.py --ref a.py"] {
        let shown = user.run(&format!("{command} {empty}")).exits(0);
        assert!(!shown.says("Nothing ran").out.contains("evidence"));
        let report = user.run(&format!("{command} {empty} --json")).json();
        assert!(warns(&report, "not checked"), "{report}");
    }
    let shown = user.run(&format!("diff snake {empty}")).exits(0);
    assert!(!shown.says("nothing ran").out.contains("agree"));
}

#[test]
fn a_program_that_cannot_start_gets_its_cause_and_no_game() {
    let right = example("snake/right.py");
    let programs = [
        (
            format!("open('/Users/x/input.txt')\n{right}"),
            "/Users/x/input.txt",
        ),
        (format!("print('#1', end=' ')\n{right}"), "`#1`"),
        ("n = int(input())".to_owned(), "prints nothing"),
    ];
    for (source, cause) in programs {
        let user = with_solution(&source);
        let shown = user.run("check snake a.py --html a.html").exits(1);
        let shown = shown.says(EVERY_INPUT).says(cause).out;
        assert!(!shown.contains("Clue"), "{shown}");
        assert!(!shown.contains("second"), "{shown}");
        let page = user.read("a.html");
        assert!(page.contains(EVERY_INPUT) && !page.contains("id=\"film\""));
        let report = user.run("check snake a.py --json").json();
        assert!(warns(&report, EVERY_INPUT), "{report}");
        assert_eq!(report["situations"], json!([]));
    }
}

#[test]
fn silence_fails_everywhere_though_some_answers_are_empty() {
    let user = with_solution("input()");
    user.run("check rolling-die a.py")
        .exits(1)
        .says(EVERY_INPUT);
}

#[test]
fn a_given_input_is_named_if_it_was_shrunk() {
    let user = with_solution("print(input())");
    user.write("tests/mine.in", "9\n1\n5 5\n2\n3 D\n90 L\n");
    for options in ["--input tests/mine.in", "--tests tests"] {
        let report = user.run(&format!("check snake a.py --json {options}"));
        let report = report.exits(1).json();
        assert!(
            warns(&report, "tests/mine.in, and banrye shrank"),
            "{report}"
        );
        assert!(!warns(&report, EVERY_INPUT), "{report}");
    }
    let whole = user.run("check snake a.py --input tests/mine.in --no-shrink");
    assert!(!whole.exits(1).out.contains("shrank"));

    user.write("gen.py", "print(1)").write("ref.py", "print(2)");
    user.run("stress a.py --gen gen.py --ref ref.py --input tests/mine.in")
        .exits(1)
        .says("your input, and banrye shrank");
}

#[test]
fn a_solution_that_sleeps_is_bounded_and_the_cut_of_diagnosis_is_told() {
    let wrong = example("snake/wrong.py");
    let user = with_solution(&format!("import time\ntime.sleep(0.5)\n{wrong}"));
    let report = user.run("check snake a.py --json").exits(1).json();
    assert_eq!(report["mistakes"], json!([]));
    assert!(warns(&report, "diagnosis stopped early"), "{report}");
    assert!(warns(&report, "shrinking stopped early"), "{report}");
}
