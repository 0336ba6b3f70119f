//! `stress`, on the problem of `examples/max-subarray`.

use crate::user::{User, example, text};

const STRESS: &str = "stress solution.py --gen gen.py --ref brute.py --cases 60";

fn setter(solution: &str) -> User {
    let user = User::new();
    for name in ["gen.py", "brute.py", "validator.py"] {
        user.write(name, example(&format!("max-subarray/{name}")));
    }
    user.write("solution.py", solution);
    user
}

fn right() -> String {
    example("max-subarray/brute.py")
}

#[test]
fn a_validator_lets_the_counterexample_shrink() {
    let user = setter(&example("max-subarray/wrong.py"));
    let report = user
        .run(&format!("{STRESS} --validator validator.py --json"))
        .exits(1)
        .json();
    assert_eq!(report["counterexample"]["input"], "1\n-1\n");
    assert!(report["problem"].is_null());
    let shown = user
        .run(&format!("{STRESS} --validator validator.py"))
        .exits(1)
        .says("case 1.")
        .out;
    user.run(
        shown
            .lines()
            .find_map(|line| line.strip_prefix("Run it again: banrye "))
            .unwrap(),
    )
    .exits(1);
}

#[test]
fn without_one_only_generated_inputs_are_shown() {
    let user = setter("print(0)");
    user.write(
        "gen.py",
        "import sys\nn = 9 - int(sys.argv[1]) % 7\nprint(n)\nprint(*[5] * n)",
    );
    let report = user.run(&format!("{STRESS} --json")).exits(1).json();
    assert_eq!(report["counterexample"]["input"], "3\n5 5 5\n");
    assert!(report["warnings"].to_string().contains("--validator"));
}

#[test]
fn a_failing_tool_is_named_and_no_solution_is_blamed() {
    let faults = [
        (
            "gen.py",
            "raise SystemExit(4)",
            "",
            "the generator gen.py failed on seed 1",
        ),
        (
            "gen.py",
            "print(0)",
            "--validator validator.py",
            "the generator gen.py made an input",
        ),
        ("brute.py", "1 / 0", "", "the reference brute.py failed"),
        (
            "brute.py",
            "def (",
            "",
            "the reference brute.py does not compile",
        ),
        (
            "brute.py",
            "import os\nprint(os.urandom(8).hex())",
            "",
            "the reference brute.py gives different",
        ),
        (
            "v.py",
            "import os\nos.kill(os.getpid(), 11)",
            "--validator v.py",
            "the validator v.py failed",
        ),
        (
            "c.py",
            "raise SystemExit(3)",
            "--checker c.py",
            "the checker c.py failed",
        ),
        ("c.py", "[][0]", "--checker c.py", "the checker c.py failed"),
        (
            "c.py",
            "raise SystemExit(1)",
            "--checker c.py",
            "the checker c.py rejects the reference",
        ),
    ];
    for (file, source, options, message) in faults {
        setter(&right())
            .write(file, source)
            .run(&format!("{STRESS} {options}"))
            .exits(3)
            .says(message);
    }
}

#[test]
fn a_checker_gets_input_output_and_answer_in_that_order() {
    let checker = "import sys\ngiven, out, ans = (open(name).read().split() for name in sys.argv[1:])\n\
                   sys.exit(3 if len(given) < 2 else int(out[0]) not in (int(ans[0]), int(ans[0]) + 1))";
    for (shift, code) in [(1, 0), (-1, 1)] {
        let user = setter(&right().replace("print(", &format!("print({shift} + ")));
        user.write("checker.py", checker)
            .run(&format!("{STRESS} --checker checker.py"))
            .exits(code);
    }
}

#[test]
fn a_tolerance_compares_numbers() {
    let user = setter(&right().replace("print(", "print(1e-7 + "));
    user.run(&format!("{STRESS} --tolerance 1e-6")).exits(0);
    user.run(&format!("{STRESS} --tolerance 1e-12")).exits(1);
}

#[test]
fn a_generator_that_repeats_itself_is_a_warning() {
    let user = setter(&right());
    let warnings = || {
        user.run(&format!("{STRESS} --json")).exits(0).json()["warnings"]
            .as_array()
            .unwrap()
            .clone()
    };
    assert!(
        !warnings()
            .iter()
            .any(|warning| text(warning).contains("repeating"))
    );
    user.write("gen.py", "print('1\\n5')");
    assert!(
        warnings()
            .iter()
            .any(|warning| text(warning).contains("repeating"))
    );
}

#[test]
fn without_a_reference_it_hunts_crashes_or_asks_the_checker() {
    let hunt = "stress solution.py --gen gen.py --cases 4 --jobs 1";
    setter("print(0)")
        .run(hunt)
        .exits(0)
        .says("no output was judged");
    let crashed = setter("1 / 0")
        .run(&format!("{hunt} --no-shrink --show-fix"))
        .exits(1)
        .says("(RE)");
    assert!(!crashed.out.contains("Expected"));
    let echo = "import sys\ngiven, out = (open(name).read().split() for name in sys.argv[1:3])\n\
                sys.exit(out != given[:1])";
    for (solution, code) in [("print(input())", 0), ("print(0)", 1)] {
        let user = setter(solution);
        user.write("c.py", echo)
            .run(&format!("{hunt} --checker c.py --no-shrink"))
            .exits(code);
    }
}

#[test]
fn given_tests_need_no_generator() {
    let user = setter("print(0)");
    user.run("stress solution.py --ref brute.py")
        .exits(2)
        .says("--gen");
    user.write("t/1.in", "1\r\n0")
        .write("t/1.out", "0")
        .write("t/2.in", "1\n-5\n");
    user.run("stress solution.py --tests t")
        .exits(0)
        .says("no answer file");
    let lone = user.run("stress solution.py --input t/2.in --ref brute.py");
    assert!(!lone.exits(1).out.contains("every input"));
    user.write("t/2.out", "-5\n");
    let report = user
        .run("stress solution.py --tests t --no-shrink --json")
        .exits(1)
        .json();
    assert_eq!(report["counterexample"]["expected"], "-5\n");
    let saved = text(&report["counterexample"]["path"]);
    user.run(&format!("stress solution.py --input {saved} --no-shrink"))
        .exits(1);
    user.write("a.prob", r#"{"tests": [{"input": "1", "output": "7"}]}"#);
    user.run("stress solution.py --tests a.prob --no-shrink")
        .exits(1)
        .says("Expected: 7");
}

#[test]
fn a_generator_carries_its_own_arguments() {
    let user = setter("1 / 0");
    user.write("my gen.py", "import sys\nprint(sys.argv[1:])");
    for (generator, input) in [
        ("my gen.py", "['1']\n"),
        ("'my gen.py' 10 'a b'", "['10', 'a b', '1']\n"),
        ("'my gen.py' --seed={seed} 5", "['--seed=1', '5']\n"),
    ] {
        let line = format!("stress solution.py --gen \"{generator}\" --no-shrink --jobs 1 --json");
        assert_eq!(
            user.run(&line).exits(1).json()["counterexample"]["input"],
            input
        );
    }
}

#[test]
fn its_help_speaks_of_no_corpus() {
    let user = User::new();
    assert!(
        !user
            .run("stress --help")
            .says("--interactor")
            .out
            .contains("corpus")
    );
    assert!(
        !user
            .run("stress --help --lang ko")
            .says("인터랙터")
            .out
            .contains("케이스 모음")
    );
}
