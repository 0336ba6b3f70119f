//! Both Monomino Dominoes with a well in one word: four bits for each line, the floor lowest.
//! A landing is a count of leading zeros, and all unsupported blocks fall a line at once.

use super::*;

/// Lane 0 of every line.
const LANE: u32 = 0x11_1111;
const FLOOR: u32 = 0xf;

#[derive(Clone, Copy, Default)]
pub struct Bits {
    tiles: u32,
    /// The lower lanes of lying blocks.
    heads: u32,
}

/// What follows a drop.
#[derive(Default)]
pub struct Outcome {
    pub score: u32,
    /// How many times full lines were found.
    pub rounds: u32,
    /// Whether the pale zone held a tile at first.
    pub was_high: bool,
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> Vec<i64> {
    let (mut green, mut blue, mut score) = (Bits::default(), Bits::default(), 0);
    for (index, block) in (0..).zip(&input.blocks) {
        let [down, right] = block.pieces();
        green.receive(down);
        blue.receive(right);
        seen.checkpoint(index * STEPS_PER_BLOCK + DROP, || {
            State::new(input.edition, [green.well(), blue.well()], score.into())
        });
        score += green.resolve(input.edition).score + blue.resolve(input.edition).score;
    }
    vec![
        score.into(),
        (green.tiles.count_ones() + blue.tiles.count_ones()).into(),
    ]
}

impl Bits {
    #[inline]
    pub fn receive(&mut self, piece: Piece) {
        let shape: u32 = [0x01, 0x03, 0x11][piece.form as usize] << piece.lane;
        let below = self.tiles & ((shape & FLOOR) * LANE);
        // The spare bit makes an empty lane no special case.
        let height = (below << 4 | 1).ilog2() & !3;
        self.tiles |= shape << height;
        self.heads |= (shape & shape >> 1) << height;
    }

    #[inline]
    pub fn resolve(&mut self, edition: Edition) -> Outcome {
        let mut outcome = Outcome {
            was_high: self.tiles >> 16 != 0,
            ..Outcome::default()
        };
        loop {
            let pairs = self.tiles & self.tiles >> 2;
            let full = pairs & pairs >> 1 & LANE;
            if full == 0 {
                break;
            }
            // The product sums all six lines into the highest.
            let lines = (full.wrapping_mul(LANE) >> 20) & FLOOR;
            (outcome.score, outcome.rounds) = (outcome.score + lines, outcome.rounds + 1);
            match edition {
                Edition::First => self.clear_and_fall(full * FLOOR),
                Edition::Second => {
                    // The full lines of one block are neighbours.
                    let beyond = (full & full.wrapping_neg()) - 1;
                    self.tiles = self.tiles & beyond | (self.tiles >> (4 * lines)) & !beyond;
                }
            }
        }
        let overflow = 4 * (u32::from(self.tiles >> 16 != 0) + u32::from(self.tiles >> 20 != 0));
        (self.tiles, self.heads) = (self.tiles >> overflow, self.heads >> overflow);
        if edition == Edition::Second {
            self.heads = 0;
        }
        outcome
    }

    fn clear_and_fall(&mut self, cleared: u32) {
        let (mut tiles, mut heads) = (self.tiles & !cleared, self.heads & !cleared);
        loop {
            let loose = tiles & !(tiles << 4 | FLOOR);
            let loose_heads = heads & loose & loose >> 1;
            let falling = loose & !(heads * 3) | (loose_heads * 3);
            if falling == 0 {
                break;
            }
            tiles = (tiles ^ falling) | falling >> 4;
            heads = (heads ^ loose_heads) | loose_heads >> 4;
        }
        *self = Self { tiles, heads };
    }

    fn well(self) -> Well {
        let tile =
            |bit: usize| match [self.tiles, self.heads, self.heads << 1].map(|it| it >> bit & 1) {
                [0, ..] => Tile::Empty,
                [_, 1, _] => Tile::Head,
                [.., 1] => Tile::Tail,
                _ => Tile::Single,
            };
        Well(std::array::from_fn(|line| {
            std::array::from_fn(|lane| tile(4 * (LINES - 1 - line) + lane))
        }))
    }
}
