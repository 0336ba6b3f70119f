//! Rolling a Die for spectators: the map with the die unfolded beside it, and commands in words.

use super::*;

/// The unfolded die is a cross of this many rows and columns.
const NET: (i32, i32) = (4, 3);

pub fn draw(input: &Input, number: u64, state: &State) -> Scene {
    let State { map, die, .. } = state;
    let (rows, cols) = (map.rows().max(NET.0), map.cols() + 1 + NET.1);
    let board = Grid::from_fn(rows, cols, |cell| map.get(cell));
    let title = text!("Command {number}", "{number}번째 명령");
    let mut scene = Scene::of_grid(title, &board, 0, |number| match number {
        None => Ground::Gap.into(),
        Some(0) => Cell::default(),
        Some(number) => tile(**number).into(),
    });
    scene.sides = Some(map.sides());
    scene.row_labels[map.rows() as usize..].fill(String::new());
    scene.col_labels[map.cols() as usize..].fill(String::new());

    let middle = Pos::new(1, map.cols() + 2);
    *scene.cell(middle) = face(die.top, Ground::Marked);
    *scene.cell(middle.ahead(Down, 2)) = face(die.bottom, Ground::Floor);
    for (cell, number) in middle.neighbours().into_iter().zip(die.sides) {
        *scene.cell(cell) = face(number, Ground::Floor);
    }

    // A die that a mistake has taken off the map is shown at its edge.
    let Pos { row, col } = state.cell;
    scene.focus = Pos::new(row.clamp(0, map.rows() - 1), col.clamp(0, map.cols() - 1));
    scene.put(scene.focus, Figure::new(Kind::Actor).label(die.top));
    scene.cell(scene.focus).alert = scene.focus != state.cell;

    if let Some(under) = map.get(state.cell) {
        scene.note(text!("Under the die {under}", "주사위 아래 칸 {under}"));
    }
    let printed = state.printed;
    scene.note(text!("Lines printed {printed}", "출력한 줄 {printed}"));
    if let Some(&next) = input.commands.get(number as usize) {
        scene.note(text!("Next: {next}", "다음: {next}", next = compass(next)));
    }
    scene
}

fn tile(number: u8) -> Figure {
    Figure::new(Kind::Tile).label(number)
}

fn face(number: u8, ground: Ground) -> Cell {
    let cell = Figure::new(Kind::Piece).label(number).into();
    Cell { ground, ..cell }
}

pub fn legend(legend: &mut Legend) {
    let die = Figure::new(Kind::Actor).label(0);
    let (top, other) = (face(0, Ground::Marked), face(0, Ground::Floor));
    legend.add(die, "the die and its top", "주사위와 윗면의 수");
    legend.add(tile(7), "a number on the map", "지도에 쓰인 수");
    legend.add(top, "top of the unfolded die", "전개도의 윗면");
    legend.add(
        other,
        "other faces, the bottom lowest",
        "다른 면 (맨 아래가 바닥 면)",
    );
}

fn compass(dir: Dir) -> Text {
    let [_, en, ko] = COMPASS[dir as usize].1.clone();
    Text { en, ko }
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let dir = compass(event.dir);
    let Some(Landing { cell, found, die }) = event.landing else {
        return text! { "The command {dir} would leave the map.", "{dir}으로 가면 지도 밖입니다.", dir };
    };
    let (cell, Die { top, bottom, .. }) = (cell.label(0), die);
    let trade = match found {
        0 => {
            text! { "copies its bottom, {bottom}, onto the cell", "바닥 면의 수({bottom})를 칸에 복사합니다" }
        }
        _ => text!("picks up {found}", "칸의 수({found})를 가져옵니다"),
    };
    text! { "The die rolls {dir} to {cell} and {trade}. Its top is {top}.", "주사위가 {dir}의 {cell} 칸으로 굴러 {trade}. 윗면은 {top}입니다.", dir, trade }
}

#[rustfmt::skip]
pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let Die { top, bottom, sides: [north, east, south, west] } = state.die;
    list.number("the die's row", "주사위의 행", state.cell.row);
    list.number("the die's column", "주사위의 열", state.cell.col);
    list.number("the top face", "윗면", top);
    list.number("the north face", "북쪽 면", north);
    list.number("the east face", "동쪽 면", east);
    list.number("the south face", "남쪽 면", south);
    list.number("the west face", "서쪽 면", west);
    list.number("the bottom face", "바닥 면", bottom);
    list.board("the map's number on ({row},{col})", "지도의 ({row},{col}) 칸", 0, state.map.map(|&number| number.into()));
}
