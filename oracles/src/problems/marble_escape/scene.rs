//! Marble Escape for spectators: the board with the marbles' tracks, and each tilt in words.

use super::*;

pub fn draw(input: &Input, number: u64, state: &State) -> Scene {
    let title = text!("Tilt {number}", "{number}번째 기울이기");
    let mut scene = Scene::of_grid(title, &input.walls, 0, |wall| wall.then_some(Ground::Wall));
    let marbles = state.marbles;
    if let Some((from, dir)) = state.tilt {
        for (from, to) in [(from.red, marbles.red), (from.blue, marbles.blue)] {
            let cells = (to.row - from.row).abs() + (to.col - from.col).abs();
            let track = (1..=cells).map(|behind| to.ahead(dir, -behind));
            for cell in track.filter(|&cell| input.walls.get(cell) == Some(&false)) {
                scene.cell(cell).ground = Ground::Marked;
            }
        }
        scene.note(text!("Tilted {dir}", "{dir}으로 기울임", dir = dir.name()));
    }
    scene.cell(input.hole).ground = Ground::Hole;
    scene.cell(input.hole).alert = marbles.blue == input.hole;
    scene.put(marbles.red, marble('R', Tone::Red));
    scene.put(marbles.blue, marble('B', Tone::Blue));
    scene.focus = marbles.red;
    scene
}

fn marble(label: char, tone: Tone) -> Figure {
    Figure::new(Kind::Piece).label(label).tone(tone)
}

pub fn legend(legend: &mut Legend) {
    legend.add(marble('R', Tone::Red), "red marble", "빨간 구슬");
    legend.add(marble('B', Tone::Blue), "blue marble", "파란 구슬");
    legend.add(Ground::Hole, "hole", "구멍");
    legend.add(Ground::Wall, "wall", "벽");
    legend.add(Ground::Marked, "just rolled over", "방금 지나온 칸");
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

pub fn describe(input: &Input, tilt: &Event) -> Text {
    let verdict = match tilt.verdict {
        Verdict::Wins => Text::new(" That succeeds.", " 성공입니다."),
        Verdict::DeadEnd => Text::new(" This way fails.", " 이 방법은 실패입니다."),
        Verdict::Abandons => Text::new(" The search gives up.", " 탐색을 그만둡니다."),
        Verdict::GoesOn => Text::default(),
    };
    let red = fate(tilt.from.red, tilt.to.red, input.hole);
    let blue = fate(tilt.from.blue, tilt.to.blue, input.hole);
    text! {
        "Tilt {dir}: red {red}, and blue {blue}.{verdict}",
        "{dir}으로 기울입니다. 빨간 구슬은 {red}. 파란 구슬은 {blue}.{verdict}",
        dir = tilt.dir.name(), red, blue, verdict
    }
}
