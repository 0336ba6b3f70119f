//! Array Operations for spectators: its picture, and each second in words.

use super::*;

pub fn draw(input: &Input, second: u64, array: &State) -> Scene {
    let title = text!("Second {second}", "{second}초");
    let mut scene = Scene::of_grid(title, array, 1, |&value| (value != 0).then(|| entry(value)));
    let ((rows, cols), cell, wanted) = (array.sides(), input.target.label(1), input.wanted);
    scene.note(text!("Rows {rows}, columns {cols}", "{rows}행 {cols}열"));
    scene.note(text!(
        "Waiting for {wanted} on {cell}",
        "{cell}에서 기다리는 값 {wanted}"
    ));
    match array.get(input.target) {
        Some(&value) => {
            let watched = scene.cell(input.target);
            (watched.ground, watched.alert) = (Ground::Marked, value == wanted);
        }
        None => scene.note(text!("That cell is outside", "그 칸은 배열 밖")),
    }
    scene.focus = Pos::new(
        input.target.row.min(rows - 1),
        input.target.col.min(cols - 1),
    );
    scene
}

fn entry(value: u8) -> Figure {
    Figure::new(Kind::Tile).label(value)
}

pub fn legend(legend: &mut Legend) {
    legend.add(entry(5), "value", "값");
    legend.add(Ground::Floor, "0", "0");
    legend.add(Ground::Marked, "cell (r,c)", "(r,c) 칸");
}

/// The array changes its sides, so it is given as solutions keep it: in room for the largest.
pub fn arrays(_: &Input, array: &State, list: &mut Arrays) {
    let room = array.reframed((REACH.max, REACH.max), Pos::default(), |_| 0);
    let values = room.map(|&value| value.into());
    list.board(
        "the value on ({row},{col})",
        "({row},{col})의 값",
        1,
        values,
    );
    list.number("the number of rows", "행의 수", array.rows());
    list.number("the number of columns", "열의 수", array.cols());
}

pub fn describe(input: &Input, event: &Event) -> Text {
    let mut told = match &event.operation {
        None => text! { "This is the array at the start.", "처음 배열입니다." },
        Some(operation) => tell(input, operation),
    };
    let (cell, wanted) = (input.target.label(1), input.wanted);
    if !event.is_looked_at {
        told += text! { " {cell} is not looked at.", " {cell} 칸을 확인하지 않습니다." };
    } else if event.hits {
        told += text! { " {cell} holds {wanted}.", " {cell}의 값이 기다리던 {wanted}입니다." };
    } else if event.gives_up {
        let second = event.second;
        told += text! { " The wait ends after {second} operations.", " 연산을 {second}번 한 뒤 더 기다리지 않습니다." };
    }
    told
}

fn tell(input: &Input, operation: &Operation) -> Text {
    let Pos { row, col } = input.target + Pos::new(1, 1);
    let (mut told, line) = match operation.on_rows {
        true => (
            text! { "Operation R rewrites the rows.", "R 연산으로 행을 다시 씁니다." },
            text!("Row {row}", "{row}행"),
        ),
        false => (
            text! { "Operation C rewrites the columns.", "C 연산으로 열을 다시 씁니다." },
            text!("Column {col}", "{col}열"),
        ),
    };
    let spell = |line: &[u8]| Writer::text(|out| out.line(line.iter().copied()));
    let (old, new) = (spell(&operation.old_line), spell(&operation.new_line));
    if !operation.old_line.is_empty() {
        let (old, new) = (old.trim_end(), new.trim_end());
        told += text! { " {line}: [{old}] becomes [{new}].", " {line}: [{old}] → [{new}].", line };
    }
    told
}
