//! The ways in which people misread either New Game. Each edition lists these and its own.

use super::input::Ground::{Blue, Edge, Red};
use super::input::{Heading, LAST_TURN};
use super::reference::{Look, Rules, World};
use super::{Edition, Event, Stacking, What};
use crate::probe::Halt;
use crate::problem::Mistake;
use crate::text::Text;

impl<E: Edition> Stacking<E> {
    pub(crate) const PLAYS_TURN_1001: Mistake<Self> = Mistake {
        id: "plays-turn-1001",
        text: Text::new(
            "The loop runs one turn too many and prints 1001.",
            "턴을 한 번 더 진행해서 1001을 출력합니다.",
        ),
        hint: Text::new(
            "Check the loop's bound and where the turn is counted: a game that would end in turn 1001 gives -1.",
            "반복 조건과 턴을 세는 위치를 확인하세요. 1001번째 턴에 끝나는 게임의 답은 -1입니다.",
        ),
        variants: &[|rules| rules.last_turn = LAST_TURN + 1],
    };

    pub(crate) const MISSES_TURN_1000: Mistake<Self> = Mistake {
        id: "misses-turn-1000",
        text: Text::new(
            "A game that ends in turn 1000 gives -1.",
            "1000번째 턴에 끝나는 게임에서 -1을 출력합니다.",
        ),
        hint: Text::new(
            "1000 is a legal answer: look for `< 1000` in the loop, or `>= 1000` before printing -1.",
            "1000도 답이 될 수 있습니다. 반복 조건의 `< 1000`이나 -1을 출력하는 조건의 `>= 1000`을 찾아보세요.",
        ),
        variants: &[|rules| rules.last_turn = LAST_TURN - 1],
    };

    pub(crate) const RED_IGNORED_AFTER_BOUNCE: Mistake<Self> = Mistake {
        id: "red-ignored-after-bounce",
        text: Text::new(
            "After a bounce, a red cell is treated as white.",
            "방향을 바꾼 뒤에 들어가는 빨간색 칸을 흰색 칸처럼 처리합니다.",
        ),
        hint: Text::new(
            "After turning round, look at the new cell's colour again: red reverses the moving pieces there too.",
            "방향을 바꾼 뒤에는 새 칸의 색을 다시 확인하세요. 이때도 빨간색 칸이면 순서를 뒤집어야 합니다.",
        ),
        variants: &[
            |rules| rules.reverses = |world, go| is_red(world, go) && go.bounce.is_none(),
            |rules| rules.reverses = |world, go| is_red(world, go) && go.bounce != Some(Blue),
            |rules| rules.reverses = |world, go| is_red(world, go) && go.bounce != Some(Edge),
        ],
    };

    pub(crate) const RED_REVERSES_WHOLE_CELL: Mistake<Self> = Mistake {
        id: "red-reverses-whole-cell",
        text: Text::new(
            "Red also reverses the pieces that were already there.",
            "빨간색 칸에 원래 있던 말까지 뒤집습니다.",
        ),
        hint: Text::new(
            "Reverse only the moving pieces, then put them on top of the cell's stack.",
            "이동하는 말들만 뒤집은 다음 그 칸의 맨 위에 올리세요.",
        ),
        variants: &[
            // The cell is reversed once they are on it.
            |rules| {
                rules.put = |stack, go, load| {
                    let at = if go.reversed { 0 } else { stack.len() };
                    stack[at..].reverse();
                    stack.splice(at..at, load);
                };
            },
            // Those who were there and those who arrive are reversed apart.
            |rules| {
                rules.put = |stack, go, load| {
                    if go.reversed {
                        stack.reverse();
                    }
                    stack.extend(load);
                };
            },
        ],
    };

    pub(crate) const RED_REVERSED_WHEN_STUCK: Mistake<Self> = Mistake {
        id: "red-reversed-when-stuck",
        text: Text::new(
            "A blocked stack on a red cell is reversed in place.",
            "빨간색 칸에서 움직이지 못한 말들을 제자리에서 뒤집습니다.",
        ),
        hint: Text::new(
            "A piece that is blocked on both sides enters no cell: do not handle it as a move onto its own.",
            "양쪽이 막힌 말은 어느 칸에도 들어가지 않습니다. 제자리로 이동한 것처럼 처리하지 마세요.",
        ),
        variants: &[
            |rules| rules.stay = |world, go| reverse_in_place(world, go, go.level),
            if E::SPLITS {
                |rules| rules.stay = |world, go| reverse_in_place(world, go, 0)
            } else {
                // Harmless alone, flipping back shows once a stuck stack can get away.
                |rules| {
                    rules.stay = |world, go| reverse_in_place(world, go, go.level);
                    flip_back_when_stuck(rules);
                }
            },
        ],
    };

