//! What can happen on a morning of Population Movement.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("opens-at-least", "a border opens at a difference of exactly L", "인구 차이가 정확히 L이어서 국경이 열립니다", |i, e| i.low < i.high && e.borders.differ_by(i.low));
    list.at("opens-at-greatest", "a border opens at a difference of exactly R", "인구 차이가 정확히 R이어서 국경이 열립니다", |i, e| i.low < i.high && e.borders.differ_by(i.high));
    list.at("closed-just-below", "a border stays closed at a difference of L - 1", "인구 차이가 L - 1이어서 국경이 열리지 않습니다", |i, e| i.low > 1 && e.borders.differ_by(i.low - 1));
    list.at("closed-just-above", "a border stays closed at a difference of R + 1", "인구 차이가 R + 1이어서 국경이 열리지 않습니다", |i, e| e.borders.differ_by(i.high + 1));
    list.at("opens-at-100", "a border opens between 0 and 100", "인구가 0인 칸과 100인 칸 사이의 국경이 열립니다", |i, e| i.high == MAX_PEOPLE && e.borders.differ_by(MAX_PEOPLE));
    list.at("unions-touch", "two unions touch along a closed border", "두 연합이 닫힌 국경을 사이에 두고 맞닿습니다", |_, e| e.borders.between_unions);
    list.at("closed-inside-union", "a closed border lies inside a union", "한 연합 안에 닫힌 국경이 있습니다", |_, e| e.borders.closed_inside);
    list.at("union-has-ring", "open borders form a ring", "열린 국경이 고리를 이룹니다", |_, e| e.borders.open + e.unions.len() > e.unions.iter().map(|u| u.cells.len()).sum());
    list.at("union-bends-left", "a union reaches left of its first cell", "연합이 첫 칸보다 왼쪽으로 뻗습니다", |_, e| some(e, |u| u.cells.iter().any(|cell| cell.col < u.cells[0].col)));
    list.at("union-bends-up", "a search ends higher than it has been", "탐색이 아래로 내려갔다가 다시 올라와서 끝납니다", |_, e| some(e, |u| u.cells.len() > 4 && u.cells[u.cells.len() - 1].row < u.cells[u.cells.len() - 2].row));
    list.at_each(&SIDES, "only-along-{}-edge", "people move only along the {} edge", "{} 가장자리에서만 인구가 이동합니다", |i, e, side| i.people.rows() > 2 && matches!(&e.unions[..], [u] if u.cells.iter().all(|cell| !i.people.contains(cell.step(side)))));
    list.at("three-unions", "three unions or more move on one day", "하루에 세 개 이상의 연합이 이동합니다", |_, e| e.unions.len() > 2);
    list.at("whole-board-unites", "the whole board is one union", "땅 전체가 하나의 연합이 됩니다", |i, e| some(e, |u| u.cells.len() == i.people.cells().len()));
    list.at("share-is-zero", "a union's average is 0", "연합의 평균이 0입니다", |_, e| some(e, |u| u.share == 0));
    list.at("share-is-exact", "a union's total divides evenly", "연합의 총인구가 나누어떨어집니다", |_, e| some(e, |u| u.total == u.share * u.cells.len() as i32));
    list.at("most-is-lost", "a union of three or more loses the largest remainder", "세 칸 이상인 연합에서 가장 큰 나머지를 버립니다", |_, e| some(e, |u| u.cells.len() > 2 && u.total + 1 == (u.share + 1) * u.cells.len() as i32));
    list.at("only-first-changes", "only a union's first cell changes", "연합의 첫 칸만 바뀝니다", |_, e| matches!(&e.unions[..], [u] if u.changes == 1 && u.first_changes));
    list.at("only-another-changes", "one cell changes, and it is not a union's first", "연합의 첫 칸이 아닌 한 칸만 바뀝니다", |_, e| matches!(&e.unions[..], [u] if u.changes == 1 && !u.first_changes));
    list.over("nobody-moves", "no border opens on the first morning", "첫날부터 열리는 국경이 없습니다", |g| g.answer == 0 && g.input.people.rows() > 1);
    list.over("one-cell", "the board is one cell", "땅이 한 칸뿐입니다", |g| g.input.people.rows() == 1);
    list.over("one-difference", "L equals R, and people move for days", "L과 R이 같고 여러 날 이동합니다", |g| g.input.low == g.input.high && g.answer > 2);
    list.over("same-union-again", "the same cells unite on two days", "같은 칸들이 다른 날에 다시 연합을 이룹니다", |g| g.input.people.rows() <= SIDE.small && repeats_a_union(g));
    list.over("more-days-than-cells", "people move on more days than there are cells", "이동한 날이 칸의 수보다 많습니다", |g| g.answer > g.input.people.cells().len() as i64);
    list.over("union-of-2500", "the largest board is one union", "가장 큰 땅 전체가 하나의 연합이 됩니다", |g| g.has(|e| some(e, |u| u.cells.len() as i32 == SIDE.max.pow(2))));
    list.over("total-over-65535", "a union's total does not fit in 16 bits, and its average opens a border", "연합의 총인구가 16비트 범위를 넘고, 그 평균 때문에 국경이 또 열립니다", |g| g.answer == 2 && some(&g.events[0], |u| u.total > u16::MAX.into()));
    list.over("over-1000-unions", "more than 1000 unions move on one day", "하루에 1000개가 넘는 연합이 이동합니다", |g| g.has(|e| e.unions.len() > 1000));
    list.goal("slowest", |input| (fast::play(input, &mut Silent) + 1) * input.people.cells().len() as i64);
    list.goal("most-unions", |input| fast::days_and_unions(input, &mut Silent).1);
    list.answer_bound("The answer is 0 to 2000.", "답은 0 이상 2000 이하입니다.", |_, n| (0..=MAX_DAYS).contains(&n));
    list.cure("Keep a list of each union's cells, mark a cell as it enters the queue, and clear the marks once a day. Faster still, search only from the cells that changed the day before.", "연합에 속한 칸을 목록에 모으고, 방문 표시는 큐에 넣을 때 하며 하루에 한 번만 지우세요. 전날 인구가 바뀐 칸에서만 탐색을 시작하면 더 빠릅니다.");
}

