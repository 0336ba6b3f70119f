//! The ways in which people misread the New Games. Some show only where stacks split.

use super::*;

pub fn all(list: &mut Mistakes<Rules>, edition: Edition) {
    let splits = edition == Edition::Second;
    mistake! { list, "plays-turn-1001",
    does: "The loop runs one turn too many and prints 1001.",
          "턴을 한 번 더 진행해서 1001을 출력합니다.",
    hint: "Check the loop's bound and where the turn is counted: a game that would end in turn 1001 gives -1.",
          "반복 조건과 턴을 세는 위치를 확인하세요. 1001번째 턴에 끝나는 게임의 답은 -1입니다." }
    list.variant(|rules| rules.last_turn = LAST_TURN + 1);
    mistake! { list, "misses-turn-1000",
    does: "A game that ends in turn 1000 gives -1.",
          "1000번째 턴에 끝나는 게임에서 -1을 출력합니다.",
    hint: "1000 is a legal answer: look for `< 1000` in the loop, or `>= 1000` before printing -1.",
          "1000도 답이 될 수 있습니다. 반복 조건의 `< 1000`이나 -1을 출력하는 조건의 `>= 1000`을 찾아보세요." }
    list.variant(|rules| rules.last_turn = LAST_TURN - 1);
    mistake! { list, "red-ignored-after-bounce",
    does: "After a bounce, a red cell is treated as white.",
          "방향을 바꾼 뒤에 들어가는 빨간색 칸을 흰색 칸처럼 처리합니다.",
    hint: "After turning round, look at the new cell's colour again: red reverses the moving pieces there too.",
          "방향을 바꾼 뒤에는 새 칸의 색을 다시 확인하세요. 이때도 빨간색 칸이면 순서를 뒤집어야 합니다." }
    list.variant(|rules| rules.reverses = |world, go| world.enters(go, Red) && go.bounce.is_none());
    list.variant(|rules| rules.reverses = |world, go| world.enters(go, Red) && !go.is_off(Blue));
    list.variant(|rules| rules.reverses = |world, go| world.enters(go, Red) && !go.is_off(Edge));
    the_other_edition(list, splits);
    mistake! { list, "red-reverses-whole-cell",
    does: "Red also reverses the pieces that were already there.",
          "빨간색 칸에 원래 있던 말까지 뒤집습니다.",
    hint: "Reverse only the moving pieces, then put them on top of the cell's stack.",
          "이동하는 말들만 뒤집은 다음 그 칸의 맨 위에 올리세요." }
    list.variant(|rules| rules.put = put_and_reverse_all);
    list.variant(|rules| rules.put = reverse_and_put);
    mistake! { list, "red-reversed-when-stuck",
    does: "A blocked stack on a red cell is reversed in place.",
          "빨간색 칸에서 움직이지 못한 말들을 제자리에서 뒤집습니다.",
    hint: "A piece that is blocked on both sides enters no cell: do not handle it as a move onto its own.",
          "양쪽이 막힌 말은 어느 칸에도 들어가지 않습니다. 제자리로 이동한 것처럼 처리하지 마세요." }
    list.variant(reverse_load_when_stuck);
    if splits {
        list.variant(|rules| rules.stay = |world, go| reverse_on_red(world, go.from, 0));
    } else {
        // Harmless alone, flipping back shows once a stuck stack can get away.
        list.variant(both(reverse_load_when_stuck, flip_back_when_stuck));
    }
    mistake! { list, "bounce-not-saved",
    does: "The flipped direction serves one step and is not stored.",
          "바꾼 방향을 한 번만 쓰고 저장하지 않습니다.",
    hint: "Write the new direction back to the piece, not only to a local copy.",
          "바뀐 방향을 지역 변수에만 두지 말고 말의 정보에 저장하세요." }
    list.variant(|rules| rules.keeps_turn = |_, _| false);
    list.variant(|rules| rules.keeps_turn = |_, go| !go.is_off(Blue));
    list.variant(|rules| rules.keeps_turn = |_, go| !go.is_off(Edge));
    if splits {
        list.variant(|rules| rules.keeps_turn = |_, go| go.stays());
    }
    mistake! { list, "opposite-is-plus-two",
    does: "The opposite of direction d is taken as (d + 2) % 4.",
          "방향 d의 반대를 (d + 2) % 4로 계산합니다.",
    hint: "The directions are right, left, up, down, not clockwise: swap 1 with 2, and 3 with 4.",
          "방향 번호는 시계 방향이 아니라 오른쪽, 왼쪽, 위쪽, 아래쪽 순서입니다. 1과 2, 3과 4를 서로 바꾸세요." }
    list.variant(|rules| rules.opposite = |go| plus_two_if(true, go));
    // Counted from 1, left becomes 0: a table's spare entry, or a missing key.
    list.variant(|rules| rules.opposite = |go| Ok(Heading((go.heading.0 + 2) % 4)));
    list.variant(|rules| rules.opposite = plus_two_or_crash);
    // A table that lists down before up.
    list.variant(|rules| rules.opposite = |go| plus_two_if(true, go).map(Heading::opposite));
    list.variant(|rules| rules.opposite = |go| plus_two_if(go.is_off(Blue), go));
    list.variant(|rules| rules.opposite = |go| plus_two_if(go.is_off(Edge), go));
    mistake! { list, "gives-up-with-turn",
    does: "When nothing can move, the current turn is printed instead of -1.",
          "움직일 수 있는 말이 없으면 -1 대신 그때의 턴을 출력합니다.",
    hint: "A game in which no piece can move never ends: leaving the loop early must print -1.",
          "어느 말도 움직이지 못하는 게임은 끝나지 않습니다. 반복을 일찍 빠져나올 때도 -1을 출력하세요." }
    // The still turn is counted, or it is not, or the counter is already one on.
    for offset in [0, -1, 1] {
        list.variant(move |rules| rules.gives_up = Some(offset));
    }
    if splits {
        where_stacks_split(list);
    }
    mistake! { list, "exactly-four",
    does: "Only a stack of exactly four ends the game.",
          "말이 정확히 4개 쌓일 때만 게임을 끝냅니다.",
    hint: "Test for `>= 4`: two stacks can meet to make five or six at once.",
          "`>= 4`로 검사하세요. 두 더미가 합쳐져 한 번에 5개나 6개가 될 수 있습니다." }
    list.variant(exactly_four);
    if splits {
        list.variant(both(exactly_four, |rules| rules.looks_everywhere = true));
    } else {
        list.variant(both(exactly_four, look_only_after_turn));
    }
    mistake! { list, "riders-flipped",
    does: "A bounce turns the carried pieces round too.",
          "방향을 바꿀 때 업힌 말들의 방향까지 바꿉니다.",
    hint: "Only the piece whose go it is turns round. Those above it keep their directions.",
          "자기 차례인 말만 방향을 바꿉니다. 위에 업힌 말들의 방향은 그대로 두세요." }
    list.variant(|rules| rules.turn_riders = |world, go| flip_riders(world, go, true));
    list.variant(|rules| rules.turn_riders = |world, go| flip_riders(world, go, go.is_off(Blue)));
    list.variant(|rules| rules.turn_riders = |world, go| flip_riders(world, go, go.is_off(Edge)));
    list.variant(|rules| rules.turn_riders = align_riders);
    if splits {
        list.variant(|rules| rules.turn_riders = |world, go| flip_riders(world, go, go.moves()));
    }
    mistake! { list, "steps-onto-blue",
    does: "After a bounce, a piece steps onto a blue cell.",
          "방향을 바꾼 뒤에는 파란색 칸에도 들어갑니다.",
    hint: "After turning round, test the new cell for blue as well as for the edge. If it is either, the piece stays.",
          "방향을 바꾼 뒤에는 새 칸이 판 밖인지뿐 아니라 파란색인지도 확인하세요. 둘 중 하나라면 제자리에 머뭅니다." }
    list.variant(|rules| rules.blocks = |world, go| world.enters(go, Blue) && go.bounce.is_none());
    list.variant(|rules| rules.blocks = |world, go| world.enters(go, Blue) && !go.is_off(Blue));
    list.variant(|rules| rules.blocks = |world, go| world.enters(go, Blue) && !go.is_off(Edge));
    nudges(list);
}

