//! Fine Dust for spectators: its picture, and its events in words.

use super::input::Input;
use super::reference::{total, winds};
use super::{Event, State};
use crate::grid::Dir;
use crate::scene::{Cell, Figure, Ground, Kind, Scene};
use crate::text;
use crate::text::Text;

pub(super) fn draw(input: &Input, step: u64, dust: &State) -> Scene {
    let (second, blown) = (step.div_ceil(2), step.is_multiple_of(2));
    let title = match (second, blown) {
        (0, _) => Text::new("Start", "시작"),
        (_, false) => text!("Second {second}: spreading", "{second}초: 확산"),
        (_, true) => text!("Second {second}: wind", "{second}초: 바람"),
    };
    let mut scene = Scene::new(title, dust.rows(), dust.cols(), 1);
    for wind in winds(input) {
        scene.put(wind.purifier, purifier());
        let mut cell = wind.purifier;
        for &next in wind.path.iter().rev() {
            scene.cell(next).ground = Ground::Marked;
            if let Some(dir) = next.towards(cell).filter(|_| blown && dust[next] == 0) {
                scene.put(next, draught(dir));
            }
            cell = next;
        }
    }
    for cell in dust.positions().filter(|&cell| dust[cell] != 0) {
        scene.put(cell, heap(dust[cell]));
    }
    let left = total(dust);
    scene.notes.push(text!("Dust {left}", "먼지 {left}"));
    scene.focus = input.purifier()[0];
    scene
}

fn purifier() -> Figure {
    Figure::new(Kind::Actor).facing(Dir::Right)
}

fn draught(dir: Dir) -> Figure {
    Figure::new(Kind::Piece).facing(dir)
}

fn heap(amount: i32) -> Figure {
    Figure::new(Kind::Tile).label(amount)
}

pub(super) fn legend() -> Vec<(Cell, Text)> {
    vec![
        (purifier().into(), Text::new("purifier", "공기청정기")),
        (heap(5).into(), Text::new("dust", "먼지")),
        (Ground::Marked.into(), Text::new("wind's path", "바람길")),
        (
            draught(Dir::Right).into(),
            Text::new("clean wind", "깨끗한 바람"),
        ),
    ]
}

pub(super) fn describe(event: &Event) -> Text {
    match event {
        Event::Spreads(haze) => match haze.sources {
            0 => Text::new(
                "No cell holds 5 or more, so nothing spreads.",
                "먼지가 5 이상인 칸이 없어 확산하지 않습니다.",
            ),
            1 => Text::new(
                "Dust spreads from one cell.",
                "한 칸에서 먼지가 확산합니다.",
            ),
            cells => text!(
                "Dust spreads from {cells} cells.",
                "{cells}칸에서 먼지가 확산합니다."
            ),
        },
        Event::Blows(gusts) => match gusts.each_ref().map(|gust| gust.taken) {
            [0, 0] => Text::new(
                "The wind blows, and no dust reaches the purifier.",
                "바람이 불지만 공기청정기에 닿는 먼지는 없습니다.",
            ),
            [upper, lower] => text!(
                "The wind blows, and the purifier takes in {upper} from above and {lower} from below.",
                "바람이 불어 공기청정기가 먼지를 위에서 {upper}, 아래에서 {lower}만큼 빨아들입니다."
            ),
        },
    }
}
