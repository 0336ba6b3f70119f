//! Relatives of a game of Huge Snake: its mirror image, and the same route at another scale.

use super::*;

pub fn vary(input: &Input, choices: &mut Choices) -> Input {
    match choices.below(4) {
        0 => mirrored(input.clone()),
        1 => squeezed(input),
        2 => stretched(input, HALF.max, choices),
        _ => stretched(input, choices.scaled(input.half..=HALF.max), choices),
    }
}

pub fn mirrored(mut input: Input) -> Input {
    for leg in &mut input.legs {
        leg.hand = leg.hand.other();
    }
    input
}

/// Without the rows and columns in which the snake never turns.
pub fn squeezed(input: &Input) -> Input {
    let lines = lines(input);
    let half = lines.iter().map(Vec::len).max().unwrap_or(1) as i32;
    rescaled(input, &lines, half, |_, _| 0)
}

/// On a board that is no smaller, with empty rows and columns put between some of its own.
pub fn stretched(input: &Input, half: i32, choices: &mut Choices) -> Input {
    rescaled(input, &lines(input), half, |spare, gaps| {
        if choices.chance(2, 3) {
            choices.range(0..=spare.min(3 * spare / gaps))
        } else {
            0
        }
    })
}

/// On each side of the start, how far out the snake turns, ascending. The edge counts too.
fn lines(input: &Input) -> [Vec<i32>; 4] {
    let mut lines = [(); 4].map(|()| vec![input.half]);
    for corner in input.corners() {
        for (axis, at) in [corner.row, corner.col].into_iter().enumerate() {
            if (1..input.half).contains(&at.abs()) {
                lines[2 * axis + usize::from(at > 0)].push(at.abs());
            }
        }
    }
    for line in &mut lines {
        line.sort_unstable();
        line.dedup();
    }
    lines
}

/// Moves the lines but keeps their order, so the snake meets the same things on the same legs.
/// `widen` says how many of the spare cells go into the first of the gaps that are left.
fn rescaled(
    input: &Input,
    lines: &[Vec<i32>; 4],
    half: i32,
    mut widen: impl FnMut(i32, i32) -> i32,
) -> Input {
    let moved = lines.each_ref().map(|line| {
        let (count, mut added) = (line.len() as i32, 0);
        let inner = (1..count).map(|index| {
            added += widen(half - count - added, count - index + 1);
            index + added
        });
        inner.chain([half, half + 1]).collect::<Vec<i32>>()
    });
    let image = |axis: usize, at: i32| {
        let side = 2 * axis + usize::from(at > 0);
        at.signum() * moved[side][lines[side].partition_point(|&line| line < at.abs())]
    };
    let corners = input.corners().into_iter();
    let corners: Vec<Pos> = corners
        .map(|corner| Pos::new(image(0, corner.row), image(1, corner.col)))
        .collect();
    let mut legs = input.legs.clone();
    for (leg, ends) in legs.iter_mut().zip(corners.windows(2)) {
        let way = ends[1] - ends[0];
        leg.cells = (way.row + way.col).abs().min(MAX_CELLS);
    }
    // Turns after the snake has left the board would only add large numbers.
    legs.truncate(corners.len());
    Input { half, legs }
}
