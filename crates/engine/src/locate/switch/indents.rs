//! Weaves the edits of Python. Indentation is its syntax, so the program is written out anew.

use super::{Choices, Loom, Slot};
use crate::locate::edits::{Gap, spliced};
use crate::locate::syntax::{Scope, Span, Statement, among};

impl Loom<'_, '_> {
    pub(super) fn weave_indents(&self) -> String {
        let mut text = String::new();
        self.write_block(0, "", &mut text);
        text
    }

    fn write_block(&self, block: usize, indent: &str, text: &mut String) {
        let (outline, own) = (self.outline, &self.outline.blocks[block]);
        let declares =
            |statement: &Statement| among(outline.at(statement.span.start), "global nonlocal");
        if own.scope == Scope::Function {
            // They go first, since no choice may use a name before it is declared.
            let is_own = |statement: &&Statement| {
                declares(statement) && outline.routine(statement.parent).span == own.span
            };
            for statement in outline.statements.iter().filter(is_own) {
                *text += &format!("{indent}{}\n", outline.text(&statement.span));
            }
            *text += &format!("{indent}banrye_tick()\n");
        }
        for index in 0..=own.statements.len() {
            if let Some(choices) = self.slots.get(&Slot::Gap(Gap { block, index })) {
                self.write_branches(choices, indent, text);
            }
            let Some(&statement) = own.statements.get(index) else {
                break;
            };
            let span = &outline.statements[statement].span;
            // The host's lines come before a `__future__` import could.
            if declares(&outline.statements[statement])
                || outline.at(span.start + 1) == "__future__"
            {
                *text += &format!("{indent}pass\n");
            } else if let Some(choices) = self.slots.get(&Slot::Statement(statement)) {
                self.write_branches(choices, indent, text);
                *text += &format!("{indent}else:\n");
                self.write_statement(statement, &format!("{indent} "), text);
            } else {
                self.write_statement(statement, indent, text);
            }
        }
    }

    fn write_statement(&self, index: usize, indent: &str, text: &mut String) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        let sites = self.expression_splices(index);
        let line = |span: &Span| {
            let bytes = outline.bytes(span);
            let own = sites
                .iter()
                .filter(|site| bytes.contains(&site.0.start))
                .cloned()
                .collect();
            format!(
                "{indent}{}\n",
                spliced(outline.source, bytes, own).unwrap_or_default()
            )
        };
        if statement.blocks.is_empty() {
            *text += &line(&statement.span);
        }
        for &block in &statement.blocks {
            *text += &line(&outline.blocks[block].header);
            self.write_block(block, &format!("{indent} "), text);
        }
    }

    fn write_branches(&self, choices: &Choices, indent: &str, text: &mut String) {
        *text += &format!("{indent}if {}:\n", self.is_any(choices));
        for (index, choice @ &(edit, code)) in choices.iter().enumerate() {
            let word = if index == 0 { "if" } else { "elif" };
            *text += &format!(
                "{indent} {word} {}:{}",
                self.is(edit),
                self.mark(std::slice::from_ref(choice))
            );
            for line in if code.is_empty() { "pass" } else { code }.lines() {
                *text += &format!("{indent}  {line}\n");
            }
        }
        *text += &self.mark(&[]);
    }
}
