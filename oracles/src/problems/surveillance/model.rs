//! Surveillance over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether a ray goes on through a cell of this value.
    pub passes: fn(u8) -> bool,
    /// Whether a ray goes on through a cell that an earlier camera watches.
    pub passes_watched: bool,
    /// Whether rays end where a board with N and M exchanged would.
    pub swaps_sides: bool,
    /// How many cells a ray takes, of so many in its way.
    pub length: fn(usize) -> usize,
    pub choice: Choice,
    /// A type, and the one of its settings that is forgotten.
    pub missing: Option<(u8, usize)>,
    /// Whether a cell of this value is a blind spot unless it is watched. Only empty ones ever are.
    pub can_be_blind: fn(u8) -> bool,
}

/// Which of a camera's settings are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Every,
    /// That of the first camera of its type.
    OnePerType,
    /// The one that watches the most new cells: of equals, the first or the last.
    Greedy {
        takes_last: bool,
    },
}

pub const RULES: Rules = Rules {
    passes: |value| value != WALL,
    passes_watched: true,
    swaps_sides: false,
    length: |cells| cells,
    choice: Choice::Every,
    missing: None,
    can_be_blind: |value| value == EMPTY,
};
/// A step for each ray, and for each node of a tree of eight cameras.
pub const FUEL: u64 = 90_000;

/// A ray of the best combination.
pub struct Event {
    pub kind: u8,
    pub setting: usize,
    pub way: Dir,
    /// Its place among the cameras, from 0.
    pub camera: usize,
    /// The cells that it crosses.
    pub cells: Vec<Pos>,
    /// The first cell that it does not reach.
    pub end: Pos,
    /// What the earlier cameras watch.
    pub watched: u64,
}

pub type Watcher<'a> = Probe<'a, Rules, State, Event>;

/// An office whose rays have been traced.
pub struct Survey<'a> {
    /// The rules at the start, which alone shape the search.
    plan: &'a Rules,
    /// Each camera's type, and the empty cells on each of its rays.
    pub cameras: Vec<(u8, [u64; 4])>,
    /// The blind spots before any camera is set.
    pub blind: i64,
}

pub fn play(input: &Input, probe: &mut Watcher) -> Result<i64, Halt> {
    let plan = probe.rules();
    let mut survey = Survey::of(input, plan);
    // Which rays lead to the answer shows only after a whole search.
    let best = if probe.listens() {
        way_to(survey.best()?.1)
    } else {
        Vec::new()
    };
    let mut watched = 0;
    // Each ray is traced in a step of its own, so that mining can spoil it alone.
    for (camera, from) in cameras(input).into_iter().enumerate() {
        let kind = input[from];
        for way in Dir::ALL {
            probe.step(0, || State {
                node: 0,
                watched: 0,
            })?;
            survey.cameras[camera].1[way as usize] = view(input, from, way, probe.rules());
            if let Some(&setting) = best.get(camera)
                && settings(kind)[setting].contains(&way)
            {
                let cells: Vec<Pos> = ray(input, from, way, plan).collect();
                let end = from.ahead(way, cells.len() as i32 + 1);
                probe.event(|| Event {
                    kind,
                    setting,
                    way,
                    camera,
                    cells,
                    end,
                    watched,
                });
            }
        }
        if let Some(&setting) = best.get(camera) {
            watched = survey.watch(camera, setting, watched);
        }
    }
    Ok(survey.search(&mut Vec::new(), (0, 0), probe)?.0)
}

fn ray(office: &Input, from: Pos, way: Dir, rules: &Rules) -> impl Iterator<Item = Pos> {
    let swapped = (office.cols(), office.rows());
    let is_open = move |&cell: &Pos| {
        office.get(cell).is_some_and(|&value| (rules.passes)(value))
            && (!rules.swaps_sides || cell.is_on(swapped))
    };
    let cells = (1..)
        .map(move |far| from.ahead(way, far))
        .take_while(is_open);
    cells.clone().take((rules.length)(cells.count()))
}

fn view(office: &Input, from: Pos, way: Dir, rules: &Rules) -> u64 {
    bits(ray(office, from, way, rules).filter(|&cell| office[cell] == EMPTY))
}

impl<'a> Survey<'a> {
    pub fn of(office: &Input, plan: &'a Rules) -> Self {
        let traced = |from: Pos| {
            (
                office[from],
                Dir::ALL.map(|way| view(office, from, way, plan)),
            )
        };
        Self {
            plan,
            cameras: cameras(office).into_iter().map(traced).collect(),
            blind: office.find(|&value| (plan.can_be_blind)(value)).count() as i64,
        }
    }

    /// The fewest blind spots, and the first node that has them.
    pub fn best(&self) -> Result<(i64, u64), Halt> {
        self.search(&mut Vec::new(), (0, 0), &mut Probe::new(self.plan, FUEL))
    }

    fn search(
        &self,
        way: &mut Vec<usize>,
        (node, watched): (u64, u64),
        probe: &mut Watcher,
    ) -> Result<(i64, u64), Halt> {
        probe.step(node, || State { node, watched })?;
        let camera = way.len();
        let Some(&(kind, _)) = self.cameras.get(camera) else {
            return Ok((self.blind - i64::from(watched.count_ones()), node));
        };
        let (mut best, only) = ((i64::MAX, node), self.only_setting(way, watched));
        for setting in self.known_settings(kind) {
            if only.is_none_or(|only| only == setting) {
                way.push(setting);
                let next = (child(node, setting), self.watch(camera, setting, watched));
                best = best.min(self.search(way, next, probe)?);
                way.pop();
            }
        }
        Ok(best)
    }

    pub fn known_settings(&self, kind: u8) -> impl DoubleEndedIterator<Item = usize> {
        (0..settings(kind).len()).filter(move |&setting| self.plan.missing != Some((kind, setting)))
    }

    /// The one setting that the next camera gets after these, if it has no free choice.
    pub fn only_setting(&self, way: &[usize], watched: u64) -> Option<usize> {
        let (camera, kind) = (way.len(), self.cameras[way.len()].0);
        let gain = |&setting: &usize| self.watch(camera, setting, watched).count_ones();
        match self.plan.choice {
            Choice::Every => None,
            Choice::OnePerType => {
                let earlier = self.cameras[..camera]
                    .iter()
                    .position(|other| other.0 == kind);
                earlier.map(|earlier| way[earlier])
            }
            Choice::Greedy { takes_last: true } => self.known_settings(kind).max_by_key(gain),
            Choice::Greedy { .. } => self.known_settings(kind).rev().max_by_key(gain),
        }
    }

    /// What is watched once this camera is set too.
    pub fn watch(&self, camera: usize, setting: usize, watched: u64) -> u64 {
        let (kind, rays) = &self.cameras[camera];
        let seen = |&way: &Dir| {
            let ray = rays[way as usize];
            let blocked = ray & watched;
            match way {
                _ if self.plan.passes_watched || blocked == 0 => ray,
                // The bits ascend along these two ways, and descend along the others.
                Dir::Right | Dir::Down => ray & ((1 << blocked.trailing_zeros()) - 1),
                Dir::Up | Dir::Left => ray & u64::MAX << blocked.ilog2(),
            }
        };
        settings(*kind)[setting]
            .iter()
            .map(seen)
            .fold(watched, |all, ray| all | ray)
    }
}
