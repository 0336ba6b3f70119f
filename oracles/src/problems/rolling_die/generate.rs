//! The shapes of Rolling a Die. A number shows on top two rolls after it is picked up at the
//! earliest, so the steered shapes keep rolling, over numbers that differ.

use super::RollingDie;
use super::input::{Input, MAX_COMMANDS, MAX_SIDE};
use crate::choices::{Choices, Size};
use crate::grid::{Dir, Grid, Pos};
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<RollingDie>] = &[
    Shape {
        id: "uniform",
        text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
        make: uniform,
    },
    Shape {
        id: "wander",
        text: Text::new(
            "rolls about over numbers that differ, seldom meeting the edge",
            "서로 다른 수 위를 굴러다니며 가끔만 가장자리에 부딪힙니다",
        ),
        make: |choices, size| {
            let sides = sides(choices, size);
            let (zeros, bumps) = (choices.pick(&[0, 0, 2, 6]), choices.pick(&[0, 1, 4]));
            ramble(choices, size, sides, zeros, bumps)
        },
    },
    Shape {
        id: "edges",
        text: Text::new(
            "runs from edge to edge, and pushes against each",
            "가장자리에서 가장자리로 달리며 밖으로 나가려 합니다",
        ),
        make: edges,
    },
    Shape {
        id: "trail",
        text: Text::new(
            "stamps its numbers on a map with many zeros, and comes back for them",
            "0이 많은 지도에 수를 찍어 두었다가 되돌아와 다시 줍습니다",
        ),
        make: trail,
    },
    Shape {
        id: "strip",
        text: Text::new(
            "a map of one row or one column",
            "한 행이나 한 열뿐인 지도를 만듭니다",
        ),
        make: |choices, size| {
            let mut sides = sides(choices, size);
            sides[choices.below(2)] = 1;
            ramble(choices, size, sides, 1, 3)
        },
    },
    Shape {
        id: "stuck",
        text: Text::new(
            "nearly every command is skipped, or every one",
            "거의 모든 명령이나 모든 명령을 건너뛰게 합니다",
        ),
        make: stuck,
    },
];

fn uniform(choices: &mut Choices<'_>, size: Size) -> Input {
    let [rows, cols] = [(); 2].map(|()| choices.range(1..=size.of(6, 12, MAX_SIDE)));
    let start = Pos::new(choices.range(0..=rows - 1), choices.range(0..=cols - 1));
    let mut map = Grid::from_fn(rows, cols, |_| choices.range(0..=9));
    map[start] = 0;
    let count = choices.range(size.of(1..=24, 25..=200, 201..=MAX_COMMANDS));
    let commands = (0..count).map(|_| choices.pick(&Dir::ALL)).collect();
    Input {
        map,
        start,
        commands,
    }
}

fn sides(choices: &mut Choices<'_>, size: Size) -> [i32; 2] {
    let longest = choices.pick(&[2, 3, 4, 6]);
    [(); 2].map(|()| match size {
        Size::Small => choices.range(2..=longest),
        Size::Medium => choices.range(5..=12),
        Size::Max => choices.pick(&[20, 20, 20, 20, 20, 20, 19, 3]),
    })
}

/// An input under construction, and where its commands have taken the die.
struct Route {
    input: Input,
    cell: Pos,
    count: usize,
}

impl Route {
    /// `zeros` of 10 cells hold 0, and the rest are dealt from packs of 1 to 9.
    fn new(choices: &mut Choices<'_>, size: Size, [rows, cols]: [i32; 2], zeros: usize) -> Self {
        let cell = Pos::new(choices.edgy(0..=rows - 1), choices.edgy(0..=cols - 1));
        let mut pack = Vec::new();
        let map = Grid::from_fn(rows, cols, |at| {
            if at == cell || choices.chance(zeros, 10) {
                return 0;
            }
            if pack.is_empty() {
                pack.extend(1..=9);
            }
            pack.swap_remove(choices.below(pack.len()))
        });
        let count = match size {
            Size::Small => choices.scaled(0..=20) + choices.range(3..=4),
            Size::Medium => choices.range(25..=200),
            Size::Max => MAX_COMMANDS - choices.pick(&[0, 0, 0, 0, 1, 700]),
        };
        let input = Input {
            map,
            start: cell,
            commands: Vec::with_capacity(count),
        };
        Self { input, cell, count }
    }

    fn is_open(&self, dir: Dir) -> bool {
        self.input.map.contains(self.cell.step(dir))
    }

    fn left(&self) -> usize {
        self.count - self.input.commands.len()
    }

    /// Does nothing once the list is full.
    fn go(&mut self, dir: Dir) {
        if self.left() > 0 {
            self.input.commands.push(dir);
            if self.is_open(dir) {
                self.cell = self.cell.step(dir);
            }
        }
    }

    /// A direction that is open or one that is not, if there is such a one.
    fn any_dir(&self, choices: &mut Choices<'_>, open: bool) -> Dir {
        let mut dirs = Dir::ALL;
        choices.shuffle(&mut dirs);
        let found = dirs.into_iter().find(|&dir| self.is_open(dir) == open);
        found.unwrap_or(dirs[0])
    }
}

