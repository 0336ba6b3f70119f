//! What can happen in the wells. Solutions often have the code twice, so nearly every situation is
//! listed for each well.

use super::*;

static WELLS: [Word<usize>; 2] = [
    Word::new(0, "green", "green", "초록색"),
    Word::new(1, "blue", "blue", "파란색"),
];

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event, Vec<i64>>, edition: Edition) {
    list.at_each(&WELLS, "{}-rests-on-first-half", "on the {} board, only the first tile of a wide block is supported", "{} 보드에서 폭이 두 칸인 블록의 첫째 타일만 받쳐집니다", |_, e, well| rests(e, well, [true, false]));
    list.at_each(&WELLS, "{}-rests-on-second-half", "on the {} board, only the second tile of a wide block is supported", "{} 보드에서 폭이 두 칸인 블록의 둘째 타일만 받쳐집니다", |_, e, well| rests(e, well, [false, true]));
    list.at_each(&WELLS, "{}-single-over-hole", "on the {} board, a single tile stops short of a covered hole", "{} 보드에서 한 칸짜리 블록이 막힌 빈칸 앞에서 멈춥니다", |_, e, well| covers_hole(e, well, Form::Single));
    list.at_each(&WELLS, "{}-wide-over-hole", "on the {} board, a wide block stops short of a hole that it would fit", "{} 보드에서 폭이 두 칸인 블록이 들어갈 만한 빈칸 앞에서 막힙니다", |_, e, well| covers_hole(e, well, Form::Lying));
    list.at_each(&WELLS, "{}-long-over-hole", "on the {} board, a long block stops short of a covered hole", "{} 보드에서 길이가 두 칸인 블록이 막힌 빈칸 앞에서 멈춥니다", |_, e, well| covers_hole(e, well, Form::Standing));
    list.at_each(&WELLS, "{}-clears-last-line", "the {} board clears line 9", "{} 보드에서 9번 줄을 지웁니다", |_, e, well| clears(e, well, |lines, _| lines[LINES - 1]));
    list.at_each(&WELLS, "{}-clears-first-line", "the {} board clears line 6", "{} 보드에서 6번 줄을 지웁니다", |_, e, well| clears(e, well, |lines, _| lines[PALE]));
    list.at_each(&WELLS, "{}-clears-two", "the {} board clears two lines at once", "{} 보드에서 두 줄을 한꺼번에 지웁니다", |_, e, well| clears(e, well, |lines, _| count(lines) == 2));
    list.at_each(&WELLS, "{}-clears-under-pale", "the {} board clears a line while a pale one holds a tile", "{} 보드에서 연한 칸에 타일이 있는 채로 줄을 지웁니다", |_, e, well| clears(e, well, |_, _| e.before.pale_lines() > 0));
    list.at_each(&WELLS, "{}-moves-after-two", "on the {} board, tiles move after two lines are cleared", "{} 보드에서 두 줄을 지운 뒤 타일이 움직입니다", |_, e, well| falls(e, well, |cleared, _, _| cleared == 2));
    list.at_each(&WELLS, "{}-left-hanging", "on the {} board, a tile that has moved is left over an empty cell", "{} 보드에서 움직인 타일 너머에 빈칸이 남습니다", |_, e, well| falls(e, well, |_, _, after| has_hole(after)));
    list.at_each(&WELLS, "{}-overflows-by-one", "one pale tile makes the {} board overflow", "{} 보드의 연한 칸에 타일이 하나 놓입니다", |_, e, well| overflows(e, well, (1, 1)));
    list.at_each(&WELLS, "{}-overflows-wide", "two tiles in one pale line make the {} board overflow", "{} 보드의 연한 칸 한 줄에 타일이 둘 놓입니다", |_, e, well| overflows(e, well, (1, 2)));
    list.at_each(&WELLS, "{}-overflows-by-two", "both pale lines of the {} board hold a tile", "{} 보드의 연한 칸 두 줄에 모두 타일이 놓입니다", |_, e, well| overflows(e, well, (2, 2)));
    if edition == Edition::First {
        list.at_each(&WELLS, "{}-falls-further", "on the {} board, a block falls more lines than were cleared", "{} 보드에서 블록이 비운 줄의 수보다 더 멀리 떨어집니다", |_, e, well| falls(e, well, |cleared, longest, _| longest > cleared));
        list.at_each(&WELLS, "{}-falls-three", "on the {} board, a block falls three lines or more", "{} 보드에서 블록이 세 줄 이상 떨어집니다", |_, e, well| falls(e, well, |_, longest, _| longest >= 3));
        list.at_each(&WELLS, "{}-chain", "on the {} board, falling blocks fill a line", "{} 보드에서 떨어진 블록이 줄을 가득 채웁니다", |_, e, well| clears(e, well, |_, round| round > 0));
    }
    list.over("both-score-at-once", "one block clears a line on both boards", "블록 하나로 두 보드에서 모두 줄을 지웁니다", |g| g.events.windows(2).any(|pair| clears(&pair[0], 0, |_, _| true) && clears(&pair[1], 1, |_, _| true)));
    list.over("last-block-overflows", "the game ends with an overflow", "마지막 블록이 연한 칸에 놓입니다", |g| matches!(g.events.last().map(|e| e.deed), Some(Deed::Overflows { .. })));
    list.over("ends-empty", "both boards end empty", "두 보드가 모두 빈 채로 끝납니다", |g| g.answer[1] == 0);
    list.over("ends-crowded", "20 tiles or more are left", "타일이 20개 이상 남습니다", |g| g.answer[1] >= 20);
    list.goal("slowest", |input| 4 * input.blocks.len() as i64 + fast::play(input, &mut Silent)[0]);
    list.answer_bound("The score is 0 to N, and 0 to 24 tiles are left.", "점수는 0 이상 N 이하이고, 남는 타일은 0개 이상 24개 이하입니다.", |i, number| (0..=24.max(i.blocks.len() as i64)).contains(&number));
}

/// A wide block lands with these of its halves supported.
fn rests(event: &Event, well: usize, halves: [bool; 2]) -> bool {
    matches!(event.deed, Deed::Lands { piece, line } if event.well == well
        && piece.form == Form::Lying
        && line + 1 < LINES
        && [0, 1].map(|half| event.before.has(line + 1, piece.lane + half)) == halves)
}

fn covers_hole(event: &Event, well: usize, form: Form) -> bool {
    matches!(event.deed, Deed::Lands { piece, line } if event.well == well
        && piece.form == form
        && (line + 2..LINES).any(|line| event.before.has_room(piece, line)))
}

fn clears(event: &Event, well: usize, holds: impl Fn([bool; LINES], u64) -> bool) -> bool {
    matches!(event.deed, Deed::Clears { lines, round } if event.well == well && holds(lines, round))
}

/// `holds` is given the number of cleared lines, the longest fall and the well after it.
fn falls(event: &Event, well: usize, holds: impl Fn(usize, usize, &Well) -> bool) -> bool {
    matches!(&event.deed, Deed::Falls { cleared, longest, after } if event.well == well
        && holds(*cleared, *longest, after))
}

/// So many pale lines hold so many tiles.
fn overflows(event: &Event, well: usize, pale: (usize, usize)) -> bool {
    matches!(event.deed, Deed::Overflows { lines } if event.well == well
        && (lines, event.before.tiles(PALE)) == pale)
}

fn has_hole(well: &Well) -> bool {
    let is_covered = |line, lane| well.has(line - 1, lane) && !well.has(line, lane);
    (1..LINES).any(|line| (0..LANES).any(|lane| is_covered(line, lane)))
}