fn the_other_edition(list: &mut Mistakes<Rules>, splits: bool) {
    if splits {
        mistake! { list, "only-bottom-moves",
        does: "Only the bottom piece of a stack moves, as in New Game.",
              "새로운 게임 1편처럼 맨 아래에 있는 말만 움직입니다.",
        hint: "Every piece moves in its go, wherever it is in its stack, and carries those above it.",
              "모든 말은 더미의 어디에 있든 자기 차례에 위의 말들을 업고 움직입니다." }
        return list.variant(|rules| rules.acts = |_, go| go.level == 0);
    }
    mistake! { list, "any-piece-moves",
    does: "A piece moves even when it is not at the bottom, as in New Game 2.",
          "새로운 게임 2처럼 맨 아래에 있지 않은 말도 움직입니다.",
    hint: "Skip a piece unless it is at the bottom of its stack when its go comes.",
          "자기 차례에 더미의 맨 아래에 있지 않은 말은 건너뛰세요." }
    let any_piece = |rules: &mut Rules| rules.acts = |_, _| true;
    // Two habits that are harmless in New Game start to show once stacks split.
    list.variant(any_piece);
    list.variant(both(any_piece, look_only_after_turn));
    list.variant(both(any_piece, flip_back_when_stuck));
    list.variant(both(
        both(any_piece, look_only_after_turn),
        flip_back_when_stuck,
    ));
}

