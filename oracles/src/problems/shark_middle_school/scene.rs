//! Shark Middle School for spectators: its picture, and its events in words.

use super::*;

const TONES: [Tone; 6] = [
    Tone::White,
    Tone::Red,
    Tone::Blue,
    Tone::Green,
    Tone::Orange,
    Tone::Yellow,
];

pub fn draw(_: &Input, step: u64, state: &State) -> Scene {
    let title = match (step.div_ceil(4), step % 4) {
        (0, _) => Text::new("Start", "시작"),
        (round, 1) => text!("Round {round}: removal", "{round}번째 차례: 제거"),
        (round, 2) => text!(
            "Round {round}: first fall",
            "{round}번째 차례: 첫 번째 중력"
        ),
        (round, 3) => text!("Round {round}: turn", "{round}번째 차례: 회전"),
        (round, _) => text!(
            "Round {round}: second fall",
            "{round}번째 차례: 두 번째 중력"
        ),
    };
    let mut scene = Scene::of_grid(title, &state.board, 1, |&block| look(block));
    for &cell in state.removed.iter().rev() {
        if state.board[cell] != BLACK {
            scene.cell(cell).ground = Ground::Marked;
        }
        scene.focus = cell;
    }
    let score = state.score;
    scene.note(text!("Score {score}", "점수 {score}"));
    scene
}

fn look(block: i8) -> Cell {
    match block {
        EMPTY => Cell::default(),
        BLACK => Ground::Wall.into(),
        _ => Figure::new(Kind::Piece)
            .tone(TONES[block as usize])
            .label(block)
            .into(),
    }
}

pub fn legend(legend: &mut Legend) {
    legend.add(look(1), "normal block and its colour", "일반 블록과 그 색");
    legend.add(look(RAINBOW), "rainbow block", "무지개 블록");
    legend.add(look(BLACK), "black block", "검은색 블록");
    legend.add(Ground::Marked, "just removed", "방금 없앤 칸");
}

pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let kinds = state.board.map(|block| (block - EMPTY).into());
    list.board(
        "the block on ({row},{col})",
        "({row},{col})의 블록",
        1,
        kinds,
    );
    list.number("the score", "점수", state.score);
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match event {
        Event::Removes(best, others) => {
            let (size, points) = (best.cells.len(), best.cells.len().pow(2));
            let mut told = text! { "The {best} is removed. Size {size}, points {points}.",
            "{best}을 없앱니다. 블록 {size}개로 {points}점입니다.", best = name(best) };
            if let Some(next) = others.first().filter(|next| next.cells.len() == size) {
                told += text! { " The {next} is as large, and loses the tie.",
                " {next}도 크기가 같지만 우선순위에서 밀립니다.", next = name(next) };
            }
            told
        }
        Event::Falls(fall) => match fall.blocks {
            0 => text! { "Nothing falls.", "떨어지는 블록이 없습니다." },
            1 => text! { "One block falls.", "블록 하나가 떨어집니다." },
            n => text! { "{n} blocks fall.", "블록 {n}개가 떨어집니다." },
        },
        Event::Turns(Symmetry::CLOCKWISE) => {
            text! { "The board turns clockwise.", "격자가 시계 방향으로 돕니다." }
        }
        Event::Turns(_) => {
            text! { "The board turns counter-clockwise.", "격자가 반시계 방향으로 돕니다." }
        }
        Event::Ends(..) => text! { "No group is left.", "남은 그룹이 없습니다." },
    }
}

fn name(group: &Group) -> Text {
    let (anchor, colour, rainbows) = (group.anchor.label(1), group.colour, group.rainbows);
    text! { "group at {anchor} (colour {colour}, {rainbows} rainbow)",
    "기준 블록이 {anchor}인 그룹(색 {colour}, 무지개 블록 {rainbows}개)" }
}
