//! What can happen in the best line of Dice Yut Game.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    let (outer, inner) = (cells(1..=OUTER_38), cells(OUTER_38 + 1..=LAST));
    list.at_each(&outer, "scores-outer-{}", "a move ends on the outer {}", "바깥 길의 {}점 칸에서 이동을 마칩니다", |_, e, cell| e.part == Part::Points && e.to.cell == cell);
    list.at_each(&inner, "scores-inner-{}", "a move ends on the inner {}", "안쪽 길의 {}점 칸에서 이동을 마칩니다", |_, e, cell| e.part == Part::Points && e.to.cell == cell);
    list.at_each(&inner, "leaves-inner-{}", "a move begins on the inner {}", "안쪽 길의 {}점 칸에서 이동을 시작합니다", |_, e, cell| e.part == Part::Links && e.from == cell);
    list.at_each(&numbers(1..=FACES), "from-10-by-{}", "a piece leaves the blue 10 on a roll of {}", "파란 10점 칸에서 {}칸을 갑니다", |_, e, roll| leaves_blue(e, 0, roll));
    list.at_each(&numbers(1..=FACES), "from-20-by-{}", "a piece leaves the blue 20 on a roll of {}", "파란 20점 칸에서 {}칸을 갑니다", |_, e, roll| leaves_blue(e, 1, roll));
    list.at_each(&numbers(1..=FACES), "from-30-by-{}", "a piece leaves the blue 30 on a roll of {}", "파란 30점 칸에서 {}칸을 갑니다", |_, e, roll| leaves_blue(e, 2, roll));
    list.at_each(&cells(SHORTCUTS.map(|(blue, _)| blue)), "passes-{}", "a piece passes the blue {}", "파란 {}점 칸을 지나갑니다", |_, e, blue| e.part == Part::Links && e.from < blue && (blue + 1..=OUTER_38).contains(&e.to.cell));
    list.at_each(&cells(CENTRE..=LAST), "holds-{}-from-10", "a piece from the blue 10 keeps another off {}", "파란 10점 칸에서 온 말이 {}점 칸을 막습니다", |_, e, cell| holds(e, cell, 1));
    list.at_each(&cells(INNER_30..=LAST), "holds-{}-from-20", "a piece from the blue 20 keeps another off {}", "파란 20점 칸에서 온 말이 {}점 칸을 막습니다", |_, e, cell| holds(e, cell, 2));
    list.at_each(&cells(INNER_30..=LAST), "holds-{}-from-30", "a piece from the blue 30 keeps another off {}", "파란 30점 칸에서 온 말이 {}점 칸을 막습니다", |_, e, cell| holds(e, cell, 3));
    list.at("holds-40-from-outside", "a piece from the outer track keeps another off 40", "바깥 길로 온 말이 40점 칸을 막습니다", |_, e| holds(e, LAST, 0));
    list.at("holds-blue-10", "a piece keeps another off the blue 10", "말이 파란 10점 칸을 막습니다", |_, e| holds(e, SHORTCUTS[0].0, 0));
    list.over("third-piece", "the best line moves three pieces", "최선의 수순에서 말 세 개를 움직입니다", |g| g.has(|e| e.piece == 2));
    list.over("fourth-piece", "the best line moves all four pieces", "최선의 수순에서 말 네 개를 모두 움직입니다", |g| g.has(|e| e.piece == 3));
    list.over("one-piece", "the best line moves only one piece", "최선의 수순에서 말 하나만 움직입니다", |g| !g.has(|e| e.piece > 0));
    list.over("two-finish", "two pieces finish", "말 두 개가 도착합니다", |g| scored(g, FINISH) > 1);
    list.over("last-cell-twice", "40 is scored twice", "40점을 두 번 얻습니다", |g| scored(g, LAST) > 1);
    list.goal("slowest", |rolls| lines(&rolls[..6], [START; PIECES]));
    list.goal("largest-answer", |rolls| fast::play(rolls, &mut Silent));
    list.answer_bound("The answer is positive, and no roll scores more than 40.", "답은 양수이고, 주사위 한 번에 40점을 넘게 얻을 수 없습니다.", |_, answer| (1..=400).contains(&answer));
    list.cure("Give up a line at its first illegal move, instead of playing each of the 4^10 sequences from the start. Of the pieces that are still on the start, try only one.", "4^10가지 순서를 매번 처음부터 두어 보지 말고, 둘 수 없는 수가 나오는 즉시 그 경우를 버리세요. 시작 칸에 남은 말은 하나만 시도해도 됩니다.");
}

/// Cells, which go by their points.
fn cells(cells: impl IntoIterator<Item = usize>) -> Vec<Word<usize>> {
    let word = |cell: usize| Word(cell, [(); 3].map(|()| POINTS[cell].to_string().into()));
    cells.into_iter().map(word).collect()
}

fn leaves_blue(made: &Event, shortcut: usize, roll: usize) -> bool {
    made.part == Part::Links && (made.from, made.roll) == (SHORTCUTS[shortcut].0, roll)
}

fn holds(made: &Event, cell: usize, route: usize) -> bool {
    made.part == Part::Blocking && (made.to.cell, made.to.route) == (cell, route)
}

fn scored(game: &Game<Input, Event>, cell: usize) -> usize {
    game.count(|made| made.part == Part::Points && made.to.cell == cell)
}

/// In how many ways these rolls can be played, for a solution that tells the four pieces apart.
fn lines(rolls: &[usize], cells: [usize; PIECES]) -> i64 {
    let Some((&roll, later)) = rolls.split_first() else {
        return 1;
    };
    let waiting = cells.iter().filter(|&&cell| cell == START).count();
    let ways = (0..PIECES.min(PIECES - waiting + 1)).filter_map(|piece| {
        let alike = if cells[piece] == START { waiting } else { 1 };
        Some(alike as i64 * lines(later, reference::moved(cells, piece, roll)?))
    });
    ways.sum()
}
