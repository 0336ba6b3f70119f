//! Dragon Curve, point by point, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut marks = Grid::filled(LATTICE.0, LATTICE.1, false);
    for (index, &curve) in input.curves.iter().enumerate() {
        let walk = walk(curve);
        for &point in &walk {
            marks[point] = true;
        }
        seen.checkpoint(step_of(index, curve.generation), || State {
            marked: marks.find(|&is_marked| is_marked).collect(),
            walk,
            squares: Vec::new(),
        });
    }
    let mut squares = Vec::new();
    for row in 0..LAST {
        for col in 0..LAST {
            let has = |down, right| marks[Pos::new(row + down, col + right)];
            if has(0, 0) && has(0, 1) && has(1, 0) && has(1, 1) {
                squares.push(Pos::new(row, col));
            }
        }
    }
    let count = squares.len() as i64;
    seen.checkpoint(COUNTING_STEP, || State {
        marked: marks.find(|&is_marked| is_marked).collect(),
        walk: Vec::new(),
        squares,
    });
    count
}

/// A curve's points, from its start.
pub fn walk(curve: Curve) -> Vec<Pos> {
    let mut points = Vec::with_capacity((1 << curve.generation) + 1);
    points.extend([curve.start, curve.start.step(HEADINGS[curve.heading])]);
    for _ in 0..curve.generation {
        let pivot = points[points.len() - 1];
        for index in (0..points.len() - 1).rev() {
            let arm = points[index] - pivot;
            points.push(pivot + Pos::new(arm.col, -arm.row));
        }
    }
    points
}
