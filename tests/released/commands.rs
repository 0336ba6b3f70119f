//! Flags, exit codes, JSON fields and ids. Every command runs under the released `config.toml`.

use serde_json::Value;

use crate::user::{User, text};
use crate::{assert_same_shape, at_desk, recorded, run};

/// Fields whose values a script may rely on too.
const EXACT: [&str; 8] = [
    "/problem",
    "/verdict",
    "/seed",
    "/answer",
    "/path",
    "/mistakes/0",
    "/results/0/verdict",
    "/results/0/valid",
];

fn hold(commands: &[&str]) {
    let mut rows = recorded("commands");
    rows.retain(|row| commands.contains(&text(&row["line"]).split(' ').next().unwrap()));
    assert!(rows.len() >= commands.len());
    for row in rows {
        let line = text(&row["line"]);
        let output = run(&at_desk(), line);
        let said = format!("{line}\n{}{}", output.out, output.err);
        assert_eq!(row["code"], output.code, "{said}");
        assert_eq!(
            row["usage_error"],
            output.err.contains("try '--help'"),
            "{said}"
        );
        let released = &row["json"];
        if released.is_null() {
            assert!(!line.contains("--json") || output.out.is_empty(), "{said}");
            continue;
        }
        let today = output.json();
        assert_same_shape(released, &today, line);
        for field in EXACT {
            if let Some(value) = released.pointer(field).filter(|value| !value.is_object()) {
                assert_eq!(Some(value), today.pointer(field), "{field} of {said}");
            }
        }
    }
}

#[test]
fn commands_on_inputs() {
    hold(&[
        "list",
        "show",
        "completions",
        "gen",
        "solve",
        "validate",
        "diff",
        "replay",
    ]);
}

#[test]
fn check() {
    hold(&["check"]);
}

#[test]
fn stress_and_grade() {
    hold(&["stress", "grade"]);
}

#[test]
fn export_and_audit() {
    hold(&["export", "audit"]);
}

#[test]
fn mine() {
    hold(&["mine"]);
}

#[test]
fn every_flag_is_in_the_help_and_in_a_recorded_command() {
    let (user, commands) = (User::new(), recorded("commands"));
    for row in recorded("flags") {
        let command = text(&row["command"]);
        let help = user.run(&format!("{command} -h")).exits(0).out;
        let lines = commands.iter().map(|row| text(&row["line"]));
        let used: Vec<&str> = (lines.filter(|line| line.starts_with(command)))
            .flat_map(|line| line.split(' '))
            .chain(["-h", "--help", "--lang", "--color"])
            .collect();
        for flag in row["flags"].as_array().unwrap().iter().map(text) {
            let mut words = help.split([' ', ',', '\n']);
            assert!(words.any(|word| word == flag), "{command} has lost {flag}");
            assert!(used.contains(&flag), "{command} {flag} is never run");
        }
    }
}

#[test]
fn every_id_keeps_its_spelling() {
    let user = User::new();
    for released in recorded("ids") {
        let shown = user
            .run(&format!("show {} --json", released["number"]))
            .json();
        assert_eq!(shown["id"], released["id"]);
        for list in ["shapes", "mistakes", "situations"] {
            let rows = shown[list].as_array().unwrap();
            let today: Vec<&Value> = rows.iter().map(|row| &row["id"]).collect();
            for id in released[list].as_array().unwrap() {
                assert!(
                    today.contains(&id),
                    "{}: {id} has left the {list}",
                    shown["id"]
                );
            }
        }
    }
}
