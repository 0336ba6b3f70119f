//! Both New Games, piece by piece, as the rules tell them.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut pieces, mut stacks) = (input.pieces.clone(), input.stacks());
    let mut step = 0;
    for turn in 1..=LAST_TURN {
        for number in 0..pieces.len() {
            act(input, &mut pieces, &mut stacks, number);
            step += 1;
            let cells = pieces.iter().map(|piece| piece.cell);
            seen.checkpoint(step, || State::of(cells, &stacks, &pieces));
            if stacks[pieces[number].cell].len() >= 4 {
                return turn.into();
            }
        }
    }
    -1
}

fn act(input: &Input, pieces: &mut [Piece], stacks: &mut Stacks, number: usize) {
    let Piece { cell, heading } = pieces[number];
    let underneath = stacks[cell].iter().take_while(|&&other| other != number);
    let level = underneath.count();
    if level > 0 && input.edition == Edition::First {
        return;
    }
    let is_blocked = |to: Pos| matches!(input.colour(to), Blue | Edge);
    let mut to = heading.step(cell);
    if is_blocked(to) {
        pieces[number].heading = heading.opposite();
        to = heading.opposite().step(cell);
        if is_blocked(to) {
            return;
        }
    }
    let first_to_arrive = stacks[to].len();
    for height in level..stacks[cell].len() {
        let moved = stacks[cell][height];
        pieces[moved].cell = to;
        stacks[to].push(moved);
    }
    stacks[cell].truncate(level);
    if input.colour(to) == Red {
        stacks[to][first_to_arrive..].reverse();
    }
}
