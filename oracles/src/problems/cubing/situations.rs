//! What can happen in a game of Cubing.

use super::reference::{COLOURS, STRIPS, rotated};
use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event, String>) {
    list.at_each(&moves(), "{}", "the move {} shows on the top face", "{} 회전의 결과가 윗면에 드러납니다", |_, e, turn| makes(e, turn));
    list.at_each(&moves(), "{}-mixed-face", "{} turns a face whose own stickers differ", "{} 회전이 여러 색이 섞인 면을 돌립니다", |_, e, turn| makes(e, turn) && rotated(e.cube[turn.face()]) != e.cube[turn.face()]);
    list.at_each(&moves(), "{}-uneven-strips", "{} moves four strips whose ends differ", "{} 회전이 양 끝의 색이 다른 네 줄을 옮깁니다", |_, e, turn| makes(e, turn) && has_uneven_strips(&e.cube, turn.face()));
    list.at("first-move", "the first of several moves matters", "여러 회전 중 첫 회전이 답에 영향을 줍니다", |i, e| made(i, e).len() == 1 && i.cases[e.case].len() > 1);
    list.at("last-move", "the last of several moves matters", "여러 회전 중 마지막 회전이 답에 영향을 줍니다", |i, e| made(i, e).len() > 1 && made(i, e).len() == i.cases[e.case].len());
    list.at("thousandth-move", "a thousandth move matters", "1000번째 회전이 답에 영향을 줍니다", |i, e| made(i, e).len() == LENGTH.max);
    list.at_each(&numbers(2..=5), "same-move-{}-times", "a move is made {} times running", "같은 회전을 {}번 연달아 합니다", |i, e, times| repeats(made(i, e), times));
    list.at("undoes-move", "a face is turned back at once", "방금 돌린 면을 바로 반대로 돌립니다", |i, e| matches!(made(i, e), [.., last, turn] if last.inverse() == *turn));
    list.at("opposite-faces", "opposite faces are turned one after the other", "마주 보는 두 면을 잇달아 돌립니다", |i, e| matches!(made(i, e), [.., last, turn] if last.face() ^ turn.face() == 1));
    list.at("starts-after-scramble", "a test case follows one that left the cube scrambled", "큐브가 섞인 채 끝난 케이스 다음에 새 케이스가 시작됩니다", |_, e| starts(e) && !is_solved(e));
    list.at("starts-after-white-top", "a test case follows one that left a white top on a scrambled cube", "윗면만 흰색이고 나머지는 섞인 채 끝난 케이스 다음에 새 케이스가 시작됩니다", |_, e| starts(e) && !is_solved(e) && colours(e.cube[U]) == 1);
    list.at("shorter-case", "a test case has fewer moves than the one before", "앞 케이스보다 회전이 적은 케이스가 나옵니다", |i, e| starts(e) && e.case > 0 && i.cases[e.case].len() < i.cases[e.case - 1].len());
    list.at("longer-case", "a test case has more moves than the one before", "앞 케이스보다 회전이 많은 케이스가 나옵니다", |i, e| starts(e) && e.case > 0 && i.cases[e.case].len() > i.cases[e.case - 1].len());
    list.at("hundredth-case", "a hundredth test case matters", "100번째 케이스가 답에 영향을 줍니다", |_, e| starts(e) && e.case + 1 == CASES.max);
    list.over("one-case", "there is one test case", "테스트 케이스가 하나입니다", |g| g.input.cases.len() == 1);
    list.over("twin-cases", "two test cases in a row are the same", "같은 테스트 케이스가 연달아 나옵니다", |g| g.input.cases.windows(2).any(|pair| pair[0] == pair[1]));
    list.over("every-move", "a test case has all twelve moves", "한 케이스에 열두 가지 회전이 모두 나옵니다", |g| g.input.cases.iter().any(|case| Move::all().iter().all(|turn| case.contains(turn))));
    list.over("ends-solved", "a test case ends with a solved cube", "큐브가 다 맞춰진 채로 끝나는 케이스가 있습니다", |g| g.has(|e| matches!(e.action, Action::Print(_)) && is_solved(e)));
    list.over_each(&numbers([1, 6]), "top-colours-{}", "the number of colours on a printed face is {}", "출력하는 윗면의 색이 {}가지입니다", |g, count| g.has(|e| matches!(e.action, Action::Print(top) if colours(top) == count)));
    list.over("most-moves", "there are 100 test cases of 1000 moves", "회전이 1000번인 케이스가 100개 있습니다", |g| g.input.cases.iter().map(Vec::len).sum::<usize>() == CASES.max * LENGTH.max);
    // A counter-clockwise move is mostly made as three clockwise ones.
    list.goal("slowest", |input| input.cases.iter().flatten().map(|turn| if turn.is_clockwise() { 1 } else { 3 }).sum());
    list.goal("most-colours", |input| colours(fast::face_after(&input.cases[0], U)) as i64);
    list.cure("A move changes only 20 stickers. Move those in place, with no copy of the cube, and print all the output at once.", "한 번 돌릴 때 바뀌는 칸은 20개뿐입니다. 큐브를 복사하지 말고 그 칸들만 옮기고, 출력은 모아서 한 번에 하세요.");
}

fn moves() -> [Word<Move>; 12] {
    Move::all().map(|turn| {
        let name = turn.name();
        let id = name
            .to_lowercase()
            .replace('-', "-minus")
            .replace('+', "-plus");
        Word(turn, [id.into(), name.into(), name.into()])
    })
}

fn makes(event: &Event, wanted: Move) -> bool {
    matches!(event.action, Action::Turn(_, turn) if turn == wanted)
}

/// The moves of the test case up to and including this one, or none if the event is no move.
fn made<'a>(input: &'a Input, event: &Event) -> &'a [Move] {
    match event.action {
        Action::Turn(index, _) => &input.cases[event.case][..=index],
        _ => &[],
    }
}

/// Whether the list ends with so many equal moves.
fn repeats(moves: &[Move], times: usize) -> bool {
    let run = moves
        .iter()
        .rev()
        .take_while(|&turn| Some(turn) == moves.last());
    run.take(times).count() == times
}

fn starts(event: &Event) -> bool {
    matches!(event.action, Action::Start { .. })
}

fn is_solved(event: &Event) -> bool {
    event.cube == solved(COLOURS)
}

fn has_uneven_strips(cube: &Cube, face: usize) -> bool {
    STRIPS[face]
        .iter()
        .all(|&(on, [first, _, last])| cube[on][first] != cube[on][last])
}

fn colours(face: Face) -> usize {
    COLOURS
        .iter()
        .filter(|colour| face.contains(colour))
        .count()
}
