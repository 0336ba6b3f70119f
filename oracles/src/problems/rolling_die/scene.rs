//! Rolling a Die for spectators: the map with the die unfolded beside it, and commands in words.

use super::*;

pub fn draw(input: &Input, number: u64, state: &State) -> Scene {
    let State { map, die, .. } = state;
    let title = text!("Command {number}", "{number}번째 명령");
    let mut scene = die.beside(title, map, 0, |number| {
        (number > 0).then(|| tile(number)).into()
    });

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
        scene.note(text!(
            "Next: {next}",
            "다음: {next}",
            next = next.compass_name()
        ));
    }
    scene
}

fn tile(number: u8) -> Figure {
    Figure::new(Kind::Tile).label(number)
}

pub fn legend(legend: &mut Legend) {
    let die = Figure::new(Kind::Actor).label(0);
    legend.add(die, "the die and its top", "주사위와 윗면의 수");
    legend.add(tile(7), "a number on the map", "지도에 쓰인 수");
    Die::legend(legend, 0);
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let dir = event.dir.compass_name();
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
    list.number("the die's row", "주사위의 행", state.cell.row);
    list.number("the die's column", "주사위의 열", state.cell.col);
    state.die.arrays(list);
    list.board("the map's number on ({row},{col})", "지도의 ({row},{col}) 칸", 0, state.map.map(|&number| number.into()));
}
