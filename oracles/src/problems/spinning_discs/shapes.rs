//! The shapes of Spinning Discs. Uniform numbers hardly ever meet, so the steered ones draw them
//! from a few close values, and turn many discs at a time.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "close" => |choices, size| narrow(choices, size, 2..=6),
            "a few close values, which make groups and meet the mean",
            "값이 몇 가지뿐이고 서로 가까워서 무리 지어 지워지고 평균과도 자주 같습니다";
        "loose" => |choices, size| narrow(choices, size, 7..=40),
            "values that meet only now and then, and drift together",
            "값이 가끔씩만 만나고, 평균 쪽으로 모이면서 지워집니다";
        "wiped" => wiped,
            "discs that are erased whole, or all but a place or two",
            "원판의 수가 모두, 또는 한두 자리만 남기고 지워집니다";
        "balanced" => balanced,
            "no equal neighbours, and a mean that is a number on the discs or a hair off it",
            "이웃한 같은 수가 없고, 평균이 원판의 어떤 수와 같거나 아주 조금 다릅니다";
    }
    list.vary(vary);
    let family = (
        "2 discs of 3 places with numbers from 1 to 4, and one to three commands",
        "1~4가 적힌 세 자리짜리 원판 두 개에 명령 1~3개를 내리는 모든 경우",
    );
    list.family(family, 4_u64.pow(6) * (1 + 4 + 16 + 64), member);
}

fn sides(choices: &mut Choices, size: Size) -> (i32, i32) {
    let (long, short) = match size {
        Size::Small => (choices.pick(&[2, 3, 3, 4, 4, 6]), choices.range(2..=4)),
        Size::Medium => (choices.range(SIDE.of(size)), choices.edgy(SIDE.up_to(size))),
        Size::Max => (SIDE.max, choices.pick(&[2, 3, 5, 8, SIDE.max])),
    };
    choices.pick(&[(long, short), (short, long)])
}

/// Commands that mostly turn several discs.
fn with_commands(choices: &mut Choices, size: Size, discs: Grid<i32>) -> Input {
    let count = choices.edgy(LENGTH.up_to(size));
    let command = |_| Command {
        every: choices.scaled(2..=discs.rows()),
        is_clockwise: choices.chance(1, 2),
        places: choices.edgy(1..=discs.cols() - 1),
    };
    let commands = (0..count).map(command).collect();
    Input { discs, commands }
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let [rows, cols] = [(); 2].map(|()| choices.range(SIDE.up_to(size)));
    let discs = Grid::from_fn(rows, cols, |_| choices.range(1..=MAX_NUMBER));
    let count = choices.range(LENGTH.up_to(size));
    let command = |_| Command {
        every: choices.range(2..=rows),
        is_clockwise: choices.chance(1, 2),
        places: choices.range(1..=cols - 1),
    };
    let commands = (0..count).map(command).collect();
    Input { discs, commands }
}

fn narrow(choices: &mut Choices, size: Size, values: RangeInclusive<i32>) -> Input {
    let ((rows, cols), values) = (sides(choices, size), choices.range(values));
    let least = choices.pick(&[1, 1, 1, MAX_NUMBER + 1 - values]);
    let discs = Grid::from_fn(rows, cols, |_| least + choices.range(0..=values - 1));
    with_commands(choices, size, discs)
}

fn wiped(choices: &mut Choices, size: Size) -> Input {
    let (rows, cols) = sides(choices, size);
    let mut discs = Grid::filled(rows, cols, choices.range(1..=9));
    for _ in 0..choices.range(0..=3) {
        let place = choices.edgy_cell((rows, cols));
        discs[place] = choices.range(1..=9);
    }
    with_commands(choices, size, discs)
}

/// Odd discs alternate 1 and 9 and even ones 3 and 7, so that no turn makes a pair, and the mean is 5.
fn balanced(choices: &mut Choices, size: Size) -> Input {
    let (rows, cols) = sides(choices, size);
    let number = |place: Pos| [[1, 9], [3, 7]][place.row as usize % 2][place.col as usize % 2];
    let mut discs = Grid::from_fn(rows, cols - cols % 2, number);
    (discs[Pos::new(0, 0)], discs[Pos::new(0, 1)]) = (5, choices.pick(&[6, 4]));
    if discs.cols() > 2 && choices.chance(1, 2) {
        discs[Pos::new(0, 2)] += 1;
    }
    let raised = choices.pick(&[0, 0, MAX_NUMBER - 9]);
    let discs = discs.map(|number| number + raised);
    let mut input = with_commands(choices, size, discs);
    input.commands.truncate(choices.pick(&[1, 2, LENGTH.max]));
    input
}

/// All discs turned alike, which moves the seam, or mirrored with their commands.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let (mut varied, (rows, cols)) = (input.clone(), input.discs.sides());
    if choices.chance(1, 3) {
        varied.discs = Symmetry::MIRROR.grid(&input.discs);
        varied
            .commands
            .iter_mut()
            .for_each(|it| it.is_clockwise ^= true);
    } else {
        let by = Pos::new(0, choices.range(1..=cols - 1));
        varied.discs = Grid::from_fn(rows, cols, |place| {
            input.discs[(place + by).wrapped((rows, cols))]
        });
    }
    Some(varied)
}

fn member(mut digits: Digits) -> Option<Input> {
    let discs = Grid::from_fn(2, 3, |_| digits.pick(&[1, 2, 3, 4]));
    let turns = digits.rest(&[(true, 1), (true, 2), (false, 1), (false, 2)]);
    let command = |(is_clockwise, places)| Command {
        every: 2,
        is_clockwise,
        places,
    };
    let commands: Vec<Command> = turns.into_iter().map(command).collect();
    (!commands.is_empty()).then_some(Input { discs, commands })
}
