//! Teenage Shark over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    pub counts_first: bool,
    /// Whether a score can become the best, by how many cells lie ahead of the shark, and how many
    /// of them are empty.
    pub records: fn(usize, usize) -> bool,
    pub reach: i32,
    pub empty_cell: EmptyCell,
    /// Whether the shark may go on past a fish.
    pub passes_fish: bool,
    pub order: Order,
    /// A fish's turn, in eighths clockwise.
    pub turn: i32,
    /// How many directions a fish tries before it stays where it is.
    pub tries: i32,
    pub keeps_turn: bool,
    pub trades_directions: bool,
    pub enters_empty: bool,
}

/// What an empty cell ahead is to the shark.
#[derive(Clone, Copy, PartialEq)]
pub enum EmptyCell {
    Passed,
    Barrier,
    Landing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Numbers,
    /// Row by row, whichever fish is on the cell by then.
    Cells,
    /// Each fish once, by the cells on which they begin the round.
    FirstCells,
}

pub const RULES: Rules = Rules {
    counts_first: true,
    records: |_, _| true,
    reach: SIDE - 1,
    empty_cell: EmptyCell::Passed,
    passes_fish: true,
    order: Order::Numbers,
    turn: -1,
    tries: 8,
    keeps_turn: true,
    trades_directions: false,
    enters_empty: true,
};
/// A right search has some thousand rounds at most, and one that lands on empty cells many more.
pub const FUEL: u64 = 3_000_000;

pub enum Event {
    Swim {
        /// As it was before the move.
        fish: Fish,
        from: Pos,
        dir: Dir8,
        turns: i32,
        avoids_shark: bool,
        other: Option<Fish>,
    },
    /// A meal that the shark may choose.
    Prey {
        way: Dir8,
        distance: i32,
        /// How many of the cells between are empty.
        empties: usize,
    },
    /// A game ends after so many meals, with so many empty cells ahead.
    End {
        meals: usize,
        score: i64,
        ahead: usize,
    },
}

pub type Watcher<'a> = Probe<'a, Rules, State, Event>;

pub fn play(input: &Input, probe: &mut Watcher) -> Result<i64, Halt> {
    Ok(best_line(input, probe)?.merit)
}

/// The first line with the highest score that is recorded.
pub fn best_line(input: &Input, probe: &mut Watcher) -> Result<Line, Halt> {
    let (now, mut best) = (start(input), Line::default());
    probe.step(0, || now.clone())?;
    search(now, &mut Vec::new(), FIRST_NODE, &mut best, probe)?;
    Ok(best)
}

/// The shark has arrived by `way`, and has yet to eat.
fn search(
    mut now: State,
    way: &mut Vec<usize>,
    node: u64,
    best: &mut Line,
    probe: &mut Watcher,
) -> Result<(), Halt> {
    eat(&mut now, way.is_empty(), probe.rules());
    probe.step(node * ROUND, || now.clone())?;
    swim_all(&mut now, node * ROUND, probe)?;

    // The shark looks ahead in a step of its own, so that mining can spoil that alone.
    let (rules, ahead) = (probe.rules(), ahead(&now));
    if is_recorded(&now, rules) && now.score > best.merit {
        (best.choices, best.merit) = (way.clone(), now.score);
    }
    let distances: Vec<i32> = (1..SIDE)
        .filter(|&distance| obstacle(&now, distance, rules).is_none())
        .collect();
    for &distance in &distances {
        probe.event(|| Event::Prey {
            way: now.heading,
            distance,
            empties: empties(&now, &ahead[..distance as usize]),
        });
    }
    if distances.is_empty() {
        probe.event(|| Event::End {
            meals: way.len() + 1,
            score: now.score,
            ahead: ahead.len(),
        });
    }
    probe.step(node * ROUND + ROUND - 1, || now.clone())?;
    for distance in distances {
        way.push(distance as usize);
        let after = advanced(&now, distance);
        search(after, way, child(node, distance), best, probe)?;
        way.pop();
    }
    Ok(())
}

pub fn eat(now: &mut State, is_first: bool, rules: &Rules) -> Option<Fish> {
    let meal = now.sea[now.shark].take()?;
    now.heading = meal.dir;
    if rules.counts_first || !is_first {
        now.score += i64::from(meal.number);
    }
    Some(meal)
}

