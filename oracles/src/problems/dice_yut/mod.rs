//! Dice Yut Game (17825): share ten rolls among four pieces for the highest score.

mod fast;
mod input;
mod line;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(DiceYut, ABOUT, answer: i64, search: line);

/// The search's steps are the nodes of its tree, and a replay counts the rolls.
#[derive(Debug, Default, PartialEq)]
pub struct State {
    cells: [usize; PIECES],
    score: i64,
}

const PIECES: usize = 4;
/// A choice is a piece. Adding `PIECES` has it ignore its shortcut, as only a mistake does.
const CHOICES: usize = 2 * PIECES;

fn child(node: u64, choice: usize) -> u64 {
    CHOICES as u64 * node + 1 + choice as u64
}

/// The cells: the start, the outer track, the three shortcuts, and the way that they share.
#[rustfmt::skip]
const POINTS: [i64; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
    13, 16, 19, 22, 24, 28, 27, 26,
    25, 30, 35, 40, 0,
];
const START: usize = 0;
const OUTER_38: usize = 19;
const CENTRE: usize = 28;
const INNER_30: usize = 29;
const LAST: usize = 31;
const FINISH: usize = 32;
/// Each blue cell, and the first cell of its shortcut.
const SHORTCUTS: [(usize, usize); 3] = [(5, 20), (10, 23), (15, 25)];

/// The next cell by the ordinary link.
fn next(cell: usize) -> usize {
    match cell {
        OUTER_38 => LAST,
        22 | 24 => CENTRE,
        _ => FINISH.min(cell + 1),
    }
}

const ABOUT: About = About {
    id: "dice-yut",
    number: 17825,
    title: Text::new("Dice Yut Game", "주사위 윷놀이"),
    time_limit_ms: 2000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "One line of exactly 10 rolls (1..5 each), in playing order. No count comes before them.",
        "한 줄에 주사위의 눈 10개 (각각 1..5)가 나온 순서대로 주어집니다. 개수는 따로 주어지지 않습니다.";
    },
    rules: texts! {
        "Each cell of the board shows its points. The outer track runs from the start through 2, 4, 6 and every even number up to 40, and then to the finish.",
        "판의 칸마다 점수가 적혀 있습니다. 바깥 길은 시작 칸에서 2, 4, 6 순으로 짝수 칸을 지나 40까지 간 다음 도착 칸으로 이어집니다.";
        "The outer cells 10, 20 and 30 are blue, and a shortcut leaves from each: `10 > 13 > 16 > 19 > 25`, `20 > 22 > 24 > 25` and `30 > 28 > 27 > 26 > 25`. The three meet on the one cell 25, and go on together as `25 > 30 > 35 > 40`.",
        "바깥 길의 10, 20, 30은 파란 칸이고 여기서 지름길이 갈라집니다: `10 > 13 > 16 > 19 > 25`, `20 > 22 > 24 > 25`, `30 > 28 > 27 > 26 > 25`. 세 지름길은 하나뿐인 25에서 만나 `25 > 30 > 35 > 40`으로 이어집니다.";
        "There is only one cell 40. But the inner 16, 22, 24, 26, 28 and 30 are other cells than the outer ones, and the inner 30 is not blue.",
        "40은 한 칸뿐입니다. 반면 안쪽의 16, 22, 24, 26, 28, 30은 바깥 길의 같은 점수 칸과 다른 칸이고, 안쪽의 30은 파란 칸이 아닙니다.";
        "Four pieces begin on the start. For each roll in turn, you must pick a piece that has not finished, and move it that many cells.",
        "말 네 개가 시작 칸에서 출발합니다. 주사위를 굴릴 때마다 아직 도착하지 않은 말 하나를 반드시 골라 나온 수만큼 옮깁니다.";
        "A move that begins on a blue cell must take its shortcut. A move that only passes a blue cell stays on the outer track. A piece that reaches the finish stops there, with any steps to spare.",
        "파란 칸에서 이동을 시작하면 반드시 지름길로 가고, 파란 칸을 지나가기만 할 때는 바깥 길로 갑니다. 도착 칸에 닿은 말은 눈이 남아도 멈춥니다.";
        "A piece may pass others, but may not be picked if its move would end on another piece. Only the finish takes any number of pieces.",
        "다른 말을 지나갈 수는 있지만, 이동을 마치는 칸에 다른 말이 있으면 그 말은 고를 수 없습니다. 도착 칸에는 말이 몇 개든 들어갈 수 있습니다.";
        "Each move scores the points of the cell on which it ends. The finish scores nothing.",
        "이동을 마칠 때마다 그 칸의 점수를 얻습니다. 도착 칸에는 점수가 없습니다.";
    },
    output: Text::new(
        "The highest score that the 10 rolls can give.",
        "주사위 10번으로 얻을 수 있는 점수의 최댓값.",
    ),
};
