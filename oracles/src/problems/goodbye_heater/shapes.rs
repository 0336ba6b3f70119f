//! The shapes of Goodbye, Heater! A uniform K mostly answers 101, so the steered ones play first, and
//! set K where one degree more or less changes the answer.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "one-heater" => |choices, size| early(choices, size, 1..=1),
            "one heater among walls, and a K that one degree decides",
            "벽 사이에 온풍기가 하나 있고, 1도 차이로 답이 갈리게 K를 정합니다";
        "crosswinds" => |choices, size| early(choices, size, 2..=size.of(4, 12, 40)),
            "several heaters whose winds cross, and a K that one degree decides",
            "여러 온풍기의 바람이 겹치고, 1도 차이로 답이 갈리게 K를 정합니다";
        "deadline" => deadline,
            "a test that ends in round 99 or 100, or narrowly does not",
            "99라운드나 100라운드에 끝나거나 아슬아슬하게 끝나지 않습니다";
        "furnace" => furnace,
            "a room full of heaters, and the highest K",
            "온풍기로 가득한 방이고 K가 가장 높습니다";
    }
    list.vary(vary);
    let family = (
        "rooms of 3 by 3 with one heater, one watched cell and up to two walls, for K of 1, 4 or 9",
        "온풍기 하나, 조사하는 칸 하나, 벽이 둘 이하인 3×3 방에서 K가 1, 4, 9인 모든 경우",
    );
    list.family(family, 9 * 4 * 9 * 19 * 19 * 3, member);
}

fn sides(choices: &mut Choices, size: Size) -> (i32, i32) {
    let (long, short) = match size {
        Size::Small => (choices.range(3..=SIDE.small), choices.range(2..=4)),
        Size::Medium => (
            choices.range(SIDE.of(size)),
            choices.range(SIDE.up_to(size)),
        ),
        Size::Max => (SIDE.max, choices.pick(&[2, 5, 9, SIDE.max, SIDE.max])),
    };
    choices.pick(&[(long, short), (short, long)])
}

fn can_stand(room: &Grid<u8>, wall @ (cell, side): Wall) -> bool {
    room.contains(cell.step(side)) && !smothers(room, wall)
}

/// A room with at most so many heaters, and so many watched cells and walls. K is 1.
fn furnish(choices: &mut Choices, sides: (i32, i32), [heaters, watched, walls]: [i32; 3]) -> Input {
    let mut room = Grid::filled(sides.0, sides.1, 0);
    let count = ((heaters + watched) as usize).min(room.cells().len());
    let cells = choices.sample(room.positions().collect(), count);
    let (watched, heaters) = cells.split_at((watched as usize).min(count - 1));
    watched.iter().for_each(|&cell| room[cell] = WATCHED);
    for &cell in heaters {
        let dir = choices.pick(&Dir::ALL);
        room[cell] = code(if room.contains(cell.step(dir)) {
            dir
        } else {
            dir.opposite()
        });
    }
    let places = room
        .positions()
        .flat_map(|cell| [(cell, Dir::Up), (cell, Dir::Right)]);
    let places = places.filter(|&wall| can_stand(&room, wall)).collect();
    let walls = choices.sample(places, walls as usize);
    Input {
        room,
        goal: 1,
        walls,
    }
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let [rows, cols] = [(); 2].map(|()| choices.range(SIDE.up_to(size)));
    let counts =
        [1..=rows * cols / 2, 1..=rows * cols / 2, 0..=rows * cols].map(|it| choices.range(it));
    let goal = choices.range(1..=MAX_GOAL);
    Input {
        goal,
        ..furnish(choices, (rows, cols), counts)
    }
}

/// Sets K to the coldest watched cell of this round, or to one more. False if that is still at 0.
fn aim(choices: &mut Choices, input: &mut Input, round: i64) -> bool {
    let mut reached = 0;
    fast::run(input, &mut Silent, |now, least| {
        reached = least;
        now >= round
    });
    input.goal = (reached + choices.range(0..=1)).clamp(1, MAX_GOAL);
    reached > 0
}

