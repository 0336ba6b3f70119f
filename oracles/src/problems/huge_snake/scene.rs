//! Huge Snake for spectators. Rows and columns in which nothing happens are drawn as one.

use std::collections::BTreeMap;

use super::*;

/// A board that reaches no further is drawn cell for cell.
const PLAIN_HALF: i32 = 8;
/// The most rows or columns in a scene. They are those around the head.
const WINDOW: usize = 41;

/// The rows, or the columns, of a scene: the first and last coordinate that each stands for.
struct Bands(Vec<(i32, i32)>);

impl Bands {
    /// The lines are those of the whole route, so that they stay put from frame to frame.
    fn new(half: i32, turns: impl Iterator<Item = i32>, head: i32) -> Self {
        let mut lines: Vec<i32> = turns.chain([-half - 1, half + 1, head]).collect();
        if half <= PLAIN_HALF {
            lines.extend(-half..=half);
        }
        lines.sort_unstable();
        lines.dedup();
        let mut bands = vec![(lines[0], lines[0])];
        for pair in lines.windows(2) {
            if pair[0] + 1 < pair[1] {
                bands.push((pair[0] + 1, pair[1] - 1));
            }
            bands.push((pair[1], pair[1]));
        }
        let centre = bands.partition_point(|band| band.1 < head);
        let end = (centre + WINDOW / 2 + 1).max(WINDOW).min(bands.len());
        Self(bands[end.saturating_sub(WINDOW)..end].to_vec())
    }

    fn len(&self) -> i32 {
        self.0.len() as i32
    }

    /// The band of a coordinate, or the place just outside the window on its side.
    fn index(&self, at: i32) -> i32 {
        self.0.partition_point(|band| band.1 < at) as i32 - i32::from(at < self.0[0].0)
    }

    fn labels(&self, sign: i32) -> Vec<String> {
        let label = |&(first, last): &(i32, i32)| {
            if first == last {
                (sign * first).to_string()
            } else {
                "..".to_owned()
            }
        };
        self.0.iter().map(label).collect()
    }
}

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let (head, second) = (state.head, state.second);
    let mut corners = input.corners();
    let rows = Bands::new(input.half, corners.iter().map(|at| at.row), head.row);
    let cols = Bands::new(input.half, corners.iter().map(|at| at.col), head.col);
    let place = |cell: Pos| Pos::new(rows.index(cell.row), cols.index(cell.col));
    let shown = |at: Pos| at.is_on((rows.len(), cols.len()));

    let mut scene = Scene::new(text!("Second {second}", "{second}초"), 0, 0, 0);
    (scene.row_labels, scene.col_labels) = (rows.labels(-1), cols.labels(1));
    scene.sides = Some((2 * input.half + 1, 2 * input.half + 1));
    let rim = [-input.half - 1, input.half + 1].map(|at| place(Pos::new(at, at)));
    for at in positions(rows.len(), cols.len()) {
        if rim.iter().any(|rim| rim.row == at.row || rim.col == at.col) {
            scene.cell(at).ground = Ground::Wall;
        }
    }

    corners.truncate(step as usize);
    corners.push(head);
    let mut links: BTreeMap<Pos, Vec<Dir>> = BTreeMap::new();
    for ends in corners.windows(2) {
        let (from, to) = (place(ends[0]), place(ends[1]));
        for dir in Dir::ALL {
            for at in (0..progress(from, dir, to)).map(|cells| from.ahead(dir, cells)) {
                for (at, dir) in [(at, dir), (at.step(dir), dir.opposite())] {
                    if shown(at) {
                        links.entry(at).or_default().push(dir);
                    }
                }
            }
        }
    }
    scene.focus = place(head);
    let neck = links.remove(&scene.focus).unwrap_or_default();
    for (at, dirs) in links {
        scene.put(at, Figure::new(Kind::Trail).linked(dirs));
    }
    let actor = Figure::new(Kind::Actor).facing(state.heading);
    scene.put(scene.focus, actor.linked(neck));
    scene.cell(scene.focus).alert = state.dead;

    let head = label(head);
    scene.note(text!("Head on {head}", "머리 위치 {head}"));
    if input.half > PLAIN_HALF {
        scene.note(text! { ".. stands for many cells", ".. 표시는 생략한 칸들" });
    }
    if state.dead {
        scene.note(Text::new("Game over", "게임 종료"));
    }
    scene
}

pub fn legend(legend: &mut Legend) {
    let body = Figure::new(Kind::Trail).linked([Dir::Left, Dir::Right]);
    legend.add(Ground::Wall, "off the board", "판 밖");
    legend.add(Figure::new(Kind::Actor).facing(Dir::Right), "head", "머리");
    legend.add(body, "body", "몸");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    let (run, cells, second) = (event.run, event.cells, event.second);
    let end = run.from.ahead(run.heading, cells);
    let (cell, way) = (label(end), run.heading.name());
    let outcome = match event.what {
        What::Turns { hand, .. } => {
            text! { "turns {hand} on {cell}", "{cell}에서 {hand}으로 돕니다", hand = hand.name() }
        }
        What::HitsWall => text!("leaves the board on {cell}", "{cell}에서 판을 벗어납니다"),
        What::Bites(..) if end == START => {
            text! { "runs into its own tail on {cell}", "{cell}에서 자기 꼬리에 부딪힙니다" }
        }
        What::Bites(..) => {
            text! { "runs into its own body on {cell}", "{cell}에서 자기 몸에 부딪힙니다" }
        }
        What::Stops => {
            return text! { "Play stops with {second} on the clock, while the snake is alive.", "뱀이 살아 있는데 {second}초에서 게임을 멈춥니다." };
        }
    };
    text! { "The snake goes {cells} {way} and {outcome}.", "뱀이 {way}으로 {cells}칸 가서 {outcome}.", way, outcome }
}

/// `(x,y)`, with y upwards.
fn label(cell: Pos) -> String {
    format!("({},{})", cell.col, -cell.row)
}

#[rustfmt::skip]
pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    list.number("the time", "시간", state.second);
    list.number("the head's x", "머리의 x 좌표", state.head.col);
}