    pub(crate) const BOUNCE_NOT_SAVED: Mistake<Self> = Mistake {
        id: "bounce-not-saved",
        text: Text::new(
            "The flipped direction serves one step and is not stored.",
            "바꾼 방향을 한 번만 쓰고 저장하지 않습니다.",
        ),
        hint: Text::new(
            "Write the new direction back to the piece, not only to a local copy.",
            "바뀐 방향을 지역 변수에만 두지 말고 말의 정보에 저장하세요.",
        ),
        variants: Self::for_edition(
            3,
            &[
                |rules| rules.keeps_turn = |_| false,
                |rules| rules.keeps_turn = |go| go.bounce != Some(Blue),
                |rules| rules.keeps_turn = |go| go.bounce != Some(Edge),
                |rules| rules.keeps_turn = |go| go.what == What::Stays,
            ],
        ),
    };

    pub(crate) const OPPOSITE_IS_PLUS_TWO: Mistake<Self> = Mistake {
        id: "opposite-is-plus-two",
        text: Text::new(
            "The opposite of direction d is taken as (d + 2) % 4.",
            "방향 d의 반대를 (d + 2) % 4로 계산합니다.",
        ),
        hint: Text::new(
            "The directions are right, left, up, down, not clockwise: swap 1 with 2, and 3 with 4.",
            "방향 번호는 시계 방향이 아니라 오른쪽, 왼쪽, 위쪽, 아래쪽 순서입니다. 1과 2, 3과 4를 서로 바꾸세요.",
        ),
        variants: &[
            |rules| rules.opposite = |go| Ok(plus_two_from_zero(go.heading)),
            // Counted from 1, left becomes 0: a table's spare entry, or a missing key.
            |rules| rules.opposite = |go| Ok(Heading((go.heading.0 + 2) % 4)),
            |rules| {
                rules.opposite = |go| match (go.heading.0 + 2) % 4 {
                    0 => Err(Halt::Crash),
                    code => Ok(Heading(code)),
                };
            },
            // A table that lists down before up.
            |rules| rules.opposite = |go| Ok(plus_two_from_zero(go.heading).opposite()),
            |rules| rules.opposite = |go| Ok(plus_two_if(go.bounce == Some(Blue), go.heading)),
            |rules| rules.opposite = |go| Ok(plus_two_if(go.bounce == Some(Edge), go.heading)),
        ],
    };

    pub(crate) const GIVES_UP_WITH_TURN: Mistake<Self> = Mistake {
        id: "gives-up-with-turn",
        text: Text::new(
            "When nothing can move, the current turn is printed instead of -1.",
            "움직일 수 있는 말이 없으면 -1 대신 그때의 턴을 출력합니다.",
        ),
        hint: Text::new(
            "A game in which no piece can move never ends: leaving the loop early must print -1.",
            "어느 말도 움직이지 못하는 게임은 끝나지 않습니다. 반복을 일찍 빠져나올 때도 -1을 출력하세요.",
        ),
        variants: &[
            |rules| rules.gives_up = |world, turn| is_still(world, turn).then_some(turn.into()),
            // The still turn is not counted, or the counter is already one on.
            |rules| {
                rules.gives_up = |world, turn| is_still(world, turn).then_some(i64::from(turn) - 1);
            },
            |rules| {
                rules.gives_up = |world, turn| is_still(world, turn).then_some(i64::from(turn) + 1);
            },
        ],
    };

    pub(crate) const EXACTLY_FOUR: Mistake<Self> = Mistake {
        id: "exactly-four",
        text: Text::new(
            "Only a stack of exactly four ends the game.",
            "말이 정확히 4개 쌓일 때만 게임을 끝냅니다.",
        ),
        hint: Text::new(
            "Test for `>= 4`: two stacks can meet to make five or six at once.",
            "`>= 4`로 검사하세요. 두 더미가 합쳐져 한 번에 5개나 6개가 될 수 있습니다.",
        ),
        variants: &[
            exactly_four,
            if E::SPLITS {
                |rules| {
                    exactly_four(rules);
                    rules.looks_at = |_| Look::Everywhere;
                }
            } else {
                |rules| {
                    exactly_four(rules);
                    look_only_after_turn(rules);
                }
            },
        ],
    };

