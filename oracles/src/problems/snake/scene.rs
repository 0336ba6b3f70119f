//! Snake for spectators: its picture, and its events in words.

use super::input::{Input, Side};
use super::{Event, State, What};
use crate::grid::Dir;
use crate::scene::{Cell, Figure, Kind, Scene};
use crate::text;
use crate::text::Text;

pub(super) fn draw(input: &Input, second: u64, state: &State) -> Scene {
    let title = text!("Second {second}", "{second}초");
    let mut scene = Scene::new(title, input.side, input.side, 1);
    for &apple in &state.apples {
        scene.put(apple, Figure::new(Kind::Food));
    }
    let body = &state.body;
    for (index, &cell) in body.iter().enumerate() {
        let beside = &body[index.saturating_sub(1)..body.len().min(index + 2)];
        let figure = if index + 1 == body.len() {
            Figure::new(Kind::Actor).facing(state.heading)
        } else {
            Figure::new(Kind::Trail)
        };
        let links = beside.iter().filter_map(|&other| cell.towards(other));
        scene.put(cell, figure.linked(links));
        scene.focus = cell;
    }
    let length = body.len();
    scene.notes.push(text!("Length {length}", "길이 {length}"));
    if state.dead {
        let ahead = scene.focus.step(state.heading);
        let on_board = [ahead.row, ahead.col]
            .iter()
            .all(|at| (0..input.side).contains(at));
        scene.cell(if on_board { ahead } else { scene.focus }).alert = true;
        scene.notes.push(Text::new("Game over", "게임 종료"));
    }
    scene
}

pub(super) fn legend() -> Vec<(Cell, Text)> {
    let head = Figure::new(Kind::Actor).facing(Dir::Right);
    let body = Figure::new(Kind::Trail).linked([Dir::Left, Dir::Right]);
    vec![
        (head.into(), Text::new("head", "머리")),
        (body.into(), Text::new("body", "몸")),
        (Figure::new(Kind::Food).into(), Text::new("apple", "사과")),
    ]
}

pub(super) fn describe(event: &Event) -> Option<Text> {
    let (cell, length) = (event.cell.label(1), event.length);
    Some(match event.what {
        What::HitsWall => text!(
            "The snake hits the wall, moving {heading}.",
            "뱀이 {heading} 벽에 부딪힙니다.",
            heading = event.heading.name()
        ),
        What::Bites { from_tail: 0 } => text!(
            "The snake runs into its own tail on {cell}.",
            "뱀이 {cell}에서 자기 꼬리에 부딪힙니다."
        ),
        What::Bites { .. } => text!(
            "The snake runs into its own body on {cell}.",
            "뱀이 {cell}에서 자기 몸에 부딪힙니다."
        ),
        What::Eats => text!(
            "The snake eats the apple on {cell} and is {length} long.",
            "뱀이 {cell}의 사과를 먹고 {length}칸이 됩니다."
        ),
        What::FollowsTail => text!(
            "The head enters {cell}, which the tail has already left.",
            "꼬리가 이미 떠난 {cell}에 머리가 들어갑니다."
        ),
        What::Turns {
            side: Side::Left, ..
        } => text!(
            "The snake turns left on {cell}.",
            "뱀이 {cell}에서 왼쪽으로 돕니다."
        ),
        What::Turns { .. } => text!(
            "The snake turns right on {cell}.",
            "뱀이 {cell}에서 오른쪽으로 돕니다."
        ),
        What::Returns => return None,
    })
}
