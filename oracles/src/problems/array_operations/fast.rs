//! Array Operations in place, with no sort and no transposing: a line's values go into a set of bits
//! for each count, and come out of those in order.

use super::*;

const STRIDE: usize = 128;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    answer_and_work(input, seen).0
}

/// The answer, and the cells of all the arrays together.
pub fn answer_and_work(input: &Input, seen: &mut impl Checkpoints<State>) -> (i64, i64) {
    let (mut array, mut work) = (Array::new(&input.start), 0);
    let target = input.target.row as usize * STRIDE + input.target.col as usize;
    for second in 0..=LIMIT {
        if second > 0 {
            work += (array.rows * array.cols) as i64;
            array.operate();
        }
        seen.checkpoint(second.into(), || array.grid());
        if array.cells[target] == input.wanted {
            return (second.into(), work);
        }
    }
    (-1, work)
}

/// All cells outside its sides are 0.
pub struct Array {
    cells: [u8; STRIDE * STRIDE],
    rows: usize,
    cols: usize,
    /// Scratch for one line, all 0 between lines: each value's count, and each count's values.
    counts: [u8; 256],
    with_count: [[u64; 2]; STRIDE],
}

impl Array {
    pub fn new(start: &Grid<u8>) -> Self {
        let mut cells = [0; STRIDE * STRIDE];
        for (row, values) in start.cells().chunks(3).enumerate() {
            cells[row * STRIDE..][..3].copy_from_slice(values);
        }
        Self {
            cells,
            rows: 3,
            cols: 3,
            counts: [0; 256],
            with_count: [[0; 2]; STRIDE],
        }
    }

    /// Its rows.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        let rows = self.cells.chunks(STRIDE).take(self.rows);
        rows.map(|row| &row[..self.cols])
    }

    fn grid(&self) -> Grid<u8> {
        let rows: Vec<&[u8]> = self.lines().collect();
        Grid::from_cells(self.rows as i32, self.cols as i32, rows.concat())
    }

    pub fn operate(&mut self) {
        let (rows, cols) = (self.rows, self.cols);
        if rows >= cols {
            self.cols =
                (0..rows).fold(0, |most, row| most.max(self.rewrite(row * STRIDE, 1, cols)));
        } else {
            self.rows = (0..cols).fold(0, |most, col| most.max(self.rewrite(col, STRIDE, rows)));
        }
    }

    /// Returns the line's new length.
    #[inline(always)]
    fn rewrite(&mut self, first: usize, along: usize, len: usize) -> usize {
        let cell = |place: usize| (first + place * along) % (STRIDE * STRIDE);
        let (mut distinct, mut found) = ([0_u8; STRIDE], 0);
        // With 0 counted from the start, it is never new.
        self.counts[0] = 1;
        for place in 0..len {
            let value = std::mem::take(&mut self.cells[cell(place)]);
            distinct[found % STRIDE] = value;
            found += usize::from(self.counts[usize::from(value)] == 0);
            self.counts[usize::from(value)] += 1;
        }
        // A set of the counts that occur, each twice: for the values below 64, and for the others.
        let mut used = [0_u64; 4];
        for &value in &distinct[..found] {
            let count = usize::from(std::mem::take(&mut self.counts[usize::from(value)])) % STRIDE;
            let half = usize::from(value >= 64);
            self.with_count[count][half] |= 1 << (value % 64);
            used[count / 32] |= 1 << ((2 * count + half) % 64);
        }
        let mut written = 0;
        for (word, mut slots) in used.into_iter().enumerate() {
            while slots != 0 {
                let slot = 64 * word + slots.trailing_zeros() as usize;
                slots &= slots - 1;
                let mut values = std::mem::take(&mut self.with_count[slot / 2][slot % 2]);
                while values != 0 && written < LIMIT.into() {
                    self.cells[cell(written)] =
                        (slot % 2 * 64) as u8 + values.trailing_zeros() as u8;
                    self.cells[cell(written + 1)] = (slot / 2) as u8;
                    values &= values - 1;
                    written += 2;
                }
            }
        }
        written
    }
}
