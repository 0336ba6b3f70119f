//! Robot Vacuum for spectators: its picture, and its events in words.

use super::*;

pub fn draw(_: &Input, number: u64, state: &State) -> Scene {
    let State { floor, cleaned, .. } = state;
    let title = text!("Step {number}", "{number}단계");
    let mut scene = Scene::of_grid(title, floor, 0, |floor| match floor {
        Dirty => Ground::Floor,
        Wall => Ground::Wall,
        Clean => Ground::Marked,
    });
    scene.put(state.robot, Figure::new(Kind::Actor).facing(state.heading));
    scene.focus = state.robot;
    let dirty = floor.find(|&floor| floor == Dirty).count();
    scene.note(text!("Cleaned {cleaned}", "청소한 칸 {cleaned}"));
    scene.note(text!("Still dirty {dirty}", "남은 칸 {dirty}"));
    if state.stopped {
        let wall = state.robot.step(state.heading.opposite());
        if floor.contains(wall) {
            scene.cell(wall).alert = true;
        }
        scene.note(Text::new("Stopped", "작동 종료"));
    }
    scene
}

pub fn legend(legend: &mut Legend) {
    legend.add(Figure::new(Kind::Actor).facing(Up), "robot", "로봇");
    legend.add(Ground::Floor, "dirty", "더러운 칸");
    legend.add(Ground::Marked, "clean", "청소한 칸");
    legend.add(Ground::Wall, "wall", "벽");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let cell = situations::target(event).label(0);
    match event.what {
        What::Advances(dir) => text! {
            "The robot turns until it faces {dir}, and advances to {cell}.", "로봇이 {dir}을 볼 때까지 돈 뒤 {cell} 칸으로 전진합니다.", dir = dir.name()
        },
        What::Reverses => text! {
            "The robot sees no dirt, and reverses to {cell}.", "더러운 칸이 보이지 않아 로봇이 {cell} 칸으로 후진합니다."
        },
        What::Stops => text! {
            "The robot sees no dirt and cannot reverse to {cell}, so it stops.", "더러운 칸이 보이지 않고 {cell} 칸으로 후진할 수도 없어 로봇이 멈춥니다."
        },
    }
}

#[rustfmt::skip]
pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    list.board("the cell ({row},{col})", "({row},{col}) 칸", 0, state.floor.map(|&floor| floor as i64));
    list.number("the robot's row", "로봇의 행", state.robot.row);
    list.number("the robot's column", "로봇의 열", state.robot.col);
}
