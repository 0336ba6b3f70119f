//! Random relatives of a case, for steering, mining and fuzzing.

use super::{Edit, TapedCase, sides};
use crate::choices::Choices;
use crate::oracle::Oracle;
use crate::tape::{Role, Tape, Token};

/// A valid relative, unless a few tries all broke the input.
pub fn mutate(
    oracle: &dyn Oracle,
    parent: &TapedCase,
    choices: &mut Choices<'_>,
) -> Option<TapedCase> {
    if choices.chance(1, 5)
        && let Some(case) = parent.case.vary(choices)
    {
        return Some(TapedCase::new(oracle, case));
    }
    (0..4).find_map(|_| {
        let mut edits = edit(&parent.tape, choices);
        for _ in 0..choices.pick(&[0, 0, 0, 1, 1, 3]) {
            edits.push(set(&parent.tape, choices));
        }
        parent.edited(oracle, &edits)
    })
}

fn edit(tape: &Tape, choices: &mut Choices<'_>) -> Vec<Edit> {
    let edits = match choices.below(10) {
        0 | 1 => in_list(tape, choices),
        2 => resize(tape, choices),
        3 | 4 => swap(tape, choices),
        5 => {
            let from = any_token(tape, choices);
            let (field, by) = (tape.tokens[from].field.id, choices.pick(&[-2, -1, 1, 2]));
            Some(vec![Edit::Shift { field, from, by }])
        }
        _ => None,
    };
    edits.unwrap_or_else(|| vec![set(tape, choices)])
}

/// The few tokens outside a large board matter more than any one cell of it.
fn any_token(tape: &Tape, choices: &mut Choices<'_>) -> usize {
    let len = tape.tokens.len();
    let cells = tape.boards.first().map_or(0..0, |board| {
        board.start..board.start + board.rows * board.cols
    });
    let fixed = |index: usize| match tape.tokens[index].field.role {
        Role::Count => true,
        Role::Side(_) => tape.sized_boards().next().is_some(),
        _ => false,
    };
    let mut draw = || {
        let avoids_board = choices.chance(1, 3) && cells.len() < len;
        if !avoids_board {
            return choices.below(len);
        }
        match choices.below(len - cells.len()) {
            index if index < cells.start => index,
            index => index + cells.len(),
        }
    };
    (0..4)
        .map(|_| draw())
        .find(|&index| !fixed(index))
        .unwrap_or(len - 1)
}

fn set(tape: &Tape, choices: &mut Choices<'_>) -> Edit {
    let token = any_token(tape, choices);
    let value = other_value(&tape.tokens[token], choices);
    Edit::Set { token, value }
}

fn other_value(token: &Token, choices: &mut Choices<'_>) -> i64 {
    let range = token.min..=token.max;
    match choices.below(5) {
        _ if token.field.role == Role::Choice => choices.range(range),
        0 | 1 => (token.value + choices.pick(&[-1, 1])).clamp(token.min, token.max),
        2 => choices.scaled(range),
        _ => choices.edgy(range),
    }
}

/// Exchanges two values of a field, which moves a unique cell without breaking its guarantee.
fn swap(tape: &Tape, choices: &mut Choices<'_>) -> Option<Vec<Edit>> {
    let first = any_token(tape, choices);
    let (field, value) = (tape.tokens[first].field.id, tape.tokens[first].value);
    let differs =
        |&index: &usize| tape.tokens[index].field.id == field && tape.tokens[index].value != value;
    let second = (0..12)
        .map(|_| choices.below(tape.tokens.len()))
        .find(differs)?;
    let set = |token: usize, value: i64| Edit::Set { token, value };
    Some(vec![
        set(first, tape.tokens[second].value),
        set(second, value),
    ])
}

fn in_list(tape: &Tape, choices: &mut Choices<'_>) -> Option<Vec<Edit>> {
    let list = choices.below(tape.lists.len().max(1));
    let shape = tape.lists.get(list).filter(|shape| shape.len > 0)?;
    let at = choices.edgy(0..=shape.len - 1);
    let old = &tape.tokens[shape.span(at..at + 1)];
    let drop = Edit::Drop {
        list,
        items: at..at + 1,
    };
    Some(match choices.below(4) {
        0 => vec![drop],
        1 => {
            let (before, item) = (
                choices.edgy(0..=shape.len),
                old.iter().map(|token| token.value).collect(),
            );
            vec![drop, Edit::Insert { list, before, item }]
        }
        _ => {
            let value = |token: &Token| match token.field.role {
                Role::Time => token.value + choices.scaled(1..=100),
                // The length of a list inside the item.
                Role::Count => token.value,
                _ => other_value(token, choices),
            };
            let (before, item) = (at + 1, old.iter().map(value).collect());
            vec![Edit::Insert { list, before, item }]
        }
    })
}

fn resize(tape: &Tape, choices: &mut Choices<'_>) -> Option<Vec<Edit>> {
    let sides: Vec<_> = sides(tape).collect();
    let &(side, axes) = sides.get(choices.below(sides.len().max(1)))?;
    let by = choices.pick(&[-1, -1, 1, 1, 2, side.max - side.value]);
    let blank = choices.chance(1, 2);
    let edits = axes.iter().map(|&axis| {
        let line = choices.edgy(0..=side.value as usize - 1);
        match usize::try_from(by) {
            Ok(by) => Edit::Grow {
                axis,
                line,
                by,
                blank,
            },
            Err(_) => Edit::Cut {
                axis,
                lines: line..line + 1,
            },
        }
    });
    Some(edits.collect())
}
