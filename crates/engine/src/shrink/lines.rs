//! Shrinks an input of unknown format by edits on lines and tokens. It guesses which earlier number
//! counts what it removes; the user's validator has the last word.

use std::collections::HashSet;
use std::ops::Range;

use banrye_kit::simplify::chunks;

use crate::fingerprint::fingerprint;

const CANDIDATES: usize = 4000;
/// Bounds the work on a large input, in bytes written.
const BYTES: usize = 400 << 20;

type Lines = Vec<Vec<String>>;
/// A line, and a token in it.
type Place = (usize, usize);

#[derive(Clone)]
enum Cut {
    Lines(Range<usize>),
    /// Tokens of every line in a range.
    Tokens(Range<usize>, Range<usize>),
    /// Characters of the last token of every line in a range.
    Characters(Range<usize>, Range<usize>),
    /// Lowers a number.
    Lower(Place, i64),
}

type Pass = fn(&Lines) -> Vec<Vec<Cut>>;

const PASSES: [Pass; 3] = [drop_lines, drop_columns, lower_numbers];

/// Proposes ever simpler inputs, pass after pass, until a whole round of passes finds none that fails.
pub struct LineShrinker {
    best: Lines,
    pass: usize,
    cuts: Vec<Vec<Cut>>,
    next: usize,
    /// Whether a candidate has failed since the first pass last began.
    improved: bool,
    /// The candidate whose result is awaited.
    proposed: Option<Lines>,
    tried: HashSet<u64>,
    bytes: usize,
    settled: bool,
}

impl LineShrinker {
    pub fn new(failing: &str) -> Self {
        let split = |line: &str| line.split_ascii_whitespace().map(String::from).collect();
        let best: Lines = failing.lines().map(split).collect();
        Self {
            cuts: PASSES[0](&best),
            best,
            pass: 0,
            next: 0,
            improved: false,
            proposed: None,
            tried: HashSet::new(),
            bytes: 0,
            settled: false,
        }
    }

    /// Whether every edit of the best input has been tried.
    pub fn is_settled(&self) -> bool {
        self.settled
    }

    /// An input that has not been proposed before, and may be invalid. Unless it is recorded to
    /// fail, it has passed.
    pub fn next_candidate(&mut self) -> Option<String> {
        while !self.settled && self.tried.len() < CANDIDATES && self.bytes <= BYTES {
            let Some(cuts) = self.cuts.get(self.next) else {
                self.begin_next_pass();
                continue;
            };
            self.next += 1;
            let mut lines = self.best.clone();
            cuts.iter().for_each(|cut| apply(&mut lines, cut));
            let text: String = lines.iter().map(|line| line.join(" ") + "\n").collect();
            self.bytes += text.len();
            if self.tried.insert(fingerprint(text.as_bytes())) {
                self.proposed = Some(lines);
                return Some(text);
            }
        }
        None
    }

    /// Records that the last candidate fails, which makes it the best.
    pub fn record_failure(&mut self) {
        let Some(lines) = self.proposed.take() else {
            return;
        };
        let last = self.next - 1;
        // After a change of size, the coarse cuts deserve another try.
        let same_size = matches!(self.cuts[last][..], [Cut::Lower(..)]);
        self.next = if same_size { last } else { 0 };
        self.cuts = PASSES[self.pass](&lines);
        self.best = lines;
        self.improved = true;
    }

    fn begin_next_pass(&mut self) {
        self.pass = (self.pass + 1) % PASSES.len();
        if self.pass == 0 {
            self.settled = !self.improved;
            self.improved = false;
        }
        self.cuts = PASSES[self.pass](&self.best);
        self.next = 0;
    }
}

