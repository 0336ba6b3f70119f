//! Marble Escape's shapes. Most random boards are hopeless or won in two tilts, so the steered
//! shapes work out the answer for every start, and place the marbles where it is the one they want.

use super::{depths::Start, *};

pub fn all(list: &mut Shapes<Input>) {
    shapes! { list;
        "uniform" => |choices, size| scatter(choices, size, |_| 8),
            "each inner cell is a wall or floor at even odds",
            "안쪽 칸을 반반의 확률로 벽이나 바닥으로 정합니다";
        "teamwork" => |choices, size| placed(&cluttered(choices, size), choices, teamwork).0,
            "the blue marble changes the answer, as a stopper or by being in the way",
            "파란 구슬이 받침이 되거나 길을 막아서 답이 달라집니다";
        "at-the-limit" => at_the_limit,
            "needs 9, 10, 11 or 12 tilts",
            "9번, 10번, 11번 또는 12번 기울여야 하는 보드를 만듭니다";
        "near-miss" => |choices, size| placed(&cluttered(choices, size), choices, near_miss).0,
            "red alone would get out, but blue makes it impossible",
            "빨간 구슬만 있으면 탈출할 수 있지만 파란 구슬 때문에 불가능합니다";
        "any-depth" => any_depth,
            "aims at each answer from 1 to 10 alike",
            "1부터 10까지의 답을 고르게 노립니다";
        "open" => |choices, size| scatter(choices, size, |choices| choices.range(0..=2)),
            "few walls, so that the marbles roll far and a search has most to do",
            "벽이 적어 구슬이 멀리 구르고 탐색할 경우가 가장 많습니다";
    }
    list.vary(|input, choices| Some(vary(input, choices)));
    let family = ("every board of 5 by 6 cells", "5x6 크기의 모든 보드");
    list.family(family, (12 * 11 * 10) << 9, |mut digits| {
        let mut cells: Vec<Pos> = inner_cells(5, 6).collect();
        let mut picture = Grid::filled(5, 6, '#');
        for symbol in ['O', 'R', 'B'] {
            picture[cells.remove(digits.take(cells.len()))] = symbol;
        }
        for cell in cells {
            picture[cell] = digits.pick(&['.', '#']);
        }
        Input::drawn(&picture)
    });
}

/// The insides of boards that are unusually deep for their size. Trying every board of up to 36
/// cells shows that 9 and 10 tilts first fit in 5 by 6 cells, and 11 and 12 in 5 by 7.
pub const DEEP_BOARDS: &[(u8, &str)] = &[
    (10, "#..B O.#R ...#"),
    (10, "O... BR#. #..#"),
    (10, "O.#B #.#R ...."),
    (10, "O#.# B#.. R..#"),
    (10, "RBO#.# ......"),
    (12, "OBR#. ##..# ....."),
    (12, "....# #O.#B ##..R"),
    (13, "#..#B #.O#R ....."),
    (13, "#O#RB ....# ##..."),
    (14, "O.B#. #.... .#.R#"),
    (14, "BO##. R#... ...#."),
    (15, "##O#. #.... BR#.."),
    (14, "#O#.... RB..#.#"),
    (16, "BO#. R#.. ..#. #..."),
    (17, "...# #OB# ...R .#.."),
];

fn sides(choices: &mut Choices, size: Size) -> [i32; 2] {
    let mut sides = match size {
        Size::Small => {
            let rows = choices.pick(&[3, 4, 4, 4, 5, 5, 5, 6, 6, 7]);
            let widest = choices.pick(&[6, 7, MAX_SIDE]).min(49 / rows);
            [rows, choices.range(if rows == 3 { 5 } else { 4 }..=widest)]
        }
        Size::Medium => choices.pick(&[[7, 8], [8, 8], [8, 9], [9, 9], [5, 10], [6, 10], [8, 10]]),
        Size::Max => [MAX_SIDE, choices.pick(&[10, 10, 10, 9])],
    };
    choices.shuffle(&mut sides);
    sides
}

fn inner_cells(rows: i32, cols: i32) -> impl Iterator<Item = Pos> {
    positions(rows - 2, cols - 2).map(|cell| Pos::new(cell.row + 1, cell.col + 1))
}

fn drawn(picture: &Grid<char>) -> Input {
    Input::drawn(picture).expect("a shape draws the hole and both marbles")
}

/// `walls` says how many in 16 inner cells are walls.
fn scatter(choices: &mut Choices, size: Size, walls: fn(&mut Choices) -> usize) -> Input {
    let ([rows, cols], walls) = (sides(choices, size), walls(choices));
    let mut picture = Grid::filled(rows, cols, '#');
    for cell in inner_cells(rows, cols).filter(|_| !choices.chance(walls, 16)) {
        picture[cell] = '.';
    }
    let cells = choices.sample(inner_cells(rows, cols).collect(), 3);
    (picture[cells[0]], picture[cells[1]], picture[cells[2]]) = ('O', 'R', 'B');
    drawn(&picture)
}

