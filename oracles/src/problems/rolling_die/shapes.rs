//! The shapes of Rolling a Die. A number shows on top two rolls after it is picked up at the
//! earliest, so the steered shapes keep rolling, over numbers that differ.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "wander" => wander,
            "rolls about over numbers that differ, seldom meeting the edge",
            "서로 다른 수 위를 굴러다니며 가끔만 가장자리에 부딪힙니다";
        "edges" => edges,
            "runs from edge to edge, and pushes against each",
            "가장자리에서 가장자리로 달리며 밖으로 나가려 합니다";
        "trail" => trail,
            "stamps its numbers on a map with many zeros, and comes back for them",
            "0이 많은 지도에 수를 찍어 두었다가 되돌아와 다시 줍습니다";
        "strip" => strip,
            "a map of one row or one column",
            "한 행이나 한 열뿐인 지도를 만듭니다";
        "stuck" => stuck,
            "nearly every command is skipped, or every one",
            "거의 모든 명령이나 모든 명령을 건너뛰게 합니다";
    }
    list.vary(vary);
    let family = (
        "a map of 2 by 3 cells, each 0 or a number of its own, with every start and every list of six commands",
        "각 칸이 0이거나 서로 다른 수인 2x3 지도에서 가능한 모든 출발 위치와 여섯 개의 명령",
    );
    list.family(family, 6 * 32 * 4_u64.pow(6), |mut digits| {
        let commands = (0..6).map(|_| digits.pick(&Dir::ALL)).collect();
        let start = Pos::new(digits.take(2) as i32, digits.take(3) as i32);
        let map = Grid::from_fn(2, 3, |cell| {
            u8::from(cell != start && digits.take(2) == 1) * (cell.row * 3 + cell.col + 1) as u8
        });
        Some(Input::new(map, start, commands))
    });
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let [rows, cols] = [(); 2].map(|()| choices.range(SIDE.up_to(size)));
    let start = choices.cell((rows, cols));
    let map = Grid::from_fn(rows, cols, |_| choices.range(0..=9));
    let count = choices.range(LENGTH.of(size));
    let commands = (0..count).map(|_| choices.pick(&Dir::ALL)).collect();
    Input::new(map, start, commands)
}

fn sides(choices: &mut Choices, size: Size) -> [i32; 2] {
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
    fn new(choices: &mut Choices, size: Size, [rows, cols]: [i32; 2], zeros: usize) -> Self {
        let cell = choices.edgy_cell((rows, cols));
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
            Size::Medium => choices.range(LENGTH.of(size)),
            Size::Max => LENGTH.max - choices.pick(&[0, 0, 0, 0, 1, 700]),
        };
        let input = Input::new(map, cell, Vec::with_capacity(count));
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
            self.cell = after(&self.input.map, self.cell, dir);
        }
    }

    /// A direction that is open or one that is not, if there is such a one.
    fn any_dir(&self, choices: &mut Choices, open: bool) -> Dir {
        let mut dirs = Dir::ALL;
        choices.shuffle(&mut dirs);
        let found = dirs.into_iter().find(|&dir| self.is_open(dir) == open);
        found.unwrap_or(dirs[0])
    }
}

/// Where a command leaves the die.
fn after(map: &Grid<u8>, cell: Pos, dir: Dir) -> Pos {
    let next = cell.step(dir);
    if map.contains(next) { next } else { cell }
}

fn wander(choices: &mut Choices, size: Size) -> Input {
    let sides = sides(choices, size);
    let (zeros, bumps) = (choices.pick(&[0, 0, 2, 6]), choices.pick(&[0, 1, 4]));
    ramble(
        Route::new(choices, size, sides, zeros),
        choices,
        size,
        bumps,
    )
}

fn strip(choices: &mut Choices, size: Size) -> Input {
    let mut sides = sides(choices, size);
    sides[choices.below(2)] = 1;
    ramble(Route::new(choices, size, sides, 1), choices, size, 3)
}

/// Takes short legs, and `bumps` times in 10 tries to leave the map between two.
fn ramble(mut route: Route, choices: &mut Choices, size: Size, bumps: usize) -> Input {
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

fn edges(choices: &mut Choices, size: Size) -> Input {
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

fn trail(choices: &mut Choices, size: Size) -> Input {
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

fn stuck(choices: &mut Choices, size: Size) -> Input {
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
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    match choices.below(3) {
        0 => Some(mirrored(input, Symmetry::TRANSPOSE)),
        1 => Some(mirrored(input, Symmetry::UPEND)),
        _ => {
            let (cut, rest) = input
                .commands
                .split_at(choices.range(1..=input.commands.len()));
            let start = cut
                .iter()
                .fold(input.start, |cell, &dir| after(&input.map, cell, dir));
            (!rest.is_empty()).then(|| Input::new(input.map.clone(), start, rest.to_vec()))
        }
    }
}

fn mirrored(input: &Input, symmetry: Symmetry) -> Input {
    let start = symmetry.cell(input.start, input.map.sides());
    let commands = input.commands.iter().map(|&dir| symmetry.dir(dir));
    Input::new(symmetry.grid(&input.map), start, commands.collect())
}
