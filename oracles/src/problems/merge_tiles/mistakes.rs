//! The ways in which people misread Merge Tiles.

use super::{Dir::*, *};

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "start-not-counted",
    does: "The best tile is updated only when something merges or moves.",
          "블록이 합쳐지거나 움직였을 때만 최댓값을 갱신합니다.",
    hint: "Start from the largest tile of the input: it may never merge, and with N = 1 nothing moves.",
          "입력의 가장 큰 블록으로 최댓값을 초기화하세요. 그 블록이 끝내 합쳐지지 않을 수 있고, N = 1이면 아무것도 움직이지 않습니다." }
    list.variant(|rules| rules.score = largest_merged);
    list.variant(|rules| rules.score = |position| position.largest * u32::from(position.changed));
    list.variant(|rules| rules.score = after_last_move);
    mistake! { list, "merges-twice",
    does: "A tile that has just been made merges again in the same move.",
          "방금 합쳐진 블록이 같은 이동에서 또 합쳐집니다.",
    hint: "Mark a merged tile until the move is over: `2 2 4` moved left is `4 4`, not `8`.",
          "합쳐진 블록은 그 이동이 끝날 때까지 표시해 두세요. `2 2 4`를 왼쪽으로 밀면 `8`이 아니라 `4 4`입니다." }
    list.variant(|rules| rules.slide = |line| slide_if(line, |front, tile| front.tile == tile));
    list.variant(|rules| rules.slide = |line| cascade(line, true));
    list.variant(|rules| rules.slide = |line| cascade(line, false));
    mistake! { list, "wrong-pair-of-three",
    does: "Of three equal tiles, the two further from the edge merge.",
          "같은 블록 세 개 중 이동 방향에서 먼 두 개를 합칩니다.",
    hint: "Scan each line from the edge that the tiles move towards: `2 2 2` moved right is `0 2 4`.",
          "각 줄을 이동하는 쪽 끝에서부터 훑으세요. `2 2 2`를 오른쪽으로 밀면 `0 2 4`입니다." }
    list.variant(|rules| rules.pairs_from_edge = |_| false);
    list.variant(|rules| rules.pairs_from_edge = |dir| matches!(dir, Up | Left));
    list.variant(|rules| rules.pairs_from_edge = |dir| matches!(dir, Down | Right));
    list.variant(|rules| rules.pairs_from_edge = |dir| dir != Up);
    list.variant(|rules| rules.pairs_from_edge = |dir| dir != Right);
    list.variant(|rules| rules.pairs_from_edge = |dir| dir != Down);
    list.variant(|rules| rules.pairs_from_edge = |dir| dir != Left);
    mistake! { list, "gap-blocks-merge",
    does: "Equal tiles with empty cells between them do not merge.",
          "빈칸을 사이에 둔 같은 블록을 합치지 않습니다.",
    hint: "Drop the empty cells before comparing neighbours: `2 0 2` moved left is `4`.",
          "빈칸을 먼저 없앤 뒤에 이웃한 블록을 비교하세요. `2 0 2`를 왼쪽으로 밀면 `4`입니다." }
    list.variant(|rules| rules.slide = |line| merge_within(line, 1));
    mistake! { list, "merges-across-tile",
    does: "Equal tiles merge although a different tile lies between them.",
          "다른 블록이 사이에 있는데도 같은 블록을 합칩니다.",
    hint: "Stop looking for a partner at the first tile: in `2 4 2` nothing merges.",
          "짝을 찾다가 처음 만난 블록에서 멈추세요. `2 4 2`에서는 아무것도 합쳐지지 않습니다." }
    list.variant(|rules| rules.slide = |line| merge_within(line, line.len()));
    mistake! { list, "four-moves",
    does: "The search stops after four moves.",
          "네 번까지만 이동해 봅니다.",
    hint: "Check where the depth starts and stops: the board after the fifth move counts too.",
          "깊이의 시작값과 종료 조건을 확인하세요. 다섯 번째 이동을 마친 보드도 세어야 합니다." }
    list.variant(|rules| rules.moves = MOVES - 1);
    mistake! { list, "six-moves",
    does: "The search makes a sixth move.",
          "여섯 번째 이동까지 해 봅니다.",
    hint: "Check where the depth starts and stops: no move follows the fifth.",
          "깊이의 시작값과 종료 조건을 확인하세요. 다섯 번째 이동 뒤에는 더 움직이지 않습니다." }
    list.variant(|rules| rules.moves = MOVES + 1);
    mistake! { list, "merge-marks-kept",
    does: "What has merged in one move cannot merge in a later one.",
          "한 번 합쳐졌다는 표시가 다음 이동까지 남습니다.",
    hint: "Clear the `merged` marks at the start of every move.",
          "이동을 시작할 때마다 합쳐졌다는 표시를 초기화하세요." }
    list.variant(|rules| rules.forgets_merges = false);
    list.variant(|rules| (rules.forgets_merges, rules.slide) = (false, slide_with_marks));
    mistake! { list, "direction-not-repeated",
    does: "The same direction is never tried twice running.",
          "같은 방향으로 연달아 이동해 보지 않습니다.",
    hint: "Try all four directions at every depth: `2 2 4` moved left twice is `8`.",
          "매 깊이에서 네 방향을 모두 시도하세요. `2 2 4`를 왼쪽으로 두 번 밀면 `8`입니다." }
    list.variant(|rules| rules.repeats_direction = false);
    list.variant(|rules| (rules.repeats_direction, rules.skips_idle_moves) = (false, false));

    list.nudge(|rules| rules.moves_line = |_, _| false);
    list.nudge(|rules| rules.moves_line = |line, _| line > 0);
    list.nudge(|rules| rules.moves_line = |line, side| line < side - 1);
    list.nudge(|rules| rules.slide = |line| (RULES.slide)(&mut line[1..]));
    list.nudge(|rules| rules.slide = leave_far_cell);
    list.nudge(|rules| rules.slide = leave_holes);
}

