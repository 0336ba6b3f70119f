//! The boundaries that an input touches, straight from the ranges that its reader states.

use banrye_kit::{Edit, Oracle, Role, TapedCase, Token, Variant};

use super::features::{End, Tag};

/// A case, for asking which small edits change its answer.
pub(super) struct Boundaries<'a> {
    pub oracle: &'static dyn Oracle,
    pub taped: &'a TapedCase,
    pub answer: &'a str,
}

impl Boundaries<'_> {
    pub fn tags(&self) -> Vec<Tag> {
        [self.limits(), self.last_items(), self.borders()].concat()
    }

    fn limits(&self) -> Vec<Tag> {
        let tokens = &self.taped.tape.tokens;
        let mut at_limit: Vec<(&'static str, End, usize)> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            for (end, limit) in [(End::Low, token.min), (End::High, token.max)] {
                if token.value == limit && token.min < token.max {
                    at_limit.push((token.field.id, end, index));
                }
            }
        }
        at_limit.sort_unstable();
        let mut tags = Vec::new();
        for group in at_limit.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (field, end, first) = group[0];
            tags.push(Tag::Limit(field, end));
            let is_live = match tokens[first].field.role {
                Role::Count | Role::Side(_) => true,
                Role::Choice if end == End::Low => false,
                _ => first_middle_last(group).any(|&(_, _, token)| self.depends_on(token)),
            };
            if is_live {
                tags.push(Tag::LiveLimit(field, end));
            }
        }
        tags
    }

    fn last_items(&self) -> Vec<Tag> {
        let tape = &self.taped.tape;
        let mut tags = Vec::new();
        for (index, list) in tape.lists.iter().enumerate() {
            let Some(last) = list.len.checked_sub(1) else {
                continue;
            };
            let items = last..last + 1;
            if self.is_changed_by(Edit::Drop { list: index, items }) {
                tags.push(Tag::LastItem(tape.tokens[list.count].field.id));
            }
        }
        tags
    }

    fn borders(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        for board in &self.taped.tape.boards {
            let (first, cols) = (board.start, board.cols);
            let last = first + board.rows * cols - 1;
            let column = |top: usize| (top..=last).step_by(cols).collect();
            let borders: [(&str, Vec<usize>); 5] = [
                ("first-row", (first..first + cols).collect()),
                ("last-row", (last + 1 - cols..=last).collect()),
                ("first-column", column(first)),
                ("last-column", column(first + cols - 1)),
                ("last-cell", vec![last]),
            ];
            for (name, cells) in borders {
                if first_middle_last(&cells).any(|&token| self.depends_on(token)) {
                    tags.push(Tag::Border(name));
                }
            }
        }
        tags
    }

    /// Whether the answer changes when this token moves by one.
    fn depends_on(&self, token: usize) -> bool {
        let Token { value, min, .. } = self.taped.tape.tokens[token];
        let value = if value == min { value + 1 } else { value - 1 };
        self.is_changed_by(Edit::Set { token, value })
    }

    fn is_changed_by(&self, edit: Edit) -> bool {
        let edited = self.taped.edited(self.oracle, &[edit]);
        edited.is_some_and(|edited| edited.case.answer(Variant::Fast) != self.answer)
    }
}

/// A sample that stands for all the items, since each test plays a game.
fn first_middle_last<T>(items: &[T]) -> impl Iterator<Item = &T> {
    let mut picks = vec![0, items.len() / 2, items.len() - 1];
    picks.dedup();
    picks.into_iter().map(|index| &items[index])
}
