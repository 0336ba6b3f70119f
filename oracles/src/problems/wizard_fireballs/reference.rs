//! Wizard Shark and Fireballs, with a list for each cell.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut balls = input.balls.clone();
    let mut board: Grid<Vec<Ball>> = Grid::filled(input.side, input.side, Vec::new());
    for round in 1..=u64::from(input.rounds) {
        for ball in balls.drain(..) {
            let pos = ball.ahead(ball.speed).wrapped(input.sides());
            board[pos].push(Ball { pos, ..ball });
        }
        seen.checkpoint(2 * round - 1, || state(board.cells().concat()));
        for pos in board.positions() {
            match board[pos][..] {
                [] => {}
                [lone] => balls.push(lone),
                _ => split(&board[pos], &mut balls),
            }
            board[pos].clear();
        }
        seen.checkpoint(2 * round, || state(balls.clone()));
    }
    total_mass(&balls)
}

fn split(merged: &[Ball], balls: &mut Vec<Ball>) {
    let mass = merged.iter().map(|ball| ball.mass).sum::<i32>() / 5;
    let speed = merged.iter().map(|ball| ball.speed).sum::<i32>() / merged.len() as i32;
    let Ball { pos, dir, .. } = merged[0];
    let are_mixed = merged
        .iter()
        .any(|ball| ball.dir.is_diagonal() != dir.is_diagonal());
    for dir in Dir8::ALL {
        if mass > 0 && dir.is_diagonal() == are_mixed {
            balls.push(Ball {
                pos,
                mass,
                speed,
                dir,
            });
        }
    }
}
