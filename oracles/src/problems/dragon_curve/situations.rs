//! What can happen among dragon curves.

use super::*;

static NUMBERED_WAYS: [Word<usize>; 4] = [
    Word::new(0, "right", "right", "오른쪽"),
    Word::new(1, "up", "up", "위쪽"),
    Word::new(2, "left", "left", "왼쪽"),
    Word::new(3, "down", "down", "아래쪽"),
];
static CORNERS: [Word<usize>; 4] = [
    Word::new(0, "top-left", "top left", "왼쪽 위"),
    Word::new(1, "top-right", "top right", "오른쪽 위"),
    Word::new(2, "bottom-left", "bottom left", "왼쪽 아래"),
    Word::new(3, "bottom-right", "bottom right", "오른쪽 아래"),
];

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&numbers(GENERATION.all()), "generation-{}", "a curve ends at generation {}", "{}세대 커브가 있습니다", |_, e, generation| grows(e, |g| g.is_last && g.generation == generation));
    list.at_each(&NUMBERED_WAYS, "single-step-{}", "a curve is a single step {}", "{}으로 한 칸만 가는 커브가 있습니다", |i, e, heading| grows(e, |g| g.is_last && g.generation == 0 && i.curves[g.curve].heading == heading));
    list.at_each(&NUMBERED_WAYS, "longest-starts-{}", "a curve of generation 10 starts by going {}", "{}으로 출발하는 10세대 커브가 있습니다", |i, e, heading| grows(e, |g| g.generation == GENERATION.max && i.curves[g.curve].heading == heading));
    list.at("shorter-after-longer", "a curve follows one of a later generation", "세대가 더 높은 커브 다음에 낮은 커브가 옵니다", |i, e| grows(e, |g| g.is_last && g.curve > 0 && i.curves[g.curve - 1].generation > g.generation));
    list.at("same-start", "two different curves start on one point", "서로 다른 두 커브가 같은 점에서 시작합니다", |i, e| grows(e, |g| g.is_last && i.curves[..g.curve].iter().any(|it| it.start == i.curves[g.curve].start && *it != i.curves[g.curve])));
    list.at("starts-on-rim", "a curve starts on the edge of the lattice", "격자의 가장자리에서 시작하는 커브가 있습니다", |_, e| grows(e, |g| g.generation == 0 && g.pivot.is_rim(LATTICE)));
    list.at("ends-on-rim", "a curve ends on the edge of the lattice", "격자의 가장자리에서 끝나는 커브가 있습니다", |_, e| grows(e, |g| g.is_last && g.end.is_rim(LATTICE)));
    list.at("twentieth-curve", "the twentieth curve counts", "스무 번째 커브가 답에 영향을 줍니다", |_, e| grows(e, |g| g.is_last && g.curve + 1 == CURVES.max));
    list.at_each(&SIDES, "square-at-{}-edge", "a square at the {} edge counts", "{} 가장자리의 정사각형을 셉니다", |_, e, side| census(e, |c| c.at_edge[side as usize]));
    list.at_each(&CORNERS, "square-in-{}-corner", "the square in the {} corner counts", "{} 모서리의 정사각형을 셉니다", |_, e, corner| census(e, |c| c.in_corner[corner]));
    list.at_each(&CORNERS, "only-{}-missing", "a square lacks only its {} corner", "{} 꼭짓점만 빠진 정사각형이 있습니다", |_, e, corner| census(e, |c| c.lacks_only[corner]));
    list.at("square-of-several-curves", "no one curve has all the corners of a square", "여러 커브의 점이 모여야 완성되는 정사각형이 있습니다", |_, e| census(e, |c| c.shared > 0));
    list.at("square-of-four-curves", "each corner of a square belongs to a curve of its own", "네 꼭짓점이 모두 다른 커브에 속한 정사각형이 있습니다", |_, e| census(e, |c| c.of_four_curves));
    list.at("square-outlined", "curves run along all four sides of a square", "네 변이 모두 그려진 정사각형이 있습니다", |_, e| census(e, |c| c.outlined));
    list.at("corner-visited-twice", "a corner of a square is visited more than once", "꼭짓점을 두 번 이상 지난 정사각형이 있습니다", |_, e| census(e, |c| c.revisited));
    list.at("square-across-left-and-right", "the right edge and the left edge of the next rows hold four corners between them", "오른쪽 가장자리와 다음 행의 왼쪽 가장자리를 이으면 네 꼭짓점이 모입니다", |_, e| census(e, |c| c.across[0]));
    list.at("square-across-top-and-bottom", "the bottom edge and the top edge of the next columns hold four corners between them", "아래쪽 가장자리와 다음 열의 위쪽 가장자리를 이으면 네 꼭짓점이 모입니다", |_, e| census(e, |c| c.across[1]));
    list.over("no-square", "no square counts", "조건에 맞는 정사각형이 없습니다", |g| g.answer == 0);
    list.over("curve-repeated", "the same curve is given twice", "같은 커브가 두 번 주어집니다", |g| g.answer > 0 && (1..g.input.curves.len()).any(|at| g.input.curves[..at].contains(&g.input.curves[at])));
    list.over("all-longest", "twenty curves are all of generation 10", "스무 개의 커브가 모두 10세대입니다", |g| steps(g.input) == (CURVES.max as i64) << GENERATION.max);
    list.goal("slowest", steps);
    list.goal("largest-answer", |input| fast::play(input, &mut Silent));
    list.answer_bound("The answer is from 0 to 10000.", "답은 0 이상 10000 이하입니다.", |_, answer| (0..=10_000).contains(&answer));
}

