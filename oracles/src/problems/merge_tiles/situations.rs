//! What can happen on the way to the largest tile.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS, "wins-moving-{}", "a move {} makes the largest tile", "{}으로 밀어 가장 큰 블록을 만듭니다", |_, e, dir| e.wins && e.dir() == dir);
    list.at_each(&WAYS, "prepares-{}", "a move {} prepares a later merge", "{}으로 밀어 나중의 합치기를 준비합니다", |_, e, dir| !e.wins && e.dir() == dir);
    list.at_each(&WAYS, "three-equal-{}", "three equal tiles move {}", "같은 블록 세 개를 {}으로 밉니다", |_, e, dir| e.three_equal && e.dir() == dir);
    list.at("two-merges-in-line", "two pairs merge in one line", "한 줄에서 두 쌍이 합쳐집니다", |_, e| e.two_merges);
    list.at("merges-across-gap", "tiles merge across empty cells", "빈칸을 사이에 둔 블록이 합쳐집니다", |_, e| e.across_gap);
    list.at("stops-beside-equal", "a new tile lies beside an equal one, and must wait", "방금 합쳐진 블록이 같은 값의 블록 옆에서 멈춥니다", |_, e| e.waits);
    list.at("pair-kept-apart", "a different tile keeps two equal ones apart", "다른 블록이 같은 두 블록 사이를 막습니다", |_, e| e.kept_apart);
    list.at("merges-again-next-move", "a tile made by the last move merges", "직전 이동에서 만든 블록이 다시 합쳐집니다", |_, e| e.merges_again);
    list.at("merges-in-last-line", "tiles merge in the last row or column", "마지막 행이나 열에서 블록이 합쳐집니다", |_, e| e.in_last_line);
    list.at("far-tile-merges", "the tile at the far end of a line merges", "줄의 반대쪽 끝에 있던 블록이 합쳐집니다", |_, e| e.from_far_end);
    list.at("far-tile-merges-on-largest-board", "the twentieth tile of a line merges", "줄의 스무 번째 블록이 합쳐집니다", |i, e| e.from_far_end && i.rows() == SIDE.max);
    list.at("full-line-stays", "a full line has nothing to merge", "가득 찬 줄에서 아무것도 합쳐지지 않습니다", |_, e| e.stuck);
    list.at("only-slides", "a move merges nothing, and only lines tiles up", "아무것도 합치지 않고 자리만 옮기는 이동이 있습니다", |_, e| e.merges == 0);
    list.at("repeats-direction", "a direction is taken twice running", "같은 방향으로 연달아 이동합니다", |_, e| e.way.ends_with(&[e.dir(); 2]));
    list.at("reverses-direction", "a move goes back the way the last one came", "직전 이동의 반대 방향으로 이동합니다", |_, e| e.way.ends_with(&[e.dir().opposite(), e.dir()]));
    list.over_each(&WAYS, "needs-{}", "the answer needs a move {}", "{}으로 밀어야만 답이 나옵니다", |g, dir| always(g, |e| e.way.contains(&dir)));
    list.over("needs-all-directions", "the answer needs all four directions", "네 방향을 모두 써야만 답이 나옵니다", |g| always(g, |e| Dir::ALL.iter().all(|dir| e.way.contains(dir))));
    list.over_each(&WAYS, "must-start-{}", "the first move must be {}", "첫 이동이 {}이어야만 답이 나옵니다", |g, dir| always(g, |e| e.way[0] == dir));
    list.over("needs-fifth-move", "the answer needs all five moves", "다섯 번을 모두 이동해야 답이 나옵니다", needs_fifth_move);
    list.over("needs-fifth-move-on-largest-board", "the answer needs all five moves on a board of side 20", "크기 20인 보드에서 다섯 번을 모두 이동해야 답이 나옵니다", |g| g.input.rows() == SIDE.max && needs_fifth_move(g));
    list.over("one-way-to-win", "only one choice of the first four moves reaches the answer", "처음 네 번의 이동이 단 한 가지일 때만 답이 나옵니다", |g| needs_fifth_move(g) && g.count(|e| e.way.len() == MOVES - 1) == 1);
    list.over("sixth-move-would-gain", "a sixth move would make a larger tile", "여섯 번째 이동이 있다면 더 큰 블록이 나옵니다", |g| fast::search(g.input, MOVES + 1, &mut Silent) > g.answer);
    list.over("doubles-every-move", "the largest tile doubles in every move", "이동할 때마다 가장 큰 블록이 두 배가 됩니다", |g| g.answer == i64::from(largest(g.input)) << MOVES);
    list.over("largest-never-merges", "no move makes a tile larger than the input's", "어떻게 이동해도 입력보다 큰 블록이 나오지 않습니다", |g| g.events.is_empty());
    list.over("nothing-moves", "the board is full, and no move changes it", "보드가 가득 차서 어느 쪽으로도 움직이지 않습니다", |g| g.input.rows() > 1 && Dir::ALL.iter().all(|&dir| reference::moved(g.input, dir) == *g.input));
    list.over("single-cell", "the board is one cell", "보드가 한 칸입니다", |g| g.input.rows() == 1);
    list.over("single-tile", "one tile has a larger board to itself", "넓은 보드에 블록이 하나뿐입니다", |g| g.input.rows() > 1 && g.input.find(|&tile| tile > 0).count() == 1);
    list.over_each(&numbers([2, 2048, 4096, 16384]), "answer-{}", "the answer is {}", "답이 {}입니다", |g, answer| g.answer == answer);
    list.over("answer-32768", "the answer is 32768, the largest possible", "답이 가능한 최댓값인 32768입니다", |g| g.answer == i64::from(MAX_TILE) << MOVES);
    list.goal("slowest", naive_work);
    list.goal("largest-answer", |input| fast::play(input, &mut Silent));
    list.answer_bound("The answer is a power of two, from the largest tile of the input to 32 times that.", "답은 2의 거듭제곱이고, 입력의 가장 큰 블록 이상, 그 32배 이하입니다.", |i, tile| tile.count_ones() == 1 && (1..=32).contains(&(tile / i64::from(largest(i)))));
    list.cure("Five moves give only 1024 sequences. Stop at depth five, and copy the board once for each move, row by row.", "다섯 번 움직이는 방법은 1024가지뿐입니다. 깊이 5에서 멈추고, 보드는 한 번 움직일 때마다 행 단위로 한 번만 복사하세요.");
}

/// A naive solution walks every tile along its line, in every move of the search.
fn naive_work(input: &Input) -> i64 {
    let (mut tiles, mut work) = (input.clone(), 0);
    for dir in Dir::ALL {
        tiles = reference::moved(&tiles, dir);
        work += tiles.cells().len() + tiles.find(|&tile| tile > 0).count();
    }
    work as i64 * i64::from(input.rows())
}

/// Whether the answer takes a merge, and every way to it ends in such a move.
fn always(game: &Game<Input, Event>, holds: impl Fn(&Event) -> bool) -> bool {
    !game.events.is_empty() && game.events.iter().all(|event| !event.wins || holds(event))
}

fn needs_fifth_move(game: &Game<Input, Event>) -> bool {
    always(game, |event| event.way.len() == MOVES)
}
