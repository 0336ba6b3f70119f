//! Goodbye, Heater! for spectators: its picture, and each round in words.

use super::*;

/// The picture's rows, or its columns, which run `onwards`. Walls lie between cells, so wherever one
/// stands the picture has a line that is none of the room's.
fn lines(input: &Input, onwards: Dir) -> Vec<Option<i32>> {
    let (count, place): (i32, fn(Pos) -> i32) = match onwards {
        Dir::Down => (input.room.rows(), |cell| cell.row),
        _ => (input.room.cols(), |cell| cell.col),
    };
    let mut lines = Vec::new();
    for line in 0..count {
        lines.push(Some(line));
        let follows = |&(cell, side): &Wall| {
            side.is_upright() == onwards.is_upright() && place(cell.min(cell.step(side))) == line
        };
        if input.walls.iter().any(follows) {
            lines.push(None);
        }
    }
    lines
}

pub fn draw(input: &Input, step: u64, heat: &State) -> Scene {
    let title = match (step.div_ceil(3), step % 3) {
        (0, _) => Text::new("Start", "시작"),
        (round, 1) => text!("Round {round}: blowing", "{round}라운드: 바람"),
        (round, 2) => text!("Round {round}: mixing", "{round}라운드: 온도 조절"),
        (round, _) => text!("Round {round}: cooling", "{round}라운드: 냉각과 조사"),
    };
    let (rows, cols) = (lines(input, Dir::Down), lines(input, Dir::Right));
    let place = |lines: &[Option<i32>], line| {
        lines.iter().take_while(|&&it| it != Some(line)).count() as i32
    };
    let spread = |cell: Pos| Pos::new(place(&rows, cell.row), place(&cols, cell.col));
    let label = |line: &Option<i32>| line.map_or(String::new(), |line| (line + 1).to_string());
    let mut scene = Scene::new(title, 0, 0, 1);
    scene.sides = Some(heat.sides());
    scene.row_labels = rows.iter().map(label).collect();
    scene.col_labels = cols.iter().map(label).collect();
    for at in positions(rows.len() as i32, cols.len() as i32) {
        if rows[at.row as usize].is_none() || cols[at.col as usize].is_none() {
            scene.cell(at).ground = Ground::Gap;
        }
    }
    for &(cell, side) in &input.walls {
        scene.cell(spread(cell).step(side)).ground = Ground::Wall;
    }
    for cell in heat.find(|&degrees| degrees != 0) {
        scene.put(spread(cell), temperature(heat[cell]));
    }
    for (cell, dir) in input.heaters() {
        scene.cell(spread(cell)).figures = vec![heater(dir, heat[cell])];
    }
    for cell in input.watched() {
        (scene.focus, scene.cell(spread(cell)).ground) = (spread(cell), Ground::Blue);
    }
    let goal = input.goal;
    scene.note(text!("Needs {goal} degrees", "기준 온도 {goal}도"));
    scene
}

fn temperature(degrees: i32) -> Figure {
    Figure::new(Kind::Tile).label(degrees)
}

fn heater(dir: Dir, degrees: i32) -> Figure {
    Figure::new(Kind::Actor)
        .tone(Tone::Red)
        .facing(dir)
        .label(degrees)
}

pub fn legend(legend: &mut Legend) {
    legend.add(temperature(5), "temperature", "온도");
    legend.add(
        heater(Dir::Right, 0),
        "heater and its temperature",
        "온풍기와 그 칸의 온도",
    );
    legend.add(Ground::Blue, "watched cell", "조사하는 칸");
    legend.add(Ground::Wall, "wall", "벽");
}

pub fn arrays(_: &Input, heat: &State, list: &mut Arrays) {
    let heat = heat.map(|&degrees| degrees.into());
    list.board(
        "the temperature on ({row},{col})",
        "({row},{col})의 온도",
        1,
        heat,
    );
}

pub fn describe(input: &Input, event: &Event) -> Option<Text> {
    Some(match *event {
        Event::Winds(_) => return None,
        Event::Blows(sum) => {
            text! { "The wind adds {sum} degrees in all.", "바람으로 온도가 모두 합쳐 {sum}도 오릅니다." }
        }
        Event::Mixes(0) => text! { "No heat moves.", "옮겨 가는 열이 없습니다." },
        Event::Mixes(sum) => {
            text! { "Degrees that move to cooler neighbours: {sum}.", "모두 합쳐 {sum}도가 더 차가운 이웃 칸으로 옮겨 갑니다." }
        }
        Event::Reads(Reading {
            round,
            cell,
            least,
            ends,
            ..
        }) => {
            let cell = cell.label(1);
            let mut told = text! { "The rim cools. The coldest watched cell, {cell}, reads {least}.",
            "가장자리가 식습니다. 조사하는 칸 중 가장 차가운 곳은 {cell}이고 {least}도입니다." };
            match ends {
                Some(_) if least >= input.goal => {
                    told += text! { " That is enough.", " 기준 온도에 도달했습니다." }
                }
                Some(answer) => {
                    told += text! { " The test is given up after round {round}, with {answer}.",
                    " {round}라운드에서 그만두고, 답은 {answer}입니다." }
                }
                None => {}
            }
            told
        }
    })
}
