//! What the best plan of Gerrymandering 2 can be like.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&SIDES, "touches-{}-edge", "the one best plan touches the {} edge", "유일한 최선의 방법이 {} 가장자리에 닿습니다", touches);
    list.at("spans-the-city", "the one best plan touches all four edges", "유일한 최선의 방법이 네 가장자리에 모두 닿습니다", |city, e| Dir::ALL.iter().all(|&edge| touches(city, e, edge)));
    list.at("touches-no-edge", "the one best plan touches no edge", "유일한 최선의 방법이 가장자리에 닿지 않습니다", |city, e| e.is_alone && !line::gaps(e.plan, city.rows()).contains(&0));
    list.at("touches-row-and-column-20", "the one best plan touches row 20 and column 20", "유일한 최선의 방법이 20행과 20열에 닿습니다", |city, e| city.rows() == SIDE.max && touches(city, e, Dir::Down) && touches(city, e, Dir::Right));
    list.at("smallest-plan", "the one best plan has d1 = d2 = 1", "유일한 최선의 방법에서 d1 = d2 = 1입니다", |_, e| lengths(e, |d1, d2| d1 + d2 == 2));
    list.at("square-plan", "the one best plan has d1 = d2, above 1", "유일한 최선의 방법에서 d1과 d2가 같고 1보다 큽니다", |_, e| lengths(e, |d1, d2| d1 == d2 && d1 > 1));
    list.at("narrow-to-the-left", "the one best plan has d1 = 3 and d2 = 1", "유일한 최선의 방법에서 d1 = 3, d2 = 1입니다", |_, e| lengths(e, |d1, d2| (d1, d2) == (3, 1)));
    list.at("narrow-to-the-right", "the one best plan has d1 = 1 and d2 = 3", "유일한 최선의 방법에서 d1 = 1, d2 = 3입니다", |_, e| lengths(e, |d1, d2| (d1, d2) == (1, 3)));
    list.at("d1-over-10", "the one best plan has d1 above 10", "유일한 최선의 방법에서 d1이 10보다 큽니다", |_, e| lengths(e, |d1, _| d1 > 10));
    list.at("d2-over-10", "the one best plan has d2 above 10", "유일한 최선의 방법에서 d2가 10보다 큽니다", |_, e| lengths(e, |_, d2| d2 > 10));
    list.at_each(&numbers(1..=5_usize), "district-{}-largest", "district {} alone is the largest of the best plan", "최선의 방법에서 {}번 선거구만 인구가 가장 많습니다", |_, e, number| e.totals.iter().filter(|&&it| it >= e.totals[number - 1]).count() == 1);
    list.at_each(&numbers(1..=5_usize), "district-{}-smallest", "district {} alone is the smallest of the best plan", "최선의 방법에서 {}번 선거구만 인구가 가장 적습니다", |_, e, number| e.totals.iter().filter(|&&it| it <= e.totals[number - 1]).count() == 1);
    list.over("plans-tie", "several plans are the best", "최선의 방법이 여럿입니다", |g| g.has(|e| !e.is_alone));
    list.over("perfectly-even", "five districts can be made equal", "다섯 선거구의 인구를 똑같게 할 수 있습니다", |g| g.answer == 0);
    list.over("answer-over-1000", "the answer is over 1000", "답이 1000을 넘습니다", |g| g.answer > 1000);
    list.over("over-32767-people", "the city has over 32767 people", "전체 인구가 32767명을 넘습니다", |g| g.input.cells().iter().sum::<i32>() > i16::MAX.into());
    list.goal("slowest", |city| city.rows().into());
    list.goal("largest-answer", |city| fast::play(city, &mut Silent));
    list.answer_bound("The answer is at least 0, and less than the city's population.", "답은 0 이상이고 도시의 전체 인구보다 작습니다.", |city, answer| (0..i64::from(city.cells().iter().sum::<i32>())).contains(&answer));
    list.cure(
        "There are 10830 plans at N = 20. Test the corners before you build a map, and add up each row of a district from prefix sums.",
        "N = 20이면 방법은 10830가지입니다. 지도를 만들기 전에 꼭짓점부터 검사하고, 선거구의 각 행은 누적 합으로 더하세요.",
    );
}

fn touches(city: &Input, best: &Event, edge: Dir) -> bool {
    best.is_alone && line::gaps(best.plan, city.rows())[edge as usize] == 0
}

fn lengths(best: &Event, holds: fn(i32, i32) -> bool) -> bool {
    best.is_alone && holds(best.plan.d1, best.plan.d2)
}
