//! The edits that may make a tape simpler, in passes from coarse to fine.

use std::ops::Range;

use super::{Edit, sides};
use crate::tape::{Axis, Role, Tape};

/// Gives candidates, each a set of edits to be made together.
pub type Pass = fn(&Tape) -> Vec<Vec<Edit>>;

pub const PASSES: [Pass; 5] = [coarse, cuts, drops, values, coupled];

/// The whole, its halves, their halves, and so on down to `finest`; later chunks first.
pub fn chunks(len: usize, finest: usize) -> impl Iterator<Item = Range<usize>> {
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

/// Items of lists go.
pub fn drops(tape: &Tape) -> Vec<Vec<Edit>> {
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
                let earlier = (shape.bounds[0]..span.start).rfind(is_time);
                let by =
                    earlier.map_or(0, |index| tape.tokens[index].value) - tape.tokens[last].value;
                let (field, from) = (tape.tokens[last].field.id, span.end);
                candidates.push(vec![drop, Edit::Shift { field, from, by }]);
            }
        }
    }
    candidates
}

/// Rows and columns go.
pub fn cuts(tape: &Tape) -> Vec<Vec<Edit>> {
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

/// Values come nearer to their simplest.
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
