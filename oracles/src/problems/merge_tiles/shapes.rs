//! Merge Tiles' shapes. Most boards reach their answer in many ways, which hides a slip in one of
//! them, so the steered ones hold a single narrow way to it.

use super::{chain::Chain, *};

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let side = choices.range(SIDE.of(size));
        occupied(Grid::from_fn(side, side, |_| choices.pick(&VALUES)))
    });
    shapes! { list;
        "chain" => |choices, size| deepest(|| chain(choices, size, 0)),
            "one tile that doubles move after move, among smaller ones",
            "작은 블록들 사이에서 블록 하나가 이동마다 두 배가 됩니다";
        "triples" => |choices, size| deepest(|| chain(choices, size, 2)),
            "a chain in which the right two of three equal tiles must merge",
            "같은 블록 셋 중 올바른 둘을 합쳐야만 이어지는 연쇄입니다";
        "crowd" => |choices, size| deepest(|| crowd(choices, size)),
            "a few neighbouring values, so that nearly every move merges",
            "비슷한 값만 있어 거의 모든 이동에서 블록이 합쳐집니다";
        "lattice" => lattice,
            "just enough equal tiles for one huge one, up to 32768",
            "32768까지의 큰 블록 하나를 꼭 만들 만큼의 같은 블록을 놓습니다";
        "frozen" => frozen,
            "a full board that cannot move, or only at one spot",
            "가득 차서 움직일 수 없거나 한 곳에서만 움직이는 보드입니다";
        "sparse" => sparse,
            "a handful of tiles, often at the edges",
            "블록 몇 개만, 주로 가장자리에 놓습니다";
    }
    list.vary(vary);
    let family = (
        "every board of side 2, and every board of side 3 with tiles 2 and 4",
        "모든 2×2 보드와, 블록이 2와 4뿐인 모든 3×3 보드",
    );
    let of_side_2 = 11_u64.pow(4);
    list.family(family, of_side_2 + 3_u64.pow(9), move |Digits(number)| {
        let (side, values, mut digits) = match number.checked_sub(of_side_2) {
            None => (2, &VALUES[..], Digits(number)),
            Some(rest) => (3, &VALUES[..3], Digits(rest)),
        };
        Some(Grid::from_fn(side, side, |_| digits.pick(values))).filter(|tiles| largest(tiles) > 0)
    });
}

fn side(choices: &mut Choices, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[2, 3, 3, 3, 4, 4, 4, 5, 5, 6]),
        Size::Medium => choices.range(SIDE.of(size)),
        Size::Max => SIDE.max - choices.pick(&[0, 0, 0, 0, 0, 1, 3, 4]),
    }
}

/// Puts a tile on a board that came out empty.
fn occupied(mut tiles: Grid<u32>) -> Input {
    if largest(&tiles) == 0 {
        tiles[Pos::default()] = 2;
    }
    tiles
}

/// So many cells in 16 hold a tile, of an exponent from `low` to `high`.
fn scatter(choices: &mut Choices, side: i32, density: usize, low: u32, high: u32) -> Grid<u32> {
    choices.sprinkle((side, side), (density, 16), |it| 1 << it.range(low..=high))
}

/// Of a few boards, the first that needs all its moves: it has none to spare to get round a slip.
fn deepest(make: impl FnMut() -> Input) -> Input {
    let best = |input: &Input, moves: usize| fast::search(input, moves, &mut Silent);
    first_of(8, make, |input| best(input, MOVES - 1) < best(input, MOVES))
}

/// So many moves in 3 have a decoy.
fn chain(choices: &mut Choices, size: Size, decoys: usize) -> Input {
    let side = side(choices, size);
    let density = choices.edgy(size.of(7, 3, 2)..=16);
    // A larger board merges more by itself, so its hero needs a longer lead.
    let exponent = choices.range(size.of(1, 4, 5)..=6);
    let mut tiles = scatter(choices, side, density, 1, exponent.clamp(3, 5));
    let hero = choices.edgy_cell((side, side));
    tiles[hero] = 1 << exponent;
    let mut chain = Chain::new(tiles, hero);
    for _ in 0..MOVES + choices.pick(&[0, 0, 1]) {
        if choices.chance(1, 8) {
            chain.play(choices.pick(&Dir::ALL));
        } else {
            let decoy = choices.chance(decoys, 3);
            chain.extend(choices, decoy);
        }
    }
    chain.start
}

