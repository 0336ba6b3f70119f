//! Robots on a Conveyor Belt (20055): robots ride and walk along a belt until its plates wear out.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(ConveyorRobots, ABOUT, answer: i64, arrays: scene::arrays);

/// The statement's step `t` is called a round here, and is two steps: the belt turns in step
/// `2t - 1`, and robots walk and are loaded in step `2t`. Positions count from 0.
#[derive(Debug, PartialEq)]
pub struct State {
    /// By position.
    durability: Vec<i16>,
    /// The positions that hold a robot, ascending.
    robots: Vec<u8>,
}

impl State {
    fn new(durability: &[i16], has_robot: &[bool]) -> Self {
        let robots = (0..).zip(has_robot).filter(|(_, is_there)| **is_there);
        Self {
            durability: durability.to_vec(),
            robots: robots.map(|(position, _)| position).collect(),
        }
    }
}

const ABOUT: About = About {
    id: "conveyor-robots",
    number: 20055,
    title: Text::new("Robots on a Conveyor Belt", "컨베이어 벨트 위의 로봇"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N K`: the length of the belt's top side (2..100), and how many worn-out plates stop it (1..2N).",
        "`N K`: 벨트 윗면의 길이 (2..100), 벨트를 멈추게 하는 내구도 0인 칸의 수 (1..2N).";
        "One line of 2N durabilities (1..1000), for the plates that start at positions 1 to 2N.",
        "한 줄에 2N개의 내구도 (1..1000). 처음에 1번부터 2N번 위치에 있는 칸의 순서입니다.";
    },
    rules: texts! {
        "The belt is a ring of 2N plates. Positions 1 to N run along its top, and N+1 to 2N back along its underside. A plate holds at most one robot, and there are none at first.",
        "벨트는 2N개의 칸이 이어진 고리입니다. 1번부터 N번 위치는 윗면이고, N+1번부터 2N번 위치는 되돌아오는 아랫면입니다. 한 칸에는 로봇이 하나만 있을 수 있고, 처음에는 로봇이 없습니다.";
        "A robot that reaches position N, in any way, is taken off at once. Steps count from 1, and each has the four parts below.",
        "로봇은 어떻게든 N번 위치에 닿으면 즉시 내립니다. 단계는 1부터 세고, 한 단계는 아래 네 과정으로 이루어집니다.";
        "Turn: every plate moves on one position, from 2N to 1, with its durability and its robot. This wears nothing.",
        "회전: 모든 칸이 내구도와 로봇을 그대로 가지고 다음 위치로 갑니다. 2N번의 다음은 1번입니다. 이때 내구도는 줄지 않습니다.";
        "Walk: from the oldest robot to the newest, each steps to the next position if that plate has no robot and a durability of 1 or more. That plate loses 1, also at position N.",
        "이동: 먼저 올린 로봇부터, 다음 위치의 칸에 로봇이 없고 내구도가 1 이상이면 그 칸으로 갑니다. 도착한 칸의 내구도는 1 줄고, N번 위치도 마찬가지입니다.";
        "Load: if the plate at position 1 has a durability of 1 or more, a robot is put on it, and it loses 1.",
        "올리기: 1번 위치에 있는 칸의 내구도가 1 이상이면 로봇을 올리고, 그 칸의 내구도가 1 줄어듭니다.";
        "Test: if K or more of all 2N plates have a durability of 0, the belt stops.",
        "검사: 2N개의 칸 중 내구도가 0인 칸이 K개 이상이면 벨트가 멈춥니다.";
    },
    output: Text::new(
        "The step in which the belt stops (1..200000).",
        "벨트가 멈출 때 진행 중이던 단계 (1..200000).",
    ),
};