fn steps(input: &Input) -> i64 {
    input.curves.iter().map(|it| 1 << it.generation).sum()
}

/// What the count of the squares finds. Corners are in the order of `CORNERS`.
#[derive(Default)]
pub struct Census {
    pub squares: usize,
    /// How many of them no one curve has all the corners of.
    pub shared: usize,
    /// Indexed by `Dir`.
    at_edge: [bool; 4],
    in_corner: [bool; 4],
    lacks_only: [bool; 4],
    of_four_curves: bool,
    outlined: bool,
    revisited: bool,
    /// Whether reading past the end of a row, or of a column, would find a square.
    across: [bool; 2],
}

impl Census {
    pub fn of(lattice: &Lattice, squares: &[Pos]) -> Self {
        let mut census = Self {
            squares: squares.len(),
            ..Self::default()
        };
        for &square in squares {
            let (corners, far) = (lattice.corners(square), LAST - 1);
            let [top, bottom] = [square.row == 0, square.row == far];
            let [left, right] = [square.col == 0, square.col == far];
            for (side, is_at) in [top, right, bottom, left].into_iter().enumerate() {
                census.at_edge[side] |= is_at;
            }
            if (top || bottom) && (left || right) {
                census.in_corner[2 * usize::from(bottom) + usize::from(right)] = true;
            }
            let [a, b, c, d] = corners.map(|corner| corner.curves);
            census.shared += usize::from(a & b & c & d == 0);
            census.of_four_curves |= a + b + c + d == a | b | c | d;
            census.outlined |= is_outlined(corners);
            census.revisited |= corners.iter().any(|corner| corner.visits > 1);
        }
        for square in lattice.touched_squares() {
            let corners = lattice.corners(square);
            let mut missing = (0..4).filter(|&corner| corners[corner].visits == 0);
            if let (Some(corner), None) = (missing.next(), missing.next()) {
                census.lacks_only[corner] = true;
            }
        }
        census.across = [Pos::new, |col, row| Pos::new(row, col)].map(|point| {
            let has = |line, place| lattice.at(point(line, place)).visits > 0;
            (0..LAST)
                .any(|at| has(at, LAST) && has(at + 1, LAST) && has(at + 1, 0) && has(at + 2, 0))
        });
        census
    }
}

fn grows(event: &Event, holds: impl Fn(&Growth) -> bool) -> bool {
    matches!(event, Event::Grows(growth) if holds(growth))
}

fn census(event: &Event, holds: impl Fn(&Census) -> bool) -> bool {
    matches!(event, Event::Counts(census) if holds(census))
}
