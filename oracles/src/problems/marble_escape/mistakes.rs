//! The ways in which people misread Marble Escape.

use super::input::Tile;
use super::reference::{RULES, Roll, Rules, roll};
use super::{LIMIT, MarbleEscape, Marbles, Verdict};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::grid::{Grid, Pos};
use crate::problem::{Mistake, Patch};
use crate::text::Text;

/// A mistake whose answers depend on the order of trying the tilts, once for each of the 24.
macro_rules! in_every_order {
    ($($patch:ident),*) => {
        in_every_order!(@ $(
            $patch Up Right Down Left, $patch Right Down Left Up,
            $patch Down Left Up Right, $patch Left Up Right Down
        ),*)
    };
    (@ $($patch:ident $first:ident $a:ident $b:ident $c:ident),*) => {
        &[$(
            |rules| $patch(rules, [$first, $a, $b, $c]),
            |rules| $patch(rules, [$first, $a, $c, $b]),
            |rules| $patch(rules, [$first, $b, $a, $c]),
            |rules| $patch(rules, [$first, $b, $c, $a]),
            |rules| $patch(rules, [$first, $c, $a, $b]),
            |rules| $patch(rules, [$first, $c, $b, $a]),
        )*]
    };
}

pub(super) const MISTAKES: &[Mistake<MarbleEscape>] = &[
    Mistake {
        id: "marbles-overlap",
        text: Text::new(
            "Both marbles may end on one cell.",
            "두 구슬이 같은 칸에 멈출 수 있습니다.",
        ),
        hint: Text::new(
            "If both stop on one cell that is not the hole, move the one that rolled farther back by a cell.",
            "두 구슬이 구멍이 아닌 같은 칸에 멈추면 더 많이 구른 구슬을 한 칸 뒤로 보내세요.",
        ),
        variants: &[|rules| rules.separate = |_, _, _| {}],
    },
    Mistake {
        id: "wrong-marble-pushed-back",
        text: Text::new(
            "When the marbles meet, the wrong one is pushed back, so they pass through each other.",
            "두 구슬이 만났을 때 엉뚱한 구슬을 뒤로 보내서 순서가 뒤바뀝니다.",
        ),
        hint: Text::new(
            "The marble that rolled farther was behind, and stays behind. Check this for all four tilts.",
            "더 많이 구른 구슬이 뒤에 있던 구슬이므로 그 구슬이 뒤에 멈춥니다. 네 방향 모두 확인하세요.",
        ),
        variants: &[
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &Dir::ALL),
            |rules| rules.separate = |red, _, dir| red.back_off(dir),
            |rules| rules.separate = |_, blue, dir| blue.back_off(dir),
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &[Up]),
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &[Right]),
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &[Down]),
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &[Left]),
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &[Up, Left]),
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &[Down, Right]),
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &[Up, Down]),
            |rules| rules.separate = |red, blue, dir| cross(red, blue, dir, &[Left, Right]),
        ],
    },
    Mistake {
        id: "eleventh-tilt-allowed",
        text: Text::new(
            "A way that takes more than ten tilts is accepted.",
            "10번을 넘게 기울이는 방법도 답으로 인정합니다.",
        ),
        hint: Text::new(
            "Do not tilt again from a position that took ten tilts: a board that needs 11 gives -1.",
            "이미 10번 기울인 상태에서는 더 기울이지 마세요. 11번이 필요하면 답은 -1입니다.",
        ),
        variants: &[
            |rules| rules.limit = LIMIT + 1,
            |rules| rules.limit = LIMIT + 2,
            |rules| rules.limit = i64::MAX,
        ],
    },
    Mistake {
        id: "tenth-tilt-refused",
        text: Text::new(
            "A way that takes exactly ten tilts is refused.",
            "정확히 10번 기울이는 방법을 인정하지 않습니다.",
        ),
        hint: Text::new(
            "Ten tilts still succeed. Check where the count starts, and whether the test is > or >=.",
            "10번째에 빠져도 성공입니다. 횟수의 시작값과 비교 연산자(>, >=)를 확인하세요.",
        ),
        variants: &[|rules| rules.limit = LIMIT - 1],
    },
    Mistake {
        id: "wins-before-blue-stops",
        text: Text::new(
            "Red dropping counts as success, though blue drops in the same tilt.",
            "같은 기울이기에서 파란 구슬도 빠지는데 빨간 구슬이 빠졌다고 성공으로 처리합니다.",
        ),
        hint: Text::new(
            "Roll both marbles to the end, and test blue first. A marble in the hole blocks nothing.",
            "두 구슬을 끝까지 굴린 뒤 파란 구슬부터 검사하세요. 구멍에 빠진 구슬은 다른 구슬을 막지 않습니다.",
        ),
        variants: &[
            |rules| {
                rules.judge = |red, mut blue| {
                    blue.drops &= !(red.drops && red.cells < blue.cells);
                    (RULES.judge)(red, blue)
                }
            },
            |rules| {
                rules.judge = |red, mut blue| {
                    blue.drops &= !red.drops;
                    (RULES.judge)(red, blue)
                }
            },
        ],
    },
    Mistake {
        id: "visited-by-red-alone",
        text: Text::new(
            "A position counts as visited if red has been on its cell, wherever blue was.",
            "파란 구슬의 위치는 빼고 빨간 구슬의 위치만으로 방문 여부를 판단합니다.",
        ),
        hint: Text::new(
            "Index the visited set by the cells of both marbles: red may have to wait, or come back, while blue moves.",
            "방문 배열은 두 구슬의 위치를 모두 써야 합니다. 파란 구슬을 옮기는 동안 빨간 구슬이 제자리에 있거나 되돌아올 수 있습니다.",
        ),
        variants: in_every_order!(forget_blue, forget_blue_and_start),
    },
    Mistake {
        id: "blue-drop-ends-search",
        text: Text::new(
            "The answer is -1 as soon as any tilt loses the blue marble.",
            "파란 구슬이 빠지는 경우를 하나라도 만나면 바로 -1을 출력합니다.",
        ),
        hint: Text::new(
            "Drop only that branch, with `continue`, and go on with the other tilts.",
            "그 경우만 continue로 건너뛰고 나머지 탐색은 계속하세요.",
        ),
        variants: in_every_order!(abandon_with_blue),
    },
];

