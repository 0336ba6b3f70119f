//! The one plan that a replay shows. The only choice is the plan's number.

use super::*;

pub fn best(city: &Input, rules: &Rules) -> Result<Line, Halt> {
    let best = scores(city, rules).into_iter().min_by_key(|it| it.0);
    let (score, plan) = best.ok_or(Halt::Crash)?;
    Ok(Line {
        choices: vec![plan.number() as usize],
        merit: (-score).into(),
    })
}

pub fn follow(city: &Input, line: &[usize], probe: &mut Watcher) -> Result<(), Halt> {
    let (rules, plan, side) = (probe.rules(), Plan::numbered(line[0]), city.rows());
    probe.step(0, State::default)?;
    let Plan { top, d1, d2 } = plan;
    let name = format!("x={}, y={}, d1={d1}, d2={d2}", top.row + 1, top.col + 1);
    for (edge, gap) in gaps(plan, side).into_iter().enumerate() {
        if gap < rules.margins[edge] {
            let cell = plan.corners()[edge].label(1);
            return probe.refuse(if gap < 0 {
                text! { "The plan {name} is not allowed: its corner {cell} is outside the city.",
                "{cell}의 꼭짓점이 도시 밖이므로 {name}인 방법은 쓸 수 없습니다." }
            } else {
                text! { "The plan {name} is never tried: its corner {cell} is on the city's edge.",
                "{cell}의 꼭짓점이 가장자리에 닿아서 {name}인 방법은 시도하지 않습니다." }
            });
        }
    }
    let totals = Census::of(city).totals(plan, rules);
    let mut state = State {
        totals,
        score: None,
        map: Vec::from_iter((0..side).map(|row| row_map(side, plan, row, rules))),
    };
    probe.look_at(top);
    probe.tell(text! { "The plan {name} divides the city.", "{name}인 방법으로 도시를 나눕니다." });
    probe.step(1, || state.clone())?;

    let score = (rules.score)(totals);
    let (most, fewest) = (reference::most(&totals), reference::fewest(&totals));
    probe.look_at(top);
    probe.tell(if score == most - fewest {
        text! { "The score is {most} - {fewest} = {score}.",
        "인구 차이는 {most} - {fewest} = {score}입니다." }
    } else {
        text! { "The score is taken to be {score}, and not {most} - {fewest}.",
        "인구 차이는 {most} - {fewest}인데, 계산한 값은 {score}입니다." }
    });
    state.score = Some(score);
    probe.step(2, || state)
}

/// How far each corner is from its edge of the city, by `Dir`. Below 0 it is outside.
pub fn gaps(plan: Plan, side: i32) -> [i32; 4] {
    let ([top, right, bottom, left], last) = (plan.corners(), side - 1);
    [top.row, last - right.col, last - bottom.row, left.col]
}