fn where_stacks_split(list: &mut Mistakes<Rules>) {
    mistake! { list, "checks-at-turn-end",
    does: "Heights are tested only when the turn is over.",
          "턴이 끝난 뒤에만 쌓인 말의 수를 검사합니다.",
    hint: "Test after every single move: a stack of four can split again before the turn is over.",
          "말 하나가 움직일 때마다 검사하세요. 4개가 쌓였다가 턴이 끝나기 전에 다시 갈라질 수 있습니다." }
    list.variant(look_only_after_turn);
    mistake! { list, "stuck-flip-lost",
    does: "A piece that is blocked on both sides does not keep the flipped direction.",
          "양쪽이 막힌 말의 바뀐 방향을 유지하지 않습니다.",
    hint: "Store the flip even if the piece cannot move, and do not flip it back: another piece may carry it away.",
          "움직이지 못하더라도 바뀐 방향을 저장하고 되돌리지 마세요. 나중에 다른 말에 업혀 빠져나갈 수 있습니다." }
    list.variant(flip_back_when_stuck);
    // It is lost in the branch for one kind of obstacle ahead, or for one behind.
    list.variant(|rules| rules.keeps_turn_when_stuck = |_, go| !go.is_off(Blue));
    list.variant(|rules| rules.keeps_turn_when_stuck = |world, go| !world.enters(go, Blue));
    mistake! { list, "flips-twice",
    does: "Between a blue cell and the edge, the direction is flipped twice.",
          "파란색 칸과 판 끝 사이에서 방향을 두 번 바꿉니다.",
    hint: "Treat blue and the edge in one test: two tests in a row can each flip the piece.",
          "파란색 칸과 판 밖을 한 조건으로 검사하세요. 따로 잇달아 검사하면 방향이 두 번 바뀔 수 있습니다." }
    list.variant(|rules| rules.keeps_turn_when_stuck = |world, go| !world.enters(go, Edge));
    list.variant(|rules| rules.keeps_turn_when_stuck = |_, go| !go.is_off(Edge));
    mistake! { list, "no-check-after-bounce",
    does: "The height test is lost after a bounce.",
          "방향을 바꿔 이동한 뒤에는 쌓인 말의 수를 검사하지 않습니다.",
    hint: "Test the height after every kind of move, and pass on the result of a recursive call.",
          "어떤 경우로 이동했든 쌓인 말의 수를 검사하고, 재귀 호출의 결과도 그대로 반환하세요." }
    for everywhere in [false, true] {
        let reach = move |rules: &mut Rules| rules.looks_everywhere = everywhere;
        list.variant(both(reach, |rules| rules.looks = |go| !go.is_off(Edge)));
        list.variant(both(reach, |rules| rules.looks = |go| !go.is_off(Blue)));
        list.variant(both(reach, |rules| rules.looks = |go| go.bounce.is_none()));
    }
    mistake! { list, "riders-left-behind",
    does: "Carried pieces keep their old recorded position.",
          "업혀서 이동한 말의 위치를 갱신하지 않습니다.",
    hint: "Update the row and column of every piece that moves, not only of the one whose go it is.",
          "자기 차례인 말뿐 아니라 함께 이동한 모든 말의 행과 열을 갱신하세요." }
    // A piece that is not found lifts nothing, the whole cell or its top, is skipped, or crashes.
    let when_lost: [fn(&mut Rules); 5] = [
        |rules| rules.level_if_lost = Ok,
        |rules| rules.level_if_lost = |_| Ok(0),
        |rules| rules.level_if_lost = |height| Ok(height.saturating_sub(1)),
        |rules| {
            rules.level_if_lost = Ok;
            rules.acts = |_, go| go.load > 0;
        },
        |rules| rules.level_if_lost = RULES.level_if_lost,
    ];
    for lost in when_lost {
        list.variant(both(|rules| rules.moves_riders = |_| false, lost));
        list.variant(both(|rules| rules.moves_riders = |go| !go.reversed, lost));
        list.variant(both(|rules| rules.moves_riders = |go| go.reversed, lost));
    }
}

