//! Goodbye, Heater! over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The ways of the heaters 1 to 4.
    pub headings: [Dir; 4],
    /// The side of a wall with t = 0.
    pub first_kind: Dir,
    pub walls_two_sided: bool,
    pub one_wall_per_cell: bool,
    /// Whether a diagonal may be taken sideways first, and forward first.
    pub diagonals: [bool; 2],
    /// A step that ignores walls, in the wind of one heading.
    pub blind: Option<(Dir, Leg)>,
    pub warms_per_route: bool,
    pub shares_visited: bool,
    pub mixes_in_place: bool,
    pub mixes_through_walls: bool,
    pub mixings: i32,
    /// What leaves a cell that is so much warmer than the one to its right, or below it.
    pub flow: fn(i32) -> i32,
    pub corner_loss: i32,
    pub coldest: i32,
    pub reads_before_cooling: bool,
    /// The last round that is played, and the answer after it.
    pub last_round: i64,
    pub gives_up_with: i64,
}

/// A step of the wind.
#[derive(Clone, Copy, PartialEq)]
pub enum Leg {
    Straight,
    Sideways(Hand),
    AfterSideways(Hand),
}

pub const RULES: Rules = Rules {
    headings: HEADINGS,
    first_kind: Dir::Up,
    walls_two_sided: true,
    one_wall_per_cell: false,
    diagonals: [true, false],
    blind: None,
    warms_per_route: false,
    shares_visited: false,
    mixes_in_place: false,
    mixes_through_walls: false,
    mixings: 1,
    flow: |difference| difference / 4,
    corner_loss: 1,
    coldest: 0,
    reads_before_cooling: false,
    last_round: ROUNDS,
    gives_up_with: ROUNDS + 1,
};
pub const FUEL: u64 = 3 * ROUNDS as u64 + 2;
/// Mixing each pair twice swings ever wider. This keeps the swings within a solution's numbers.
const HOTTEST: i32 = 1 << 27;

pub enum Event {
    /// The first round's wind, which all rounds share.
    Winds(Gusts),
    /// The degrees that the wind adds, and that mixing moves.
    Blows(i32),
    Mixes(i64),
    Reads(Reading),
}

#[derive(Default)]
pub struct Gusts {
    /// Indexed by heading: whether a wind reaches its fifth rank, and meets a wall.
    pub full_length: [bool; 4],
    pub meets_wall: [bool; 4],
    /// Indexed by side: whether a wind would go on sideways through it.
    pub scrapes: [bool; 4],
    pub overlap: bool,
    pub warms_heater: bool,
}

pub struct Reading {
    pub round: i64,
    /// The coldest watched cell, its temperature, and that of the warmest.
    pub cell: Pos,
    pub least: i32,
    pub most: i32,
    /// The least of the watched cells' highest readings so far.
    pub least_record: i32,
    /// The answer, if the test ends here.
    pub ends: Option<i64>,
}

/// For each cell, the sides through which nothing leaves it.
type Walls = Grid<[bool; 4]>;

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (walls, watched) = (walls(input, probe.rules()), input.watched());
    let (rows, cols) = input.room.sides();
    let index = |cell: Pos| (cell.row * cols + cell.col) as usize;
    let rim: Vec<Pos> = walls
        .positions()
        .filter(|cell| cell.is_rim((rows, cols)))
        .collect();
    // Each pair of neighbours, and whether a wall stops a flow from the first, and from the second.
    let mut pairs = Vec::new();
    for (cell, dir) in walls
        .positions()
        .flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)])
    {
        if let Some(other) = walls.get(cell.step(dir)) {
            let stops = [walls[cell][dir as usize], other[dir.opposite() as usize]];
            pairs.push((index(cell), index(cell.step(dir)), stops));
        }
    }
    let state = |heat: &[i32]| Grid::from_cells(rows, cols, heat.to_vec());
    let (mut heat, mut before) = (vec![0; walls.cells().len()], Vec::new());
    let mut records = vec![0; watched.len()];
    probe.step(0, || state(&heat))?;
    let mut wind_rules = probe.rules();
    let (mut gains, gusts) = wind(input, &walls, wind_rules);
    probe.event(|| Event::Winds(gusts));
    for round in 1..=ROUNDS {
        // The wind changes only when mining hands out other rules for a moment.
        if !std::ptr::eq(wind_rules, probe.rules()) {
            wind_rules = probe.rules();
            gains = wind(input, &walls, wind_rules).0;
        }
        heat.iter_mut()
            .zip(gains.cells())
            .for_each(|(heat, gain)| *heat += gain);
        probe.event(|| Event::Blows(gains.cells().iter().sum()));
        probe.step(3 * round as u64 - 2, || state(&heat))?;

        let (rules, mut moved) = (probe.rules(), 0);
        before.clone_from(&heat);
        for &(one, other, stops) in &pairs {
            let source = if rules.mixes_in_place { &heat } else { &before };
            let difference = source[one] - source[other];
            if rules.mixes_through_walls || !stops[usize::from(difference < 0)] {
                let flow = rules.mixings * (rules.flow)(difference);
                (heat[one], heat[other]) = (heat[one] - flow, heat[other] + flow);
                moved += i64::from(flow.abs());
            }
        }
        if rules.mixings > 1 {
            heat.iter_mut()
                .for_each(|heat| *heat = (*heat).clamp(-HOTTEST, HOTTEST));
        }
        probe.event(|| Event::Mixes(moved));
        probe.step(3 * round as u64 - 1, || state(&heat))?;

        let rules = probe.rules();
        before.clone_from(&heat);
        for &cell in &rim {
            let is_corner =
                (cell.row == 0 || cell.row == rows - 1) && (cell.col == 0 || cell.col == cols - 1);
            let (heat, loss) = (
                &mut heat[index(cell)],
                if is_corner { rules.corner_loss } else { 1 },
            );
            *heat = (*heat - loss).max(rules.coldest.min(*heat));
        }
        let read = if rules.reads_before_cooling {
            &before
        } else {
            &heat
        };
        let readings = watched.iter().map(|&cell| (read[index(cell)], cell));
        let (least, cell) = readings.clone().min().expect("a cell is watched");
        let ends = match least >= input.goal {
            true => Some(round),
            false => (round >= rules.last_round).then_some(rules.gives_up_with),
        };
        probe.event(|| {
            let (mut most, mut least_record) = (least, i32::MAX);
            for ((heat, _), record) in readings.zip(&mut records) {
                *record = heat.max(*record);
                (most, least_record) = (most.max(heat), least_record.min(*record));
            }
            Event::Reads(Reading {
                round,
                cell,
                least,
                most,
                least_record,
                ends,
            })
        });
        probe.step(3 * round as u64, || state(&heat))?;
        if let Some(answer) = ends {
            return Ok(answer);
        }
    }
    unreachable!("no rule plays past round 100")
}

