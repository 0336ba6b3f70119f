//! Rolling a Die 2 for spectators: the map with the die unfolded beside it, and moves in words.

use super::*;

pub fn draw(Input { map, .. }: &Input, step: u64, state: &State) -> Scene {
    let title = match step {
        0 => Text::new("Start", "시작"),
        _ => text!("Move {step}", "{step}번째 이동"),
    };
    let mut scene = state
        .die
        .beside(title, map, 1, |number| tile(number).into());
    if step > 0 {
        for cell in map.region(state.cell, &mut map.map(|_| false)) {
            *scene.cell(cell) = in_region(map[cell]);
        }
    }
    scene.focus = state.cell;
    scene.cell(state.cell).figures = vec![die(state.die.bottom, state.heading)];
    let (score, under) = (state.score, map[state.cell]);
    scene.note(text!("Score {score}", "점수 {score}"));
    scene.note(text!("Under the die {under}", "주사위 아래 칸 {under}"));
    scene
}

fn tile(number: u8) -> Figure {
    Figure::new(Kind::Tile).label(number)
}

fn in_region(number: u8) -> Cell {
    let ground = Ground::Blue;
    Cell {
        ground,
        ..tile(number).tone(Tone::Blue).into()
    }
}

fn die(bottom: u8, heading: Dir) -> Figure {
    Figure::new(Kind::Actor).label(bottom).facing(heading)
}

pub fn legend(legend: &mut Legend) {
    legend.add(
        die(6, Right),
        "the die's bottom and heading",
        "주사위의 바닥 면과 방향",
    );
    legend.add(tile(7), "a number on the map", "지도에 쓰인 수");
    legend.add(in_region(7), "the die's region", "주사위가 놓인 영역");
    Die::legend(legend, 1);
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let roll = match event {
        Event::Rolls(roll) => roll,
        Event::Reverses { from, to } => {
            let (from, to) = (from.compass_name(), to.compass_name());
            return text! { "The map ends to the {from}, so the die heads {to}.", "{from}은 지도 밖이라 {to}으로 방향을 바꿉니다.", from, to };
        }
    };
    let &Roll {
        number,
        counted,
        face,
        ..
    } = roll;
    let (cell, dir) = (roll.cell.label(1), roll.dir.compass_name());
    let points = usize::from(number) * counted;
    let next = match roll.next {
        Some(next) => text!(
            "it heads {next}",
            "다음 방향은 {next}입니다",
            next = next.compass_name()
        ),
        None => Text::new(
            "its heading is none of the four",
            "방향 번호가 범위를 벗어납니다",
        ),
    };
    text! {
        "The die rolls {dir} to {cell}, and scores {number} x {counted} = {points}. With face {face} against {number}, {next}.",
        "주사위가 {dir}의 {cell} 칸으로 굴러 {number} × {counted} = {points}점을 얻습니다. 면의 수는 {face}, 칸의 수는 {number}이므로 {next}.",
        dir, next
    }
}

pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    list.number("the die's row", "주사위의 행", state.cell.row + 1);
    list.number("the die's column", "주사위의 열", state.cell.col + 1);
    list.number(
        "the die's heading",
        "주사위의 이동 방향",
        state.heading as u8,
    );
    list.number("the score", "점수", state.score);
    state.die.arrays(list);
}