fn cluttered(choices: &mut Choices, size: Size) -> Input {
    scatter(choices, size, |choices| choices.range(2..=5))
}

/// The board with any of the starts of the greatest merit, and that merit.
fn placed(input: &Input, choices: &mut Choices, merit: impl Fn(&Start) -> i32) -> (Input, i32) {
    let (mut starts, mut input) = (depths::starts(input), input.clone());
    let best = starts.iter().map(&merit).max().unwrap_or(0);
    starts.retain(|start| merit(start) == best);
    input.start = choices.pick(&starts).marbles;
    (input, best)
}

fn teamwork(start: &Start) -> i32 {
    match start.depth {
        1..=10 if start.depth != start.alone => 20 + i32::from(start.depth),
        depth @ ..=10 => depth.into(),
        _ => 0,
    }
}

fn near_miss(start: &Start) -> i32 {
    let is_spoilt = start.depth == 0 && start.alone > 0;
    i32::from(start.depth.min(4)) + 5 * i32::from(is_spoilt)
}

/// Places the marbles as near to `depth` tilts from success as can be, and climbs by changing the
/// board. `until` is the climb's tries, and the merit that ends it: 0 for just that depth.
fn deepened(input: &Input, depth: u8, choices: &mut Choices, until: (usize, i32)) -> Input {
    let merit = |start: &Start| -i32::from(start.depth.abs_diff(depth));
    let edit = |choices: &mut Choices, best: &mut (Input, i32)| {
        *best = placed(&with_changed_cell(&best.0, choices), choices, merit);
    };
    let first = placed(input, choices, merit);
    choices.climb(first, until, |best| best.1, edit).0
}

/// Builds or removes a wall, or moves the hole, on a cell that holds nothing else.
fn with_changed_cell(input: &Input, choices: &mut Choices) -> Input {
    let (mut input, (rows, cols)) = (input.clone(), input.walls.sides());
    let cell = choices.cell((rows - 2, cols - 2)) + Pos::new(1, 1);
    if ![input.hole, input.start.red, input.start.blue].contains(&cell) {
        if choices.chance(1, 4) {
            input.hole = cell;
        }
        input.walls[cell] = !input.walls[cell] && cell != input.hole;
    }
    input
}

/// A deep board with its ring of walls, in the top left corner of a board of at least this side.
pub fn walled(drawing: &str, side: i32) -> Grid<char> {
    let lines: Vec<&str> = drawing.split(' ').collect();
    let (rows, cols) = (lines.len() as i32, lines[0].len() as i32);
    let inside = Grid::from_cells(rows, cols, lines.concat().chars().collect());
    let sides = (side.max(rows + 2), side.max(cols + 2));
    inside.reframed(sides, Pos::new(1, 1), |_| '#')
}

fn any_depth(choices: &mut Choices, size: Size) -> Input {
    let (input, depth) = (cluttered(choices, size), choices.range(1..=10));
    deepened(&input, depth, choices, (size.of(3, 6, 6), 0))
}

fn at_the_limit(choices: &mut Choices, size: Size) -> Input {
    let depth = choices.pick(&[10, 11, 10, 11, 9, 12]);
    if size != Size::Small && choices.chance(2, 3) {
        return deepened(&cluttered(choices, size), depth, choices, (16, 0));
    }
    let deep_enough: Vec<_> = DEEP_BOARDS
        .iter()
        .filter(|board| board.0 >= depth)
        .collect();
    let board = walled(choices.pick(&deep_enough).1, size.of(0, 9, MAX_SIDE));
    let input = drawn(&Symmetry::numbered(choices.range(0..=7)).grid(&board));
    // It is deep enough from the start, so no merit may end the changes early.
    let tries = choices.range(size.of(0..=2, 10..=40, 20..=80));
    deepened(&input, depth, choices, (tries, i32::MAX))
}

/// A mirror image, a changed cell, or the marbles put elsewhere: none is the edit of one token.
fn vary(input: &Input, choices: &mut Choices) -> Input {
    match choices.below(5) {
        0 => drawn(&Symmetry::numbered(choices.range(1..=7)).grid(&input.picture())),
        1 => placed(input, choices, |start| start.depth.into()).0,
        2 => deepened(input, choices.range(1..=12), choices, (0, 0)),
        3 => with_changed_cell(input, choices),
        _ => {
            let kept = choices.pick::<fn(Marbles) -> Pos>(&[|it| it.blue, |it| it.red]);
            let stays = |start: &Start| i32::from(kept(start.marbles) == kept(input.start));
            placed(input, choices, stays).0
        }
    }
}
