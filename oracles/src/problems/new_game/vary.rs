//! Relatives of a game of either edition: wound, mirrored, rotated, cropped or embedded.

use super::Edition;
use super::fast::{self, Fate, Table};
use super::input::{COLOURS, Ground, Heading, Input, LAST_TURN, MAX_SIDE, MIN_SIDE, Piece};
use super::situations::HORIZON;
use crate::choices::Choices;
use crate::grid::{Grid, Pos};

pub(super) fn vary<E: Edition>(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
    match choices.below(8) {
        0..=2 => to_cut_off::<E>(input, choices).or_else(|| to_last_turns::<E>(input, choices)),
        3 => (0..choices.scaled(1..=40)).try_fold(input.clone(), |later, _| unwound::<E>(&later)),
        4 | 5 => Some(reflected(input, choices)),
        6 => cropped(input, choices),
        _ => (input.side() < MAX_SIDE).then(|| {
            let side = choices.edgy(input.side() + 1..=MAX_SIDE);
            embedded(input, side, choices)
        }),
    }
}

/// The same game so many steps on, if no pieces are stacked then. Whoever is next becomes piece 1.
pub(super) fn wound<E: Edition>(input: &Input, steps: u32) -> Option<Input> {
    let (mut table, count) = (Table::new(input), input.pieces.len() as u32);
    if (0..steps).any(|step| table.act::<E>((step % count + 1) as u8)) {
        return None;
    }
    let places = table.state().0.into_iter().flatten();
    let pieces = places.map(|place| Piece {
        cell: place.cell,
        heading: place.heading,
    });
    let mut later = Input {
        board: input.board.clone(),
        pieces: pieces.collect(),
    };
    later.pieces.rotate_left((steps % count) as usize);
    later.is_valid().then_some(later)
}

/// The same game one step earlier, if the last piece can have come from a free cell.
pub(super) fn unwound<E: Edition>(input: &Input) -> Option<Input> {
    let mut earlier = input.clone();
    earlier.pieces.rotate_right(1);
    let Piece { cell, heading } = earlier.pieces[0];
    let back = heading.opposite();
    let (behind, own) = (back.step(cell), cell);
    let mut origins = [(behind, back), (behind, heading), (own, back)].into_iter();
    let found = origins.any(|(cell, heading)| {
        earlier.pieces[0] = Piece { cell, heading };
        earlier.is_valid() && wound::<E>(&earlier, 1).as_ref() == Some(input)
    });
    found.then_some(earlier)
}

/// Winds a long game forward so that the first or the last piece ends it in turn 999 to 1002.
pub(super) fn to_cut_off<E: Edition>(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
    let Fate::Ends { step, .. } = fast::fate::<E>(input, HORIZON) else {
        return None;
    };
    let count = input.pieces.len() as u32;
    let turns = LAST_TURN - 1..=LAST_TURN + 2;
    let mut ends: Vec<u32> = turns
        .flat_map(|turn| [(turn - 1) * count + 1, turn * count])
        .collect();
    choices.shuffle(&mut ends);
    ends.into_iter()
        .find_map(|end| wound::<E>(input, step.checked_sub(end)?))
}

/// Winds a game forward to some moment, more often near its end.
fn to_last_turns<E: Edition>(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
    let Fate::Ends { step, .. } = fast::fate::<E>(input, HORIZON) else {
        return None;
    };
    (0..6).find_map(|_| wound::<E>(input, step - choices.scaled(1..=step)))
}

/// One of the eight mirror images and rotations. The game is the same.
pub(super) fn reflected(input: &Input, choices: &mut Choices<'_>) -> Input {
    let [flip_rows, flip_cols, transpose] = [(); 3].map(|()| choices.chance(1, 2));
    let flipped = |flip: bool, at: i32| if flip { input.side() - 1 - at } else { at };
    let image = |cell: Pos| {
        let (row, col) = (flipped(flip_rows, cell.row), flipped(flip_cols, cell.col));
        if transpose {
            Pos::new(col, row)
        } else {
            Pos::new(row, col)
        }
    };
    let mut result = input.clone();
    for cell in input.board.positions() {
        result.board[image(cell)] = input.board[cell];
    }
    for piece in &mut result.pieces {
        let (cell, ahead) = (image(piece.cell), image(piece.heading.step(piece.cell)));
        let heading = cell.towards(ahead).map_or(piece.heading, Heading::from);
        *piece = Piece { cell, heading };
    }
    result
}

/// The same game somewhere on a board of this side, fenced in with blue.
pub(super) fn embedded(input: &Input, side: i32, choices: &mut Choices<'_>) -> Input {
    let corner = [(); 2].map(|()| choices.edgy(0..=side - input.side()));
    let (fence, plain) = (-1..=input.side(), choices.chance(1, 2));
    reframed(input, side, corner, |cell| {
        if fence.contains(&cell.row) && fence.contains(&cell.col) {
            Ground::Blue
        } else if plain {
            Ground::White
        } else {
            choices.pick(&COLOURS)
        }
    })
}

/// Without an outer row and column. The game is the same if no piece went there.
fn cropped(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
    let mut corners = [[0, 0], [0, -1], [-1, 0], [-1, -1]];
    choices.shuffle(&mut corners);
    let crops = corners.into_iter().filter(|_| input.side() > MIN_SIDE);
    crops
        .map(|corner| reframed(input, input.side() - 1, corner, |_| Ground::White))
        .find(Input::is_valid)
}

/// Moves the board's first cell to `corner` of a new one. `outside` colours the rest.
fn reframed(
    input: &Input,
    side: i32,
    corner: [i32; 2],
    mut outside: impl FnMut(Pos) -> Ground,
) -> Input {
    let board = Grid::from_fn(side, side, |cell| {
        let old = Pos::new(cell.row - corner[0], cell.col - corner[1]);
        input
            .board
            .get(old)
            .map_or_else(|| outside(old), |&ground| ground)
    });
    let mut pieces = input.pieces.clone();
    for Piece { cell, .. } in &mut pieces {
        *cell = Pos::new(cell.row + corner[0], cell.col + corner[1]);
    }
    Input { board, pieces }
}
