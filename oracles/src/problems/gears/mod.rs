//! Gears (14891): four magnetic gears in a row, each driving a neighbour whose facing pole differs.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use std::{array, collections::VecDeque};

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(Gears, ABOUT, answer: i64, arrays: scene::arrays);

/// A step is a command.
#[derive(Debug, PartialEq)]
pub struct State {
    poles: Poles,
    /// How each gear has just turned: 1 clockwise, -1 counter-clockwise, 0 not at all.
    spins: [i32; GEARS],
}

impl State {
    fn new(gears: [Gear; GEARS], spins: [i32; GEARS]) -> Self {
        let poles = gears.map(|gear| gear.map(Some));
        Self { poles, spins }
    }
}

/// Each gear's poles, clockwise from the top. Only a misread gear lacks teeth.
type Poles = [[Option<u8>; TEETH]; GEARS];

const ABOUT: About = About {
    id: "gears",
    number: 14891,
    title: Text::new("Gears", "톱니바퀴"),
    time_limit_ms: 2000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "Four lines, for gears 1 to 4 from the left. Each is 8 poles, 0 or 1, without spaces, clockwise from the top tooth.",
        "왼쪽부터 1~4번 톱니바퀴가 한 줄에 하나씩. 각 줄은 맨 위 톱니부터 시계 방향으로 적은 8개의 극(0 또는 1)이고 공백이 없습니다.";
        "K, the number of commands (1..100), then K lines `g d`: a gear (1..4), and 1 for clockwise or -1 for counter-clockwise.",
        "회전 횟수 K (1..100), 이어서 K개의 줄에 `g d`. g는 톱니바퀴 번호(1..4)이고, d는 시계 방향이면 1, 반시계 방향이면 -1입니다.";
    },
    rules: texts! {
        "Counting teeth from 0, tooth 2 of a gear touches tooth 6 of the gear on its right. Gears 1 and 4 do not touch.",
        "톱니를 0번부터 세면 왼쪽 톱니바퀴의 2번 톱니가 오른쪽 톱니바퀴의 6번 톱니와 맞닿습니다. 1번과 4번 톱니바퀴는 닿지 않습니다.";
        "A command turns its gear by one tooth. A turning gear turns its neighbour the opposite way if their touching poles differ.",
        "명령을 받은 톱니바퀴는 한 칸 돕니다. 도는 톱니바퀴와 맞닿은 극이 서로 다른 옆 톱니바퀴는 반대 방향으로 돕니다.";
        "A gear that stays still turns nothing beyond it.",
        "돌지 않는 톱니바퀴 너머로는 회전이 전달되지 않습니다.";
        "All poles are compared before anything turns, and then the gears turn together.",
        "극은 모두 돌기 전의 상태로 비교하고, 그다음에 톱니바퀴들이 한꺼번에 돕니다.";
    },
    output: Text::new(
        "The score at the end (0..15): gears 1 to 4 give 1, 2, 4 and 8 if their top tooth is 1.",
        "마지막 점수 (0..15). 맨 위 톱니가 1이면 1~4번 톱니바퀴가 각각 1, 2, 4, 8점입니다.",
    ),
};
