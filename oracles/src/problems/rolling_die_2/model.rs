//! Rolling a Die 2 over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    pub start: Die,
    /// The headings as a solution numbers them. Quarter turns are added to that number.
    pub headings: [Dir; 4],
    /// What the number is taken modulo, given N: in a reversal, and in a turn.
    pub modulus: [fn(i32) -> i32; 2],
    pub reversal: Reversal,
    pub roll: fn(Die, Dir) -> Die,
    pub rings: Rings,
    /// The cells that score, given the region's size and whether the die has been in it before.
    pub counted: fn(usize, bool) -> usize,
    /// The face that is compared, given the die before the roll and after it.
    pub compared: fn(Die, Die) -> u8,
    /// The quarter turns clockwise, given how that face compares with the cell.
    pub quarters: fn(Ordering) -> i32,
}

/// What follows the reversed heading at an edge.
#[derive(Clone, Copy)]
pub struct Reversal {
    /// Whether the die rolls in the same move at all.
    pub is_free: bool,
    pub faces_follow: bool,
    pub lasts: bool,
}

/// The die as two rings of four faces, one for each axis, which share the top and the bottom.
#[derive(Clone, Copy)]
pub struct Rings {
    /// Which shared faces a roll copies to the other ring.
    pub copies_top: bool,
    pub copies_bottom: bool,
    /// The shared faces are read from the ring of this direction, or else from the one that rolled.
    pub read_from: Option<Dir>,
}

pub const RULES: Rules = Rules {
    start: START.die,
    headings: [Right, Down, Left, Up],
    modulus: [|_| 4; 2],
    reversal: Reversal {
        is_free: true,
        faces_follow: true,
        lasts: true,
    },
    roll: Die::rolled,
    rings: Rings {
        copies_top: true,
        copies_bottom: true,
        read_from: None,
    },
    counted: |size, _| size,
    compared: |_, after| after.bottom,
    quarters: |ordering| ordering as i32,
};
pub const FUEL: u64 = MOVES.max as u64 + 2;

pub enum Event {
    /// The die would leave the map along `from`.
    Reverses {
        from: Dir,
        to: Dir,
    },
    Rolls(Roll),
}

pub struct Roll {
    pub dir: Dir,
    pub has_reversed: bool,
    pub cell: Pos,
    pub number: u8,
    /// How many cells score.
    pub counted: usize,
    pub is_known_region: bool,
    /// The face that is compared with the number.
    pub face: u8,
    /// The heading after the turn, unless a mistake has made its number too large.
    pub next: Option<Dir>,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (map, die) = (&input.map, probe.rules().start);
    let (mut state, mut rings) = (State { die, ..START }, [die; 2]);
    // The size of each cell's region, or 0 until the die has entered that.
    let (mut sizes, mut seen) = (map.map(|_| 0), map.map(|_| false));
    let mut next = Some(state.heading);
    probe.step(0, || state)?;
    for step in 1..=u64::from(input.moves) {
        let (rules, old) = (probe.rules(), next.ok_or(Halt::Crash)?);
        let (mut dir, has_reversed) = (old, !map.contains(state.cell.step(old)));
        if has_reversed {
            dir = rules
                .turned(old, 2, rules.modulus[0](map.rows()))
                .ok_or(Halt::Crash)?;
            probe.event(|| Event::Reverses { from: old, to: dir });
            if !rules.reversal.is_free {
                (state.heading, next) = (dir, Some(dir));
                probe.step(step, || state)?;
                continue;
            }
        }
        let (cell, before) = (state.cell.step(dir), state.die);
        let number = *map.get(cell).ok_or(Halt::Crash)?;
        let faces_go = if rules.reversal.faces_follow {
            dir
        } else {
            old
        };
        (state.cell, state.die) = (cell, rules.roll_rings(&mut rings, faces_go));

        let is_known_region = seen[cell];
        let region = map.region(cell, &mut seen);
        region.iter().for_each(|&it| sizes[it] = region.len());
        let counted = (rules.counted)(sizes[cell], is_known_region);
        state.score += i64::from(number) * counted as i64;

        let face = (rules.compared)(before, state.die);
        let heading = if rules.reversal.lasts { dir } else { old };
        next = match (rules.quarters)(face.cmp(&number)) {
            0 => Some(heading),
            quarters => rules.turned(heading, quarters, rules.modulus[1](map.rows())),
        };
        state.heading = next.unwrap_or(heading);
        probe.event(|| {
            Event::Rolls(Roll {
                dir,
                has_reversed,
                cell,
                number,
                counted,
                is_known_region,
                face,
                next,
            })
        });
        probe.step(step, || state)?;
    }
    Ok(state.score)
}

impl Rules {
    fn turned(&self, heading: Dir, quarters: i32, modulus: i32) -> Option<Dir> {
        let index = self.headings.iter().position(|&it| it == heading)? as i32;
        let index = (index + quarters).rem_euclid(modulus);
        self.headings.get(index as usize).copied()
    }

    /// Returns the die as the solution then reads it.
    fn roll_rings(&self, rings: &mut [Die; 2], dir: Dir) -> Die {
        let ring = |dir: Dir| usize::from(dir.is_upright());
        let rolled = (self.roll)(rings[ring(dir)], dir);
        let other = rings[1 - ring(dir)];
        *rings = [rolled; 2];
        if !self.rings.copies_top {
            rings[1 - ring(dir)].top = other.top;
        }
        if !self.rings.copies_bottom {
            rings[1 - ring(dir)].bottom = other.bottom;
        }
        rings[ring(self.rings.read_from.unwrap_or(dir))]
    }
}
