//! Array Operations by counting and sorting, with operation C as R on the transposed array.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut array = input.start.clone();
    for second in 0..=LIMIT {
        if second > 0 {
            array = operate(&array);
        }
        seen.checkpoint(second.into(), || array.clone());
        if array.get(input.target) == Some(&input.wanted) {
            return second.into();
        }
    }
    -1
}

fn operate(array: &Grid<u8>) -> Grid<u8> {
    if array.rows() >= array.cols() {
        rewrite_rows(array)
    } else {
        Symmetry::TRANSPOSE.grid(&rewrite_rows(&Symmetry::TRANSPOSE.grid(array)))
    }
}

fn rewrite_rows(array: &Grid<u8>) -> Grid<u8> {
    let rows = array.cells().chunks(array.cols() as usize);
    let mut rows: Vec<Vec<u8>> = rows.map(rewrite).collect();
    let width = rows.iter().map(Vec::len).fold(0, usize::max);
    rows.iter_mut().for_each(|row| row.resize(width, 0));
    Grid::from_cells(array.rows(), width as i32, rows.concat())
}

fn rewrite(line: &[u8]) -> Vec<u8> {
    let mut counts = [0; LIMIT as usize + 1];
    for &value in line {
        counts[usize::from(value)] += 1;
    }
    let counted = (1..=LIMIT).map(|value| (counts[usize::from(value)], value));
    let mut pairs: Vec<(u8, u8)> = counted.filter(|&(count, _)| count > 0).collect();
    pairs.sort_unstable();
    let entries = pairs.into_iter().flat_map(|(count, value)| [value, count]);
    entries.take(LIMIT.into()).collect()
}
