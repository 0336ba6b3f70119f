//! Checkers and validators under each protocol. The problem: print any divisor of a + b above 1.

use crate::user::{Output, User, text};

const STRESS: &str = "stress solution.py --gen gen.py --ref ref.py --cases 4 --jobs 1 --no-shrink";
const SUM: &str = "s = sum(map(int, input().split()))\n";
const RIGHT: &str = "print(next(p for p in range(2, s + 1) if s % p == 0))";
const WRONG: &str = "print(s + 1)";

fn setter(solution: &str) -> User {
    let user = User::new();
    user.write("gen.py", "import sys\nprint(int(sys.argv[1]) * 2 + 1, 3)")
        .write("ref.py", format!("{SUM}print(s)"))
        .write("solution.py", format!("{SUM}{solution}"));
    user
}

/// `body` sees the sum `s`, and the tokens of the second and third files.
fn python_checker(body: &str) -> String {
    format!(
        "import sys\n\
         given, second, third = (open(name).read().split() for name in sys.argv[1:])\n\
         s = sum(map(int, given))\n\
         def end(code, message):\n    print(message, file=sys.stderr)\n    sys.exit(code)\n\
         {body}"
    )
}

fn checked(solution: &str, body: &str, options: &str) -> Output {
    setter(solution)
        .write("c.py", python_checker(body))
        .run(&format!("{STRESS} --checker c.py {options}"))
}

#[test]
fn a_checker_in_baekjoons_order_is_reported_and_runs_under_its_protocol() {
    let checker = r#"#include <assert.h>
        #include <stdio.h>
        int main(int count, char **files) {
            int a, b, p;
            assert(fscanf(fopen(files[1], "r"), "%d %d", &a, &b) == 2);
            assert(fscanf(fopen(files[3], "r"), "%d", &p) == 1);
            assert(p > 1 && (a + b) % p == 0);
        }"#;
    let run = |solution: &str, options: &str| {
        let line = format!("{STRESS} --checker c.c {options}");
        setter(solution).write("c.c", checker).run(&line)
    };
    (run(WRONG, "").exits(3))
        .says("the checker c.c accepts outputs that are surely wrong")
        .says("--protocol boj");
    (run(WRONG, "--protocol boj").exits(1))
        .says("(a + b) % p == 0")
        .says("--protocol boj");
    run(RIGHT, "--protocol boj").exits(0);
}

#[test]
fn a_mixed_up_checker_is_found_though_it_reads_both_files() {
    let both = "int(second[0])\np = int(third[0])\nassert p > 1 and s % p == 0";
    checked(WRONG, both, "").exits(3).says("--protocol boj");
    checked(WRONG, both, "--protocol boj").exits(1);
    let testlib = "p = int(second[0])\nsys.exit(p < 2 or s % p != 0)";
    (checked(WRONG, testlib, "--protocol boj").exits(3)).says("--protocol testlib");
    (checked(WRONG, "assert second == third", "").exits(3)).says("--protocol boj");
}

#[test]
fn a_mixed_up_checker_that_compares_the_first_token_is_a_warning() {
    let checker = "assert second[0] == third[0] and s % int(third[1]) == 0";
    let user = setter("print('YES', s + 1)");
    user.write("ref.py", format!("{SUM}print('YES', s)"))
        .write("c.py", python_checker(checker));
    let line = format!("{STRESS} --checker c.py");
    user.run(&line)
        .exits(0)
        .says("may be judging the reference");
    user.run(&format!("{line} --protocol boj")).exits(1);
}

#[test]
fn a_lenient_checker_is_not_accused() {
    let lenient = [
        // An empty output is right.
        "sys.exit(any(s % int(p) for p in second))",
        // Any output is right for the first dozen inputs.
        "sys.exit(s >= 29 and s % int(second[0]) != 0)",
        // Any number is right.
        "int(second[0])",
        // Any number but the answer's successor is right.
        "sys.exit(int(second[0]) == int(third[0]) + 1)",
    ];
    for body in lenient {
        let output = checked(RIGHT, body, "").exits(0);
        assert!(!output.out.contains("checker"), "{}", output.out);
    }
}