/// What the borders are like on one morning.
#[derive(Default)]
pub struct Borders {
    /// A bit for each difference that occurs.
    differences: u128,
    open: usize,
    between_unions: bool,
    closed_inside: bool,
}

impl Borders {
    pub fn of(input: &Input, people: &Grid<i32>, unions: &[Union]) -> Self {
        let mut owners = people.map(|_| 0);
        for (number, union) in (1..).zip(unions) {
            union.cells.iter().for_each(|&cell| owners[cell] = number);
        }
        let (side, people, owners) = (people.cols() as usize, people.cells(), owners.cells());
        let mut borders = Self::default();
        let mut add = |one: usize, other: usize| {
            borders.differences |= 1 << people[one].abs_diff(people[other]);
            if owners[one] != 0 && owners[other] != 0 {
                let is_open = input.opens(people[one], people[other]);
                borders.open += usize::from(is_open);
                borders.between_unions |= owners[one] != owners[other];
                borders.closed_inside |= owners[one] == owners[other] && !is_open;
            }
        };
        for row in 0..side {
            for col in 1..side {
                add(row * side + col - 1, row * side + col);
                add((col - 1) * side + row, col * side + row);
            }
        }
        borders
    }

    fn differ_by(&self, difference: i32) -> bool {
        self.differences >> difference & 1 == 1
    }
}

fn some(event: &Event, holds: impl Fn(&Union) -> bool) -> bool {
    event.unions.iter().any(holds)
}

fn repeats_a_union(game: &Game<Input, Event>) -> bool {
    let unions = game.events.iter().flat_map(|event| &event.unions);
    let mut all: Vec<&[Pos]> = unions.map(|union| &union.cells[..]).collect();
    all.sort_unstable();
    all.windows(2).any(|pair| pair[0] == pair[1])
}
