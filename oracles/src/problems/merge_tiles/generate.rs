//! Merge Tiles' shapes. Most boards reach their answer in many ways, which hides a slip in one of
//! them, so the steered ones hold a single narrow way to it.

use super::chain::Chain;
use super::input::{Input, MAX_SIDE, MAX_TILE, MOVES, VALUES};
use super::reference::{Position, RULES};
use super::{MergeTiles, fast};
use crate::choices::{Choices, Size};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::Silent;
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<MergeTiles>] = &[
    Shape {
        id: "uniform",
        text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
        make: uniform,
    },
    Shape {
        id: "chain",
        text: Text::new(
            "one tile that doubles move after move, among smaller ones",
            "작은 블록들 사이에서 블록 하나가 이동마다 두 배가 됩니다",
        ),
        make: |choices, size| deepest(|| chain(choices, size, 0)),
    },
    Shape {
        id: "triples",
        text: Text::new(
            "a chain in which the right two of three equal tiles must merge",
            "같은 블록 셋 중 올바른 둘을 합쳐야만 이어지는 연쇄입니다",
        ),
        make: |choices, size| deepest(|| chain(choices, size, 2)),
    },
    Shape {
        id: "crowd",
        text: Text::new(
            "a few neighbouring values, so that nearly every move merges",
            "비슷한 값만 있어 거의 모든 이동에서 블록이 합쳐집니다",
        ),
        make: |choices, size| deepest(|| crowd(choices, size)),
    },
    Shape {
        id: "lattice",
        text: Text::new(
            "just enough equal tiles for one huge one, up to 32768",
            "32768까지의 큰 블록 하나를 꼭 만들 만큼의 같은 블록을 놓습니다",
        ),
        make: lattice,
    },
    Shape {
        id: "frozen",
        text: Text::new(
            "a full board that cannot move, or only at one spot",
            "가득 차서 움직일 수 없거나 한 곳에서만 움직이는 보드입니다",
        ),
        make: frozen,
    },
    Shape {
        id: "sparse",
        text: Text::new(
            "a handful of tiles, often at the edges",
            "블록 몇 개만, 주로 가장자리에 놓습니다",
        ),
        make: sparse,
    },
];

fn side(choices: &mut Choices<'_>, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[2, 3, 3, 3, 4, 4, 4, 5, 5, 6]),
        Size::Medium => choices.range(7..=12),
        Size::Max => MAX_SIDE - choices.pick(&[0, 0, 0, 0, 0, 1, 3, 4]),
    }
}

fn edgy_cell(choices: &mut Choices<'_>, side: i32) -> Pos {
    Pos::new(choices.edgy(0..=side - 1), choices.edgy(0..=side - 1))
}

/// Puts a tile on a board that came out empty.
fn occupied(mut tiles: Grid<u32>) -> Input {
    if tiles.cells().iter().all(|&tile| tile == 0) {
        tiles[Pos::default()] = 2;
    }
    Input { tiles }
}

/// So many cells in 16 hold a tile, of an exponent from `low` to `high`.
fn scatter(choices: &mut Choices<'_>, side: i32, density: usize, low: u32, high: u32) -> Grid<u32> {
    Grid::from_fn(side, side, |_| {
        u32::from(choices.chance(density, 16)) << choices.range(low..=high)
    })
}

/// Of a few boards, the first that needs all its moves: it has none to spare to get round a slip.
fn deepest(mut make: impl FnMut() -> Input) -> Input {
    let needs_all = |input: &Input| {
        fast::search(input, MOVES - 1, &mut Silent) < fast::search(input, MOVES, &mut Silent)
    };
    let found = (0..8).map(|_| make()).find(needs_all);
    found.unwrap_or_else(make)
}

fn uniform(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = choices.range(size.of(1..=6, 7..=12, 13..=MAX_SIDE));
    occupied(Grid::from_fn(side, side, |_| choices.pick(&VALUES)))
}

