//! Both Monomino Dominoes over a table of rules that mistakes patch.

use super::*;

/// How a lying block comes in.
#[derive(Clone, Copy, PartialEq)]
pub enum Lying {
    Whole,
    InHalves,
    /// Only its lower lane is tested, and it overwrites what lies in the other.
    ByFirstLane,
}

/// Which of the full lines a round clears.
#[derive(Clone, Copy, PartialEq)]
pub enum Clearing {
    All,
    NearestFloor,
    Nothing,
    /// A scan from the floor, which misses the line that moves into a deleted one's place.
    SkipsNext,
}

/// What moves after a clear.
#[derive(Clone, Copy, PartialEq)]
pub enum Gravity {
    Lines,
    Blocks,
    Tiles,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub pieces: fn(Block) -> [Piece; 2],
    /// The line that a new block's front starts on, whatever a missed overflow has left there.
    pub entry: usize,
    pub lands_from_floor: bool,
    pub lying: Lying,
    pub clearing: Clearing,
    /// None for the edition's own.
    pub gravity: Option<Gravity>,
    /// For each well, the most that anything moves, given the number of cleared lines.
    pub reach: [fn(usize) -> usize; 2],
    /// Lines before this one do not move after a clear.
    pub first_moving: usize,
    pub settles_from_entrance: bool,
    pub clears_again: bool,
    /// Whether the overflow is handled before the clearing.
    pub overflows_first: bool,
    pub counts_pale_first: bool,
    /// How many lines an overflow deletes.
    pub excess: fn(&Well) -> usize,
}

pub const RULES: Rules = Rules {
    pieces: Block::pieces,
    entry: 0,
    lands_from_floor: false,
    lying: Lying::Whole,
    clearing: Clearing::All,
    gravity: None,
    reach: [|_| LINES; 2],
    first_moving: 0,
    settles_from_entrance: false,
    clears_again: true,
    overflows_first: false,
    counts_pale_first: false,
    excess: Well::pale_lines,
};
pub const FUEL: u64 = STEPS_PER_BLOCK * LENGTH.max as u64;

/// The steps of one block. Each round of clearing has two, the clear and the fall. It takes a line's
/// tiles, so there are no more rounds than lines.
pub const DROP: u64 = 1;
pub const EARLY_OVERFLOW: u64 = 2;
const FIRST_CLEAR: u64 = 3;
pub const OVERFLOW: u64 = FIRST_CLEAR + 2 * LINES as u64;

pub struct Event {
    /// 0 is green, and 1 blue.
    pub well: usize,
    /// The well just before.
    pub before: Well,
    pub deed: Deed,
}

#[derive(Clone, Copy)]
pub enum Deed {
    /// With its front on this line.
    Lands {
        piece: Piece,
        line: usize,
    },
    Clears {
        lines: [bool; LINES],
        round: u64,
    },
    Falls {
        cleared: usize,
        longest: usize,
        after: Well,
    },
    Overflows {
        lines: usize,
    },
}

struct Table<'a, 'b> {
    edition: Edition,
    wells: [Well; 2],
    score: i64,
    /// The step before the present block's first.
    base: u64,
    probe: &'a mut Probe<'b, Rules, State, Event>,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<Vec<i64>, Halt> {
    let mut table = Table {
        edition: input.edition,
        wells: Default::default(),
        score: 0,
        base: 0,
        probe,
    };
    table.step(0)?;
    for &block in &input.blocks {
        table.receive(block)?;
        table.resolve()?;
        table.base += STEPS_PER_BLOCK;
    }
    let tiles = table.wells.map(|well| well.tiles(LINES) as i64);
    Ok(vec![table.score, tiles[0] + tiles[1]])
}

impl Table<'_, '_> {
    fn step(&mut self, offset: u64) -> Result<(), Halt> {
        let state = || State::new(self.edition, self.wells, self.score);
        self.probe.step(self.base + offset, state)
    }

    /// Acts on both wells by the rules in force, and takes a step if that does anything.
    fn phase(
        &mut self,
        offset: u64,
        mut act: impl FnMut(usize, &mut Well, &Rules) -> Option<Deed>,
    ) -> Result<bool, Halt> {
        let (rules, mut has_acted) = (self.probe.rules(), false);
        for well in 0..2 {
            let before = self.wells[well];
            let Some(deed) = act(well, &mut self.wells[well], rules) else {
                continue;
            };
            if let Deed::Clears { lines, .. } = deed {
                self.score += count(lines) as i64;
            }
            self.probe.event(|| Event { well, before, deed });
            has_acted = true;
        }
        if has_acted {
            self.step(offset)?;
        }
        Ok(has_acted)
    }

