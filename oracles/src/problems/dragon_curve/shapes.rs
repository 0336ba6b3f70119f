//! Dragon Curve's shapes. A lone curve says little about where it lies, so the steered shapes put
//! curves together, and against the edges.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let count = choices.range(CURVES.of(size));
        let curve = |_| {
            let generation = choices.range(GENERATION.up_to(size));
            anywhere(choices, generation)
        };
        let curves = (0..count).map(curve).collect();
        Input { curves }
    });
    shapes! { list;
        "crowded" => |choices, size| { let spot = choices.cell(LATTICE); around(choices, size, &[spot]) },
            "curves that meet around one point",
            "한 점 주변에서 커브들이 만납니다";
        "cornered" => cornered,
            "curves crowded against an edge, or into a corner",
            "가장자리나 모서리에 커브들을 몰아넣습니다";
        "opposite" => opposite,
            "curves that face each other from opposite edges",
            "마주 보는 두 가장자리에 커브들을 놓습니다";
        "pinwheel" => pinwheel,
            "short curves that each bring one corner to a square",
            "짧은 커브들이 한 정사각형에 꼭짓점을 하나씩 보탭니다";
        "longest" => longest,
            "the most curves, all of the latest generation",
            "가장 높은 세대의 커브를 가장 많이 놓습니다";
    }
    list.vary(vary);
    let family = (
        "two curves up to generation 3 that start within 5 by 5 points of the first or the last corner",
        "첫 모서리나 마지막 모서리의 5×5 점에서 시작하는 3세대 이하의 커브 두 개",
    );
    list.family(family, 2 * (5 * 5 * 4 * 4_u64).pow(2), |mut digits| {
        let origin = digits.pick(&[0, LAST - 4]);
        let curves = [(); 2].map(|()| Curve {
            start: Pos::new(
                origin + digits.take(5) as i32,
                origin + digits.take(5) as i32,
            ),
            heading: digits.take(4),
            generation: digits.take(4) as u32,
        });
        valid(curves.to_vec())
    });
}

fn valid(curves: Vec<Curve>) -> Option<Input> {
    let fits = curves.iter().all(|curve| curve.stray().is_none());
    fits.then_some(Input { curves })
}

/// The least and the greatest start from which a walk that begins at the origin stays on the lattice.
fn starts(walk: &[Pos]) -> (Pos, Pos) {
    let (mut least, mut most) = (Pos::new(0, 0), Pos::new(LAST, LAST));
    for point in walk {
        least = Pos::new(least.row.max(-point.row), least.col.max(-point.col));
        most = Pos::new(
            most.row.min(LAST - point.row),
            most.col.min(LAST - point.col),
        );
    }
    (least, most)
}

fn at_origin(choices: &mut Choices, generation: u32) -> Curve {
    Curve {
        start: Pos::default(),
        heading: choices.below(4),
        generation,
    }
}

fn anywhere(choices: &mut Choices, generation: u32) -> Curve {
    let curve = at_origin(choices, generation);
    let (least, most) = starts(&reference::walk(curve));
    let start = least + choices.cell((most.row - least.row + 1, most.col - least.col + 1));
    Curve { start, ..curve }
}

/// A curve with one of its points on `spot`, or as near as the lattice allows.
fn through(choices: &mut Choices, generation: u32, spot: Pos) -> Curve {
    let curve = at_origin(choices, generation);
    let walk = reference::walk(curve);
    let (least, most) = starts(&walk);
    let Pos { row, col } = spot - walk[choices.edgy(0..=walk.len() - 1)];
    let start = Pos::new(
        row.clamp(least.row, most.row),
        col.clamp(least.col, most.col),
    );
    Curve { start, ..curve }
}

/// The curves take the spots in turn.
fn around(choices: &mut Choices, size: Size, spots: &[Pos]) -> Input {
    let latest = choices.edgy(GENERATION.up_to(size));
    let spread = choices.pick(&[1, 1, 2, size.of(1, 5, 15)]);
    let count = choices.edgy(CURVES.of(size)).max(spots.len());
    let curve = |index: usize| {
        let by = choices.cell((2 * spread + 1, 2 * spread + 1)) - Pos::new(spread, spread);
        let generation = choices.edgy(0..=latest);
        through(choices, generation, spots[index % spots.len()] + by)
    };
    let curves = (0..count).map(curve).collect();
    Input { curves }
}

fn cornered(choices: &mut Choices, size: Size) -> Input {
    let along = choices.range(0..=LAST);
    let spot = Pos::new(choices.pick(&[0, LAST]), choices.pick(&[0, LAST, along]));
    let spot = Symmetry::any(choices).cell(spot, LATTICE);
    around(choices, size, &[spot])
}

fn opposite(choices: &mut Choices, size: Size) -> Input {
    let row = choices.edgy(0..=LAST - 1);
    let mut spots = [Pos::new(row, LAST + 1), Pos::new(row + 1, -1)];
    if choices.chance(1, 2) {
        spots = spots.map(|spot| Pos::new(spot.col, spot.row));
    }
    around(choices, size, &spots)
}

fn pinwheel(choices: &mut Choices, size: Size) -> Input {
    let (count, mut curves) = (CURVES.most(size), Vec::new());
    while curves.len() < count {
        let square = choices.edgy_cell((LAST, LAST));
        for corner in positions(2, 2) {
            let generation = choices.scaled(0..=2);
            curves.push(through(choices, generation, square + corner));
        }
    }
    curves.truncate(count);
    choices.shuffle(&mut curves);
    Input { curves }
}

fn longest(choices: &mut Choices, size: Size) -> Input {
    let curve = |_| anywhere(choices, GENERATION.most(size));
    let curves = (0..CURVES.most(size)).map(curve).collect();
    Input { curves }
}

/// All the curves turned with the lattice, or moved together towards its first corner.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let mut curves = input.curves.clone();
    if choices.chance(1, 2) {
        for curve in &mut curves {
            curve.start = Symmetry::COUNTER_CLOCKWISE.cell(curve.start, LATTICE);
            curve.heading = (curve.heading + 1) % 4;
        }
    } else {
        let points = curves.iter().flat_map(|&curve| reference::walk(curve));
        let margin = points.reduce(|a, b| Pos::new(a.row.min(b.row), a.col.min(b.col)))?;
        curves
            .iter_mut()
            .for_each(|it| it.start = it.start - margin);
    }
    valid(curves)
}
