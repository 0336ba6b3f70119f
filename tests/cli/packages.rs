//! Kattis packages as problems.

use crate::folders::{RIGHT, VALIDATOR, WRONG};
use crate::user::User;

fn with_package(settings: &str) -> User {
    let user = User::new();
    user.write("sum/problem.yaml", settings)
        .write("sum/data/sample/1.in", "1\n4\n")
        .write("sum/data/sample/1.ans", "4\n")
        .write("sum/data/secret/group/1.in", "3\n1 70 2\n")
        .write("sum/data/secret/group/1.ans", "73\n")
        .write("right.py", RIGHT)
        .write("wrong.py", WRONG);
    user
}

#[test]
fn a_package_with_an_accepted_solution_is_judged_on_its_tests() {
    let user = with_package("name: {en: Sum}\nlimits: {time_limit: 3}");
    user.run("check sum right.py")
        .exits(2)
        .says("submissions/accepted");
    user.write("sum/submissions/accepted/a.py", RIGHT);
    assert_eq!(
        user.run("check sum right.py --json").exits(0).json()["cases"],
        2
    );
    assert_eq!(
        user.run("show sum --json").json()["time_limit_seconds"],
        3.0
    );
    user.write(
        "sum/input_validators/v.py",
        format!("{VALIDATOR}\nraise SystemExit(42)"),
    );
    let report = user
        .run("check sum wrong.py --jobs 1 --json")
        .exits(1)
        .json();
    assert_eq!(report["counterexample"]["input"], "1\n51\n");
}

#[test]
fn its_own_way_of_judging_outputs_counts() {
    let near = "import sys\nanswer = int(open(sys.argv[2]).read())\n\
                sys.exit(42 if abs(float(input()) - answer) < float(sys.argv[4]) else 43)";
    for (settings, code) in [
        ("validator_flags: float_tolerance 1e-3", 0),
        ("validation: custom\nvalidator_flags: 0.5", 0),
        ("validation: custom\nvalidator_flags: 1e-9", 1),
    ] {
        let user = with_package(settings);
        user.write("sum/submissions/accepted/a.py", RIGHT)
            .write("sum/output_validators/near/near.py", near)
            .write("near.py", RIGHT.replace("print(", "print(1e-4 + "));
        user.run("check sum near.py --no-shrink --jobs 1")
            .exits(code);
    }
}
