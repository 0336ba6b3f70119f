//! One name for another: alone, throughout a statement, or in pairs such as a row and a column.

use std::collections::BTreeSet;

use super::{Change, Code, Proposals};
use crate::locate::syntax::{Form, Kind, Level, Place, Statement, Variable, among};

/// The names that are tried in place of one.
const RIVALS: usize = 10;
/// A name that costs no more than this is a look-alike, or was declared with the other.
const CLOSE: u32 = 21;

/// The tokens of some statements that name variables.
type Stretch = Vec<usize>;

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    let outline = code.outline;
    let renamer = Renamer::new(code);
    let mut stretches: Vec<Stretch> = vec![Vec::new(); outline.statements.len()];
    for atom in code.at_level(Level::Atom) {
        for token in outline.top_level(&atom.span) {
            if code.variable(token).is_some() {
                stretches[atom.statement].push(token);
            }
        }
    }
    for (statement, own) in outline.statements.iter().zip(&stretches) {
        for &token in own {
            for (cost, rival) in renamer.rivals(token) {
                renamer.rename(
                    cost,
                    statement,
                    &[token],
                    &[(outline.at(token), rival)],
                    edits,
                );
                renamer.rename(
                    cost + 1,
                    statement,
                    own,
                    &[(outline.at(token), rival)],
                    edits,
                );
            }
        }
        renamer.rename_pairs(19, statement, own, edits);
        for pair in own
            .windows(2)
            .filter(|pair| are_paired(code, pair[0], pair[1]))
        {
            renamer.rename_pairs(17, statement, pair, edits);
        }
    }
    for block in &outline.blocks {
        // Two neighbours, or a loop and the loop within it.
        let nested = block.owner.zip(block.statements.first().copied());
        let neighbours = block.statements.windows(2).map(|pair| (pair[0], pair[1]));
        for (first, second) in nested.into_iter().chain(neighbours) {
            let both = [&stretches[first][..], &stretches[second]].concat();
            if outline.statements[first].form == outline.statements[second].form {
                renamer.rename_pairs(21, &outline.statements[second], &both, edits);
            }
        }
    }
    // One board for another, all through a loop.
    for statement in outline
        .statements
        .iter()
        .filter(|statement| statement.form == Form::Loop)
    {
        let all = stretches.iter().flatten().copied();
        let boards: Stretch = all
            .filter(|&token| statement.span.contains(&token) && outline.at(token + 1) == "[")
            .collect();
        for &token in &boards {
            for (cost, rival) in renamer.rivals(token) {
                renamer.rename(
                    cost + 6,
                    statement,
                    &boards,
                    &[(outline.at(token), rival)],
                    edits,
                );
            }
        }
    }
    replace_members(code, edits);
    reverse_assignments(code, edits);
}

/// As in `[r][c]` and `r, c`.
fn are_paired(code: Code, first: usize, second: usize) -> bool {
    let between = code.outline.text(&(first + 1..second.max(first + 1)));
    let is_scalar = |token| code.variable(token).is_some_and(Variable::is_scalar);
    among(between, "][ ,") && is_scalar(first) && is_scalar(second)
}

/// The names that the source uses side by side.
pub(super) fn pairs<'a>(code: Code<'_, 'a>) -> BTreeSet<(&'a str, &'a str)> {
    let outline = code.outline;
    let candidates =
        (0..outline.tokens.len()).flat_map(|first| [(first, first + 2), (first, first + 3)]);
    let paired = candidates.filter(|&(first, second)| {
        second < outline.tokens.len() && are_paired(code, first, second)
    });
    let mut pairs: BTreeSet<_> = paired
        .map(|(first, second)| (outline.at(first), outline.at(second)))
        .collect();
    // Such as `nx` and then `ny`.
    for pair in code.variables.all().windows(2) {
        if pair[0].class == pair[1].class
            && pair[0].name.len() == pair[1].name.len()
            && look_alike(pair[0].name, pair[1].name)
        {
            pairs.insert((pair[0].name, pair[1].name));
        }
    }
    pairs.retain(|pair| pair.0 != pair.1);
    pairs
}

/// Such as `nx` and `ny`, `x` and `nx`, or `i` and `j`.
pub(super) fn look_alike(first: &str, second: &str) -> bool {
    let (short, long) = if first.len() <= second.len() {
        (first, second)
    } else {
        (second, first)
    };
    let differing = short
        .bytes()
        .zip(long.bytes())
        .filter(|(own, other)| own != other);
    match (short.len(), long.len()) {
        (1, 1) => among(
            &format!("{short}{long}").to_lowercase(),
            "ij ji xy yx rc cr nm mn hw wh ab ba jk kj",
        ),
        (own, other) if own == other => differing.count() == 1,
        _ => long.ends_with(short) || (short.len() > 1 && long.starts_with(short)),
    }
}

struct Renamer<'o, 'a> {
    code: Code<'o, 'a>,
    pairs: BTreeSet<(&'a str, &'a str)>,
    /// The tokens that are assigned to as they stand.
    targets: BTreeSet<usize>,
}

impl<'o, 'a> Renamer<'o, 'a> {
    fn new(code: Code<'o, 'a>) -> Self {
        let bare = code
            .terms
            .iter()
            .filter(|term| term.place == Place::Target && term.span.len() == 1);
        Self {
            code,
            pairs: pairs(code),
            targets: bare.map(|term| term.span.start).collect(),
        }
    }

