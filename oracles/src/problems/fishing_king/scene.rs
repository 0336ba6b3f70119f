//! Fishing King for spectators: its picture, and its events in words.

use super::*;

/// The shore is an extra row above the pool.
pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let column = step.div_ceil(2) as i32;
    let title = match (step, step % 2) {
        (0, _) => Text::new("Start", "시작"),
        (_, 1) => text!("Column {column}: the catch", "{column}열: 낚시"),
        _ => text!("Column {column}: the swim", "{column}열: 상어 이동"),
    };
    let mut scene = Scene::new(title, input.rows, input.cols, 1);
    scene.row_labels.insert(0, String::new());
    for col in 0..input.cols {
        scene.cell(Pos::new(0, col)).ground = Ground::Gap;
    }
    if column > 0 {
        scene.focus = Pos::new(0, column - 1);
        scene.put(scene.focus, angler());
        for row in 1..=input.rows {
            scene.cell(Pos::new(row, column - 1)).ground = Ground::Marked;
        }
    }
    for one in state.sharks.iter().rev() {
        scene.put(place(one.pos), shark(one.size, one.speed, one.dir));
    }
    let (total, left) = (state.total, state.sharks.len());
    scene.notes = vec![
        text!("Total caught {total}", "잡은 크기의 합 {total}"),
        text!("Sharks left {left}", "남은 상어 {left}마리"),
    ];
    scene
}

/// Where a cell of the pool lies in the scene.
pub fn place(cell: Pos) -> Pos {
    cell.step(Dir::Down)
}

fn angler() -> Figure {
    Figure::new(Kind::Actor).facing(Dir::Down)
}

fn shark(size: u16, speed: i32, dir: Dir) -> Figure {
    let figure = Figure::new(Kind::Piece).tone(Tone::Blue);
    figure.label(size).detail(speed).facing(dir)
}

pub fn legend(legend: &mut Legend) {
    legend.add(angler(), "angler", "낚시왕");
    legend.add(
        shark(7, 3, Dir::Right),
        "shark of size 7 and speed 3",
        "크기 7, 속력 3인 상어",
    );
    legend.add(Ground::Marked, "angler's column", "낚시하는 열");
}

/// One shark's swim in words.
pub fn swim(before: &Shark, after: &Shark) -> Text {
    let Shark { size, speed, .. } = before;
    let (from, to) = (before.pos.label(1), after.pos.label(1));
    text! { "At speed {speed}, the shark of size {size} gets from {from} to {to}, facing {way}.",
    "크기 {size}, 속력 {speed}인 상어가 {from}에서 {to}까지 가서 {way}을 향합니다.", way = after.dir.name() }
}

pub fn describe(_: &Input, event: &Event) -> Option<Text> {
    Some(match event {
        Event::Catches(shark, _) => {
            let (cell, size) = (shark.pos.label(1), shark.size);
            text! { "The angler catches the shark of size {size} on {cell}.",
            "낚시왕이 {cell}에서 크기 {size}인 상어를 잡습니다." }
        }
        Event::Misses(col) => {
            let col = col + 1;
            text! { "There is no shark in column {col}.", "{col}열에는 상어가 없습니다." }
        }
        Event::Eats(Fight { winner, loser, .. }) => {
            let (cell, winner, loser) = (winner.pos.label(1), winner.size, loser.size);
            text! { "On {cell}, the shark of size {winner} eats the one of size {loser}.",
            "{cell}에서 크기 {winner}인 상어가 크기 {loser}인 상어를 먹습니다." }
        }
        Event::Swim(_) => return None,
    })
}

#[rustfmt::skip]
/// Directions are left out, since a shark at a wall may be kept facing either way.
pub fn arrays(input: &Input, state: &State, list: &mut Arrays) {
    let mut sizes = Grid::filled(input.rows, input.cols, 0);
    state.sharks.iter().for_each(|shark| sizes[shark.pos] = shark.size.into());
    list.board("the size of the shark on ({row},{col})", "({row},{col})에 있는 상어의 크기", 1, sizes);
    list.number("the total caught", "잡은 크기의 합", state.total);
}