/// Takes short legs, and `bumps` times in 10 tries to leave the map between two.
fn ramble(
    choices: &mut Choices<'_>,
    size: Size,
    sides: [i32; 2],
    zeros: usize,
    bumps: usize,
) -> Input {
    let mut route = Route::new(choices, size, sides, zeros);
    while route.left() > 0 {
        let dir = route.any_dir(choices, true);
        route.go(dir);
        for _ in 0..choices.scaled(0..=size.of(2, 4, 8)) {
            if route.is_open(dir) {
                route.go(dir);
            }
        }
        if choices.chance(bumps, 10) {
            route.go(route.any_dir(choices, false));
        }
    }
    route.input
}

fn edges(choices: &mut Choices<'_>, size: Size) -> Input {
    let sides = sides(choices, size);
    let mut route = Route::new(choices, size, sides, 1);
    while route.left() > 0 {
        let dir = route.any_dir(choices, true);
        while route.is_open(dir) && route.left() > 0 {
            route.go(dir);
        }
        for _ in 0..choices.pick(&[1, 1, 2, 0]) {
            route.go(dir);
        }
        for _ in 0..choices.below(3) {
            route.go(choices.pick(&Dir::ALL));
        }
    }
    route.input
}

fn trail(choices: &mut Choices<'_>, size: Size) -> Input {
    let (sides, zeros) = (sides(choices, size), choices.range(3..=size.of(6, 8, 9)));
    let mut route = Route::new(choices, size, sides, zeros);
    route.count = route.count.max(10);
    while route.left() > 0 {
        // Out and back by another way, so that other faces meet the same cells.
        let mut back = Vec::new();
        for _ in 0..choices.range(1..=size.of(4, 8, 16)) {
            let dir = route.any_dir(choices, true);
            route.go(dir);
            back.push(dir.opposite());
        }
        choices.shuffle(&mut back);
        back.into_iter().for_each(|dir| route.go(dir));
    }
    route.input
}

fn stuck(choices: &mut Choices<'_>, size: Size) -> Input {
    let sides = sides(choices, size).map(|side| choices.pick(&[side, side, side, 1]));
    let mut route = Route::new(choices, size, sides, 0);
    let (before, after) = (choices.pick(&[0, 3, 5]), choices.pick(&[0, 0, 1, 4, 6]));
    while route.left() > 0 {
        let rolls = route.input.commands.len() < before || route.left() <= after;
        route.go(route.any_dir(choices, rolls));
    }
    route.input
}

/// The game mirrored in the map's diagonal or in its middle row, or with its first commands cut.
pub(super) fn vary(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
    let (rows, cols) = (input.map.rows(), input.map.cols());
    let mirrored = |(rows, cols), place: &dyn Fn(Pos) -> Pos, dirs: [Dir; 4]| Input {
        map: Grid::from_fn(rows, cols, |cell| input.map[place(cell)]),
        start: place(input.start),
        commands: input
            .commands
            .iter()
            .map(|&dir| dirs[dir as usize])
            .collect(),
    };
    let [up, right, down, left] = Dir::ALL;
    let transpose = |cell: Pos| Pos::new(cell.col, cell.row);
    let flip = |cell: Pos| Pos::new(rows - 1 - cell.row, cell.col);
    match choices.below(3) {
        0 => Some(mirrored((cols, rows), &transpose, [left, down, right, up])),
        1 => Some(mirrored((rows, cols), &flip, [down, right, up, left])),
        _ => {
            let mut rest = input.clone();
            for dir in rest.commands.drain(..=choices.below(input.commands.len())) {
                let next = rest.start.step(dir);
                rest.start = if rest.map.contains(next) {
                    next
                } else {
                    rest.start
                };
            }
            rest.map[rest.start] = 0;
            (!rest.commands.is_empty()).then_some(rest)
        }
    }
}

const FAMILY_COMMANDS: u32 = 6;

pub(super) const FAMILY: Family<RollingDie> = Family {
    text: Text::new(
        "a map of 2 by 3 cells, each 0 or a number of its own, with every start and every list of six commands",
        "각 칸이 0이거나 서로 다른 수인 2x3 지도에서 가능한 모든 출발 위치와 여섯 개의 명령",
    ),
    len: 6 * 32 * 4_u64.pow(FAMILY_COMMANDS),
    member,
};

fn member(mut digits: Digits) -> Option<Input> {
    let commands = (0..FAMILY_COMMANDS).map(|_| Dir::ALL[digits.take(4)]);
    let commands = commands.collect();
    let start = Pos::new(digits.take(2) as i32, digits.take(3) as i32);
    let map = Grid::from_fn(2, 3, |cell| {
        u8::from(cell != start && digits.take(2) == 1) * (cell.row * 3 + cell.col + 1) as u8
    });
    Some(Input {
        map,
        start,
        commands,
    })
}
