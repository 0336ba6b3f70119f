//! The one shrinker: passes of ever finer edits, repeated until none makes a simpler case.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use banrye_oracles::{Axis, Case, Choices, Oracle, Role, Tape};

use super::mutate::mutate;
use super::{Edit, Specimen, Weight, sides};

/// Reading a candidate is cheap but not free, so reading is bounded too, in tokens.
const TOKENS_READ: usize = 60_000_000;

/// Whether a case still fails; none to stop, with the best so far.
pub(crate) type Fails<'a> = &'a mut dyn FnMut(&Case) -> Option<bool>;

pub(crate) struct Shrinker<'a> {
    oracle: &'static dyn Oracle,
    fails: Fails<'a>,
    /// How often `fails` may still be asked.
    runs: usize,
    tokens: usize,
    tried: HashSet<u64>,
    /// The weight of the last case that no edit could simplify.
    settled: Option<Weight>,
    pub best: Specimen,
}

type Pass = fn(&Tape) -> Vec<Vec<Edit>>;

impl<'a> Shrinker<'a> {
    pub fn new(
        oracle: &'static dyn Oracle,
        failing: Specimen,
        runs: usize,
        fails: Fails<'a>,
    ) -> Self {
        Self {
            oracle,
            fails,
            runs,
            tokens: TOKENS_READ,
            tried: HashSet::new(),
            settled: None,
            best: failing,
        }
    }

    pub fn runs_left(&self) -> usize {
        self.runs
    }

    /// Whether every edit of the best case has been tried.
    pub fn is_settled(&self) -> bool {
        self.settled == Some(self.best.weight())
    }

    /// Edits the best case until no edit helps, or until only `reserve` runs are left.
    pub fn descend(&mut self, reserve: usize) {
        const PASSES: [Pass; 5] = [coarse, cuts, drops, values, coupled];
        loop {
            let before = self.best.weight();
            for pass in PASSES {
                let (mut candidates, mut next) = (pass(&self.best.tape), 0);
                while next < candidates.len() && self.runs > reserve {
                    self.spend();
                    let edited = self.best.edited(self.oracle, &candidates[next]);
                    if edited.is_some_and(|edited| self.offer(edited)) {
                        candidates = pass(&self.best.tape);
                    } else {
                        next += 1;
                    }
                }
            }
            if self.best.weight() == before {
                if self.runs > reserve {
                    self.settled = Some(before);
                }
                return;
            }
        }
    }

    /// Leaves a local minimum: walks among failing relatives no longer than the best, and tries
    /// to make each shorter.
    pub fn wander(&mut self, choices: &mut Choices<'_>, reserve: usize) {
        let mut here = self.best.clone();
        for _ in 0..self.runs.saturating_sub(reserve) * 4 {
            if self.runs <= reserve {
                break;
            }
            self.spend();
            let next = if choices.chance(1, 2) {
                mutate(self.oracle, &here, choices)
            } else {
                let pass = choices.pick::<Pass>(&[cuts, drops]);
                let edits = pass(&here.tape);
                let edits = edits.get(choices.below(edits.len().max(1)));
                let shorter = edits.and_then(|edits| here.edited(self.oracle, edits));
                shorter.and_then(|shorter| match choices.chance(1, 2) {
                    true => mutate(self.oracle, &shorter, choices),
                    false => Some(shorter),
                })
            };
            if let Some(next) = next
                && next.weight().0 <= here.weight().0
                && self.asks(&next.case)
            {
                if next.weight() < self.best.weight() {
                    self.best = next.clone();
                }
                here = next;
            }
        }
    }

    /// Takes a case as the best if it is simpler and fails.
    pub fn offer(&mut self, candidate: Specimen) -> bool {
        let better = candidate.weight() < self.best.weight() && self.asks(&candidate.case);
        if better {
            self.best = candidate;
        }
        better
    }

    fn asks(&mut self, case: &Case) -> bool {
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(case.text());
        if self.runs == 0 || !self.tried.insert(key) {
            return false;
        }
        let fails = (self.fails)(case);
        self.runs = fails.map_or(0, |_| self.runs - 1);
        fails == Some(true)
    }

