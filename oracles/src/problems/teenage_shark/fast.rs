//! Teenage Shark on a few dozen bytes: each fish knows its cell, and one look-up gives its move.

use super::*;

const CELLS: usize = 16;
/// The cell of a fish that has been eaten, and of all that is outside the sea.
const NOWHERE: u8 = CELLS as u8;

/// By cell and direction, clockwise from up.
const AHEAD: [[u8; 8]; CELLS + 1] = {
    let mut ahead = [[NOWHERE; 8]; CELLS + 1];
    let mut entry = 0;
    while entry < CELLS * 8 {
        let (cell, by) = (entry as i32 / 8, Dir8::ALL[entry % 8].offset());
        let to = Pos::new(cell / SIDE + by.row, cell % SIDE + by.col);
        if to.is_on((SIDE, SIDE)) {
            ahead[entry / 8][entry % 8] = (to.row * SIDE + to.col) as u8;
        }
        entry += 1;
    }
    ahead
};

/// A fish's place is eight times its cell, plus its direction. This gives the place after a move, by
/// the shark's cell and the place before. An eaten fish stays nowhere.
static MOVES: [[u8; 256]; CELLS] = {
    let mut moves = [[8 * NOWHERE; 256]; CELLS];
    let mut entry = 0;
    while entry < CELLS * CELLS * 8 {
        let (shark, place) = (entry / (CELLS * 8), entry % (CELLS * 8));
        let (ahead, mut dir) = (AHEAD[place / 8], place % 8);
        while ahead[dir] == NOWHERE || ahead[dir] == shark as u8 {
            dir = (dir + 7) % 8;
        }
        moves[shark][place] = 8 * ahead[dir] + dir as u8;
        entry += 1;
    }
    moves
};

/// Number 0 stands for no fish, and takes the writes that an empty cell would skip. The tables are
/// padded so that no masked index is out of bounds.
#[derive(Clone, Copy)]
struct Sea {
    /// By number.
    places: [u8; 32],
    /// By cell.
    numbers: [u8; 32],
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut sea = Sea {
        places: [0; 32],
        numbers: [0; 32],
    };
    for (cell, fish) in input.cells().iter().enumerate() {
        sea.numbers[cell] = fish.number;
        sea.places[usize::from(fish.number)] = 8 * cell as u8 + fish.dir as u8;
    }
    search(sea, 0, 0, FIRST_NODE, seen)
}

fn search(
    mut sea: Sea,
    shark: usize,
    score: i64,
    node: u64,
    seen: &mut impl Checkpoints<State>,
) -> i64 {
    let meal = usize::from(std::mem::take(&mut sea.numbers[shark]));
    let heading = usize::from(std::mem::replace(&mut sea.places[meal], 8 * NOWHERE) % 8);
    let score = score + meal as i64;
    seen.checkpoint(node * ROUND, || state(&sea, shark, heading, score));
    let mut ahead = usize::from(AHEAD[shark][heading]);
    // Facing the edge, the shark is done wherever the fish go.
    if ahead == CELLS {
        return score;
    }
    let moves = &MOVES[shark];
    for number in 1..FISH + 1 {
        let before = sea.places[usize::from(number)];
        let after = moves[usize::from(before)];
        let (from, to) = (usize::from(before / 8), usize::from(after / 8));
        let other = std::mem::replace(&mut sea.numbers[to], number);
        sea.numbers[from] = other;
        let pushed = &mut sea.places[usize::from(other % 32)];
        *pushed = before & !7 | *pushed & 7;
        sea.places[usize::from(number)] = after;
    }
    let (mut best, mut distance) = (score, 1);
    while ahead != CELLS {
        if sea.numbers[ahead] != 0 {
            best = best.max(search(sea, ahead, score, child(node, distance), seen));
        }
        (ahead, distance) = (AHEAD[ahead][heading].into(), distance + 1);
    }
    best
}

fn state(sea: &Sea, shark: usize, heading: usize, score: i64) -> State {
    let fish = |&number: &u8| {
        let dir = Dir8::ALL[usize::from(sea.places[usize::from(number)] % 8)];
        (number != 0).then_some(Fish { number, dir })
    };
    State {
        sea: Grid::from_cells(SIDE, SIDE, sea.numbers[..CELLS].iter().map(fish).collect()),
        shark: Pos::new(shark as i32 / SIDE, shark as i32 % SIDE),
        heading: Dir8::ALL[heading],
        score,
        swimmer: None,
    }
}
