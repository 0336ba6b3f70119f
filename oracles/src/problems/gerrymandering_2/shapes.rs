//! The shapes of Gerrymandering 2. Under even populations the best plan is fat and central, so the
//! steered shapes choose a plan first, and then give its five districts nearly equal populations.

use super::{doubt::is_thin, *};

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let side = choices.range(SIDE.of(size));
        Grid::from_fn(side, side, |_| choices.range(1..=MAX_PEOPLE))
    });
    shapes! { list;
        "balanced" => |choices, size| favouring(choices, size, |_, _| true),
            "any one plan divides the people almost evenly",
            "임의의 한 방법이 인구를 거의 똑같이 나눕니다";
        "at-the-edge" => at_the_edge,
            "the best plan touches an edge of the city",
            "가장 좋은 방법이 도시의 가장자리에 닿습니다";
        "narrow" => |choices, size| favouring(choices, size, |plan, _| plan.d1.min(plan.d2) == 1 || plan.d1.max(plan.d2) > 2 * plan.d1.min(plan.d2)),
            "the best plan is a narrow one",
            "가장 좋은 방법의 5번 선거구가 좁습니다";
        "decoy" => decoy,
            "the people are divided evenly by a plan that breaks a rule",
            "규칙을 어긴 방법이 인구를 고르게 나눕니다";
        "lopsided" => lopsided,
            "only 1 and 100, for the largest sums and answers",
            "1과 100만 써서 합과 답을 가장 크게 만듭니다";
    }
    list.doubt(doubt::doubt);
    list.vary(|city, choices| Some(Symmetry::any(choices).grid(city)));
    let family = (
        "cities of side 6 with 1 on every cell, and 4, 9 and 15 more on any three",
        "모든 칸이 1이고 임의의 세 칸에 4, 9, 15를 더한 6×6 도시",
    );
    list.family(family, 36_u64.pow(3), |mut digits| {
        let mut city = Grid::filled(6, 6, 1);
        for more in [4, 9, 15] {
            city[Pos::new(digits.take(6) as i32, digits.take(6) as i32)] += more;
        }
        Some(city)
    });
}

/// A city that these rules divide almost evenly by this plan, as far as 1 to 100 a cell allows.
fn balanced(choices: &mut Choices, side: i32, plan: Plan, rules: &Rules) -> Input {
    let mut districts = [const { Vec::new() }; 5];
    for row in 0..side {
        for (cells, columns) in districts.iter_mut().zip(row_map(side, plan, row, rules)) {
            let cols = (0..side).filter(|col| columns >> col & 1 == 1);
            cells.extend(cols.map(|col| Pos::new(row, col)));
        }
    }
    let sizes = districts.each_ref().map(|cells| cells.len() as i32);
    let least = reference::most(&sizes);
    let most = (reference::fewest(&sizes) * MAX_PEOPLE).max(least);
    let (low, any) = (choices.scaled(least..=most), choices.range(least..=most));
    let (share, slack) = (choices.pick(&[low, any, any]), choices.scaled(0..=12));
    let mut city = Grid::filled(side, side, 1);
    for mut cells in districts {
        choices.shuffle(&mut cells);
        let mut people = share + choices.range(0..=slack);
        for (later, cell) in (0..cells.len() as i32).rev().zip(cells) {
            let drawn = choices.range(0..=2 * people / (later + 1));
            let fitting = drawn.clamp(people - later * MAX_PEOPLE, people - later);
            city[cell] = fitting.clamp(1, MAX_PEOPLE);
            people = (people - city[cell]).max(0);
        }
    }
    city
}

/// Balanced for a plan that is `wanted`, by itself and its gaps to the edges. A thin one would
/// make the input doubtful.
fn favouring(choices: &mut Choices, size: Size, wanted: impl Fn(Plan, [i32; 4]) -> bool) -> Input {
    let side = choices.edgy(SIDE.of(size));
    let mut plans = plans(side, RULES.margins);
    plans.retain(|&plan| !is_thin(plan) && wanted(plan, line::gaps(plan, side)));
    // Long plans are few, so at times the longest of many is taken.
    let tries = choices.pick(&[1, 2, 40]);
    let plan = best_of(tries, || choices.pick(&plans), |it| it.d1.max(it.d2));
    balanced(choices, side, plan, &RULES)
}

fn at_the_edge(choices: &mut Choices, size: Size) -> Input {
    let edges = [choices.below(4), choices.below(4)];
    favouring(choices, size, |_, gaps| edges.map(|it| gaps[it]) == [0; 2])
}

/// Balanced for a plan with a corner outside, or for a thin one whose overlap falls to district 5.
fn decoy(choices: &mut Choices, size: Size) -> Input {
    let (side, mut rules) = (choices.range(SIDE.of(size)), RULES);
    let is_painted = side > SIDE.min && choices.chance(1, 3);
    let edge = choices.pick(&[Dir::Down, Dir::Right, Dir::Left]) as usize;
    if is_painted {
        rules.overlap = choices.pick(&[Overlap::PaintedUpwards, Overlap::PaintedDownwards]);
    } else {
        rules.margins[edge] = -1;
        rules.overlap = choices.pick(&[Overlap::Connected, Overlap::LowerNumber]);
    }
    let mut plans = plans(side, rules.margins);
    plans.retain(|&plan| is_thin(plan) == is_painted);
    plans.retain(|&plan| is_painted || line::gaps(plan, side)[edge] < 0);
    let plan = choices.pick(&plans);
    balanced(choices, side, plan, &rules)
}

/// 100 on a rectangle in one corner, which may be the whole city or none of it.
fn lopsided(choices: &mut Choices, size: Size) -> Input {
    let side = choices.edgy(SIDE.of(size));
    let crowded = (choices.edgy(0..=side), choices.edgy(1..=side));
    let people = |cell: Pos| if cell.is_on(crowded) { MAX_PEOPLE } else { 1 };
    Symmetry::any(choices).grid(&Grid::from_fn(side, side, people))
}
