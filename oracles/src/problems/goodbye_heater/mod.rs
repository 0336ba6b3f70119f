//! Goodbye, Heater! (23289): heaters blow round walls until the watched cells are warm enough.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use std::mem::replace;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(GoodbyeHeater, ABOUT, answer: i64, arrays: scene::arrays);

/// The temperatures. A round is three steps: blowing, mixing and cooling.
type State = Grid<i32>;

const ABOUT: About = About {
    id: "goodbye-heater",
    number: 23289,
    title: Text::new("Goodbye, Heater!", "온풍기 안녕!"),
    time_limit_ms: 1000,
    memory_limit_mb: 1024,
    siblings: &[],
    input: texts! {
        "`R C K`: the room's rows and columns (2..20 each), and the temperature to reach (1..1000).",
        "`R C K`: 방의 행과 열의 수 (각각 2..20), 도달해야 하는 온도 (1..1000).";
        "R lines of C values: 0 for nothing; 1, 2, 3 or 4 for a heater that blows right, left, up or down; 5 for a watched cell. There is at least one heater and one watched cell.",
        "R개의 줄에 C개의 값. 0은 빈칸, 1, 2, 3, 4는 각각 오른쪽, 왼쪽, 위쪽, 아래쪽으로 부는 온풍기, 5는 조사하는 칸입니다. 온풍기와 조사하는 칸은 하나 이상씩 있습니다.";
        "W, the number of walls (0..R*C), then W lines `x y t`. The wall lies between row x, column y, from (1,1) at the top left, and the cell above it if t is 0, or to its right if t is 1. Both cells are in the room, and no wall is listed twice.",
        "벽의 수 W (0..R*C), 이어서 W개의 줄에 `x y t`. 벽은 x행 y열(왼쪽 위가 (1,1))의 칸과, t가 0이면 그 위 칸, 1이면 그 오른쪽 칸 사이에 있습니다. 두 칸 모두 방 안에 있고, 같은 벽이 두 번 나오지 않습니다.";
        "The cell in front of each heater is in the room, with no wall between the two.",
        "온풍기 바로 앞 칸은 항상 방 안에 있고, 온풍기와 그 칸 사이에는 벽이 없습니다.";
        ..UNCONFIRMED_LIMITS
    },
    rules: texts! {
        "Every cell starts at 0 degrees, and heaters and watched cells warm like any other. In each round the heaters blow, the air mixes, the rim cools, and the watched cells are read.",
        "모든 칸은 0도에서 시작하고, 온풍기 칸과 조사하는 칸도 다른 칸과 똑같이 데워집니다. 한 라운드는 바람, 온도 조절, 가장자리 냉각, 조사의 순서입니다.";
        "Blowing: the cell in front of a heater gains 5. From a cell that gains v > 1, the wind reaches up to three cells, which gain v - 1: by one step forward, or by one step sideways first and then one forward. No step may cross a wall or leave the room, and a cell that is only stepped through gains nothing from that.",
        "바람: 온풍기 바로 앞 칸이 5도 오릅니다. v도(v > 1) 오른 칸에서 바람은 최대 세 칸으로 가서 v - 1도씩 올립니다. 앞으로 한 칸 가거나, 먼저 옆으로 한 칸 간 뒤 앞으로 한 칸 갑니다. 어느 걸음도 벽을 넘거나 방을 벗어날 수 없고, 옆으로 거쳐 가기만 해서는 온도가 오르지 않습니다.";
        "One heater warms a cell once, however many routes reach it. The gains from different heaters add up.",
        "바람이 여러 길로 닿아도 온풍기 하나는 한 칸을 한 번만 데웁니다. 서로 다른 온풍기가 올리는 온도는 더해집니다.";
        "Mixing: between any two cells that share a side without a wall, a quarter of their difference, rounded down, goes from the warmer to the cooler. All amounts are worked out before any of them moves.",
        "온도 조절: 벽 없이 변을 맞댄 모든 두 칸 사이에서 온도 차의 4분의 1(내림)이 높은 쪽에서 낮은 쪽으로 옮겨 갑니다. 옮기는 양은 모두 조절하기 전의 온도로 계산합니다.";
        "Cooling: each cell in the first or last row or column that is at 1 or more loses 1. A corner loses 1, not 2.",
        "가장자리 냉각: 첫 행, 마지막 행, 첫 열, 마지막 열에서 온도가 1 이상인 칸은 1도 내려갑니다. 모서리 칸도 1도만 내려갑니다.";
        "The test ends if all watched cells are then at K or above.",
        "조사: 이때 조사하는 칸이 모두 K도 이상이면 끝납니다.";
    },
    output: Text::new(
        "The round in which the test ends (1..100), or 101 if it has not ended after round 100.",
        "끝나는 라운드의 번호 (1..100). 100라운드까지 끝나지 않으면 101.",
    ),
};
