//! Replays in the terminal, through the real binary.

mod games;
#[cfg(target_os = "linux")]
mod keys;
mod searches;

use console::measure_text_width;
use games::{COIL, Desk};
use serde_json::{Value, json};

fn has_korean(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

#[test]
fn a_pipe_gets_every_frame_as_plain_text() {
    let desk = Desk::new();
    desk.write("coil.in", COIL);
    let text = desk.run(0, &["replay", "snake", "coil.in"]);
    let frames: Vec<&str> = text.split("\n\n").skip(1).collect();
    assert_eq!(frames.len(), 5, "{text}");
    assert!(frames[0].starts_with("Second 0\n"), "{text}");
    let last = "\
Second 4
   1  2  3  4    Length 4
1 !o!-+  .  .    Game over
2 ^@--+  .  .
3  .  .  .  .
4  .  .  .  .
The snake runs into its own tail on (1,1). End of play. Output: 4
";
    assert_eq!(frames[4], last);
}

#[test]
fn every_problem_parts_from_a_mistake_in_both_languages() {
    let desk = Desk::new();
    for problem in desk.problems() {
        let mistake = desk.write_witness(&problem);
        let args = [
            "replay",
            &problem,
            "case.in",
            "--mistake",
            mistake,
            "--lang",
        ];
        let english = desk.run(0, &[&args[..], &["en"]].concat());
        let korean = desk.run(0, &[&args[..], &["ko"]].concat());
        let marks = english.matches("== First difference ==").count();
        assert_eq!(marks, 1, "{problem}:\n{english}");
        assert!(english.is_ascii() && !english.contains('\x1b'), "{english}");
        assert!(
            korean.contains("== 처음 달라지는 순간 ==\n올바른 규칙: "),
            "{korean}"
        );
        assert!(has_korean(korean.lines().next().unwrap()), "{korean}");
        assert_eq!(
            english.matches("\n\n").count(),
            korean.matches("\n\n").count()
        );
        for line in english.lines().chain(korean.lines()) {
            assert!(measure_text_width(line) <= 132, "{problem}: {line}");
        }
    }
}

#[test]
fn a_mistake_that_changes_nothing_is_said_to() {
    let desk = Desk::new();
    desk.write("coil.in", COIL);
    let text = desk.run(
        0,
        &[
            "replay",
            "snake",
            "coil.in",
            "--mistake",
            "turn-table-short",
        ],
    );
    assert!(text.contains("The mistake changes nothing"), "{text}");
    assert!(!text.contains("First difference"), "{text}");
}

#[test]
fn a_mistake_that_crashes_is_shown_up_to_the_crash() {
    let desk = Desk::new();
    desk.write("late.in", "3\n0\n1\n10000 D\n");
    let text = desk.run(
        0,
        &[
            "replay",
            "snake",
            "late.in",
            "--mistake",
            "turn-table-short",
        ],
    );
    let story = "\
Right rules: The game goes on. Final output: 3
With the mistake: The program has crashed.
";
    assert!(text.contains(story), "{text}");
}

#[test]
fn a_failed_check_draws_both_games_at_their_first_difference() {
    let desk = Desk::new();
    desk.write("wrong.py", include_str!("../../examples/snake/wrong.py"));
    let report = desk.run(1, &["check", "snake", "wrong.py"]);
    let titles = |line: &&str| line.contains("Right rules: Second");
    let titles = report.lines().find(titles).expect(&report);
    assert!(titles.contains("With the mistake: Second"), "{report}");
    assert!(report.contains("Right rules: The snake"), "{report}");
}

#[test]
fn the_example_in_the_manual_is_what_the_command_prints() {
    let desk = Desk::new();
    desk.write("coil.in", COIL);
    let text = desk.run(
        0,
        &[
            "replay",
            "snake",
            "coil.in",
            "--mistake",
            "tail-moves-first",
        ],
    );
    let example = include_str!("../../docs/replay.md")
        .split("```text\n")
        .nth(1);
    let example = example.unwrap().split("```").next().unwrap();
    assert!(
        example.lines().count() > 5 && text.contains(example),
        "{text}"
    );
}

#[test]
fn json_has_every_frame_of_both_games_in_any_language() {
    let desk = Desk::new();
    desk.write("coil.in", COIL);
    let args = [
        "replay",
        "snake",
        "coil.in",
        "--mistake",
        "tail-moves-first",
        "--json",
    ];
    let text = desk.run(0, &args);
    assert_eq!(desk.run(0, &[&args[..], &["--lang", "ko"]].concat()), text);
    desk.run(2, &[&args[..], &["--html", "page.html"]].concat());
    let replay: Value = serde_json::from_str(&text).unwrap();
    let games = json!([
        {"rules": "right", "outcome": "prints", "output": "4\n", "last_frame": 4},
        {"rules": "mistaken", "outcome": "prints", "output": "5\n", "last_frame": 5},
    ]);
    assert_eq!(
        (&replay["games"], &replay["first_difference"]),
        (&games, &json!(4))
    );
    let wrong = &replay["frames"][4]["boards"][1];
    let head = json!({"kind": "actor", "facing": "up", "links": ["down"]});
    let cell = json!({"row": 0, "column": 0, "ground": "floor", "figures": [head]});
    assert_eq!(
        (&wrong["title"], &wrong["cells"][0]),
        (&json!("Second 4"), &cell)
    );
}

#[test]
fn a_caption_gives_the_size_of_the_board_and_not_of_its_picture() {
    let desk = Desk::new();
    let stairs = format!("100000000\n60\n{}", "1000 L\n1000 R\n".repeat(30));
    for (problem, input, caption) in [
        ("fishing-king", "100 100 0\n", "(part of 100x100)"),
        ("huge-snake", &stairs, "(part of 200000001x200000001)"),
    ] {
        desk.write("case.in", input);
        let text = desk.run(0, &["replay", problem, "case.in"]);
        assert!(text.contains(caption), "{problem}");
    }
}

#[test]
fn a_shark_shows_and_tells_its_speed() {
    let desk = Desk::new();
    desk.write("case.in", "2 3 1\n1 2 3 3 7\n");
    let text = desk.run(0, &["replay", "fishing-king", "case.in"]);
    let swim = "At speed 3, the shark of size 7 gets from (1,2) to (1,1), facing left.";
    assert!(text.contains(" 7/3>") && text.contains(swim), "{text}");
}

#[test]
fn the_largest_size_is_a_large_board_for_every_seed() {
    let desk = Desk::new();
    for seed in 0..12 {
        let input = desk.run(0, &["gen", "snake", &seed.to_string(), "--size", "max"]);
        let side: u32 = input.lines().next().unwrap().parse().unwrap();
        assert!(side >= 75, "seed {seed} gives a side of {side}");
    }
}
