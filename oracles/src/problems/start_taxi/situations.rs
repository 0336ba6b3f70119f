//! What can happen on a day of Start Taxi.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("starts-on-passenger", "the taxi starts on a passenger's cell", "택시가 승객이 있는 칸에서 출발합니다", |_, e| fetch(e, |f| f.distance == 0 && f.trip == 0));
    list.at("delivers-onto-earlier-passenger", "a ride ends on the cell of a passenger who is listed earlier", "입력에서 더 앞선 승객이 기다리는 칸에 승객을 내려 줍니다", |i, e| fetch(e, |f| f.distance == 0 && f.trip > 0 && i.passengers[f.passenger..].iter().any(|it| it.to == f.from)));
    list.at("delivers-onto-later-passenger", "a ride ends on the cell of a passenger who is listed later", "입력에서 더 뒤의 승객이 기다리는 칸에 승객을 내려 줍니다", |i, e| fetch(e, |f| f.distance == 0 && f.trip > 0 && i.passengers[..f.passenger].iter().any(|it| it.to == f.from)));
    list.at("tie-by-row", "the row decides between equally near passengers", "거리가 같은 승객을 행 번호로 가립니다", |i, e| tie(i, e, |_, chosen, rival| chosen.row < rival.row && chosen.col > rival.col));
    list.at("tie-by-column", "the column decides between equally near passengers", "거리가 같은 승객을 열 번호로 가립니다", |i, e| tie(i, e, |_, chosen, rival| chosen.row == rival.row));
    list.at("tie-below-taxi", "a tie is won by a passenger in a row below the taxi", "택시보다 아래 행의 승객이 동점에서 이깁니다", |i, e| tie(i, e, |f, chosen, _| chosen.row > f.from.row));
    list.at("tie-after-detour", "a tie is won by a passenger behind a wall", "벽을 돌아가야 하는 승객이 동점에서 이깁니다", |i, e| tie(i, e, |f, chosen, _| f.distance > straight(f.from, chosen)));
    list.at("tie-far-away", "a tie is 10 cells away or more", "10칸 이상 떨어진 승객들의 거리가 같습니다", |i, e| tie(i, e, |f, _, _| f.distance >= 10));
    list.at("tie-across-wide-map", "a tie is won from one row higher and over 10 columns further right", "한 행 위, 10열 넘게 오른쪽의 승객이 동점에서 이깁니다", |i, e| tie(i, e, |_, chosen, rival| chosen.row + 1 == rival.row && chosen.col > rival.col + 10));
    list.at("tie-of-three", "three passengers or more are equally near", "거리가 같은 승객이 셋 이상입니다", |_, e| fetch(e, |f| f.rivals.len() >= 2));
    list.at("walls-decide-choice", "someone else would be nearest without the walls", "벽이 없다면 다른 승객이 가장 가깝습니다", |_, e| fetch(e, |f| f.walls_decide));
    list.at("ride-with-detour", "a ride has to go round a wall", "승객을 태우고 벽을 돌아갑니다", |i, e| ride(i, e, |r, p| r.distance > straight(p.from, p.to)));
    list.at("ride-of-one-cell", "a ride is one cell long", "승객을 태우고 한 칸만 갑니다", |i, e| ride(i, e, |r, _| r.distance == 1));
    list.at("ride-over-200", "a ride is over 200 cells long", "승객을 태우고 200칸 넘게 달립니다", |i, e| ride(i, e, |r, _| r.distance > 200));
    list.over("approach-over-200", "the nearest passenger is over 200 cells away", "가장 가까운 승객이 200칸 넘게 떨어져 있습니다", |g| g.answer > 0 && g.has(|e| fetch(e, |f| f.distance > 200)));
    list.at("shared-destination", "two passengers have one destination", "두 승객의 목적지가 같습니다", |i, e| ride(i, e, |r, p| i.passengers[..r.passenger].iter().any(|it| it.to == p.to)));
    list.at("returns-to-start", "a ride ends where the taxi started", "택시가 처음 있던 칸에 승객을 내려 줍니다", |i, e| ride(i, e, |_, p| p.to == i.taxi));
    list.at("delivers-to-20-20", "a ride ends on (20,20)", "(20,20)에 승객을 내려 줍니다", |i, e| ride(i, e, |_, p| p.to == Pos::new(SIDE.max - 1, SIDE.max - 1)));
    list.at("arrives-empty", "a ride ends with exactly 0 fuel", "연료가 정확히 0이 되며 목적지에 닿습니다", |i, e| ride(i, e, |r, _| r.left == 0));
    list.over("last-ride-arrives-empty", "the last of several rides ends with exactly 0 fuel", "여러 승객 중 마지막 승객을 연료 0으로 내려 줍니다", |g| g.events.len() > 2 && g.events.last().is_some_and(|e| ride(g.input, e, |r, _| r.left == 0)));
    list.at("one-fuel-short", "the fuel runs out one cell before a destination", "목적지를 한 칸 앞두고 연료가 떨어집니다", |_, e| matches!(e, Event::RunsDry { is_carrying: true, needs, has } if has + 1 == *needs));
    list.over("fetches-with-empty-tank", "the taxi reaches a passenger with exactly 0 fuel", "연료가 정확히 0이 되며 승객에게 닿습니다", |g| g.has(|e| matches!(e, Event::RunsDry { is_carrying: true, has: 0, .. })));
    list.over("dry-before-passenger", "the fuel runs out on the way to a passenger", "승객을 태우러 가다가 연료가 떨어집니다", |g| g.has(|e| matches!(e, Event::RunsDry { is_carrying: false, .. })));
    list.over("dry-on-later-trip", "the fuel runs out after a delivery", "승객을 내려 준 적이 있는데도 나중에 연료가 떨어집니다", |g| g.events.len() > 2 && g.has(|e| matches!(e, Event::RunsDry { .. })));
    list.at("taxi-walled-in", "no passenger at all can be reached", "태우러 갈 수 있는 승객이 한 명도 없습니다", |i, e| matches!(e, Event::NobodyInReach { waiting } if *waiting == i.passengers.len()));
    list.at("last-passenger-stranded", "all but one passenger are delivered", "한 명만 빼고 모두 내려 줍니다", |i, e| matches!(e, Event::NobodyInReach { waiting: 1 }) && i.passengers.len() > 1);
    list.at("destination-walled-off", "a destination cannot be reached", "갈 수 없는 목적지가 있습니다", |_, e| is_lost(e));
    list.over("last-destination-walled-off", "only the last of several rides cannot be finished", "여러 승객 중 마지막 승객의 목적지만 갈 수 없습니다", |g| g.events.len() == 2 * g.input.passengers.len() && g.events.len() > 2 && g.has(is_lost));
    list.over("walled-off-with-full-tank", "a destination cannot be reached, with 500000 fuel", "연료가 500000인데 갈 수 없는 목적지가 있습니다", |g| g.input.fuel == MAX_FUEL && g.has(is_lost));
    list.over("stranded-with-full-tank", "a passenger cannot be reached, with 500000 fuel", "연료가 500000인데 태우러 갈 수 없는 승객이 있습니다", |g| g.input.fuel == MAX_FUEL && g.has(|e| matches!(e, Event::NobodyInReach { .. })));
    list.over("ends-above-500000", "the fuel ends above 500000", "남은 연료가 500000을 넘습니다", |g| g.answer > MAX_FUEL);
    list.over("serves-400", "400 passengers are delivered", "승객 400명을 모두 내려 줍니다", |g| g.answer > 0 && g.input.passengers.len() == PASSENGERS.max);
    list.goal("slowest", work);
    list.answer_bound("The answer is at least 2, or -1.", "답은 2 이상이거나 -1입니다.", |_, answer| answer >= 2 || answer == FAILURE);
    list.cure(
        "One search from the taxi gives the distance to every passenger. Do not search once for each of them.",
        "택시에서 한 번만 탐색하면 모든 승객까지의 거리가 나옵니다. 승객마다 따로 탐색하지 마세요.",
    );
}

/// A naive solution searches the map for every waiting passenger, on every trip.
fn work(input: &Input) -> i64 {
    if fast::play(input, &mut Silent) == FAILURE {
        return 0;
    }
    (input.passengers.len().pow(2) * input.walls.find(|&is_wall| !is_wall).count()) as i64
}

fn is_lost(event: &Event) -> bool {
    matches!(event, Event::DestinationOutOfReach { .. })
}

fn fetch(event: &Event, holds: impl Fn(&Fetch) -> bool) -> bool {
    matches!(event, Event::Fetches(fetch) if holds(fetch))
}

/// `holds` is given the cells of the chosen passenger and of a rival.
fn tie(input: &Input, event: &Event, holds: fn(&Fetch, Pos, Pos) -> bool) -> bool {
    fetch(event, |fetch| {
        let chosen = input.passengers[fetch.passenger].from;
        fetch.rivals.iter().any(|&it| holds(fetch, chosen, it))
    })
}

fn ride(input: &Input, event: &Event, holds: impl Fn(&Ride, Passenger) -> bool) -> bool {
    matches!(event, Event::Delivers(ride) if holds(ride, input.passengers[ride.passenger]))
}
