//! Gears for spectators: four rings of teeth, and each command in words.

use super::input::{GEARS, Input, LEFT_TOOTH, RIGHT_TOOTH, TEETH};
use super::{Event, State};
use crate::grid::{Dir, Pos, positions};
use crate::scene::{Cell, Figure, Ground, Kind, Scene, Tone};
use crate::text;
use crate::text::Text;

/// Each tooth's row, and its column from the hub's.
#[rustfmt::skip]
const RING: [(i32, i32); TEETH] = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0), (2, -1), (1, -1), (0, -1)];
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

pub(super) fn draw(input: &Input, number: u64, state: &State) -> Scene {
    let cols = GEARS as i32 * PITCH - 1;
    let mut scene = Scene::new(text!("Command {number}", "{number}번째 회전"), 3, cols, 0);
    scene.row_labels.fill(String::new());
    scene.col_labels.fill(String::new());
    for cell in positions(3, cols).filter(|cell| cell.col % PITCH == PITCH - 1) {
        scene.cell(cell).ground = Ground::Gap;
    }
    let mut score = 0;
    for (gear, poles) in state.poles.iter().enumerate() {
        let hub = hub(gear);
        scene.col_labels[hub.col as usize] = (gear + 1).to_string();
        for (pole, (row, col)) in poles.iter().flatten().zip(RING) {
            scene.put(Pos::new(row, hub.col + col), tooth(*pole));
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
    scene.notes.push(text!("Score {score}", "점수 {score}"));
    let (done, to_come) = input.commands.split_at(number as usize);
    scene.focus = hub(done.last().map_or(0, |command| command.gear));
    if let Some(next) = to_come.first() {
        let gear = next.gear + 1;
        scene.notes.push(text!(
            "Next: gear {gear} {way}",
            "다음: {gear}번 {way}",
            way = way(next.spin)
        ));
    }
    scene
}

pub(super) fn legend() -> Vec<(Cell, Text)> {
    vec![
        (tooth(0).into(), Text::new("pole 0 (N)", "N극 (0)")),
        (tooth(1).into(), Text::new("pole 1 (S)", "S극 (1)")),
        (
            Ground::Marked.into(),
            Text::new("touching tooth", "맞닿은 톱니"),
        ),
        (link().into(), Text::new("poles differ", "극이 다름")),
        (
            axle(1).into(),
            Text::new("turned clockwise", "시계 방향으로 회전"),
        ),
        (
            axle(-1).into(),
            Text::new("turned counter-clockwise", "반시계 방향으로 회전"),
        ),
    ]
}

fn way(spin: i32) -> Text {
    if spin > 0 {
        Text::new("clockwise", "시계 방향")
    } else {
        Text::new("counter-clockwise", "반시계 방향")
    }
}

pub(super) fn describe(event: &Event) -> Text {
    let driver = event.command.gear + 1;
    let mut told = text!(
        "Gear {driver} turns {way}",
        "{driver}번 바퀴가 {way}으로",
        way = way(event.command.spin)
    );
    let mut is_alone = true;
    for (gear, spin) in (1..).zip(event.spins) {
        if gear != driver && spin != 0 {
            is_alone = false;
            told = text!(
                "{told}, gear {gear} {way}",
                "{told}, {gear}번이 {way}으로",
                told = told,
                way = way(spin)
            );
        }
    }
    if is_alone {
        text!("{told}, alone.", "{told} 혼자 돕니다.", told = told)
    } else {
        text!("{told}.", "{told} 돕니다.", told = told)
    }
}