fn walls(input: &Input, rules: &Rules) -> Walls {
    let mut listed = input.room.map(|_| [false; 4]);
    for &(cell, side) in &input.walls {
        if rules.one_wall_per_cell {
            listed[cell] = [false; 4];
        }
        listed[cell][if side == Dir::Up {
            rules.first_kind
        } else {
            side
        } as usize] = true;
    }
    Grid::from_fn(listed.rows(), listed.cols(), |cell| {
        Dir::ALL.map(|dir| {
            let beyond = listed.get(cell.step(dir)).filter(|_| rules.walls_two_sided);
            listed[cell][dir as usize] || beyond.is_some_and(|it| it[dir.opposite() as usize])
        })
    })
}

/// What all heaters add to each cell in a round.
fn wind(input: &Input, walls: &Walls, rules: &Rules) -> (Grid<i32>, Gusts) {
    let (mut gains, mut gusts) = (walls.map(|_| 0), Gusts::default());
    let (mut rank, mut next) = (Vec::new(), Vec::new());
    for (heater, _) in input.heaters() {
        let dir = rules.headings[usize::from(input.room[heater]) - 1];
        rank.clear();
        rank.extend(Some(heater.step(dir)).filter(|&front| walls.contains(front)));
        for gain in (1..=5).rev() {
            next.clear();
            for &cell in &rank {
                gusts.overlap |= gains[cell] > 0;
                gusts.warms_heater |= (1..WATCHED).contains(&input.room[cell]);
                gusts.full_length[dir as usize] |= gain == 1;
                gains[cell] += gain;
                if gain > 1 {
                    for to in onwards(cell, dir, walls, rules, &mut gusts)
                        .into_iter()
                        .flatten()
                    {
                        let is_visited =
                            next.contains(&to) || rules.shares_visited && gains[to] > 0;
                        if rules.warms_per_route || !is_visited {
                            next.push(to);
                        }
                    }
                }
            }
            std::mem::swap(&mut rank, &mut next);
        }
    }
    (gains, gusts)
}

/// The cells of the next rank that the wind reaches from this one.
fn onwards(
    cell: Pos,
    dir: Dir,
    walls: &Walls,
    rules: &Rules,
    gusts: &mut Gusts,
) -> [Option<Pos>; 3] {
    let mut step = |from: Pos, way: Dir, leg: Leg| {
        let (is_walled, is_inside) = (walls[from][way as usize], walls.contains(from.step(way)));
        gusts.meets_wall[dir as usize] |= is_walled;
        gusts.scrapes[way as usize] |= way != dir && !is_inside;
        (is_inside && (!is_walled || rules.blind == Some((dir, leg)))).then_some(from.step(way))
    };
    let [left, right] = Hand::BOTH.map(|hand| {
        let (aside, onward) = (
            (hand.of(dir), Leg::Sideways(hand)),
            (dir, Leg::AfterSideways(hand)),
        );
        let routes = [[aside, onward], [onward, aside]]
            .into_iter()
            .zip(rules.diagonals);
        let mut routes = routes.filter(|&(_, is_allowed)| is_allowed);
        routes.find_map(|(route, _)| {
            route
                .into_iter()
                .try_fold(cell, |at, (way, leg)| step(at, way, leg))
        })
    });
    [left, step(cell, dir, Leg::Straight), right]
}
