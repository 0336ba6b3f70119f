//! Snake, second by second, as the rules tell it.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Empty,
    Apple,
    Body,
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut board = Grid::filled(input.side, input.side, Square::Empty);
    for &apple in &input.apples {
        board[apple] = Square::Apple;
    }
    board[START] = Square::Body;
    let mut body = VecDeque::from([START]);
    let (mut head, mut heading) = (START, Dir::Right);
    let mut turns = input.turns.iter().peekable();
    let mut second = 0;
    loop {
        second += 1;
        head = head.step(heading);
        let dead = !board.contains(head) || board[head] == Square::Body;
        if !dead {
            if board[head] != Square::Apple
                && let Some(tail) = body.pop_front()
            {
                board[tail] = Square::Empty;
            }
            board[head] = Square::Body;
            body.push_back(head);
            if let Some(turn) = turns.next_if(|turn| turn.second == second) {
                heading = turn.hand.of(heading);
            }
        }
        seen.checkpoint(second.into(), || {
            let mut apples = input.apples.clone();
            apples.retain(|&cell| board[cell] == Square::Apple);
            State::new(body.iter().copied().collect(), heading, apples, dead)
        });
        if dead {
            return second.into();
        }
    }
}
