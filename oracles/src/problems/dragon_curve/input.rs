//! Dragon Curve's input: how it is read, and how it is written.

use super::*;

pub const CURVES: Extent<usize> = Extent::new(1, 4, 10, 20);
pub const GENERATION: Extent<u32> = Extent::new(0, 4, 7, 10);
/// The largest coordinate.
pub const LAST: i32 = 100;
/// The rows and columns of points.
pub const LATTICE: (i32, i32) = (LAST + 1, LAST + 1);
/// By their numbers in the input.
pub const HEADINGS: [Dir; 4] = [Dir::Right, Dir::Up, Dir::Left, Dir::Down];

#[derive(Clone)]
pub struct Input {
    pub curves: Vec<Curve>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Curve {
    pub start: Pos,
    /// An index into `HEADINGS`.
    pub heading: usize,
    pub generation: u32,
}

impl Curve {
    /// The first of its points that is off the lattice.
    pub fn stray(self) -> Option<Pos> {
        let mut points = reference::walk(self).into_iter();
        points.find(|point| !point.is_on(LATTICE))
    }
}

/// `(x,y)`, as the input has it.
pub fn point_label(point: Pos) -> String {
    format!("({},{})", point.col, point.row)
}

fields! {
    COUNT: COUNT, "curves", "the number of curves N", "커브의 수 N";
    X: COL, "x", "the start's x", "시작점의 x";
    Y: ROW, "y", "the start's y", "시작점의 y";
    HEADING: CHOICE, "direction", "the direction d", "시작 방향 d";
    AGE: AMOUNT, "generation", "the generation g", "세대 g";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let count = reader.count(&COUNT, CURVES.all())?;
    let curves = reader.list(count, |reader, _| {
        let (x, line) = (reader.int(&X, 0..=LAST)?, reader.mark());
        let curve = Curve {
            start: Pos::new(reader.int(&Y, 0..=LAST)?, x),
            heading: reader.int(&HEADING, 0..=3)?,
            generation: reader.int(&AGE, GENERATION.all())?,
        };
        let Some(point) = curve.stray().map(point_label) else {
            return Ok(curve);
        };
        let cause = text! {
            "this curve reaches {point}, but both coordinates must stay from 0 to 100",
            "이 커브는 점 {point}까지 가는데, 두 좌표는 0 이상 100 이하여야 합니다"
        };
        Err(reader.reject_at(line, cause))
    })?;
    Ok(Input { curves })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.curves.len()]);
    for curve in &input.curves {
        out.put(curve.start.col).put(curve.start.row);
        out.put(curve.heading).line([curve.generation]);
    }
}

pub fn size(input: &Input) -> Size {
    let sizes = input.curves.iter().map(|it| GENERATION.size(it.generation));
    sizes.fold(CURVES.size(input.curves.len()), Size::max)
}
