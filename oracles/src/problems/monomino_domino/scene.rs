//! Both Monomino Dominoes for spectators: the three boards as the rules place them, and the events
//! in words.

use super::*;

const SIDE: i32 = (LANES + LINES) as i32;
const TONES: [Tone; 2] = [Tone::Green, Tone::Blue];

fn place(well: usize, line: usize, lane: usize) -> Pos {
    let (line, lane) = ((LANES + line) as i32, lane as i32);
    [Pos::new(line, lane), Pos::new(lane, line)][well]
}

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let (number, offset) = (step.div_ceil(STEPS_PER_BLOCK), step % STEPS_PER_BLOCK);
    let title = match offset {
        0 => Text::new("Start", "시작"),
        DROP => text!("Block {number}: drop", "{number}번째 블록: 놓기"),
        EARLY_OVERFLOW | OVERFLOW => text!(
            "Block {number}: overflow",
            "{number}번째 블록: 연한 칸 처리"
        ),
        _ if offset.is_multiple_of(2) => {
            text!("Block {number}: fall", "{number}번째 블록: 타일 이동")
        }
        _ => text!("Block {number}: clear", "{number}번째 블록: 줄 지우기"),
    };
    let mut scene = Scene::new(title, SIDE, SIDE, 0);
    scene.sides = None;
    for cell in positions(SIDE, SIDE) {
        match [cell.row, cell.col].map(|at| at as usize >= LANES) {
            [false, false] => scene.cell(cell).ground = Ground::Red,
            [true, true] => scene.cell(cell).ground = Ground::Gap,
            _ if (cell.row.max(cell.col) as usize) < LANES + PALE => {
                scene.cell(cell).ground = Ground::Marked
            }
            _ => {}
        }
    }
    for (index, well) in state.wells.iter().enumerate() {
        let onwards = [Dir::Right, Dir::Down][index];
        for (at, tile) in well.0.as_flattened().iter().enumerate() {
            let figure = match tile {
                Tile::Empty => continue,
                Tile::Single => single(),
                Tile::Head => single().facing(onwards),
                Tile::Tail => single().facing(onwards.opposite()),
            };
            scene.put(
                place(index, at / LANES, at % LANES),
                figure.tone(TONES[index]),
            );
        }
    }
    if let Some(block) = input.blocks[..number as usize].last() {
        let (rows, cols) = block.form.sides();
        for cell in positions(rows as i32, cols as i32) {
            scene.put(Pos::new(block.row.into(), block.col.into()) + cell, aimed());
        }
    }
    let (score, tiles) = (
        state.score,
        state.wells[0].tiles(LINES) + state.wells[1].tiles(LINES),
    );
    scene.note(text!("Score {score}", "점수 {score}"));
    scene.note(text!("Tiles {tiles}", "타일 {tiles}개"));
    scene.focus = Pos::new(SIDE / 2, SIDE / 2);
    scene
}

fn single() -> Figure {
    Figure::new(Kind::Piece)
}

fn aimed() -> Figure {
    Figure::new(Kind::Actor)
}

pub fn legend(legend: &mut Legend) {
    legend.add(Ground::Red, "red board", "빨간색 보드");
    legend.add(aimed(), "where the block was aimed", "블록을 놓은 자리");
    legend.add(Ground::Marked, "pale zone", "연한 칸");
    legend.add(single().tone(Tone::Green), "green tile", "초록색 타일");
    legend.add(single().tone(Tone::Blue), "blue tile", "파란색 타일");
    let half = single().tone(Tone::Green).facing(Dir::Right);
    legend.add(
        half,
        "half of a block, facing the other (19235)",
        "블록의 반쪽 (19235번, 화살표 쪽이 짝)",
    );
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let (board, line_name) = match event.well {
        0 => (Text::new("Green", "초록색"), Text::new("row", "행")),
        _ => (Text::new("Blue", "파란색"), Text::new("column", "열")),
    };
    let what = match event.deed {
        Deed::Lands { line, .. } => {
            let line = LANES + line;
            text! { "the block stops at {line_name} {line}", "블록이 {line}{line_name}에서 멈춥니다", line_name }
        }
        Deed::Clears { lines, .. } => {
            let full = (LANES..).zip(lines).filter(|&(_, is_full)| is_full);
            let full: Vec<String> = full.map(|(line, _)| line.to_string()).collect();
            match (full.len(), full.join(", ")) {
                (1, line) => {
                    text! { "{line_name} {line} is full, for 1 point", "{line}{line_name}이 가득 차서 1점을 얻습니다", line_name }
                }
                (points, lines) => {
                    text! { "{line_name}s {lines} are full, for {points} points", "{lines}{line_name}이 가득 차서 {points}점을 얻습니다", line_name }
                }
            }
        }
        Deed::Falls { longest, .. } => {
            text!(
                "tiles move on, by {longest} at most",
                "타일이 최대 {longest}칸 움직입니다"
            )
        }
        Deed::Overflows { lines: 1 } => text! {
            "the last {line_name} is deleted, to empty the pale zone",
            "연한 칸을 비우려고 맨 끝의 한 {line_name}을 지웁니다",
            line_name
        },
        Deed::Overflows { lines } => text! {
            "the last {lines} {line_name}s are deleted, to empty the pale zone",
            "연한 칸을 비우려고 맨 끝의 {line_name} {lines}개를 지웁니다",
            line_name
        },
    };
    text!("{board}: {what}.", "{board}: {what}.", board, what)
}

pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let (lines, lanes) = (LINES as i32, LANES as i32);
    let [green, blue] = state.wells.map(|well| {
        Grid::from_fn(lines, lanes, |it| {
            well.has(it.row as usize, it.col as usize).into()
        })
    });
    list.board(
        "whether ({row},{col}) of the green board has a tile",
        "초록색 보드의 ({row},{col})에 타일이 있는지",
        0,
        green,
    );
    let blue = Symmetry::TRANSPOSE.grid(&blue);
    list.board(
        "whether ({row},{col}) of the blue board has a tile",
        "파란색 보드의 ({row},{col})에 타일이 있는지",
        0,
        blue,
    );
    list.number("the score", "점수", state.score);
}
