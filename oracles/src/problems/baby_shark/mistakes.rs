//! The ways in which people misread Baby Shark.

use super::input::{MARKER, MAX_FISH, MAX_SIDE};
use super::reference::{RULES, Reached, Rules, Sighting, World};
use super::{BabyShark, Shark};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::grid::{Grid, Pos};
use crate::probe::Halt;
use crate::problem::{Mistake, Patch};
use crate::text::Text;

pub(super) const MISTAKES: &[Mistake<BabyShark>] = &[
    Mistake {
        id: "first-found-is-eaten",
        text: Text::new(
            "The first fish that the search finds is eaten.",
            "BFS에서 처음 발견한 물고기를 바로 먹습니다.",
        ),
        hint: Text::new(
            "No order of neighbours breaks ties rightly. Gather every fish at the shortest distance, then take the topmost and leftmost.",
            "탐색 순서만으로는 우선순위를 맞출 수 없습니다. 최단 거리의 물고기를 모두 모은 뒤 맨 위, 맨 왼쪽 것을 고르세요.",
        ),
        variants: &[
            |rules| first_found(rules, [Up, Left, Right, Down]),
            |rules| first_found(rules, [Up, Left, Down, Right]),
            |rules| first_found(rules, [Up, Down, Left, Right]),
            |rules| first_found(rules, [Up, Right, Down, Left]),
            |rules| first_found(rules, [Left, Up, Right, Down]),
        ],
    },
    Mistake {
        id: "leftmost-before-topmost",
        text: Text::new(
            "Among the nearest fish, the leftmost goes before the topmost.",
            "거리가 같은 물고기 중 위쪽보다 왼쪽을 먼저 따집니다.",
        ),
        hint: Text::new(
            "Compare the distance, then the row, then the column. Check which of x and y is the row.",
            "거리, 행, 열 순서로 비교하세요. x와 y 중 어느 쪽이 행인지도 확인하세요.",
        ),
        variants: &[|rules| {
            rules.rank = |_, prey| [prey.distance as i32, prey.cell.col, prey.cell.row];
        }],
    },
    Mistake {
        id: "marker-left-behind",
        text: Text::new(
            "The 9 stays on the start cell, as a wall or as a fish.",
            "출발 칸의 9를 지우지 않아 벽이나 물고기로 취급합니다.",
        ),
        hint: Text::new(
            "Set the start cell to 0 as soon as the shark is found.",
            "상어의 위치를 찾자마자 그 칸을 0으로 바꾸세요.",
        ),
        variants: &[
            |rules| rules.start_holds = MARKER,
            |rules| (rules.start_holds, rules.can_eat) = (MARKER, eats_only_real_fish),
            |rules| rules.start_holds = u8::MAX,
        ],
    },
    Mistake {
        id: "eats-own-cell",
        text: Text::new(
            "A shark larger than 9 eats the 9 that marks its own cell, for ever.",
            "크기가 9를 넘은 상어가 자기 위치를 표시한 9를 끝없이 먹습니다.",
        ),
        hint: Text::new(
            "Keep the shark's place in variables, not on the board: its size can pass 9.",
            "상어의 위치는 보드가 아니라 변수에 저장하세요. 크기는 9보다 커질 수 있습니다.",
        ),
        variants: &[|rules| rules.shark_holds = MARKER],
    },
    Mistake {
        id: "assumes-prey-in-reach",
        text: Text::new(
            "Every smaller fish is taken to be in reach.",
            "자기보다 작은 물고기에는 항상 갈 수 있다고 가정합니다.",
        ),
        hint: Text::new(
            "Stop when the search finds no prey, even if smaller fish are left behind larger ones.",
            "큰 물고기에 막힌 작은 물고기가 남아 있어도, BFS로 먹이를 찾지 못하면 끝내세요.",
        ),
        variants: &[
            |rules| rules.out_of_reach = |world, prey| halt_if_any_left(world, prey, Halt::Loop),
            |rules| rules.out_of_reach = |world, prey| halt_if_any_left(world, prey, Halt::Crash),
            // A distance that the search never filled in reads as 0, which beats every other.
            |rules| rules.out_of_reach = |world, prey| Ok(first_unreached(world, prey)),
            |rules| rules.out_of_reach = |world, prey| Ok(straight_to_any(world, prey)),
        ],
    },
    Mistake {
        id: "time-capped",
        text: Text::new(
            "The elapsed time is not allowed to pass N*N.",
            "걸린 시간이 N*N을 넘지 못하게 막습니다.",
        ),
        hint: Text::new(
            "One route is shorter than N*N, but their sum is not: the shark crosses cells again.",
            "경로 하나는 N*N보다 짧지만 그 합은 더 클 수 있습니다. 상어는 같은 칸을 여러 번 지납니다.",
        ),
        variants: &[
            |rules| rules.arrival = |world, prey| arrive_by(world, prey, cells(world)),
            |rules| rules.arrival = |world, prey| arrive_by(world, prey, cells(world) - 1),
            |rules| rules.arrival = |world, prey| arrive_by(world, prey, MAX_SIDE.pow(2) as u32),
            |rules| {
                rules.arrival = |world, prey| {
                    (RULES.arrival)(world, prey).filter(|_| world.shark.time < cells(world))
                };
            },
            |rules| {
                rules.arrival =
                    |world, prey| Some(cells(world).min(world.shark.time + prey.distance));
            },
        ],
    },
    Mistake {
        id: "starts-at-size-1",
        text: Text::new(
            "The shark starts at size 1, and so never eats.",
            "상어가 크기 1로 시작해서 아무것도 먹지 못합니다.",
        ),
        hint: Text::new("The shark starts at size 2.", "상어의 처음 크기는 2입니다."),
        variants: &[|rules| rules.first_size = 1],
    },
    Mistake {
        id: "nearest-as-the-crow-flies",
        text: Text::new(
            "Fish are ranked by Manhattan distance, not by the route to them.",
            "실제 경로가 아니라 맨해튼 거리로 가까운 물고기를 고릅니다.",
        ),
        hint: Text::new(
            "Use the distance that the search finds: larger fish force detours.",
            "BFS로 구한 거리를 쓰세요. 큰 물고기 때문에 돌아가야 할 수 있습니다.",
        ),
        variants: &[
            |rules| rules.rank = by_manhattan,
            |rules| {
                rules.rank = by_manhattan;
                rules.arrival =
                    |world, prey| Some(world.shark.time + manhattan(world.shark.pos, prey.cell));
            },
            |rules| rules.passes = |_, _| true,
        ],
    },
    Mistake {
        id: "distance-ignored",
        text: Text::new(
            "The topmost, leftmost fish is eaten, however far away it is.",
            "거리와 상관없이 맨 위, 맨 왼쪽 물고기를 먹습니다.",
        ),
        hint: Text::new(
            "Compare distances first. Rows and columns only break ties.",
            "거리를 먼저 비교하세요. 행과 열은 거리가 같을 때만 따집니다.",
        ),
        variants: &[|rules| rules.rank = |_, prey| [0, prey.cell.row, prey.cell.col]],
    },
    Mistake {
        id: "eats-equal-size",
        text: Text::new(
            "The shark eats fish of its own size.",
            "크기가 같은 물고기도 먹습니다.",
        ),
        hint: Text::new(
            "Eat only if the fish is strictly smaller. An equal one is only passed.",
            "상어보다 작은 물고기만 먹어야 합니다. 크기가 같으면 지나갈 수만 있습니다.",
        ),
        variants: &[|rules| rules.can_eat = |fish, size| fish <= size],
    },
    Mistake {
        id: "equal-size-blocks",
        text: Text::new(
            "A fish of the shark's own size blocks the way.",
            "크기가 같은 물고기를 지나가지 못합니다.",
        ),
        hint: Text::new(
            "Only a strictly larger fish is a wall.",
            "상어보다 큰 물고기만 길을 막습니다.",
        ),
        variants: &[|rules| rules.passes = |fish, size| fish < size],
    },
    Mistake {
        id: "count-not-reset",
        text: Text::new(
            "The count of eaten fish goes on after the shark grows.",
            "상어가 커진 뒤에도 먹은 마릿수를 초기화하지 않습니다.",
        ),
        hint: Text::new(
            "Set the count to 0 whenever the size goes up.",
            "크기가 커질 때마다 먹은 마릿수를 0으로 되돌리세요.",
        ),
        variants: &[|rules| {
            rules.digest = |shark| {
                shark.eaten += 1;
                shark.size += u32::from(shark.eaten == shark.size);
            };
        }],
    },
];

