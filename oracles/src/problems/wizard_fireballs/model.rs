//! Wizard Shark and Fireballs over a table of rules that mistakes patch.

use super::{situations::Flight, *};

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the input's speeds are stored modulo the side.
    pub reduces_speeds: bool,
    /// How many cells a fireball flies.
    pub range: fn(&Ball) -> i32,
    /// Brings a row or a column onto a board of this side. Below 0 is a crash, and a fireball
    /// beyond the board is lost.
    pub wrap: fn(i32, i32) -> i32,
    /// The least number of fireballs that split.
    pub least_merged: usize,
    pub mass: fn(&Crowd) -> i32,
    /// A piece's speed, from the summed speeds and their number.
    pub speed: fn(i64, i64) -> i64,
    /// Whether the pieces fly diagonally, from the number of odd directions and of all.
    pub go_diagonally: fn(usize, usize) -> bool,
    pub least_mass: i32,
    /// How far a piece flies as it is made. Rightly it waits.
    pub scatter: Option<fn(&Ball) -> i32>,
}

pub const RULES: Rules = Rules {
    reduces_speeds: false,
    range: |ball| ball.speed,
    wrap: i32::rem_euclid,
    least_merged: 2,
    mass: |crowd| crowd.mass / 5,
    speed: |sum, count| sum / count,
    go_diagonally: |odd, all| 0 < odd && odd < all,
    least_mass: 1,
    scatter: None,
};
pub const FUEL: u64 = 2 * ROUNDS.max as u64 + 2;
/// A wrong divisor can double a speed in every round. This keeps it within a solution's numbers.
const FASTEST: i64 = 1 << 30;

pub enum Event {
    Flies(Flight),
    /// The merges of a round, in reading order.
    Merges(Vec<Merge>),
}

/// The fireballs on one cell, summed.
#[derive(Clone, Default)]
pub struct Crowd {
    count: usize,
    odd: usize,
    mass: i32,
    /// Of each mass on its own, rounded down.
    pub fifths: i32,
    speed: i64,
}

pub struct Merge {
    pub count: usize,
    pub odd: usize,
    /// The sums over those that merged.
    pub mass: i32,
    pub speed: i64,
    /// The first of the four.
    pub piece: Ball,
    pub vanishes: bool,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut balls = input.balls.clone();
    if probe.rules().reduces_speeds {
        balls.iter_mut().for_each(|ball| ball.speed %= input.side);
    }
    probe.step(0, || state(balls.clone()))?;
    let mut crowds = Grid::filled(input.side, input.side, Crowd::default());
    for round in 1..=u64::from(input.rounds) {
        probe.event(|| Event::Flies(Flight::of(input.side, &balls)));
        let rules = probe.rules();
        fly(input, &mut balls, rules.range, rules)?;
        probe.step(2 * round - 1, || state(balls.clone()))?;

        let mut merges = merge(input, &mut balls, &mut crowds, probe.rules())?;
        probe.event(|| {
            merges.sort_unstable_by_key(|merge| merge.piece.pos);
            Event::Merges(merges)
        });
        probe.step(2 * round, || state(balls.clone()))?;
    }
    Ok(total_mass(&balls))
}

fn fly(
    input: &Input,
    balls: &mut Vec<Ball>,
    range: fn(&Ball) -> i32,
    rules: &Rules,
) -> Result<(), Halt> {
    for ball in balls.iter_mut() {
        let Pos { row, col } = ball.ahead(range(ball));
        ball.pos = Pos::new((rules.wrap)(row, input.side), (rules.wrap)(col, input.side));
        if ball.pos.row < 0 || ball.pos.col < 0 {
            return Err(Halt::Crash);
        }
    }
    balls.retain(|ball| ball.pos.is_on(input.sides()));
    Ok(())
}

/// `crowds` is empty, before and after.
fn merge(
    input: &Input,
    balls: &mut Vec<Ball>,
    crowds: &mut Grid<Crowd>,
    rules: &Rules,
) -> Result<Vec<Merge>, Halt> {
    for ball in balls.iter() {
        let crowd = &mut crowds[ball.pos];
        crowd.count += 1;
        crowd.odd += usize::from(ball.dir.is_diagonal());
        crowd.mass += ball.mass;
        crowd.fifths += ball.mass / 5;
        crowd.speed += i64::from(ball.speed);
    }
    let mut merges = Vec::new();
    balls.retain(|ball| {
        // A cell's first fireball takes the crowd, and the others find none.
        let crowd = std::mem::take(&mut crowds[ball.pos]);
        if crowd.count >= rules.least_merged {
            merges.push(split(ball.pos, &crowd, rules));
        }
        0 < crowd.count && crowd.count < rules.least_merged
    });
    let mut pieces = Vec::with_capacity(4 * merges.len());
    for &Merge { piece, .. } in merges.iter().filter(|merge| !merge.vanishes) {
        for quarter in 0..4 {
            let dir = piece.dir.turned(2 * quarter);
            pieces.push(Ball { dir, ..piece });
        }
    }
    if let Some(range) = rules.scatter {
        fly(input, &mut pieces, range, rules)?;
    }
    balls.append(&mut pieces);
    Ok(merges)
}

fn split(pos: Pos, crowd: &Crowd, rules: &Rules) -> Merge {
    let piece = Ball {
        pos,
        mass: (rules.mass)(crowd),
        speed: (rules.speed)(crowd.speed, crowd.count as i64).min(FASTEST) as i32,
        dir: Dir8::Up.turned((rules.go_diagonally)(crowd.odd, crowd.count).into()),
    };
    Merge {
        count: crowd.count,
        odd: crowd.odd,
        mass: crowd.mass,
        speed: crowd.speed,
        piece,
        vanishes: piece.mass < rules.least_mass,
    }
}
