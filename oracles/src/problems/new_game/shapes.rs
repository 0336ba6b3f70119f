//! The shapes of both New Games. Most uniform games never end, and -1 hides a bug, so the others
//! try a few games and keep one that ends.

use super::*;

pub fn all(list: &mut Shapes<Input>, edition: Edition) {
    list.uniform(move |choices, size| {
        let (side, count) = (
            choices.range(SIDE.of(size)),
            choices.range(MIN_PIECES..=MAX_PIECES),
        );
        let board = Grid::from_fn(side, side, |_| choices.pick(&COLOURS));
        populate(choices, edition, board, count)
    });
    shapes! { list;
        "lively" => move |choices, size| ending(choices, edition, size, 1..=9, 1..=3),
            "stacks bounce and reverse for a while, and the game ends",
            "더미가 한동안 튕기고 뒤집히다가 게임이 끝납니다";
        "plain" => move |choices, size| plain(choices, edition, size),
            "few pieces and hardly a coloured cell",
            "말이 적고 색칠된 칸이 거의 없습니다";
        "red" => move |choices, size| ending(choices, edition, size, 11..=16, 0..=2),
            "nearly every move reverses a stack",
            "거의 모든 이동에서 더미가 뒤집힙니다";
        "walled" => move |choices, size| ending(choices, edition, size, 3..=9, 4..=6),
            "much blue, so that pieces start on it and get stuck",
            "파란색 칸이 많아 말이 그 위에서 시작하거나 갇힙니다";
        "corridors" => move |choices, size| corridors(choices, edition, size),
            "stacks pass between a blue cell and the edge, where a piece can get stuck",
            "더미가 파란색 칸과 판 끝 사이의 좁은 길을 지나다가 말이 막힙니다";
        "crowded" => move |choices, size| crowded(choices, edition, size),
            "many pieces close together, for the tallest stacks",
            "많은 말이 모여 있어 더미가 가장 높이 쌓입니다";
        "long" => move |choices, size| long(choices, edition, size),
            "edited again and again so that the game ends late",
            "게임이 늦게 끝나도록 입력을 거듭 고칩니다";
        "cut-off" => move |choices, size| cut_off(choices, edition, size),
            "the game ends in turn 999, 1000, 1001, 1002 or later",
            "999, 1000, 1001, 1002번째 턴이나 그 뒤에 게임이 끝납니다";
        "frozen" => move |choices, size| frozen(choices, edition, size),
            "pieces are blocked on both sides, at once or after a move",
            "말들이 처음부터, 또는 조금 움직인 뒤에 양쪽 모두 막힙니다";
    }
    list.vary(vary::vary);
    let family = (
        "60 placements of four pieces on a board of side 4, with all 256 directions and at most one coloured cell",
        "크기 4인 체스판에 말 4개를 놓는 60가지 배치에서, 256가지 방향 전부와 색칠된 칸이 하나 이하인 모든 경우",
    );
    let len = 256 * 33 * (PLACEMENTS.len() * ORDERS.len()) as u64;
    list.family(family, len, move |digits| Some(member(digits, edition)));
}

fn draw_side(choices: &mut Choices, size: Size) -> i32 {
    let sides: [&[i32]; 3] = [&[4, 4, 4, 4, 5, 5, 6], &[7, 8, 9], &[12, 12, 12, 11, 10]];
    choices.pick(sides[size as usize])
}

fn draw_count(choices: &mut Choices, size: Size) -> usize {
    match size {
        Size::Small => choices.pick(&[4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 10]),
        Size::Medium => choices.range(MIN_PIECES..=MAX_PIECES),
        Size::Max => MAX_PIECES - choices.pick(&[0, 0, 0, 0, 1, 3]),
    }
}

fn draw_heading(choices: &mut Choices) -> Heading {
    Heading(choices.range(1..=4))
}

/// A board on which so many cells in 16 are red, and so many blue.
fn paint(choices: &mut Choices, side: i32, red: usize, blue: usize) -> Grid<Colour> {
    Grid::from_fn(side, side, |_| match 15 - choices.below(16) {
        lot if lot < blue => Blue,
        lot if lot < blue + red => Red,
        _ => White,
    })
}

fn scatter(choices: &mut Choices, edition: Edition, board: Grid<Colour>, cells: Vec<Pos>) -> Input {
    let piece = |cell: Pos| Piece {
        cell,
        heading: draw_heading(choices),
    };
    let pieces = cells.into_iter().map(piece).collect();
    Input {
        edition,
        board,
        pieces,
    }
}

