//! Duplication for spectators: its picture, and its events in words.

use super::*;

/// Indexed by `Dir8`.
const KOREAN_POINTS: [&str; 8] = ["북", "북동", "동", "남동", "남", "남서", "서", "북서"];

pub fn draw(_: &Input, step: u64, state: &State) -> Scene {
    let round = step.div_ceil(3);
    let title = match step % 3 {
        _ if step == 0 => Text::new("Start", "시작"),
        1 => text!("Round {round}: fish swim", "{round}번째 연습: 물고기 이동"),
        2 => text!("Round {round}: shark hunts", "{round}번째 연습: 상어 이동"),
        _ => text!("Round {round}: copies", "{round}번째 연습: 복제"),
    };
    let mut scene = Scene::new(title, BOARD.0, BOARD.1, 1);
    let total = state.total();
    scene.note(text!("Fish {total}", "물고기 {total}마리"));
    for cell in state.fish.positions() {
        if state.smells[cell] > 0 {
            // Until the round's last step, the count includes this round.
            let later = state.smells[cell] - u8::from(!step.is_multiple_of(3));
            scene.put(cell, smell(later));
        }
        if state.on(cell) > 0 {
            scene.put(cell, shoal(state.on(cell)));
            scene.note(headings(cell, state.fish[cell]));
        }
    }
    for &cell in &state.walk {
        scene.cell(cell).ground = Ground::Marked;
    }
    scene.put(state.shark, shark());
    scene.focus = state.shark;
    scene
}

/// How many of a cell's fish face each way.
fn headings(cell: Pos, counts: [i64; 8]) -> Text {
    let (mut note, mut comma) = (Text::verbatim(cell.label(1)), "");
    for (dir, count) in Dir8::ALL.into_iter().zip(counts).filter(|it| it.1 > 0) {
        let point = Text::new(dir.letters(), KOREAN_POINTS[dir as usize]);
        note += text!("{comma} {count} {point}", "{comma} {point} {count}", point);
        comma = ",";
    }
    note
}

fn shoal(count: i64) -> Figure {
    Figure::new(Kind::Piece).label(count)
}

fn smell(rounds: u8) -> Figure {
    Figure::new(Kind::Food).label(rounds)
}

fn shark() -> Figure {
    Figure::new(Kind::Actor)
}

pub fn legend(legend: &mut Legend) {
    legend.add(shark(), "shark", "상어");
    legend.add(
        shoal(3),
        "fish, whose directions are listed (N is up)",
        "물고기 수 (방향은 따로 적으며 북이 위쪽)",
    );
    legend.add(
        smell(2),
        "smell, and the later rounds that it blocks",
        "냄새와, 앞으로 막을 연습 횟수",
    );
    legend.add(Ground::Marked, "the shark's walk", "상어가 지난 칸");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match *event {
        Event::Swims(Swim {
            swimmers,
            trapped: 0,
            ..
        }) => text! {
            "Fish that swim: {swimmers}.", "물고기 {swimmers}마리가 움직입니다."
        },
        Event::Swims(Swim {
            swimmers, trapped, ..
        }) => text! {
            "Fish that swim: {swimmers}. Fish that find no way: {trapped}.",
            "물고기 {swimmers}마리가 움직이고, {trapped}마리는 갈 곳을 찾지 못합니다."
        },
        Event::Hunts(Hunt { ref walk, .. }) if walk.is_empty() => text! {
            "The shark stays where it is.", "상어가 제자리에 있습니다."
        },
        Event::Hunts(Hunt {
            ref walk, meals, ..
        }) => {
            let cells = Vec::from_iter(walk.iter().map(|cell| cell.label(1))).join(" ");
            let eaten: i64 = meals.iter().sum();
            text! {
                "The shark walks {cells}, and eats {eaten}.",
                "상어가 {cells} 순으로 움직이며 {eaten}마리를 먹습니다."
            }
        }
        Event::Copies(Copying {
            copies, faded: 0, ..
        }) => text! {
            "Copies that appear: {copies}.", "복제 {copies}마리가 생깁니다."
        },
        Event::Copies(Copying { copies, faded, .. }) => text! {
            "Smells that vanish: {faded}. Copies that appear: {copies}.",
            "{faded}칸의 냄새가 사라지고, 복제 {copies}마리가 생깁니다."
        },
    }
}

pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let counts = state.fish.map(|counts| counts.iter().sum());
    list.board(
        "the number of fish on ({row},{col})",
        "({row},{col})의 물고기 수",
        1,
        counts,
    );
    let smells = state.smells.map(|&smell| smell.into());
    list.board(
        "the smell on ({row},{col})",
        "({row},{col})의 냄새",
        1,
        smells,
    );
    list.number("the shark's row", "상어의 행", state.shark.row + 1);
    list.number("the shark's column", "상어의 열", state.shark.col + 1);
}
