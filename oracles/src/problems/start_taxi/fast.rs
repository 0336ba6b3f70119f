//! Start Taxi on bitboards, with a word for each row.
//!
//! A search advances its whole front at once, only over the rows that the front is in, and stops at
//! the first target. The first bit found there is the passenger who wins the tie.

use super::*;

/// With an empty row above the map, and one below.
type Rows = [u32; SIDE.max as usize + 2];

/// A passenger, by the index in the input, and the two drives that serve them.
#[derive(Clone, Copy)]
pub struct Trip {
    passenger: usize,
    pub approach: i64,
    pub ride: i64,
}

fn flip(rows: &mut Rows, cell: Pos) {
    rows[cell.row as usize + 1] ^= 1 << cell.col;
}

/// The first of the nearest targets, and its distance.
fn nearest(road: &Rows, start: Pos, targets: &Rows) -> Option<(Pos, i64)> {
    let (mut front, mut unseen) = (Rows::default(), *road);
    flip(&mut front, start);
    flip(&mut unseen, start);
    let (mut top, mut bottom) = (start.row as usize + 1, start.row as usize + 1);
    let (mut distance, mut found) = (0, front[top] & targets[top]);
    while found == 0 {
        (top, bottom) = ((top - 1).max(1), (bottom + 1).min(SIDE.max as usize));
        let (mut above, mut occupied) = (0, 0_u32);
        for row in top..bottom + 1 {
            let here = front[row];
            let next = (above | here << 1 | here >> 1 | front[row + 1]) & unseen[row];
            (above, front[row]) = (here, next);
            unseen[row] ^= next;
            found |= next & targets[row];
            occupied |= u32::from(next != 0) << row;
        }
        (top, bottom) = (
            occupied.trailing_zeros() as usize,
            occupied.checked_ilog2()? as usize,
        );
        distance += 1;
    }
    let row = (top..=bottom).find(|&row| front[row] & targets[row] != 0)?;
    let col = (front[row] & targets[row]).trailing_zeros();
    Some((Pos::new(row as i32 - 1, col as i32), distance))
}

/// The trips in their order, which the fuel does not change, until a place is out of reach.
pub fn trips(input: &Input) -> impl Iterator<Item = Trip> {
    let (mut road, mut waiting) = (Rows::default(), Rows::default());
    let rows = input.walls.cells().chunks(input.walls.cols() as usize);
    for (bits, walls) in road[1..].iter_mut().zip(rows) {
        *bits = walls
            .iter()
            .rfold(0, |bits, &wall| bits << 1 | u32::from(!wall));
    }
    let (mut who, mut taxi) = (input.walls.map(|_| 0_u16), input.taxi);
    for (index, passenger) in (0..).zip(&input.passengers) {
        flip(&mut waiting, passenger.from);
        who[passenger.from] = index;
    }
    input.passengers.iter().map_while(move |_| {
        let (from, approach) = nearest(&road, taxi, &waiting)?;
        let (passenger, mut goal) = (usize::from(who[from]), Rows::default());
        flip(&mut waiting, from);
        taxi = input.passengers[passenger].to;
        flip(&mut goal, taxi);
        let (_, ride) = nearest(&road, from, &goal)?;
        Some(Trip {
            passenger,
            approach,
            ride,
        })
    })
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    seen.checkpoint(0, || State::start(input));
    let (mut fuel, mut done) = (input.fuel, 0);
    let mut is_waiting = [true; PASSENGERS.max];
    for trip in trips(input) {
        if trip.approach + trip.ride > fuel {
            break;
        }
        fuel += trip.ride - trip.approach;
        (done, is_waiting[trip.passenger]) = (done + 1, false);
        seen.checkpoint(2 * done as u64, || State {
            taxi: input.passengers[trip.passenger].to,
            from: input.passengers[trip.passenger].from,
            fuel,
            is_waiting: is_waiting[..input.passengers.len()].to_vec(),
            rider: None,
        });
    }
    if done == input.passengers.len() {
        fuel
    } else {
        FAILURE
    }
}