/// Enough wrong rules to spoil any kind of go.
#[rustfmt::skip]
fn nudges(list: &mut Mistakes<Rules>) {
    // Who acts.
    list.nudge(|rules| rules.acts = |_, _| false);
    list.nudge(|rules| rules.acts = |_, go| go.level == 0 && !go.carried);
    list.nudge(|rules| rules.acts = |_, go| !go.carried);
    list.nudge(|rules| rules.acts = |_, go| go.level == 0 || go.load == 1);
    list.nudge(|rules| rules.acts = |_, go| go.level <= 1);
    // What blocks.
    list.nudge(|rules| rules.blocks = |_, _| false);
    list.nudge(|rules| rules.blocks = |world, go| world.enters(go, Blue) || go.bounce.is_some());
    list.nudge(|rules| rules.blocks = |world, go| world.enters(go, Blue) || (go.bounce.is_some() && !world.stacks[go.to].is_empty()));
    list.nudge(|rules| rules.blocks = |world, go| world.enters(go, Blue) || world.input.colour(go.from) == Blue);
    list.nudge(|rules| rules.blocks = |world, go| world.enters(go, Blue) && world.stacks[go.to].is_empty());
    list.nudge(|rules| rules.blocks = |world, go| world.enters(go, Blue) && world.input.colour(go.from) != Blue);
    list.nudge(|rules| rules.blocks = |world, go| world.enters(go, Blue) || go.to.row.max(go.to.col) == world.input.side() - 1);
    list.nudge(|rules| rules.blocks = |world, go| world.enters(go, Blue) || go.to.row.min(go.to.col) == 0);
    // Who turns round.
    list.nudge(|rules| rules.opposite = |go| Ok(go.heading));
    list.nudge(flip_back_when_stuck);
    list.nudge(|rules| rules.stay = align_riders);
    list.nudge(|rules| rules.stay = |world, go| flip_riders(world, go, true));
    list.nudge(|rules| rules.turn_riders = turn_bottom_piece);
    // What a stuck piece does to its stack.
    list.nudge(|rules| rules.stay = |world, go| world.stacks[go.from][go.level..].reverse());
    list.nudge(|rules| rules.stay = |world, go| world.stacks[go.from].rotate_left(go.level));
    // Who is carried.
    list.nudge(|rules| rules.lift = |stack, _| std::mem::take(stack));
    list.nudge(|rules| rules.lift = |stack, go| stack.drain(go.level..go.level + go.load.min(1)).collect());
    list.nudge(|rules| rules.lift = |stack, go| stack.drain(go.level..go.level + go.load.min(2)).collect());
    list.nudge(|rules| rules.lift = |stack, go| { let load = stack.split_off(go.level); stack.reverse(); load });
    list.nudge(|rules| rules.moves_riders = |_| false);
    // In what order they land.
    list.nudge(|rules| rules.reverses = |_, _| false);
    list.nudge(|rules| rules.reverses = |_, _| true);
    list.nudge(|rules| rules.reverses = |world, go| world.input.colour(go.from) == Red);
    list.nudge(|rules| rules.reverses = |world, go| world.enters(go, Red) && world.input.colour(go.from) == White);
    list.nudge(|rules| rules.reverses = |world, go| world.enters(go, Red) && go.onto == 0);
    list.nudge(|rules| rules.reverses = |world, go| world.enters(go, Red) && go.load == 2);
    list.nudge(|rules| rules.put = |stack, _, load| drop(stack.splice(..0, load)));
    list.nudge(|rules| rules.put = |stack, go, load| drop(stack.splice(go.onto.min(1)..go.onto.min(1), load)));
    list.nudge(|rules| rules.put = |stack, _, mut load| { let first = load.len().min(1); load[first..].reverse(); stack.extend(load) });
    // When the game ends.
    list.nudge(|rules| rules.is_tall = |height| height >= 3);
    list.nudge(|rules| rules.is_tall = |height| height >= 5);
    list.nudge(|rules| rules.is_tall = |height| height == 4 || height == 5);
    list.nudge(|rules| rules.looks = |go| !go.is_off(Edge));
    list.nudge(|rules| rules.looks = |go| !go.is_off(Blue));
    list.nudge(|rules| rules.looks = |go| !go.reversed);
    list.nudge(|rules| rules.looks = |go| go.reversed);
    list.nudge(|rules| rules.looks = |go| go.turn > 1);
}

