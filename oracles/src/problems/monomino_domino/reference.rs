//! Both Monomino Dominoes, tile by tile, as the rules tell them.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> Vec<i64> {
    let (mut wells, mut score) = ([Well::default(); 2], 0);
    for (index, block) in (0..).zip(&input.blocks) {
        for (well, piece) in wells.iter_mut().zip(block.pieces()) {
            well.put(piece, well.landing(piece, 0));
        }
        seen.checkpoint(index * STEPS_PER_BLOCK + DROP, || {
            State::new(input.edition, wells, score)
        });
        for well in &mut wells {
            while let Some(line) = (0..LINES).find(|&line| well.is_full(line)) {
                if input.edition == Edition::Second {
                    well.delete(line);
                    score += 1;
                    continue;
                }
                for line in line..LINES {
                    if well.is_full(line) {
                        well.0[line] = Default::default();
                        score += 1;
                    }
                }
                well.settle((0..LINES).rev(), LINES);
            }
            for _ in 0..well.pale_lines() {
                well.delete(LINES - 1);
            }
        }
    }
    vec![
        score,
        (wells[0].tiles(LINES) + wells[1].tiles(LINES)) as i64,
    ]
}

impl Well {
    pub fn has(&self, line: usize, lane: usize) -> bool {
        self.0[line][lane] != Tile::Empty
    }

    pub fn is_full(&self, line: usize) -> bool {
        !self.0[line].contains(&Tile::Empty)
    }

    /// How many tiles lie in so many lines from the entrance.
    pub fn tiles(&self, lines: usize) -> usize {
        let tiles = self.0[..lines].as_flattened().iter();
        tiles.filter(|&&tile| tile != Tile::Empty).count()
    }

    pub fn pale_lines(&self) -> usize {
        (0..PALE)
            .filter(|&line| self.0[line] != [Tile::Empty; LANES])
            .count()
    }

    /// Whether the piece's lanes of this line are on the board and empty.
    pub fn has_room(&self, piece: Piece, line: usize) -> bool {
        let mut lanes = piece.lane..piece.lane + piece.form.sides().1;
        line < LINES && lanes.all(|lane| !self.has(line, lane))
    }

    /// The line that the piece's front reaches from this one.
    pub fn landing(&self, piece: Piece, mut line: usize) -> usize {
        while self.has_room(piece, line + 1) {
            line += 1;
        }
        line
    }

    /// Puts a piece with its front on this line.
    pub fn put(&mut self, Piece { form, lane }: Piece, line: usize) {
        self.0[line][lane] = Tile::Single;
        match form {
            Form::Single => {}
            Form::Lying => self.0[line][lane..lane + 2].copy_from_slice(&[Tile::Head, Tile::Tail]),
            Form::Standing => self.0[line.saturating_sub(1)][lane] = Tile::Single,
        }
    }

    /// The lines on the entrance side close the gap.
    pub fn delete(&mut self, line: usize) {
        self.0.copy_within(..line, 1);
        self.0[0] = Default::default();
    }

    /// Lets the blocks of these lines fall, each by at most so many lines. Returns the longest fall.
    pub fn settle(&mut self, lines: impl Iterator<Item = usize>, most: usize) -> usize {
        let mut longest = 0;
        for line in lines {
            for lane in 0..LANES {
                let form = match self.0[line][lane..] {
                    [Tile::Head, Tile::Tail, ..] => Form::Lying,
                    [Tile::Single, ..] => Form::Single,
                    _ => continue,
                };
                let piece = Piece { form, lane };
                let to = self.landing(piece, line).min(line + most);
                self.0[line][lane..lane + form.sides().1].fill(Tile::Empty);
                self.put(piece, to);
                longest = longest.max(to - line);
            }
        }
        longest
    }

    /// With every tile a block of its own.
    pub fn unpaired(self) -> Self {
        let single = |tile| {
            if tile == Tile::Empty {
                tile
            } else {
                Tile::Single
            }
        };
        Self(self.0.map(|line| line.map(single)))
    }
}
