//! Dice Yut Game for spectators: the outer track as a ring, with the shortcuts as a cross inside.

use super::*;

/// The row and column of each cell. A piece on the start or the finish has a place of its own.
#[rustfmt::skip]
const PLACES: [(i32, i32); FINISH] = [
    (0, 0), (1, 2), (1, 1), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0), (7, 1), (7, 2), (7, 4),
    (7, 6), (7, 7), (6, 8), (5, 8), (4, 8), (3, 8), (2, 8), (1, 7), (1, 6),
    (4, 1), (4, 2), (4, 3), (6, 4), (5, 4), (4, 7), (4, 6), (4, 5),
    (4, 4), (3, 4), (2, 4), (1, 4),
];
/// Stretches of track between two cells.
const LINKS: [((i32, i32), [Dir; 2]); 8] = [
    ((1, 0), [Dir::Right, Dir::Down]),
    ((7, 0), [Dir::Up, Dir::Right]),
    ((7, 3), [Dir::Left, Dir::Right]),
    ((7, 5), [Dir::Left, Dir::Right]),
    ((7, 8), [Dir::Left, Dir::Up]),
    ((1, 8), [Dir::Down, Dir::Left]),
    ((1, 5), [Dir::Left, Dir::Right]),
    ((0, 4), [Dir::Down, Dir::Right]),
];
const TONES: [Tone; PIECES] = [Tone::Red, Tone::Green, Tone::Blue, Tone::Plain];

pub fn draw(input: &Input, turn: u64, state: &State) -> Scene {
    let title = match turn {
        0 => Text::new("Start", "시작"),
        _ => text!("Roll {turn} of {ROLLS}", "주사위 {ROLLS}번 중 {turn}번째"),
    };
    let mut scene = Scene::of_grid(title, &Grid::filled(8, 9, Ground::Gap), 0, |&gap| gap);
    scene.row_labels.fill(String::new());
    scene.col_labels.fill(String::new());
    scene.sides = None;
    for ((row, col), ways) in LINKS {
        scene.put(Pos::new(row, col), Figure::new(Kind::Trail).linked(ways));
    }
    for (cell, points) in POINTS.iter().enumerate().take(FINISH).skip(1) {
        *scene.cell(place(cell, 0)) = Figure::new(Kind::Tile).label(points).into();
    }
    for ((cell, _), way) in SHORTCUTS.into_iter().zip([Dir::Right, Dir::Up, Dir::Left]) {
        *scene.cell(place(cell, 0)) = blue_cell(POINTS[cell], way);
    }
    for (piece, &cell) in state.cells.iter().enumerate() {
        scene.cell(place(START, piece)).ground = Ground::Floor;
        scene.cell(place(FINISH, piece)).ground = Ground::Marked;
        scene.put(place(cell, piece), figure(piece));
    }
    scene.focus = place(CENTRE, 0);
    let score = state.score;
    scene.note(text!("Score {score}", "점수 {score}"));
    if let Some(roll) = input.get(turn as usize) {
        scene.note(text!("Next roll {roll}", "다음 눈 {roll}"));
    }
    scene
}

fn place(cell: usize, piece: usize) -> Pos {
    match cell {
        START => Pos::new(0, piece as i32),
        FINISH => Pos::new(0, 5 + piece as i32),
        _ => Pos::new(PLACES[cell].0, PLACES[cell].1),
    }
}

fn blue_cell(points: i64, shortcut: Dir) -> Cell {
    Cell {
        ground: Ground::Blue,
        ..Figure::new(Kind::Tile)
            .label(points)
            .facing(shortcut)
            .into()
    }
}

fn figure(piece: usize) -> Figure {
    let figure = Figure::new(Kind::Piece).label(piece_name(piece));
    figure.tone(TONES[piece])
}

pub fn legend(legend: &mut Legend) {
    legend.add(figure(0), "piece", "말");
    let cell = Figure::new(Kind::Tile).label(2);
    legend.add(cell, "cell and its points", "칸과 점수");
    let blue = blue_cell(10, Dir::Right);
    legend.add(blue, "blue cell and its shortcut", "파란 칸과 지름길 방향");
    legend.add(Ground::Floor, "start", "시작 칸");
    legend.add(Ground::Marked, "finish", "도착 칸");
}

pub fn piece_name(piece: usize) -> char {
    ['A', 'B', 'C', 'D'][piece]
}

/// The Korean forms all end in 칸, so one particle fits them all.
pub fn cell_name(cell: usize) -> Text {
    let points = POINTS[cell];
    let has_twin = POINTS.iter().filter(|&&other| other == points).count() > 1;
    match cell {
        START => Text::new("the start", "시작 칸"),
        FINISH => Text::new("the finish", "도착 칸"),
        _ if !has_twin => text!("cell {points}", "{points}점 칸"),
        _ if cell <= OUTER_38 => text!("the outer {points}", "바깥 {points}점 칸"),
        _ => text!("the inner {points}", "안쪽 {points}점 칸"),
    }
}

/// A replay tells of its own line, and not of the board's tables.
pub fn describe(_: &Input, _: &Event) -> Option<Text> {
    None
}
