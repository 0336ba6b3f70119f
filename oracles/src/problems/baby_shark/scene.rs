//! Baby Shark for spectators: its picture, and its meals in words.

use super::*;

pub fn draw(_: &Input, meal: u64, state: &State) -> Scene {
    let State { fish, before, .. } = state;
    let Shark { pos, size, .. } = state.shark;
    let Shark { eaten, time, .. } = state.shark;
    let title = match meal {
        0 => Text::new("Start", "시작"),
        _ => text!("Meal {meal}, second {time}", "{meal}번째 먹이, {time}초"),
    };
    let look = |&fish: &u8| (fish > 0).then(|| fish_figure(fish.into(), size));
    let mut scene = Scene::of_grid(title, fish, 1, look);
    // A wrong rule may take the shark where no route leads. Then none is drawn.
    let is_open = |fish: u32| fish <= before.size;
    let reached = flood(fish, before.pos, RULES.neighbours, is_open);
    let end = reached.iter().position(|reached| reached.cell == pos);
    let mut way: Vec<_> = route(&reached, end.unwrap_or(0)).collect();
    if !way.is_empty() {
        way.push(before.pos);
    }
    for &cell in &way {
        scene.cell(cell).ground = Ground::Marked;
    }
    let heading = way.get(1).and_then(|last| last.towards(pos));
    scene.put(pos, shark_figure(size, heading.unwrap_or(Right)));
    scene.focus = pos;
    scene.note(text!("Size {size}", "크기 {size}"));
    scene.note(text!("Eaten {eaten} of {size}", "먹은 수 {eaten}/{size}"));
    scene
}

fn shark_figure(size: u32, heading: Dir) -> Figure {
    Figure::new(Kind::Actor).label(size).facing(heading)
}

fn fish_figure(fish: u32, shark: u32) -> Figure {
    let figure = match fish.cmp(&shark) {
        std::cmp::Ordering::Less => Figure::new(Kind::Food),
        std::cmp::Ordering::Equal => Figure::new(Kind::Piece).tone(Tone::Blue),
        std::cmp::Ordering::Greater => Figure::new(Kind::Piece).tone(Tone::Red),
    };
    figure.label(fish)
}

pub fn legend(legend: &mut Legend) {
    legend.add(shark_figure(2, Right), "shark", "상어");
    legend.add(fish_figure(1, 2), "prey", "먹이");
    legend.add(fish_figure(2, 2), "can be passed", "지나갈 수 있음");
    legend.add(fish_figure(3, 2), "blocks the way", "지나갈 수 없음");
    legend.add(Ground::Marked, "route", "경로");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let Some(Reached { cell, distance, .. }) = event.meal else {
        return if situations::is_walled_off(event) {
            text! { "Smaller fish are left, but out of reach. The game is over.", "작은 물고기가 남아 있지만 닿을 수 없어 끝납니다." }
        } else {
            text! { "The shark finds nothing more to eat.", "상어가 더 먹을 물고기를 찾지 못합니다." }
        };
    };
    let (cell, size) = (cell.label(1), event.shark.size + 1);
    let rivals = match situations::nearest(event) {
        0 | 1 => Text::default(),
        count => text! { ", one of {count} that are equally near", "거리가 같은 {count}마리 중 " },
    };
    let mut sentence = text! {
        "At distance {distance}, the shark eats the fish on {cell}{rivals}.", "상어가 {distance}칸을 헤엄쳐 {rivals}{cell}의 물고기를 먹습니다.", rivals
    };
    if event.grows {
        sentence += text!(" It grows to size {size}.", " 이제 크기는 {size}입니다.");
    }
    sentence
}

#[rustfmt::skip]
pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    list.board("the fish on ({row},{col})", "({row},{col})의 물고기", 1, state.fish.map(|&fish| fish.into()));
    list.number("the time", "시간", state.shark.time);
    list.number("the shark's size", "상어의 크기", state.shark.size);
}
