//! The ways in which people misread the firestorm.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "melts-in-place",
    does: "A cell that has just melted to 0 makes later cells melt in the same spell.",
          "방금 녹아 0이 된 칸 때문에 같은 마법에서 뒤의 칸까지 녹습니다.",
    hint: "First list all the cells that melt, and only then take 1 from each.",
          "녹을 칸을 먼저 모두 찾아 두고, 그다음에 한꺼번에 1씩 빼세요." }
    list.variant(|rules| rules.melts_in_place = true);
    mistake! { list, "lone-cell-is-no-lump",
    does: "A lump of one cell counts as 0.",
          "한 칸짜리 덩어리의 크기를 0으로 셉니다.",
    hint: "Count and mark the cell that a search starts from, before looking at its neighbours.",
          "탐색을 시작하는 칸도 이웃을 보기 전에 방문 표시를 하고 개수에 넣으세요." }
    list.variant(|rules| rules.measure = |cells, _| if cells == 1 { 0 } else { cells });
    mistake! { list, "no-ice-not-zero",
    does: "When no ice is left, the second line is not 0.",
          "얼음이 하나도 남지 않았을 때 둘째 줄에 0을 출력하지 못합니다.",
    hint: "Start the largest size at 0, and search only from cells that have ice.",
          "최댓값을 0으로 초기화하고, 얼음이 있는 칸에서만 탐색을 시작하세요." }
    let sentinels = [1, -1, i32::MIN.into(), -1_000_000_000, -987_654_321];
    for result in sentinels.map(Ok).into_iter().chain([Err(Halt::Crash)]) {
        list.variant(move |rules| rules.without_lumps = result);
    }
    mistake! { list, "level-0-skips-melting",
    does: "A spell of level 0 is skipped, melting and all.",
          "L이 0인 마법은 얼음을 녹이지도 않고 건너뜁니다.",
    hint: "Level 0 turns nothing, but the ice still melts.",
          "L이 0이면 회전만 없을 뿐, 얼음은 똑같이 녹습니다." }
    list.variant(|rules| rules.melts_from_level = 1);
    mistake! { list, "ice-below-zero",
    does: "A cell without ice loses 1 too, and goes below 0.",
          "얼음이 없는 칸에서도 1을 빼서 음수가 됩니다.",
    hint: "Melt only cells above 0. A negative cell lowers the sum, and passes a test of != 0.",
          "0보다 큰 칸만 녹이세요. 음수인 칸은 합을 줄이고, != 0 검사에서는 얼음으로 취급됩니다." }
    list.variant(|rules| rules.bare_cells_melt = true);
    list.variant(|rules| (rules.bare_cells_melt, rules.is_ice) = (true, |amount| amount != 0));
    mistake! { list, "turns-counter-clockwise",
    does: "The blocks turn counter-clockwise.",
          "부분 격자를 반시계 방향으로 돌립니다.",
    hint: "Within a block of side w, new[j][w-1-i] = old[i][j].",
          "한 변이 w인 부분 격자 안에서 new[j][w-1-i] = old[i][j]입니다." }
    list.variant(|rules| rules.turn = |cell, side| Pos::new(side - 1 - cell.col, cell.row));
    mistake! { list, "moves-only-quarters",
    does: "A block's four quarters change places, but their contents do not turn.",
          "부분 격자를 4등분한 조각의 자리만 옮기고, 조각 안은 돌리지 않습니다.",
    hint: "The whole block turns as a picture would: (i, j) goes to (j, w-1-i).",
          "부분 격자 전체가 그림처럼 통째로 돕니다. (i, j)는 (j, w-1-i)로 갑니다." }
    list.variant(|rules| rules.turn = by_quarters);
    mistake! { list, "wrong-neighbour-count",
    does: "The count of neighbours that keeps a cell from melting is not 3.",
          "얼음이 녹지 않는 기준이 되는 이웃의 수가 3이 아닙니다.",
    hint: "A cell melts with 0, 1 or 2 neighbours that have ice, and not with 3 or 4.",
          "얼음이 있는 이웃이 0, 1, 2개이면 녹고, 3, 4개이면 녹지 않습니다." }
    for shelter in [4, 2] {
        list.variant(move |rules| rules.shelter = shelter);
    }
    mistake! { list, "outside-counts-as-ice",
    does: "A place off the board counts as a neighbour with ice.",
          "격자 밖을 얼음이 있는 이웃처럼 셉니다.",
    hint: "Count the neighbours that have ice, not those that lack it. A corner always melts.",
          "얼음이 없는 이웃이 아니라 있는 이웃을 세세요. 네 모서리 칸은 항상 녹습니다." }
    list.variant(|rules| rules.outside_has_ice = true);
    mistake! { list, "lump-by-weight",
    does: "The second line is the ice in a lump, not its number of cells.",
          "둘째 줄에 덩어리의 칸 수가 아니라 얼음의 양을 출력합니다.",
    hint: "Add 1 for each cell of a lump, whatever it holds.",
          "얼음의 양과 상관없이 덩어리의 칸마다 1씩 세세요." }
    list.variant(|rules| rules.measure = |_, ice| ice);

    list.nudge(|rules| rules.turn = |cell, _| cell);
    list.nudge(|rules| rules.turn = |cell, _| Pos::new(cell.col, cell.row));
    list.nudge(|rules| rules.melts_from_level = u32::MAX);
    list.nudge(|rules| rules.shelter = 5);
    list.nudge(|rules| rules.is_ice = |amount| amount > 1);
    list.nudge(|rules| rules.measure = |cells, _| cells + 1);
}

fn by_quarters(cell: Pos, side: i32) -> Pos {
    let half = side / 2;
    match (cell.row < half, cell.col < half) {
        (true, true) => cell.ahead(Dir::Right, half),
        (true, false) => cell.ahead(Dir::Down, half),
        (false, false) => cell.ahead(Dir::Left, half),
        (false, true) => cell.ahead(Dir::Up, half),
    }
}
