//! The quantity of the input that a slow solution's time grows with. The input is scaled down as a
//! whole until it can be timed quickly, and then one quantity at a time.

use std::time::Duration;

use banrye_kit::{Axis, Case, Edit, Field, Oracle, Role, TapedCase, Text, text};

use crate::cost::cost;
use crate::host::{Host, Isolation, Stop};
use crate::judge::OracleJudge;
use crate::verdict::Verdict;
use crate::worker::Worker;

/// Beyond the time of a tiny input: enough to stop scaling up, and the least that can be compared.
const AMPLE: Duration = Duration::from_millis(120);
const MEASURABLE: Duration = Duration::from_millis(30);
/// The solution's time, after which no other quantity is tried.
pub const MOST_TIMING: Duration = Duration::from_secs(6);
const MOST_HALVINGS: usize = 30;
/// How much quicker a quarter of a quantity must make it.
const LEAST_GAIN: f64 = 2.0;
const MOST_QUANTITIES: usize = 3;

/// None unless the time falls smoothly with some quantity, which that of an endless loop does not.
pub async fn growth<H: Host>(
    oracle: &'static dyn Oracle,
    worker: &mut Worker<H, OracleJudge>,
    slow: &Case,
) -> Result<Option<Text>, Stop> {
    let slow = TapedCase::new(oracle, slow.clone());
    let fields = quantities(&slow);
    let ladder = ladder(oracle, &slow, &fields);

    let mut timer = Timer {
        worker,
        spent: Duration::ZERO,
    };
    let (mut floor, mut base) = (Duration::MAX, None);
    for case in ladder.iter().rev() {
        let Some(time) = timer.time(case).await? else {
            break;
        };
        floor = floor.min(time);
        base = Some((case, time));
        if time - floor >= AMPLE {
            break;
        }
    }
    let Some((base, time)) = base.filter(|&(_, time)| time - floor >= MEASURABLE) else {
        return Ok(None);
    };

    let work = |case: &TapedCase| cost(case, &case.case.observe()) as f64;
    let mut gains = Vec::new();
    for field in fields {
        let Some(half) = halved(oracle, base, field) else {
            continue;
        };
        let less = halved(oracle, &half, field).unwrap_or(half);
        if let Some(shorter) = timer.time(&less).await? {
            let net = shorter.saturating_sub(floor).max(Duration::from_millis(1));
            let gain = (time - floor).div_duration_f64(net);
            // What the right game's work does not grow with is the likeliest waste.
            let waste = gain * (work(&less) / work(base)).powi(2);
            gains.extend((gain >= LEAST_GAIN).then_some((waste, field, shorter)));
        }
    }
    gains.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut gains = gains.into_iter().take(MOST_QUANTITIES);
    let Some((_, first, shorter)) = gains.next() else {
        return Ok(None);
    };
    let (before, after) = (time.as_millis(), shorter.as_millis());
    let mut sentence = text!(
        "Its time grows with {name}: cutting that down alone took a smaller input from {before} ms to {after} ms.",
        "실행 시간이 {name}에 따라 늘어납니다. 더 작은 입력에서 이 값만 줄이자 {before}ms가 {after}ms로 줄었습니다.",
        name = first.name
    );
    let others = gains.map(|(_, field, _)| field.name.clone());
    if let Some(names) =
        others.reduce(|one, other| text!("{one} and {other}", "{one}, {other}", one, other))
    {
        sentence += text!(
            " It also grows with {names}.",
            " {names}에 따라서도 늘어납니다.",
            names
        );
    }
    Ok(Some(sentence))
}

/// Ever smaller inputs. The first ones halve one quantity each, as the time falls steeply with all.
fn ladder(oracle: &dyn Oracle, slow: &TapedCase, fields: &[&'static Field]) -> Vec<TapedCase> {
    let mut ladder: Vec<TapedCase> = Vec::new();
    for round in 0..MOST_HALVINGS {
        let before = ladder.len();
        for field in fields {
            ladder.extend(halved(oracle, ladder.last().unwrap_or(slow), field));
        }
        if ladder.len() == before {
            break;
        }
        if round > 0 {
            ladder.drain(before..ladder.len() - 1);
        }
    }
    ladder
}

struct Timer<'a, H> {
    worker: &'a mut Worker<H, OracleJudge>,
    spent: Duration,
}

impl<H: Host> Timer<'_, H> {
    /// The lesser of two runs, as the first may warm the runtime. None unless both end well.
    async fn time(&mut self, case: &TapedCase) -> Result<Option<Duration>, Stop> {
        let (test, mut least) = (case.case.clone().into(), Duration::MAX);
        for _ in 0..2 {
            if self.spent > MOST_TIMING {
                return Ok(None);
            }
            let judged = self.worker.test(&test, Isolation::Warm).await?;
            self.spent += judged.run.effort();
            if !matches!(judged.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
                return Ok(None);
            }
            least = least.min(judged.run.effort());
        }
        Ok(Some(least))
    }
}

/// The fields that have a size, the board's sides first, since a cut drops items of lists too.
fn quantities(case: &TapedCase) -> Vec<&'static Field> {
    let mut fields: Vec<&Field> = case.tape.tokens.iter().map(|token| token.field).collect();
    fields.retain(|field| !matches!(field.role, Role::Choice | Role::Coordinate(_)));
    fields.sort_by_key(|field| (!matches!(field.role, Role::Side(_)), field.id));
    fields.dedup_by_key(|field| field.id);
    fields
}

/// The case with half as much of one quantity, if some such input is valid and differs.
fn halved(oracle: &dyn Oracle, case: &TapedCase, field: &'static Field) -> Option<TapedCase> {
    let tape = &case.tape;
    let is_ours = |token: usize| tape.tokens[token].field.id == field.id;
    let half = |token: usize| {
        let token = &tape.tokens[token];
        (token.value / 2).max(token.min) as usize
    };
    let candidates: Vec<Vec<Edit>> = match field.role {
        Role::Count => {
            let lists = tape.lists.iter().enumerate();
            let drops = lists.filter(|(_, list)| is_ours(list.count));
            let drops = drops.map(|(list, shape)| Edit::Drop {
                list,
                items: half(shape.count)..shape.len,
            });
            vec![drops.collect()]
        }
        Role::Side(axis) => {
            let token = (0..tape.tokens.len()).find(|&token| is_ours(token))?;
            let (side, kept) = (tape.tokens[token].value as usize, half(token));
            let axes = axis.map_or(vec![Axis::Rows, Axis::Cols], |axis| vec![axis]);
            let cut = |first: usize| {
                let lines = first..first + side - kept;
                let along = |&axis| Edit::Cut {
                    axis,
                    lines: lines.clone(),
                };
                axes.iter().map(along).collect()
            };
            // A cut must spare the rim, or the one cell of its kind.
            [kept, kept.saturating_sub(1), kept / 2, 1, 0]
                .map(cut)
                .to_vec()
        }
        _ => vec![vec![Edit::Halve(Some(field.id))]],
    };
    let mut edited = candidates
        .iter()
        .filter_map(|edits| case.edited(oracle, edits));
    edited.find(|edited| edited.weight() < case.weight())
}
