//! Wizard Shark and Fireballs for spectators: its picture, and its events in words.

use super::*;

/// So many of a round's merges are told one by one.
const TOLD: usize = 3;

pub fn draw(input: &Input, step: u64, balls: &State) -> Scene {
    let (round, has_flown) = (step.div_ceil(2), step % 2 == 1);
    let title = match (round, has_flown) {
        (0, _) => Text::new("Start", "시작"),
        (_, true) => text!("Round {round}: flight", "{round}번째 이동: 날아가기"),
        (_, false) => text!("Round {round}: merging", "{round}번째 이동: 합치고 나누기"),
    };
    let mut scene = Scene::new(title, input.side, input.side, 1);
    scene.focus = balls.first().map_or(scene.focus, |ball| ball.pos);
    for stack in balls.chunk_by(|one, other| one.pos == other.pos) {
        let first = stack[0];
        let turned = |eighths| Ball {
            dir: first.dir.turned(eighths),
            ..first
        };
        if stack == [0, 2, 4, 6].map(turned) {
            let ways = if first.dir.is_diagonal() { "x" } else { "+" };
            scene.put(first.pos, fireball(first.mass, first.speed, ways));
        } else {
            for ball in stack {
                scene.put(
                    ball.pos,
                    fireball(ball.mass, ball.speed, ball.dir.letters()),
                );
            }
        }
        if stack.len() > 1 {
            (scene.focus, scene.cell(first.pos).alert) = (first.pos, has_flown);
        }
    }
    let (count, mass) = (balls.len(), total_mass(balls));
    scene.notes = vec![
        text!("Fireballs {count}", "파이어볼 {count}개"),
        text!("Total mass {mass}", "질량의 합 {mass}"),
    ];
    scene
}

fn fireball(mass: i32, speed: i32, ways: &str) -> Figure {
    let figure = Figure::new(Kind::Piece).tone(Tone::Orange);
    figure.label(mass).detail(format!("{speed}{ways}"))
}

pub fn legend(legend: &mut Legend) {
    legend.add(
        fireball(5, 2, "NE"),
        "mass 5, speed 2, flying north-east",
        "질량 5, 속력 2, 북동쪽",
    );
    legend.add(
        fireball(5, 2, "+"),
        "four, in the even directions",
        "짝수 방향으로 네 개",
    );
    legend.add(
        fireball(5, 2, "x"),
        "four, in the odd directions",
        "홀수 방향으로 네 개",
    );
}

pub fn arrays(input: &Input, balls: &State, list: &mut Arrays) {
    let [mut counts, mut masses, mut speeds] =
        [(); 3].map(|()| Grid::filled(input.side, input.side, 0));
    for ball in balls {
        counts[ball.pos] += 1;
        masses[ball.pos] += i64::from(ball.mass);
        speeds[ball.pos] += i64::from(ball.speed);
    }
    list.board(
        "the number of fireballs on ({row},{col})",
        "({row},{col})의 파이어볼 수",
        1,
        counts,
    );
    list.board(
        "the summed mass on ({row},{col})",
        "({row},{col})의 질량의 합",
        1,
        masses,
    );
    list.board(
        "the summed speed on ({row},{col})",
        "({row},{col})의 속력의 합",
        1,
        speeds,
    );
}

pub fn describe(_: &Input, event: &Event) -> Option<Text> {
    let Event::Merges(merges) = event else {
        return None;
    };
    let mut told = match merges.len() {
        0 => return None,
        1 => text! { "Fireballs merge on one cell.", "한 칸에서 파이어볼이 합쳐집니다." },
        n => text! { "Fireballs merge on {n} cells.", "{n}칸에서 파이어볼이 합쳐집니다." },
    };
    merges
        .iter()
        .take(TOLD)
        .for_each(|merge| told += tell(merge));
    if merges.len() > TOLD {
        told += text! { " The others do likewise.", " 나머지 칸도 마찬가지입니다." };
    }
    Some(told)
}

fn tell(merge: &Merge) -> Text {
    let (cell, count, sum) = (merge.piece.pos.label(1), merge.count, merge.mass);
    let Ball {
        mass, speed, dir, ..
    } = merge.piece;
    let ways = if dir.is_diagonal() {
        "1, 3, 5, 7"
    } else {
        "0, 2, 4, 6"
    };
    if merge.vanishes {
        return text! { " On {cell}, {count} with a total mass of {sum} vanish.",
        " {cell}의 {count}개는 질량의 합이 {sum}뿐이라 사라집니다." };
    }
    text! { " On {cell}, {count} with a total mass of {sum} become four of mass {mass} and speed {speed}, heading {ways}.",
    " {cell}의 {count}개(질량의 합 {sum})는 질량 {mass}, 속력 {speed}, 방향 {ways}인 네 개가 됩니다." }
}
