//! A die that rolls over a map, and its picture.

use crate::arrays::Arrays;
use crate::grid::{Dir, Grid, Pos};
use crate::scene::{Cell, Figure, Ground, Kind, Legend, Scene};
use crate::text::Text;

/// The unfolded die is a cross of this many rows and columns.
const NET: (i32, i32) = (4, 3);

/// What is written on each face.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Die {
    pub top: u8,
    pub bottom: u8,
    /// Indexed by `Dir`, with north as up.
    pub sides: [u8; 4],
}

impl Die {
    /// Tipped over one edge: four faces change places, and the two at the ends of that edge stay.
    #[inline]
    pub fn rolled(self, dir: Dir) -> Self {
        let (front, back) = (dir as usize, dir.opposite() as usize);
        let mut die = self;
        die.sides[front] = self.top;
        die.bottom = self.sides[front];
        die.sides[back] = self.bottom;
        die.top = self.sides[back];
        die
    }

    /// The position that a table drawn from the unfolded `start` assumes for this top face: one roll
    /// from the start, or two along `far` for the face that starts at the bottom.
    pub fn by_table(self, start: Self, far: Dir) -> Self {
        let near = Dir::ALL.map(|dir| start.rolled(dir));
        let mut listed = near.into_iter().chain([start]);
        let found = listed.find(|listed| listed.top == self.top);
        found.unwrap_or_else(|| start.rolled(far).rolled(far))
    }

    /// With this side and its opposite exchanged.
    pub fn mirrored(mut self, side: Dir) -> Self {
        self.sides.swap(side as usize, side.opposite() as usize);
        self
    }

    /// A map on which each number has its `look`, with this die unfolded beside it.
    pub fn beside(self, title: Text, map: &Grid<u8>, origin: i32, look: fn(u8) -> Cell) -> Scene {
        let (rows, cols) = (map.rows().max(NET.0), map.cols() + 1 + NET.1);
        let board = Grid::from_fn(rows, cols, |cell| map.get(cell).copied());
        let look = |number: &Option<u8>| number.map_or(Ground::Gap.into(), look);
        let mut scene = Scene::of_grid(title, &board, origin, look);
        scene.sides = Some(map.sides());
        scene.row_labels[map.rows() as usize..].fill(String::new());
        scene.col_labels[map.cols() as usize..].fill(String::new());

        let middle = Pos::new(1, map.cols() + 2);
        *scene.cell(middle) = face(self.top, Ground::Marked);
        *scene.cell(middle.ahead(Dir::Down, 2)) = face(self.bottom, Ground::Floor);
        for (cell, number) in middle.neighbours().into_iter().zip(self.sides) {
            *scene.cell(cell) = face(number, Ground::Floor);
        }
        scene
    }

    /// Explains the faces that [`Die::beside`] draws, with this number on them.
    pub fn legend(legend: &mut Legend, number: u8) {
        let (top, other) = (face(number, Ground::Marked), face(number, Ground::Floor));
        legend.add(top, "top of the unfolded die", "전개도의 윗면");
        legend.add(
            other,
            "other faces, the bottom lowest",
            "다른 면 (맨 아래가 바닥 면)",
        );
    }

    /// Lists each face as a number of its own, since solutions keep them in any order.
    pub fn arrays(self, list: &mut Arrays) {
        let [north, east, south, west] = self.sides;
        list.number("the top face", "윗면", self.top);
        list.number("the north face", "북쪽 면", north);
        list.number("the east face", "동쪽 면", east);
        list.number("the south face", "남쪽 면", south);
        list.number("the west face", "서쪽 면", west);
        list.number("the bottom face", "바닥 면", self.bottom);
    }
}

fn face(number: u8, ground: Ground) -> Cell {
    let cell = Figure::new(Kind::Piece).label(number).into();
    Cell { ground, ..cell }
}
