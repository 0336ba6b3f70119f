//! The ways in which people misread Rolling a Die.

use super::RollingDie;
use super::reference::{Die, Effects};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::grid::{Grid, Pos};
use crate::problem::{Mistake, Patch};
use crate::text::Text;

pub(super) const MISTAKES: &[Mistake<RollingDie>] = &[
    Mistake {
        id: "x-as-column",
        text: Text::new(
            "x is taken as the column, and y as the row.",
            "x를 열로, y를 행으로 해석합니다.",
        ),
        hint: Text::new(
            "x is the row, from 0 to N-1, and y is the column. East and west change y.",
            "x는 행(0..N-1)이고 y는 열입니다. 동쪽과 서쪽으로 갈 때 바뀌는 것은 y입니다.",
        ),
        variants: &[
            |rules| rules.start = transposed,
            // The column is also held against N.
            |rules| (rules.start, rules.allows) = (transposed, allows_transposed),
            // East and west change x, which still picks the map's row.
            |rules| rules.target = |cell, dir| cell.step([Left, Down, Right, Up][dir as usize]),
        ],
    },
    Mistake {
        id: "spin-lost",
        text: Text::new(
            "The next face is looked up from the top or bottom face alone, which loses the way that the die is turned.",
            "윗면이나 바닥 면만 기억하고 고정된 표로 다음 면을 정해서, 주사위가 돌아간 상태를 놓칩니다.",
        ),
        hint: Text::new(
            "One face on top allows four positions. Keep all six faces, and cycle four of them at each roll.",
            "윗면이 같아도 놓인 방향은 네 가지입니다. 여섯 면을 모두 저장하고 구를 때마다 네 면을 순환시키세요.",
        ),
        variants: &[
            |rules| rules.roll = |die, dir| by_table(die.rolled(dir), Down),
            |rules| rules.roll = |die, dir| by_table(die.rolled(dir), Right),
            // The bottom face's row of the table is the top face's, reversed along both axes.
            |rules| {
                rules.roll = |die, dir| match by_table(die.rolled(dir), Right) {
                    die if die.top == Die::START.bottom => swap_sides(die, Up),
                    die => die,
                };
            },
        ],
    },
    Mistake {
        id: "slides-without-rolling",
        text: Text::new(
            "The die slides to the next cell, and its faces stay where they are.",
            "주사위가 면을 바꾸지 않고 옆 칸으로 미끄러집니다.",
        ),
        hint: Text::new(
            "Each move tips the die: going east, top becomes east, east bottom, bottom west, and west top.",
            "이동할 때마다 주사위가 구릅니다. 동쪽으로 가면 윗면은 동쪽, 동쪽은 바닥, 바닥은 서쪽, 서쪽은 윗면이 됩니다.",
        ),
        variants: &[|rules| rules.roll = |die, _| die],
    },
    Mistake {
        id: "cell-not-cleared",
        text: Text::new(
            "A cell keeps its number after the die has picked it up.",
            "주사위가 수를 가져간 칸을 0으로 만들지 않습니다.",
        ),
        hint: Text::new(
            "After copying a cell to the bottom face, set the cell to 0.",
            "칸의 수를 바닥 면에 복사한 뒤 그 칸을 0으로 바꾸세요.",
        ),
        variants: &[|rules| rules.pick_up = |cell, _| (cell, cell)],
    },
    Mistake {
        id: "swaps-cell-and-face",
        text: Text::new(
            "The cell and the bottom face swap their numbers.",
            "칸의 수와 바닥 면의 수를 맞바꿉니다.",
        ),
        hint: Text::new(
            "On 0 the face is copied and keeps its number. On any other number the cell becomes 0.",
            "칸이 0이면 바닥 면을 복사만 하고 면의 수는 그대로 둡니다. 0이 아니면 칸은 항상 0이 됩니다.",
        ),
        variants: &[
            |rules| {
                rules.stamp = |bottom| (bottom, 0);
                rules.pick_up = |cell, bottom| (bottom, cell);
            },
            |rules| rules.stamp = |bottom| (bottom, 0),
            |rules| rules.pick_up = |cell, bottom| (bottom, cell),
        ],
    },
    Mistake {
        id: "prints-on-skip",
        text: Text::new(
            "The top face is printed for a skipped command too.",
            "건너뛴 명령에서도 윗면을 출력합니다.",
        ),
        hint: Text::new(
            "When the next cell is off the map, go straight to the next command, and print nothing.",
            "다음 칸이 지도 밖이면 아무것도 출력하지 말고 바로 다음 명령으로 넘어가세요.",
        ),
        variants: &[
            |rules| rules.skipped.prints = true,
            |rules| (rules.skipped.prints, rules.skipped.trades) = (true, true),
        ],
    },
    Mistake {
        id: "rolls-on-skip",
        text: Text::new(
            "The faces are cycled for a skipped command too.",
            "건너뛴 명령에서도 주사위의 면을 굴립니다.",
        ),
        hint: Text::new(
            "Test the next cell first, and cycle the faces only if it is on the map.",
            "다음 칸을 먼저 검사하고, 지도 안일 때만 면을 굴리세요.",
        ),
        variants: &[
            |rules| rules.skipped.rolls = true,
            // The position is only clamped.
            |rules| {
                rules.skipped = Effects {
                    moves: rules.skipped.moves,
                    ..Effects::all(true)
                }
            },
        ],
    },
    Mistake {
        id: "moves-on-skip",
        text: Text::new(
            "A skipped command still changes the position, so the die leaves the map.",
            "건너뛴 명령에서도 위치를 바꿔서 주사위가 지도 밖으로 나갑니다.",
        ),
        hint: Text::new(
            "Work out the next cell in new variables, and store it only if it is on the map.",
            "다음 칸은 새 변수에 계산하고, 지도 안일 때만 위치에 대입하세요.",
        ),
        variants: &[|rules| rules.skipped.moves = true],
    },
    Mistake {
        id: "north-south-swapped",
        text: Text::new(
            "Command 3 is taken as south, and 4 as north.",
            "명령 3을 남쪽으로, 4를 북쪽으로 해석합니다.",
        ),
        hint: Text::new(
            "The order is east, west, north, south: 3 takes one from the row, and 4 adds one.",
            "순서는 동서남북이 아니라 동, 서, 북, 남입니다. 3은 행 - 1, 4는 행 + 1입니다.",
        ),
        // Whether the faces follow makes no difference: a mirrored die shows the same numbers.
        variants: &[|rules| {
            rules.target = |cell, dir| cell.step([Down, Right, Up, Left][dir as usize])
        }],
    },
];

