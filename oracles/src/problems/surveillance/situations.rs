//! What can happen in the best combination of Surveillance.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&numbers(0..4), "type-1-turned-{}", "a camera of type 1 is turned {} times", "1번 CCTV를 {}번 돌립니다", |_, e, turns| (e.kind, e.setting) == (1, turns));
    list.at_each(&numbers(0..2), "type-2-turned-{}", "a camera of type 2 is turned {} times", "2번 CCTV를 {}번 돌립니다", |_, e, turns| (e.kind, e.setting) == (2, turns));
    list.at_each(&numbers(0..4), "type-3-turned-{}", "a camera of type 3 is turned {} times", "3번 CCTV를 {}번 돌립니다", |_, e, turns| (e.kind, e.setting) == (3, turns));
    list.at_each(&numbers(0..4), "type-4-turned-{}", "a camera of type 4 is turned {} times", "4번 CCTV를 {}번 돌립니다", |_, e, turns| (e.kind, e.setting) == (4, turns));
    list.at_each(&WAYS, "type-5-looks-{}", "a camera of type 5 looks {}", "5번 CCTV가 {}을 봅니다", |_, e, way| e.kind == 5 && e.way == way);
    list.at_each(&WAYS, "past-camera-{}", "a ray goes {} past a camera", "시야가 다른 CCTV를 지나 {}으로 나아갑니다", |i, e, way| e.way == way && goes_past(i, e, |cell| is_camera(i[cell])));
    list.at_each(&numbers(1..=5), "past-type-{}", "a ray passes a camera of type {}", "시야가 {}번 CCTV를 지나갑니다", |i, e, kind| goes_past(i, e, |cell| i[cell] == kind));
    // An earlier camera that watches a cell below this one watches the rest of that ray too.
    list.at_each(&[&WAYS[..2], &WAYS[3..]].concat(), "past-watched-{}", "a ray goes {} past a watched cell", "시야가 이미 감시 중인 칸을 지나 {}으로 나아갑니다", |i, e, way| e.way == way && goes_past(i, e, |cell| e.watched & bit(cell) != 0));
    list.at_each(&WAYS, "wall-hides-{}", "a wall hides an empty cell from a ray going {}", "{}의 벽이 그 너머의 빈칸을 가립니다", |i, e, way| e.way == way && i.get(e.end.step(way)) == Some(&EMPTY));
    list.at_each(&WAYS, "longest-ray-{}", "a ray of seven cells goes {}", "시야가 {}으로 일곱 칸 뻗습니다", |i, e, way| e.way == way && e.cells.len() == 7 && i[e.cells[6]] == EMPTY);
    list.at("past-two-cameras", "a ray passes two cameras side by side", "시야가 나란히 붙은 CCTV 두 대를 지나갑니다", |i, e| e.cells.windows(3).any(|three| is_camera(i[three[0]]) && is_camera(i[three[1]]) && i[three[2]] == EMPTY));
    list.at("reaches-far-corner", "a ray ends on (8,8)", "시야가 (8,8)까지 닿습니다", |i, e| e.cells.last().is_some_and(|&cell| cell == Pos::new(7, 7) && i[cell] == EMPTY));
    list.at("eighth-camera", "the eighth camera is needed", "여덟 번째 CCTV가 꼭 필요합니다", |_, e| e.camera == CAMERAS.max - 1);
    list.over("no-camera", "the office has no camera", "CCTV가 없습니다", |g| g.events.is_empty() && g.answer > 0);
    list.over("no-empty-cell", "cameras have no empty cell to watch", "CCTV는 있지만 빈칸이 없습니다", |g| !g.events.is_empty() && empty_cells(g.input) == 0);
    list.over("only-walls", "the office is all wall", "모든 칸이 벽입니다", |g| g.events.is_empty() && g.answer == 0);
    list.over("all-watched", "several cameras leave no blind spot", "CCTV 여러 대가 사각지대를 모두 없앱니다", |g| g.answer == 0 && empty_cells(g.input) > 5 && g.has(|e| e.camera > 1));
    list.over("nothing-watched", "no camera can watch any empty cell", "어느 CCTV도 빈칸을 감시하지 못합니다", |g| !g.events.is_empty() && g.answer > 0 && g.answer == empty_cells(g.input));
    list.over("idle-camera-first", "the first camera is walled in, and a later one is needed", "첫 CCTV는 벽에 갇혀 있고 나중의 CCTV가 필요합니다", |g| g.answer < empty_cells(g.input) && is_idle(g.input, 0));
    list.over("idle-camera-last", "the last camera is walled in, and an earlier one is needed", "마지막 CCTV는 벽에 갇혀 있고 앞의 CCTV가 필요합니다", |g| g.answer < empty_cells(g.input) && is_idle(g.input, cameras(g.input).len() - 1));
    list.over("only-type-5", "every camera is of type 5, so there is nothing to choose", "모든 CCTV가 5번이라 고를 것이 없습니다", |g| g.has(|e| e.camera > 0) && !g.has(|e| e.kind != 5));
    list.over("last-combination", "only the very last combination is best", "맨 마지막 조합만이 최선입니다", |g| g.has(|e| e.camera > 1) && !g.has(|e| e.setting != 3));
    list.over("one-row", "cameras share an office of 1 by 8", "1×8 사무실에 CCTV가 여러 대 있습니다", |g| g.input.sides() == (1, SIDE.max) && g.has(|e| e.camera > 0));
    list.over("one-column", "cameras share an office of 8 by 1", "8×1 사무실에 CCTV가 여러 대 있습니다", |g| g.input.sides() == (SIDE.max, 1) && g.has(|e| e.camera > 0));
    list.over("answer-64", "the largest office is all blind spots", "가장 큰 사무실 전체가 사각지대입니다", |g| g.answer == 64);
    list.over("most-combinations", "there are 65536 combinations", "조합이 65536가지입니다", |g| combinations(g.input) == 1 << 16);
    list.goal("slowest", naive_work);
    list.goal("largest-answer", |input| fast::play(input, &mut Silent));
    list.answer_bound("The answer is 0 at least, and at most the number of empty cells.", "답은 0 이상이고, 빈칸의 수를 넘지 않습니다.", |input, answer| (0..=empty_cells(input)).contains(&answer));
    list.cure("Do not deep-copy the office at every node. Work out once which cells each setting watches, and join those sets or bit masks.", "탐색할 때마다 사무실을 깊은 복사하지 마세요. 방향마다 감시하는 칸을 미리 구해 두고 집합이나 비트마스크로 합치세요.");
}

