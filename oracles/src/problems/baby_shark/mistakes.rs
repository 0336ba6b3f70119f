//! The ways in which people misread Baby Shark.

use super::*;

const MOST_CELLS: u32 = SIDE.max.pow(2) as u32;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "first-found-is-eaten",
    does: "The first fish that the search finds is eaten.",
          "BFS에서 처음 발견한 물고기를 바로 먹습니다.",
    hint: "No order of neighbours breaks ties rightly. Gather every fish at the shortest distance, then take the topmost and leftmost.",
          "탐색 순서만으로는 우선순위를 맞출 수 없습니다. 최단 거리의 물고기를 모두 모은 뒤 맨 위, 맨 왼쪽 것을 고르세요." }
    list.variant(|rules| first_found(rules, [Up, Left, Right, Down]));
    list.variant(|rules| first_found(rules, [Up, Left, Down, Right]));
    list.variant(|rules| first_found(rules, [Up, Down, Left, Right]));
    list.variant(|rules| first_found(rules, [Up, Right, Down, Left]));
    list.variant(|rules| first_found(rules, [Left, Up, Right, Down]));
    mistake! { list, "leftmost-before-topmost",
    does: "Among the nearest fish, the leftmost goes before the topmost.",
          "거리가 같은 물고기 중 위쪽보다 왼쪽을 먼저 따집니다.",
    hint: "Compare the distance, then the row, then the column. Check which of x and y is the row.",
          "거리, 행, 열 순서로 비교하세요. x와 y 중 어느 쪽이 행인지도 확인하세요." }
    list.variant(|rules| {
        rules.rank = |_, prey| [prey.distance as i32, prey.cell.col, prey.cell.row]
    });
    mistake! { list, "marker-left-behind",
    does: "The 9 stays on the start cell, as a wall or as a fish.",
          "출발 칸의 9를 지우지 않아 벽이나 물고기로 취급합니다.",
    hint: "Set the start cell to 0 as soon as the shark is found.",
          "상어의 위치를 찾자마자 그 칸을 0으로 바꾸세요." }
    list.variant(|rules| rules.start_holds = MARKER);
    list.variant(|rules| (rules.start_holds, rules.can_eat) = (MARKER, eats_only_real_fish));
    list.variant(|rules| rules.start_holds = u8::MAX);
    mistake! { list, "eats-own-cell",
    does: "A shark larger than 9 eats the 9 that marks its own cell, for ever.",
          "크기가 9를 넘은 상어가 자기 위치를 표시한 9를 끝없이 먹습니다.",
    hint: "Keep the shark's place in variables, not on the board: its size can pass 9.",
          "상어의 위치는 보드가 아니라 변수에 저장하세요. 크기는 9보다 커질 수 있습니다." }
    list.variant(|rules| rules.shark_holds = MARKER);
    mistake! { list, "assumes-prey-in-reach",
    does: "Every smaller fish is taken to be in reach.",
          "자기보다 작은 물고기에는 항상 갈 수 있다고 가정합니다.",
    hint: "Stop when the search finds no prey, even if smaller fish are left behind larger ones.",
          "큰 물고기에 막힌 작은 물고기가 남아 있어도, BFS로 먹이를 찾지 못하면 끝내세요." }
    list.variant(|rules| rules.out_of_reach = |sea, prey| halt_if_any_left(sea, prey, Halt::Loop));
    list.variant(|rules| rules.out_of_reach = |sea, prey| halt_if_any_left(sea, prey, Halt::Crash));
    // A distance that the search never filled in reads as 0, which beats every other.
    list.variant(|rules| rules.out_of_reach = first_unreached);
    list.variant(|rules| rules.out_of_reach = straight_to_any);
    mistake! { list, "time-capped",
    does: "The elapsed time is not allowed to pass N*N.",
          "걸린 시간이 N*N을 넘지 못하게 막습니다.",
    hint: "One route is shorter than N*N, but their sum is not: the shark crosses cells again.",
          "경로 하나는 N*N보다 짧지만 그 합은 더 클 수 있습니다. 상어는 같은 칸을 여러 번 지납니다." }
    list.variant(|rules| rules.arrival = |sea, prey| arrive_by(sea, prey, cells(sea)));
    list.variant(|rules| rules.arrival = |sea, prey| arrive_by(sea, prey, cells(sea) - 1));
    list.variant(|rules| rules.arrival = |sea, prey| arrive_by(sea, prey, MOST_CELLS));
    list.variant(|rules| {
        rules.arrival =
            |sea, prey| (RULES.arrival)(sea, prey).filter(|_| sea.shark.time < cells(sea));
    });
    list.variant(|rules| {
        rules.arrival = |sea, prey| Some(cells(sea).min(sea.shark.time + prey.distance));
    });
    mistake! { list, "starts-at-size-1",
    does: "The shark starts at size 1, and so never eats.",
          "상어가 크기 1로 시작해서 아무것도 먹지 못합니다.",
    hint: "The shark starts at size 2.",
          "상어의 처음 크기는 2입니다." }
    list.variant(|rules| rules.first_size = 1);
    mistake! { list, "nearest-as-the-crow-flies",
    does: "Fish are ranked by Manhattan distance, not by the route to them.",
          "실제 경로가 아니라 맨해튼 거리로 가까운 물고기를 고릅니다.",
    hint: "Use the distance that the search finds: larger fish force detours.",
          "BFS로 구한 거리를 쓰세요. 큰 물고기 때문에 돌아가야 할 수 있습니다." }
    list.variant(|rules| rules.rank = by_manhattan);
    list.variant(|rules| {
        rules.rank = by_manhattan;
        rules.arrival = |sea, prey| Some(sea.shark.time + manhattan(sea.shark.pos, prey.cell));
    });
    list.variant(|rules| rules.passes = |_, _| true);
    mistake! { list, "distance-ignored",
    does: "The topmost, leftmost fish is eaten, however far away it is.",
          "거리와 상관없이 맨 위, 맨 왼쪽 물고기를 먹습니다.",
    hint: "Compare distances first. Rows and columns only break ties.",
          "거리를 먼저 비교하세요. 행과 열은 거리가 같을 때만 따집니다." }
    list.variant(|rules| rules.rank = |_, prey| [0, prey.cell.row, prey.cell.col]);
    mistake! { list, "eats-equal-size",
    does: "The shark eats fish of its own size.",
          "크기가 같은 물고기도 먹습니다.",
    hint: "Eat only if the fish is strictly smaller. An equal one is only passed.",
          "상어보다 작은 물고기만 먹어야 합니다. 크기가 같으면 지나갈 수만 있습니다." }
    list.variant(|rules| rules.can_eat = |fish, size| fish <= size);
    mistake! { list, "equal-size-blocks",
    does: "A fish of the shark's own size blocks the way.",
          "크기가 같은 물고기를 지나가지 못합니다.",
    hint: "Only a strictly larger fish is a wall.",
          "상어보다 큰 물고기만 길을 막습니다." }
    list.variant(|rules| rules.passes = |fish, size| fish < size);
    mistake! { list, "count-not-reset",
    does: "The count of eaten fish goes on after the shark grows.",
          "상어가 커진 뒤에도 먹은 마릿수를 초기화하지 않습니다.",
    hint: "Set the count to 0 whenever the size goes up.",
          "크기가 커질 때마다 먹은 마릿수를 0으로 되돌리세요." }
    list.variant(|rules| {
        rules.digest = |shark| {
            shark.eaten += 1;
            shark.size += u32::from(shark.eaten == shark.size);
        };
    });

    list.nudge(|rules| {
        rules.rank = |_, prey| [prey.distance as i32, prey.cell.row, -prey.cell.col]
    });
    list.nudge(|rules| {
        rules.rank = |_, prey| [prey.distance as i32, -prey.cell.row, prey.cell.col]
    });
    list.nudge(|rules| rules.passes = |fish, size| fish <= size + 1);
    list.nudge(|rules| rules.can_eat = |fish, size| fish + 1 < size);
    list.nudge(|rules| rules.digest = |_| {});
    list.nudge(|rules| rules.digest = |shark| (shark.size, shark.eaten) = (shark.size + 1, 0));
}

