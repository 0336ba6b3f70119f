//! What can happen in a firestorm.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event, Vec<i64>>) {
    list.at_each(&numbers(1..ORDER.max), "turns-level-{}", "a spell of level {} turns several blocks", "단계가 {}인 마법이 여러 부분 격자를 돌립니다", |i, e, wanted| wanted < i.order() && turns(e, wanted));
    list.at("turns-whole-board", "a spell turns the whole board", "마법이 격자 전체를 돌립니다", |i, e| turns(e, i.order()));
    list.at("turns-largest-board", "a spell of level 6 turns the whole board", "단계가 6인 마법이 격자 전체를 돌립니다", |_, e| turns(e, ORDER.max));
    list.at("level-0-melts", "ice melts after a spell of level 0", "단계가 0인 마법으로 얼음이 녹습니다", |_, e| melts(e, |t| t.level == 0 && t.melted > 0));
    list.at_each(&numbers(0..=3), "inner-cell-with-{}", "an inner cell has {} of its neighbours iced", "안쪽 칸의 이웃 중 얼음이 있는 칸이 {}개입니다", |_, e, count| melts(e, |t| t.inner[count]));
    list.at_each(&numbers(0..=3), "rim-cell-with-{}", "a cell on the rim has {} of its neighbours iced", "가장자리 칸의 이웃 중 얼음이 있는 칸이 {}개입니다", |_, e, count| melts(e, |t| t.rim[count]));
    list.at("melts-away", "a cell melts to 0", "얼음이 녹아 0이 됩니다", |_, e| melts(e, |t| t.bared > 0));
    list.at("close-call", "a cell is saved by a neighbour that melts away in the same spell", "같은 마법에서 다 녹는 이웃 덕분에 녹지 않는 칸이 있습니다", |_, e| melts(e, |t| t.close_call));
    list.over("no-ice", "there is no ice from the start", "처음부터 얼음이 없습니다", |g| total(&g.input.ice) == 0);
    list.over("all-melts", "all the ice melts", "얼음이 모두 녹습니다", |g| g.answer[0] == 0 && total(&g.input.ice) > 0);
    list.over("lone-cells", "only lone cells are left, and several", "혼자 떨어진 칸만 여러 개 남습니다", |g| ends(g, |t| t.largest == 1 && t.lumps.len() > 1));
    list.over("lump-of-two", "the largest lump has two cells", "가장 큰 덩어리가 두 칸입니다", |g| g.answer[1] == 2);
    list.over("largest-first", "the largest of several lumps is found first", "여러 덩어리 중 가장 큰 것이 맨 먼저 나옵니다", |g| ends(g, |t| t.lumps.len() > 1 && t.lumps[1..].iter().all(|lump| lump.0 < t.largest)));
    list.over("largest-last", "the largest of several lumps is found last", "여러 덩어리 중 가장 큰 것이 맨 나중에 나옵니다", |g| ends(g, |t| t.lumps.len() > 1 && t.lumps.iter().rev().skip(1).all(|lump| lump.0 < t.largest)));
    list.over("heaviest-is-not-largest", "the lump with the most ice is not the largest", "얼음이 가장 많은 덩어리가 가장 큰 덩어리는 아닙니다", |g| ends(g, |t| t.lumps.iter().max_by_key(|lump| lump.1).is_some_and(|lump| lump.0 < t.largest)));
    list.over("touch-at-corner", "two lumps are all that is left, and they touch at a corner", "남은 두 덩어리가 대각선으로만 닿아 있습니다", |g| ends(g, |t| t.lumps.len() == 2 && apart_by(t, Pos::new(1, 1))));
    list.over("touch-round-the-edge", "two lumps are all that is left, at both ends of a row", "남은 두 덩어리가 한 행의 양 끝에 있습니다", |g| ends(g, |t| t.lumps.len() == 2 && apart_by(t, Pos::new(0, t.last.cols() - 1))));
    list.over("only-last-cell", "only the bottom-right cell has ice at the end", "오른쪽 맨 아래 칸에만 얼음이 남습니다", |g| ends(g, |t| t.sum > 0 && t.last.cells().last().map(|&amount| amount.into()) == Some(t.sum)));
    list.over("lump-of-4096", "one lump covers the largest board, which takes a deep search", "덩어리 하나가 가장 큰 격자를 다 덮어 탐색이 깊어집니다", |g| g.answer[1] == 1 << (2 * ORDER.max));
    list.over("hundred-melts-away", "a cell of 100 melts away, and other ice is left", "100이던 칸이 다 녹고 다른 얼음은 남습니다", |g| ends(g, |t| t.sum > 0 && t.last.find(|&amount| amount > 0).count() < g.input.ice.find(|&amount| amount == MAX_ICE).count()));
    list.over("thousandth-spell-melts", "ice still melts in spell 1000", "1000번째 마법에서도 얼음이 녹습니다", |g| g.events.get(2 * SPELLS.max - 1).is_some_and(|e| melts(e, |t| t.melted > 0)));
    list.goal("slowest", work);
    list.answer_bound("Both lines lie between 0 and the ice at the start.", "두 줄 모두 0 이상이고, 처음 얼음의 합 이하입니다.", |i, number| (0..=total(&i.ice)).contains(&number));
    list.cure("Copy the board once for each spell, not for each block. Keep one array of visited cells for all the lumps, so that each is searched once.", "격자는 부분 격자마다가 아니라 마법마다 한 번만 복사하세요. 방문 배열 하나를 모든 덩어리에 함께 써서 각 덩어리를 한 번만 탐색하세요.");
}

/// A naive solution visits every cell and every block in each spell, and looks around where there
/// is ice. Some skip the blocks of level 0.
fn work(input: &Input) -> i64 {
    let cells = input.ice.cells().len() as i64;
    let left = fast::play(input, &mut Silent)[1];
    let of_spell = |&level: &u32| cells + left + (cells >> (2 * level.max(1)));
    input.levels.iter().map(of_spell).sum()
}

fn turns(event: &Event, wanted: u32) -> bool {
    matches!(*event, Event::Turns { level, changes: true } if level == wanted)
}

fn melts(event: &Event, holds: impl Fn(&Thaw) -> bool) -> bool {
    matches!(event, Event::Melts(thaw) if holds(thaw))
}

fn ends(game: &Game<Input, Event, Vec<i64>>, holds: impl Fn(&Tally) -> bool) -> bool {
    matches!(game.events.last(), Some(Event::Ends(tally)) if holds(tally))
}

/// Whether a cell of the first lump lies just so far from a cell of the second.
fn apart_by(tally: &Tally, offset: Pos) -> bool {
    let lumps = lumps(&tally.last, i16::is_positive);
    lumps[0]
        .iter()
        .any(|&cell| lumps[1].contains(&(cell + offset)))
}