/// Whether the ray goes on to an empty cell that is not yet watched, beyond a cell of some kind.
fn goes_past(office: &Input, ray: &Event, kind: impl Fn(Pos) -> bool) -> bool {
    let mut beyond = ray.cells.iter().skip_while(|&&cell| !kind(cell)).skip(1);
    beyond.any(|&cell| office[cell] == EMPTY && ray.watched & bit(cell) == 0)
}

fn empty_cells(office: &Input) -> i64 {
    office.find(|&value| value == EMPTY).count() as i64
}

fn is_idle(office: &Input, camera: usize) -> bool {
    Survey::of(office, &RULES).cameras[camera].1 == [0; 4]
}

fn combinations(office: &Input) -> i64 {
    let choices = |camera: Pos| settings(office[camera]).len() as i64;
    cameras(office).into_iter().map(choices).product()
}

/// For each combination, a naive solution copies the office and walks every camera's rays.
fn naive_work(office: &Input) -> i64 {
    let steps = |(kind, rays): (u8, [u64; 4])| {
        settings(kind)[0].len() as u32 * rays.map(u64::count_ones).iter().sum::<u32>() / 4
    };
    let walked: u32 = Survey::of(office, &RULES)
        .cameras
        .into_iter()
        .map(steps)
        .sum();
    combinations(office) * (office.cells().len() as i64 + i64::from(walked))
}