    fn receive(&mut self, block: Block) -> Result<bool, Halt> {
        let pieces = (self.probe.rules().pieces)(block);
        if pieces.iter().any(|it| it.lane + it.form.sides().1 > LANES) {
            return Err(Halt::Crash);
        }
        self.phase(DROP, |index, well, rules| {
            Some(land(well, pieces[index], rules))
        })
    }

    fn resolve(&mut self) -> Result<(), Halt> {
        let own = [Gravity::Blocks, Gravity::Lines][self.edition as usize];
        let (dropped, overflows_first) = (self.wells, self.probe.rules().overflows_first);
        let overflow = |index: usize, well: &mut Well, rules: &Rules| {
            let counted = if rules.counts_pale_first {
                &dropped[index]
            } else {
                &*well
            };
            let lines = (rules.excess)(counted);
            (0..lines).for_each(|_| well.delete(LINES - 1));
            (lines > 0).then_some(Deed::Overflows { lines })
        };
        if overflows_first {
            self.phase(EARLY_OVERFLOW, overflow)?;
        }
        for round in 0..LINES as u64 {
            let offset = FIRST_CLEAR + 2 * round;
            let mut cleared = [[false; LINES]; 2];
            let has_cleared = self.phase(offset, |index, well, rules| {
                let moves_lines = rules.gravity.unwrap_or(own) == Gravity::Lines;
                if round == 0 || rules.clears_again && !moves_lines {
                    cleared[index] = clear(well, rules.clearing);
                }
                let lines = cleared[index];
                lines
                    .contains(&true)
                    .then_some(Deed::Clears { lines, round })
            })?;
            if !has_cleared {
                break;
            }
            self.phase(offset + 1, |index, well, rules| {
                let gravity = rules.gravity.unwrap_or(own);
                fall(well, cleared[index], gravity, rules.reach[index], rules)
            })?;
        }
        if !overflows_first {
            self.phase(OVERFLOW, overflow)?;
        }
        Ok(())
    }
}

pub fn count(lines: [bool; LINES]) -> usize {
    lines.into_iter().filter(|&is_in| is_in).count()
}

fn land(well: &mut Well, piece: Piece, rules: &Rules) -> Deed {
    let single = |lane| Piece {
        form: Form::Single,
        lane,
    };
    let line = match rules.lying {
        _ if rules.lands_from_floor => {
            let depth = piece.form.sides().0 - 1;
            let fits =
                |&line: &usize| well.has_room(piece, line) && well.has_room(piece, line - depth);
            (1..LINES).rfind(fits).unwrap_or(1)
        }
        Lying::Whole => well.landing(piece, rules.entry),
        _ => well.landing(single(piece.lane), 0),
    };
    if piece.form == Form::Lying && rules.lying == Lying::InHalves {
        let other = single(piece.lane + 1);
        let other_line = well.landing(other, 0);
        if other_line != line {
            well.put(single(piece.lane), line);
            well.put(other, other_line);
            return Deed::Lands { piece, line };
        }
    }
    // A block that loses a half to the new one lives on as a single tile.
    if piece.form == Form::Lying && well.0[line][piece.lane + 1] == Tile::Head {
        well.0[line][piece.lane + 2] = Tile::Single;
    }
    well.put(piece, line);
    Deed::Lands { piece, line }
}

fn clear(well: &mut Well, clearing: Clearing) -> [bool; LINES] {
    let mut cleared = [false; LINES];
    for line in (0..LINES).rev() {
        cleared[line] = well.is_full(line)
            && match clearing {
                Clearing::All => true,
                Clearing::NearestFloor => !cleared.contains(&true),
                Clearing::Nothing => false,
                Clearing::SkipsNext => cleared.get(line + 1) != Some(&true),
            };
        if cleared[line] {
            well.0[line] = Default::default();
        }
    }
    cleared
}

fn fall(
    well: &mut Well,
    lines: [bool; LINES],
    gravity: Gravity,
    reach: fn(usize) -> usize,
    rules: &Rules,
) -> Option<Deed> {
    let cleared @ 1.. = count(lines) else {
        return None;
    };
    let (moving, most) = (rules.first_moving..LINES, reach(cleared));
    if gravity == Gravity::Tiles {
        *well = well.unpaired();
    }
    let longest = match gravity {
        Gravity::Lines => {
            let (mut gap, mut longest) = (0, 0);
            for line in moving.rev() {
                if lines[line] {
                    gap = most.min(gap + 1);
                } else if well.0[line] != [Tile::Empty; LANES] {
                    well.0.swap(line, line + gap);
                    longest = gap;
                }
            }
            longest
        }
        _ if rules.settles_from_entrance => well.settle(moving, most),
        _ => well.settle(moving.rev(), most),
    };
    (longest > 0).then_some(Deed::Falls {
        cleared,
        longest,
        after: *well,
    })
}