pub(super) const NUDGES: &[Patch<MarbleEscape>] = &[
    |rules| rules.judge = |_, _| Verdict::DeadEnd,
    |rules| {
        rules.judge = |red, _| {
            if red.drops {
                Verdict::Wins
            } else {
                Verdict::GoesOn
            }
        }
    },
    |rules| rules.roll = stop_short,
    |rules| rules.roll = roll_over_hole,
];

/// Swaps the marbles' places when they meet in one of some directions.
fn cross(red: &mut Roll, blue: &mut Roll, dir: Dir, dirs: &[Dir]) {
    (RULES.separate)(red, blue, dir);
    if dirs.contains(&dir) {
        std::mem::swap(&mut red.cell, &mut blue.cell);
    }
}

fn forget_blue(rules: &mut Rules, order: [Dir; 4]) {
    rules.order = order;
    rules.position = |Marbles { red, .. }| Marbles { red, blue: red };
}

fn forget_blue_and_start(rules: &mut Rules, order: [Dir; 4]) {
    forget_blue(rules, order);
    rules.marks_start = false;
}

fn abandon_with_blue(rules: &mut Rules, order: [Dir; 4]) {
    rules.order = order;
    rules.judge = |red, blue| match (RULES.judge)(red, blue) {
        Verdict::DeadEnd => Verdict::Abandons,
        verdict => verdict,
    };
}

fn stop_short(board: &Grid<Tile>, from: Pos, dir: Dir) -> Roll {
    let cells = (roll(board, from, dir).cells - 1).max(0);
    let cell = from.ahead(dir, cells);
    let drops = board[cell] == Tile::Hole;
    Roll { cell, cells, drops }
}

/// A marble drops only if it comes to rest on the hole.
fn roll_over_hole(board: &Grid<Tile>, from: Pos, dir: Dir) -> Roll {
    let first = roll(board, from, dir);
    let beyond = first.cell.step(dir);
    if board[beyond] == Tile::Wall {
        return first;
    }
    let mut rest = roll(board, beyond, dir);
    rest.cells += first.cells + 1;
    rest
}
