//! Both New Games for spectators: the picture, and each go in words.

use super::*;

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let (count, before) = (input.pieces.len() as u64, step.saturating_sub(1));
    let (turn, mover) = (before / count + 1, before % count + 1);
    let title = match step {
        0 => Text::new("Start", "시작"),
        _ => text!("Turn {turn}, piece {mover}", "{turn}번째 턴, {mover}번 말"),
    };
    let mut scene = Scene::of_grid(title, &input.board, 1, |colour| match colour {
        Red => Ground::Red,
        Blue => Ground::Blue,
        White | Edge => Ground::Floor,
    });
    let mut places: Vec<_> = (1..).zip(state.0.iter().flatten()).collect();
    places.sort_by_key(|(_, place)| (place.cell, place.level));
    for stack in places.chunk_by(|low, high| low.1.cell == high.1.cell) {
        let cell = stack[0].1.cell;
        for &(number, place) in stack {
            let mut figure = Figure::new(Kind::Piece).label(number);
            figure.facing = place.heading.dir();
            scene.put(cell, figure);
            if number == mover {
                scene.focus = cell;
            }
        }
        scene.cell(cell).alert = stack.len() >= 4;
        if stack.len() > 1 {
            let numbers: Vec<String> = stack.iter().map(|piece| piece.0.to_string()).collect();
            let (cell, numbers) = (cell.label(1), numbers.join(" "));
            scene.note(text! { "{cell}, bottom first: {numbers}", "{cell} 아래부터: {numbers}" });
        }
    }
    scene
}

pub fn legend(legend: &mut Legend) {
    let piece = Figure::new(Kind::Piece).label(1).facing(Dir::Right);
    legend.add(piece, "piece and its direction", "말과 이동 방향");
    legend.add(Ground::Red, "red: reverses", "빨간색: 순서를 뒤집음");
    legend.add(Ground::Blue, "blue: blocks", "파란색: 들어갈 수 없음");
}

pub fn describe(input: &Input, event: &Event) -> Text {
    let (turn, piece) = (event.turn, event.piece + 1);
    match event.what {
        What::Skips => text!("Piece {piece} is skipped.", "{piece}번 말은 건너뜁니다."),
        What::Stays => text!(
            "Piece {piece} has {ahead} ahead and {behind} behind, and stays.",
            "{piece}번 말은 앞이 {ahead}, 뒤가 {behind}이어서 제자리에 머뭅니다.",
            ahead = name(input.colour(event.heading.step(event.from))),
            behind = name(input.colour(event.to)),
        ),
        What::Moves => movement(input, event),
        What::Ends => text!(
            "Four or more pieces share a cell: the game ends in turn {turn}.",
            "말이 4개 이상 쌓여 {turn}번째 턴에 게임이 끝납니다."
        ),
        What::GivesUp => text!(
            "Play stops after turn {turn}, and the game has not ended.",
            "게임이 끝나지 않은 채 {turn}번째 턴까지만 진행합니다."
        ),
    }
}

fn movement(input: &Input, event: &Event) -> Text {
    let (piece, cell, riders) = (event.piece + 1, event.to.label(1), event.load.max(1) - 1);
    let bounce = event.bounce.map(name).map_or_else(Text::default, |obstacle| {
        text! { "bounces off {obstacle} and ", "앞이 {obstacle}이어서 방향을 바꾸고 ", obstacle }
    });
    let action = match riders {
        0 => Text::new("moves", ""),
        1 => Text::new("carries 1 piece", "말 1개를 업고 "),
        _ => text!("carries {riders} pieces", "말 {riders}개를 업고 "),
    };
    let order = match (riders, event.reversed, input.colour(event.to)) {
        (1.., true, _) => Text::new(" Their order is reversed.", " 순서가 뒤집힙니다."),
        (1.., false, Red) => Text::new(" Their order stays.", " 순서는 그대로입니다."),
        _ => Text::default(),
    };
    text! {
        "Piece {piece} {bounce}{action} to {cell}.{order}",
        "{piece}번 말이 {bounce}{action}{cell} 칸으로 이동합니다.{order}",
        bounce, action, order
    }
}

/// The Korean forms all end in a consonant, so 이어서 fits them.
fn name(colour: Colour) -> Text {
    match colour {
        White => Text::new("white", "흰색 칸"),
        Red => Text::new("red", "빨간색 칸"),
        Blue => Text::new("blue", "파란색 칸"),
        Edge => Text::new("the edge", "판 밖"),
    }
}

#[rustfmt::skip]
pub fn arrays(input: &Input, state: &State, list: &mut Arrays) {
    let mut places: Vec<_> = (1..).zip(state.0.iter().flatten()).collect();
    let of_pieces = |number: fn(&Place) -> i32| places.iter().map(move |(_, place)| i64::from(number(place)));
    list.list("the row of piece {row}", "{row}번 말의 행", of_pieces(|place| place.cell.row + 1));
    list.list("the column of piece {row}", "{row}번 말의 열", of_pieces(|place| place.cell.col + 1));
    list.list("the direction of piece {row}", "{row}번 말의 방향", of_pieces(|place| place.heading.0.into()));
    let [mut heights, mut bottoms, mut tops] = [(); 3].map(|()| input.board.map(|_| 0));
    places.sort_by_key(|(_, place)| place.level);
    for (number, place) in places {
        heights[place.cell] += 1;
        tops[place.cell] = number;
        if place.level == 0 {
            bottoms[place.cell] = number;
        }
    }
    list.board("the number of pieces on ({row},{col})", "({row},{col})에 있는 말의 수", 1, heights);
    list.board("the bottom piece on ({row},{col})", "({row},{col})의 맨 아래 말", 1, bottoms);
    list.board("the top piece on ({row},{col})", "({row},{col})의 맨 위 말", 1, tops);
}
