//! Fishing King over a table of rules that mistakes patch.

use super::{situations::Strokes, *};

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the input's left is taken for right, and its right for left.
    pub swaps_sides: bool,
    /// Whether the sharks swim once before the first catch.
    pub head_start: bool,
    /// Of a column's sharks, top first, those that are caught.
    pub catch: fn(&[usize]) -> &[usize],
    /// The number of steps that is left out of a speed as often as it fits.
    pub period: fn(&Input, Dir) -> i32,
    /// Steps that a shark takes beyond its speed: sideways, and upright.
    pub extra_steps: [i32; 2],
    /// Whether turning round at a wall costs no step.
    pub turns_for_free: bool,
    /// Whether a shark's new direction lasts into the next round.
    pub keeps_turn: bool,
    /// Whether sharks swim row by row, and not in the input's order. Rightly that changes nothing.
    pub row_by_row: bool,
    /// Whether sharks meet only once all have swum.
    pub waits_for_all: bool,
    /// Whether a shark that arrives on a cell beats the one that is there.
    pub beats: fn(&Shark, &Shark) -> bool,
    /// Whether a shark dies that was there first and is beaten.
    pub holder_dies: bool,
    /// Whether a shark dies that arrives and is beaten.
    pub newcomer_dies: bool,
    /// Whether a shark that is caught leaves the game.
    pub catch_dies: bool,
}

pub const RULES: Rules = Rules {
    swaps_sides: false,
    head_start: false,
    catch: |column| &column[..column.len().min(1)],
    period: Input::period,
    extra_steps: [0; 2],
    turns_for_free: true,
    keeps_turn: true,
    row_by_row: false,
    waits_for_all: true,
    beats: |newcomer, holder| newcomer.size > holder.size,
    holder_dies: true,
    newcomer_dies: true,
    catch_dies: true,
};
pub const FUEL: u64 = 210;

pub enum Event {
    /// The angler finds no shark in this column.
    Misses(i32),
    /// The angler catches a shark, from a column that holds so many.
    Catches(Shark, usize),
    /// All swims of a round in one event, since there can be 10,000.
    Swim(Strokes),
    Eats(Fight),
}

pub struct Fight {
    pub winner: Shark,
    pub loser: Shark,
    /// The winner is later in the input.
    pub listed_later: bool,
    /// Another shark has been eaten on this cell in this round.
    pub again: bool,
}

/// Sharks are known by their places in the input.
struct Pool {
    sharks: Vec<Shark>,
    alive: Vec<bool>,
    holder: Grid<Option<u16>>,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut pool = Pool {
        sharks: input.sharks.clone(),
        alive: vec![true; input.sharks.len()],
        holder: Grid::filled(input.rows, input.cols, None),
    };
    for (index, shark) in (0..).zip(&mut pool.sharks) {
        pool.holder[shark.pos] = Some(index);
        if probe.rules().swaps_sides {
            shark.dir = Symmetry::MIRROR.dir(shark.dir);
        }
    }
    let state = |pool: &Pool, total| State::new(pool.living().map(|it| pool.sharks[it]), total);
    let mut total = 0;
    probe.step(0, || state(&pool, total))?;
    if probe.rules().head_start {
        pool.swim(input, probe);
    }
    for col in 0..input.cols {
        let column = (0..input.rows).filter_map(|row| pool.holder[Pos::new(row, col)]);
        let column: Vec<usize> = column.map(usize::from).collect();
        for &index in (probe.rules().catch)(&column) {
            let shark = pool.sharks[index];
            total += i64::from(shark.size);
            pool.holder[shark.pos] = None;
            pool.alive[index] = !probe.rules().catch_dies;
            probe.event(|| Event::Catches(shark, column.len()));
            probe.look_at(scene::place(shark.pos));
        }
        if column.is_empty() {
            probe.event(|| Event::Misses(col));
        }
        probe.step(2 * col as u64 + 1, || state(&pool, total))?;
        pool.swim(input, probe);
        probe.step(2 * col as u64 + 2, || state(&pool, total))?;
    }
    Ok(total)
}

fn swum(input: &Input, before: Shark, rules: &Rules) -> Shark {
    let (mut pos, mut dir) = (before.pos, before.dir);
    let extra = rules.extra_steps[usize::from(dir.is_upright())];
    for _ in 0..before.speed % (rules.period)(input, dir) + extra {
        if !pos.step(dir).is_on(input.sides()) {
            dir = dir.opposite();
            if !rules.turns_for_free {
                continue;
            }
        }
        pos = pos.step(dir);
    }
    let dir = if rules.keeps_turn { dir } else { before.dir };
    Shark { pos, dir, ..before }
}

impl Pool {
    fn living(&self) -> impl Iterator<Item = usize> {
        (0..self.sharks.len()).filter(|&index| self.alive[index])
    }

    fn swim(&mut self, input: &Input, probe: &mut Probe<Rules, State, Event>) {
        let rules = probe.rules();
        let mut swimmers: Vec<usize> = self.living().collect();
        if rules.row_by_row {
            swimmers.sort_by_key(|&index| self.sharks[index].pos);
        }
        let was_held = self.holder.clone();
        for &index in swimmers.iter().filter(|_| rules.waits_for_all) {
            self.holder[self.sharks[index].pos] = None;
        }
        let mut strokes = Strokes::default();
        let mut contested = Grid::filled(input.rows, input.cols, false);
        for index in swimmers {
            if !self.alive[index] {
                continue;
            }
            let before = self.sharks[index];
            self.holder[before.pos].take_if(|holder| usize::from(*holder) == index);
            let after = swum(input, before, rules);
            self.sharks[index] = after;
            if probe.listens() {
                strokes.note(input, &before, &after, was_held[after.pos].is_some());
            }
            // In a crowded pool these sentences would bury the fights.
            if probe.is_replay() && self.sharks.len() <= SHARKS.small && before.speed > 0 {
                probe.tell(scene::swim(&before, &after));
            }
            let holder = self.holder[after.pos].replace(index as u16);
            let Some(holder) = holder.map(usize::from) else {
                continue;
            };
            let (winner, loser, dies) = if (rules.beats)(&after, &self.sharks[holder]) {
                (index, holder, rules.holder_dies)
            } else {
                (holder, index, rules.newcomer_dies)
            };
            self.holder[after.pos] = Some(winner as u16);
            self.alive[loser] = !dies;
            probe.look_at(scene::place(after.pos));
            probe.event(|| {
                Event::Eats(Fight {
                    winner: self.sharks[winner],
                    loser: self.sharks[loser],
                    listed_later: winner > loser,
                    again: replace(&mut contested[after.pos], true),
                })
            });
        }
        probe.event(|| Event::Swim(strokes));
    }
}
