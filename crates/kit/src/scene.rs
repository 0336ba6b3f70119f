//! A state as neutral cells and notes, so that each renderer is written once for all problems.

use std::collections::BTreeMap;

use crate::grid::{Dir, Grid, Pos};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The moment: "Second 4".
    pub title: Text,
    /// One label for each row and column. Their counts are the size of the picture.
    pub row_labels: Vec<String>,
    pub col_labels: Vec<String>,
    /// The rows and columns that a caption gives: those of the input, although the picture may add
    /// a shore or fold empty stretches. None for a picture that is no board.
    pub sides: Option<(i32, i32)>,
    /// Cells that are absent are bare floor.
    pub cells: BTreeMap<Pos, Cell>,
    /// Short facts beside the board: "Length 3".
    pub notes: Vec<Text>,
    /// Where the action is, for a board larger than the window.
    pub focus: Pos,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub ground: Ground,
    /// Bottom first.
    pub figures: Vec<Figure>,
    /// Something decisive happens here, such as a collision.
    pub alert: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ground {
    #[default]
    Floor,
    Wall,
    Red,
    Blue,
    Hole,
    /// Floor that is set apart: cleaned, on a path, in the current column.
    Marked,
    /// No part of the board: a space between things.
    Gap,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    pub kind: Kind,
    /// A few ASCII characters, or none.
    pub label: String,
    /// A second, lesser label, such as a speed beside a size.
    pub detail: String,
    pub facing: Option<Dir>,
    pub tone: Tone,
    /// The neighbours that it is joined to, indexed by `Dir`.
    pub links: [bool; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Whoever the game is about: a head, a robot, a die.
    Actor,
    /// A part of a body, drawn along its links.
    Trail,
    /// Something to eat or collect.
    Food,
    /// A round, labelled piece. Several in a cell are a stack.
    Piece,
    /// A number that fills its cell, the darker the larger.
    Tile,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    /// The usual colour of the figure's kind.
    #[default]
    Plain,
    Red,
    Blue,
    Green,
    Orange,
    Yellow,
    White,
}

impl Scene {
    /// An empty board whose rows and columns are numbered from `origin`, as the input does.
    pub fn new(title: Text, rows: i32, cols: i32, origin: i32) -> Self {
        let labels = |count: i32| (0..count).map(|at| (at + origin).to_string()).collect();
        Self {
            title,
            row_labels: labels(rows),
            col_labels: labels(cols),
            sides: Some((rows, cols)),
            cells: BTreeMap::new(),
            notes: Vec::new(),
            focus: Pos::default(),
        }
    }

    /// A board on which each value of a grid has its `look`: a ground, a figure or neither.
    pub fn of_grid<T, C: Into<Cell>>(
        title: Text,
        grid: &Grid<T>,
        origin: i32,
        look: impl Fn(&T) -> C,
    ) -> Self {
        let mut scene = Self::new(title, grid.rows(), grid.cols(), origin);
        let cells = grid.positions().map(|pos| (pos, look(&grid[pos]).into()));
        scene.cells = cells.filter(|(_, cell)| *cell != Cell::default()).collect();
        scene
    }

    pub fn note(&mut self, note: Text) {
        self.notes.push(note);
    }

    pub fn cell(&mut self, pos: Pos) -> &mut Cell {
        self.cells.entry(pos).or_default()
    }

    /// Puts a figure on top of whatever the cell holds.
    pub fn put(&mut self, pos: Pos, figure: Figure) {
        self.cell(pos).figures.push(figure);
    }
}

/// What each kind of cell in a problem's scenes stands for.
#[derive(Default)]
pub struct Legend(pub(crate) Vec<(Cell, Text)>);

impl Legend {
    pub fn add(&mut self, look: impl Into<Cell>, en: &'static str, ko: &'static str) {
        self.0.push((look.into(), Text::new(en, ko)));
    }
}

impl Figure {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            label: String::new(),
            detail: String::new(),
            facing: None,
            tone: Tone::Plain,
            links: [false; 4],
        }
    }

    pub fn label(mut self, label: impl ToString) -> Self {
        self.label = label.to_string();
        self
    }

    pub fn detail(mut self, detail: impl ToString) -> Self {
        self.detail = detail.to_string();
        self
    }

    pub fn facing(mut self, dir: Dir) -> Self {
        self.facing = Some(dir);
        self
    }

    pub fn tone(mut self, tone: Tone) -> Self {
        self.tone = tone;
        self
    }

    pub fn linked(mut self, dirs: impl IntoIterator<Item = Dir>) -> Self {
        for dir in dirs {
            self.links[dir as usize] = true;
        }
        self
    }
}

impl From<Ground> for Cell {
    fn from(ground: Ground) -> Self {
        Self {
            ground,
            ..Self::default()
        }
    }
}

impl From<Figure> for Cell {
    fn from(figure: Figure) -> Self {
        Self {
            figures: vec![figure],
            ..Self::default()
        }
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(look: Option<T>) -> Self {
        look.map(T::into).unwrap_or_default()
    }
}
