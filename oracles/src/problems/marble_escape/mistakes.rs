//! The ways in which people misread Marble Escape.

use super::{Dir::*, *};

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "marbles-overlap",
    does: "Both marbles may end on one cell.",
          "두 구슬이 같은 칸에 멈출 수 있습니다.",
    hint: "If both stop on one cell that is not the hole, move the one that rolled farther back by a cell.",
          "두 구슬이 구멍이 아닌 같은 칸에 멈추면 더 많이 구른 구슬을 한 칸 뒤로 보내세요." }
    list.variant(|rules| rules.stops_short = |_, _| None);
    mistake! { list, "wrong-marble-pushed-back",
    does: "When the marbles meet, the wrong one is pushed back, so they pass through each other.",
          "두 구슬이 만났을 때 엉뚱한 구슬을 뒤로 보내서 순서가 뒤바뀝니다.",
    hint: "The marble that rolled farther was behind, and stays behind. Check this for all four tilts.",
          "더 많이 구른 구슬이 뒤에 있던 구슬이므로 그 구슬이 뒤에 멈춥니다. 네 방향 모두 확인하세요." }
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &Dir::ALL));
    list.variant(|rules| rules.stops_short = |_, _| Some(RED));
    list.variant(|rules| rules.stops_short = |_, _| Some(BLUE));
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &[Up]));
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &[Right]));
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &[Down]));
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &[Left]));
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &[Up, Left]));
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &[Down, Right]));
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &[Up, Down]));
    list.variant(|rules| rules.stops_short = |behind, dir| cross(behind, dir, &[Left, Right]));
    mistake! { list, "eleventh-tilt-allowed",
    does: "A way that takes more than ten tilts is accepted.",
          "10번을 넘게 기울이는 방법도 답으로 인정합니다.",
    hint: "Do not tilt again from a position that took ten tilts: a board that needs 11 gives -1.",
          "이미 10번 기울인 상태에서는 더 기울이지 마세요. 11번이 필요하면 답은 -1입니다." }
    list.variant(|rules| rules.limit = LIMIT + 1);
    list.variant(|rules| rules.limit = LIMIT + 2);
    list.variant(|rules| rules.limit = i64::MAX);
    mistake! { list, "tenth-tilt-refused",
    does: "A way that takes exactly ten tilts is refused.",
          "정확히 10번 기울이는 방법을 인정하지 않습니다.",
    hint: "Ten tilts still succeed. Check where the count starts, and whether the test is > or >=.",
          "10번째에 빠져도 성공입니다. 횟수의 시작값과 비교 연산자(>, >=)를 확인하세요." }
    list.variant(|rules| rules.limit = LIMIT - 1);
    mistake! { list, "wins-before-blue-stops",
    does: "Red dropping counts as success, though blue drops in the same tilt.",
          "같은 기울이기에서 파란 구슬도 빠지는데 빨간 구슬이 빠졌다고 성공으로 처리합니다.",
    hint: "Roll both marbles to the end, and test blue first. A marble in the hole blocks nothing.",
          "두 구슬을 끝까지 굴린 뒤 파란 구슬부터 검사하세요. 구멍에 빠진 구슬은 다른 구슬을 막지 않습니다." }
    list.variant(|rules| rules.judge = judge_at_first_drop);
    list.variant(|rules| rules.judge = |red, blue| verdict(red.drops, blue.drops && !red.drops));
    mistake! { list, "visited-by-red-alone",
    does: "A position counts as visited if red has been on its cell, wherever blue was.",
          "파란 구슬의 위치는 빼고 빨간 구슬의 위치만으로 방문 여부를 판단합니다.",
    hint: "Index the visited set by the cells of both marbles: red may have to wait, or come back, while blue moves.",
          "방문 배열은 두 구슬의 위치를 모두 써야 합니다. 파란 구슬을 옮기는 동안 빨간 구슬이 제자리에 있거나 되돌아올 수 있습니다." }
    in_every_order(list, |rules| rules.remembers_blue = false);
    in_every_order(list, |rules| {
        (rules.remembers_blue, rules.marks_start) = (false, false)
    });
    mistake! { list, "blue-drop-ends-search",
    does: "The answer is -1 as soon as any tilt loses the blue marble.",
          "파란 구슬이 빠지는 경우를 하나라도 만나면 바로 -1을 출력합니다.",
    hint: "Drop only that branch, with `continue`, and go on with the other tilts.",
          "그 경우만 continue로 건너뛰고 나머지 탐색은 계속하세요." }
    in_every_order(list, |rules| rules.judge = abandon_with_blue);

    list.nudge(|rules| rules.judge = |_, _| Verdict::DeadEnd);
    list.nudge(|rules| rules.judge = |red, _| verdict(red.drops, false));
    list.nudge(|rules| rules.roll = stop_short);
    list.nudge(|rules| rules.roll = roll_over_hole);
}

/// One variant for each order of trying the tilts, since this mistake's answers depend on it.
fn in_every_order(list: &mut Mistakes<Rules>, patch: fn(&mut Rules)) {
    for order in Dir::orders() {
        list.variant(both(patch, move |rules| rules.order = order));
    }
}

/// In a tilt of one of these directions the marble in front stops short, so the two change places.
fn cross(behind: usize, dir: Dir, dirs: &[Dir]) -> Option<usize> {
    let is_crossed = dirs.contains(&dir);
    Some(if is_crossed { 1 - behind } else { behind })
}

/// Blue does not count once red has dropped ahead of it.
fn judge_at_first_drop(red: Roll, blue: Roll) -> Verdict {
    let red_is_first = red.drops && red.cells < blue.cells;
    verdict(red.drops, blue.drops && !red_is_first)
}

fn abandon_with_blue(red: Roll, blue: Roll) -> Verdict {
    match verdict(red.drops, blue.drops) {
        Verdict::DeadEnd => Verdict::Abandons,
        other => other,
    }
}

fn stop_short(input: &Input, from: Pos, dir: Dir) -> Roll {
    let cells = (roll(input, from, dir).cells - 1).max(0);
    let cell = from.ahead(dir, cells);
    let drops = cell == input.hole;
    Roll { cell, cells, drops }
}

/// A marble drops only if it comes to rest on the hole.
fn roll_over_hole(input: &Input, from: Pos, dir: Dir) -> Roll {
    let first = roll(input, from, dir);
    let beyond = first.cell.step(dir);
    if input.walls[beyond] {
        return first;
    }
    let mut rest = roll(input, beyond, dir);
    rest.cells += first.cells + 1;
    rest
}