fn apply(lines: &mut Lines, cut: &Cut) {
    match cut.clone() {
        Cut::Lines(range) => drop(lines.drain(range)),
        Cut::Tokens(range, tokens) => lines[range]
            .iter_mut()
            .for_each(|line| drop(line.drain(tokens.clone()))),
        Cut::Characters(range, characters) => {
            let words = lines[range].iter_mut().filter_map(|line| line.last_mut());
            words.for_each(|word| word.replace_range(characters.clone(), ""));
        }
        Cut::Lower(place, by) => {
            if let Some(value) = number(lines, place) {
                lines[place.0][place.1] = (value - by).to_string();
            }
        }
    }
}

fn number(lines: &Lines, (line, token): Place) -> Option<i64> {
    let word = &lines[line][token];
    word.parse()
        .ok()
        .filter(|value: &i64| value.to_string() == *word)
}

/// Numbers before a line that could count `total` things: in the header, or just above. Those
/// that equal the total come first.
fn counts(lines: &Lines, before: usize, removed: usize, total: usize) -> Vec<Place> {
    let near = (0..before).filter(|&line| line < 2 || line + 2 >= before);
    let places = near.flat_map(|line| {
        (0..lines[line].len())
            .filter(move |_| lines[line].len() <= 6)
            .map(move |token| (line, token))
    });
    let mut places: Vec<Place> = places
        .filter(|&place| number(lines, place) >= Some(removed as i64))
        .collect();
    places.sort_by_key(|&place| number(lines, place).map(|value| value.abs_diff(total as i64)));
    places.truncate(3);
    places
}

/// The cuts with each plausible count mended, and then as they are.
fn mended(
    lines: &Lines,
    before: usize,
    (removed, total): (usize, usize),
    cuts: &[Cut],
) -> Vec<Vec<Cut>> {
    let mend = |place: Place| [&[Cut::Lower(place, removed as i64)], cuts].concat();
    let counts = counts(lines, before, removed, total).into_iter();
    counts.map(mend).chain([cuts.to_vec()]).collect()
}