    /// The names that may have been meant at a token, each with its cost.
    fn rivals(&self, token: usize) -> Vec<(u32, &'a str)> {
        let (code, outline) = (self.code, self.code.outline);
        let Some(own) = code.variable(token) else {
            return Vec::new();
        };
        let line = outline.line(token);
        let around = token.saturating_sub(60)..outline.tokens.len().min(token + 60);
        let near: BTreeSet<&str> = around
            .filter(|&at| outline.line(at).abs_diff(line) <= 2)
            .map(|at| outline.at(at))
            .collect();
        let cost = |other: &Variable| {
            let is_paired = [(own.name, other.name), (other.name, own.name)]
                .iter()
                .any(|pair| self.pairs.contains(pair));
            let declared_together = outline.line(own.token) == outline.line(other.token);
            match (
                look_alike(own.name, other.name),
                is_paired,
                near.contains(other.name),
            ) {
                (true, true, _) | (true, _, true) => 18,
                (true, _, _) | (_, true, _) => CLOSE,
                _ if !own.is_scalar() || (own.is_constant && other.is_constant) => 25,
                (_, _, true) => 28,
                _ if declared_together => 31,
                _ => 37,
            }
        };
        let is_rival = |other: &&Variable| {
            other.name != own.name
                && other.class == own.class
                && (outline.at(token + 1) != "[" || other.depth >= own.depth)
        };
        let visible = code.variables.visible_at(token).filter(is_rival);
        let mut rivals: Vec<_> = visible.map(|other| (cost(other), other.name)).collect();
        rivals.sort_unstable();
        rivals.truncate(RIVALS);
        rivals
    }

    /// Swaps two names of the stretch, and takes another pair for a pair of them.
    fn rename_pairs(
        &self,
        cost: u32,
        statement: &Statement,
        stretch: &[usize],
        edits: &mut Proposals,
    ) {
        let outline = self.code.outline;
        let names: BTreeSet<&str> = stretch.iter().map(|&token| outline.at(token)).collect();
        let held = self
            .pairs
            .iter()
            .filter(|pair| names.contains(pair.0) && names.contains(pair.1));
        for &(first, second) in held {
            self.rename(
                cost,
                statement,
                stretch,
                &[(first, second), (second, first)],
                edits,
            );
            for &(third, fourth) in self
                .pairs
                .iter()
                .filter(|pair| pair.0 != first && pair.1 != second)
            {
                let extra = match (look_alike(first, third), look_alike(second, fourth)) {
                    _ if first == fourth || second == third => continue,
                    (true, true) => 1,
                    _ => 12,
                };
                self.rename(
                    cost + extra,
                    statement,
                    stretch,
                    &[(first, third), (second, fourth)],
                    edits,
                );
            }
        }
    }

    /// Unless a new name is out of reach, or of another class.
    fn rename(
        &self,
        cost: u32,
        statement: &Statement,
        stretch: &[usize],
        names: &[(&str, &str)],
        edits: &mut Proposals,
    ) {
        let (code, mut changes) = (self.code, Vec::new());
        for &token in stretch {
            let Some(&(_, new)) = names.iter().find(|(old, _)| *old == code.outline.at(token))
            else {
                continue;
            };
            let (Some(old), Some(variable)) =
                (code.variable(token), code.variables.named(new, token))
            else {
                return;
            };
            if variable.class != old.class
                || variable.unset.contains(&token)
                || (self.targets.contains(&token) && !code.may_assign(variable, statement.parent))
            {
                return;
            }
            changes.push(Change::Replace(token..token + 1, new.to_owned()));
        }
        edits.add(cost, changes);
    }
}

/// `.x` for `.y`.
fn replace_members(code: Code, edits: &mut Proposals) {
    let outline = code.outline;
    let is_field = |&token: &usize| {
        let declared = || {
            outline
                .declarators
                .iter()
                .any(|declarator| outline.at(declarator.name) == outline.at(token))
        };
        outline.is(token, Kind::Name)
            && among(outline.before(token), ". ->")
            && outline.at(token + 1) != "("
            && !among(
                outline.at(token),
                "length stdin stdout stderr readline maxsize",
            )
            && (!code.language().is_typed() || declared())
    };
    let tokens: Vec<usize> = code
        .at_level(Level::Atom)
        .flat_map(|atom| outline.top_level(&atom.span))
        .filter(is_field)
        .collect();
    let fields: BTreeSet<&str> = tokens.iter().map(|&token| outline.at(token)).collect();
    let class = |name: &str| {
        let mut all = code
            .variables
            .all()
            .iter()
            .filter(|_| code.language().is_typed());
        all.find(|variable| variable.name == name)
            .map(|variable| &variable.class)
    };
    for &token in &tokens {
        let own = outline.at(token);
        for field in fields
            .iter()
            .filter(|field| class(field) == class(own))
            .take(RIVALS)
        {
            edits.replace_token(if look_alike(own, field) { 19 } else { 29 }, token, *field);
        }
    }
}

/// `a = b` for `b = a`, with which a die rolls the other way.
fn reverse_assignments(code: Code, edits: &mut Proposals) {
    let outline = code.outline;
    for term in code
        .at_level(Level::Assignment)
        .filter(|term| term.place == Place::Unused)
    {
        let block = outline.statements[term.statement].parent;
        let is_place = |span: &_| {
            code.is_cell(span)
                || (span.len() == 1
                    && code
                        .variable(span.start)
                        .is_some_and(|variable| code.may_assign(variable, block)))
        };
        if let [target, value] = &term.operands[..]
            && outline.at(target.end) == "="
            && outline.split(value, ",").iter().all(is_place)
        {
            edits.swap(24, target, value);
        }
    }
}
