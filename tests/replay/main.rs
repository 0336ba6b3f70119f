//! Replays in the terminal, through the real binary.

mod games;
#[cfg(target_os = "linux")]
mod keys;

use console::measure_text_width;
use games::{COIL, Desk};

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
