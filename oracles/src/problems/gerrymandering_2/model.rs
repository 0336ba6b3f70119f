//! Gerrymandering 2 over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// How far each corner must stay from its edge of the city, by `Dir`. Below 0 it may be outside.
    pub margins: [i32; 4],
    /// For the line of cells that runs out from each corner, by `Dir`: whether it is in the range of
    /// its own district, and whether in that of the district beside it.
    pub owner_has_line: [bool; 4],
    pub neighbour_has_line: [bool; 4],
    pub fills_inside: bool,
    /// Whether district 5 runs on to the right in the rows of the top and the bottom corner.
    pub tips_leak: bool,
    pub overlap: Overlap,
    pub score: fn(Totals) -> i32,
}

/// Who gets a cell that is in the ranges of two districts. Whatever nobody gets is district 5's.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlap {
    /// Each district reaches as far as the outline, from its own side.
    Connected,
    LowerNumber,
    /// As `Connected`, but a district loses the cells that one of a higher number has painted over.
    PaintedUpwards,
    /// The same, with the painting in the opposite order.
    PaintedDownwards,
}

pub const RULES: Rules = Rules {
    margins: [0; 4],
    owner_has_line: [true; 4],
    neighbour_has_line: [false; 4],
    fills_inside: true,
    tips_leak: false,
    overlap: Overlap::Connected,
    score: reference::spread,
};
pub const FUEL: u64 = SIDE.max.pow(4) as u64;

/// The first of the best plans.
pub struct Event {
    pub plan: Plan,
    pub totals: Totals,
    /// Whether every other plan is worse.
    pub is_alone: bool,
}

/// For districts 1 to 5, a bit for each column that they have in one row.
pub type RowMap = [u32; 5];

pub type Watcher<'a> = Probe<'a, Rules, State, Event>;

/// By ascending number.
pub fn plans(side: i32, [up, right, down, left]: [i32; 4]) -> Vec<Plan> {
    let mut plans = Vec::new();
    for top in positions(side, side).filter(|top| top.row >= up) {
        for d1 in 1..side.min(top.col - left + 1) {
            let room = (side - right - top.col).min(side - down - top.row - d1);
            plans.extend((1..side.min(room)).map(|d2| Plan { top, d1, d2 }));
        }
    }
    plans
}

/// The first and the last column of district 5, in a row that it crosses.
#[inline]
pub fn outline(Plan { top, d1, d2 }: Plan, row: i32) -> (i32, i32) {
    let down = row - top.row;
    (
        top.col - d1 + (down - d1).abs(),
        top.col + d2 - (down - d2).abs(),
    )
}

/// The columns to the left of this one.
#[inline]
fn before(col: i32) -> u32 {
    (1 << col.clamp(0, SIDE.max)) - 1
}

#[inline]
pub fn row_map(side: i32, plan: Plan, row: i32, rules: &Rules) -> RowMap {
    let [top, right, bottom, left] = plan.corners();
    let owner = |dir: Dir| i32::from(rules.owner_has_line[dir as usize]);
    let neighbour = |dir: Dir| i32::from(rules.neighbour_has_line[dir as usize]);
    let only_if = |holds: bool, cols: u32| if holds { cols } else { 0 };
    let mut ranges = [
        only_if(
            row < left.row + neighbour(Dir::Left),
            before(top.col + owner(Dir::Up)),
        ),
        only_if(
            row < right.row + owner(Dir::Right),
            !before(top.col + 1 - neighbour(Dir::Up)),
        ),
        only_if(
            row > left.row - owner(Dir::Left),
            before(bottom.col + neighbour(Dir::Down)),
        ),
        only_if(
            row > right.row - neighbour(Dir::Right),
            !before(bottom.col + 1 - owner(Dir::Down)),
        ),
    ];
    // The columns that district 5 leaves free: on its left, on its right, and within it.
    let (mut west, mut east, mut within) = (before(side), before(side), 0);
    if (top.row..=bottom.row).contains(&row) {
        let (first, last) = outline(plan, row);
        west &= before(first);
        east &= only_if(!rules.tips_leak || first < last, !before(last + 1));
        let inside = before(last.min(side)) & !before(first + 1);
        within = only_if(!rules.fills_inside, inside);
        // From beyond a corner that is outside, a district reaches on to the far side's outline.
        if rules.overlap == Overlap::Connected {
            west |= only_if(first < 0, inside);
            east |= only_if(last >= side, inside);
        }
    }
    match rules.overlap {
        Overlap::Connected => {}
        Overlap::LowerNumber => {
            (west, east) = (west | east, west | east);
            ranges[3] &= !(ranges[0] | ranges[1] | ranges[2]);
            ranges[2] &= !(ranges[0] | ranges[1]);
            ranges[1] &= !ranges[0];
        }
        Overlap::PaintedUpwards => {
            ranges[0] &= !ranges[3];
            ranges[1] &= !ranges[2];
        }
        Overlap::PaintedDownwards => {
            ranges[3] &= !ranges[0];
            ranges[2] &= !ranges[1];
        }
    }
    let (west, east) = (west | within, east | within);
    let (a, b) = (ranges[0] & west, ranges[1] & east);
    let (c, d) = (ranges[2] & west, ranges[3] & east);
    [a, b, c, d, before(side) & !(a | b | c | d)]
}

