//! The tornado for spectators: its picture, and its moves in words.

use super::*;

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let title = match step {
        0 => Text::new("Start", "시작"),
        _ => text!("Move {step}", "{step}번째 이동"),
    };
    let look = |&amount: &i32| (amount != 0).then(|| pile(amount));
    let mut scene = Scene::of_grid(title, &state.sand, 1, look);
    let mut passed = input.centre();
    for dir in spiral().take(step as usize) {
        scene.cell(passed).ground = Ground::Marked;
        passed = passed.step(dir);
    }
    // A tornado that a mistake has taken off the board is shown at its edge.
    scene.focus = Pos::new(state.tornado.row, state.tornado.col.max(0));
    scene.put(scene.focus, tornado(state.heading));
    scene.cell(scene.focus).alert = scene.focus != state.tornado;
    let lost = state.lost;
    scene.note(text!("Off the board {lost}", "밖으로 나간 모래 {lost}"));
    scene
}

fn pile(amount: i32) -> Figure {
    Figure::new(Kind::Tile).label(amount)
}

fn tornado(heading: Dir) -> Figure {
    Figure::new(Kind::Actor).facing(heading)
}

pub fn legend(legend: &mut Legend) {
    legend.add(tornado(Left), "tornado", "토네이도");
    legend.add(pile(8), "sand", "모래");
    legend.add(Ground::Marked, "passed", "지나온 칸");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let scatter = match event {
        Event::Scatters(scatter) => scatter,
        Event::Sweeps { moves, lost } => {
            return text! {
                "In {moves} moves, {lost} leaves the board.",
                "{moves}번 이동하는 동안 모래가 {lost}만큼 밖으로 나갑니다."
            };
        }
    };
    let (cell, way) = (scatter.cell.label(1), scatter.dir.name());
    let &Scatter {
        amount, rest, lost, ..
    } = scatter;
    if amount == 0 {
        return text! {
            "The tornado moves {way} to {cell}, which is bare.",
            "토네이도가 {way}의 {cell} 칸으로 갑니다. 모래가 없는 칸입니다.",
            way
        };
    }
    let [two, ten, seven, one, five, ..] = scatter.shares;
    let mut told = text! {
        "The tornado moves {way} to {cell} and scatters {amount}: 10% is {ten}, 7% {seven}, 5% {five}, 2% {two}, 1% {one}, and the rest {rest}.",
        "토네이도가 {way}의 {cell} 칸으로 가서 모래를 {amount}만큼 흩날립니다. 10%는 {ten}, 7%는 {seven}, 5%는 {five}, 2%는 {two}, 1%는 {one}, 나머지는 {rest}입니다.",
        way
    };
    if lost != 0 {
        told += text!(
            " {lost} leaves the board.",
            " 밖으로 나간 양은 {lost}입니다."
        );
    }
    told
}

pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let sand = state.sand.map(|&amount| amount.into());
    list.board("the sand on ({row},{col})", "({row},{col})의 모래", 1, sand);
    list.number("the sand off the board", "밖으로 나간 모래", state.lost);
}