#[test]
fn less_than_full_credit_is_wrong() {
    // What testlib writes and exits with: for a right output, and for a wrong one.
    let endings = [
        ("0, 'ok fine'", "0, 'partially correct (0) no divisor'"),
        ("0, 'ok fine'", "3, 'partially correct (3) no divisor'"),
        ("0, 'ok fine'", "7, 'points 0.5 no divisor'"),
        ("7, 'points 100'", "7, 'points 99.5 no divisor'"),
        (
            "150, 'partially correct (100) '",
            "50, 'partially correct (0) no divisor'",
        ),
        ("0, 'ok fine'", "2, 'wrong output format no divisor'"),
    ];
    for (right, wrong) in endings {
        let body = format!("end(*(({right}) if s % int(second[0]) == 0 else ({wrong})))");
        let report = checked(WRONG, &body, "--json").exits(1).json();
        assert_eq!(report["verdict"], "WA");
        assert!(text(&report["detail"]).ends_with("no divisor"), "{report}");
        if !right.contains("ok") {
            checked(RIGHT, &body, "").exits(0);
        }
    }
}

#[test]
fn a_checkers_own_failure_is_no_verdict() {
    for options in ["", "--protocol boj"] {
        let body = "end(*((0, 'ok') if second == third else (3, 'FAIL the jury is beaten')))";
        (checked(RIGHT, body, options).exits(3)).says("the jury is beaten");
    }
    (checked(RIGHT, "end(7, 'points 0 never')", "").exits(3))
        .says("rejects the reference's own answer\npoints 0 never");
    (checked(RIGHT, "sys.exit(42)", "").exits(3)).says("--protocol kattis");
}

#[test]
fn a_checkers_message_is_shown_as_text() {
    let user = setter(WRONG);
    let body = "if s % int(second[0]): end(1, '<b>\\x1b[2J' + second[0] + ' is no divisor')";
    user.write("c.py", python_checker(body));
    let line = format!("{STRESS} --checker c.py --html page.html");
    (user.run(&line).exits(1)).says(r"Checker: <b>\u{1b}[2J7 is no divisor");
    let page = user.read("page.html");
    assert!(page.contains("7 is no divisor") && page.contains("&#60;b&#62;"));
}

#[test]
fn kattis_programs_end_with_42_and_43() {
    let checker = "import sys\n\
        s, p = int(open(sys.argv[2]).read()), int(input())\n\
        if p > 1 and s % p == 0: sys.exit(42)\n\
        open(sys.argv[3] + 'judgemessage.txt', 'w').write(f'{p} does not divide {s}')\n\
        sys.exit(43)";
    let run = |solution: &str, checker: &str, options: &str| {
        setter(solution)
            .write("c.py", checker)
            .write("v.py", "raise SystemExit(42)")
            .run(&format!(
                "{STRESS} --checker c.py --validator v.py --protocol kattis {options}"
            ))
    };
    run(RIGHT, checker, "").exits(0);
    for options in ["--json", "--json --cold"] {
        let report = run(WRONG, checker, options).exits(1).json();
        assert_eq!(report["detail"], "7 does not divide 6");
    }
    run(RIGHT, "pass", "").exits(3).says("exit code 0");
}

#[test]
fn a_broken_validator_is_named_with_its_exit_code() {
    let broken = [
        ("import no_such_module", "", "exit code 1"),
        ("assert undefined(input())", "", "exit code 1"),
        ("import no_such_module", "--input case.in", "exit code 1"),
        ("import sys\nopen(sys.argv[1])", "", "exit code 1"),
        ("raise SystemExit(42)", "", "exit code 42"),
        ("raise SystemExit(127)", "", "exit code 127"),
        ("pass", "--protocol kattis", "exit code 0"),
    ];
    for (source, options, ending) in broken {
        let user = setter(RIGHT);
        user.write("v.py", source).write("case.in", "1 1\n");
        let output = user.run(&format!("{STRESS} --validator v.py {options}"));
        let output = output
            .exits(3)
            .says("the validator v.py failed")
            .says(ending);
        assert!(!output.err.contains("generator"), "{}", output.err);
    }
}

#[test]
fn a_validator_that_means_to_reject_is_believed() {
    let user = setter(RIGHT);
    let line = format!("{STRESS} --validator v.py");
    for source in [
        "assert not input()",
        "raise ValueError('too large')",
        "raise SystemExit(3)",
    ] {
        let output = user.write("v.py", source).run(&line);
        output.exits(3).says("the generator gen.py made an input");
    }
    user.write("v.py", SUM).write("case.in", "one two\n");
    (user.run(&format!("{line} --input case.in")).exits(2)).says("rejects the given input");
}

#[test]
fn a_tolerance_of_one_or_more_is_a_warning() {
    let user = setter("print(s)");
    for (tolerance, warns) in [("1e6", true), ("1", true), ("0.5", false)] {
        let output = user
            .run(&format!("{STRESS} --tolerance {tolerance}"))
            .exits(0);
        assert_eq!(output.out.contains("tolerance"), warns, "{}", output.out);
    }
}
