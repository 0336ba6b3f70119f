//! Gears for spectators: four rings of teeth, and each command in words.

use super::*;

/// Each tooth's row, and its column from the hub's.
const RING_ROWS: [i32; TEETH] = [0, 0, 1, 2, 2, 2, 1, 0];
const RING_COLS: [i32; TEETH] = [0, 1, 1, 1, 0, -1, -1, -1];
/// A ring and the gap after it.
const PITCH: i32 = 4;

fn hub(gear: usize) -> Pos {
    Pos::new(1, gear as i32 * PITCH + 1)
}

fn tooth(pole: u8) -> Figure {
    let tone = if pole == 0 { Tone::Blue } else { Tone::Red };
    Figure::new(Kind::Piece).label(pole).tone(tone)
}

/// The arrow shows the way that the top tooth went.
fn axle(spin: i32) -> Figure {
    Figure::new(Kind::Actor).facing(if spin > 0 { Dir::Right } else { Dir::Left })
}

fn link() -> Figure {
    Figure::new(Kind::Trail).linked([Dir::Left, Dir::Right])
}

pub fn draw(input: &Input, number: u64, state: &State) -> Scene {
    let cols = GEARS as i32 * PITCH - 1;
    let mut scene = Scene::new(text!("Command {number}", "{number}번째 회전"), 3, cols, 0);
    scene.sides = None;
    scene.row_labels.fill(String::new());
    scene.col_labels.fill(String::new());
    for cell in positions(3, cols).filter(|cell| cell.col % PITCH == PITCH - 1) {
        scene.cell(cell).ground = Ground::Gap;
    }
    let mut score = 0;
    for (gear, poles) in state.poles.iter().enumerate() {
        let hub = hub(gear);
        scene.col_labels[hub.col as usize] = (gear + 1).to_string();
        for (at, &pole) in poles.iter().flatten().enumerate() {
            scene.put(
                Pos::new(RING_ROWS[at], hub.col + RING_COLS[at]),
                tooth(pole),
            );
        }
        if state.spins[gear] != 0 {
            scene.put(hub, axle(state.spins[gear]));
        }
        if let Some(next) = state.poles.get(gear + 1) {
            for cells in [1, PITCH - 1] {
                scene.cell(hub.ahead(Dir::Right, cells)).ground = Ground::Marked;
            }
            if poles[RIGHT_TOOTH] != next[LEFT_TOOTH] {
                scene.put(hub.ahead(Dir::Right, 2), link());
            }
        }
        score += poles[0].unwrap_or(0) << gear;
    }
    scene.note(text!("Score {score}", "점수 {score}"));
    let (done, to_come) = input.commands.split_at(number as usize);
    scene.focus = hub(done.last().map_or(0, |command| command.gear));
    if let Some(next) = to_come.first() {
        let (gear, way) = (next.gear + 1, way(next.spin));
        scene.note(text!(
            "Next: gear {gear} {way}",
            "다음: {gear}번 {way}",
            way
        ));
    }
    scene
}

pub fn legend(legend: &mut Legend) {
    legend.add(tooth(0), "pole 0 (N)", "N극 (0)");
    legend.add(tooth(1), "pole 1 (S)", "S극 (1)");
    legend.add(Ground::Marked, "touching tooth", "맞닿은 톱니");
    legend.add(link(), "poles differ", "극이 다름");
    legend.add(axle(1), "turned clockwise", "시계 방향으로 회전");
    legend.add(axle(-1), "turned counter-clockwise", "반시계 방향으로 회전");
}

fn way(spin: i32) -> Text {
    match spin {
        1 => Text::new("clockwise", "시계 방향"),
        _ => Text::new("counter-clockwise", "반시계 방향"),
    }
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let (driver, its) = (event.command.gear + 1, way(event.command.spin));
    let mut driven = Text::default();
    for (gear, spin) in (1..).zip(event.spins) {
        if gear != driver && spin != 0 {
            let way = way(spin);
            driven += text!(", gear {gear} {way}", ", {gear}번이 {way}으로", way);
        }
    }
    if driven == Text::default() {
        driven = Text::new(", alone", " 혼자");
    }
    text! { "Gear {driver} turns {its}{driven}.", "{driver}번 톱니바퀴가 {its}으로{driven} 돕니다.", its, driven }
}

#[rustfmt::skip]
pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let poles = state.poles.as_flattened().iter().map(|pole| pole.unwrap_or(0).into());
    let poles = Grid::from_cells(GEARS as i32, TEETH as i32, poles.collect());
    list.board("tooth {col} of gear {row} (tooth 1 is on top)", "{row}번 톱니바퀴의 {col}번째 톱니(맨 위가 1번째)", 1, poles);
}
