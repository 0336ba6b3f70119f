//! Start Taxi (19238): a taxi serves the nearest passenger, and is paid in fuel.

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

problem!(StartTaxi, ABOUT, answer: i64, arrays: scene::arrays);

/// Trip `t` is two steps: the passenger is fetched in step `2t - 1`, and delivered in step `2t`.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    taxi: Pos,
    /// Where the taxi stood before this step.
    from: Pos,
    fuel: i64,
    /// For each passenger of the input.
    is_waiting: Vec<bool>,
    rider: Option<usize>,
}

impl State {
    fn start(input: &Input) -> Self {
        Self {
            taxi: input.taxi,
            from: input.taxi,
            fuel: input.fuel,
            is_waiting: vec![true; input.passengers.len()],
            rider: None,
        }
    }
}

/// The answer to a day that cannot be finished.
const FAILURE: i64 = -1;

const ABOUT: About = About {
    id: "start-taxi",
    number: 19238,
    title: Text::new("Start Taxi", "스타트 택시"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N M F`: the map's side (2..20), the number of passengers (1..N*N), and the fuel at the start (1..500000).",
        "`N M F`: 지도의 크기 (2..20), 승객 수 (1..N*N), 처음 연료 (1..500000).";
        "N lines of N values: 0 for road, and 1 for a wall.",
        "N개의 줄에 N개의 값: 0은 길, 1은 벽입니다.";
        "`r c`: the taxi's row and column, counted from 1 at the top left.",
        "`r c`: 택시의 행과 열. 왼쪽 위가 (1,1)입니다.";
        "M lines `r1 c1 r2 c2`: where a passenger waits, and that passenger's destination, which is another cell.",
        "M개의 줄에 `r1 c1 r2 c2`: 승객이 기다리는 칸과, 그와 다른 칸인 목적지.";
        "All these cells are road, and no two passengers wait on one cell. Otherwise cells may coincide, and some may be out of reach.",
        "이 칸들은 모두 길이고, 승객이 기다리는 칸은 서로 다릅니다. 그 밖에는 칸이 겹칠 수 있고, 갈 수 없는 칸도 있을 수 있습니다.";
    },
    rules: texts! {
        "The taxi drives up, down, left and right over road, always by a shortest way, and burns 1 fuel for each cell. Passengers do not block it, and it carries one at a time.",
        "택시는 길을 따라 상하좌우로, 항상 최단 경로로 움직이고 한 칸마다 연료를 1 씁니다. 승객은 길을 막지 않으며, 한 번에 한 명만 태웁니다.";
        "It fetches the nearest waiting passenger, who may be on its own cell. Ties go to the smaller row, and then to the smaller column.",
        "기다리는 승객 중 가장 가까운 승객을 태우러 갑니다. 택시가 있는 칸의 승객은 거리가 0입니다. 거리가 같으면 행 번호가, 그다음에는 열 번호가 작은 승객을 고릅니다.";
        "It drives that passenger to the destination, and there gains twice the fuel that the ride took, without the way to the passenger. The tank has no limit.",
        "승객을 목적지에 내려 주면, 태우고 달린 거리의 두 배만큼 연료가 채워집니다. 태우러 간 거리는 치지 않고, 연료통에는 한도가 없습니다.";
        "The day fails if the fuel runs out on the way. Reaching a destination with exactly 0 is a success.",
        "가는 도중에 연료가 떨어지면 실패입니다. 목적지에 닿는 순간 연료가 정확히 0이 되는 것은 성공입니다.";
        "The day also fails if any passenger or destination cannot be reached.",
        "갈 수 없는 승객이나 목적지가 하나라도 있어도 실패입니다.";
    },
    output: Text::new(
        "The fuel after the last passenger's refill, or -1 if the day fails.",
        "마지막 승객을 내려 주고 충전한 뒤의 연료. 실패하면 -1.",
    ),
};
