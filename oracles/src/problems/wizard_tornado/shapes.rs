//! The tornado's shapes. Uniform boards expose most mistakes, so these add what they lack: bare
//! boards, amounts on the edge of rounding, and the limits.

use super::*;

/// Larger boards show nothing new until the largest, and cost a check many small cases.
const USUAL_MAX_SIDE: i32 = 41;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| board(choices, size, |it| it.range(0..=MAX_SAND)));
    shapes! { list;
        "piles" => piles,
            "a few piles on a bare board",
            "빈 격자의 몇 칸에만 모래를 쌓습니다";
        "dusting" => dusting,
            "so little sand that most shares are 0",
            "모래가 적어서 대부분의 몫이 0이 됩니다";
        "round" => round,
            "amounts at or just under a multiple of 10, 50 or 100",
            "10, 50, 100의 배수이거나 그보다 1 작은 양을 놓습니다";
        "dunes" => dunes,
            "1000 or nearly so on every cell, for the highest piles",
            "모든 칸에 1000 가까이 채워 모래를 가장 높이 쌓습니다";
        "desert" => desert,
            "a thin layer of sand, often on the largest board",
            "모래를 얇게 깔고, 가장 큰 격자도 자주 만듭니다";
    }
    list.vary(vary);
    list.smaller(smaller);
    let family = (
        "boards of 3 by 3 with 0, 9, 57 or 1000 on each cell",
        "각 칸에 0, 9, 57, 1000 중 하나가 놓인 모든 3×3 격자",
    );
    list.family(family, 4_u64.pow(8), |mut digits| {
        let amount = |cell| match cell == Pos::new(1, 1) {
            true => 0,
            false => digits.pick(&[0, 9, 57, MAX_SAND]),
        };
        Some(Input::new(Grid::from_fn(3, 3, amount)))
    });
}

fn board(choices: &mut Choices, size: Size, mut amount: impl FnMut(&mut Choices) -> i32) -> Input {
    let sides = SIDE.of(size);
    let side = choices.range(*sides.start()..=USUAL_MAX_SIDE.min(*sides.end())) | 1;
    Input::new(Grid::from_fn(side, side, |_| amount(choices)))
}

fn piles(choices: &mut Choices, size: Size) -> Input {
    let Input { mut sand } = board(choices, size, |_| 0);
    for _ in 0..choices.range(1..=size.of(3, 6, 12)) {
        let cell = choices.edgy_cell(sand.sides());
        sand[cell] = choices.edgy(1..=MAX_SAND);
    }
    Input::new(sand)
}

fn dusting(choices: &mut Choices, size: Size) -> Input {
    let (density, most) = (choices.edgy(1..=8), choices.pick(&[1, 9, 20, 99]));
    board(choices, size, |it| {
        it.range(1..=most) * i32::from(it.chance(density, 8))
    })
}

fn round(choices: &mut Choices, size: Size) -> Input {
    let (density, unit) = (choices.range(1..=4), choices.pick(&[100, 100, 50, 10]));
    board(choices, size, |it| {
        let amount = unit * it.range(1..=10) - it.pick(&[0, 0, 1]);
        amount * i32::from(it.chance(density, 4))
    })
}

fn dunes(choices: &mut Choices, size: Size) -> Input {
    let dips = choices.pick(&[0, 1, 4]);
    board(choices, size, |it| MAX_SAND - i32::from(it.chance(dips, 8)))
}

/// Single digits keep the text of the largest board to 500 kB. They gather ahead of the tornado,
/// until all nine shares are dealt.
fn desert(choices: &mut Choices, size: Size) -> Input {
    let mut sand = if size == Size::Max && choices.chance(1, 3) {
        Grid::from_fn(SIDE.max, SIDE.max, |_| choices.range(1..=9))
    } else {
        board(choices, size, |it| it.range(1..=9)).sand
    };
    let far = sand.rows() - 1;
    for (row, col) in [(0, 0), (0, far), (far, 0), (far, far)] {
        sand[Pos::new(row, col)] = MAX_SAND;
    }
    // With a bare cell too, one such board in the corpus has both ends of every range.
    sand[Pos::new(0, 1)] = 0;
    Input::new(sand)
}

/// One of the board's images, or the board with a bare ring around it.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let wider = input.side() + 2;
    let sand = if wider <= USUAL_MAX_SIDE && choices.chance(1, 3) {
        input.sand.reframed((wider, wider), Pos::new(1, 1), |_| 0)
    } else {
        Symmetry::any(choices).grid(&input.sand)
    };
    Some(Input::new(sand))
}

/// The middle of the board, and boards that keep some of its rim and lose the lines in between.
fn smaller(input: &Input) -> Vec<Input> {
    let old = input.side();
    let mut sides = vec![3, 5, 7, (old / 2) | 1, (old - old / 8) | 1, old - 2];
    sides.retain(|side| (SIDE.min..old).contains(side));
    sides.sort_unstable();
    sides.dedup();
    let mut boards = Vec::new();
    for side in sides {
        let cut = old - side;
        let corner = Pos::new(-cut / 2, -cut / 2);
        boards.push(input.sand.reframed((side, side), corner, |_| 0));
        let half = side / 2;
        for kept in [(half, half), (side, side), (side, 0), (0, side), (0, 0)] {
            let line = |line: i32, kept: i32| if line < kept { line } else { line + cut };
            let source = |cell: Pos| Pos::new(line(cell.row, kept.0), line(cell.col, kept.1));
            boards.push(Grid::from_fn(side, side, |cell| input.sand[source(cell)]));
        }
    }
    boards.into_iter().map(Input::new).collect()
}
