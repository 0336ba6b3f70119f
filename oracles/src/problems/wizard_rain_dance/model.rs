//! The Rain Dance over a table of rules that mistakes patch.

use super::{reference::total, *};

#[derive(Clone, Copy)]
pub struct Rules {
    /// The eighths of a turn by which a move's direction is misread.
    pub veer: i32,
    /// Brings a row or column back to a board of this side. What is still off it is a crash.
    pub wrap: fn(i32, i32) -> i32,
    /// The order in which each cloud gets its rain and its bonus together.
    /// Rightly all the rain comes first.
    pub one_pass: Option<Order>,
    pub diagonals_wrap: bool,
    /// The least water with which a neighbour adds to the bonus.
    pub least_damp: i32,
    pub spares: Spares,
    /// The least water over which a cloud forms.
    pub least_for_cloud: i32,
    pub last_clouds_form: bool,
    pub goes_on_without_clouds: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// By the cells that the clouds left, row by row.
    Listed,
    /// The same, but the first four clouds are listed from the bottom row.
    ListedFromBottom,
    /// By the cells that they land on, row by row.
    Landed,
}

/// The cells on which no cloud forms.
#[derive(Clone, Copy, PartialEq)]
pub enum Spares {
    Wet,
    Nothing,
    /// Those that the clouds left.
    Left,
    LeftAndWet,
    EverWet,
}

pub const RULES: Rules = Rules {
    veer: 0,
    wrap: i32::rem_euclid,
    one_pass: None,
    diagonals_wrap: false,
    least_damp: 1,
    spares: Spares::Wet,
    least_for_cloud: 2,
    last_clouds_form: true,
    goes_on_without_clouds: true,
};
pub const FUEL: u64 = 3 * MOVES.max as u64 + 2;

pub enum Event {
    Rains(Rain),
    Bonus(Bonus),
    Forms(Vapour),
}

pub struct Rain {
    pub order: Move,
    pub clouds: usize,
    /// The edges over which a cloud leaves, indexed by `Dir`.
    pub crossed: [bool; 4],
}

#[derive(Default)]
pub struct Bonus {
    pub gained: i32,
    /// Whether some wet cell gains each amount.
    pub amounts: [bool; 5],
    /// Whether a wet cell at each edge has water diagonally beyond it, on the far side.
    pub water_beyond: [bool; 4],
    /// A neighbour holds nothing but this move's rain.
    pub from_rain: bool,
}

#[derive(Default)]
pub struct Vapour {
    pub clouds: usize,
    /// How many cells hold enough for a cloud, but are spared.
    pub spared: usize,
    pub from_two: bool,
    pub one_stays: bool,
    /// A cloud forms where one has just left.
    pub where_one_left: bool,
    /// A cloud forms where it rained in the move before.
    pub where_it_rained: bool,
    pub in_far_corner: bool,
    /// The most water on any cell.
    pub deepest: i32,
}

struct Sky {
    water: Grid<i32>,
    /// For each cell, the last move in which it rained there, and in which a cloud left it; or 0.
    rained: Grid<u8>,
    left: Grid<u8>,
    clouds: Vec<Pos>,
    wet: Vec<Pos>,
    /// The move under way, from 1.
    now: u8,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut sky = Sky {
        water: input.water.clone(),
        rained: input.water.map(|_| 0),
        left: input.water.map(|_| 0),
        clouds: input.first_clouds(),
        wet: Vec::new(),
        now: 0,
    };
    probe.step(0, || sky.state())?;
    for &order in &input.moves {
        if sky.clouds.is_empty() && !probe.rules().goes_on_without_clouds {
            probe.tell(text! { "With no cloud, the other moves are skipped.", "구름이 없어서 남은 이동을 건너뜁니다." });
            break;
        }
        sky.now += 1;
        let last_step = 3 * u64::from(sky.now);
        let dry = probe.listens().then(|| sky.water.clone());
        let (rain, has_bonus) = sky.rain(order, probe.rules())?;
        probe.event(|| Event::Rains(rain));
        probe.step(last_step - 2, || sky.state())?;

        if !has_bonus {
            let mut bonus = dry.map(|dry| sky.survey(&dry));
            for index in 0..sky.wet.len() {
                let gain = sky.give_bonus(sky.wet[index], probe.rules());
                if let Some(bonus) = &mut bonus {
                    (bonus.gained, bonus.amounts[gain as usize]) = (bonus.gained + gain, true);
                }
            }
            probe.event(|| Event::Bonus(bonus.unwrap_or_default()));
        }
        probe.step(last_step - 1, || sky.state())?;

        if probe.rules().last_clouds_form || usize::from(sky.now) < input.moves.len() {
            let vapour = sky.form_clouds(probe.rules());
            probe.event(|| Event::Forms(vapour));
            probe.step(last_step, || sky.state())?;
        }
    }
    Ok(total(&sky.water))
}

