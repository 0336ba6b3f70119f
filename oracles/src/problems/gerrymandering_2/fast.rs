//! Gerrymandering 2 in constant time for each plan.
//!
//! In each row, a corner district is all that lies on one side of a cell, and those cells run along
//! a column and then a diagonal. Running sums along these lines make its population the sum of two
//! terms, one for each of the two corners that it touches.

use super::*;

pub struct Terms {
    /// For each cell, as each corner by `Dir`: the terms of its two districts, the lower number first.
    terms: Grid<[[i32; 2]; 4]>,
    everyone: i32,
}

/// Each value, plus all those that repeated steps `back` lead to. A step goes up or left.
fn running(values: &Grid<i32>, back: Pos) -> Grid<i32> {
    let mut sums = values.clone();
    for cell in values.positions() {
        let before = sums.get(cell + back).copied().unwrap_or(0);
        sums[cell] += before;
    }
    sums
}

impl Terms {
    pub fn of(city: &Input) -> Self {
        let side = city.rows();
        let through = running(city, Pos::new(0, -1));
        let whole_row = |it: Pos| through[Pos::new(it.row, side - 1)];
        let west = Grid::from_fn(side, side, |it| through[it] - city[it]);
        let east = Grid::from_fn(side, side, |it| whole_row(it) - through[it]);
        let [own_column, west_column, east_column] =
            [city, &west, &east].map(|it| running(it, Pos::new(-1, 0)));
        let [west_falling, east_falling] = [&west, &east].map(|it| running(it, Pos::new(-1, -1)));
        let [west_rising, east_rising] = [&west, &east].map(|it| running(it, Pos::new(-1, 1)));
        let terms = Grid::from_fn(side, side, |it| {
            let below = |column: &Grid<i32>| column[Pos::new(side - 1, it.col)] - column[it];
            let top = [
                west_column[it] + own_column[it] - city[it] - west_rising[it],
                east_column[it] - east_falling[it],
            ];
            let right = [east_falling[it], -east_rising[it]];
            let bottom = [
                west_falling[it] + below(&west_column),
                east_rising[it] + below(&east_column) + below(&own_column),
            ];
            let left = [west_rising[it] - west[it], west[it] - west_falling[it]];
            [top, right, bottom, left]
        });
        let everyone = city.cells().iter().sum();
        Self { terms, everyone }
    }

    #[inline]
    pub fn totals(&self, plan: Plan) -> Totals {
        let [top, right, bottom, left] = plan.corners();
        let (top, right) = (self.terms[top][0], self.terms[right][1]);
        let (bottom, left) = (self.terms[bottom][2], self.terms[left][3]);
        let (a, b) = (top[0] + left[0], top[1] + right[0]);
        let (c, d) = (left[1] + bottom[0], right[1] + bottom[1]);
        [a, b, c, d, self.everyone - a - b - c - d]
    }
}

pub fn play(city: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (terms, last, mut best) = (Terms::of(city), city.rows() - 1, i32::MAX);
    for top in positions(last - 1, last) {
        for d2 in 1..=last - top.col {
            for d1 in 1..top.col.min(last - top.row - d2) + 1 {
                let plan = Plan { top, d1, d2 };
                let totals @ [a, b, c, d, e] = terms.totals(plan);
                let score = a.max(b).max(c).max(d).max(e) - a.min(b).min(c).min(d).min(e);
                seen.checkpoint(plan.number(), || State::scored(totals, score));
                best = best.min(score);
            }
        }
    }
    best.into()
}
