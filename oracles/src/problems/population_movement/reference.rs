//! Population Movement with a search from every cell, every day.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut people, mut days) = (input.people.clone(), 0);
    let mut union = Vec::new();
    seen.checkpoint(0, || State {
        people: people.clone(),
        united: people.map(|_| false),
        days,
    });
    loop {
        let mut visited = people.map(|_| false);
        let mut united = visited.clone();
        for first in people.positions() {
            if replace(&mut visited[first], true) {
                continue;
            }
            union.clear();
            union.push(first);
            let mut searched = 0;
            while let Some(&cell) = union.get(searched) {
                searched += 1;
                for to in cell.neighbours() {
                    if visited.get(to) == Some(&false) && input.opens(people[cell], people[to]) {
                        visited[to] = true;
                        union.push(to);
                    }
                }
            }
            // Visited cells are not compared again today, so they may change at once.
            if union.len() > 1 {
                let total: i32 = union.iter().map(|&cell| people[cell]).sum();
                for &cell in &union {
                    (people[cell], united[cell]) = (total / union.len() as i32, true);
                }
            }
        }
        if !united.cells().contains(&true) {
            return days;
        }
        days += 1;
        seen.checkpoint(days as u64, || State {
            people: people.clone(),
            united,
            days,
        });
    }
}
