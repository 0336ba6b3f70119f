//! A breadth-first search that remembers its order and its routes.

use super::*;

/// A cell that the shark can swim to.
#[derive(Clone, Copy, Default)]
pub struct Reached {
    pub cell: Pos,
    pub distance: u32,
    /// Its place in the search, and that of the cell that it was reached from.
    pub index: usize,
    pub via: usize,
}

impl Reached {
    /// A cell with no route that leads to it.
    pub fn at(cell: Pos, distance: u32) -> Self {
        let mut reached = Self::default();
        (reached.cell, reached.distance) = (cell, distance);
        reached
    }
}

/// Searches from `start` through the cells that are `open`, trying the neighbours in this order.
pub fn flood(
    fish: &Grid<u8>,
    start: Pos,
    order: [Dir; 4],
    open: impl Fn(u32) -> bool,
) -> Vec<Reached> {
    let mut seen = fish.map(|_| false);
    seen[start] = true;
    let mut queue = vec![Reached::at(start, 0)];
    let mut via = 0;
    while let Some(&from) = queue.get(via) {
        for cell in order.map(|dir| from.cell.step(dir)) {
            if seen.get(cell) == Some(&false) && open(fish[cell].into()) {
                seen[cell] = true;
                queue.push(Reached {
                    cell,
                    distance: from.distance + 1,
                    index: queue.len(),
                    via,
                });
            }
        }
        via += 1;
    }
    queue
}

/// The cells of a route, from its end back to the one after the start.
pub fn route(reached: &[Reached], end: usize) -> impl Iterator<Item = Pos> {
    let steps = std::iter::successors(reached.get(end), |step| reached.get(step.via));
    steps.map_while(|step| (step.index > 0).then_some(step.cell))
}

pub fn manhattan(from: Pos, to: Pos) -> u32 {
    from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
}
