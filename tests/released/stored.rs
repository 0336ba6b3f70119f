//! Saved failures and exported suites, as the released binary left them.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::user::text;
use crate::{assert_same_shape, at_desk, copy, files_below, read, run};

/// Where `record.py` ran.
const RECORDED_DESK: &str = "/tmp/banrye-released";

/// The released rule for a folder's KEY. It is checked against the recorded folders before it is used.
fn key(parts: &[String]) -> String {
    let joined: String = parts.iter().map(|part| format!("{part}\0")).collect();
    hex::encode(&Sha256::digest(joined)[..4])
}

/// `parts` gives what the key stands for, from the user's folder.
fn assert_is_tried_first(line: &str, name: &str, parts: fn(&str) -> Vec<String>) {
    let user = at_desk();
    let desk = user.path("").canonicalize().unwrap();
    let folder = |desk: &str| format!("state/failures/{name}-{}", key(&parts(desk)));
    let released = format!("recorded/{}", folder(RECORDED_DESK));
    let own = folder(desk.to_str().unwrap());
    copy(&released, &user, &own);

    let report = run(&user, &format!("--lang en {line}")).exits(1).json();
    let input = read(&format!("{released}/1.in"));
    assert_eq!(report["cases"], 1);
    assert_eq!(report["counterexample"]["input"], input);
    assert!(text(&report["counterexample"]["path"]).ends_with(&format!("{own}/1.in")));
    assert_eq!(user.list(&own), ["1.in", "1.out"]);
    assert_eq!(user.read(&format!("{own}/1.in")), input);
}

#[test]
fn a_saved_failure_of_a_file() {
    let line = "check snake wrong.py --no-shrink --json";
    assert_is_tried_first(line, "snake/wrong", |desk| vec![format!("{desk}/wrong.py")]);
}

#[test]
fn a_saved_failure_of_a_command() {
    let line = "check snake --no-shrink --json -- echo 0";
    assert_is_tried_first(line, "snake/command", |desk| {
        vec![desk.into(), "echo".into(), "0".into()]
    });
}

#[test]
fn a_saved_failure_of_stress() {
    let line = "stress difference.py --gen gen.py --ref sum.py --validator validator.py --no-shrink --json";
    assert_is_tried_first(line, "stress/difference", |desk| {
        let solution = format!("{desk}/difference.py");
        vec![solution, read("desk/gen.py"), read("desk/validator.py")]
    });
}

#[test]
fn an_exported_suite_is_read_and_then_replaced_with_nothing_lost() {
    for format in ["plain", "kattis"] {
        let (user, released) = (at_desk(), format!("recorded/{format}"));
        copy(&released, &user, "suite");
        let audit = run(&user, "audit gears suite --json").json();
        assert_eq!(audit["cases"], 3);
        for faults in [
            "invalid_inputs",
            "wrong_answers",
            "untidy_inputs",
            "skipped",
        ] {
            assert_eq!(audit[faults], json!([]), "{format}: {faults}");
        }

        let export = format!("export gears --format {format} --seed 1 --out");
        run(&user, &format!("{export} suite"))
            .exits(2)
            .says("--force");
        run(&user, &format!("{export} suite --force")).exits(0);
        run(&user, &format!("{export} fresh")).exits(0);
        for name in files_below(&released) {
            let fresh = format!("fresh/{name}");
            let expected = if user.path(&fresh).exists() {
                user.read(&fresh)
            } else {
                read(&format!("{released}/{name}"))
            };
            assert_eq!(user.read(&format!("suite/{name}")), expected, "{name}");
        }
        let parse = |manifest: String| serde_json::from_str::<Value>(&manifest).unwrap();
        let mut manifest = parse(read(&format!("{released}/manifest")));
        // Which cases kill a mistake may change, so only the first case's lists are held.
        manifest["cases"].as_array_mut().unwrap().truncate(1);
        assert_same_shape(&manifest, &parse(user.read("fresh/manifest")), "manifest");
    }
}

#[test]
fn a_package_keeps_its_identity_and_limits() {
    let user = at_desk();
    run(&user, "export gears --format kattis --out suite").exits(0);
    for name in ["problem.yaml", "domjudge-problem.ini"] {
        let today = user.read(&format!("suite/{name}"));
        for line in read(&format!("recorded/kattis/{name}")).lines() {
            assert!(today.lines().any(|own| own == line), "{name}: {line}");
        }
    }
}
