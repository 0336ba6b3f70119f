//! The firestorm over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Where a cell goes within a block of this side.
    pub turn: fn(Pos, i32) -> Pos,
    /// The lowest level after which ice melts.
    pub melts_from_level: u32,
    pub melts_in_place: bool,
    /// So many neighbours with ice keep a cell from melting.
    pub shelter: usize,
    pub outside_has_ice: bool,
    pub bare_cells_melt: bool,
    pub is_ice: fn(i16) -> bool,
    /// What a lump counts for, given its cells and its ice.
    pub measure: fn(i64, i64) -> i64,
    /// The second line when no ice is left.
    pub without_lumps: Result<i64, Halt>,
}

pub const RULES: Rules = Rules {
    turn: clockwise,
    melts_from_level: 0,
    melts_in_place: false,
    shelter: 3,
    outside_has_ice: false,
    bare_cells_melt: false,
    is_ice: i16::is_positive,
    measure: |cells, _| cells,
    without_lumps: Ok(0),
};
pub const FUEL: u64 = 2010;

pub enum Event {
    Turns { level: u32, changes: bool },
    Melts(Thaw),
    Ends(Tally),
}

#[derive(Default)]
pub struct Thaw {
    pub level: u32,
    /// How many cells lose 1.
    pub melted: u32,
    /// How many of them are left bare.
    pub bared: u32,
    /// By a count of neighbours with ice: whether an inner cell with ice has so many.
    pub inner: [bool; 5],
    /// The same for a cell on the rim, but not in a corner.
    pub rim: [bool; 5],
    /// Whether a cell would have melted, had it seen the cells that this spell bares.
    pub close_call: bool,
}

pub struct Tally {
    pub sum: i64,
    /// The second line of the answer.
    pub largest: i64,
    /// The cells and the ice of each lump, in the order of their first cells.
    pub lumps: Vec<(i64, i64)>,
    pub last: Grid<i16>,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<Vec<i64>, Halt> {
    let mut ice = input.ice.clone();
    probe.step(0, || ice.clone())?;
    for (spell, &level) in (1..).zip(&input.levels) {
        let before = turned(&ice, level, probe.rules().turn);
        let changes = probe.listens() && before != ice;
        probe.event(|| Event::Turns { level, changes });
        probe.step(2 * spell - 1, || before.clone())?;

        let thaw;
        (ice, thaw) = melt(&before, level, probe.rules());
        probe.event(|| Event::Melts(thaw));
        probe.step(2 * spell, || ice.clone())?;
    }
    let rules = probe.rules();
    let weigh = |lump: &Vec<Pos>| lump.iter().map(|&cell| i64::from(ice[cell])).sum();
    let found = lumps(&ice, rules.is_ice);
    let lumps: Vec<_> = found
        .iter()
        .map(|it| (it.len() as i64, weigh(it)))
        .collect();
    let measures = lumps
        .iter()
        .map(|&(cells, ice)| (rules.measure)(cells, ice));
    let (sum, largest) = (total(&ice), measures.max().map_or(rules.without_lumps, Ok)?);
    probe.event(|| {
        Event::Ends(Tally {
            sum,
            largest,
            lumps,
            last: ice,
        })
    });
    Ok(vec![sum, largest])
}

fn melt(before: &Grid<i16>, level: u32, rules: &Rules) -> (Grid<i16>, Thaw) {
    let (mut ice, mut thaw) = (before.clone(), Thaw::default());
    thaw.level = level;
    if level < rules.melts_from_level {
        return (ice, thaw);
    }
    let had_ice = before.map(|&amount| (rules.is_ice)(amount));
    let mut has_ice = had_ice.clone();
    let around = |has_ice: &Grid<bool>, cell: Pos| {
        let outside = &rules.outside_has_ice;
        let at = |dir| usize::from(*has_ice.get(cell.step(dir)).unwrap_or(outside));
        at(Dir::Up) + at(Dir::Right) + at(Dir::Down) + at(Dir::Left)
    };
    before.positions().for_each(|cell| {
        if !had_ice[cell] && !rules.bare_cells_melt {
            return;
        }
        let judged = if rules.melts_in_place {
            &has_ice
        } else {
            &had_ice
        };
        let count = around(judged, cell);
        if count < rules.shelter {
            ice[cell] -= 1;
            has_ice[cell] = (rules.is_ice)(ice[cell]);
            thaw.melted += 1;
            thaw.bared += u32::from(ice[cell] == 0);
        } else if thaw.bared > 0 && !thaw.close_call {
            thaw.close_call = around(&has_ice, cell) < rules.shelter;
        }
        let on_rim = |line: i32| line == 0 || line == before.rows() - 1;
        match (on_rim(cell.row), on_rim(cell.col)) {
            (false, false) => thaw.inner[count] = true,
            (true, true) => {}
            _ => thaw.rim[count] = true,
        }
    });
    (ice, thaw)
}
