//! The one sequence of moves that a replay shows. A choice is a direction, clockwise from up.

use super::*;

pub fn best(input: &Input, rules: &Rules) -> Result<Line, Halt> {
    let (score, step) = best_step(&Position::start(input), rules, &mut reach_table(rules))?;
    Ok(Line {
        choices: way_to(step).into_iter().map(|dir| dir as usize).collect(),
        merit: score.into(),
    })
}

pub fn follow(input: &Input, line: &[usize], probe: &mut Watcher) -> Result<(), Halt> {
    let (rules, mut now) = (probe.rules(), Position::start(input));
    let mut score = (rules.score)(&now);
    probe.step(0, || now.state())?;
    for dir in line.iter().map(|&choice| Dir::ALL[choice]) {
        if now.moves == rules.moves {
            let moves = now.moves;
            return probe.refuse(text! { "No move follows move {moves}.", "{moves}번째 이동 뒤에는 더 움직이지 않습니다." });
        }
        if !rules.repeats_direction && last_move(now.step) == Some(dir) {
            return probe.refuse(text! { "A second move {dir} in a row is not tried.", "{dir}으로 연달아 밀어 보지 않습니다.", dir = dir.name() });
        }
        let next = now.after(dir, rules);
        probe.event(|| Event::of(&now, dir, &next, next.largest));
        now = next;
        score = score.max((rules.score)(&now));
        probe.step(now.moves as u64, || now.state())?;
    }
    if score < now.largest {
        let largest = now.largest;
        probe.tell(text! { "The tile of {largest} is not counted.", "{largest} 블록을 최댓값에 반영하지 않습니다." });
    }
    Ok(())
}
