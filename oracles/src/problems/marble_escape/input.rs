//! The input of Marble Escape: how it is read, and how it is written.

use super::*;

pub const MAX_SIDE: i32 = 10;

#[derive(Clone)]
pub struct Input {
    pub walls: Grid<bool>,
    pub hole: Pos,
    pub start: Marbles,
}

/// A marble that has dropped is on the hole's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    pub red: Pos,
    pub blue: Pos,
}

impl Input {
    /// From a picture in the input's own characters, unless it lacks the hole or a marble.
    pub fn drawn(picture: &Grid<char>) -> Option<Self> {
        let find = |wanted: char| picture.find(move |&symbol| symbol == wanted).next();
        let (hole, red, blue) = (find('O')?, find('R')?, find('B')?);
        let walls = picture.map(|&symbol| symbol == '#');
        let start = Marbles { red, blue };
        Some(Self { walls, hole, start })
    }

    pub fn picture(&self) -> Grid<char> {
        let mut picture = self.walls.map(|&is_wall| if is_wall { '#' } else { '.' });
        picture[self.hole] = 'O';
        (picture[self.start.red], picture[self.start.blue]) = ('R', 'B');
        picture
    }
}

fields! {
    ROWS: ROWS, "rows", "the board's height N", "보드의 세로 크기 N";
    COLS: COLS, "columns", "the board's width M", "보드의 가로 크기 M";
    CELL: CHOICE, "cell", "a cell of the board", "보드의 칸";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let (rows, cols) = reader.sides([&ROWS, &COLS], 3..=MAX_SIDE)?;
    require! { reader, (rows - 2) * (cols - 2) >= 3, "a board of {rows} by {cols} has no room for O, R and B inside its walls", "{rows}x{cols} 보드는 벽 안쪽에 O, R, B를 놓을 자리가 없습니다" }
    let mut missing = vec!['O', 'R', 'B'];
    let picture = reader.char_grid(&CELL, (rows, cols), ".#ORB", |reader, cell, symbol| {
        require! { reader, symbol == '#' || !cell.is_rim((rows, cols)), "the outer ring must be all `#`", "가장자리는 모두 `#`이어야 합니다" }
        require! { reader, matches!(symbol, '.' | '#') || missing.contains(&symbol), "this is a second `{symbol}`, but there must be exactly one", "`{symbol}` 문자는 하나만 있어야 하는데 또 나옵니다" }
        missing.retain(|&other| other != symbol);
        Ok(())
    })?;
    Input::drawn(&picture).ok_or_else(|| {
        let symbol = missing[0];
        reader.reject(text! { "the board has no `{symbol}`, but must have exactly one", "보드에 `{symbol}` 문자가 하나 있어야 하는데 없습니다" })
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    let picture = input.picture();
    out.line([picture.rows(), picture.cols()]);
    for row in picture.cells().chunks(picture.cols() as usize) {
        out.word(row.iter().copied());
    }
}

pub fn size(input: &Input) -> Size {
    Size::fitting(input.walls.cells().len(), 49, 81)
}