fn populate(choices: &mut Choices, edition: Edition, board: Grid<Colour>, count: usize) -> Input {
    let cells = choices.sample(board.positions().collect(), count);
    scatter(choices, edition, board, cells)
}

/// Edits the input up to `tries` times, until its game ends no earlier than turn `wanted`.
/// A game that does not end counts as the shortest.
fn steer(choices: &mut Choices, input: Input, wanted: u32, tries: usize, edit: Edit) -> Input {
    let turns = (wanted * 8 + 100).min(LAST_TURN);
    choices.climb(
        input,
        (tries, wanted),
        |it| preview::length(it, turns),
        edit,
    )
}

type Edit = fn(&mut Choices, &mut Input);

/// Puts one piece in another's row or column, where the two are likely to meet.
fn move_piece(choices: &mut Choices, input: &mut Input) {
    let piece = choices.below(input.pieces.len());
    let other = choices.pick(&input.pieces);
    let mut cell = choices.cell(input.board.sides());
    if other.heading.step(other.cell).row == other.cell.row {
        cell.row = other.cell.row;
    } else {
        cell.col = other.cell.col;
    }
    if input.is_free(cell) {
        input.pieces[piece].cell = cell;
    }
    input.pieces[piece].heading = draw_heading(choices);
}

fn move_piece_or_paint(choices: &mut Choices, input: &mut Input) {
    if choices.chance(1, 2) {
        let cell = choices.cell(input.board.sides());
        input.board[cell] = choices.pick(&COLOURS);
    } else {
        move_piece(choices, input);
    }
}

fn ending(
    choices: &mut Choices,
    edition: Edition,
    size: Size,
    red: RangeInclusive<usize>,
    blue: RangeInclusive<usize>,
) -> Input {
    let (side, count) = (draw_side(choices, size), draw_count(choices, size));
    let (red, blue) = (choices.range(red), choices.range(blue));
    let board = paint(choices, side, red, blue);
    let (input, wanted) = (
        populate(choices, edition, board, count),
        choices.scaled(3..=20),
    );
    steer(choices, input, wanted, size.of(30, 50, 60), move_piece)
}

fn plain(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let side = size.of(SIDE.min, draw_side(choices, size), SIDE.max);
    let mut board = Grid::filled(side, side, White);
    for _ in 0..choices.range(0..=side) {
        let cell = choices.cell((side, side));
        board[cell] = choices.pick(&[Red, Blue]);
    }
    let count = MIN_PIECES + choices.pick(&[0, 0, 0, 1]);
    let (input, wanted) = (
        populate(choices, edition, board, count),
        choices.scaled(1..=8),
    );
    steer(choices, input, wanted, 30, move_piece)
}

fn corridors(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let (side, count) = (draw_side(choices, size), draw_count(choices, size));
    let red = choices.range(0..=10);
    let mut board = paint(choices, side, red, 0);
    for _ in 0..choices.range(1..=side - 2) {
        let mut cell = [choices.pick(&[1, side - 2]), choices.range(1..=side - 2)];
        choices.shuffle(&mut cell);
        board[Pos::new(cell[0], cell[1])] = Blue;
    }
    let (input, wanted) = (
        populate(choices, edition, board, count),
        choices.range(8..=40),
    );
    steer(choices, input, wanted, 40, move_piece)
}

fn crowded(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let side = draw_side(choices, size);
    let (red, blue) = (choices.range(0..=10), choices.range(0..=3));
    let board = paint(choices, side, red, blue);
    let (rows, cols) = choices.pick(&[(3, 3), (2, 4), (4, 2), (3, 4), (1, side), (side, 1)]);
    let corner = choices.edgy_cell((side - rows + 1, side - cols + 1));
    let block = positions(rows, cols).map(|cell| corner + cell).collect();
    let count = choices.edgy(5..=MAX_PIECES);
    let cells = choices.sample(block, count);
    let input = scatter(choices, edition, board, cells);
    steer(choices, input, 1, 12, |choices, input| {
        let piece = choices.below(input.pieces.len());
        input.pieces[piece].heading = draw_heading(choices);
    })
}

