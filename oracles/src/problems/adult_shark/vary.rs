//! Relatives of an input. A shark is spread over a cell, a facing and four permutations, so edits
//! of single tokens can neither remove one nor change its mind.

use super::*;

pub fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let mut varied = input.clone();
    let [first, second] = [(); 2].map(|()| choices.below(input.sharks.len()));
    let (shark, sides) = (&mut varied.sharks[first], (input.side, input.side));
    match choices.below(6) {
        0 => shark.start.cell = choices.cell(sides),
        1 => varied.sharks.swap(first, second),
        2 => {
            let symmetry = Symmetry::any(choices);
            let image = |shark: &Shark| mirrored(shark, symmetry, sides);
            varied.sharks = input.sharks.iter().map(image).collect();
        }
        _ => shark.preferences[choices.below(4)] = shapes::any_order(choices),
    }
    varied.is_valid().then_some(varied)
}

fn mirrored(shark: &Shark, symmetry: Symmetry, sides: (i32, i32)) -> Shark {
    let mut image = *shark;
    image.start.cell = symmetry.cell(shark.start.cell, sides);
    image.start.facing = symmetry.dir(shark.start.facing);
    for (facing, list) in Dir::ALL.into_iter().zip(shark.preferences) {
        image.preferences[symmetry.dir(facing) as usize] = list.map(|dir| symmetry.dir(dir));
    }
    image
}

/// The game with fewer sharks, or in a corner of the board with the sharks that start there.
pub fn smaller(input: &Input) -> Vec<Input> {
    let (mut found, count) = (Vec::new(), input.sharks.len());
    for side in [3, input.side / 2, input.side - 1] {
        let cut = input.side - side;
        if side >= SIDE.min && cut > 0 {
            let corners = [(0, 0), (0, cut), (cut, 0), (cut, cut)];
            found.extend(corners.map(|(row, col)| cropped(input, side, Pos::new(row, col))));
        }
    }
    let mut run = count;
    // Of a crowd, long runs go first, and single sharks only once few are left.
    while run > 1.max(count / 16) {
        run = run.div_ceil(2);
        for start in (0..count).step_by(run).rev() {
            let mut fewer = input.clone();
            fewer.sharks.drain(start..count.min(start + run));
            found.push(fewer);
        }
    }
    found.retain(Input::is_valid);
    found
}

fn cropped(input: &Input, side: i32, corner: Pos) -> Input {
    let mut sharks = input.sharks.clone();
    sharks.retain_mut(|shark| {
        shark.start.cell = shark.start.cell - corner;
        shark.start.cell.is_on((side, side))
    });
    Input {
        side,
        sharks,
        ..*input
    }
}
