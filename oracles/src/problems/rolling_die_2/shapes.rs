//! The shapes of Rolling a Die 2. On a uniform map the regions are tiny and the die circles near its
//! start, so the steered ones have few numbers, or are written under the die to lead it on.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let [rows, cols] = [(); 2].map(|()| choices.range(SIDE.up_to(size)));
        let map = Grid::from_fn(rows, cols, |_| choices.range(1..=MAX_NUMBER));
        let moves = choices.range(MOVES.up_to(size));
        Input { map, moves }
    });
    shapes! { list;
        "patches" => patches,
            "two or three middling numbers, in regions of every form",
            "중간 크기의 수 두세 가지로 여러 모양의 영역을 만듭니다";
        "tour" => tour,
            "the numbers lead the die over the whole map",
            "주사위가 지도 전체를 돌아다니도록 수를 놓습니다";
        "corridor" => corridor,
            "a map two or three cells across, with many reversals",
            "폭이 두세 칸인 지도에서 방향이 자주 반대로 바뀝니다";
        "winding" => winding,
            "one long region that winds between walls of another number",
            "다른 수로 된 벽 사이로 긴 영역 하나가 구불구불 이어집니다";
        "plain" => plain,
            "one number nearly everywhere, for the highest scores and the slowest runs",
            "거의 모든 칸을 같은 수로 채워 가장 높은 점수와 가장 느린 경우를 만듭니다";
    }
    list.vary(vary);
    let family = (
        "maps of 3 by 3 with 1, 3, 5 or 7 on each cell, and 12 moves",
        "각 칸이 1, 3, 5, 7 중 하나인 모든 3×3 지도에서 12번 이동하는 경우",
    );
    list.family(family, 4_u64.pow(9), |mut digits| {
        let map = Grid::from_fn(3, 3, |_| digits.pick(&[1, 3, 5, 7]));
        Some(Input { map, moves: 12 })
    });
}

fn sides(choices: &mut Choices, size: Size) -> (i32, i32) {
    (choices.edgy(SIDE.of(size)), choices.edgy(SIDE.of(size)))
}

fn with_moves(choices: &mut Choices, size: Size, map: Grid<u8>) -> Input {
    let moves = choices
        .edgy(MOVES.of(size))
        .max(choices.range(MOVES.of(size)));
    Input { map, moves }
}

/// A cell often repeats the one to its north or west.
fn patchwork(choices: &mut Choices, (rows, cols): (i32, i32)) -> Grid<u8> {
    let count = choices.range(2..=3);
    let numbers = choices.sample(vec![2, 3, 4, 5], count);
    let (mut map, clinging) = (Grid::filled(rows, cols, 0), choices.range(0..=3));
    for cell in positions(rows, cols) {
        let beside = map.get(cell.step(choices.pick(&[Up, Left]))).copied();
        let repeated = beside.filter(|_| choices.chance(clinging, 4));
        map[cell] = repeated.unwrap_or_else(|| choices.pick(&numbers));
    }
    map
}

fn patches(choices: &mut Choices, size: Size) -> Input {
    let sides = sides(choices, size);
    let map = patchwork(choices, sides);
    with_moves(choices, size, map)
}

/// Plays the game, and numbers each cell as the die first enters it.
fn tour(choices: &mut Choices, size: Size) -> Input {
    let mut input = patches(choices, size);
    let (map, mut state) = (&mut input.map, START);
    let (mut is_fixed, mut goal) = (map.map(|_| false), Pos::new(map.rows() - 1, map.cols() - 1));
    for _ in 0..input.moves {
        state.roll(map);
        if state.cell == goal {
            goal = choices.edgy_cell(map.sides());
        }
        if !std::mem::replace(&mut is_fixed[state.cell], true) {
            let near = (state.die.bottom + choices.range(0..=2) - 1).max(1);
            let mut numbers = [map[state.cell], near, state.die.bottom, 1, MAX_NUMBER];
            numbers.sort_by_key(|&number| {
                let mut later = state;
                later.steer(number);
                later.roll(map);
                let Pos { row, col } = goal - later.cell;
                (is_fixed[later.cell], row.abs() + col.abs())
            });
            map[state.cell] = numbers[0];
        }
        state.steer(map[state.cell]);
    }
    input
}

fn corridor(choices: &mut Choices, size: Size) -> Input {
    let (across, along) = (choices.pick(&[2, 2, 3]), choices.edgy(SIDE.of(size)));
    let sides = choices.pick(&[(along, across), (across, along)]);
    let map = patchwork(choices, sides);
    with_moves(choices, size, map)
}

fn winding(choices: &mut Choices, size: Size) -> Input {
    let (rows, cols) = sides(choices, size);
    let numbers = choices.sample(vec![3, 4, 2, 5, 1, 6], 2);
    let is_wall = |Pos { row, col }| row % 2 == 1 && col != [cols - 1, 0][row as usize / 2 % 2];
    let map = Grid::from_fn(rows, cols, |cell| numbers[usize::from(is_wall(cell))]);
    let map = Symmetry::any(choices).grid(&map);
    with_moves(choices, size, map)
}

fn plain(choices: &mut Choices, size: Size) -> Input {
    let (side, number) = (SIDE.most(size), choices.edgy(1..=MAX_NUMBER));
    let mut map = Grid::filled(side, side, number);
    for _ in 0..choices.pick(&[0, 0, 1, side]) {
        map[choices.cell((side, side))] = choices.range(1..=MAX_NUMBER);
    }
    with_moves(choices, size, map)
}

/// One of the map's images, or the map with one number in place of another.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let map = if choices.chance(1, 2) {
        Symmetry::any(choices).grid(&input.map)
    } else {
        let (old, new) = (
            choices.pick(input.map.cells()),
            choices.range(1..=MAX_NUMBER),
        );
        input
            .map
            .map(|&number| if number == old { new } else { number })
    };
    Some(Input { map, ..*input })
}