pub(super) const NUDGES: &[Patch<RollingDie>] = &[
    |rules| rules.allows = |_, _| false,
    |rules| rules.roll = |die, dir| die.rolled(dir.opposite()),
    |rules| rules.roll = |die, dir| swap_sides(die.rolled(dir), dir),
    |rules| rules.stamp = |bottom| (0, bottom),
    |rules| rules.pick_up = |cell, bottom| (0, cell.max(bottom)),
    |rules| rules.pick_up = |_, bottom| (0, bottom),
    |rules| rules.shown = |die| die.bottom,
];

fn transposed(cell: Pos) -> Pos {
    Pos::new(cell.col, cell.row)
}

fn allows_transposed(map: &Grid<u8>, cell: Pos) -> bool {
    map.contains(transposed(cell))
}

/// The position that a table drawn from the unfolded die assumes for this top face: one roll from
/// the start, or two along `far` for the face that starts at the bottom.
fn by_table(die: Die, far: Dir) -> Die {
    let mut near = Dir::ALL
        .map(|dir| Die::START.rolled(dir))
        .into_iter()
        .chain([Die::START]);
    let found = near.find(|listed| listed.top == die.top);
    found.unwrap_or_else(|| Die::START.rolled(far).rolled(far))
}

/// A slip in one roll's cycle that neither the top nor the bottom shows at once.
fn swap_sides(mut die: Die, dir: Dir) -> Die {
    match dir {
        Left | Right => (die.east, die.west) = (die.west, die.east),
        Up | Down => (die.north, die.south) = (die.south, die.north),
    }
    die
}
