//! Wizard Shark and Fireballs as columns of bytes, which fly without a division or a visit to any
//! empty cell.
//!
//! After N rounds every fireball is back where it was. So once N rounds have passed without a merge
//! there is never another, and the mass is final.

use super::*;

/// The row and the column of each fireball, each with what a round adds to it, modulo the side.
#[derive(Default)]
struct Sky {
    places: [Vec<u8>; 2],
    strides: [Vec<u8>; 2],
    loads: Vec<(i32, i32, Dir8)>,
}

/// The fireballs that land on one cell, summed.
#[derive(Default)]
struct Heap {
    place: [u8; 2],
    mass: i32,
    speed: i32,
    count: i32,
    odd: i32,
}

/// A cell's index is its row and its column in six bits each.
const CELLS: usize = 1 << 12;

/// The answer, and what the goals of mining measure.
#[derive(Default)]
pub struct Tally {
    mass: i64,
    pub flights: i64,
    /// The most fireballs that fly in one round.
    pub most: i64,
    /// The most rounds from the start, or from a merge, to the next merge.
    pub longest_quiet: i64,
    pub last_merge: i64,
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    tally(input, seen).mass
}

pub fn tally(input: &Input, seen: &mut impl Checkpoints<State>) -> Tally {
    let (side, mut sky) = (input.side as u8, Sky::default());
    for ball in &input.balls {
        let place = [ball.pos.row as u8, ball.pos.col as u8];
        sky.add(side, place, (ball.mass, ball.speed, ball.dir));
    }
    // The last round in which something landed on a cell, and the cell's heap, from 1.
    let (mut landed, mut heap_of) = ([0_u16; CELLS], [0_u16; CELLS]);
    let (mut heaps, mut tally) = (Vec::<Heap>::new(), Tally::default());
    for round in 1..=input.rounds as u16 {
        let (balls, quiet) = (sky.loads.len() as i64, i64::from(round) - tally.last_merge);
        if quiet > side.into() {
            tally.flights += balls * i64::from(input.rounds + 1 - u32::from(round));
            break;
        }
        (tally.flights, tally.most) = (tally.flights + balls, tally.most.max(balls));
        sky.fly(side);
        seen.checkpoint(2 * u64::from(round) - 1, || sky.state());
        for (&row, &col) in sky.places[0].iter().zip(&sky.places[1]) {
            let at = index([row, col]);
            if replace(&mut landed[at], round) == round && heap_of[at] == 0 {
                heaps.push(Heap {
                    place: [row, col],
                    ..Heap::default()
                });
                heap_of[at] = heaps.len() as u16;
            }
        }
        if !heaps.is_empty() {
            sky.gather(&heap_of, &mut heaps);
            (tally.last_merge, tally.longest_quiet) =
                (round.into(), tally.longest_quiet.max(quiet));
        }
        for heap in heaps.drain(..) {
            heap_of[index(heap.place)] = 0;
            let (mass, speed) = (heap.mass / 5, heap.speed / heap.count);
            let first = usize::from(heap.odd != 0 && heap.odd != heap.count);
            if mass > 0 {
                for quarter in 0..4 {
                    sky.add(
                        side,
                        heap.place,
                        (mass, speed, Dir8::ALL[first + 2 * quarter]),
                    );
                }
            }
        }
        seen.checkpoint(2 * u64::from(round), || sky.state());
    }
    tally.mass = sky.loads.iter().map(|&(mass, ..)| i64::from(mass)).sum();
    tally
}

fn index([row, col]: [u8; 2]) -> usize {
    (usize::from(row) << 6 | usize::from(col)) % CELLS
}

impl Sky {
    fn add(&mut self, side: u8, place: [u8; 2], load @ (_, speed, dir): (i32, i32, Dir8)) {
        let (forward, way) = ((speed % i32::from(side)) as u8, dir.offset());
        for (axis, sign) in [way.row, way.col].into_iter().enumerate() {
            self.places[axis].push(place[axis]);
            self.strides[axis].push([side - forward, 0, forward][(sign + 1) as usize]);
        }
        self.loads.push(load);
    }

    fn fly(&mut self, side: u8) {
        for (places, strides) in self.places.iter_mut().zip(&self.strides) {
            for (place, stride) in places.iter_mut().zip(strides) {
                let beyond = *place + stride;
                *place = beyond.min(beyond.wrapping_sub(side));
            }
        }
    }

    /// Moves each fireball whose cell has a heap into it.
    fn gather(&mut self, heap_of: &[u16; CELLS], heaps: &mut [Heap]) {
        for ball in (0..self.loads.len()).rev() {
            let number = heap_of[index([self.places[0][ball], self.places[1][ball]])];
            if let Some(heap) = heaps.get_mut(usize::from(number).wrapping_sub(1)) {
                let (mass, speed, dir) = self.loads.swap_remove(ball);
                heap.mass += mass;
                heap.speed += speed;
                heap.count += 1;
                heap.odd += dir as i32 % 2;
                for column in self.places.iter_mut().chain(&mut self.strides) {
                    column.swap_remove(ball);
                }
            }
        }
    }

    fn state(&self) -> State {
        let ball = |(ball, &(mass, speed, dir)): (usize, &(i32, i32, Dir8))| Ball {
            pos: Pos::new(self.places[0][ball].into(), self.places[1][ball].into()),
            mass,
            speed,
            dir,
        };
        state(self.loads.iter().enumerate().map(ball))
    }
}
