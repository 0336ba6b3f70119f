//! What can happen in the tornado's path.

use super::*;

/// From this amount on, none of the nine shares is 0.
const FULL: i32 = 100;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS, "{}-inside", "a move {} deals all nine shares onto the board", "{}으로 이동하며 아홉 몫이 모두 격자 안에 떨어집니다", |i, e, dir| deals(e, dir, |s| depth(i, s) >= 2));
    list.at_each(&WAYS, "{}-near-rim", "a move {} deals all nine shares, one cell from the rim", "가장자리에서 한 칸 안쪽에서 {}으로 이동하며 아홉 몫이 모두 흩날립니다", |i, e, dir| deals(e, dir, |s| depth(i, s) == 1));
    list.at_each(&WAYS, "{}-along-rim", "a move {} deals all nine shares along the rim", "가장자리를 따라 {}으로 이동하며 아홉 몫이 모두 흩날립니다", |i, e, dir| deals(e, dir, |s| depth(i, s) == 0 && i.sand.contains(s.cell.step(s.dir))));
    list.at_each(&WAYS, "{}-at-wall", "a move {} blows the remainder off the board", "{}으로 이동하며 나머지 몫이 격자 밖으로 나갑니다", |i, e, dir| deals(e, dir, |s| !i.sand.contains(s.cell.step(s.dir))));
    list.at_each(&WAYS, "{}-before-turn", "a move {} deals all nine shares just before an inner turn", "안쪽 모퉁이로 들어가는 {} 이동에서 아홉 몫이 모두 흩날립니다", |i, e, dir| deals(e, dir, |s| s.at_corner && depth(i, s) > 0));
    list.at("first-move", "the first move scatters sand", "첫 이동에서 모래가 흩날립니다", |i, e| scatters(e, |s| s.cell == i.centre().step(Left) && s.amount > 0));
    list.at("last-move", "the top-left cell scatters sand", "왼쪽 맨 위 칸에서 모래가 흩날립니다", |_, e| scatters(e, |s| s.cell == Pos::new(0, 0) && s.amount > 0));
    list.at("all-goes-ahead", "a cell holds less than 10, so all of it goes ahead", "모래가 10보다 적어 전부 바로 앞 칸으로 갑니다", |_, e| scatters(e, |s| s.amount > 0 && s.dealt == 0));
    list.at_each(&numbers([9, 10, 14, 15, 19, 20, 49, 50, 99, 100]), "scatters-{}", "a cell scatters {}, on the edge of a new share", "새 몫이 생기는 경계인 {}만큼의 모래가 흩날립니다", |_, e, amount| scatters(e, |s| s.amount == amount));
    list.at("scatters-hundreds", "a cell scatters a multiple of 100 above 100", "200 이상인 100의 배수만큼 모래가 흩날립니다", |_, e| scatters(e, |s| s.amount > FULL && s.amount % 100 == 0));
    list.at("scatters-over-1000", "a cell has gathered more than 1000", "1000보다 많이 쌓인 모래가 흩날립니다", |_, e| scatters(e, |s| s.amount > MAX_SAND));
    list.at("scatters-over-3276", "ten times a cell's sand does not fit in 16 bits", "모래의 양에 10을 곱하면 16비트 범위를 넘습니다", |_, e| scatters(e, |s| s.amount * 10 > i16::MAX.into()));
    list.at("scatters-gathered-sand", "a cell that began bare scatters sand", "처음에 비어 있던 칸에서 모래가 흩날립니다", |i, e| scatters(e, |s| s.amount > 0 && i.sand[s.cell] == 0));
    list.over("no-sand", "the board is bare", "모래가 전혀 없습니다", |g| g.input.sand.cells().iter().all(|&amount| amount == 0));
    list.over("bare-stretch", "sand is lost after ten moves over bare cells", "빈칸만 열 번 지난 뒤에 모래가 밖으로 나갑니다", |g| g.answer > 0 && g.events.len() > 10 && g.events[..10].iter().all(|e| scatters(e, |s| s.amount == 0)));
    list.over("answer-over-65535", "the answer does not fit in 16 bits", "답이 16비트 범위를 넘습니다", |g| g.answer > u16::MAX.into());
    // Solutions skip bare cells. Amounts cost them nothing more, and would only lengthen the text.
    list.goal("slowest", |input| input.sand.cells().iter().map(|&amount| match amount { 0 => 1, 1..=9 | MAX_SAND => 3, _ => 2 }).sum());
    list.answer_bound("The answer lies between 0 and the total of the sand.", "답은 0 이상이고, 전체 모래의 양 이하입니다.", |i, lost| (0..=i.sand.cells().iter().copied().map(i64::from).sum()).contains(&lost));
    list.cure("There are up to 249,000 moves. Make the four tables of shares once, touch only ten cells in a move, and read the input with a buffered reader.", "이동은 최대 249,000번입니다. 네 방향의 비율 표는 미리 한 번만 만들고, 이동할 때는 열 칸만 바꾸고, 입력은 빠른 방법으로 읽으세요.");
}

fn scatters(event: &Event, holds: impl Fn(&Scatter) -> bool) -> bool {
    matches!(event, Event::Scatters(scatter) if holds(scatter))
}

/// A move of this way, with enough sand for a slip in any of the shares to show.
fn deals(event: &Event, dir: Dir, holds: impl Fn(&Scatter) -> bool) -> bool {
    scatters(event, |it| it.dir == dir && it.amount >= FULL && holds(it))
}

/// How many cells lie between the scattered cell and the nearest edge.
fn depth(input: &Input, scatter: &Scatter) -> i32 {
    let Pos { row, col } = scatter.cell - input.centre();
    input.side() / 2 - row.abs().max(col.abs())
}
