//! The shapes of both Monomino Dominoes. The wells forget old errors and the rare events follow a
//! clear, so the steered shapes play the game, and pick each block for what it sets off.

use super::{
    fast::{Bits, Outcome},
    *,
};

pub fn all(list: &mut Shapes<Input>, edition: Edition) {
    list.uniform(move |choices, size| {
        let blocks = (0..choices.range(LENGTH.of(size))).map(|_| any_block(choices));
        Input {
            edition,
            blocks: blocks.collect(),
        }
    });
    shapes! { list;
        "tidy" => move |choices, size| tidy(choices, edition, size),
            "fills and clears many lines, often two at once",
            "줄을 자주 채워 지우고, 두 줄을 한꺼번에 지우기도 합니다";
        "brink" => move |choices, size| brink(choices, edition, size),
            "builds high, and clears lines while the pale zone is occupied",
            "높이 쌓은 뒤 연한 칸에 타일이 있는 채로 줄을 지웁니다";
        "towers" => move |choices, size| towers(choices, edition, size),
            "repeats a few blocks, which overflow again and again",
            "몇 가지 블록만 반복해서 연한 칸까지 계속 넘치게 합니다";
        "marathon" => move |choices, size| marathon(choices, edition, size),
            "the most blocks, for the highest scores",
            "블록을 가장 많이 놓아 가장 높은 점수를 만듭니다";
    }
    list.vary(vary);
    let family = (
        "every list of up to six blocks, as the green board sees them",
        "초록색 보드에서 볼 때 서로 다른, 블록 여섯 개 이하의 모든 순서",
    );
    // There are 11 ways to enter a well.
    let ways = Form::ALL.map(|form| {
        let (last_row, last_col) = form.last_cell();
        (0..=last_col).map(move |col| Block {
            form,
            row: last_row.saturating_sub(col),
            col,
        })
    });
    let ways: Vec<Block> = ways.into_iter().flatten().collect();
    list.family(
        family,
        (0..=6).map(|len| 11_u64.pow(len)).sum(),
        move |digits| {
            let blocks = digits.rest(&ways);
            (!blocks.is_empty()).then_some(Input { edition, blocks })
        },
    );
}

fn any_block(choices: &mut Choices) -> Block {
    let form = choices.pick(&Form::ALL);
    let (last_row, last_col) = form.last_cell();
    let (row, col) = (choices.range(0..=last_row), choices.range(0..=last_col));
    Block { form, row, col }
}

fn length(choices: &mut Choices, size: Size) -> usize {
    choices.range(size.of(
        6..=LENGTH.small,
        LENGTH.of(Size::Medium),
        LENGTH.medium + 1..=500,
    ))
}

/// Each block is the best of so many tries, by what it does in the two wells.
fn played(
    choices: &mut Choices,
    edition: Edition,
    (count, tries): (usize, usize),
    merit: fn(Outcome) -> u32,
) -> Input {
    let mut wells = [Bits::default(); 2];
    let next = |_| {
        let attempt = || {
            let (block, mut wells, mut total) = (any_block(choices), wells, 0);
            for (well, piece) in wells.iter_mut().zip(block.pieces()) {
                well.receive(piece);
                total += merit(well.resolve(edition));
            }
            (block, wells, total)
        };
        let block;
        (block, wells, _) = best_of(tries, attempt, |&(.., total)| total);
        block
    };
    let blocks = (0..count).map(next).collect();
    Input { edition, blocks }
}

fn tidy(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let effort = (length(choices, size), choices.range(2..=6));
    played(choices, edition, effort, |it| {
        it.score.pow(2) + 4 * it.rounds.saturating_sub(1)
    })
}

fn brink(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let effort = (length(choices, size).max(12), choices.range(4..=8));
    // A plain clear is worse than nothing, since it spends a line that is nearly full.
    played(choices, edition, effort, |it| {
        match (it.score, it.was_high) {
            (1, false) => 0,
            (0, _) => 1,
            (score, was_high) => 2 * (score + it.rounds + u32::from(was_high)),
        }
    })
}

fn towers(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    let few: Vec<Block> = (0..choices.range(1..=5))
        .map(|_| any_block(choices))
        .collect();
    let blocks = (0..length(choices, size))
        .map(|_| choices.pick(&few))
        .collect();
    Input { edition, blocks }
}

fn marathon(choices: &mut Choices, edition: Edition, size: Size) -> Input {
    played(choices, edition, (LENGTH.most(size), 3), |it| it.score)
}

/// The game with the wells exchanged or mirrored, which a copy of the code may get wrong.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let symmetry = Symmetry::any(choices);
    let image = |&Block { form, row, col }: &Block| {
        let (last_row, last_col) = form.last_cell();
        let sides = (i32::from(last_row) + 1, i32::from(last_col) + 1);
        let cell = symmetry.cell(Pos::new(row.into(), col.into()), sides);
        Block {
            form: if symmetry.transposes {
                form.transposed()
            } else {
                form
            },
            row: cell.row as u8,
            col: cell.col as u8,
        }
    };
    let blocks = input.blocks.iter().map(image).collect();
    Some(Input { blocks, ..*input })
}
