//! Population Movement's shapes. Only the number of days shows, so the steered ones make each day's
//! averages decide whether there is another.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "lasting" => lasting,
            "a small L, and an R that opens only some borders, so that people move for long",
            "L은 작고 R은 일부 국경만 열 만큼이어서 이동이 오래 이어집니다";
        "close" => close,
            "populations within a few of each other, where rounding decides",
            "인구가 서로 비슷해서 내림이 결과를 가릅니다";
        "thresholds" => thresholds,
            "differences at and next to L and R",
            "인구 차이가 L, R과 같거나 1만큼 다릅니다";
        "wide" => wide,
            "one huge union or very many small ones, whose average may open one more border",
            "아주 큰 연합 하나 또는 아주 많은 작은 연합이 생기고, 그 평균이 국경을 하나 더 열기도 합니다";
        "corridor" => corridor,
            "a change that creeps along a winding corridor and back, for up to 2000 days",
            "변화가 구불구불한 통로를 하루에 한 칸씩 왕복하며 최대 2000일 이어집니다";
    }
    list.vary(vary);
    let family = (
        "boards of 3 by 3 with populations 0, 1, 2 or 4, with L = 1 and R = 1 or 2",
        "인구가 0, 1, 2, 4 중 하나인 3×3 땅에서 L = 1이고 R이 1 또는 2인 모든 경우",
    );
    list.family(family, 2 * 4_u64.pow(9), member);
}

fn side(choices: &mut Choices, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[2, 3, 3, 4, 4, 5]),
        Size::Medium => choices.range(SIDE.of(size)),
        Size::Max => choices.pick(&[16, 20, 25, SIDE.max]),
    }
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let (side, low) = (
        choices.range(SIDE.up_to(size)),
        choices.range(1..=MAX_PEOPLE),
    );
    let high = choices.range(low..=MAX_PEOPLE);
    let people = Grid::from_fn(side, side, |_| choices.range(0..=MAX_PEOPLE));
    Input { people, low, high }
}

fn lasting(choices: &mut Choices, size: Size) -> Input {
    let (side, most) = (side(choices, size), choices.pick(&[9, 30, MAX_PEOPLE]));
    let low = choices.range(1..=1 + most / 12);
    let high = low.max(choices.range(most / 6..=most / 3));
    let people = Grid::from_fn(side, side, |_| choices.range(0..=most));
    Input { people, low, high }
}

fn close(choices: &mut Choices, size: Size) -> Input {
    let (side, spread) = (side(choices, size), choices.range(1..=6));
    let least = choices.edgy(0..=MAX_PEOPLE - spread);
    let (low, density) = (choices.pick(&[1, 1, 1, 2]), choices.edgy(1..=8));
    let high = low + choices.pick(&[0, 0, 1, 2]);
    let above = choices.sprinkle((side, side), (density, 8), |it| it.range(0..=spread));
    let people = above.map(|above| least + above);
    Input { people, low, high }
}

fn thresholds(choices: &mut Choices, size: Size) -> Input {
    let (side, low) = (side(choices, size), choices.scaled(1..=MAX_PEOPLE));
    let high = choices.scaled(low..=MAX_PEOPLE);
    let mut people = Grid::filled(side, side, choices.edgy(0..=MAX_PEOPLE));
    for cell in people.positions() {
        let earlier = cell.step(choices.pick(&[Dir::Up, Dir::Left]));
        let from = *people.get(earlier).unwrap_or(&people[cell]);
        let by = choices.pick(&[low, high, low, high, low - 1, high + 1]);
        let goes_down = from + by > MAX_PEOPLE || from >= by && choices.chance(1, 2);
        people[cell] = (if goes_down { from - by } else { from + by }).max(0);
    }
    Input { people, low, high }
}

