//! The eight mirror images and rotations of a board.

use crate::choices::Choices;
use crate::grid::{Dir, Grid, Pos};

/// The flips come first, and then rows and columns change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    pub flips_rows: bool,
    pub flips_cols: bool,
    pub transposes: bool,
}

impl Symmetry {
    /// Top and bottom change places.
    pub const UPEND: Self = Self::numbered(1);
    /// Left and right change places.
    pub const MIRROR: Self = Self::numbered(2);
    pub const TRANSPOSE: Self = Self::numbered(4);
    pub const CLOCKWISE: Self = Self::numbered(5);
    pub const COUNTER_CLOCKWISE: Self = Self::numbered(6);

    /// From 0, which changes nothing, to 7.
    pub const fn numbered(number: u8) -> Self {
        Self {
            flips_rows: number & 1 != 0,
            flips_cols: number & 2 != 0,
            transposes: number & 4 != 0,
        }
    }

    pub fn any(choices: &mut Choices) -> Self {
        let [flips_rows, flips_cols, transposes] = [(); 3].map(|()| choices.chance(1, 2));
        Self {
            flips_rows,
            flips_cols,
            transposes,
        }
    }

    /// Where a cell goes, on a board that had these rows and columns.
    pub fn cell(self, Pos { row, col }: Pos, (rows, cols): (i32, i32)) -> Pos {
        let row = if self.flips_rows { rows - 1 - row } else { row };
        let col = if self.flips_cols { cols - 1 - col } else { col };
        if self.transposes {
            Pos::new(col, row)
        } else {
            Pos::new(row, col)
        }
    }

    pub fn dir(self, dir: Dir) -> Dir {
        let centre = Pos::new(1, 1);
        let image = centre.towards(self.cell(centre.step(dir), (3, 3)));
        image.expect("the centre stays, and keeps its neighbours")
    }

    pub fn grid<T: Clone>(self, grid: &Grid<T>) -> Grid<T> {
        let (rows, cols) = grid.sides();
        let cells = grid.cells().to_vec();
        let mut image = if self.transposes {
            Grid::from_cells(cols, rows, cells)
        } else {
            Grid::from_cells(rows, cols, cells)
        };
        for cell in grid.positions() {
            image[self.cell(cell, (rows, cols))] = grid[cell].clone();
        }
        image
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_turns_as_its_name_says() {
        let board = Grid::from_cells(2, 3, vec![1, 2, 3, 4, 5, 6]);
        for (symmetry, sides, cells, up) in [
            (Symmetry::UPEND, (2, 3), [4, 5, 6, 1, 2, 3], Dir::Down),
            (Symmetry::MIRROR, (2, 3), [3, 2, 1, 6, 5, 4], Dir::Up),
            (Symmetry::TRANSPOSE, (3, 2), [1, 4, 2, 5, 3, 6], Dir::Left),
            (Symmetry::CLOCKWISE, (3, 2), [4, 1, 5, 2, 6, 3], Dir::Right),
            (
                Symmetry::COUNTER_CLOCKWISE,
                (3, 2),
                [3, 6, 2, 5, 1, 4],
                Dir::Left,
            ),
        ] {
            let image = symmetry.grid(&board);
            assert_eq!((image.sides(), image.cells()), (sides, &cells[..]));
            assert_eq!(symmetry.dir(Dir::Up), up);
        }
    }
}