/// Runs of lines of one form. A header that looks like its items is offered apart from them too.
fn blocks(lines: &Lines) -> Vec<Range<usize>> {
    let mut start = 0;
    let mut blocks = Vec::new();
    for block in lines.chunk_by(|a, b| a.len() == b.len()).take(200) {
        let range = start..start + block.len();
        start = range.end;
        blocks.extend([range.start + 1..range.end, range]);
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

fn drop_lines(lines: &Lines) -> Vec<Vec<Cut>> {
    let mut candidates = Vec::new();
    // Several tests in one input: a count, then groups of a few lines each.
    let tests = lines
        .first()
        .filter(|line| line.len() == 1)
        .and_then(|_| number(lines, (0, 0)));
    let body = lines.len().saturating_sub(1);
    if let Some(tests) = tests.and_then(|tests| usize::try_from(tests).ok())
        && (1..=body).contains(&tests)
        && body.is_multiple_of(tests)
    {
        let height = body / tests;
        for group in chunks(tests, tests / 64) {
            let cut = Cut::Lines(1 + group.start * height..1 + group.end * height);
            candidates.push(vec![Cut::Lower((0, 0), group.len() as i64), cut]);
        }
    }
    for block in blocks(lines) {
        for part in chunks(block.len(), block.len() / 64) {
            let rows = Cut::Lines(block.start + part.start..block.start + part.end);
            let sizes = (part.len(), block.len());
            // A square grid loses as many columns.
            if let Some((_, cut)) =
                columns(lines, &block).filter(|(width, _)| *width == block.len())
            {
                candidates.extend(mended(
                    lines,
                    block.start,
                    sizes,
                    &[cut(block.clone(), part.clone()), rows.clone()],
                ));
            }
            candidates.extend(mended(lines, block.start, sizes, &[rows]));
        }
    }
    candidates
}

type ColumnCut = fn(Range<usize>, Range<usize>) -> Cut;

/// The width of a block, in tokens, or in characters if each line is one word of the same length.
fn columns(lines: &Lines, block: &Range<usize>) -> Option<(usize, ColumnCut)> {
    match &lines[block.start][..] {
        [] => None,
        [word] => {
            let alike = lines[block.clone()]
                .iter()
                .all(|line| line[0].is_ascii() && line[0].len() == word.len());
            alike.then_some((word.len(), Cut::Characters))
        }
        tokens => Some((tokens.len(), Cut::Tokens)),
    }
}

fn drop_columns(lines: &Lines) -> Vec<Vec<Cut>> {
    let mut candidates = Vec::new();
    let single_lines = (0..lines.len().min(40)).map(|line| line..line + 1);
    for block in blocks(lines)
        .into_iter()
        .filter(|block| block.len() > 1)
        .chain(single_lines)
    {
        let Some((width, cut)) = columns(lines, &block) else {
            continue;
        };
        for part in chunks(width, width / 64) {
            let sizes = (part.len(), width);
            // A line may open with its own count.
            if block.len() == 1
                && part.start > 0
                && number(lines, (block.start, 0)) == Some(width as i64 - 1)
            {
                candidates.push(vec![
                    Cut::Lower((block.start, 0), part.len() as i64),
                    cut(block.clone(), part.clone()),
                ]);
            }
            candidates.extend(mended(
                lines,
                block.start,
                sizes,
                &[cut(block.clone(), part)],
            ));
        }
    }
    candidates
}

fn lower_numbers(lines: &Lines) -> Vec<Vec<Cut>> {
    let places = lines
        .iter()
        .enumerate()
        .flat_map(|(line, tokens)| (0..tokens.len()).map(move |token| (line, token)));
    let mut candidates = Vec::new();
    for place in places.take(400) {
        let Some(value) = number(lines, place).filter(|&value| value != 0) else {
            continue;
        };
        let halves = std::iter::successors(Some(value / 2), |step| Some(step / 2))
            .take_while(|&step| step != 0);
        let steps = [value, value - value.signum()]
            .into_iter()
            .filter(|&step| step != 0)
            .chain(halves);
        candidates.extend(steps.map(|step| vec![Cut::Lower(place, step)]));
    }
    candidates
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shrunk(input: &str, fails: impl Fn(&[Vec<&str>]) -> bool) -> String {
        let mut best = input.to_owned();
        let mut shrinker = LineShrinker::new(input);
        while let Some(candidate) = shrinker.next_candidate() {
            let lines: Vec<Vec<&str>> = candidate
                .lines()
                .map(|line| line.split_whitespace().collect())
                .collect();
            let fails = !lines.is_empty() && !lines[0].is_empty() && fails(&lines);
            if fails {
                shrinker.record_failure();
                best = candidate;
            }
        }
        assert!(shrinker.is_settled());
        best
    }

    fn int(word: &str) -> usize {
        word.parse().unwrap_or(usize::MAX)
    }

    #[test]
    fn a_counted_line_of_numbers() {
        let numbers: Vec<String> = (0..300)
            .map(|index| (index * 7 % 101).to_string())
            .collect();
        let fails = |l: &[Vec<&str>]| {
            l.len() == 2 && int(l[0][0]) == l[1].len() && l[1].iter().any(|n| int(n) >= 90)
        };
        assert_eq!(
            shrunk(&format!("300\n{}\n", numbers.join(" ")), fails),
            "1\n90\n"
        );
    }

    #[test]
    fn counted_lines_that_look_like_their_header() {
        let fails = |l: &[Vec<&str>]| {
            l.iter().all(|line| line.len() == 2)
                && int(l[0][1]) == l.len() - 1
                && l[1..].iter().any(|e| e[0] == "7")
        };
        assert_eq!(shrunk("9 4\n1 2\n7 8\n3 4\n5 6\n", fails), "0 1\n7 0\n");
    }

    #[test]
    fn a_square_grid_of_characters() {
        let fails = |l: &[Vec<&str>]| {
            let side = l.len() - 1;
            int(l[0][0]) == side
                && l[1..].iter().all(|row| row.concat().len() == side)
                && l.concat().concat().contains('#')
        };
        assert_eq!(shrunk("4\n....\n.#..\n....\n....\n", fails), "1\n#\n");
    }
}
