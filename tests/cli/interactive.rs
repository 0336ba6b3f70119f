//! `stress --interactor`, on a problem that asks for the double of a number.

use serde_json::Value;

use crate::user::{Output, User, text};

const RIGHT: &str = "print(2 * int(input()), flush=True)";

/// `end` follows the question, and has `n`, `reply()` and the protocol's `yes` and `no`.
fn talk(protocol: &str, end: &str, solution: &str, options: &str) -> Output {
    let (yes, no) = if protocol == "kattis" {
        (42, 43)
    } else {
        (0, 1)
    };
    let interactor = format!(
        "import sys\nn, yes, no, reply = int(open(sys.argv[1]).read()), {yes}, {no}, sys.stdin.readline\n\
         print(n, flush=True)\n{end}"
    );
    User::new()
        .write("i.py", interactor)
        .write("s.py", solution)
        .write("1.in", "21\n")
        .write(
            "c.py",
            "import sys\nsys.exit(open(sys.argv[2]).read() != '42\\n')",
        )
        .run(&format!(
            "stress s.py --input 1.in --interactor i.py --protocol {protocol} --jobs 1 {options}"
        ))
}

const JUDGE: &str = "if reply().strip() == str(2 * n): sys.exit(yes)\n\
                     out = open(sys.argv[3] + 'judgemessage.txt', 'w') if yes else sys.stderr\n\
                     print('not the double', file=out, flush=True)\nsys.exit(no)";

fn verdict(protocol: &str, solution: &str) -> Value {
    talk(protocol, JUDGE, solution, "--no-shrink --json").json()
}

#[test]
fn the_first_verdict_that_holds_wins() {
    for protocol in ["testlib", "kattis"] {
        assert_eq!(verdict(protocol, RIGHT)["verdict"], "AC");
        let rejected = verdict(protocol, "input()\nprint(5, flush=True)\ninput()");
        assert_eq!(
            [&rejected["verdict"], &rejected["detail"]],
            ["WA", "not the double"]
        );
        assert_eq!(rejected["counterexample"]["dialogue"], "< 21\n> 5\n");
        assert_eq!(verdict(protocol, "1 / 0")["verdict"], "RE");
        assert_eq!(
            verdict(protocol, &format!("{RIGHT}\n1 / 0"))["verdict"],
            "RE"
        );
        talk(protocol, "reply()\nsys.exit(3)", "1 / 0", "")
            .exits(3)
            .says("the interactor i.py failed");
    }
    talk("kattis", "reply()", RIGHT, "")
        .exits(3)
        .says("exit code 0");
}

#[test]
fn a_checker_judges_what_the_interactor_recorded() {
    let record = "with open(sys.argv[2], 'w') as out: out.write(reply())";
    talk("testlib", record, RIGHT, "--checker c.py").exits(0);
    let shown = talk(
        "testlib",
        record,
        "print(input())",
        "--checker c.py --no-shrink",
    )
    .exits(1);
    assert!(!shown.says("< 21\n> 21\n").out.contains("Expected"));
}

#[test]
fn a_solution_that_does_not_flush_is_told_so() {
    let unflushed = "import sys\nprint(2 * int(sys.stdin.readline()))\nsys.stdin.readline()";
    let report = verdict("testlib", unflushed);
    assert_eq!(report["verdict"], "TLE");
    assert!(text(&report["warnings"][0]).contains("forgot to flush"));
}
