//! The firestorm, cell by cell, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> Vec<i64> {
    let mut ice = input.ice.clone();
    for (spell, &level) in (1..).zip(&input.levels) {
        let before = turned(&ice, level, clockwise);
        seen.checkpoint(2 * spell - 1, || before.clone());
        ice.clone_from(&before);
        for cell in before.find(|&amount| amount > 0) {
            let has_ice = |&&next: &&Pos| before.get(next).is_some_and(|&amount| amount > 0);
            if cell.neighbours().iter().filter(has_ice).count() < 3 {
                ice[cell] -= 1;
            }
        }
        seen.checkpoint(2 * spell, || ice.clone());
    }
    let lumps = lumps(&ice, i16::is_positive);
    let largest = lumps.iter().map(Vec::len).max().unwrap_or(0);
    vec![total(&ice), largest as i64]
}

/// Where a cell goes within a block of this side.
pub fn clockwise(cell: Pos, side: i32) -> Pos {
    Pos::new(cell.col, side - 1 - cell.row)
}

pub fn turned(ice: &Grid<i16>, level: u32, turn: impl Fn(Pos, i32) -> Pos) -> Grid<i16> {
    let mut next = ice.clone();
    ice.positions().for_each(|cell| {
        let corner = Pos::new(cell.row >> level << level, cell.col >> level << level);
        next[corner + turn(cell - corner, 1 << level)] = ice[cell];
    });
    next
}

/// The cells of each lump.
pub fn lumps(ice: &Grid<i16>, is_ice: fn(i16) -> bool) -> Vec<Vec<Pos>> {
    ice.map(|&amount| is_ice(amount))
        .regions(|&has_ice| has_ice)
}

pub fn total(ice: &Grid<i16>) -> i64 {
    ice.cells().iter().copied().map(i64::from).sum()
}
