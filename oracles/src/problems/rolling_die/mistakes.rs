//! The ways in which people misread Rolling a Die.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "x-as-column",
    does: "x is taken as the column, and y as the row.",
          "x를 열로, y를 행으로 해석합니다.",
    hint: "x is the row, from 0 to N-1, and y is the column. East and west change y.",
          "x는 행(0..N-1)이고 y는 열입니다. 동쪽과 서쪽으로 갈 때 바뀌는 것은 y입니다." }
    list.variant(|rules| rules.start = transposed);
    // The column is also held against N.
    list.variant(|rules| (rules.start, rules.allows) = (transposed, allows_transposed));
    // East and west change x, which still picks the map's row.
    list.variant(|rules| rules.ways = [Left, Down, Right, Up]);
    mistake! { list, "spin-lost",
    does: "The next face is looked up from the top or bottom face alone, which loses the way that the die is turned.",
          "윗면이나 바닥 면만 기억하고 고정된 표로 다음 면을 정해서, 주사위가 돌아간 상태를 놓칩니다.",
    hint: "One face on top allows four positions. Keep all six faces, and cycle four of them at each roll.",
          "윗면이 같아도 놓인 방향은 네 가지입니다. 여섯 면을 모두 저장하고 구를 때마다 네 면을 순환시키세요." }
    list.variant(|rules| rules.roll = |die, dir| die.rolled(dir).by_table(NAMED, Down));
    list.variant(|rules| rules.roll = |die, dir| die.rolled(dir).by_table(NAMED, Right));
    list.variant(|rules| rules.roll = by_reversed_table);
    mistake! { list, "slides-without-rolling",
    does: "The die slides to the next cell, and its faces stay where they are.",
          "주사위가 면을 바꾸지 않고 옆 칸으로 미끄러집니다.",
    hint: "Each move tips the die: going east, top becomes east, east bottom, bottom west, and west top.",
          "이동할 때마다 주사위가 구릅니다. 동쪽으로 가면 윗면은 동쪽, 동쪽은 바닥, 바닥은 서쪽, 서쪽은 윗면이 됩니다." }
    list.variant(|rules| rules.roll = |die, _| die);
    mistake! { list, "cell-not-cleared",
    does: "A cell keeps its number after the die has picked it up.",
          "주사위가 수를 가져간 칸을 0으로 만들지 않습니다.",
    hint: "After copying a cell to the bottom face, set the cell to 0.",
          "칸의 수를 바닥 면에 복사한 뒤 그 칸을 0으로 바꾸세요." }
    list.variant(|rules| rules.pick_up = |cell, _| (cell, cell));
    mistake! { list, "swaps-cell-and-face",
    does: "The cell and the bottom face swap their numbers.",
          "칸의 수와 바닥 면의 수를 맞바꿉니다.",
    hint: "On 0 the face is copied and keeps its number. On any other number the cell becomes 0.",
          "칸이 0이면 바닥 면을 복사만 하고 면의 수는 그대로 둡니다. 0이 아니면 칸은 항상 0이 됩니다." }
    list.variant(|rules| {
        rules.stamp = |bottom| (bottom, 0);
        rules.pick_up = |cell, bottom| (bottom, cell);
    });
    list.variant(|rules| rules.stamp = |bottom| (bottom, 0));
    list.variant(|rules| rules.pick_up = |cell, bottom| (bottom, cell));
    mistake! { list, "prints-on-skip",
    does: "The top face is printed for a skipped command too.",
          "건너뛴 명령에서도 윗면을 출력합니다.",
    hint: "When the next cell is off the map, go straight to the next command, and print nothing.",
          "다음 칸이 지도 밖이면 아무것도 출력하지 말고 바로 다음 명령으로 넘어가세요." }
    list.variant(|rules| rules.skipped.prints = true);
    list.variant(|rules| (rules.skipped.prints, rules.skipped.trades) = (true, true));
    mistake! { list, "rolls-on-skip",
    does: "The faces are cycled for a skipped command too.",
          "건너뛴 명령에서도 주사위의 면을 굴립니다.",
    hint: "Test the next cell first, and cycle the faces only if it is on the map.",
          "다음 칸을 먼저 검사하고, 지도 안일 때만 면을 굴리세요." }
    list.variant(|rules| rules.skipped.rolls = true);
    // The position is only clamped.
    list.variant(|Rules { skipped, .. }| {
        (skipped.rolls, skipped.trades, skipped.prints) = (true, true, true)
    });
    mistake! { list, "moves-on-skip",
    does: "A skipped command still changes the position, so the die leaves the map.",
          "건너뛴 명령에서도 위치를 바꿔서 주사위가 지도 밖으로 나갑니다.",
    hint: "Work out the next cell in new variables, and store it only if it is on the map.",
          "다음 칸은 새 변수에 계산하고, 지도 안일 때만 위치에 대입하세요." }
    list.variant(|rules| rules.skipped.moves = true);
    mistake! { list, "north-south-swapped",
    does: "Command 3 is taken as south, and 4 as north.",
          "명령 3을 남쪽으로, 4를 북쪽으로 해석합니다.",
    hint: "The order is east, west, north, south: 3 takes one from the row, and 4 adds one.",
          "순서는 동서남북이 아니라 동, 서, 북, 남입니다. 3은 행 - 1, 4는 행 + 1입니다." }
    // Whether the faces follow makes no difference: a mirrored die shows the same numbers.
    list.variant(|rules| rules.ways = [Down, Right, Up, Left]);

    list.nudge(|rules| rules.allows = |_, _| false);
    list.nudge(|rules| rules.roll = |die, dir| die.rolled(dir.opposite()));
    list.nudge(|rules| rules.roll = |die, dir| die.rolled(dir).mirrored(dir));
    list.nudge(|rules| rules.stamp = |bottom| (0, bottom));
    list.nudge(|rules| rules.pick_up = |cell, bottom| (0, cell.max(bottom)));
    list.nudge(|rules| rules.pick_up = |_, bottom| (0, bottom));
    list.nudge(|rules| rules.shown = |die| die.bottom);
}

fn transposed(cell: Pos) -> Pos {
    Pos::new(cell.col, cell.row)
}

fn allows_transposed(map: &Grid<u8>, cell: Pos) -> bool {
    map.contains(transposed(cell))
}

/// The bottom face's row of the table is the top face's, reversed along both axes.
fn by_reversed_table(die: Die, dir: Dir) -> Die {
    match die.rolled(dir).by_table(NAMED, Right) {
        die if die.top == NAMED.bottom => die.mirrored(Up),
        die => die,
    }
}
