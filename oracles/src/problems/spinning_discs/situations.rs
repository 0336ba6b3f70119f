//! What can happen on the discs.

use super::*;

static SPINS: [Word<bool>; 2] = [
    Word::new(true, "clockwise", "clockwise", "시계 방향"),
    Word::new(
        false,
        "counter-clockwise",
        "counter-clockwise",
        "반시계 방향",
    ),
];

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&SPINS, "{}-by-one", "discs turn {} by one place of several", "원판이 {}으로 한 칸 돕니다", |i, e, way| turns(e, |c, _| c.is_clockwise == way && c.places == 1 && i.discs.cols() > 2));
    list.at_each(&SPINS, "{}-past-half", "discs turn {} by more than half a turn", "원판이 {}으로 반 바퀴 넘게 돕니다", |i, e, way| turns(e, |c, _| c.is_clockwise == way && 2 * c.places > i.discs.cols()));
    list.at("three-discs-turn", "three discs or more turn together", "원판 세 개 이상이 함께 돕니다", |_, e| turns(e, |_, discs| discs.len() > 2));
    list.at("outermost-turns", "the outermost disc turns, as a multiple of x", "가장 바깥 원판이 x의 배수여서 돕니다", |i, e| turns(e, |c, discs| c.every < i.discs.rows() && discs.contains(&i.discs.rows())));
    list.at("pair-across-seam", "equal numbers meet only across places M and 1", "M번과 1번 자리에서만 같은 수가 만납니다", |i, e| pair(e, |a, b| b.col - a.col > 1 && b.col == i.discs.cols() - 1));
    list.at("pair-on-a-disc", "the only pair lies on one disc", "한 원판 위의 한 쌍만 지워집니다", |_, e| pair(e, |a, b| b == a.step(Dir::Right)));
    list.at("pair-on-innermost", "the only pair lies on discs 1 and 2", "1번과 2번 원판에 걸친 한 쌍만 지워집니다", |_, e| pair(e, |a, b| (a.row, b.row) == (0, 1)));
    list.at("pair-in-last-place", "the only pair takes the last place of the two outermost discs", "가장 바깥 두 원판의 마지막 자리에 있는 한 쌍만 지워집니다", |i, e| pair(e, |a, b| a.row < b.row && b == Pos::new(i.discs.rows() - 1, i.discs.cols() - 1)));
    list.at("group-of-three", "exactly three equal numbers are erased", "같은 수 세 개가 함께 지워집니다", |_, e| erases(e, |_, all| all.len() == 3));
    list.at("group-bends-at-seam", "a group crosses the seam, and goes on to another disc", "지워지는 수들이 M번과 1번 자리를 건너 다른 원판으로 이어집니다", |i, e| erases(e, |_, all| i.discs.cols() > 3 && all.len() == 3 && all[0].row != all[2].row && all.iter().all(|it| it.col % (i.discs.cols() - 1) == 0) && all.iter().any(|it| it.col != all[0].col)));
    list.at("two-values-erased", "different values are erased at once", "서로 다른 값이 한꺼번에 지워집니다", |_, e| erases(e, |discs, all| all.iter().any(|&it| discs[it] != discs[all[0]])));
    list.at("ones-erased", "the number 1 is erased", "수 1이 지워집니다", |_, e| erases(e, |discs, all| discs[all[0]] == 1));
    list.at("equals-mean", "a number equals the mean", "평균과 같은 수가 있습니다", |_, e| adjusts(e, |discs, sum, count| sum % count == 0 && discs.cells().contains(&(sum / count))));
    list.at("just-below-mean", "a number is less than 1 below the mean", "평균보다 작고 그 차이가 1 미만인 수가 있습니다", |_, e| adjusts(e, |discs, sum, count| sum % count != 0 && discs.cells().contains(&(sum / count))));
    list.at("just-above-mean", "a number is less than 1 above the mean", "평균보다 크고 그 차이가 1 미만인 수가 있습니다", |_, e| adjusts(e, |discs, sum, count| sum % count != 0 && discs.cells().contains(&(sum / count + 1))));
    list.at("mean-among-blanks", "the mean is taken beside blank places", "빈자리가 있는 상태에서 평균을 구합니다", |_, e| adjusts(e, |discs, _, count| discs.cells().len() as i32 > count));
    list.at("last-number", "a single number is left for the mean", "수가 하나만 남은 채로 평균을 구합니다", |_, e| adjusts(e, |_, _, count| count == 1));
    list.at("innermost-meets-outermost", "equal numbers face each other on discs 1 and N, and stay", "1번과 N번 원판의 같은 자리에 같은 수가 있지만 지워지지 않습니다", |_, e| adjusts(e, |d, _, _| (0..d.cols()).any(|col| d[Pos::new(0, col)] > 0 && d[Pos::new(0, col)] == d[Pos::new(d.rows() - 1, col)])));
    list.at("nothing-left", "a command finds the discs empty", "수가 모두 지워진 뒤에도 명령이 남아 있습니다", |_, e| matches!(e, Event::Adjusts(_, Some((_, 0)))));
    list.over("two-places", "a disc has two places, and numbers are left", "원판의 자리가 두 개이고 수가 남습니다", |g| g.input.discs.cols() == 2 && g.answer > 0 && g.has(|e| erases(e, |_, _| true)));
    list.over("adjusting-makes-pair", "numbers are erased after the mean has been taken", "평균에 맞춰 바꾼 뒤에 수가 지워집니다", |g| g.events.windows(3).any(|it| adjusts(&it[0], |_, _, _| true) && erases(&it[2], |_, _| true)));
    list.over("group-of-2500", "all of the largest board is erased at once", "가장 큰 원판들의 수가 한 번에 모두 지워집니다", |g| erases(&g.events[1], |discs, all| all.len() as i32 == SIDE.max.pow(2) && discs.cells().iter().all(|&it| it == discs.cells()[0])));
    list.over("mean-barely-off", "the mean is within 1/1000 of a number that it does not equal", "평균과의 차이가 1/1000 미만인 수가 있습니다", |g| adjusts(&g.events[1], |discs, sum, count| count > 1000 && sum % count == 1 && discs.cells().contains(&(sum / count))));
    list.goal("slowest", |input| (input.discs.cells().len() * input.commands.len()) as i64);
    list.answer_bound("The sum is from 0 to 1000 * N * M.", "합은 0 이상 1000 * N * M 이하입니다.", |i, n| (0..=i.discs.cells().len() as i64 * i64::from(MAX_NUMBER)).contains(&n));
}

fn turns(event: &Event, holds: impl Fn(&Command, &[i32]) -> bool) -> bool {
    matches!(event, Event::Turns(command, discs) if holds(command, discs))
}

fn erases(event: &Event, holds: impl Fn(&State, &[Pos]) -> bool) -> bool {
    matches!(event, Event::Erases(discs, places) if holds(discs, places))
}

/// Whether just two numbers are erased, and it holds of their places.
fn pair(event: &Event, holds: impl Fn(Pos, Pos) -> bool) -> bool {
    erases(event, |_, places| matches!(*places, [a, b] if holds(a, b)))
}

fn adjusts(event: &Event, holds: impl Fn(&State, i32, i32) -> bool) -> bool {
    matches!(*event, Event::Adjusts(ref discs, Some((sum, count @ 1..))) if holds(discs, sum, count))
}
