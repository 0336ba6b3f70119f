//! Fine Dust (17144): dust spreads through a room while a purifier blows it round two loops.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use banrye_kit::prelude::*;
use {input::*, model::*, reference::total};

problem!(FineDust, ABOUT, answer: i64, arrays: scene::arrays);

/// Second `t` is two steps: the dust spreads in step `2t - 1`, and the wind blows in step `2t`.
/// The purifier's cells hold 0.
type State = Grid<i32>;

const ABOUT: About = About {
    id: "fine-dust",
    number: 17144,
    title: Text::new("Fine Dust", "미세먼지 안녕!"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`R C T`: the room's rows and columns (6..50 each), and the seconds to play (1..1000).",
        "`R C T`: 방의 행과 열의 수 (각각 6..50), 진행할 시간 (1..1000초).";
        "R lines of C values: the dust on a cell (0..1000), or -1 for the purifier. It takes two cells of the first column, one above the other, with at least two rows above and two below.",
        "R개의 줄에 C개의 값. 칸의 먼지 양(0..1000)이거나, 공기청정기를 뜻하는 -1입니다. 공기청정기는 첫 열에서 위아래로 붙은 두 칸이고, 그 위와 아래에 각각 두 행 이상이 있습니다.";
    },
    rules: texts! {
        "Every second the dust spreads, and then the wind blows.",
        "매초 먼지가 먼저 확산하고, 그다음에 바람이 붑니다.";
        "All cells spread at once. Each gives a fifth of its dust, rounded down, to each of its four neighbours that is in the room and is not the purifier, and loses only what it gives.",
        "확산은 모든 칸에서 동시에 일어납니다. 각 칸은 상하좌우 중 방 안에 있고 공기청정기가 아닌 칸마다 자기 먼지의 5분의 1(내림)을 주고, 준 만큼만 줄어듭니다.";
        "From each of the purifier's cells the wind blows to the right wall, and returns along the walls: the upper loop by the top row, the lower one by the bottom row.",
        "바람은 공기청정기의 두 칸에서 각각 오른쪽 벽까지 간 뒤 벽을 따라 돌아옵니다. 위쪽 바람은 맨 윗행을, 아래쪽 바람은 맨 아랫행을 지납니다.";
        "Dust on a loop moves on one cell. Clean air comes out of the purifier, and dust that enters it is gone.",
        "바람이 지나는 칸의 먼지는 한 칸씩 밀립니다. 공기청정기에서는 깨끗한 공기가 나오고, 들어간 먼지는 사라집니다.";
    },
    output: Text::new(
        "The dust left in the room after T seconds (0..2498000).",
        "T초 뒤 방에 남은 먼지의 총량 (0..2498000).",
    ),
};
