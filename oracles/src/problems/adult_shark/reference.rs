//! Adult Shark, second by second, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut state = State::start(input, input.lifetime);
    seen.checkpoint(0, || state.clone());
    for second in 1..=LAST_SECOND {
        for (index, (place, shark)) in state.sharks.iter_mut().zip(&input.sharks).enumerate() {
            let Some(Place { cell, facing }) = place else {
                continue;
            };
            let first_with = |owner: u16| {
                let mut wishes = shark.preferences[*facing as usize].into_iter();
                wishes.find(|&dir| {
                    state
                        .scents
                        .get(cell.step(dir))
                        .is_some_and(|it| it.owner == owner)
                })
            };
            let way = first_with(0).or_else(|| first_with(index as u16 + 1));
            *facing = way.expect("the cell that it came from is free, or has its own scent");
            *cell = cell.step(*facing);
        }
        state.fade();
        // All older timers are now below k, so a timer of k shows that a smaller number is here.
        for (owner, place) in (1..).zip(&mut state.sharks) {
            let timer = input.lifetime;
            place.take_if(|place| state.scents[place.cell].timer == timer);
            if let Some(place) = place {
                state.scents[place.cell] = Scent { owner, timer };
            }
        }
        seen.checkpoint(second.into(), || state.clone());
        if state.sharks[1..].iter().all(Option::is_none) {
            return second.into();
        }
    }
    -1
}

impl State {
    pub fn start(input: &Input, timer: u16) -> Self {
        let mut scents = Grid::filled(input.side, input.side, Scent::default());
        for (owner, shark) in (1..).zip(&input.sharks) {
            scents[shark.start.cell] = Scent::new(owner, timer);
        }
        let sharks = input.sharks.iter().map(|shark| Some(shark.start)).collect();
        Self { scents, sharks }
    }

    pub fn fade(&mut self) {
        let faded = |scent: &Scent| Scent::new(scent.owner, scent.timer.saturating_sub(1));
        self.scents = self.scents.map(faded);
    }
}

impl Scent {
    /// No scent if the timer is 0.
    pub fn new(owner: u16, timer: u16) -> Self {
        let owner = if timer == 0 { 0 } else { owner };
        Self { owner, timer }
    }
}
