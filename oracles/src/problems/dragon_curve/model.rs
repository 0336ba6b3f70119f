//! Dragon Curve over a table of rules that mistakes patch.

use super::{situations::Census, *};

#[derive(Clone, Copy)]
pub struct Rules {
    /// Where a curve starts, given where the input says.
    pub start: fn(Pos) -> Pos,
    /// Where the directions 0 to 3 lead.
    pub headings: [Dir; 4],
    /// How many generations are built, given how many the input asks for.
    pub generations: fn(u32) -> u32,
    /// What is added to each direction of the copy.
    pub turn: usize,
    pub reverses: bool,
    /// Whether a step begins where the last one ended, and not at the start.
    pub advances: bool,
    pub marks_first: bool,
    pub marks_last: bool,
    /// The last row and column in which a square's top-left corner is looked for.
    pub last_corner: Pos,
    /// Whether a square counts, by its corners: top left, top right, bottom left, bottom right.
    /// Only a square with a marked corner is asked about.
    pub counts: fn([Point; 4]) -> bool,
}

pub const RULES: Rules = Rules {
    start: |start| start,
    headings: HEADINGS,
    generations: |generation| generation,
    turn: 1,
    reverses: true,
    advances: true,
    marks_first: true,
    marks_last: true,
    last_corner: Pos::new(LAST - 1, LAST - 1),
    counts: |corners| corners.iter().all(|corner| corner.visits > 0),
};
pub const FUEL: u64 = COUNTING_STEP + 2;

pub enum Event {
    Grows(Growth),
    Counts(Census),
}

/// A curve gains a generation.
pub struct Growth {
    pub curve: usize,
    pub generation: u32,
    /// Whether the curve is now complete.
    pub is_last: bool,
    pub pivot: Pos,
    pub end: Pos,
    /// The first direction that it gains.
    pub dir: Dir,
    /// How many of its new points are off the lattice, which only a wrong rule brings about.
    pub strays: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Point {
    /// A bit for each curve that has marked it.
    pub curves: u32,
    pub visits: u16,
    /// A bit for each `Dir` in which a curve joins it to its neighbour.
    links: u8,
}

/// Whether curves run along all four sides of a square.
pub fn is_outlined([top_left, .., bottom_right]: [Point; 4]) -> bool {
    let has = |point: Point, dir: Dir| point.links >> dir as u8 & 1 == 1;
    [Dir::Right, Dir::Down].map(|dir| has(top_left, dir) && has(bottom_right, dir.opposite()))
        == [true; 2]
}

/// Only the marked points are stored, so that a small game costs little.
pub struct Lattice {
    /// For each point, its place in `points`. The first of those stands for all that are unmarked.
    places: Grid<u16>,
    points: Vec<Point>,
    marked: Vec<Pos>,
}

impl Lattice {
    fn mark(&mut self, point: Pos, curve: usize) {
        let Some(&place) = self.places.get(point) else {
            return;
        };
        if place == 0 {
            self.places[point] = self.points.len() as u16;
            self.points.push(Point::default());
            self.marked.push(point);
        }
        let point = &mut self.points[usize::from(self.places[point])];
        (point.curves, point.visits) = (point.curves | 1 << curve, point.visits + 1);
    }

    fn link(&mut self, point: Pos, dir: Dir) {
        if let Some(&place @ 1..) = self.places.get(point) {
            self.points[usize::from(place)].links |= 1 << dir as u8;
        }
    }

    pub fn at(&self, point: Pos) -> Point {
        self.points[self.places.get(point).map_or(0, |&place| place.into())]
    }

    pub fn corners(&self, top_left: Pos) -> [Point; 4] {
        let at = |down, right| self.at(top_left + Pos::new(down, right));
        [at(0, 0), at(0, 1), at(1, 0), at(1, 1)]
    }

    /// The top-left corners of the squares that have a marked corner, some of them off the lattice.
    pub fn touched_squares(&self) -> Vec<Pos> {
        let mut is_listed = Grid::filled(LATTICE.0 + 1, LATTICE.1 + 1, false);
        let mut squares = Vec::new();
        for &point in &self.marked {
            for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let bottom_right = point + Pos::new(down, right);
                if !std::mem::replace(&mut is_listed[bottom_right], true) {
                    squares.push(bottom_right - Pos::new(1, 1));
                }
            }
        }
        squares
    }

    fn state(&self, walk: &[Pos], squares: &[Pos]) -> State {
        let (mut marked, mut squares) = (self.marked.clone(), squares.to_vec());
        marked.sort_unstable();
        squares.sort_unstable();
        State {
            marked,
            walk: walk.to_vec(),
            squares,
        }
    }
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut lattice = Lattice {
        places: Grid::filled(LATTICE.0, LATTICE.1, 0),
        points: vec![Point::default()],
        marked: Vec::new(),
    };
    probe.step(0, || lattice.state(&[], &[]))?;
    for (index, &curve) in input.curves.iter().enumerate() {
        draw(&mut lattice, index, curve, probe)?;
    }
    let rules = probe.rules();
    let tried = (rules.last_corner.row + 1, rules.last_corner.col + 1);
    let mut squares = lattice.touched_squares();
    squares.retain(|&square| square.is_on(tried) && (rules.counts)(lattice.corners(square)));
    probe.event(|| Event::Counts(Census::of(&lattice, &squares)));
    probe.step(COUNTING_STEP, || lattice.state(&[], &squares))?;
    Ok(squares.len() as i64)
}

fn draw(
    lattice: &mut Lattice,
    index: usize,
    curve: Curve,
    probe: &mut Probe<Rules, State, Event>,
) -> Result<(), Halt> {
    let start = (probe.rules().start)(curve.start);
    let (mut headings, mut walk) = (vec![curve.heading], vec![start]);
    if probe.rules().marks_first {
        lattice.mark(start, index);
    }
    for generation in 0.. {
        let (rules, drawn) = (probe.rules(), walk.len() - 1);
        let is_last = generation >= (rules.generations)(curve.generation);
        for place in 0..drawn {
            let copied = if rules.reverses {
                drawn - 1 - place
            } else {
                place
            };
            headings.push((headings[copied] + rules.turn) % 4);
        }
        for place in drawn..headings.len() {
            let from = if rules.advances { walk[place] } else { start };
            let dir = rules.headings[headings[place]];
            let to = from.step(dir);
            if rules.marks_last || !is_last || place + 1 < headings.len() {
                lattice.mark(to, index);
            }
            lattice.link(from, dir);
            lattice.link(to, dir.opposite());
            walk.push(to);
        }
        probe.event(|| {
            let added = walk[drawn + 1..].iter();
            Event::Grows(Growth {
                curve: index,
                generation,
                is_last,
                pivot: walk[drawn],
                end: walk[headings.len()],
                dir: rules.headings[headings[drawn]],
                strays: added.filter(|point| !point.is_on(LATTICE)).count(),
            })
        });
        probe.step(step_of(index, generation), || lattice.state(&walk, &[]))?;
        if is_last {
            break;
        }
    }
    Ok(())
}