impl Rules {
    /// Whether they divide the city by this plan just as the right rules do.
    fn divide_rightly(&self, plan: Plan, side: i32) -> bool {
        self.owner_has_line == RULES.owner_has_line
            && self.neighbour_has_line == RULES.neighbour_has_line
            && (self.fills_inside, self.tips_leak) == (RULES.fills_inside, RULES.tips_leak)
            && (self.overlap == RULES.overlap || !doubt::is_thin(plan))
            && line::gaps(plan, side).iter().all(|&gap| gap >= 0)
    }
}

pub struct Census {
    /// For each row, the people to the left of each column.
    rows: Vec<[i32; SIDE.max as usize + 1]>,
    /// Only for the largest cities, whose plans are too many to add up row by row in every play.
    shortcut: Option<fast::Terms>,
}

impl Census {
    pub fn of(city: &Input) -> Self {
        let sums = |row: &[i32]| std::array::from_fn(|col| row.iter().take(col).sum());
        let rows = city.cells().chunks(city.cols() as usize);
        Self {
            rows: rows.map(sums).collect(),
            shortcut: (size(city) == Size::Max).then(|| fast::Terms::of(city)),
        }
    }

    /// As most solutions do, it takes district 5 for the rest, even if a cell was counted twice.
    pub fn totals(&self, plan: Plan, rules: &Rules) -> Totals {
        let (side, mut totals) = (self.rows.len(), [0; 5]);
        if let Some(terms) = &self.shortcut
            && rules.divide_rightly(plan, side as i32)
        {
            return terms.totals(plan);
        }
        for (row, sums) in (0..).zip(&self.rows) {
            let map = row_map(side as i32, plan, row, rules);
            totals[4] += sums[side];
            for district in 0..4 {
                // The bits at which a stretch of columns begins or ends.
                let mut ends = map[district] ^ map[district] << 1;
                let mut sign = -1;
                while ends != 0 {
                    let people = sign * sums[ends.trailing_zeros() as usize];
                    totals[district] += people;
                    totals[4] -= people;
                    (ends, sign) = (ends & (ends - 1), -sign);
                }
            }
        }
        totals
    }
}

/// The score of each plan that these rules try.
pub fn scores(city: &Input, rules: &Rules) -> Vec<(i32, Plan)> {
    let census = Census::of(city);
    let scored = |plan| ((rules.score)(census.totals(plan, rules)), plan);
    let plans = plans(city.rows(), rules.margins).into_iter();
    plans.map(scored).collect()
}

pub fn play(city: &Input, probe: &mut Watcher) -> Result<i64, Halt> {
    // Which plans are the best shows only after a whole search.
    let mut winners = Vec::new();
    if probe.listens() {
        winners = scores(city, probe.rules());
        let least = winners.iter().map(|it| it.0).min();
        winners.retain(|it| Some(it.0) == least);
    }
    let (census, plans) = (Census::of(city), plans(city.rows(), probe.rules().margins));
    let mut best = i32::MAX;
    probe.step(0, State::default)?;
    for plan in plans {
        let totals = census.totals(plan, probe.rules());
        let score = (probe.rules().score)(totals);
        if winners.first().is_some_and(|it| it.1 == plan) {
            probe.event(|| Event {
                plan,
                totals,
                is_alone: winners.len() == 1,
            });
        }
        probe.step(plan.number(), || State::scored(totals, score))?;
        best = best.min(score);
    }
    Ok(best.into())
}
