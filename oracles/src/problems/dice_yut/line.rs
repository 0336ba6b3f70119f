//! The one game that a replay shows. A choice is the piece that takes the next roll.

use super::scene::{cell_name, piece_name};
use super::*;

pub fn best(input: &Input, rules: &Rules) -> Result<Line, Halt> {
    Board::of(rules).best(input)
}

pub fn follow(input: &Input, line: &[usize], probe: &mut Watcher) -> Result<(), Halt> {
    let (board, mut now) = (Board::of(probe.rules()), Position::default());
    probe.step(0, || now.state())?;
    for (turn, (&choice, &roll)) in line.iter().zip(input).enumerate() {
        let piece = choice % PIECES;
        match board.moved(now, choice, roll) {
            Ok(after) => {
                let (name, gain) = (piece_name(piece), after.score - now.score);
                let [from, to] = [now, after].map(|at| cell_name(at.pieces[piece].cell));
                probe.tell(text! { "On a roll of {roll}, piece {name} goes from {from} to {to}, and scores {gain}.",
                "눈이 {roll}입니다. {name} 말이 {from}에서 {to}으로 가서 {gain}점을 얻습니다.", from, to });
                now = after;
            }
            Err(obstacle) => {
                let why = explain(&obstacle, &now, piece, roll);
                if !board.spends_roll_on(&obstacle) {
                    return probe.refuse(text! { "{why} So it cannot be played this way.",
                    "{why} 그래서 이 수는 둘 수 없습니다.", why });
                }
                probe.tell(text! { "{why} The roll is spent on it anyway.",
                "{why} 그런데도 이 말을 고르고 차례를 넘깁니다.", why });
            }
        }
        probe.step(turn as u64 + 1, || now.state())?;
    }
    Ok(())
}

fn explain(obstacle: &Obstacle, now: &Position, piece: usize, roll: usize) -> Text {
    let (name, from) = (piece_name(piece), cell_name(now.pieces[piece].cell));
    match *obstacle {
        Obstacle::Finished => text!(
            "Piece {name} has finished.",
            "{name} 말은 이미 도착했습니다."
        ),
        Obstacle::MustTakeShortcut => text! { "From {from}, piece {name} must take the shortcut.",
        "{from}에 있는 {name} 말은 반드시 지름길로 가야 합니다.", from },
        Obstacle::Overshoots => text! { "A roll of {roll} takes piece {name} beyond the finish.",
        "{roll}칸을 가면 {name} 말이 도착 칸을 지나칩니다." },
        Obstacle::Blocked(to, other) => {
            let (there, other) = (now.pieces[other].cell, piece_name(other));
            let (is_same, to, there) = (there == to, cell_name(to), cell_name(there));
            if is_same {
                text! { "A roll of {roll} takes piece {name} to {to}, where piece {other} stands.",
                "{name} 말이 {roll}칸을 가서 닿을 {to}에 {other} 말이 있습니다.", to }
            } else {
                text! { "A roll of {roll} takes piece {name} to {to}, which counts as taken because piece {other} stands on {there}.",
                "{name} 말이 {roll}칸을 가서 닿을 {to}을, {other} 말이 있는 {there}과 같은 칸으로 봅니다.", to, there }
            }
        }
    }
}
