//! Dice Yut Game by branch and bound. No later roll can score more than the best that any one piece
//! could make of it on an empty board, and a branch ends when even that is not enough.

use super::*;

const CELLS: usize = POINTS.len();

/// The way on from the start and from each blue cell.
const ROUTES: [&[u8]; 4] = [
    &[
        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 31,
    ],
    &[5, 20, 21, 22, 28, 29, 30, 31],
    &[10, 23, 24, 28, 29, 30, 31],
    &[15, 25, 26, 27, 28, 29, 30, 31],
];

/// By roll and cell. The shortcuts come last, and so take the place of the outer way on.
const LANDINGS: [[u8; CELLS]; FACES + 1] = {
    let mut landings = [[FINISH as u8; CELLS]; FACES + 1];
    let mut entry = 0;
    while entry < ROUTES.len() * CELLS * FACES {
        let route = ROUTES[entry / (CELLS * FACES)];
        let (at, roll) = (entry / FACES % CELLS, entry % FACES + 1);
        if at + roll < route.len() {
            landings[roll][route[at] as usize] = route[at + roll];
        }
        entry += 1;
    }
    landings
};

/// For each roll, the most points that it can give one piece. It is as long as a vector register.
type Peaks = [u8; 16];

struct Search<'a> {
    rolls: &'a Input,
    /// By the next roll, and the piece's cell before it.
    peaks: [[Peaks; CELLS]; ROLLS + 1],
    best: u32,
}

pub fn play(rolls: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut peaks = [[[0; 16]; CELLS]; ROLLS + 1];
    for turn in (0..ROLLS).rev() {
        for (from, &to) in LANDINGS[rolls[turn]].iter().enumerate() {
            let to = usize::from(to);
            peaks[turn][from] = higher(peaks[turn + 1][from], &peaks[turn + 1][to]);
            peaks[turn][from][turn] = POINTS[to] as u8;
        }
    }
    let mut search = Search {
        rolls,
        peaks,
        best: 0,
    };
    search.visit(0, [START; PIECES], 0, 0, seen);
    search.best.into()
}

#[inline]
fn higher(mut one: Peaks, other: &Peaks) -> Peaks {
    for at in 0..one.len() {
        one[at] = one[at].max(other[at]);
    }
    one
}

impl Search<'_> {
    fn visit(
        &mut self,
        turn: usize,
        cells: [usize; PIECES],
        score: u32,
        node: u64,
        seen: &mut impl Checkpoints<State>,
    ) {
        seen.checkpoint(node, || State {
            cells,
            score: score.into(),
        });
        if turn == ROLLS {
            self.best = score;
            return;
        }
        let taken = cells.iter().fold(0, |taken, cell| taken | 1_u64 << cell) & !(1 << FINISH);
        let (landings, mut has_left_start) = (&LANDINGS[self.rolls[turn]], false);
        for (piece, &from) in cells.iter().enumerate() {
            if has_left_start {
                break;
            }
            has_left_start = from == START;
            let to = usize::from(landings[from]);
            if from == FINISH || taken >> to & 1 == 1 {
                continue;
            }
            let (mut after, score) = (cells, score + POINTS[to] as u32);
            after[piece] = to;
            if score + self.most_to_come(turn + 1, after) > self.best {
                self.visit(turn + 1, after, score, child(node, piece), seen);
            }
        }
    }

    #[inline]
    fn most_to_come(&self, turn: usize, [a, b, c, d]: [usize; PIECES]) -> u32 {
        let peaks = &self.peaks[turn];
        let peaks = higher(higher(peaks[a], &peaks[b]), &higher(peaks[c], &peaks[d]));
        peaks.iter().map(|&points| u32::from(points)).sum()
    }
}
