//! The Blizzard, on the marbles as one line, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (places, mut line, mut score) = (places(input.rings), input.line.clone(), 0);
    for (number, &spell) in (1..).zip(&input.spells) {
        for place in frozen(&places, spell) {
            if let Some(marble) = line.get_mut(place) {
                *marble = 0;
            }
        }
        loop {
            line.retain(|&marble| marble != 0);
            let before = score;
            for run in line.chunk_by_mut(|a, b| a == b) {
                if run.len() >= 4 {
                    score += i64::from(run[0]) * run.len() as i64;
                    run.fill(0);
                }
            }
            if score == before {
                break;
            }
        }
        let runs = line.chunk_by(|a, b| a == b);
        let pairs = runs.flat_map(|run| [run.len() as u8, run[0]]);
        line = pairs.take(capacity(input.rings)).collect();
        seen.checkpoint(number * STEPS_PER_SPELL, || State::at_rest(&line, score));
    }
    score
}

/// Each cell's place in the line, from 0.
pub fn places(rings: i32) -> Grid<usize> {
    let mut places = Grid::filled(2 * rings + 1, 2 * rings + 1, 0);
    for (place, cell) in spiral(rings).into_iter().enumerate() {
        places[cell] = place;
    }
    places
}

/// The places that a spell's ice hits, from the centre outwards.
pub fn frozen(places: &Grid<usize>, spell: Spell) -> impl Iterator<Item = usize> {
    let centre = Pos::new(places.rows() / 2, places.cols() / 2);
    (1..=spell.reach).map(move |distance| places[centre.ahead(spell.dir, distance)])
}
