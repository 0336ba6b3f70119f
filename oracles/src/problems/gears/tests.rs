//! Values worked out from the rules of Gears. What holds for every problem is in `conformance`.

use crate::conformance::{assert_answer, assert_mistake, assert_rejected};

/// Every pair is linked, and a gear scores just if it turns clockwise.
const LINKED: &str = "00100001/00100001/00100001/00100001";
/// The same, but gears 1 and 2 touch with equal poles.
const BROKEN: &str = "00000001/00100001/00100001/00100001";

fn once(gears: &str, command: &str) -> String {
    format!("{gears}/1/{command}")
}

#[test]
fn answers() {
    assert_answer("gears", &once(LINKED, "1 1"), "5");
    assert_answer("gears", &once(LINKED, "3 -1"), "10");
    assert_answer("gears", &once(BROKEN, "1 1"), "1");
    assert_answer("gears", &once(BROKEN, "4 1"), "10");
    // A hundred teeth are twelve and a half circles.
    let circles = "/1 -1".repeat(100);
    let gears = "00001000/00000000/11111111/00000000";
    assert_answer("gears", &format!("{gears}/100{circles}"), "5");
}

#[test]
fn mistakes() {
    for (mistake, gears, command, wrong) in [
        ("compares-after-turning", LINKED, "1 1", "1"),
        ("equal-poles-drive", LINKED, "1 1", "1"),
        ("touching-teeth-swapped", BROKEN, "1 1", "5"),
        ("passes-still-gear", BROKEN, "1 1", "5"),
        ("passes-still-gear", BROKEN, "1 1", "9"),
        ("direction-shared", LINKED, "2 1", "6"),
        ("direction-not-flipped", LINKED, "1 1", "1"),
        ("direction-not-flipped", LINKED, "1 1", "15"),
        ("shifts-wrong-way", LINKED, "1 1", "10"),
        ("leading-zeros-lost", LINKED, "1 1", "crash"),
        ("leading-zeros-lost", LINKED, "1 1", "14"),
    ] {
        assert_mistake("gears", mistake, &once(gears, command), wrong);
    }
}

#[test]
fn broken_guarantees() {
    assert_rejected("gears", &once(LINKED, "1 0"), (6, 3), "one of 1 -1");
    assert_rejected("gears", &once(LINKED, "5 1"), (6, 1), "from 1 to 4");
    assert_rejected("gears", "0010001/00100001", (1, 7), "exactly 8");
    assert_rejected("gears", "00200001", (1, 3), "one of 0 1");
}