fn first_found(rules: &mut Rules, neighbours: [Dir; 4]) {
    rules.neighbours = neighbours;
    rules.rank = |_, prey| [prey.index as i32, 0, 0];
}

fn eats_only_real_fish(fish: u32, size: u32) -> bool {
    fish < size && fish <= MAX_FISH.into()
}

fn halt_if_any_left(sea: &State, prey: &[Reached], halt: Halt) -> Sighting {
    if prey.is_empty() && smaller_fish(sea).next().is_some() {
        return Err(halt);
    }
    Ok(None)
}

fn first_unreached(sea: &State, prey: &[Reached]) -> Sighting {
    let mut in_reach = sea.fish.map(|_| false);
    for prey in prey {
        in_reach[prey.cell] = true;
    }
    let cell = smaller_fish(sea).find(|&cell| !in_reach[cell]);
    Ok(cell.map(|cell| Reached::at(cell, 0)))
}

/// With no route to any prey, the straight distance stands in for one.
fn straight_to_any(sea: &State, prey: &[Reached]) -> Sighting {
    let cells = smaller_fish(sea).filter(|_| prey.is_empty());
    let straight = cells.map(|cell| Reached::at(cell, manhattan(sea.shark.pos, cell)));
    Ok(straight.min_by_key(|fish| fish.distance))
}

fn cells(sea: &State) -> u32 {
    sea.fish.cells().len() as u32
}

fn arrive_by(sea: &State, prey: &Reached, deadline: u32) -> Option<u32> {
    (RULES.arrival)(sea, prey).filter(|&time| time <= deadline)
}

fn by_manhattan(shark: &Shark, prey: &Reached) -> [i32; 3] {
    let Pos { row, col } = prey.cell;
    [manhattan(shark.pos, prey.cell) as i32, row, col]
}
