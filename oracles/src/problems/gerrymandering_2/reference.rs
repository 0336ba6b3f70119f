//! Gerrymandering 2, by giving every cell its district under every plan.

use super::*;

pub fn play(city: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (side, mut best) = (city.rows(), i32::MAX);
    for top in city.positions() {
        for d1 in 1..=top.col {
            for d2 in 1..(side - top.col).min(side - top.row - d1) {
                let (plan, mut totals) = (Plan { top, d1, d2 }, [0; 5]);
                for row in 0..side {
                    for col in 0..side {
                        totals[district(plan, row, col) - 1] += city[Pos::new(row, col)];
                    }
                }
                let score = spread(totals);
                seen.checkpoint(plan.number(), || State::scored(totals, score));
                best = best.min(score);
            }
        }
    }
    best.into()
}

fn district(Plan { top, d1, d2 }: Plan, r: i32, c: i32) -> usize {
    let (x, y) = (top.row, top.col);
    if r < x {
        if c <= y { 1 } else { 2 }
    } else if r > x + d1 + d2 {
        if c < y - d1 + d2 { 3 } else { 4 }
    } else if r + c < x + y || r - c > x - y + 2 * d1 {
        if r < x + d1 { 1 } else { 3 }
    } else if r - c < x - y || r + c > x + y + 2 * d2 {
        if r <= x + d2 { 2 } else { 4 }
    } else {
        5
    }
}

pub fn spread(totals: Totals) -> i32 {
    most(&totals) - fewest(&totals)
}

pub fn most(totals: &[i32]) -> i32 {
    totals.iter().copied().fold(i32::MIN, i32::max)
}

pub fn fewest(totals: &[i32]) -> i32 {
    totals.iter().copied().fold(i32::MAX, i32::min)
}