impl Sky {
    fn state(&self) -> State {
        let mut wet = self.wet.clone();
        wet.sort_unstable();
        State {
            water: self.water.clone(),
            wet,
            clouds: self.clouds.clone(),
        }
    }

    /// The edges beyond which a cell lies, indexed by `Dir`.
    fn beyond(&self, Pos { row, col }: Pos) -> [bool; 4] {
        let side = self.water.rows();
        [row < 0, col >= side, row >= side, col < 0]
    }

    /// Also says whether the bonus was given with the rain.
    fn rain(&mut self, mut order: Move, rules: &Rules) -> Result<(Rain, bool), Halt> {
        order.dir = order.dir.turned(rules.veer);
        let (side, clouds, mut crossed) = (self.water.rows(), self.clouds.len(), [false; 4]);
        let wrap = |line| (rules.wrap)(line, side);
        self.wet.clear();
        for cloud in std::mem::take(&mut self.clouds) {
            let far = cloud + order.drift();
            add(&mut crossed, self.beyond(far));
            self.left[cloud] = self.now;
            self.wet.push(Pos::new(wrap(far.row), wrap(far.col)));
        }
        match rules.one_pass {
            Some(Order::ListedFromBottom) if self.now == 1 => self.wet.rotate_left(2),
            Some(Order::Landed) => self.wet.sort_unstable(),
            _ => {}
        }
        for index in 0..clouds {
            let cell = self.wet[index];
            self.water.get(cell).ok_or(Halt::Crash)?;
            self.water[cell] += 1;
            self.rained[cell] = self.now;
            if rules.one_pass.is_some() {
                self.give_bonus(cell, rules);
            }
        }
        let rain = Rain {
            order,
            clouds,
            crossed,
        };
        Ok((rain, rules.one_pass.is_some()))
    }

    fn give_bonus(&mut self, cell: Pos, rules: &Rules) -> i32 {
        let mut gain = 0;
        for diagonal in DIAGONALS {
            let mut other = cell + diagonal;
            if rules.diagonals_wrap {
                other = other.wrapped(self.water.sides());
            }
            gain += i32::from(self.water.get(other) >= Some(&rules.least_damp));
        }
        self.water[cell] += gain;
        gain
    }

    /// What lies diagonally from the wet cells. `dry` is the board before the rain.
    fn survey(&self, dry: &Grid<i32>) -> Bonus {
        let mut bonus = Bonus::default();
        for &cell in &self.wet {
            for diagonal in DIAGONALS {
                let other = cell + diagonal;
                if let Some(&before) = dry.get(other) {
                    bonus.from_rain |= before == 0 && self.water[other] > 0;
                } else if self.water[other.wrapped(self.water.sides())] > 0 {
                    add(&mut bonus.water_beyond, self.beyond(other));
                }
            }
        }
        bonus
    }

    fn form_clouds(&mut self, rules: &Rules) -> Vapour {
        let (mut vapour, side) = (Vapour::default(), self.water.rows());
        for cell in positions(side, side) {
            let (water, rained) = (self.water[cell], self.rained[cell]);
            let (is_wet, is_left) = (rained == self.now, self.left[cell] == self.now);
            let is_spared = match rules.spares {
                Spares::Wet => is_wet,
                Spares::Nothing => false,
                Spares::Left => is_left,
                Spares::LeftAndWet => is_left || is_wet,
                Spares::EverWet => rained > 0,
            };
            vapour.deepest = vapour.deepest.max(water);
            if water < rules.least_for_cloud {
                vapour.one_stays |= water == 1 && !is_spared;
            } else if is_spared {
                vapour.spared += 1;
            } else {
                self.water[cell] -= 2;
                self.clouds.push(cell);
                vapour.from_two |= water == 2;
                vapour.where_one_left |= is_left;
                vapour.where_it_rained |= rained > 0 && rained + 1 == self.now;
            }
        }
        vapour.clouds = self.clouds.len();
        vapour.in_far_corner = self.clouds.last() == Some(&Pos::new(side - 1, side - 1));
        vapour
    }
}

fn add(edges: &mut [bool; 4], more: [bool; 4]) {
    *edges = std::array::from_fn(|edge| edges[edge] || more[edge]);
}
