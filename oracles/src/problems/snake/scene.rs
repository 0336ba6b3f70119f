//! Snake for spectators: its picture, and its events in words.

use super::*;

pub fn draw(input: &Input, second: u64, state: &State) -> Scene {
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
    scene.note(text!("Length {length}", "길이 {length}"));
    if state.dead {
        let ahead = scene.focus.step(state.heading);
        let on_board = ahead.is_on((input.side, input.side));
        scene.cell(if on_board { ahead } else { scene.focus }).alert = true;
        scene.note(Text::new("Game over", "게임 종료"));
    }
    scene
}

pub fn legend(legend: &mut Legend) {
    let body = Figure::new(Kind::Trail).linked([Dir::Left, Dir::Right]);
    legend.add(Figure::new(Kind::Actor).facing(Dir::Right), "head", "머리");
    legend.add(body, "body", "몸");
    legend.add(Figure::new(Kind::Food), "apple", "사과");
}

pub fn describe(_: &Input, event: &Event) -> Option<Text> {
    let (cell, length) = (event.cell.label(1), event.length);
    Some(match event.what {
        What::HitsWall => {
            text! { "The snake hits the wall, moving {way}.", "뱀이 {way} 벽에 부딪힙니다.", way = event.heading.name() }
        }
        What::Bites(0) => {
            text! { "The snake runs into its own tail on {cell}.", "뱀이 {cell}에서 자기 꼬리에 부딪힙니다." }
        }
        What::Bites(_) => {
            text! { "The snake runs into its own body on {cell}.", "뱀이 {cell}에서 자기 몸에 부딪힙니다." }
        }
        What::Eats => {
            text! { "The snake eats the apple on {cell} and is {length} long.", "뱀이 {cell}의 사과를 먹고 {length}칸이 됩니다." }
        }
        What::FollowsTail => {
            text! { "The head enters {cell}, which the tail has already left.", "꼬리가 이미 떠난 {cell}에 머리가 들어갑니다." }
        }
        What::Turns { hand, .. } => {
            text! { "The snake turns {way} on {cell}.", "뱀이 {cell}에서 {way}으로 돕니다.", way = hand.name() }
        }
        What::Returns => return None,
    })
}

#[rustfmt::skip]
pub fn arrays(input: &Input, state: &State, list: &mut Arrays) {
    let mut board = Grid::filled(input.side, input.side, 0);
    state.apples.iter().for_each(|&cell| board[cell] = 1);
    state.body.iter().for_each(|&cell| board[cell] = 2);
    list.board("the cell ({row},{col})", "({row},{col}) 칸", 1, board.clone());
    list.board("the body's mark on ({row},{col})", "({row},{col})의 몸 표시", 1, board.map(|&cell| cell / 2));
    list.number("the snake's direction", "뱀의 방향", state.heading as u8);
}
