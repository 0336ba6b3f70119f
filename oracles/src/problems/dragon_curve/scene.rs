//! Dragon Curve for spectators: its picture, and its events in words.

use std::collections::BTreeSet;

use super::*;

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let title = match step {
        0 => Text::new("Start", "시작"),
        COUNTING_STEP => Text::new("Counting", "정사각형 세기"),
        _ => {
            let curve = (step - 1) / STEPS_PER_CURVE + 1;
            let generation = (step - 1) % STEPS_PER_CURVE;
            text! { "Curve {curve}: generation {generation}", "{curve}번 커브: {generation}세대" }
        }
    };
    let walk = Vec::from_iter(state.walk.iter().copied().filter(|it| it.is_on(LATTICE)));
    let curves = input.curves.iter().flat_map(|&it| reference::walk(it));
    let points = [curves.collect(), state.marked.clone(), walk.clone()].concat();
    let (rows, cols) = (lines(&points, |it| it.row), lines(&points, |it| it.col));
    let place = |point: Pos| {
        let among = |lines: &[i32], line| lines.partition_point(|&other| other < line) as i32;
        Pos::new(among(&rows, point.row), among(&cols, point.col))
    };
    let mut scene = Scene::new(title, 0, 0, 0);
    (scene.row_labels, scene.col_labels) = (labels(&rows), labels(&cols));
    scene.sides = Some(LATTICE);
    for &point in &state.marked {
        scene.put(place(point), marked());
    }
    for pair in state.walk.windows(2) {
        for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            if state.marked.binary_search(&from).is_ok() {
                let figure = &mut scene.cell(place(from)).figures[0];
                *figure = Figure {
                    kind: Kind::Trail,
                    ..figure.clone()
                }
                .linked(from.towards(to));
            }
        }
    }
    for &square in &state.squares {
        scene.cell(place(square)).ground = Ground::Marked;
    }
    let (marked, squares) = (state.marked.len(), state.squares.len());
    scene.note(text!("Points {marked}", "점 {marked}개"));
    if step == COUNTING_STEP {
        scene.note(text!("Squares {squares}", "정사각형 {squares}개"));
    }
    let action = walk.last().or(state.squares.first());
    scene.focus = place(*action.unwrap_or(&points[0]));
    scene
}

/// The rows or columns that are shown: those with a point, and those next to them.
fn lines(points: &[Pos], line_of: fn(&Pos) -> i32) -> Vec<i32> {
    let used = BTreeSet::from_iter(points.iter().map(line_of));
    let is_near = |line: &i32| used.range(line - 1..=line + 1).next().is_some();
    (0..=LAST).filter(is_near).collect()
}

fn labels(lines: &[i32]) -> Vec<String> {
    lines.iter().map(i32::to_string).collect()
}

fn marked() -> Figure {
    Figure::new(Kind::Piece)
}

pub fn legend(legend: &mut Legend) {
    let curve = Figure::new(Kind::Trail).linked([Dir::Left, Dir::Right]);
    legend.add(curve, "this curve", "그리는 중인 커브");
    legend.add(
        marked(),
        "marked point (x across, y down)",
        "표시된 점 (가로가 x, 세로가 y)",
    );
    legend.add(
        Ground::Marked,
        "top-left corner of a counted square",
        "완성된 정사각형의 왼쪽 위 꼭짓점",
    );
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match event {
        Event::Grows(growth) => describe_growth(growth),
        Event::Counts(census) => match (census.squares, census.shared) {
            (0, _) => text! { "No square counts.", "조건에 맞는 정사각형이 없습니다." },
            (count, 0) => text! { "Squares that count: {count}.", "정사각형 {count}개를 셉니다." },
            (count, shared) => text! {
                "Squares that count: {count}, of which {shared} by several curves together.",
                "정사각형 {count}개를 셉니다. 그중 {shared}개는 여러 커브가 함께 만든 것입니다."
            },
        },
    }
}

fn describe_growth(growth: &Growth) -> Text {
    let (pivot, end) = (point_label(growth.pivot), point_label(growth.end));
    let mut told = if growth.generation == 0 {
        text! {
            "The curve steps {way} from {pivot} to {end}.",
            "{pivot}에서 {way}으로 {end}까지 긋습니다.",
            way = growth.dir.name()
        }
    } else {
        text! {
            "A turned copy goes on from {pivot}, first {way}, and ends on {end}.",
            "돌린 복사본이 {pivot}에서 {way}으로 이어져 {end}에서 끝납니다.",
            way = growth.dir.name()
        }
    };
    if growth.strays > 0 {
        told += Text::new(" It leaves the lattice.", " 격자를 벗어납니다.");
    }
    if growth.is_last {
        told += Text::new(" The curve is complete.", " 커브가 완성되었습니다.");
    }
    told
}

pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let mut marks = Grid::filled(LATTICE.0, LATTICE.1, 0);
    state.marked.iter().for_each(|&point| marks[point] = 1);
    list.board(
        "the mark on x = {col}, y = {row}",
        "x = {col}, y = {row}인 점의 표시",
        0,
        marks,
    );
}
