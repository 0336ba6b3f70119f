//! The ways in which people misread the two Monomino Dominoes.

use super::*;

pub fn all(list: &mut Mistakes<Rules>, edition: Edition) {
    match edition {
        Edition::First => of_falling_blocks(list),
        Edition::Second => of_moving_lines(list),
    }
    mistake! { list, "overflow-before-clearing",
    does: "The pale lines are handled, or counted, before the full lines are cleared.",
          "가득 찬 줄을 지우기 전에 연한 칸을 처리하거나 셉니다.",
    hint: "Clear until no line is full, and only then count the pale lines that hold a tile.",
          "가득 찬 줄이 없어질 때까지 먼저 지우고, 그다음에 타일이 있는 연한 줄을 세세요." }
    list.variant(|rules| rules.overflows_first = true);
    list.variant(|rules| rules.counts_pale_first = true);
    mistake! { list, "overflow-miscounted",
    does: "An overflow deletes the wrong number of lines.",
          "연한 칸에 타일이 있을 때 지우는 줄의 수가 틀렸습니다.",
    hint: "Count the pale lines that hold a tile, not the tiles: a block across the way is 1, and one along it can be 2.",
          "타일의 수가 아니라 타일이 있는 연한 줄의 수를 세세요. 한 줄에 놓인 두 칸은 1이고, 두 줄에 걸친 블록은 2입니다." }
    list.variant(|rules| rules.excess = |well| well.tiles(PALE));
    for entry in 0..PALE {
        list.variant(move |rules| {
            rules.entry = entry;
            rules.excess = |well| well.pale_lines().min(1);
        });
    }
    mistake! { list, "lands-under-overhang",
    does: "The landing place is sought from the far end, so a block passes through tiles into a hole.",
          "블록이 놓일 자리를 보드의 끝에서부터 찾아서, 타일을 뚫고 그 너머의 빈칸에 들어갑니다.",
    hint: "Move the block in from the red side, and stop it before the first tile.",
          "블록을 빨간색 보드 쪽에서부터 움직이고, 처음 만나는 타일 앞에서 멈추세요." }
    list.variant(|rules| rules.lands_from_floor = true);
    mistake! { list, "wide-block-lands-wrong",
    does: "A block that is two tiles wide does not stop as soon as either tile is blocked.",
          "폭이 두 칸인 블록이 한쪽만 막혔을 때 멈추지 않습니다.",
    hint: "Test the cells ahead of both tiles, and move both or neither.",
          "두 타일의 앞 칸을 모두 확인하고, 둘 다 비었을 때만 함께 움직이세요." }
    for lying in [Lying::InHalves, Lying::ByFirstLane] {
        list.variant(move |rules| rules.lying = lying);
    }
    mistake! { list, "blue-not-transposed",
    does: "The blue board gets the block as the green one does.",
          "파란색 보드에도 초록색 보드와 같은 방식으로 블록을 넣습니다.",
    hint: "If you keep blue as a second green board, use x for y, and exchange t = 2 and t = 3.",
          "파란색 보드를 초록색 보드처럼 다룬다면 y 대신 x를 쓰고, t = 2와 t = 3을 서로 바꾸세요." }
    list.variant(|rules| {
        rules.pieces = |it| [it.col, it.row].map(|lane| Piece::new(it.form, lane))
    });
    list.variant(|rules| {
        rules.pieces = |it| [it.form, it.form.transposed()].map(|form| Piece::new(form, it.col))
    });
    list.variant(|rules| rules.pieces = |it| [it.pieces()[0]; 2]);

    list.nudge(|rules| {
        rules.pieces = |it| {
            Block {
                form: Form::Single,
                ..it
            }
            .pieces()
        }
    });
    list.nudge(|rules| {
        rules.pieces = |it| {
            Block {
                row: 0,
                col: 0,
                ..it
            }
            .pieces()
        }
    });
    list.nudge(|rules| rules.reach = [|_| 0; 2]);
    list.nudge(|rules| rules.excess = |well| 2 * well.pale_lines());
    list.nudge(|rules| rules.clearing = Clearing::Nothing);
}