/// The cells of every other row, joined at alternate ends.
fn winding(side: i32) -> Vec<Pos> {
    let turned = |Pos { row, col }| Pos::new(row, if row % 4 < 2 { col } else { side - 1 - col });
    let is_on_path = |cell: &Pos| cell.row % 2 == 0 || cell.col == side - 1;
    positions(side, side)
        .filter(is_on_path)
        .map(turned)
        .collect()
}

fn wide(choices: &mut Choices, size: Size) -> Input {
    let side = size.of(side(choices, size), side(choices, size), SIDE.max);
    let (low, least) = (2, choices.pick(&[5, 7, 40, MAX_PEOPLE - 2]));
    let chequered = |cell: Pos| least + low * ((cell.row + cell.col) % 2);
    let mut people = Grid::from_fn(side, side, chequered);
    let path = winding(side);
    match choices.below(4) {
        0 => {}
        // Pairs, in which the second day hangs on the last one.
        1 => {
            let pair = |cell: Pos| 5 * ((cell.row + cell.col / 2) % 2) + low * (cell.col % 2);
            people = Grid::from_fn(side, side, pair);
            people[Pos::new(side - 1, side - 1)] += choices.pick(&[0, 1]);
        }
        // Only the right average opens the border of the odd cell.
        kind => {
            if kind == 2 {
                people = people.map(|_| 0);
                path.iter().for_each(|&cell| people[cell] = chequered(cell));
            }
            let odd = path[path.len() - 1];
            let rest = people
                .find(|&people| people > 0)
                .filter(|&cell| cell != odd);
            let rest: Vec<i32> = rest.map(|cell| people[cell]).collect();
            let average = rest.iter().sum::<i32>() / rest.len() as i32;
            people[odd] = average - low;
        }
    }
    let (people, high) = (Symmetry::any(choices).grid(&people), low);
    Input { people, low, high }
}

fn corridor(choices: &mut Choices, size: Size) -> Input {
    let (side, days) = match size {
        Size::Max if choices.chance(1, 16) => (SIDE.max, MAX_DAYS as usize),
        _ => (side(choices, size), choices.edgy(2..=size.of(30, 130, 300))),
    };
    let mut input = there_and_back(side, days);
    input.people = Symmetry::any(choices).grid(&input.people);
    input
}

/// Lasts so many days, if the board has room. A 1 turns a corridor of 2s into 1s, a cell a day, and
/// the 0 at its end then does the same on the way back.
fn there_and_back(side: i32, days: usize) -> Input {
    let (mut path, mut people) = (winding(side), Grid::filled(side, side, 9));
    path.truncate(days / 2 + 2);
    for (place, &cell) in path.iter().enumerate() {
        people[cell] = if place < 2 - days % 2 { 1 } else { 2 };
    }
    people[path[path.len() - 1]] = 0;
    let (low, high) = (1, 1);
    Input { people, low, high }
}

/// The board turned or mirrored, or with all populations raised or lowered alike.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let all = input.people.cells();
    let people = if choices.chance(2, 3) {
        Symmetry::any(choices).grid(&input.people)
    } else {
        let by = choices.pick(&[-all.iter().min()?, MAX_PEOPLE - all.iter().max()?]);
        input.people.map(|people| people + by)
    };
    Some(Input { people, ..*input })
}

fn member(mut digits: Digits) -> Option<Input> {
    let (low, high) = (1, digits.pick(&[1, 2]));
    let people = Grid::from_fn(3, 3, |_| digits.pick(&[0, 1, 2, 4]));
    Some(Input { people, low, high })
}

#[cfg(test)]
#[test]
fn a_game_of_2000_days_is_read_and_one_of_2001_is_refused() {
    let read_back = |days| {
        let text = Writer::text(|out| write(&there_and_back(SIDE.max, days), out));
        read(&mut Reader::of_text(&text))
    };
    let longest = read_back(2000).unwrap();
    assert_eq!(reference::play(&longest, &mut Silent), 2000);
    let refusal = read_back(2001).err().unwrap();
    assert!(refusal.cause.en.contains("more than 2000 days"));
}
