//! How many tilts a board needs from every start at once, so that a shape can choose its answer.

use super::{fast::CELLS, fast::Slides, *};

/// One way to place the marbles. A depth is the fewest tilts with no limit, or 0 if none will do.
#[derive(Clone, Copy)]
pub struct Start {
    pub marbles: Marbles,
    pub depth: u8,
    /// The depth for red if blue were not on the board.
    pub alone: u8,
}

/// The end of a list of tilts.
const NONE: u16 = u16::MAX;

/// Searches backwards from the winning tilts. Both marbles on one cell stand for red alone.
pub fn starts(input: &Input) -> Vec<Start> {
    let slides = Slides::of(input);
    let open = input.walls.find(|&is_wall| !is_wall);
    let floor = open.filter(|&pos| pos != input.hole);
    let floor: Vec<_> = floor.map(|pos| (pos, slides.cell(pos))).collect();
    let (count, hole) = (floor.len(), slides.cell(input.hole));
    let mut ranks = [0; CELLS];
    for (rank, &(_, cell)) in floor.iter().enumerate() {
        ranks[usize::from(cell)] = rank;
    }
    let number = |red: u8, blue: u8| ranks[usize::from(red)] * count + ranks[usize::from(blue)];

    // The tilts that lead to each position, as linked lists. Tilt `4 * p + turn` leaves position `p`.
    let (mut first, mut next) = (vec![NONE; count * count], vec![NONE; 4 * count * count]);
    let (mut depths, mut queue) = (vec![0_u8; count * count], VecDeque::new());
    for &(_, red) in &floor {
        for &(_, blue) in &floor {
            let from = number(red, blue);
            let (reds, blues, wins) = if red == blue {
                let ends = slides.alone(red);
                (ends, ends, ends.contains(&hole))
            } else {
                let tilts = slides.tilts(red, blue);
                (tilts.reds, tilts.blues, tilts.wins != 0)
            };
            if wins {
                depths[from] = 1;
                queue.push_back(from);
                continue;
            }
            for turn in (0..4).filter(|&turn| blues[turn] != hole) {
                let (tilt, to) = (4 * from + turn, number(reds[turn], blues[turn]));
                next[tilt] = std::mem::replace(&mut first[to], tilt as u16);
            }
        }
    }
    while let Some(to) = queue.pop_front() {
        let mut tilt = first[to];
        while tilt != NONE {
            let from = usize::from(tilt / 4);
            if depths[from] == 0 {
                depths[from] = depths[to].saturating_add(1);
                queue.push_back(from);
            }
            tilt = next[usize::from(tilt)];
        }
    }

    let mut starts = Vec::with_capacity(depths.len());
    for (row, &(red, _)) in floor.iter().enumerate() {
        let depths = &depths[row * count..][..count];
        let pairs = floor.iter().zip(depths);
        let others = pairs.filter(|((blue, _), _)| *blue != red);
        starts.extend(others.map(|(&(blue, _), &depth)| Start {
            marbles: Marbles { red, blue },
            depth,
            alone: depths[row],
        }));
    }
    starts
}
