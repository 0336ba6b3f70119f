//! The one game that a replay shows. A choice is how many cells the shark goes.

use super::*;

pub fn best(input: &Input, rules: &Rules) -> Result<Line, Halt> {
    best_line(input, &mut Probe::new(rules, FUEL))
}

pub fn follow(input: &Input, line: &[usize], probe: &mut Watcher) -> Result<(), Halt> {
    let (rules, mut now) = (probe.rules(), start(input));
    probe.step(0, || now.clone())?;
    for round in 0..=line.len() {
        if round > 0 {
            let distance = line[round - 1] as i32;
            if let Some(obstacle) = obstacle(&now, distance, rules) {
                return probe.refuse(explain(&obstacle, distance));
            }
            now = advanced(&now, distance);
        }
        let (cell, before) = (now.shark.label(1), now.score);
        probe.tell(match eat(&mut now, round == 0, rules) {
            Some(Fish { number, dir }) => {
                let gain = now.score - before;
                text! { "The shark eats fish {number} on {cell}, scores {gain}, and now faces {way}.",
                "상어가 {cell}의 {number}번 물고기를 먹어 {gain}점을 얻고 {way}을 봅니다.", way = dir.name() }
            }
            None => text! { "The shark goes to {cell}, which is empty.",
            "상어가 빈칸인 {cell} 칸으로 갑니다." },
        });
        let step = (round as u64 + 1) * ROUND;
        probe.step(step, || now.clone())?;
        swim_all(&mut now, step, probe)?;
    }
    if (1..SIDE).all(|distance| obstacle(&now, distance, rules).is_some()) {
        probe.tell(Text::new(
            "The shark has no fish to go to.",
            "상어가 먹으러 갈 물고기가 없습니다.",
        ));
    }
    if !is_recorded(&now, rules) {
        let score = now.score;
        probe.tell(
            text! { "The score of {score} is never compared with the best so far.",
            "여기서 얻은 {score}점은 최댓값과 비교하지 않고 지나칩니다." },
        );
    }
    Ok(())
}

fn explain(obstacle: &Obstacle, distance: i32) -> Text {
    let why = match obstacle {
        Obstacle::Edge => Text::new("it is outside the sea", "공간 밖입니다"),
        Obstacle::OutOfReach => Text::new("it never looks that far", "그렇게 멀리는 보지 않습니다"),
        Obstacle::NoFish => Text::new("no fish is there", "그 칸에 물고기가 없습니다"),
        Obstacle::EmptyCellBefore => {
            Text::new("an empty cell is in the way", "도중에 빈칸이 있습니다")
        }
        Obstacle::FishBefore => Text::new("a fish is in the way", "도중에 물고기가 있습니다"),
    };
    text! { "The shark does not go to the cell {distance} ahead: {why}.",
    "상어가 {distance}칸 앞으로 가지 못합니다. {why}.", why }
}