fn long(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let input = ending(choices, edition, size, 3..=9, 0..=2);
    let wanted = choices.range(size.of(20..=120, 100..=500, 300..=900));
    let tries = size.of(25, 60, 100);
    steer(choices, input, wanted, tries, move_piece_or_paint)
}

/// Small inputs that can be wound forward to end around the cut-off. Chance finds none.
pub fn very_long_game(choices: &mut Choices, edition: Edition) -> Input {
    let text = match edition {
        Edition::First => choices.pick(&[
            "6 4  1 0 0 0 0 0  0 0 0 1 2 0  0 1 1 2 0 1  1 0 0 2 1 0  1 1 0 2 1 1  1 1 1 2 1 1  5 5 1  4 6 3  4 1 4  4 3 1",
            "6 4  1 1 0 1 0 0  0 1 0 0 2 0  0 1 1 2 0 1  1 0 0 2 0 1  0 0 0 2 0 1  1 0 1 2 1 1  4 5 3  3 2 3  2 4 1  4 6 1",
        ]),
        Edition::Second => choices.pick(&[
            "4 4  0 0 0 0  2 2 0 0  0 0 0 0  0 0 0 0  3 1 1  2 2 2  2 3 3  4 4 1",
            "4 4  0 0 0 0  2 2 1 0  0 1 0 0  0 0 0 0  3 2 3  3 4 4  1 2 2  1 3 1",
            "4 4  0 0 0 0  0 1 0 0  0 0 0 0  0 2 0 1  2 2 3  3 4 3  3 2 1  2 1 4",
        ]),
    };
    read(&mut Reader::of_text(text), edition).expect("these inputs are valid")
}

fn cut_off(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let mut input = very_long_game(choices, edition);
    if !choices.chance(1, 8) {
        input = vary::to_cut_off(&input, choices).unwrap_or(input);
    }
    let side = match size {
        Size::Small => input.side(),
        _ => draw_side(choices, size),
    };
    vary::reflected(&vary::embedded(&input, side, choices), choices)
}

fn frozen(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let (side, count) = (draw_side(choices, size), draw_count(choices, size));
    let red = choices.range(0..=8);
    let board = paint(choices, side, red, 0);
    let mut input = populate(choices, edition, board, count);
    let free = choices.pick(&[0, 0, 1, 2]);
    for index in free..count {
        let Piece { cell, heading } = input.pieces[index];
        for wall in [heading.step(cell), heading.opposite().step(cell)] {
            if input.board.contains(wall) {
                input.board[wall] = Blue;
            }
        }
    }
    // A free piece starts beside a stuck one, on its wall, and walks onto it.
    for index in 0..free {
        let host = choices.pick(&input.pieces[free..]);
        let (cell, heading) = (host.heading.step(host.cell), host.heading.opposite());
        if input.is_free(cell) {
            input.pieces[index] = Piece { cell, heading };
        }
    }
    choices.shuffle(&mut input.pieces);
    input
}

/// Cells of a board of side 4, numbered row by row: lines, blocks, corners and hooks.
const PLACEMENTS: [[i32; 4]; 15] = [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    [3, 7, 11, 15],
    [0, 1, 4, 5],
    [5, 6, 9, 10],
    [0, 3, 12, 15],
    [0, 5, 10, 15],
    [1, 4, 6, 9],
    [4, 5, 6, 9],
    [7, 11, 14, 15],
    [1, 2, 5, 13],
    [0, 2, 8, 10],
    [1, 7, 8, 14],
    [2, 6, 9, 13],
    [5, 12, 13, 15],
];

/// Which piece takes which cell of a placement.
const ORDERS: [[usize; 4]; 4] = [[0, 1, 2, 3], [3, 2, 1, 0], [1, 3, 0, 2], [2, 0, 1, 3]];

fn member(mut digits: Digits, edition: Edition) -> Input {
    let cell = |number: i32| Pos::new(number / 4, number % 4);
    let mut board = Grid::filled(4, 4, White);
    if let Some(coloured) = digits.take(33).checked_sub(1) {
        board[cell(coloured as i32 / 2)] = [Red, Blue][coloured % 2];
    }
    let placement = digits.pick(&PLACEMENTS);
    let pieces = digits.pick(&ORDERS).map(|index| Piece {
        cell: cell(placement[index]),
        heading: Heading(digits.take(4) as u8 + 1),
    });
    let pieces = pieces.to_vec();
    Input {
        edition,
        board,
        pieces,
    }
}
