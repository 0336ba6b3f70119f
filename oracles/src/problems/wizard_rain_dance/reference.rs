//! The Rain Dance, cloud by cloud, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (side, mut water) = (input.side(), input.water.clone());
    let mut clouds = input.first_clouds();
    for (number, order) in (1..).zip(&input.moves) {
        let mut is_wet = Grid::filled(side, side, false);
        for cloud in &mut clouds {
            *cloud = (*cloud + order.drift()).wrapped((side, side));
            water[*cloud] += 1;
            is_wet[*cloud] = true;
        }
        for cell in clouds.drain(..) {
            for diagonal in DIAGONALS {
                if water.get(cell + diagonal) > Some(&0) {
                    water[cell] += 1;
                }
            }
        }
        for cell in positions(side, side) {
            if !is_wet[cell] && water[cell] >= 2 {
                water[cell] -= 2;
                clouds.push(cell);
            }
        }
        seen.checkpoint(3 * number, || State {
            water: water.clone(),
            wet: is_wet.find(|&is_wet| is_wet).collect(),
            clouds: clouds.clone(),
        });
    }
    total(&water)
}

pub fn total(water: &Grid<i32>) -> i64 {
    water.cells().iter().copied().map(i64::from).sum()
}
