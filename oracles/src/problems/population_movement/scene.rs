//! Population Movement for spectators: its picture, and each day in words.

use super::*;

/// So many of a day's unions are told one by one.
const TOLD: usize = 4;

pub fn draw(input: &Input, day: u64, state: &State) -> Scene {
    let title = match day {
        0 => Text::new("Start", "시작"),
        _ => text!("Day {day}", "{day}일째"),
    };
    let mut scene = Scene::of_grid(title, &state.people, 1, |&people| country(people));
    for cell in state.united.find(|&is_united| is_united) {
        scene.cell(cell).ground = Ground::Marked;
        scene.focus = cell;
    }
    let (Input { low, high, .. }, days) = (input, state.days);
    scene.notes = vec![
        text!(
            "Opening difference {low}..{high}",
            "국경이 열리는 차이 {low}..{high}"
        ),
        text!("Days counted {days}", "이동한 날 {days}일"),
    ];
    scene
}

fn country(people: i32) -> Figure {
    Figure::new(Kind::Tile).label(people)
}

pub fn legend(legend: &mut Legend) {
    legend.add(country(5), "population", "인구");
    legend.add(Ground::Marked, "in a union today", "오늘 연합을 이룬 칸");
}

pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let people = state.people.map(|&people| people.into());
    list.board(
        "the population on ({row},{col})",
        "({row},{col})의 인구",
        1,
        people,
    );
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let mut told = match event.unions.len() {
        0 => text! { "No border opens.", "열리는 국경이 없습니다." },
        1 => text! { "One union forms.", "연합이 하나 생깁니다." },
        n => text! { "{n} unions form.", "연합이 {n}개 생깁니다." },
    };
    for union in event.unions.iter().take(TOLD) {
        let Union { total, share, .. } = union;
        let (first, cells) = (union.cells[0].label(1), union.cells.len());
        told += text! { " The {cells} cells from {first} share a population of {total}: {share} each.",
        " {first}에서 이어진 {cells}칸이 {total}명을 {share}명씩 나눕니다." };
    }
    if event.unions.len() > TOLD {
        told += text! { " The others do likewise.", " 나머지 연합도 마찬가지입니다." };
    }
    match (event.unions.is_empty(), event.counts) {
        (true, 1..) => told += text! { " The day is counted.", " 그래도 하루로 셉니다." },
        (false, 0) => {
            told += text! { " The day is not counted.", " 그런데도 하루로 세지 않습니다." }
        }
        _ => {}
    }
    told
}
