//! Shark Middle School's shapes. Ties need many small groups, so most of the steered ones have many
//! colours and few rainbow blocks.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "ties" => |choices, size| mixed(choices, size, 3..=MAX_COLOURS, [2, 3]),
            "many colours, for small groups that tie",
            "색이 많아서 크기가 같은 작은 그룹이 자주 나옵니다";
        "ledges" => |choices, size| mixed(choices, size, 2..=3, [6, 2]),
            "many black blocks, which hang in the air and catch the others",
            "공중에 떠서 다른 블록을 받치는 검은색 블록이 많습니다";
        "confetti" => |choices, size| mixed(choices, size, 4..=MAX_COLOURS, [0, 0]),
            "normal blocks only, for the most separate pieces",
            "일반 블록만 있어서 조각이 가장 많습니다";
        "dominoes" => dominoes,
            "pairs that black blocks keep apart, for the longest games",
            "검은색 블록이 블록을 두 개씩 갈라놓아서 게임이 가장 깁니다";
        "extremes" => extremes,
            "one kind of block, or no two neighbours alike, with a few exceptions",
            "블록이 한 종류뿐이거나 이웃끼리 모두 다르고, 예외가 몇 칸 있습니다";
    }
    list.vary(vary);
    let family = (
        "boards of 3 by 3 with two colours",
        "색이 두 가지인 3×3 격자의 모든 경우",
    );
    list.family(family, 4_u64.pow(9), member);
}

fn side(choices: &mut Choices, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[2, 3, 3, 4, 4, 5]),
        _ => choices.edgy(SIDE.of(size)),
    }
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let (side, colours) = (
        choices.range(SIDE.up_to(size)),
        choices.range(1..=MAX_COLOURS),
    );
    let board = Grid::from_fn(side, side, |_| choices.range(BLACK..=colours));
    Input { colours, board }
}

/// Of 16 blocks, at most so many are black and rainbow.
fn mixed(choices: &mut Choices, size: Size, colours: RangeInclusive<i8>, most: [i32; 2]) -> Input {
    let (side, colours) = (side(choices, size), choices.range(colours));
    let [black, rainbow] = most.map(|most| choices.range(most / 2..=most));
    let board = Grid::from_fn(side, side, |_| match choices.range(0..=15) {
        draw if draw < black => BLACK,
        draw if draw < black + rainbow => RAINBOW,
        _ => choices.range(1..=colours),
    });
    Input { colours, board }
}

/// Pairs and black pairs take turns, which gives a round for every four cells. Some black pairs then
/// get a colour that none of their neighbours has.
fn dominoes(choices: &mut Choices, size: Size) -> Input {
    let (side, colours) = (side(choices, size), MAX_COLOURS);
    let colour = |cell: Pos| 1 + (cell.row + cell.col / 2 * 2) as i8 % colours;
    let is_black = |cell: Pos| (cell.row + cell.col / 2) % 2 == 1;
    let board = Grid::from_fn(side, side, |cell| {
        if is_black(cell) { BLACK } else { colour(cell) }
    });
    let rounds = |input: &Input| fast::score_and_rounds(input, &mut Silent).1;
    let paint = |choices: &mut Choices, input: &mut Input| {
        let cell = choices.cell((side, side));
        for col in [cell.col, (cell.col ^ 1).min(side - 1)] {
            input.board[Pos::new(cell.row, col)] = colour(cell);
        }
    };
    let effort = (size.of(1, 4, 12), i64::MAX);
    choices.climb(Input { colours, board }, effort, rounds, paint)
}

fn extremes(choices: &mut Choices, size: Size) -> Input {
    let (side, colours) = (side(choices, size), choices.range(1..=MAX_COLOURS));
    let (is_plain, only) = (
        choices.chance(1, 2),
        choices.pick(&[BLACK, RAINBOW, colours]),
    );
    let striped = |cell: Pos| 1 + ((cell.row + cell.col) % i32::from(colours)) as i8;
    let mut board = Grid::from_fn(
        side,
        side,
        |cell| if is_plain { only } else { striped(cell) },
    );
    for _ in 0..choices.scaled(0..=side) {
        let cell = choices.edgy_cell((side, side));
        board[cell] = choices.range(BLACK..=colours);
    }
    Input { colours, board }
}

/// The board turned or mirrored, or with its colours renumbered.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let (mut colours, mut board) = (input.colours, Symmetry::any(choices).grid(&input.board));
    if choices.chance(1, 4) {
        colours = MAX_COLOURS;
        board = input.board.map(|&block| {
            if block > RAINBOW {
                block % colours + 1
            } else {
                block
            }
        });
    }
    Some(Input { colours, board })
}

fn member(mut digits: Digits) -> Option<Input> {
    let board = Grid::from_fn(3, 3, |_| digits.pick(&[BLACK, RAINBOW, 1, 2]));
    Some(Input { colours: 2, board })
}