fn largest_merged(position: &Position) -> u32 {
    let merged = position.slots.cells().iter().filter(|slot| slot.merged);
    merged.map(|slot| slot.tile).max().unwrap_or(0)
}

/// Only the end of a full line is looked at, although moves that change nothing are skipped.
fn after_last_move(position: &Position) -> u32 {
    position.largest * u32::from(position.moves == MOVES)
}

/// A merged tile goes on into the tile in front of it, and takes in the next if `both_ways`.
fn cascade(line: &mut [Slot], both_ways: bool) {
    let mut filled = 0;
    for place in 0..line.len() {
        let mut slot = std::mem::take(&mut line[place]);
        while filled > 0
            && line[filled - 1].tile == slot.tile
            && (both_ways || !line[filled - 1].merged)
        {
            filled -= 1;
            line[filled] = Slot::default();
            (slot.tile, slot.merged) = (slot.tile * 2, true);
        }
        if slot.tile > 0 {
            line[filled] = slot;
            filled += 1;
        }
    }
}

/// Merges each tile with the first equal one at most `reach` cells behind it, and then slides.
fn merge_within(line: &mut [Slot], reach: usize) {
    merge_in_place(line, reach);
    pack(line);
}

fn merge_in_place(line: &mut [Slot], reach: usize) {
    for place in 0..line.len() {
        let Slot { tile, merged } = line[place];
        let mut behind = (place + 1..line.len()).take(reach);
        if tile > 0
            && !merged
            && let Some(other) = behind.find(|&at| line[at].tile == tile && !line[at].merged)
        {
            line[other] = Slot::default();
            (line[place].tile, line[place].merged) = (tile * 2, true);
        }
    }
}

/// The mark belongs to the tile, and moves with it.
fn slide_with_marks(line: &mut [Slot]) {
    pack(line);
    merge_within(line, 1);
}

fn leave_holes(line: &mut [Slot]) {
    pack(line);
    merge_in_place(line, 1);
}

fn leave_far_cell(line: &mut [Slot]) {
    let last = line.len() - 1;
    (RULES.slide)(&mut line[..last]);
}
