//! Surveillance's shapes. A crowded office mostly answers 0 and hides every mistake, so the steered
//! ones leave room, and put the cameras where they get in each other's way.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "open" => open,
            "a few cameras and hardly any wall",
            "CCTV 몇 대만 있고 벽은 거의 없습니다";
        "lined-up" => lined_up,
            "cameras that share rows and columns",
            "CCTV들이 같은 행이나 열에 놓입니다";
        "walled" => walled,
            "many walls, with any number of cameras or none",
            "벽이 많고, CCTV는 없을 수도 있습니다";
        "rivals" => rivals,
            "the best combination differs from each camera's own best",
            "CCTV마다 가장 좋은 방향을 골라서는 최선이 되지 않습니다";
        "busiest" => busiest,
            "the most cameras with four settings each, in the largest office",
            "가장 큰 사무실에 방향이 네 가지인 CCTV를 가장 많이 놓습니다";
    }
    list.vary(|office, choices| Some(Symmetry::any(choices).grid(office)));
    let family = (
        "every office of 2 by 3 or 3 by 2",
        "2×3, 3×2 크기의 모든 사무실",
    );
    list.family(family, 2 * 7_u64.pow(6), |mut digits| {
        let (rows, cols) = digits.pick(&[(2, 3), (3, 2)]);
        Some(Grid::from_fn(rows, cols, |_| digits.take(7) as u8))
    });
}

/// An office without cameras, with walls on so many cells in 16.
fn office(choices: &mut Choices, size: Size, walls: usize) -> Input {
    let long = choices
        .range(SIDE.of(size))
        .max(choices.range(SIDE.of(size)));
    let short = if choices.chance(1, 6) {
        choices.range(1..=long.min(2))
    } else {
        choices.range((long + 1) / 2..=long)
    };
    let sides = choices.pick(&[(long, short), (short, long)]);
    choices.sprinkle(sides, (walls, 16), |_| WALL)
}

fn place(choices: &mut Choices, mut office: Input, count: usize, kinds: &[u8]) -> Input {
    for cell in choices.sample(office.positions().collect(), count) {
        office[cell] = choices.pick(kinds);
    }
    office
}

/// Mostly the types that have a choice to make, and often one type alone.
fn kinds(choices: &mut Choices) -> &'static [u8] {
    let mixed: &[u8] = &[1, 1, 2, 3, 3, 4, 5];
    choices.pick(&[
        mixed,
        mixed,
        mixed,
        mixed,
        &[1],
        &[2],
        &[3],
        &[4],
        &[1, 2],
        &[5, 1],
    ])
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let sides = [(); 2].map(|()| choices.range(SIDE.up_to(size)));
    let office = choices.sprinkle(sides.into(), (1, 7), |_| WALL);
    let count = choices.range(CAMERAS.up_to(size));
    place(choices, office, count, &[1, 2, 3, 4, 5])
}

fn open(choices: &mut Choices, size: Size) -> Input {
    let walls = choices.range(0..=2);
    let office = office(choices, size, walls);
    let (count, kinds) = (choices.range(1..=CAMERAS.most(size)), kinds(choices));
    place(choices, office, count, kinds)
}

fn lined_up(choices: &mut Choices, size: Size) -> Input {
    let walls = choices.range(0..=2);
    let (mut office, kinds) = (office(choices, size, walls), kinds(choices));
    let mut cell = choices.edgy_cell(office.sides());
    for _ in 0..choices.range(2..=CAMERAS.most(size)) {
        office[cell] = choices.pick(kinds);
        let other = choices.cell(office.sides());
        cell = choices.pick(&[Pos::new(cell.row, other.col), Pos::new(other.row, cell.col)]);
    }
    office
}

fn walled(choices: &mut Choices, size: Size) -> Input {
    let walls = choices.pick(&[4, 4, 5, 6, 7, 8, 12, 16, 0]);
    let office = office(choices, size, walls);
    let (count, kinds) = (choices.edgy(CAMERAS.up_to(size)), kinds(choices));
    place(choices, office, count, kinds)
}

fn rivals(choices: &mut Choices, size: Size) -> Input {
    let choice = Choice::Greedy {
        takes_last: choices.chance(1, 2),
    };
    let greedy = Rules { choice, ..RULES };
    let is_missed = |office: &Input| {
        let found = Survey::of(office, &greedy).best();
        found.is_ok_and(|(blind, _)| blind > fast::play(office, &mut Silent))
    };
    first_of(6, || open(choices, size), is_missed)
}

fn busiest(choices: &mut Choices, size: Size) -> Input {
    let (side, walls) = (SIDE.most(size), choices.pick(&[0, 0, 1, 3]));
    let office = choices.sprinkle((side, side), (walls, 16), |_| WALL);
    let kinds: &[u8] = choices.pick(&[&[1, 3, 4][..], &[1, 1, 3], &[1], &[4]]);
    place(choices, office, CAMERAS.most(size), kinds)
}
