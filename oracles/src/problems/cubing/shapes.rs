//! The shapes of Cubing. Only the top face is printed, so most steered test cases end with moves
//! that bring up what an earlier move has shifted.

use super::{fast::origins, *};

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let count = choices.range(CASES.of(size));
        let case = |_| {
            let length = choices.range(LENGTH.up_to(size));
            any_moves(choices, length)
        };
        Input {
            cases: (0..count).map(case).collect(),
        }
    });
    shapes! { list;
        "surfacing" => |choices, size| cases_of(choices, size, surfacing),
            "ends with moves that bring the stickers just moved to the top",
            "방금 옮긴 칸을 윗면으로 올리는 회전으로 끝납니다";
        "few-moves" => |choices, size| cases_of(choices, size, few_moves),
            "uses only two or three of the twelve moves",
            "열두 가지 회전 중 두세 가지만 씁니다";
        "runs" => |choices, size| cases_of(choices, size, runs),
            "turns the same face several times running",
            "같은 면을 여러 번 연달아 돌립니다";
        "undone" => |choices, size| cases_of(choices, size, undone),
            "scrambles the cube, and then takes the moves back",
            "큐브를 섞은 뒤 거꾸로 되돌립니다";
        "longest" => longest,
            "as many test cases and moves as the size allows",
            "테스트 케이스와 회전을 그 크기의 한도까지 채웁니다";
    }
    list.vary(vary);
    let family = (
        "one test case, with every list of up to five moves",
        "테스트 케이스가 하나이고 회전이 다섯 번 이하인 모든 입력",
    );
    let members = (1..=5).map(|length| 12_u64.pow(length)).sum();
    list.family(family, members, |mut digits| {
        let moves = [vec![digits.pick(&Move::all())], digits.rest(&Move::all())].concat();
        Some(Input { cases: vec![moves] })
    });
}

fn any_moves(choices: &mut Choices, length: usize) -> Vec<Move> {
    (0..length).map(|_| choices.pick(&Move::all())).collect()
}

/// Many short test cases or a few long ones: either reaches a limit at little cost.
fn cases_of(
    choices: &mut Choices,
    size: Size,
    make: fn(&mut Choices, usize) -> Vec<Move>,
) -> Input {
    let (count, lengths) = if choices.chance(1, 3) {
        (choices.edgy(CASES.of(size)), LENGTH.of(Size::Small))
    } else {
        (choices.pick(&[1, 1, 2, 3]), LENGTH.of(size))
    };
    let case = |_| {
        let length = match size {
            Size::Max => choices.edgy(lengths.clone()),
            _ => choices.range(lengths.clone()),
        };
        make(choices, length)
    };
    Input {
        cases: (0..count).map(case).collect(),
    }
}

/// Any moves, and then up to two that show much of what the last of those did.
fn surfacing(choices: &mut Choices, length: usize) -> Vec<Move> {
    let lifts = choices.range(1..=2).min(length - 1);
    let mut moves = any_moves(choices, length - lifts);
    let last = moves[moves.len() - 1];
    let shown = |ending: &Vec<Move>| {
        let (with, without) = (
            origins(&[&[last], &ending[..]].concat(), U),
            origins(ending, U),
        );
        (0..9).filter(|&at| with[at] != without[at]).count()
    };
    moves.extend(best_of(4, || any_moves(choices, lifts), shown));
    moves
}

fn few_moves(choices: &mut Choices, length: usize) -> Vec<Move> {
    let kinds = any_moves(choices, 3);
    (0..length).map(|_| choices.pick(&kinds)).collect()
}

fn runs(choices: &mut Choices, length: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    while moves.len() < length {
        let (turn, times) = (choices.pick(&Move::all()), choices.scaled(1..=length));
        moves.extend(vec![turn; times]);
    }
    moves.truncate(length);
    moves
}

/// An odd length leaves one move in the middle that is not taken back.
fn undone(choices: &mut Choices, length: usize) -> Vec<Move> {
    let mut moves = any_moves(choices, length.div_ceil(2));
    moves.extend(undoing(&moves[..length / 2]));
    moves
}

fn undoing(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|turn| turn.inverse()).collect()
}

/// Half the time every move is counter-clockwise, which costs most solutions three turns.
fn longest(choices: &mut Choices, size: Size) -> Input {
    let mut kinds = Move::all().to_vec();
    if choices.chance(1, 2) {
        kinds.retain(|turn| !turn.is_clockwise());
    }
    let case = |_| {
        (0..LENGTH.most(size))
            .map(|_| choices.pick(&kinds))
            .collect()
    };
    Input {
        cases: (0..CASES.most(size)).map(case).collect(),
    }
}

/// One test case on its own, undone, in a mirror, or made from another side of the cube.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let mut cases = input.cases.clone();
    let moves = &mut cases[choices.below(input.cases.len())];
    let on = |faces: [usize; 6], turn: Move| Move(2 * faces[turn.face()] + turn.0 % 2);
    match choices.below(4) {
        0 => cases = vec![moves.clone()],
        1 => *moves = undoing(moves),
        2 => moves
            .iter_mut()
            .for_each(|turn| *turn = on([U, D, F, B, R, L], turn.inverse())),
        _ => moves
            .iter_mut()
            .for_each(|turn| *turn = on([U, D, R, L, F, B], *turn)),
    }
    Some(Input { cases })
}
