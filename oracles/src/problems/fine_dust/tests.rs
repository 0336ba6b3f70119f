//! Values worked out from Fine Dust's rules. What holds for every problem is in `conformance`.

use crate::conformance::{assert_answer, assert_mistake, assert_rejected};

const ID: &str = "fine-dust";

/// A clean room of 6 by 6 but for these `(row, column, value)`, counted from 0.
fn bare(seconds: u32, cells: &[(usize, usize, i32)]) -> String {
    let mut rows = [[0; 6]; 6];
    for &(row, col, value) in cells {
        rows[row][col] = value;
    }
    let rows = rows.map(|row| row.map(|value| value.to_string()).join(" "));
    format!("6 6 {seconds}/{}", rows.join("/"))
}

/// The same, with its purifier.
fn room(seconds: u32, cells: &[(usize, usize, i32)]) -> String {
    bare(seconds, &[&[(2, 0, -1), (3, 0, -1)], cells].concat())
}

#[test]
fn answers() {
    assert_answer(ID, &room(1000, &[]), "0");
    // Too little to spread, and off the loops.
    assert_answer(ID, &room(1000, &[(1, 2, 4)]), "4");
    // Each loop is 13 cells long.
    assert_answer(ID, &room(12, &[(2, 1, 1), (3, 1, 2)]), "3");
    assert_answer(ID, &room(13, &[(2, 1, 1), (3, 1, 2)]), "0");
    // It gives two shares of 2, and the other 6 are taken in.
    assert_answer(ID, &room(1, &[(1, 0, 10)]), "4");
}

#[test]
fn mistakes() {
    let (at_outlet, at_intake) = (room(13, &[(2, 1, 1)]), room(1, &[(1, 0, 10)]));
    assert_mistake(ID, "wind-starts-late", &at_outlet, "1");
    assert_mistake(ID, "outlet-not-cleared", &room(1, &[(2, 1, 1)]), "2");
    assert_mistake(ID, "dust-passes-purifier", &at_intake, "10");
    assert_mistake(ID, "purifier-in-total", &at_intake, "2");
    assert_mistake(ID, "spreads-in-place", &room(1, &[(0, 0, 25)]), "22");
    assert_mistake(ID, "spreads-into-purifier", &room(1, &[(2, 1, 5)]), "4");
    assert_mistake(ID, "always-four-shares", &room(1, &[(0, 5, 5)]), "3");
}

#[test]
fn broken_guarantees() {
    assert_rejected(ID, &bare(1, &[]), (7, 11), "no purifier");
    assert_rejected(ID, &bare(1, &[(2, 0, -1)]), (5, 1), "exactly two cells");
    assert_rejected(ID, &room(1, &[(4, 0, -1)]), (6, 1), "exactly two cells");
    assert_rejected(ID, &room(1, &[(2, 1, -1)]), (4, 4), "first column");
    assert_rejected(ID, &room(1, &[(1, 0, -1)]), (3, 1), "two rows above");
    assert_rejected(ID, &bare(1, &[(3, 0, -1)]), (5, 1), "two below");
    assert_rejected(ID, &room(1, &[(0, 0, 1001)]), (2, 1), "from -1 to 1000");
}
