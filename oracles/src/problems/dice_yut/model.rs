//! Dice Yut Game over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    pub points: fn(usize) -> i64,
    /// What finishing from this cell scores.
    pub finish_points: fn(usize) -> i64,
    /// How many cells a piece goes on this roll.
    pub steps: fn(usize) -> usize,
    pub shortcut: Shortcut,
    /// Whether the inner 30 has the shortcut of the outer one.
    pub inner_30_is_blue: bool,
    /// Whether a piece may finish with steps to spare.
    pub overshoots: bool,
    /// Whether a piece on this cell keeps others off it.
    pub blocks: fn(usize) -> bool,
    /// Whether the piece that moves is among those in its way, which only other mistakes bring out.
    pub blocks_itself: bool,
    /// The points whose two cells are taken for one.
    pub twins: &'static [i64],
    /// Which copy of 25, 30 and 35 a piece stands on, by its route.
    pub copy_of_middle: fn(usize) -> usize,
    pub copy_of_last: fn(usize) -> usize,
    /// Whether a roll may be spent on a piece that is blocked, and on one that has finished.
    pub spends_on_blocked: bool,
    pub spends_on_finished: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    WhenLeaving,
    AlsoWhenPassing,
    Optional,
}

pub const RULES: Rules = Rules {
    points: |cell| POINTS[cell],
    finish_points: |_| 0,
    steps: |roll| roll,
    shortcut: Shortcut::WhenLeaving,
    inner_30_is_blue: false,
    overshoots: true,
    blocks: |cell| cell != FINISH,
    blocks_itself: true,
    twins: &[],
    copy_of_middle: |_| 0,
    copy_of_last: |_| 0,
    spends_on_blocked: false,
    spends_on_finished: false,
};
/// The tree has under 60,000 nodes, and optional shortcuts multiply them a few times.
pub const FUEL: u64 = 2_000_000;

const CELLS: usize = POINTS.len();
const ROUTES: usize = SHORTCUTS.len() + 1;

#[derive(Clone, Copy, Default)]
pub struct Piece {
    pub cell: usize,
    /// 0 on the outer track, and then the number of the shortcut that it took.
    pub route: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Position {
    pub pieces: [Piece; PIECES],
    pub score: i64,
}

impl Position {
    pub fn state(&self) -> State {
        State {
            cells: self.pieces.map(|piece| piece.cell),
            score: self.score,
        }
    }
}

/// A move of the best line, reported once for each part of the board that it relies on.
#[derive(Clone, Copy)]
pub struct Event {
    pub part: Part,
    pub piece: usize,
    pub roll: usize,
    pub from: usize,
    pub to: Piece,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// The ways on from the cell that it leaves.
    Links,
    /// The points of the cell where it ends.
    Points,
    /// That it keeps others off that cell.
    Blocking,
}

/// Why a choice moves nothing.
pub enum Obstacle {
    Finished,
    MustTakeShortcut,
    Overshoots,
    /// The cell where it would end, and the piece in its way.
    Blocked(usize, usize),
}

pub type Watcher<'a> = Probe<'a, Rules, State, Event>;

/// The rules as tables.
pub struct Board<'a> {
    /// The rules at the start, which alone shape the search.
    plan: &'a Rules,
    /// By cell and roll: where the move ends, with the shortcut that it takes. None if it may not.
    landings: [[Option<Piece>; FACES]; CELLS],
    points: [i64; CELLS],
    /// By cell and route. Pieces on one spot block each other.
    spots: [[Option<usize>; ROUTES]; CELLS],
    most_points: i64,
}

pub fn play(input: &Input, probe: &mut Watcher) -> Result<i64, Halt> {
    let mut board = Board::of(probe.rules());
    // Which moves lead to the answer shows only after a whole search.
    let moves = if probe.listens() {
        board.moves(input, &board.best(input)?.choices)
    } else {
        Vec::new()
    };
    // Each entry of the tables is filled in a step of its own, so that mining can spoil it alone.
    let mut rules_for = |part: Part, relies: &dyn Fn(&Event) -> bool| {
        probe.step(0, State::default)?;
        for &made in moves.iter().filter(|made| relies(made)) {
            probe.event(|| Event { part, ..made });
        }
        Ok(probe.rules())
    };
    for cell in 0..CELLS {
        board.landings[cell] = landings(cell, rules_for(Part::Links, &|made| made.from == cell)?);
        board.points[cell] = (rules_for(Part::Points, &|made| made.to.cell == cell)?.points)(cell);
        for route in 0..ROUTES {
            let ends_here = |made: &Event| (made.to.cell, made.to.route) == (cell, route);
            board.spots[cell][route] = spot(cell, route, rules_for(Part::Blocking, &ends_here)?);
        }
    }
    board.most_points = board.points.into_iter().fold(0, i64::max);
    let mut best = (0, 0);
    board.search(input, Position::default(), 0, &mut best, probe)?;
    Ok(best.0)
}

