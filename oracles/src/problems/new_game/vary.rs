//! Relatives of a game of either edition: wound, mirrored, rotated, cropped or embedded.

use super::{fast::Fate, fast::Table, situations::HORIZON, *};

pub fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    match choices.below(8) {
        0..=2 => to_cut_off(input, choices).or_else(|| to_last_turns(input, choices)),
        3 => (0..choices.scaled(1..=40)).try_fold(input.clone(), |later, _| unwound(&later)),
        4 | 5 => Some(reflected(input, choices)),
        6 => cropped(input, choices),
        _ => (input.side() < SIDE.max).then(|| {
            let side = choices.edgy(input.side() + 1..=SIDE.max);
            embedded(input, side, choices)
        }),
    }
}

/// The same game so many steps on, if no pieces are stacked then. Whoever is next becomes piece 1.
pub fn wound(input: &Input, steps: u32) -> Option<Input> {
    let (mut table, count) = (Table::new(input), input.pieces.len() as u32);
    if table.wind(steps, input.edition) {
        return None;
    }
    let mut later = input.clone();
    for (piece, place) in later
        .pieces
        .iter_mut()
        .zip(table.state().0.iter().flatten())
    {
        (piece.cell, piece.heading) = (place.cell, place.heading);
    }
    later.pieces.rotate_left((steps % count) as usize);
    later.is_valid().then_some(later)
}

/// The same game one step earlier, if the last piece can have come from a free cell.
pub fn unwound(input: &Input) -> Option<Input> {
    let mut earlier = input.clone();
    earlier.pieces.rotate_right(1);
    let Piece { cell, heading } = earlier.pieces[0];
    let back = heading.opposite();
    let (behind, own) = (back.step(cell), cell);
    let mut origins = [(behind, back), (behind, heading), (own, back)].into_iter();
    let found = origins.any(|(cell, heading)| {
        earlier.pieces[0] = Piece { cell, heading };
        earlier.is_valid() && wound(&earlier, 1).as_ref() == Some(input)
    });
    found.then_some(earlier)
}

/// Winds a long game forward so that the first or the last piece ends it in turn 999 to 1002.
pub fn to_cut_off(input: &Input, choices: &mut Choices) -> Option<Input> {
    let Fate::Ends { step, .. } = fast::fate(input, HORIZON) else {
        return None;
    };
    let count = input.pieces.len() as u32;
    let ends_of = |turn: u32| [(turn - 1) * count + 1, turn * count];
    let mut ends: Vec<u32> = (LAST_TURN - 1..=LAST_TURN + 2).flat_map(ends_of).collect();
    choices.shuffle(&mut ends);
    ends.into_iter()
        .find_map(|end| wound(input, step.checked_sub(end)?))
}

/// Winds a game forward to some moment, more often near its end.
fn to_last_turns(input: &Input, choices: &mut Choices) -> Option<Input> {
    let Fate::Ends { step, .. } = fast::fate(input, HORIZON) else {
        return None;
    };
    (0..6).find_map(|_| wound(input, step - choices.scaled(1..=step)))
}

/// One of the eight mirror images and rotations. The game is the same.
pub fn reflected(input: &Input, choices: &mut Choices) -> Input {
    let (symmetry, mut image) = (Symmetry::any(choices), input.clone());
    image.board = symmetry.grid(&input.board);
    for Piece { cell, heading } in &mut image.pieces {
        *cell = symmetry.cell(*cell, input.board.sides());
        *heading = heading
            .dir()
            .map_or(*heading, |dir| symmetry.dir(dir).into());
    }
    image
}

/// The same game somewhere on a board of this side, fenced in with blue.
pub fn embedded(input: &Input, side: i32, choices: &mut Choices) -> Input {
    let room = side - input.side() + 1;
    let corner = choices.edgy_cell((room, room));
    let (fence, plain) = (-1..=input.side(), choices.chance(1, 2));
    reframed(input, side, corner, |cell| {
        if fence.contains(&cell.row) && fence.contains(&cell.col) {
            Blue
        } else if plain {
            White
        } else {
            choices.pick(&COLOURS)
        }
    })
}

/// Without an outer row and column. The game is the same if no piece went there.
fn cropped(input: &Input, choices: &mut Choices) -> Option<Input> {
    let mut corners = [(0, 0), (0, -1), (-1, 0), (-1, -1)].map(|(row, col)| Pos::new(row, col));
    choices.shuffle(&mut corners);
    let crops = corners.into_iter().filter(|_| input.side() > SIDE.min);
    crops
        .map(|corner| reframed(input, input.side() - 1, corner, |_| White))
        .find(Input::is_valid)
}

/// Moves the board's first cell to `corner` of a new one. `outside` colours the rest.
fn reframed(input: &Input, side: i32, corner: Pos, outside: impl FnMut(Pos) -> Colour) -> Input {
    let mut moved = input.clone();
    moved.board = input.board.reframed((side, side), corner, outside);
    for piece in &mut moved.pieces {
        piece.cell = piece.cell + corner;
    }
    moved
}