pub(super) const NUDGES: &[Patch<BabyShark>] = &[
    |rules| rules.rank = |_, prey| [prey.distance as i32, prey.cell.row, -prey.cell.col],
    |rules| rules.rank = |_, prey| [prey.distance as i32, -prey.cell.row, prey.cell.col],
    |rules| rules.passes = |fish, size| fish <= size + 1,
    |rules| rules.can_eat = |fish, size| fish + 1 < size,
    |rules| rules.digest = |_| {},
    |rules| rules.digest = |shark| (shark.size, shark.eaten) = (shark.size + 1, 0),
];

fn first_found(rules: &mut Rules, neighbours: [Dir; 4]) {
    rules.neighbours = neighbours;
    rules.rank = |_, prey| [prey.index as i32, 0, 0];
}

fn eats_only_real_fish(fish: u32, size: u32) -> bool {
    fish < size && fish <= MAX_FISH.into()
}

fn halt_if_any_left(world: &World, prey: &[Reached], halt: Halt) -> Sighting {
    if prey.is_empty() && world.smaller_fish().next().is_some() {
        return Err(halt);
    }
    Ok(None)
}

fn first_unreached(world: &World, prey: &[Reached]) -> Option<Reached> {
    let mut in_reach = Grid::filled(world.fish.rows(), world.fish.cols(), false);
    for prey in prey {
        in_reach[prey.cell] = true;
    }
    let cell = world.smaller_fish().find(|&cell| !in_reach[cell])?;
    Some(Reached::start(cell))
}

/// With no route to any prey, the straight distance stands in for one.
fn straight_to_any(world: &World, prey: &[Reached]) -> Option<Reached> {
    let cell = world.smaller_fish().filter(|_| prey.is_empty());
    let cell = cell.min_by_key(|&cell| manhattan(world.shark.pos, cell))?;
    Some(Reached {
        distance: manhattan(world.shark.pos, cell),
        ..Reached::start(cell)
    })
}

fn cells(world: &World) -> u32 {
    world.fish.cells().len() as u32
}

fn arrive_by(world: &World, prey: &Reached, deadline: u32) -> Option<u32> {
    (RULES.arrival)(world, prey).filter(|&time| time <= deadline)
}

pub(super) fn manhattan(from: Pos, to: Pos) -> u32 {
    from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
}

fn by_manhattan(shark: &Shark, prey: &Reached) -> [i32; 3] {
    let Pos { row, col } = prey.cell;
    [manhattan(shark.pos, prey.cell) as i32, row, col]
}
