//! A state as neutral cells and notes, so that each renderer is written once for all problems.

use std::collections::BTreeMap;

use crate::grid::{Dir, Pos};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The moment: "Second 4".
    pub title: Text,
    /// One label for each row and column. Their counts are the size of the board.
    pub row_labels: Vec<String>,
    pub col_labels: Vec<String>,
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
}

impl Scene {
    /// An empty board whose rows and columns are numbered from `origin`, as the input does.
    pub(crate) fn new(title: Text, rows: i32, cols: i32, origin: i32) -> Self {
        let labels = |count: i32| (0..count).map(|at| (at + origin).to_string()).collect();
        Self {
            title,
            row_labels: labels(rows),
            col_labels: labels(cols),
            cells: BTreeMap::new(),
            notes: Vec::new(),
            focus: Pos::default(),
        }
    }

    pub(crate) fn cell(&mut self, pos: Pos) -> &mut Cell {
        self.cells.entry(pos).or_default()
    }

    /// Puts a figure on top of whatever the cell holds.
    pub(crate) fn put(&mut self, pos: Pos, figure: Figure) {
        self.cell(pos).figures.push(figure);
    }
}

impl Figure {
    pub(crate) fn new(kind: Kind) -> Self {
        Self {
            kind,
            label: String::new(),
            facing: None,
            tone: Tone::Plain,
            links: [false; 4],
        }
    }

    pub(crate) fn label(mut self, label: impl ToString) -> Self {
        self.label = label.to_string();
        self
    }

    pub(crate) fn facing(mut self, dir: Dir) -> Self {
        self.facing = Some(dir);
        self
    }

    pub(crate) fn tone(mut self, tone: Tone) -> Self {
        self.tone = tone;
        self
    }

    pub(crate) fn linked(mut self, dirs: impl IntoIterator<Item = Dir>) -> Self {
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
