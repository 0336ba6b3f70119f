//! `export` and `audit`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::user::{User, finish, problems, project, text};

/// Runs a validator on many inputs in one interpreter, and prints each exit code.
const VALIDATE_EACH: &str = "
import io, json, sys
sys.path.insert(0, sys.argv[1])
code = compile(open(sys.argv[2]).read(), 'validator.py', 'exec')
for case in json.load(sys.stdin):
    sys.stdin = io.TextIOWrapper(io.BytesIO(case.encode()))
    sys.modules.pop('strict', None)
    try:
        exec(code, {})
    except SystemExit as end:
        print(end.code)
";

#[test]
fn a_package_audits_clean_and_stands_alone() {
    for id in ["snake", "gears", "rolling-die"] {
        let user = User::new();
        user.run(&format!("export {id} --format kattis --out package"))
            .exits(0);
        let audit = user
            .run(&format!("audit {id} package --json"))
            .exits(0)
            .json();
        assert_eq!(
            (&audit["unreached_situations"], &audit["untidy_inputs"]),
            (&json!([]), &json!([])),
            "{id}"
        );
        let names = user
            .list("package/data/secret")
            .into_iter()
            .filter(|name| name.ends_with(".in"));
        let inputs: Vec<String> = names
            .map(|name| user.read(&format!("package/data/secret/{name}")))
            .collect();
        assert_eq!(
            inputs.iter().collect::<HashSet<_>>().len() + 2,
            audit["cases"],
            "{id}"
        );
        assert!(inputs.len() + 2 <= 100);
        for (input, code) in [(inputs[0].clone(), 42), (format!("{}\n", inputs[0]), 43)] {
            finish(
                user.program("python3")
                    .arg("package/input_validators/validator.py"),
                input.as_bytes(),
            )
            .exits(code);
        }
        user.run(&format!(
            "check {id} package/submissions/accepted/accepted.cpp --tests package --no-sanitize"
        ))
        .exits(0);
    }
}

#[test]
fn every_problems_own_programs_agree_with_its_oracle() {
    // In two threads, since it is by far the longest test.
    let ids = problems();
    std::thread::scope(|scope| {
        for half in ids.chunks(ids.len().div_ceil(2)) {
            scope.spawn(|| own_programs_agree(half));
        }
    });
}

fn own_programs_agree(ids: &[String]) {
    for id in ids {
        let user = User::new();
        let folder = project("oracles/src/problems").join(id.replace('-', "_"));
        let files = fs::read_dir(project("corpus").join(id)).unwrap();
        let mut inputs: Vec<String> = files
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
            .collect();
        inputs.sort();
        user.write(
            "accepted.cpp",
            fs::read(folder.join("accepted.cpp")).unwrap(),
        );
        user.run(&format!(
            "check {id} accepted.cpp --cases {} --no-sanitize --time-limit 10",
            inputs.len()
        ))
        .exits(0);
        assert_validators_agree(&user, id, &folder.join("validator.py"), inputs);
    }
}

fn assert_validators_agree(user: &User, id: &str, validator: &Path, valid: Vec<String>) {
    let damages = [
        "", " ", "\n", "0", "1", "2", "3", "7", "9", "-1", "11", "101", "1001", "10001", "#", "R",
        ".",
    ];
    let mut cases = valid.clone();
    for (index, input) in valid
        .iter()
        .filter(|input| input.len() < 400)
        .cycle()
        .take(200)
        .enumerate()
    {
        let at = index * 7919 % input.len();
        cases.push(format!(
            "{}{}{}",
            &input[..at],
            damages[index % damages.len()],
            &input[at + 1..]
        ));
    }
    let names: Vec<String> = (0..cases.len())
        .map(|index| format!("damaged/{index}"))
        .collect();
    for (name, case) in names.iter().zip(&cases) {
        user.write(name, case);
    }
    let ours = user
        .run(&format!(
            "validate {id} --strict --json {}",
            names.join(" ")
        ))
        .exits(1)
        .json();
    let theirs = finish(
        user.program("python3")
            .args(["-c", VALIDATE_EACH])
            .arg(project("src/suite"))
            .arg(validator)
            .env("PYTHONPYCACHEPREFIX", user.path("pycache")),
        json!(cases).to_string().as_bytes(),
    )
    .exits(0);
    assert_eq!(theirs.out.lines().count(), cases.len());
    for (index, code) in theirs.out.lines().enumerate() {
        let expected = if ours["results"][index]["valid"] == true {
            "42"
        } else {
            "43"
        };
        assert_eq!(code, expected, "{id}:\n{}", cases[index]);
    }
}

#[test]
fn a_plain_suite_follows_its_seed_and_explains_each_case() {
    let user = User::new();
    let export = |out: &str, seed: u64| {
        user.run(&format!(
            "export snake --format plain --out {out} --seed {seed}"
        ))
        .exits(0);
        user.list(out)
            .iter()
            .map(|name| user.read(&format!("{out}/{name}")))
            .collect::<Vec<_>>()
    };
    let suite = export("a", 1);
    assert_eq!(suite, export("b", 1));
    assert_ne!(suite, export("c", 2));
    user.run("export snake --format plain --out a")
        .exits(2)
        .says("--force");

    let manifest: Value = serde_json::from_str(&user.read("a/manifest")).unwrap();
    let cases = manifest["cases"].as_array().unwrap();
    assert_eq!(cases.len() * 2 + 2, suite.len());
    assert!(cases.iter().all(|case| {
        user.path(&format!("a/{}.out", text(&case["name"])))
            .exists()
    }));
    for purpose in ["largest", "slowest"] {
        assert!(cases.iter().any(|case| {
            case["purposes"]
                .as_array()
                .unwrap()
                .contains(&json!(purpose))
        }));
    }
}

#[test]
fn an_audit_finds_each_kind_of_fault_in_any_layout() {
    let user = User::new();
    let bite = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";
    user.write("t/1.in", bite).write("t/1.out", "\u{feff}4\r\n");
    user.write("t/deep/2.in", "2\n0\n1\n1 D \n")
        .write("t/deep/2.ans", "2\n");
    user.write("t/input/input3.txt", "101\n0\n1\n1 D\n")
        .write("t/output/output3.txt", "1\n");
    user.write("t/4.in", bite);
    let audit = user.run("audit snake t --json").exits(1).json();
    let files = |field: &str| -> Vec<&str> {
        audit[field]
            .as_array()
            .unwrap()
            .iter()
            .map(|fault| text(&fault["file"]))
            .collect()
    };
    assert_eq!(files("invalid_inputs"), ["t/input/input3.txt"]);
    assert_eq!(files("wrong_answers"), ["t/4.in", "t/deep/2.ans"]);
    assert_eq!(files("untidy_inputs"), ["t/deep/2.in"]);
    assert_eq!(
        audit["surviving_mistakes"],
        json!(["apple-stays", "tail-by-adjacency", "turn-table-short"])
    );
    let unreached = audit["unreached_situations"].as_array().unwrap();
    assert!(
        unreached.contains(&json!("ends-in-10000"))
            && !unreached.contains(&json!("bites-start-cell"))
    );
    user.write("none/notes.md", "")
        .run("audit snake none")
        .exits(2)
        .says("no test inputs");
}