fn crowd(choices: &mut Choices, size: Size) -> Input {
    let (side, density) = (side(choices, size), choices.edgy(4..=16));
    let spread = choices.range(size.of(0..=3, 1..=5, 2..=7));
    let low = choices.edgy(1..=10 - spread);
    occupied(scatter(choices, side, density, low, low + spread))
}

fn lattice(choices: &mut Choices, size: Size) -> Input {
    let side = side(choices, size);
    let most = side.ilog2();
    let down = most.min(choices.edgy(1..=4));
    let across = most.min(MOVES as u32 - down);
    let [rows, cols] = [down, across].map(|doublings| {
        let mut lines = choices.sample((0..side).collect(), 1 << doublings);
        if !lines.contains(&(side - 1)) && choices.chance(1, 2) {
            lines[0] = side - 1;
        }
        lines
    });
    let tile = MAX_TILE >> choices.scaled(0..=9);
    let mut tiles = Grid::from_fn(side, side, |pos| {
        tile * u32::from(rows.contains(&pos.row) && cols.contains(&pos.col))
    });
    for _ in 0..choices.pick(&[0, 0, 1, 2, 4]) {
        let cell = choices.edgy_cell((side, side));
        tiles[cell] = choices.pick(&VALUES).min(tile);
    }
    occupied(tiles)
}

fn frozen(choices: &mut Choices, size: Size) -> Input {
    let side = side(choices, size) - i32::from(size == Size::Small && choices.chance(1, 4));
    let low = choices.edgy(1..=5);
    // Neighbours differ, since their exponents are of different parity.
    let mut tiles = Grid::from_fn(side, side, |pos| {
        1 << (low + (pos.row + pos.col) % 2 + 2 * choices.range(0..=1))
    });
    let (cell, dir) = (choices.edgy_cell((side, side)), choices.pick(&Dir::ALL));
    let top = 1 << choices.edgy(low + 4..=10);
    let patterns: [&[u32]; _] = [
        &[top],
        &[top, top],
        &[top, 0, top],
        &[top, top / 2, top],
        &[top / 2, top / 2, top],
        &[0],
    ];
    for (place, &tile) in (0..).zip(choices.pick(&patterns)) {
        if tiles.contains(cell.ahead(dir, place)) {
            tiles[cell.ahead(dir, place)] = tile;
        }
    }
    occupied(tiles)
}

fn sparse(choices: &mut Choices, size: Size) -> Input {
    let side = side(choices, size);
    let count = choices.range(1..=7);
    let low = choices.edgy(1..=11 - count);
    let mut tiles = Grid::filled(side, side, 0);
    // Each tile is the sum of those before it.
    for index in 0..count {
        tiles[choices.edgy_cell((side, side))] = 1 << (low + (index - 1).max(0));
    }
    occupied(tiles)
}

/// The board turned, mirrored, rescaled, moved once, or set in a corner of a larger one.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let tiles = match choices.below(6) {
        0 => Symmetry::TRANSPOSE.grid(input),
        1 => Symmetry::COUNTER_CLOCKWISE.grid(input),
        2 => input.map(|tile| tile * 2),
        3 => input.map(|tile| tile / 2),
        4 => reference::moved(input, choices.pick(&Dir::ALL)),
        _ => {
            let wider = choices.pick(&[input.rows() + 1, SIDE.max]).min(SIDE.max);
            let shift = wider - input.rows();
            input.reframed((wider, wider), Pos::new(shift, shift), |_| 0)
        }
    };
    Some(tiles).filter(|tiles| tiles.cells().iter().all(|tile| VALUES.contains(tile)))
}
