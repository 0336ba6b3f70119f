//! Merge Tiles for spectators: its picture, and its moves in words.

use super::*;

pub fn draw(_: &Input, number: u64, State(tiles, last_move): &State) -> Scene {
    let title = match last_move.map(Dir::name) {
        None => Text::new("Start", "시작"),
        Some(dir) => text!("Move {number}: {dir}", "{number}번째 이동: {dir}", dir),
    };
    let largest = largest(tiles);
    let mut scene = Scene::of_grid(title, tiles, 1, |&value| (value > 0).then(|| tile(value)));
    let mut largest_tiles = tiles.find(|&value| value == largest);
    scene.focus = largest_tiles.next().unwrap_or_default();
    scene.note(text!("Largest tile {largest}", "가장 큰 블록 {largest}"));
    scene
}

fn tile(value: u32) -> Figure {
    Figure::new(Kind::Tile).label(value)
}

pub fn legend(legend: &mut Legend) {
    legend.add(tile(2), "tile", "블록");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let (dir, largest) = (event.dir().name(), event.largest);
    let merges = match event.merges {
        0 => Text::new("nothing merges", "아무것도 합쳐지지 않습니다"),
        1 => Text::new("one pair merges", "한 쌍이 합쳐집니다"),
        pairs => text!("{pairs} pairs merge", "{pairs}쌍이 합쳐집니다"),
    };
    text! {
        "The tiles slide {dir}, and {merges}. The largest is {largest}.",
        "블록을 {dir}으로 밀면 {merges}. 가장 큰 블록은 {largest}입니다.",
        dir, merges
    }
}
