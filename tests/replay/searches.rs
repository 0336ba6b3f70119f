//! A search is replayed along one line of choices, which both sides play.

use serde_json::{Value, json};

use crate::games::Desk;

/// The boards at the marked moment.
fn parting(problem: &str, mistake: &str, input: &str) -> [Value; 2] {
    let desk = Desk::new();
    desk.write("case.in", &input.replace('/', "\n"));
    let text = desk.run(
        0,
        &["replay", problem, "case.in", "--mistake", mistake, "--json"],
    );
    let replay: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(replay["search"], true);
    let frame = &replay["frames"][replay["first_difference"].as_u64().unwrap() as usize];
    [0, 1].map(|side| frame["boards"][side].clone())
}

fn labels(board: &Value) -> Vec<&Value> {
    let cells = board["cells"].as_array().unwrap().iter();
    cells.map(|cell| &cell["figures"][0]["label"]).collect()
}

#[test]
fn a_mistake_that_falls_short_plays_the_line_that_it_misses() {
    let input = "4/2 2 2 4/0 0 0 0/0 0 0 0/0 0 0 0";
    let [right, wrong] = parting("merge-tiles", "wrong-pair-of-three", input);
    assert_eq!(right["title"], wrong["title"]);
    let (right, mut wrong) = (labels(&right), labels(&wrong));
    assert_ne!(right, wrong);
    wrong.swap(0, 1);
    assert_eq!(right, wrong);
}

#[test]
fn a_mistake_that_does_too_well_plays_its_own_line() {
    let [right, wrong] = parting(
        "marble-escape",
        "wins-before-blue-stops",
        "3 5/#####/#ORB#/#####",
    );
    let told = |board: &Value| board["events"][0].as_str().unwrap().to_owned();
    assert!(told(&right).ends_with("This way fails."), "{right}");
    assert!(told(&wrong).ends_with("That succeeds."), "{wrong}");
}

#[test]
fn a_choice_that_is_never_tried_is_said_to_be() {
    let input = format!("6/2 2 4 8 16 32{}", "/0 0 0 0 0 0".repeat(5));
    let [right, wrong] = parting("merge-tiles", "four-moves", &input);
    assert_eq!(right["notes"], json!(["Largest tile 64"]));
    assert_eq!(wrong["notes"], json!(["Largest tile 32"]));
    assert_eq!(wrong["events"], json!(["No move follows move 4."]));
}
