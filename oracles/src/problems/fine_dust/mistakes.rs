//! The ways in which people misread Fine Dust.

use super::FineDust;
use super::reference::{RULES, Rules, Source, Wind, shift};
use crate::grid::Grid;
use crate::problem::{Mistake, Patch};
use crate::text::Text;

pub(super) const MISTAKES: &[Mistake<FineDust>] = &[
    Mistake {
        id: "wind-starts-late",
        text: Text::new(
            "The wind starts one column too far from the purifier.",
            "바람이 공기청정기에서 한 칸 더 떨어진 곳부터 불기 시작합니다.",
        ),
        hint: Text::new(
            "The cell right beside the purifier is on the loop: its dust moves on, and it becomes 0.",
            "공기청정기 바로 옆 칸부터 바람이 지납니다. 그 칸의 먼지도 밀리고, 그 자리는 0이 됩니다.",
        ),
        variants: &[
            start_late::<true, true>,
            start_late::<true, false>,
            start_late::<false, true>,
        ],
    },
    Mistake {
        id: "spreads-in-place",
        text: Text::new(
            "Dust that a cell has just received spreads again in the same second.",
            "방금 받은 먼지가 같은 초에 또 확산합니다.",
        ),
        hint: Text::new(
            "Work out every share from the old board, and add them up on a second one.",
            "확산량은 모두 이전 상태에서 계산하고, 결과는 별도의 배열에 더하세요.",
        ),
        variants: &[
            |rules| rules.source = Source::Current(0),
            // The cells to spread from are listed first, but their amounts are read later.
            |rules| rules.source = Source::Current(1),
            |rules| rules.source = Source::Current(5),
        ],
    },
    Mistake {
        id: "spreads-into-purifier",
        text: Text::new(
            "Dust spreads into the purifier's cells.",
            "먼지가 공기청정기 칸으로도 확산합니다.",
        ),
        hint: Text::new(
            "A cell beside the purifier neither gives it a share nor loses one. If the next board is a new array, write the two -1 into it.",
            "공기청정기 쪽으로는 먼지를 주지도, 그만큼 빼지도 않습니다. 다음 상태를 새 배열에 만든다면 -1 두 개도 옮겨 적으세요.",
        ),
        variants: &[
            |rules| rules.purifier_holds = |_| false,
            // The markers are lost with the first board, and dust gathers in their place.
            |rules| (rules.purifier_holds, rules.purify) = (|second| second == 1, clear_outlet),
            |rules| (rules.purifier_holds, rules.purify) = (|_| false, clear_outlet),
        ],
    },
    Mistake {
        id: "purifier-in-total",
        text: Text::new(
            "The purifier's two -1 are added to the total.",
            "공기청정기의 -1 두 개를 합계에 더합니다.",
        ),
        hint: Text::new(
            "Sum only the positive cells, or add 2.",
            "양수인 칸만 더하거나, 합계에 2를 더하세요.",
        ),
        variants: &[|rules| rules.purifier_counts = -1],
    },
    Mistake {
        id: "always-four-shares",
        text: Text::new(
            "A cell at a wall loses four shares, although it gives fewer.",
            "벽에 붙은 칸에서도 네 방향만큼 먼지를 뺍니다.",
        ),
        hint: Text::new(
            "Count the neighbours that really get a share, and subtract that many.",
            "실제로 확산한 방향의 수를 세어 그만큼만 빼세요.",
        ),
        variants: &[
            |rules| (rules.walls_hold, rules.purifier_holds) = (false, |_| false),
            |rules| rules.walls_hold = false,
        ],
    },
    Mistake {
        id: "outlet-not-cleared",
        text: Text::new(
            "The cell beside the purifier keeps its dust after passing it on.",
            "공기청정기 옆 칸의 먼지를 밀고 난 뒤에도 그대로 둡니다.",
        ),
        hint: Text::new(
            "After the shift, set the cell to the right of each purifier cell to 0.",
            "먼지를 민 뒤에 공기청정기 두 칸의 오른쪽 칸을 각각 0으로 만드세요.",
        ),
        variants: &[
            |rules| rules.purify = |_, _, _| {},
            |rules| rules.purify = clear_one_outlet::<true>,
            |rules| rules.purify = clear_one_outlet::<false>,
        ],
    },
    Mistake {
        id: "dust-passes-purifier",
        text: Text::new(
            "Dust that enters the purifier comes out on the other side.",
            "공기청정기로 들어간 먼지가 반대쪽으로 다시 나옵니다.",
        ),
        hint: Text::new(
            "The loop is no plain rotation: drop the dust that reaches the purifier, and blow out 0.",
            "단순한 회전이 아닙니다. 공기청정기에 닿은 먼지는 버리고 0을 내보내세요.",
        ),
        variants: &[|rules| rules.purify = |dust, wind, arriving| dust[wind.path[0]] = arriving],
    },
];

pub(super) const NUDGES: &[Patch<FineDust>] = &[
    |rules| rules.rounding = 1,
    |rules| rules.rounding = -1,
    |rules| rules.carry = lose_at_corner::<0>,
    |rules| rules.carry = lose_at_corner::<1>,
    |rules| rules.carry = lose_at_corner::<2>,
    |rules| rules.carry = |dust, wind| shift(dust, &wind.path[..wind.path.len() - 1]),
];

fn start_late<const UPPER: bool, const LOWER: bool>(rules: &mut Rules) {
    fn skipped<const UPPER: bool, const LOWER: bool>(wind: &Wind) -> usize {
        usize::from(if wind.is_upper { UPPER } else { LOWER })
    }
    rules.carry = |dust, wind| shift(dust, &wind.path[skipped::<UPPER, LOWER>(wind)..]);
    rules.purify = |dust, wind, _| {
        dust[wind.path[skipped::<UPPER, LOWER>(wind)]] = 0;
        dust[wind.purifier] = 0;
    };
}

fn clear_outlet(dust: &mut Grid<i32>, wind: &Wind, _: i32) {
    dust[wind.path[0]] = 0;
}

fn clear_one_outlet<const UPPER: bool>(dust: &mut Grid<i32>, wind: &Wind, arriving: i32) {
    if wind.is_upper == UPPER {
        (RULES.purify)(dust, wind, arriving);
    }
}

/// The corner is overwritten before its dust has moved on.
fn lose_at_corner<const CORNER: usize>(dust: &mut Grid<i32>, wind: &Wind) -> i32 {
    let corner = wind.corners[CORNER];
    dust[wind.path[corner]] = dust[wind.path[corner - 1]];
    shift(dust, &wind.path)
}