pub fn look_only_after_turn(rules: &mut Rules) {
    rules.looks = |_| false;
    rules.looks_after_turn = true;
}

pub fn flip_back_when_stuck(rules: &mut Rules) {
    rules.keeps_turn_when_stuck = |_, _| false;
}

fn exactly_four(rules: &mut Rules) {
    rules.is_tall = |height| height == 4;
}

fn reverse_load_when_stuck(rules: &mut Rules) {
    rules.stay = |world, go| reverse_on_red(world, go.from, go.level);
}

fn reverse_on_red(world: &mut World, cell: Pos, level: usize) {
    if world.input.colour(cell) == Red {
        world.stacks[cell][level..].reverse();
    }
}

/// The cell is reversed once the pieces are on it.
fn put_and_reverse_all(stack: &mut Vec<usize>, go: &Event, load: Vec<usize>) {
    let at = if go.reversed { 0 } else { stack.len() };
    stack[at..].reverse();
    stack.splice(at..at, load);
}

/// Those who were there and those who arrive are reversed apart.
fn reverse_and_put(stack: &mut Vec<usize>, go: &Event, load: Vec<usize>) {
    if go.reversed {
        stack.reverse();
    }
    stack.extend(load);
}

fn flip_riders(world: &mut World, go: &Event, flips: bool) {
    for &rider in world.stacks[go.from]
        .iter()
        .skip(go.level + 1)
        .filter(|_| flips)
    {
        world.pieces[rider].heading = world.pieces[rider].heading.opposite();
    }
}

/// The riders all take the new direction of the piece that carries them.
fn align_riders(world: &mut World, go: &Event) {
    for &rider in world.stacks[go.from].iter().skip(go.level + 1) {
        world.pieces[rider].heading = go.heading.opposite();
    }
}

fn turn_bottom_piece(world: &mut World, go: &Event) {
    if let Some(&bottom) = world.stacks[go.from].first() {
        world.pieces[bottom].heading = go.heading.opposite();
    }
}

fn plus_two_if(is_wrong: bool, go: &Event) -> Result<Heading, Halt> {
    let wrong = Heading((go.heading.0 + 1) % 4 + 1);
    Ok(if is_wrong {
        wrong
    } else {
        go.heading.opposite()
    })
}

fn plus_two_or_crash(go: &Event) -> Result<Heading, Halt> {
    let wrong = Heading((go.heading.0 + 2) % 4);
    wrong.dir().map(|_| wrong).ok_or(Halt::Crash)
}