    fn spend(&mut self) {
        self.tokens = self.tokens.saturating_sub(self.best.tape.tokens.len());
        if self.tokens == 0 {
            self.runs = 0;
        }
    }
}

/// The whole, its halves, their halves, and so on down to `finest`; later chunks first.
pub(crate) fn chunks(len: usize, finest: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    let sizes = std::iter::successors((len > 0).then_some(len), halve);
    sizes
        .take_while(move |&size| size >= finest)
        .flat_map(move |size| {
            (0..len.div_ceil(size))
                .map(move |chunk| len.saturating_sub((chunk + 1) * size)..len - chunk * size)
        })
}

fn fields(tape: &Tape) -> Vec<&'static str> {
    let mut ids: Vec<&str> = tape.tokens.iter().map(|token| token.field.id).collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}

/// The few edits that can take the most.
fn coarse(tape: &Tape) -> Vec<Vec<Edit>> {
    let mut edits = Vec::new();
    for (list, shape) in tape.lists.iter().enumerate() {
        let least = tape.tokens[shape.count].min as usize;
        let items = std::iter::once(least..shape.len).chain(chunks(shape.len, shape.len / 8));
        edits.extend(items.map(|items| Edit::Drop { list, items }));
    }
    for board in &tape.boards {
        let cells = board.rows * board.cols;
        let spans =
            chunks(cells, cells / 8).map(|span| board.start + span.start..board.start + span.end);
        edits.extend(spans.map(Edit::Clear));
    }
    edits.push(Edit::Halve(None));
    edits.extend(fields(tape).into_iter().map(|id| Edit::Halve(Some(id))));
    edits.into_iter().map(|edit| vec![edit]).collect()
}

fn drops(tape: &Tape) -> Vec<Vec<Edit>> {
    let mut candidates = Vec::new();
    for (list, shape) in tape.lists.iter().enumerate() {
        // Short runs at every offset too: two turns or four often cancel out.
        let short = [4, 2]
            .into_iter()
            .filter(|_| shape.len <= 40)
            .flat_map(|size| (size..=shape.len).map(move |end| end - size..end));
        for items in chunks(shape.len, 1).chain(short) {
            let span = shape.span(items.clone());
            let drop = Edit::Drop { list, items };
            candidates.push(vec![drop.clone()]);
            // The time that the dropped items took can go with them.
            let is_time = |&index: &usize| tape.tokens[index].field.role == Role::Time;
            if let Some(last) = span.clone().rfind(is_time) {
                let earlier = (shape.start..span.start).rfind(is_time);
                let by =
                    earlier.map_or(0, |index| tape.tokens[index].value) - tape.tokens[last].value;
                let (field, from) = (tape.tokens[last].field.id, span.end);
                candidates.push(vec![drop, Edit::Shift { field, from, by }]);
            }
        }
    }
    candidates
}

fn cuts(tape: &Tape) -> Vec<Vec<Edit>> {
    let mut candidates = Vec::new();
    for (side, axes) in sides(tape) {
        let (len, spare) = (side.value as usize, (side.value - side.min) as usize);
        let cut = |axis: Axis, lines: &Range<usize>| Edit::Cut {
            axis,
            lines: lines.clone(),
        };
        let inner = [len - spare..len, 0..spare, 1..1 + spare]
            .into_iter()
            .filter(|_| spare > 1);
        for lines in inner
            .chain(chunks(len, len / 128))
            .filter(|lines| lines.len() <= spare)
        {
            let size = lines.len();
            let across: Vec<usize> = match axes {
                &[axis] => {
                    candidates.push(vec![cut(axis, &lines)]);
                    continue;
                }
                _ if len <= 8 => (0..=len - size).rev().collect(),
                _ => vec![lines.start, len - size, 0],
            };
            for other in across.into_iter().map(|start| start..start + size) {
                candidates.push(vec![cut(Axis::Rows, &lines), cut(Axis::Cols, &other)]);
                candidates.push(vec![cut(Axis::Rows, &other), cut(Axis::Cols, &lines)]);
            }
        }
    }
    candidates
}

