//! Rolling a Die for spectators: the map with the die unfolded beside it, and commands in words.

use super::input::Input;
use super::{Event, Landing, State};
use crate::grid::{Dir, Pos, positions};
use crate::scene::{Cell, Figure, Ground, Kind, Scene};
use crate::text;
use crate::text::Text;

/// The unfolded die is a cross of this many rows and columns.
const NET: (i32, i32) = (4, 3);

pub(super) fn draw(input: &Input, number: u64, state: &State) -> Scene {
    let State { map, printed, .. } = state;
    let (rows, cols) = (map.rows().max(NET.0), map.cols() + 1 + NET.1);
    let mut scene = Scene::new(
        text!("Command {number}", "{number}번째 명령"),
        rows,
        cols,
        0,
    );
    scene.row_labels[map.rows() as usize..].fill(String::new());
    scene.col_labels[map.cols() as usize..].fill(String::new());
    for cell in positions(rows, cols) {
        match map.get(cell) {
            None => scene.cell(cell).ground = Ground::Gap,
            Some(0) => {}
            Some(number) => scene.put(cell, Figure::new(Kind::Tile).label(number)),
        }
    }

    let middle = Pos::new(1, map.cols() + 2);
    let sides = Dir::ALL.map(|dir| (middle.step(dir), state.sides[dir as usize]));
    let poles = [
        (middle, state.top),
        (middle.ahead(Dir::Down, 2), state.bottom),
    ];
    for (cell, number) in sides.into_iter().chain(poles) {
        *scene.cell(cell) = face(number, cell == middle);
    }

    // A die that a mistake has taken off the map is shown at its edge.
    let Pos { row, col } = state.cell;
    scene.focus = Pos::new(row.clamp(0, map.rows() - 1), col.clamp(0, map.cols() - 1));
    scene.put(scene.focus, Figure::new(Kind::Actor).label(state.top));
    scene.cell(scene.focus).alert = scene.focus != state.cell;

    if let Some(under) = map.get(state.cell) {
        scene
            .notes
            .push(text!("Under the die {under}", "주사위 아래 칸 {under}"));
    }
    scene
        .notes
        .push(text!("Lines printed {printed}", "출력한 줄 {printed}"));
    if let Some(&next) = input.commands.get(number as usize) {
        scene
            .notes
            .push(text!("Next: {next}", "다음: {next}", next = compass(next)));
    }
    scene
}

fn face(number: u8, is_top: bool) -> Cell {
    let ground = if is_top {
        Ground::Marked
    } else {
        Ground::Floor
    };
    Cell {
        ground,
        ..Figure::new(Kind::Piece).label(number).into()
    }
}

pub(super) fn legend() -> Vec<(Cell, Text)> {
    vec![
        (
            Figure::new(Kind::Actor).label(0).into(),
            Text::new("the die and its top", "주사위와 윗면의 수"),
        ),
        (
            Figure::new(Kind::Tile).label(7).into(),
            Text::new("a number on the map", "지도에 쓰인 수"),
        ),
        (
            face(0, true),
            Text::new("top of the unfolded die", "전개도의 윗면"),
        ),
        (
            face(0, false),
            Text::new(
                "other faces, the bottom lowest",
                "다른 면 (맨 아래가 바닥 면)",
            ),
        ),
    ]
}

fn compass(dir: Dir) -> Text {
    match dir {
        Dir::Up => Text::new("north", "북쪽"),
        Dir::Right => Text::new("east", "동쪽"),
        Dir::Down => Text::new("south", "남쪽"),
        Dir::Left => Text::new("west", "서쪽"),
    }
}

pub(super) fn describe(event: &Event) -> Text {
    let dir = compass(event.dir);
    let Some(Landing {
        cell,
        found,
        bottom,
        top,
    }) = event.landing
    else {
        return text!(
            "The command {dir} would leave the map.",
            "{dir} 명령은 지도 밖으로 나가는 명령입니다.",
            dir = dir
        );
    };
    let cell = cell.label(0);
    let trade = match found {
        0 => text!(
            "copies its bottom, {bottom}, onto the cell",
            "바닥 면의 수({bottom})를 칸에 복사합니다"
        ),
        _ => text!("picks up {found}", "칸의 수({found})를 가져옵니다"),
    };
    text!(
        "The die rolls {dir} to {cell} and {trade}. Its top is {top}.",
        "주사위가 {dir}의 {cell} 칸으로 굴러 {trade}. 윗면은 {top}입니다.",
        dir = dir,
        trade = trade
    )
}
