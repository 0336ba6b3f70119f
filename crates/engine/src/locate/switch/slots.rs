//! Finds for each edit the smallest parts of the source that a switch can stand for.

use std::collections::BTreeMap;

use crate::locate::edits::{Change, Edit, Gap, Splice, chaining, spliced};
use crate::locate::syntax::{Form, Language, Outline, Role, Scope, Span, among, holds};

/// A longer part would be copied for every edit within it.
const MOST_TOKENS: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// A statement, and the index of one of its sites.
    Site(usize, usize),
    Statement(usize),
    Gap(Gap),
}

pub struct Slots<'o, 'a> {
    outline: &'o Outline<'a>,
    /// For each token, the innermost statement that holds it.
    statements: Vec<Option<usize>>,
    /// The values of constants that the compiler must know.
    fixed: Vec<Span>,
}

impl<'o, 'a> Slots<'o, 'a> {
    pub fn new(outline: &'o Outline<'a>) -> Self {
        let mut statements = vec![None; outline.tokens.len()];
        for (index, statement) in outline.statements.iter().enumerate() {
            statements[statement.span.clone()].fill(Some(index));
        }
        let is_computed = |token: usize| {
            statements[token]
                .map(|index| &outline.statements[index])
                .is_some_and(|statement| {
                    outline.runs(statement.parent)
                        && statement
                            .sites
                            .iter()
                            .any(|site| site.span.contains(&token))
                })
        };
        let constants = outline.declarators.iter().filter(|declarator| {
            let name = outline.at(declarator.name);
            // Such as the size of an array, a `case`, or a template's argument.
            let must_be_known = |token: usize| match outline.at(token) {
                text if text == name => token != declarator.name && !is_computed(token),
                text => {
                    text.ends_with('>') && text.split(['<', '>', ',', ' ']).any(|word| word == name)
                }
            };
            outline.language.is_typed()
                && declarator.sizes.is_empty()
                && outline
                    .find(&declarator.specifiers, "const constexpr final")
                    .is_some()
                && declarator.visible.clone().any(must_be_known)
        });
        Self {
            outline,
            fixed: constants
                .map(|declarator| declarator.initialiser.clone())
                .collect(),
            statements,
        }
    }

    /// What the edit puts in each slot that it touches. None if no switch can make it.
    pub fn plan(&self, edit: &Edit) -> Option<Vec<(Slot, String)>> {
        let outline = self.outline;
        let mut plan = Vec::new();
        let mut replaced: BTreeMap<Slot, Vec<Splice>> = BTreeMap::new();
        for change in &edit.changes {
            match *change {
                Change::Replace(ref span, ref text) => {
                    let splice = (outline.bytes(span), text.clone());
                    replaced.entry(self.around(span)?).or_default().push(splice);
                }
                Change::Delete(statement) => plan.push((Slot::Statement(statement), String::new())),
                // Python settles the scope of a name before anything runs.
                Change::Insert(_, ref code)
                    if code
                        .split(' ')
                        .next()
                        .is_some_and(|word| among(word, "global nonlocal")) =>
                {
                    return None;
                }
                Change::Insert(gap, ref code) => plan.push((Slot::Gap(gap), code.clone())),
                Change::Chain(first, second) => {
                    let both =
                        outline.statements[first].span.start..outline.statements[second].span.end;
                    plan.push((
                        Slot::Statement(first),
                        self.text(&both, vec![chaining(outline, second)])?,
                    ));
                    plan.push((Slot::Statement(second), String::new()));
                }
            }
        }
        for (slot, splices) in replaced {
            let span = match slot {
                Slot::Site(statement, site) => &outline.statements[statement].sites[site].span,
                Slot::Statement(statement) => &outline.statements[statement].span,
                Slot::Gap(_) => return None,
            };
            plan.push((slot, self.text(span, splices)?));
        }
        // A copy of a statement would hide what the edit does within the original.
        let copies = |slot: Slot, other: Slot| match (slot, other) {
            (Slot::Statement(outer), Slot::Site(inner, _) | Slot::Statement(inner)) => {
                slot != other
                    && holds(
                        &outline.statements[outer].span,
                        &outline.statements[inner].span,
                    )
            }
            _ => false,
        };
        let nests = plan
            .iter()
            .any(|outer| plan.iter().any(|inner| copies(outer.0, inner.0)));
        (!nests).then_some(plan)
    }

    /// The span with the splices made, as if it stood at the margin.
    fn text(&self, span: &Span, splices: Vec<Splice>) -> Option<String> {
        let outline = self.outline;
        let text = spliced(outline.source, outline.bytes(span), splices)
            .filter(|_| span.len() <= MOST_TOKENS)?;
        Some(text.replace(&format!("\n{}", outline.indent(span.start)), "\n"))
    }

    fn around(&self, span: &Span) -> Option<Slot> {
        let outline = self.outline;
        let index = self.statements[span.start]?;
        let statement = &outline.statements[index];
        let site = statement.sites.iter().position(|site| {
            holds(&site.span, span) && matches!(site.role, Role::Condition | Role::Value)
        });
        if self.fixed.iter().any(|value| holds(value, span)) || !holds(&statement.span, span) {
            return None;
        }
        // No two lambdas of C++ have the same type.
        let has_lambda = outline.language == Language::Cpp
            && statement
                .blocks
                .iter()
                .any(|&block| outline.blocks[block].scope == Scope::Function);
        match (site, statement.form) {
            (Some(site), _) if !has_lambda => Some(Slot::Site(index, site)),
            (_, Form::Simple | Form::If | Form::Loop | Form::Compound) => {
                Some(Slot::Statement(index))
            }
            _ => None,
        }
    }
}
