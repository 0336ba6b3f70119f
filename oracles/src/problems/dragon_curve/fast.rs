//! Dragon Curve on a bitboard, with a word for each row of points.
//!
//! There are only 44 curves, each at most 48 points across. Each is made once into a stamp, so
//! that drawing it costs a shift for each of its rows.

use std::sync::OnceLock;

use super::*;

type Rows = [u128; LATTICE.0 as usize];

struct Stamp {
    /// The top-left corner of the box around the curve, from the curve's start.
    corner: Pos,
    rows: Vec<u64>,
}

/// The points of a curve that starts at the origin. Step `i` has turned left once for each bit of
/// the Gray code of `i`.
fn offsets(curve: Curve) -> impl Iterator<Item = Pos> {
    let ends = (0..1_usize << curve.generation).scan(Pos::default(), move |at, index| {
        let turns = (index ^ index >> 1).count_ones() as usize;
        *at = at.step(HEADINGS[(curve.heading + turns) % 4]);
        Some(*at)
    });
    std::iter::once(Pos::default()).chain(ends)
}

fn stamp(curve: Curve) -> &'static Stamp {
    const KINDS: usize = 4 * (GENERATION.max as usize + 1);
    static STAMPS: [OnceLock<Stamp>; KINDS] = [const { OnceLock::new() }; KINDS];
    STAMPS[4 * curve.generation as usize + curve.heading].get_or_init(|| {
        let least = |a: Pos, b: Pos| Pos::new(a.row.min(b.row), a.col.min(b.col));
        let corner = offsets(curve).fold(Pos::default(), least);
        let mut rows = Vec::new();
        for Pos { row, col } in offsets(curve).map(|point| point - corner) {
            rows.resize(rows.len().max(row as usize + 1), 0);
            rows[row as usize] |= 1 << col;
        }
        Stamp { corner, rows }
    })
}

/// For each row, the points that are the top-left corner of a full square.
fn squares(marks: &Rows) -> impl Iterator<Item = u128> {
    let upright = marks.windows(2).map(|pair| pair[0] & pair[1]);
    upright.map(|sides| sides & sides >> 1)
}

fn points(rows: impl IntoIterator<Item = u128>) -> Vec<Pos> {
    let mut points = Vec::new();
    for (row, mut bits) in (0..).zip(rows) {
        while bits != 0 {
            points.push(Pos::new(row, bits.trailing_zeros() as i32));
            bits &= bits - 1;
        }
    }
    points
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut marks: Rows = [0; LATTICE.0 as usize];
    for (index, &curve) in input.curves.iter().enumerate() {
        let stamp = stamp(curve);
        let corner = curve.start + stamp.corner;
        for (row, &bits) in marks[corner.row as usize..].iter_mut().zip(&stamp.rows) {
            *row |= u128::from(bits) << corner.col;
        }
        seen.checkpoint(step_of(index, curve.generation), || State {
            marked: points(marks),
            walk: offsets(curve).map(|by| curve.start + by).collect(),
            squares: Vec::new(),
        });
    }
    seen.checkpoint(COUNTING_STEP, || State {
        marked: points(marks),
        walk: Vec::new(),
        squares: points(squares(&marks)),
    });
    let busy = squares(&marks).filter(|&row| row != 0);
    busy.map(|row| i64::from(row.count_ones())).sum()
}