/// Every fish moves, each in a step after the one numbered `step`.
pub fn swim_all(now: &mut State, mut step: u64, probe: &mut Watcher) -> Result<(), Halt> {
    let (order, cells) = (probe.rules().order, now.sea.cells().to_vec());
    for (index, cell) in now.sea.positions().enumerate() {
        let number = match order {
            Order::Numbers => Some(index as u8 + 1),
            Order::Cells => now.sea[cell].map(|fish| fish.number),
            Order::FirstCells => cells[index].map(|fish| fish.number),
        };
        let is_it = |fish: &Option<Fish>| fish.is_some_and(|fish| Some(fish.number) == number);
        let Some(at) = now.sea.cells().iter().position(is_it) else {
            continue;
        };
        let swimmer = swim(now, Pos::new(at as i32 / SIDE, at as i32 % SIDE), probe);
        step += 1;
        probe.step(step, || State {
            swimmer: Some(swimmer),
            ..now.clone()
        })?;
    }
    Ok(())
}

/// Returns the cell where the fish ends.
fn swim(now: &mut State, from: Pos, probe: &mut Watcher) -> Pos {
    let (rules, fish) = (probe.rules(), now.sea[from].expect("a fish is there"));
    let number = fish.number;
    let facing = |turns: i32| fish.dir.turned(turns * rules.turn);
    let is_open = |&turns: &i32| {
        let to = from + facing(turns).offset();
        let there = now.sea.get(to).filter(|_| to != now.shark);
        there.is_some_and(|there| rules.enters_empty || there.is_some())
    };
    let Some(turns) = (0..rules.tries).find(is_open) else {
        if probe.is_replay() {
            probe.tell(text! { "Fish {number} finds no open cell, and stays.",
            "{number}번 물고기는 갈 칸을 찾지 못해 제자리에 있습니다." });
        }
        return from;
    };
    let dir = facing(turns);
    let to = from + dir.offset();
    let (mut mover, mut other) = (fish, now.sea[to]);
    probe.event(|| Event::Swim {
        fish,
        from,
        dir,
        turns,
        avoids_shark: (0..turns).any(|turns| from + facing(turns).offset() == now.shark),
        other,
    });
    if rules.keeps_turn {
        mover.dir = dir;
    }
    if let Some(other) = &mut other
        && rules.trades_directions
    {
        std::mem::swap(&mut mover.dir, &mut other.dir);
    }
    (now.sea[from], now.sea[to]) = (other, Some(mover));
    to
}

/// The cells of the sea in front of the shark, nearest first.
pub fn ahead(now: &State) -> Vec<Pos> {
    let cells = std::iter::successors(Some(now.shark), |&cell| Some(cell + now.heading.offset()));
    let cells = cells.skip(1).take_while(|&cell| now.sea.contains(cell));
    cells.collect()
}

fn empties(now: &State, cells: &[Pos]) -> usize {
    cells
        .iter()
        .filter(|&&cell| now.sea[cell].is_none())
        .count()
}

pub fn is_recorded(now: &State, rules: &Rules) -> bool {
    let ahead = ahead(now);
    (rules.records)(ahead.len(), empties(now, &ahead))
}

/// Why the shark does not go to a cell.
pub enum Obstacle {
    Edge,
    OutOfReach,
    NoFish,
    EmptyCellBefore,
    FishBefore,
}

pub fn obstacle(now: &State, distance: i32, rules: &Rules) -> Option<Obstacle> {
    let mut cell = now.shark;
    for gone in 1..=distance {
        cell = cell + now.heading.offset();
        return Some(match (now.sea.get(cell), gone == distance) {
            (None, _) => Obstacle::Edge,
            _ if gone > rules.reach => Obstacle::OutOfReach,
            (Some(None), true) if rules.empty_cell != EmptyCell::Landing => Obstacle::NoFish,
            (Some(None), false) if rules.empty_cell == EmptyCell::Barrier => {
                Obstacle::EmptyCellBefore
            }
            (Some(Some(_)), false) if !rules.passes_fish => Obstacle::FishBefore,
            _ => continue,
        });
    }
    None
}

/// With the shark so many cells on, before it eats.
pub fn advanced(now: &State, distance: i32) -> State {
    let mut after = now.clone();
    after.shark = (0..distance).fold(now.shark, |cell, _| cell + now.heading.offset());
    after
}