fn values(tape: &Tape) -> Vec<Vec<Edit>> {
    let mut edits: Vec<Edit> = Vec::new();
    edits.extend(fields(tape).into_iter().map(|field| Edit::Shift {
        field,
        from: 0,
        by: -1,
    }));
    let is_busy = |span: &Range<usize>| {
        tape.tokens[span.clone()]
            .iter()
            .any(|token| token.value != token.simplest())
    };
    edits.extend(
        chunks(tape.tokens.len(), 4)
            .filter(is_busy)
            .map(Edit::Clear),
    );
    // On a large input, single values are not worth their runs.
    for (index, token) in tape.tokens.iter().enumerate().take(600) {
        let gap = token.value - token.simplest();
        let steps = std::iter::successors(Some(gap), |step| Some(step / 2));
        for step in steps.take_while(|&step| step != 0) {
            if token.field.role == Role::Time {
                edits.push(Edit::Shift {
                    field: token.field.id,
                    from: index,
                    by: -step,
                });
            }
            edits.push(Edit::Set {
                token: index,
                value: token.value - step,
            });
        }
    }
    edits.into_iter().map(|edit| vec![edit]).collect()
}

/// On a small input: a smaller board, with every later time pulled forward to match.
fn coupled(tape: &Tape) -> Vec<Vec<Edit>> {
    let times = tape.tokens.iter().enumerate();
    let times =
        times.filter(|(_, token)| token.field.role == Role::Time && tape.tokens.len() <= 40);
    let pulls = times.map(|(from, token)| Edit::Shift {
        field: token.field.id,
        from,
        by: -1,
    });
    pulls
        .flat_map(|pull| {
            let cuts = cuts(tape).into_iter().take(6);
            cuts.map(move |cut| [cut, vec![pull.clone()]].concat())
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use banrye_oracles::{CATALOGUE, Size, Variant, find};

    use super::*;

    fn shrunk(
        oracle: &'static dyn Oracle,
        case: Case,
        runs: usize,
        fails: impl Fn(&Case) -> bool,
    ) -> (Specimen, usize) {
        let mut asked = 0;
        let mut fails = |case: &Case| {
            asked += 1;
            assert_eq!(oracle.read(case.text()).err(), None);
            Some(fails(case))
        };
        let mut shrinker = Shrinker::new(oracle, Specimen::new(oracle, case), runs, &mut fails);
        shrinker.descend(0);
        (shrinker.best, asked)
    }

    #[test]
    fn the_largest_inputs_shrink_to_small_valid_ones_within_their_runs() {
        for &oracle in CATALOGUE {
            let case = oracle.generate(0, Size::Max, &mut Choices::seeded(3));
            let (best, asked) = shrunk(oracle, case.clone(), 400, |_| true);
            assert_eq!(best.case.size(), Size::Small, "{}", best.case.text());
            assert!(
                best.weight().0 <= 50 && asked <= 400,
                "{}",
                best.case.text()
            );
            assert_eq!(shrunk(oracle, case, 5, |_| false).1, 5);
        }
    }

    #[test]
    fn a_failure_buried_in_a_large_input_comes_out_alone() {
        let oracle = find("snake").unwrap();
        let apples: String = (2..60).map(|at| format!("{at} {}\n", at + 9)).collect();
        let text = format!("90\n58\n{apples}3\n70 D\n9000 L\n9999 D\n");
        let outlives_a_turn = |case: &Case| {
            let side: u32 = case.text().lines().next().unwrap().parse().unwrap();
            case.answer(Variant::Fast).trim().parse::<u32>().unwrap() > side
        };
        let (best, _) = shrunk(oracle, oracle.read(&text).unwrap(), 500, outlives_a_turn);
        assert_eq!(best.case.text(), "2\n0\n1\n1 D\n");
    }
}
