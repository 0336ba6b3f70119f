//! What can happen to fireballs.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS8, "flies-{}", "a fireball flies {}", "파이어볼이 {}으로 날아갑니다", |_, e, dir| flight(e, |f| f.dirs[dir as usize]));
    list.at_each(&SIDES, "wraps-at-{}", "a fireball crosses the {} edge", "파이어볼이 {} 끝을 넘어갑니다", |_, e, side| flight(e, |f| f.wraps[side as usize]));
    list.at("laps-backwards", "a fireball flies up or left by more than two laps", "파이어볼이 위쪽이나 왼쪽으로 두 바퀴 넘게 날아갑니다", |_, e| flight(e, |f| f.least < -2 * f.side));
    list.at("longest-flight-back", "a fireball flies 1000 cells up or left from the first line", "파이어볼이 첫 행이나 첫 열에서 위쪽이나 왼쪽으로 1000칸 날아갑니다", |_, e| flight(e, |f| f.least == -MAX_SPEED));
    list.at("lands-where-it-was", "a speed is a multiple of N", "속력이 N의 배수입니다", |_, e| flight(e, |f| f.returns));
    list.at("all-even", "fireballs of even directions merge", "방향이 모두 짝수인 파이어볼이 합쳐집니다", |_, e| merge(e, |m| !m.vanishes && m.odd == 0));
    list.at("all-odd", "fireballs of odd directions merge", "방향이 모두 홀수인 파이어볼이 합쳐집니다", |_, e| merge(e, |m| !m.vanishes && m.odd == m.count));
    list.at("three-odd", "three fireballs of odd directions merge", "방향이 홀수인 파이어볼 세 개가 합쳐집니다", |_, e| merge(e, |m| !m.vanishes && (m.odd, m.count) == (3, 3)));
    list.at("mixed-pair", "an odd and an even direction merge", "홀수 방향 하나와 짝수 방향 하나가 합쳐집니다", |_, e| merge(e, |m| !m.vanishes && (m.odd, m.count) == (1, 2)));
    list.at("mixed-with-even-sum", "mixed directions merge, and their sum is even", "홀짝이 섞인 방향이 합쳐지는데 그 합은 짝수입니다", |_, e| merge(e, |m| !m.vanishes && m.odd == 2 && m.count > 2));
    list.at("nine-merge", "nine fireballs or more merge", "아홉 개 이상이 합쳐집니다", |_, e| merge(e, |m| m.count > 8));
    list.at("mass-of-four", "a summed mass of 4 vanishes", "질량의 합이 4여서 사라집니다", |_, e| merge(e, |m| m.mass == 4));
    list.at("mass-of-five", "a summed mass of 5 just survives", "질량의 합이 5여서 간신히 남습니다", |_, e| merge(e, |m| m.mass == 5));
    list.at("piece-over-1000", "a piece is heavier than 1000", "나뉜 파이어볼의 질량이 1000을 넘습니다", |_, e| merge(e, |m| m.piece.mass > MAX_MASS));
    list.at("speed-rounded", "an average speed is rounded down", "속력의 평균이 내림됩니다", |_, e| merge(e, |m| !m.vanishes && m.speed % m.count as i64 != 0));
    list.at("pieces-stay-together", "the pieces' speed is a multiple of N", "나뉜 파이어볼의 속력이 N의 배수입니다", |i, e| merge(e, |m| !m.vanishes && m.piece.speed % i.side == 0));
    list.at("merges-in-first-cell", "fireballs merge on (1,1)", "(1,1)에서 합쳐집니다", |_, e| merge(e, |m| m.piece.pos == Pos::new(0, 0)));
    list.at("merges-in-last-cell", "fireballs merge on (N,N)", "(N,N)에서 합쳐집니다", |i, e| merge(e, |m| m.piece.pos == Pos::new(i.side - 1, i.side - 1)));
    list.at("several-merges", "fireballs merge on three cells or more at once", "세 칸 이상에서 동시에 합쳐집니다", |_, e| matches!(e, Event::Merges(all) if all.len() > 2));
    list.over("no-fireballs", "there is no fireball", "파이어볼이 하나도 없습니다", |g| g.input.balls.is_empty());
    list.over("all-vanish", "all fireballs vanish before the last round", "마지막 이동 전에 파이어볼이 모두 사라집니다", |g| !g.input.balls.is_empty() && g.has(|e| flight(e, |f| f.balls == 0)));
    list.over("never-merge", "several fireballs never meet", "파이어볼 여러 개가 끝까지 만나지 않습니다", |g| g.input.balls.len() > 1 && g.input.rounds > 1 && !g.has(any_merge));
    list.over("more-balls-than-cells", "there come to be more fireballs than cells", "파이어볼이 칸의 수보다 많아집니다", |g| g.answer > 0 && g.has(|e| flight(e, |f| f.balls as i32 > f.side * f.side)));
    list.over("merges-on-largest-board", "fireballs merge on (50,50)", "(50,50)에서 합쳐집니다", |g| g.has(|e| merge(e, |m| m.piece.pos == Pos::new(SIDE.max - 1, SIDE.max - 1))));
    list.over("merged-mass-over-65535", "a summed mass does not fit in 16 bits", "질량의 합이 16비트 범위를 넘습니다", |g| g.has(|e| merge(e, |m| m.mass > u16::MAX.into())));
    list.goal("slowest", |input| work(input).flights);
    list.goal("most-fireballs", |input| work(input).most);
    // No wait for a merge is longer than N rounds, so the usual short climb is enough.
    list.goal("longest-wait", |input| work(input).longest_quiet);
    list.goal("latest-merge", |input| work(input).last_merge);
    list.answer_bound("The mass left is from 0 to the mass at the start.", "남은 질량은 0 이상이고 처음 질량의 합 이하입니다.", |i, n| (0..=total_mass(&i.balls)).contains(&n));
    list.cure("Move a fireball in one go, with a remainder, not cell by cell. Drop pieces of mass 0.", "파이어볼을 한 칸씩 옮기지 말고 나머지 연산으로 한 번에 옮기세요. 질량이 0인 파이어볼은 버리세요.");
}

