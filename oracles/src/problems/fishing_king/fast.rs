//! Fishing King with positions in closed form.
//!
//! Unfolded at the walls, a shark's line is a circle, and a round adds a constant to its phase on
//! it. Sharks swim largest first, so that the first on a cell keeps it. One that ends each round
//! where it began claims its cell once, for ever, and costs nothing more.

use super::*;

/// Its last round in the upper half, and its shark's size in the lower, so that old ones lapse
/// without being cleared.
type Claim = u32;

const FOR_EVER: u16 = u16::MAX;

fn claim(until: u16, size: u16) -> Claim {
    u32::from(until) << 16 | u32::from(size)
}

/// Cells are numbered column by column.
#[derive(Clone, Copy)]
struct Swimmer {
    phase: u16,
    gain: u16,
    period: u16,
    first_cell: u16,
    cell_step: u16,
    size: u16,
}

impl Swimmer {
    fn new(shark: &Shark, rows: i32, cols: i32) -> Self {
        let Pos { row, col } = shark.pos;
        let (place, length, first_cell, cell_step) = match shark.dir {
            Dir::Up | Dir::Down => (row, rows, col * rows, 1),
            Dir::Left | Dir::Right => (col, cols, row, rows),
        };
        let period = 2 * length as u16 - 2;
        Self {
            phase: match shark.dir {
                Dir::Up | Dir::Left if place > 0 => period - place as u16,
                _ => place as u16,
            },
            gain: shark.speed as u16 % period,
            period,
            first_cell: first_cell as u16,
            cell_step: cell_step as u16,
            size: shark.size,
        }
    }

    fn cell(&self) -> usize {
        usize::from(self.first_cell + self.phase.min(self.period - self.phase) * self.cell_step)
    }
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let rows = input.rows as usize;
    let mut claims = vec![0; rows * input.cols as usize];
    let mut swimmers = Vec::with_capacity(input.sharks.len());
    for shark in &input.sharks {
        let swimmer = Swimmer::new(shark, input.rows, input.cols);
        let rests = swimmer.gain == 0;
        claims[swimmer.cell()] = claim(if rests { FOR_EVER } else { 1 }, shark.size);
        if !rests {
            swimmers.push(swimmer);
        }
    }
    swimmers.sort_unstable_by_key(|swimmer| Reverse(swimmer.size));
    let (mut total, mut caught) = (0, 0);
    for round in 1..=input.cols as u16 {
        if round > 1 {
            swim(&mut swimmers, &mut claims, round, caught);
        }
        let step = 2 * u64::from(round);
        seen.checkpoint(step - 2, || state(input, &swimmers, &claims, round, total));
        let column = &mut claims[usize::from(round - 1) * rows..][..rows];
        let top = column.iter_mut().find(|held| **held > claim(round, 0));
        caught = top.map_or(0, |held| std::mem::take(held) as u16);
        total += i64::from(caught);
        seen.checkpoint(step - 1, || state(input, &swimmers, &claims, round, total));
    }
    total
}

/// Moves the swimmers on to `round`, and drops those that are eaten, and the one of size `caught`.
fn swim(swimmers: &mut Vec<Swimmer>, claims: &mut [Claim], round: u16, caught: u16) {
    let mut kept = 0;
    for index in 0..swimmers.len() {
        let mut swimmer = swimmers[index];
        let phase = swimmer.phase + swimmer.gain;
        swimmer.phase = phase.min(phase.wrapping_sub(swimmer.period));
        let held = &mut claims[swimmer.cell()];
        // No branches: whether a shark is eaten is too random to predict.
        let eaten = (*held > claim(round, 0)) & (*held as u16 > swimmer.size);
        let lives = !eaten & (swimmer.size != caught);
        *held = std::hint::select_unpredictable(lives, claim(round, swimmer.size), *held);
        swimmers[kept] = swimmer;
        kept += usize::from(lives);
    }
    swimmers.truncate(kept);
}

fn state(input: &Input, swimmers: &[Swimmer], claims: &[Claim], round: u16, total: i64) -> State {
    let place = |shark: &Shark| {
        let start = Swimmer::new(shark, input.rows, input.cols);
        if start.gain == 0 || round == 1 {
            let holds = claims[start.cell()] as u16 == shark.size;
            return holds.then_some(*shark);
        }
        let found = swimmers.binary_search_by_key(&Reverse(shark.size), |one| Reverse(one.size));
        let swimmer = swimmers[found.ok()?];
        let outwards = (1..=swimmer.period / 2).contains(&swimmer.phase);
        let dir = match (shark.dir, outwards) {
            (Dir::Up | Dir::Down, true) => Dir::Down,
            (Dir::Up | Dir::Down, false) => Dir::Up,
            (_, true) => Dir::Right,
            (_, false) => Dir::Left,
        };
        let cell = swimmer.cell() as i32;
        let pos = Pos::new(cell % input.rows, cell / input.rows);
        (claims[swimmer.cell()] != 0).then_some(Shark { pos, dir, ..*shark })
    };
    State::new(input.sharks.iter().filter_map(place), total)
}
