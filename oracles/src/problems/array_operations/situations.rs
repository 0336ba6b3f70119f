//! What can happen in Array Operations. The answer shows one cell, so the situations are about the
//! operation that puts k there, and about games that end so.

use super::*;

static OPERATIONS: [Word<bool>; 2] = [
    Word::new(true, "r", "R", "R"),
    Word::new(false, "c", "C", "C"),
];

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.over_each(&OPERATIONS, "{}-writes-value", "operation {} puts k on the cell as a value", "{} 연산이 그 칸에 적은 값이 k입니다", |g, r| ends_by(g, r, |_| place(g.input, r) % 2 == 0));
    list.over_each(&OPERATIONS, "{}-writes-count", "operation {} puts k on the cell as a count above 1", "{} 연산이 그 칸에 적은 횟수가 k이고 2 이상입니다", |g, r| ends_by(g, r, |_| place(g.input, r) % 2 == 1 && g.input.wanted > 1));
    list.over_each(&OPERATIONS, "{}-skips-gap", "operation {} reads past a 0 in the cell's line", "{} 연산이 그 칸의 줄에서 0 뒤의 값을 읽습니다", |g, r| ends_by(g, r, |o| o.old_line.contains(&0)));
    list.over_each(&OPERATIONS, "{}-shortens-line", "operation {} shortens the cell's line", "{} 연산으로 그 칸의 줄이 짧아집니다", |g, r| ends_by(g, r, |o| o.new_line.len() < o.old_line.len()));
    list.over_each(&OPERATIONS, "{}-reaches-cell", "operation {} makes the array grow over the cell", "{} 연산으로 배열이 그 칸까지 커집니다", |g, r| ends_by(g, r, |o| !g.input.target.is_on(o.before)));
    list.over_each(&OPERATIONS, "{}-last-cell", "operation {} puts k on the array's last cell", "{} 연산이 배열의 마지막 칸에 k를 적습니다", |g, r| ends_by(g, r, |o| g.input.target == Pos::new(o.after.0 - 1, o.after.1 - 1)));
    list.over_each(&OPERATIONS, "{}-shrinks-array", "operation {} shrinks the array before k appears", "k가 나오기 전에 {} 연산으로 배열이 줄어듭니다", |g, r| g.answer > 0 && operations(g).rev().skip(2).any(|o| o.on_rows == r && o.after < o.before));
    list.over_each(&OPERATIONS, "{}-twice", "operation {} comes twice in a row before k appears", "k가 나오기 전에 {} 연산이 연달아 나옵니다", |g, r| g.answer > 0 && operations(g).zip(operations(g).skip(1)).any(|(a, b)| a.on_rows == r && b.on_rows == r));
    list.over_each(&numbers([0, 1, 99, 100]), "answer-{}", "k first appears at second {}", "{}초에 k가 처음 나옵니다", |g, second| g.answer == second);
    list.at("tie-decides", "k is placed by a tie between equal counts", "횟수가 같은 값들의 순서에 따라 k의 자리가 정해집니다", |_, e| e.hits && e.operation.as_ref().is_some_and(|o| o.new_line.len() > 3 && o.new_line[1] == o.new_line[3]));
    list.over("hundred-travels", "the value 100 is awaited, and comes late", "기다리는 값이 100이고 한참 뒤에 나옵니다", |g| g.input.wanted == LIMIT && g.answer > 3);
    list.over("count-of-ten", "k is a count of 10 or more", "k가 10 이상의 횟수입니다", |g| g.input.wanted >= 10 && [true, false].into_iter().any(|r| ends_by(g, r, |_| place(g.input, r) % 2 == 1)));
    list.over("far-row", "k appears below row 32", "k가 32행보다 아래에 나옵니다", |g| g.answer > 0 && g.input.target.row >= 32);
    list.over("far-column", "k appears right of column 32", "k가 32열보다 오른쪽에 나옵니다", |g| g.answer > 0 && g.input.target.col >= 32);
    list.over("never-inside", "the cell always lies outside the array", "그 칸이 끝까지 배열 밖에 있습니다", |g| g.answer < 0 && !operations(g).any(|o| g.input.target.is_on(o.after)));
    list.over("inside-in-vain", "the cell is inside the array, but never holds k", "그 칸이 배열 안에 있지만 끝내 k가 되지 않습니다", |g| g.answer < 0 && operations(g).all(|o| g.input.target.is_on(o.after)));
    list.goal("slowest", |input| fast::answer_and_work(input, &mut Silent).1);
    list.answer_bound("The answer is 0 to 100, or -1.", "답은 0 이상 100 이하이거나 -1입니다.", |_, n| (-1..=LIMIT.into()).contains(&n));
    list.cure("The cell may never hold k: stop after 100 operations, and print -1. Rewrite only the rows and columns that the array has.", "그 칸이 끝내 k가 되지 않을 수 있으니 연산을 100번 하면 멈추고 -1을 출력하세요. 현재 배열에 있는 행과 열만 다시 쓰세요.");
}

fn operations<'a>(game: &'a Game<Input, Event>) -> impl DoubleEndedIterator<Item = &'a Operation> {
    game.events
        .iter()
        .filter_map(|event| event.operation.as_ref())
}

/// Whether an operation of this kind puts k on the cell.
fn ends_by(game: &Game<Input, Event>, on_rows: bool, holds: impl Fn(&Operation) -> bool) -> bool {
    let last = operations(game).next_back();
    game.answer > 0 && last.is_some_and(|last| last.on_rows == on_rows && holds(last))
}

/// The cell's place in its line.
fn place(input: &Input, on_rows: bool) -> i32 {
    if on_rows {
        input.target.col
    } else {
        input.target.row
    }
}
