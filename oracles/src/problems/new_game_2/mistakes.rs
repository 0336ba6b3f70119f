//! The ways in which people misread New Game 2: most of New Game's, and some that need splits.

use super::NewGame2;
use crate::problem::Mistake;
use crate::problems::new_game::input::Ground::{Blue, Edge};
use crate::problems::new_game::mistakes::{
    flip_back_when_stuck, look_only_after_turn, look_unless,
};
use crate::problems::new_game::reference::{self, Look, Rules, find};
use crate::text::Text;

/// Each way of losing riders (always, on red, on white), with each way of then not finding one.
macro_rules! losing_riders {
    ($($when_lost:expr),*) => {
        &[$(
            |rules| { rules.moves_riders = |_| false; $when_lost(rules) },
            |rules| { rules.moves_riders = |go| !go.reversed; $when_lost(rules) },
            |rules| { rules.moves_riders = |go| go.reversed; $when_lost(rules) },
        )*]
    };
}

pub(super) const MISTAKES: &[Mistake<NewGame2>] = &[
    NewGame2::PLAYS_TURN_1001,
    NewGame2::MISSES_TURN_1000,
    NewGame2::RED_IGNORED_AFTER_BOUNCE,
    Mistake {
        id: "only-bottom-moves",
        text: Text::new(
            "Only the bottom piece of a stack moves, as in New Game.",
            "새로운 게임 1편처럼 맨 아래에 있는 말만 움직입니다.",
        ),
        hint: Text::new(
            "Every piece moves in its go, wherever it is in its stack, and carries those above it.",
            "모든 말은 더미의 어디에 있든 자기 차례에 위의 말들을 업고 움직입니다.",
        ),
        variants: &[|rules| rules.acts = reference::RULES.acts],
    },
    NewGame2::RED_REVERSES_WHOLE_CELL,
    NewGame2::RED_REVERSED_WHEN_STUCK,
    NewGame2::BOUNCE_NOT_SAVED,
    NewGame2::OPPOSITE_IS_PLUS_TWO,
    NewGame2::GIVES_UP_WITH_TURN,
    Mistake {
        id: "checks-at-turn-end",
        text: Text::new(
            "Heights are tested only when the turn is over.",
            "턴이 끝난 뒤에만 쌓인 말의 수를 검사합니다.",
        ),
        hint: Text::new(
            "Test after every single move: a stack of four can split again before the turn is over.",
            "말 하나가 움직일 때마다 검사하세요. 4개가 쌓였다가 턴이 끝나기 전에 다시 갈라질 수 있습니다.",
        ),
        variants: &[look_only_after_turn],
    },
    Mistake {
        id: "stuck-flip-lost",
        text: Text::new(
            "A piece that is blocked on both sides does not keep the flipped direction.",
            "양쪽이 막힌 말의 바뀐 방향을 유지하지 않습니다.",
        ),
        hint: Text::new(
            "Store the flip even if the piece cannot move, and do not flip it back: another piece may carry it away.",
            "움직이지 못하더라도 바뀐 방향을 저장하고 되돌리지 마세요. 나중에 다른 말에 업혀 빠져나갈 수 있습니다.",
        ),
        variants: &[
            flip_back_when_stuck,
            // It is lost in the branch for one kind of obstacle ahead, or for one behind.
            |rules| rules.keeps_turn_when_stuck = |_, go| go.bounce != Some(Blue),
            |rules| rules.keeps_turn_when_stuck = |world, go| world.input.ground(go.to) != Blue,
        ],
    },
    Mistake {
        id: "flips-twice",
        text: Text::new(
            "Between a blue cell and the edge, the direction is flipped twice.",
            "파란색 칸과 판 끝 사이에서 방향을 두 번 바꿉니다.",
        ),
        hint: Text::new(
            "Treat blue and the edge in one test: two tests in a row can each flip the piece.",
            "파란색 칸과 판 밖을 한 조건으로 검사하세요. 따로 잇달아 검사하면 방향이 두 번 바뀔 수 있습니다.",
        ),
        variants: &[
            |rules| rules.keeps_turn_when_stuck = |world, go| world.input.ground(go.to) != Edge,
            |rules| rules.keeps_turn_when_stuck = |_, go| go.bounce != Some(Edge),
        ],
    },
    Mistake {
        id: "no-check-after-bounce",
        text: Text::new(
            "The height test is lost after a bounce.",
            "방향을 바꿔 이동한 뒤에는 쌓인 말의 수를 검사하지 않습니다.",
        ),
        hint: Text::new(
            "Test the height after every kind of move, and pass on the result of a recursive call.",
            "어떤 경우로 이동했든 쌓인 말의 수를 검사하고, 재귀 호출의 결과도 그대로 반환하세요.",
        ),
        variants: &[
            |rules| rules.looks_at = |go| look_unless(go.bounce == Some(Edge), Look::Destination),
            |rules| rules.looks_at = |go| look_unless(go.bounce == Some(Blue), Look::Destination),
            |rules| rules.looks_at = |go| look_unless(go.bounce.is_some(), Look::Destination),
            |rules| rules.looks_at = |go| look_unless(go.bounce == Some(Edge), Look::Everywhere),
            |rules| rules.looks_at = |go| look_unless(go.bounce == Some(Blue), Look::Everywhere),
            |rules| rules.looks_at = |go| look_unless(go.bounce.is_some(), Look::Everywhere),
        ],
    },
    Mistake {
        id: "riders-left-behind",
        text: Text::new(
            "Carried pieces keep their old recorded position.",
            "업혀서 이동한 말의 위치를 갱신하지 않습니다.",
        ),
        hint: Text::new(
            "Update the row and column of every piece that moves, not only of the one whose go it is.",
            "자기 차례인 말뿐 아니라 함께 이동한 모든 말의 행과 열을 갱신하세요.",
        ),
        variants: losing_riders!(lift_nothing, lift_whole_cell, lift_top, skip, crash),
    },
    NewGame2::EXACTLY_FOUR,
    NewGame2::RIDERS_FLIPPED,
    NewGame2::STEPS_ONTO_BLUE,
];

// What code does with a piece that is not in the stack of its recorded cell.

fn lift_nothing(rules: &mut Rules) {
    rules.level = |stack, piece| Ok(find(stack, piece).unwrap_or(stack.len()));
}

fn lift_whole_cell(rules: &mut Rules) {
    rules.level = |stack, piece| Ok(find(stack, piece).unwrap_or(0));
}

fn lift_top(rules: &mut Rules) {
    rules.level = |stack, piece| Ok(find(stack, piece).unwrap_or(stack.len().saturating_sub(1)));
}

fn skip(rules: &mut Rules) {
    lift_nothing(rules);
    rules.acts = |_, go| go.load > 0;
}

fn crash(rules: &mut Rules) {
    rules.level = reference::RULES.level;
}