fn landings(from: usize, rules: &Rules) -> [Option<Piece>; FACES] {
    std::array::from_fn(|face| {
        let (mut cell, mut route) = (from, 0);
        for step in 0..(rules.steps)(face + 1) {
            if cell == FINISH && !rules.overshoots {
                return None;
            }
            let may_turn = step == 0 || rules.shortcut == Shortcut::AlsoWhenPassing;
            let shortcut = match cell {
                INNER_30 if step == 0 && rules.inner_30_is_blue => Some(2),
                _ => SHORTCUTS.iter().position(|&(blue, _)| blue == cell),
            };
            (cell, route) = match shortcut {
                Some(shortcut) if may_turn => (SHORTCUTS[shortcut].1, shortcut + 1),
                _ => (next(cell), route),
            };
        }
        Some(Piece { cell, route })
    })
}

fn spot(cell: usize, route: usize, rules: &Rules) -> Option<usize> {
    let copy = match cell {
        CENTRE..LAST => (rules.copy_of_middle)(route),
        LAST => (rules.copy_of_last)(route),
        _ => 0,
    };
    let place = if rules.twins.contains(&POINTS[cell]) {
        POINTS[cell] as usize / 2
    } else {
        cell
    };
    (rules.blocks)(cell).then_some(place + CELLS * copy)
}

fn is_blue(cell: usize) -> bool {
    SHORTCUTS.iter().any(|&(blue, _)| blue == cell)
}

impl<'a> Board<'a> {
    pub fn of(plan: &'a Rules) -> Self {
        Self {
            plan,
            landings: std::array::from_fn(|cell| landings(cell, plan)),
            points: std::array::from_fn(plan.points),
            spots: std::array::from_fn(|cell| std::array::from_fn(|route| spot(cell, route, plan))),
            most_points: (0..CELLS).map(plan.points).fold(0, i64::max),
        }
    }

    /// The first line with the highest score. It is empty if none uses up the rolls.
    pub fn best(&self, rolls: &Input) -> Result<Line, Halt> {
        let (mut best, mut probe) = ((0, 0), Probe::new(self.plan, FUEL));
        self.search(rolls, Position::default(), 0, &mut best, &mut probe)?;
        let ((merit, mut node), mut choices) = (best, Vec::new());
        while node > 0 {
            choices.insert(0, (node - 1) as usize % CHOICES);
            node = (node - 1) / CHOICES as u64;
        }
        Ok(Line { choices, merit })
    }

    /// Raises `best`, a score and its node.
    fn search(
        &self,
        rolls: &[usize],
        now: Position,
        node: u64,
        best: &mut (i64, u64),
        probe: &mut Watcher,
    ) -> Result<(), Halt> {
        probe.step(node, || now.state())?;
        if now.score + self.most_points * rolls.len() as i64 <= best.0 {
            return Ok(());
        }
        let Some((&roll, later)) = rolls.split_first() else {
            *best = (now.score, node);
            return Ok(());
        };
        for piece in 0..PIECES {
            let from = now.pieces[piece].cell;
            let has_option = self.plan.shortcut == Shortcut::Optional && is_blue(from);
            for &choice in &[piece, piece + PIECES][..1 + usize::from(has_option)] {
                let after = match self.moved(now, choice, roll) {
                    Ok(after) => after,
                    Err(obstacle) if self.spends_roll_on(&obstacle) => now,
                    Err(_) => continue,
                };
                self.search(later, after, child(node, choice), best, probe)?;
            }
            if from == START {
                break;
            }
        }
        Ok(())
    }

    pub fn spends_roll_on(&self, obstacle: &Obstacle) -> bool {
        match obstacle {
            Obstacle::Finished => self.plan.spends_on_finished,
            Obstacle::Blocked(..) => self.plan.spends_on_blocked,
            Obstacle::MustTakeShortcut | Obstacle::Overshoots => false,
        }
    }

    pub fn moved(&self, now: Position, choice: usize, roll: usize) -> Result<Position, Obstacle> {
        let (piece, mut after) = (choice % PIECES, now);
        let Piece { cell: from, route } = now.pieces[piece];
        let mut to = match self.landings[from][roll - 1] {
            _ if from == FINISH => return Err(Obstacle::Finished),
            landing if choice < PIECES => landing.ok_or(Obstacle::Overshoots)?,
            _ if self.plan.shortcut != Shortcut::Optional => {
                return Err(Obstacle::MustTakeShortcut);
            }
            _ => Piece {
                cell: (0..roll).fold(from, |cell, _| next(cell)),
                route,
            },
        };
        if to.route == 0 {
            to.route = route;
        }
        if let Some(spot) = self.spots[to.cell][to.route] {
            for (other, there) in now.pieces.iter().enumerate() {
                let counts = other != piece || self.plan.blocks_itself;
                if counts && self.spots[there.cell][there.route] == Some(spot) {
                    return Err(Obstacle::Blocked(to.cell, other));
                }
            }
        }
        after.pieces[piece] = to;
        after.score += match to.cell {
            FINISH => (self.plan.finish_points)(from),
            cell => self.points[cell],
        };
        Ok(after)
    }

    fn moves(&self, rolls: &Input, line: &[usize]) -> Vec<Event> {
        let (mut now, mut moves) = (Position::default(), Vec::new());
        for (&choice, &roll) in line.iter().zip(rolls) {
            let piece = choice % PIECES;
            let from = now.pieces[piece].cell;
            now = self.moved(now, choice, roll).unwrap_or(now);
            moves.push(Event {
                part: Part::Links,
                piece,
                roll,
                from,
                to: now.pieces[piece],
            });
        }
        moves
    }
}
