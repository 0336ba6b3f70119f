//! Marble Escape for spectators: the board with the marbles' tracks, and each tilt in words.

use super::input::{Input, Tile};
use super::{Event, State, Verdict};
use crate::grid::Pos;
use crate::scene::{Cell, Figure, Ground, Kind, Scene, Tone};
use crate::text;
use crate::text::Text;

fn red() -> Figure {
    Figure::new(Kind::Piece).label('R').tone(Tone::Red)
}

fn blue() -> Figure {
    Figure::new(Kind::Piece).label('B').tone(Tone::Blue)
}

pub(super) fn draw(input: &Input, number: u64, state: &State) -> Scene {
    let (board, marbles) = (&input.board, state.marbles);
    let title = text!("Tilt {number}", "{number}번째 기울이기");
    let mut scene = Scene::new(title, board.rows(), board.cols(), 0);
    if let Some((from, dir)) = state.tilt {
        for (from, to) in [(from.red, marbles.red), (from.blue, marbles.blue)] {
            let cells = (to.row - from.row).abs() + (to.col - from.col).abs();
            for behind in 1..=cells {
                let cell = to.ahead(dir, -behind);
                if board.get(cell) == Some(&Tile::Floor) {
                    scene.cell(cell).ground = Ground::Marked;
                }
            }
        }
        scene
            .notes
            .push(text!("Tilted {dir}", "{dir}으로 기울임", dir = dir.name()));
    }
    for cell in board.positions().filter(|&cell| board[cell] == Tile::Wall) {
        scene.cell(cell).ground = Ground::Wall;
    }
    scene.cell(input.hole).ground = Ground::Hole;
    scene.cell(input.hole).alert = marbles.blue == input.hole;
    scene.put(marbles.red, red());
    scene.put(marbles.blue, blue());
    scene.focus = marbles.red;
    if state.gives_up {
        scene
            .notes
            .push(Text::new("No way found: -1", "방법을 찾지 못함: -1"));
    }
    scene
}

pub(super) fn legend() -> Vec<(Cell, Text)> {
    vec![
        (red().into(), Text::new("red marble", "빨간 구슬")),
        (blue().into(), Text::new("blue marble", "파란 구슬")),
        (Ground::Hole.into(), Text::new("hole", "구멍")),
        (Ground::Wall.into(), Text::new("wall", "벽")),
        (
            Ground::Marked.into(),
            Text::new("just rolled over", "방금 지나온 칸"),
        ),
    ]
}

fn fate(from: Pos, to: Pos, hole: Pos) -> Text {
    let cell = to.label(0);
    if to == hole {
        Text::new("drops into the hole", "구멍에 빠집니다")
    } else if to == from {
        text!("stays on {cell}", "{cell}에 그대로 있습니다")
    } else {
        text!("rolls to {cell}", "{cell}까지 구릅니다")
    }
}

pub(super) fn describe(input: &Input, tilt: &Event) -> Text {
    let verdict = match tilt.verdict {
        Verdict::Wins => Text::new(" That succeeds.", " 성공입니다."),
        Verdict::DeadEnd => Text::new(" This way fails.", " 이 방법은 실패입니다."),
        Verdict::Abandons => Text::new(" The search gives up.", " 탐색을 그만둡니다."),
        Verdict::GoesOn => Text::default(),
    };
    text!(
        "Tilt {dir}: red {red}, and blue {blue}.{verdict}",
        "{dir}으로 기울입니다. 빨간 구슬은 {red}. 파란 구슬은 {blue}.{verdict}",
        dir = tilt.dir.name(),
        red = fate(tilt.from.red, tilt.to.red, input.hole),
        blue = fate(tilt.from.blue, tilt.to.blue, input.hole),
        verdict = verdict
    )
}
