//! Robot Vacuum for spectators: its picture, and its events in words.

use super::input::Floor;
use super::situations::behind;
use super::{Event, State, What};
use crate::grid::Dir;
use crate::scene::{Cell, Figure, Ground, Kind, Scene};
use crate::text;
use crate::text::Text;

pub(super) fn draw(number: u64, state: &State) -> Scene {
    let State { floor, cleaned, .. } = state;
    let title = text!("Step {number}", "{number}단계");
    let mut scene = Scene::new(title, floor.rows(), floor.cols(), 0);
    for cell in floor.positions() {
        match floor[cell] {
            Floor::Dirty => {}
            Floor::Wall => scene.cell(cell).ground = Ground::Wall,
            Floor::Clean => scene.cell(cell).ground = Ground::Marked,
        }
    }
    scene.put(state.robot, Figure::new(Kind::Actor).facing(state.heading));
    scene.focus = state.robot;
    let dirty = floor.cells().iter().filter(|&&cell| cell == Floor::Dirty);
    let dirty = dirty.count();
    scene.notes = vec![
        text!("Cleaned {cleaned}", "청소한 칸 {cleaned}"),
        text!("Still dirty {dirty}", "남은 칸 {dirty}"),
    ];
    if state.stopped {
        let wall = state.robot.step(state.heading.opposite());
        if floor.contains(wall) {
            scene.cell(wall).alert = true;
        }
        scene.notes.push(Text::new("Stopped", "작동 종료"));
    }
    scene
}

pub(super) fn legend() -> Vec<(Cell, Text)> {
    let robot = Figure::new(Kind::Actor).facing(Dir::Up);
    vec![
        (robot.into(), Text::new("robot", "로봇")),
        (Ground::Floor.into(), Text::new("dirty", "더러운 칸")),
        (Ground::Marked.into(), Text::new("clean", "청소한 칸")),
        (Ground::Wall.into(), Text::new("wall", "벽")),
    ]
}

pub(super) fn describe(event: &Event) -> Text {
    let back = behind(event).label(0);
    match event.what {
        What::Advances(dir) => {
            let cell = event.cell.step(dir).label(0);
            text!(
                "The robot turns until it faces {dir}, and advances to {cell}.",
                "로봇이 {dir}을 볼 때까지 돈 뒤 {cell} 칸으로 전진합니다.",
                dir = dir.name()
            )
        }
        What::Reverses => text!(
            "The robot sees no dirt, and reverses to {back}.",
            "더러운 칸이 보이지 않아 로봇이 {back} 칸으로 후진합니다."
        ),
        What::Stops => text!(
            "The robot sees no dirt and cannot reverse to {back}, so it stops.",
            "더러운 칸이 보이지 않고 {back} 칸으로 후진할 수도 없어 로봇이 멈춥니다."
        ),
    }
}
