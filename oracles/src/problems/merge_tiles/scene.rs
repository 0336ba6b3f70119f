//! Merge Tiles for spectators: its picture, and its moves in words.

use super::{Event, State};
use crate::scene::{Cell, Figure, Kind, Scene};
use crate::text;
use crate::text::Text;

pub(super) fn draw(number: u64, state: &State) -> Scene {
    let title = match state.last_move {
        None => Text::new("Start", "시작"),
        Some(dir) => text!(
            "Move {number}: {dir}",
            "{number}번째 이동: {dir}",
            dir = dir.name()
        ),
    };
    let tiles = &state.tiles;
    let mut scene = Scene::new(title, tiles.rows(), tiles.cols(), 1);
    let mut largest = 0;
    for pos in tiles.positions().filter(|&pos| tiles[pos] > 0) {
        scene.put(pos, tile(tiles[pos]));
        if tiles[pos] > largest {
            (largest, scene.focus) = (tiles[pos], pos);
        }
    }
    let note = text!("Largest tile {largest}", "가장 큰 블록 {largest}");
    scene.notes.push(note);
    scene
}

fn tile(value: u32) -> Figure {
    Figure::new(Kind::Tile).label(value)
}

pub(super) fn legend() -> Vec<(Cell, Text)> {
    vec![(tile(2).into(), Text::new("tile", "블록"))]
}

pub(super) fn describe(event: &Event) -> Text {
    let largest = event.largest;
    let merges = match event.lines.merges {
        0 => Text::new("nothing merges", "아무것도 합쳐지지 않습니다"),
        1 => Text::new("one pair merges", "한 쌍이 합쳐집니다"),
        pairs => text!("{pairs} pairs merge", "{pairs}쌍이 합쳐집니다"),
    };
    text!(
        "The tiles slide {dir}, and {merges}. The largest is {largest}.",
        "블록을 {dir}으로 밀면 {merges}. 가장 큰 블록은 {largest}입니다.",
        dir = event.dir.name(),
        merges = merges
    )
}
