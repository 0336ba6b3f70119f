//! Baby Shark for spectators: its picture, and its meals in words.

use super::reference::{RULES, flood, route};
use super::{Event, Shark, State};
use crate::grid::Dir;
use crate::scene::{Cell, Figure, Ground, Kind, Scene, Tone};
use crate::text;
use crate::text::Text;

pub(super) fn draw(meal: u64, state: &State) -> Scene {
    let State { fish, before, .. } = state;
    let Shark {
        pos,
        size,
        eaten,
        time,
    } = state.shark;
    let title = match meal {
        0 => Text::new("Start", "시작"),
        _ => text!("Meal {meal}, second {time}", "{meal}번째 먹이, {time}초"),
    };
    let mut scene = Scene::new(title, fish.rows(), fish.cols(), 1);
    for cell in fish.positions().filter(|&cell| fish[cell] > 0) {
        scene.put(cell, fish_figure(fish[cell].into(), size));
    }
    // A wrong rule may take the shark where no route leads. Then none is drawn.
    let reached = flood(fish, before.pos, RULES.neighbours, |fish| {
        fish <= before.size
    });
    let end = reached.iter().position(|reached| reached.cell == pos);
    let mut way: Vec<_> = route(&reached, end.unwrap_or(0)).collect();
    if !way.is_empty() {
        way.push(before.pos);
    }
    for &cell in &way {
        scene.cell(cell).ground = Ground::Marked;
    }
    let heading = way.get(1).and_then(|last| last.towards(pos));
    scene.put(pos, shark_figure(size, heading.unwrap_or(Dir::Right)));
    scene.focus = pos;
    scene.notes = vec![
        text!("Size {size}", "크기 {size}"),
        text!("Eaten {eaten} of {size}", "먹은 수 {eaten}/{size}"),
    ];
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

pub(super) fn legend() -> Vec<(Cell, Text)> {
    let fish = |size: u32, en, ko| (fish_figure(size, 2).into(), Text::new(en, ko));
    let shark = shark_figure(2, Dir::Right).into();
    vec![
        (shark, Text::new("shark", "상어")),
        fish(1, "prey", "먹이"),
        fish(2, "can be passed", "지나갈 수 있음"),
        fish(3, "blocks the way", "지나갈 수 없음"),
        (Ground::Marked.into(), Text::new("route", "경로")),
    ]
}

pub(super) fn describe(event: &Event) -> Text {
    let Some(meal) = &event.meal else {
        return if event.walled_off {
            Text::new(
                "Smaller fish are left, but out of reach. The game is over.",
                "작은 물고기가 남아 있지만 닿을 수 없어 끝납니다.",
            )
        } else {
            Text::new(
                "The shark finds nothing more to eat.",
                "상어가 더 먹을 물고기를 찾지 못합니다.",
            )
        };
    };
    let (cell, distance, size) = (meal.cell.label(1), meal.distance, event.shark.size + 1);
    let rivals = match meal.choice.nearest {
        0 | 1 => Text::default(),
        count => text!(
            ", one of {count} that are equally near",
            "거리가 같은 {count}마리 중 "
        ),
    };
    let growth = if meal.grows {
        text!(" It grows to size {size}.", " 이제 크기는 {size}입니다.")
    } else {
        Text::default()
    };
    text!(
        "At distance {distance}, the shark eats the fish on {cell}{rivals}.{growth}",
        "상어가 {distance}칸을 헤엄쳐 {rivals}{cell}의 물고기를 먹습니다.{growth}",
        rivals = rivals,
        growth = growth
    )
}