/// So many moves in 3 have a decoy.
fn chain(choices: &mut Choices<'_>, size: Size, decoys: usize) -> Input {
    let side = side(choices, size);
    let density = choices.edgy(size.of(7, 3, 2)..=16);
    // A larger board merges more by itself, so its hero needs a longer lead.
    let exponent = choices.range(size.of(1, 4, 5)..=6);
    let mut tiles = scatter(choices, side, density, 1, exponent.clamp(3, 5));
    let hero = edgy_cell(choices, side);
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
    chain.finish()
}

fn crowd(choices: &mut Choices<'_>, size: Size) -> Input {
    let (side, density) = (side(choices, size), choices.edgy(4..=16));
    let spread = choices.range(size.of(0..=3, 1..=5, 2..=7));
    let low = choices.edgy(1..=10 - spread);
    occupied(scatter(choices, side, density, low, low + spread))
}

fn lattice(choices: &mut Choices<'_>, size: Size) -> Input {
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
        let cell = edgy_cell(choices, side);
        tiles[cell] = choices.pick(&VALUES).min(tile);
    }
    occupied(tiles)
}

fn frozen(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = side(choices, size) - i32::from(size == Size::Small && choices.chance(1, 4));
    let low = choices.edgy(1..=5);
    // Neighbours differ, since their exponents are of different parity.
    let mut tiles = Grid::from_fn(side, side, |pos| {
        1 << (low + (pos.row + pos.col) % 2 + 2 * choices.range(0..=1))
    });
    let (cell, dir) = (edgy_cell(choices, side), choices.pick(&Dir::ALL));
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

fn sparse(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = side(choices, size);
    let count = choices.range(1..=7);
    let low = choices.edgy(1..=11 - count);
    let mut tiles = Grid::filled(side, side, 0);
    // Each tile is the sum of those before it.
    for index in 0..count {
        tiles[edgy_cell(choices, side)] = 1 << (low + (index - 1).max(0));
    }
    occupied(tiles)
}

/// The board turned, mirrored, rescaled, moved once, or set in a corner of a larger one.
pub(super) fn vary(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
    let (side, old) = (input.side(), &input.tiles);
    let tiles = match choices.below(6) {
        0 => Grid::from_fn(side, side, |pos| old[Pos::new(pos.col, pos.row)]),
        1 => Grid::from_fn(side, side, |pos| old[Pos::new(pos.col, side - 1 - pos.row)]),
        2 => Grid::from_fn(side, side, |pos| old[pos] * 2),
        3 => Grid::from_fn(side, side, |pos| old[pos] / 2),
        4 => {
            let moved = Position::start(input).after(choices.pick(&Dir::ALL), &RULES);
            moved.state().tiles
        }
        _ => {
            let wider = choices.pick(&[side + 1, MAX_SIDE]).min(MAX_SIDE);
            let shift = wider - side;
            let tile = |pos: Pos| old.get(Pos::new(pos.row - shift, pos.col - shift));
            Grid::from_fn(wider, wider, |pos| tile(pos).copied().unwrap_or(0))
        }
    };
    let valid = tiles.cells().iter().all(|tile| VALUES.contains(tile));
    valid.then_some(Input { tiles })
}

const FAMILY_2X2: u64 = 11u64.pow(4);

pub(super) const FAMILY: Family<MergeTiles> = Family {
    text: Text::new(
        "every board of side 2, and every board of side 3 with tiles 2 and 4",
        "크기 2인 모든 보드와, 블록이 2와 4뿐인 크기 3의 모든 보드",
    ),
    len: FAMILY_2X2 + 3u64.pow(9),
    member,
};

fn member(Digits(number): Digits) -> Option<Input> {
    let (side, values, mut digits) = match number.checked_sub(FAMILY_2X2) {
        None => (2, VALUES.len(), Digits(number)),
        Some(rest) => (3, 3, Digits(rest)),
    };
    let tiles = Grid::from_fn(side, side, |_| VALUES[digits.take(values)]);
    Some(Input { tiles }).filter(|input| input.largest() > 0)
}
