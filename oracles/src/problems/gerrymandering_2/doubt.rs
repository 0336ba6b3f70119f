//! The inputs on which accepted solutions of Gerrymandering 2 disagree.
//!
//! Beside a thin plan, the ranges of two opposite districts overlap in a triangle on each side of
//! district 5. Each triangle is connected to only one of the two.

use super::{reference::spread, *};

/// Whether some cells outside district 5 lie in the ranges of two districts.
pub fn is_thin(Plan { d1, d2, .. }: Plan) -> bool {
    d1.max(d2) >= 2 * d1.min(d2) + 2
}

/// A thin plan's two districts, the lower number first, each with the people of its own triangle.
fn triangles(city: &Input, plan: Plan) -> [(usize, i32); 2] {
    let [top, right, bottom, left] = plan.corners();
    let (rows, cols, [west, east]) = if plan.d1 > plan.d2 {
        (right.row + 1..left.row, bottom.col..top.col + 1, [0, 3])
    } else {
        (left.row..right.row + 1, top.col + 1..bottom.col, [2, 1])
    };
    let mut found = [(west, 0), (east, 0)];
    for row in rows {
        let (first, last) = outline(plan, row);
        let people = |col| city[Pos::new(row, col)];
        found[0].1 += (cols.start..first).map(people).sum::<i32>();
        found[1].1 += (last + 1..cols.end).map(people).sum::<i32>();
    }
    found.sort_unstable();
    found
}

/// A thin plan's score under each reading of the overlap but the right one.
fn other_scores(city: &Input, plan: Plan, totals: Totals) -> [i32; 4] {
    let [(lower, a), (higher, b)] = triangles(city, plan);
    // What the lower number, the higher and district 5 gain.
    let to_lower = [b, -b, 0];
    let to_higher = [-a, a, 0];
    let to_both = [b, a, 0];
    let to_both_and_5_is_the_rest = [b, a, -a - b];
    [to_lower, to_higher, to_both, to_both_and_5_is_the_rest].map(|gains| {
        let mut totals = totals;
        totals[lower] += gains[0];
        totals[higher] += gains[1];
        totals[4] += gains[2];
        spread(totals)
    })
}

/// Some solutions mix the readings, so each plan may be read in a way of its own.
pub fn doubt(city: &Input) -> Option<Text> {
    let terms = fast::Terms::of(city);
    let [mut answer, mut low, mut high] = [i32::MAX; 3];
    for plan in plans(city.rows(), RULES.margins) {
        let totals = terms.totals(plan);
        let score = spread(totals);
        let (mut least, mut most) = (score, score);
        if is_thin(plan) {
            for other in other_scores(city, plan, totals) {
                (least, most) = (least.min(other), most.max(other));
            }
        }
        (answer, low, high) = (answer.min(score), low.min(least), high.min(most));
    }
    (low < high).then(|| {
        text! {
            "Beside a long, thin district 5, some cells lie in the ranges of two districts. With connected districts the answer is {answer}, but solutions that give those cells to the lower number, the higher or both can print {low} to {high}.",
            "5번 선거구가 가늘고 길면 두 선거구의 범위에 모두 드는 칸이 생깁니다. 선거구가 이어지도록 나누면 답은 {answer}이지만, 그 칸을 번호가 작은 쪽이나 큰 쪽, 또는 양쪽에 넣는 풀이는 {low}부터 {high}까지의 값을 낼 수 있습니다."
        }
    })
}
