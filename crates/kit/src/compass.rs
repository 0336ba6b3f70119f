//! The eight directions, for problems in which things move or spread along diagonals too.

use crate::grid::Pos;
use crate::situations::Word;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dir8 {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

/// The Korean forms all end in 쪽, so one particle fits all eight.
pub static WAYS8: [Word<Dir8>; 8] = [
    Word::new(Dir8::Up, "up", "up", "위쪽"),
    Word::new(Dir8::UpRight, "up-right", "up-right", "오른쪽 위쪽"),
    Word::new(Dir8::Right, "right", "right", "오른쪽"),
    Word::new(Dir8::DownRight, "down-right", "down-right", "오른쪽 아래쪽"),
    Word::new(Dir8::Down, "down", "down", "아래쪽"),
    Word::new(Dir8::DownLeft, "down-left", "down-left", "왼쪽 아래쪽"),
    Word::new(Dir8::Left, "left", "left", "왼쪽"),
    Word::new(Dir8::UpLeft, "up-left", "up-left", "왼쪽 위쪽"),
];

impl Dir8 {
    /// Clockwise, so that `dir as usize` indexes it.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// The change of row and column in one step.
    #[inline]
    pub const fn offset(self) -> Pos {
        const ROWS: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        const COLS: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        Pos::new(ROWS[self as usize], COLS[self as usize])
    }

    /// After so many eighths of a turn clockwise, or counter-clockwise if negative.
    #[inline]
    pub const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    pub fn name(self) -> Text {
        let [_, en, ko] = WAYS8[self as usize].1.clone();
        Text { en, ko }
    }

    /// Its point of the compass, for a figure's label.
    pub const fn letters(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }
}

impl Pos {
    /// In the order of `Dir8::ALL`. They may lie off the board.
    #[inline]
    pub fn around(self) -> [Self; 8] {
        Dir8::ALL.map(|dir| self + dir.offset())
    }

    /// The same cell on a board whose opposite edges are joined.
    #[inline]
    pub const fn wrapped(self, (rows, cols): (i32, i32)) -> Self {
        Self::new(self.row.rem_euclid(rows), self.col.rem_euclid(cols))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Dir;

    #[test]
    fn a_diagonal_is_the_sum_of_the_straight_ways_beside_it() {
        for straight in Dir::ALL {
            let (dir, origin) = (Dir8::ALL[2 * straight as usize], Pos::default());
            assert_eq!(dir.offset(), origin.step(straight));
            assert_eq!(dir.name(), straight.name());
            let between = origin.step(straight).step(straight.counter_clockwise());
            assert_eq!(dir.turned(-1).offset(), between);
        }
        assert_eq!(Pos::new(-5, 7).wrapped((4, 3)), Pos::new(3, 1));
    }
}