/// Few watched cells, so that the coldest is not simply the one that no wind reaches.
fn aimed(choices: &mut Choices, size: Size, heaters: i32, round: i64) -> Input {
    let (rows, cols) = sides(choices, size);
    let make = || {
        let walls = choices.range(0..=rows * cols) / choices.pick(&[1, 3, 3, 8]);
        let watched = choices.pick(&[1, 1, 1, 2, 3]);
        let mut input = furnish(choices, (rows, cols), [heaters, watched, walls]);
        (aim(choices, &mut input, round), input)
    };
    first_of(6, make, |&(is_warm, _)| is_warm).1
}

fn early(choices: &mut Choices, size: Size, heaters: RangeInclusive<i32>) -> Input {
    let (heaters, round) = (
        choices.range(heaters),
        choices.range(1..=size.of(8, 30, 60)),
    );
    aimed(choices, size, heaters, round)
}

fn deadline(choices: &mut Choices, size: Size) -> Input {
    let (heaters, round) = (
        choices.range(1..=size.of(2, 6, 20)),
        choices.pick(&[ROUNDS, ROUNDS - 1]),
    );
    aimed(choices, size, heaters, round)
}

fn furnace(choices: &mut Choices, size: Size) -> Input {
    let (rows, cols) = sides(choices, size);
    let walls = choices.scaled(0..=rows * cols);
    let mut input = furnish(choices, (rows, cols), [rows * cols, 1, walls]);
    input.goal = MAX_GOAL;
    // Walled in, the watched cell keeps all the heaters blowing for 100 rounds.
    if size == Size::Max && choices.chance(1, 3) {
        let watched = input.watched()[0];
        let (below, left) = (watched.step(Dir::Down), watched.step(Dir::Left));
        let around = [
            (watched, Dir::Up),
            (watched, Dir::Right),
            (below, Dir::Up),
            (left, Dir::Right),
        ];
        for cell in watched
            .neighbours()
            .into_iter()
            .filter(|cell| cell.is_on((rows, cols)))
        {
            input.room[cell] = 0;
        }
        let stands = |&wall: &Wall| input.room.contains(wall.0) && can_stand(&input.room, wall);
        input.walls = around.into_iter().filter(stands).collect();
    }
    input
}

/// The room turned or mirrored, or with K aimed anew.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let mut varied = input.clone();
    if choices.chance(1, 2) {
        let round = choices.scaled(1..=ROUNDS);
        return aim(choices, &mut varied, round).then_some(varied);
    }
    let (symmetry, sides) = (Symmetry::any(choices), input.room.sides());
    varied.room = symmetry.grid(&input.room);
    for (cell, dir) in input.heaters() {
        varied.room[symmetry.cell(cell, sides)] = code(symmetry.dir(dir));
    }
    for wall in &mut varied.walls {
        *wall = match (symmetry.cell(wall.0, sides), symmetry.dir(wall.1)) {
            (cell, side @ (Dir::Down | Dir::Left)) => (cell.step(side), side.opposite()),
            wall => wall,
        };
    }
    Some(varied)
}

fn member(mut digits: Digits) -> Option<Input> {
    let cell = |index: usize| Pos::new(index as i32 / 3, index as i32 % 3);
    let (heater, dir, watched) = (
        cell(digits.take(9)),
        digits.pick(&Dir::ALL),
        cell(digits.take(9)),
    );
    let mut room = Grid::filled(3, 3, 0);
    (room[heater], room[watched]) = (code(dir), WATCHED);
    // Of the 19 values, the last is no wall.
    let picks = [(); 2].map(|()| digits.take(19));
    let wall = |pick: usize| (cell(pick / 2), Dir::ALL[pick % 2]);
    let walls: Vec<Wall> = picks
        .into_iter()
        .filter(|&pick| pick < 18)
        .map(wall)
        .collect();
    let is_valid = heater != watched
        && room.contains(heater.step(dir))
        && (picks[0] < picks[1] || walls.is_empty());
    let goal = digits.pick(&[1, 4, 9]);
    (is_valid && walls.iter().all(|&wall| can_stand(&room, wall))).then_some(Input {
        room,
        goal,
        walls,
    })
}
