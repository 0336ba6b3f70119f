//! A valid input on which accepted solutions disagree blames nobody, whichever way it comes.

use serde_json::json;

use crate::user::User;

/// The bowls are level enough from the start.
const DOUBTFUL: &str = "4 3\n1 2 3 4\n";
const WHY: &str = "accepted solutions disagree";

#[test]
fn no_command_blames_a_solution_on_a_doubtful_input() {
    let user = User::new();
    let saved = json!({"tests": [{"input": DOUBTFUL, "output": "1"}]});
    user.write("a.py", "print(1)")
        .write("tests/1.in", DOUBTFUL)
        .write("tests/1.out", "1\n")
        .write("a.prob", saved.to_string());
    for given in ["--input tests/1.in", "--tests tests", "--tests a.prob"] {
        let checked = user.run(&format!("check 23291 a.py {given} --json"));
        assert_eq!(checked.exits(0).says(WHY).json()["cases"], 0, "{given}");
    }
    let ran = user.run("run 23291 a.py --input tests/1.in");
    ran.exits(2).says(WHY);
    let solved = user.run("solve 23291 tests/1.in").exits(0).says(WHY);
    assert_eq!(solved.out, "0\n");
    let audit = user.run("audit 23291 tests --json").json();
    assert_eq!(audit["wrong_answers"], json!([]));
    assert_eq!(audit["doubtful_inputs"].as_array().unwrap().len(), 1);
}
