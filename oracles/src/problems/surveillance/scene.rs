//! Surveillance for spectators: the office, as its cameras are set one by one.

use super::*;

pub fn draw(input: &Input, number: u64, &State { node, watched }: &State) -> Scene {
    let cameras = cameras(input);
    let all = cameras.len();
    let title = match number {
        0 => Text::new("Start", "시작"),
        _ => text!("Camera {number} of {all}", "CCTV {all}대 중 {number}번째"),
    };
    let mut scene = Scene::of_grid(title, input, 1, |&value| {
        (value == WALL).then_some(Ground::Wall)
    });
    for cell in input.positions().filter(|&cell| watched & bit(cell) != 0) {
        scene.cell(cell).ground = Ground::Marked;
    }
    for (&cell, setting) in cameras.iter().zip(way_to(node)) {
        scene.put(cell, lenses(settings(input[cell])[setting]));
        scene.focus = cell;
    }
    for cell in cameras {
        scene.put(cell, camera(input[cell]));
    }
    let blind = input.find(|&value| value == EMPTY).count() as u32 - watched.count_ones();
    scene.note(text!("Blind spots {blind}", "사각지대 {blind}칸"));
    scene
}

fn camera(kind: u8) -> Figure {
    Figure::new(Kind::Piece).label(kind)
}

fn lenses(ways: &[Dir]) -> Figure {
    Figure::new(Kind::Trail)
        .tone(Tone::Yellow)
        .linked(ways.iter().copied())
}

pub fn legend(legend: &mut Legend) {
    legend.add(camera(1), "camera and its type", "CCTV와 그 번호");
    legend.add(Ground::Wall, "wall", "벽");
    legend.add(Ground::Marked, "watched", "감시하는 칸");
    legend.add(Ground::Floor, "blind spot", "사각지대");
}

/// The ways of a setting, in words.
pub fn ways(ways: &[Dir]) -> Text {
    let mut words = ways[0].name();
    for (index, way) in ways.iter().enumerate().skip(1) {
        words += Text::new(
            if index + 1 == ways.len() {
                " and "
            } else {
                ", "
            },
            ", ",
        );
        words += way.name();
    }
    words
}

/// A replay tells of whole cameras, and not of single rays.
pub fn describe(_: &Input, _: &Event) -> Option<Text> {
    None
}