fn of_moving_lines(list: &mut Mistakes<Rules>) {
    mistake! { list, "second-full-line-skipped",
    does: "Of two full lines, the one that moves into the other's place is missed.",
          "두 줄이 함께 가득 찼을 때, 지운 줄의 자리로 밀려온 줄을 건너뜁니다.",
    hint: "After deleting a line, test the same index again, or scan from the pale side.",
          "줄을 지운 뒤에는 같은 인덱스를 다시 검사하거나, 연한 칸 쪽부터 살피세요." }
    list.variant(|rules| rules.clearing = Clearing::SkipsNext);
    mistake! { list, "gap-after-double-clear",
    does: "After two lines are deleted, the others move only one line, which leaves an empty one.",
          "두 줄을 지우고도 나머지를 한 줄만 밀어서 중간에 빈 줄이 남습니다.",
    hint: "Each line moves by the number of deleted lines beyond it. Check both boards' code.",
          "각 줄은 자기보다 끝 쪽에서 지워진 줄의 수만큼 밀립니다. 두 보드의 코드를 모두 확인하세요." }
    list.variant(|rules| rules.reach = [|_| 1; 2]);
    for well in 0..2 {
        list.variant(move |rules| rules.reach[well] = |_| 1);
    }
    mistake! { list, "pale-lines-stay",
    does: "The pale lines do not move when a line is deleted.",
          "줄을 지울 때 연한 칸의 줄은 밀지 않습니다.",
    hint: "Move all lines before the deleted one, the pale ones too. That can save an overflow.",
          "지운 줄보다 앞쪽의 줄은 연한 칸까지 모두 미세요. 그러면 연한 칸이 비기도 합니다." }
    list.variant(|rules| rules.first_moving = PALE);
    mistake! { list, "falls-into-holes",
    does: "After a clear, tiles or blocks fall on into holes, as in Monomino Domino (19235).",
          "줄을 지운 뒤 모노미노도미노(19235)처럼 타일이나 블록이 빈칸으로 더 떨어집니다.",
    hint: "Here whole lines move, and keep their pattern. Tiles may be left hanging.",
          "이 문제에서는 줄이 모양 그대로 통째로 밀립니다. 타일이 떠 있어도 그대로 둡니다." }
    for gravity in [Gravity::Blocks, Gravity::Tiles] {
        list.variant(move |rules| rules.gravity = Some(gravity));
    }
}

fn of_falling_blocks(list: &mut Mistakes<Rules>) {
    mistake! { list, "halves-fall-apart",
    does: "After a clear, the two tiles of a block fall separately.",
          "줄을 비운 뒤 한 블록의 두 타일이 따로 떨어집니다.",
    hint: "Store which tiles belong together. A block stops as soon as either tile is supported.",
          "어느 타일끼리 한 블록인지 저장하세요. 한쪽만 받쳐져도 블록 전체가 멈춥니다." }
    list.variant(|rules| rules.gravity = Some(Gravity::Tiles));
    mistake! { list, "clears-one-line-at-a-time",
    does: "Blocks fall after one full line is emptied, which can break up another full line.",
          "가득 찬 줄 하나를 비우자마자 블록을 떨어뜨려서, 가득 차 있던 다른 줄이 흐트러집니다.",
    hint: "Empty all full lines first, and only then let blocks fall.",
          "가득 찬 줄을 먼저 모두 비우고, 그다음에 블록을 떨어뜨리세요." }
    list.variant(|rules| rules.clearing = Clearing::NearestFloor);
    mistake! { list, "no-chain-reaction",
    does: "Lines that falling blocks fill are not cleared at once.",
          "블록이 떨어지면서 새로 가득 찬 줄을 바로 비우지 않습니다.",
    hint: "Repeat clearing and falling until no line is full.",
          "가득 찬 줄이 없을 때까지 비우기와 떨어뜨리기를 반복하세요." }
    list.variant(|rules| rules.clears_again = false);
    mistake! { list, "falls-only-cleared-lines",
    does: "Blocks move only as many lines as were cleared, as in Monomino Domino 2 (20061).",
          "모노미노도미노 2(20061)처럼 비운 줄의 수만큼만 블록을 옮깁니다.",
    hint: "Here every block falls as far as it can, also past the cleared line into older holes.",
          "이 문제에서는 블록이 갈 수 있는 데까지 떨어집니다. 비운 줄을 지나 예전의 빈칸에도 들어갑니다." }
    list.variant(|rules| rules.gravity = Some(Gravity::Lines));
    list.variant(|rules| rules.reach = [|cleared| cleared; 2]);
    mistake! { list, "settles-from-pale-side",
    does: "Blocks fall in one pass from the pale side, so some are left hanging.",
          "연한 칸 쪽의 블록부터 한 번씩만 떨어뜨려서 떠 있는 블록이 남습니다.",
    hint: "Start at the far end, or repeat until nothing moves.",
          "보드의 끝 쪽 블록부터 떨어뜨리거나, 움직이는 블록이 없을 때까지 반복하세요." }
    list.variant(|rules| rules.settles_from_entrance = true);
}
