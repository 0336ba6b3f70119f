//! The firestorm's shapes. A turn shows in the answer only through the cells that melt away, so the
//! steered ones have thin ice, and stop while some of it is left.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "thin-ice" => thin_ice,
            "thin ice that breaks up into lumps",
            "얇은 얼음이 여러 덩어리로 갈라집니다";
        "floes" => floes,
            "rectangles of ice in open water, some thick and some thin",
            "빈 격자에 두께가 서로 다른 직사각형 얼음을 띄웁니다";
        "last-cells" => last_cells,
            "stops just before the last ice melts, or just after",
            "마지막 얼음이 녹기 직전이나 직후에 끝납니다";
        "glacier" => glacier,
            "thick ice on every cell, for the largest lumps and the slowest runs",
            "모든 칸을 두껍게 얼려 가장 큰 덩어리와 가장 느린 경우를 만듭니다";
    }
    list.vary(vary);
    list.smaller(smaller);
    let family = (
        "boards of 4 by 4 with 0 or 2 on each cell, and one spell of any level",
        "각 칸이 0이거나 2인 모든 4×4 격자에 어떤 단계든 마법을 한 번 시전하는 경우",
    );
    list.family(family, 3 << 16, |mut digits| {
        let ice = Grid::from_fn(4, 4, |_| digits.pick(&[0, 2]));
        let levels = vec![digits.take(3) as u32];
        Some(Input { ice, levels })
    });
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let order = choices.range(ORDER.up_to(size));
    let ice = Grid::from_fn(1 << order, 1 << order, |_| choices.range(0..=MAX_ICE));
    let spells = 0..choices.range(SPELLS.up_to(size));
    let levels = spells.map(|_| choices.range(0..=order)).collect();
    Input { ice, levels }
}

fn sides(choices: &mut Choices, size: Size) -> (i32, i32) {
    let side = 1 << choices.range(ORDER.of(size));
    (side, side)
}

/// Casts so many spells of any level.
fn cast(choices: &mut Choices, ice: Grid<i16>, spells: usize) -> Input {
    let order = ice.rows().ilog2();
    let levels = (0..spells).map(|_| choices.range(0..=order)).collect();
    Input { ice, levels }
}

fn thin_ice(choices: &mut Choices, size: Size) -> Input {
    let (sides, density) = (sides(choices, size), choices.range(5..=10));
    let most = choices.range(2..=9);
    let ice = choices.sprinkle(sides, (density, 10), |it| it.range(1..=most));
    let spells = choices.range(1..=most as usize);
    cast(choices, ice, spells)
}

fn floes(choices: &mut Choices, size: Size) -> Input {
    let sides @ (side, _) = sides(choices, size);
    let mut ice = Grid::filled(side, side, 0);
    for _ in 0..choices.range(2..=size.of(4, 8, 16)) {
        let corner = choices.edgy_cell(sides);
        let [rows, cols] = [(); 2].map(|()| choices.scaled(1..=side));
        let amount = choices.pick(&[2, 3, 5, 9, size.of(MAX_ICE, 20, 7)]);
        for cell in positions(rows.min(side - corner.row), cols.min(side - corner.col)) {
            ice[corner + cell] = amount;
        }
    }
    let spells = choices.scaled(1..=6);
    cast(choices, ice, spells)
}

fn last_cells(choices: &mut Choices, size: Size) -> Input {
    // The longest games are played on the smaller boards, where they are cheap.
    let side = size.of(4, 8, choices.pick(&[4, 8, 16]));
    let (most, density) = (size.of(6, 30, MAX_ICE), choices.range(3..=8));
    let ice = choices.sprinkle((side, side), (density, 8), |it| it.edgy(1..=most));
    let mut input = cast(choices, ice, SPELLS.most(size));
    let mut lifetime = Lifetime(0);
    fast::play(&input, &mut lifetime);
    let early = choices.pick(&[1, 1, 0, 2, 3, lifetime.0 / 4]);
    input
        .levels
        .truncate(lifetime.0.saturating_sub(early).max(1));
    input
}

/// Counts the spells that the fast variant plays, which stops when the ice is gone.
struct Lifetime(usize);

impl Checkpoints<State> for Lifetime {
    fn checkpoint(&mut self, _: u64, _: impl FnOnce() -> State) {
        self.0 += 1;
    }
}

fn glacier(choices: &mut Choices, size: Size) -> Input {
    let (side, dips) = (1 << ORDER.most(size), choices.pick(&[0, 0, 1]));
    let ice = Grid::from_fn(side, side, |_| MAX_ICE - i16::from(choices.chance(dips, 8)));
    if choices.chance(1, 6) {
        // Low levels have the most blocks, and keep the holes at the corners.
        let levels = (0..SPELLS.most(size)).map(|_| choices.pick(&[1, 1, 0]));
        let levels = levels.collect();
        return Input { ice, levels };
    }
    let spells = choices.scaled(1..=SPELLS.small);
    cast(choices, ice, spells)
}

/// One of the board's images, or the board with all its ice a little thicker.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let ice = match choices.chance(1, 3) {
        true => input
            .ice
            .map(|&amount| MAX_ICE.min(amount + amount.signum())),
        false => Symmetry::any(choices).grid(&input.ice),
    };
    let levels = input.levels.clone();
    Some(Input { ice, levels })
}

/// Boards of half the side: a quarter, the middle, the four corners, or every other line.
fn smaller(input: &Input) -> Vec<Input> {
    if input.order() == ORDER.min {
        return Vec::new();
    }
    let (side, order) = (input.ice.rows() / 2, input.order() - 1);
    let (first, second) = (|line| line, |line| line + side);
    let middle = |line| line + side / 2;
    let ends = |line| if line < side / 2 { line } else { line + side };
    let alternate = |line| 2 * line;
    let crop = |rows: &dyn Fn(i32) -> i32, cols: &dyn Fn(i32) -> i32| {
        Grid::from_fn(side, side, |it| {
            input.ice[Pos::new(rows(it.row), cols(it.col))]
        })
    };
    let boards = [
        crop(&first, &first),
        crop(&first, &second),
        crop(&second, &first),
        crop(&second, &second),
        crop(&middle, &middle),
        crop(&ends, &ends),
        crop(&alternate, &alternate),
    ];
    let capped: Vec<u32> = input.levels.iter().map(|&it| it.min(order)).collect();
    let lowered: Vec<u32> = input.levels.iter().map(|it| it.saturating_sub(1)).collect();
    let with = |ice: Grid<i16>| {
        [&capped, &lowered].map(|levels| Input {
            ice: ice.clone(),
            levels: levels.clone(),
        })
    };
    boards.into_iter().flat_map(with).collect()
}
