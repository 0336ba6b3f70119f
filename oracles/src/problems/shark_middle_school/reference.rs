//! Shark Middle School with a search for every group, in every round.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut board, mut score, mut step) = (input.board.clone(), 0, 0);
    seen.checkpoint(0, || State::new(&board, score, &[]));
    while let Some(group) = best_group(&board) {
        for &cell in &group {
            board[cell] = EMPTY;
        }
        score += group.len().pow(2) as i64;
        seen.checkpoint(step + 1, || State::new(&board, score, &group));
        fall(&mut board);
        seen.checkpoint(step + 2, || State::new(&board, score, &[]));
        board = Symmetry::COUNTER_CLOCKWISE.grid(&board);
        seen.checkpoint(step + 3, || State::new(&board, score, &[]));
        fall(&mut board);
        step += 4;
        seen.checkpoint(step, || State::new(&board, score, &[]));
    }
    score
}

fn best_group(board: &Grid<i8>) -> Option<Vec<Pos>> {
    let (mut best, mut best_rank) = (None, (2, 0));
    let (mut visited, mut group) = (board.map(|_| false), Vec::new());
    // In reading order, each search starts from its group's anchor.
    for anchor in board.find(|&block| block > RAINBOW) {
        if replace(&mut visited[anchor], true) {
            continue;
        }
        group.clear();
        group.push(anchor);
        let mut searched = 0;
        while let Some(&cell) = group.get(searched) {
            searched += 1;
            for to in cell.neighbours() {
                let fits = |&block: &i8| block == RAINBOW || block == board[anchor];
                if board.get(to).is_some_and(fits) && !replace(&mut visited[to], true) {
                    group.push(to);
                }
            }
        }
        let mut rainbows = 0;
        for &cell in group.iter().filter(|&&cell| board[cell] == RAINBOW) {
            visited[cell] = false;
            rainbows += 1;
        }
        if (group.len(), rainbows) >= best_rank {
            (best, best_rank) = (Some(group.clone()), (group.len(), rainbows));
        }
    }
    best
}

fn fall(board: &mut Grid<i8>) {
    for col in 0..board.cols() {
        let mut free = board.rows() - 1;
        for row in (0..board.rows()).rev() {
            match board[Pos::new(row, col)] {
                EMPTY => {}
                BLACK => free = row - 1,
                block => {
                    board[Pos::new(row, col)] = EMPTY;
                    board[Pos::new(free, col)] = block;
                    free -= 1;
                }
            }
        }
    }
}