/// What the fireballs of one round do on their way.
#[derive(Default)]
pub struct Flight {
    side: i32,
    balls: usize,
    /// Indexed by `Dir8`, and by `Dir`.
    dirs: [bool; 8],
    wraps: [bool; 4],
    /// The least row or column before wrapping.
    least: i32,
    returns: bool,
}

impl Flight {
    pub fn of(side: i32, balls: &[Ball]) -> Self {
        let mut flight = Self {
            side,
            balls: balls.len(),
            ..Self::default()
        };
        let (mut least, mut most) = (Pos::default(), Pos::default());
        for ball in balls {
            let Pos { row, col } = ball.ahead(ball.speed);
            least = Pos::new(least.row.min(row), least.col.min(col));
            most = Pos::new(most.row.max(row), most.col.max(col));
            flight.dirs[ball.dir as usize] = true;
            flight.returns |= ball.speed % side == 0;
        }
        flight.wraps = [
            least.row < 0,
            most.col >= side,
            most.row >= side,
            least.col < 0,
        ];
        flight.least = least.row.min(least.col);
        flight
    }
}

fn flight(event: &Event, holds: impl Fn(&Flight) -> bool) -> bool {
    matches!(event, Event::Flies(flight) if holds(flight))
}

fn merge(event: &Event, holds: impl Fn(&Merge) -> bool) -> bool {
    matches!(event, Event::Merges(merges) if merges.iter().any(holds))
}

fn any_merge(event: &Event) -> bool {
    merge(event, |_| true)
}

fn work(input: &Input) -> fast::Tally {
    fast::tally(input, &mut Silent)
}