    pub(crate) const RIDERS_FLIPPED: Mistake<Self> = Mistake {
        id: "riders-flipped",
        text: Text::new(
            "A bounce turns the carried pieces round too.",
            "방향을 바꿀 때 업힌 말들의 방향까지 바꿉니다.",
        ),
        hint: Text::new(
            "Only the piece whose go it is turns round. Those above it keep their directions.",
            "자기 차례인 말만 방향을 바꿉니다. 위에 업힌 말들의 방향은 그대로 두세요.",
        ),
        variants: Self::for_edition(
            4,
            &[
                |rules| rules.turn_riders = |world, go| flip_riders(world, go, true),
                |rules| {
                    rules.turn_riders = |world, go| flip_riders(world, go, go.bounce == Some(Blue));
                },
                |rules| {
                    rules.turn_riders = |world, go| flip_riders(world, go, go.bounce == Some(Edge));
                },
                // They all take the new direction of the piece that carries them.
                |rules| {
                    rules.turn_riders =
                        |world, go| world.steer_riders(go, |_| go.heading.opposite());
                },
                |rules| {
                    rules.turn_riders = |world, go| flip_riders(world, go, go.what == What::Moves);
                },
            ],
        ),
    };

    pub(crate) const STEPS_ONTO_BLUE: Mistake<Self> = Mistake {
        id: "steps-onto-blue",
        text: Text::new(
            "After a bounce, a piece steps onto a blue cell.",
            "방향을 바꾼 뒤에는 파란색 칸에도 들어갑니다.",
        ),
        hint: Text::new(
            "After turning round, test the new cell for blue as well as for the edge. If it is either, the piece stays.",
            "방향을 바꾼 뒤에는 새 칸이 판 밖인지뿐 아니라 파란색인지도 확인하세요. 둘 중 하나라면 제자리에 머뭅니다.",
        ),
        variants: &[
            |rules| rules.blocks = |world, go| is_blue(world, go) && go.bounce.is_none(),
            |rules| rules.blocks = |world, go| is_blue(world, go) && go.bounce != Some(Blue),
            |rules| rules.blocks = |world, go| is_blue(world, go) && go.bounce != Some(Edge),
        ],
    };

    /// The variants after the first `shared` differ from those only where stacks split.
    const fn for_edition(shared: usize, variants: &[fn(&mut Rules)]) -> &[fn(&mut Rules)] {
        if E::SPLITS {
            variants
        } else {
            variants.split_at(shared).0
        }
    }
}

pub(crate) fn look_only_after_turn(rules: &mut Rules) {
    rules.looks_at = |_| Look::Nowhere;
    rules.looks_after_turn = true;
}

pub(crate) fn flip_back_when_stuck(rules: &mut Rules) {
    rules.keeps_turn_when_stuck = |_, _| false;
}

pub(crate) fn look_unless(lost: bool, look: Look) -> Look {
    if lost { Look::Nowhere } else { look }
}

pub(super) fn is_red(world: &World<'_>, go: &Event) -> bool {
    world.input.ground(go.to) == Red
}

pub(super) fn is_blue(world: &World<'_>, go: &Event) -> bool {
    world.input.ground(go.to) == Blue
}

pub(super) fn flip_riders(world: &mut World<'_>, go: &Event, flips: bool) {
    if flips {
        world.steer_riders(go, Heading::opposite);
    }
}

fn exactly_four(rules: &mut Rules) {
    rules.is_tall = |height| height == 4;
}

fn reverse_in_place(world: &mut World<'_>, go: &Event, level: usize) {
    if world.input.ground(go.from) == Red {
        world.stacks[go.from][level..].reverse();
    }
}

fn plus_two_from_zero(heading: Heading) -> Heading {
    Heading((heading.0 + 1) % 4 + 1)
}

fn plus_two_if(wrong: bool, heading: Heading) -> Heading {
    if wrong {
        plus_two_from_zero(heading)
    } else {
        heading.opposite()
    }
}

fn is_still(world: &World<'_>, turn: u32) -> bool {
    !world.moved_in.contains(&turn)
}
