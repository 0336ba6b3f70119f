//! Weaves the edits of C, C++, Java and JavaScript.

use super::{Choices, Loom, Slot};
use crate::locate::edits::{Gap, Splice, spliced};
use crate::locate::syntax::{Declarator, Form, Language, among};

impl Loom<'_, '_> {
    pub(super) fn weave_braces(&self) -> String {
        let mut splices = Vec::new();
        self.weave_block(0, &mut splices);
        let source = self.outline.source;
        spliced(source, 0..source.len(), splices).unwrap_or_default()
    }

    /// Adds the splices in the order of the text, which decides among those at one place.
    fn weave_block(&self, block: usize, splices: &mut Vec<Splice>) {
        let (outline, own) = (self.outline, &self.outline.blocks[block]);
        let put = |splices: &mut Vec<Splice>, at: usize, text: String| splices.push((at..at, text));
        let gap = |index| {
            self.slots
                .get(&Slot::Gap(Gap { block, index }))
                .map(|choices| self.branches(choices))
        };
        let bytes = outline.bytes(&own.span);
        if !own.is_open {
            put(splices, bytes.start, "{".into());
        }
        for (index, &statement) in own.statements.iter().enumerate() {
            let bytes = outline.bytes(&outline.statements[statement].span);
            // A statement of JavaScript may have ended without a semicolon.
            let separator = if outline.language == Language::JavaScript {
                ";"
            } else {
                ""
            };
            if let Some(branches) = gap(index) {
                put(splices, bytes.start, format!("{separator}{branches}"));
            }
            let choices = self.slots.get(&Slot::Statement(statement));
            if let Some(choices) = choices {
                put(
                    splices,
                    bytes.start,
                    format!("{{{} else {{", self.branches(choices)),
                );
            }
            self.weave_statement(statement, splices);
            if choices.is_some() {
                put(splices, bytes.end, "}}".into());
            }
            if let Some(branches) = gap(index + 1).filter(|_| index + 1 == own.statements.len()) {
                put(splices, bytes.end, format!("{separator}{branches}"));
            }
        }
        if !own.is_open {
            put(splices, bytes.end, "}".into());
        }
    }

    fn weave_statement(&self, index: usize, splices: &mut Vec<Splice>) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        let mut sites = self.expression_splices(index);
        let declarators = outline
            .declarators
            .iter()
            .filter(|declarator| declarator.statement == Some(index));
        if statement.form == Form::Declaration && outline.language.is_c() && !sites.is_empty() {
            let is_global = outline.language == Language::C && !outline.runs(statement.parent);
            let is_static = |at| outline.at(at) == "static" && outline.language == Language::C;
            let is_constant = outline.find(&statement.span, "const").is_some();
            // The value is no longer known before the program runs.
            for at in outline.top_level(&statement.span).take(4) {
                let new = match outline.at(at) {
                    "constexpr" => "const",
                    "const" if is_global => "",
                    _ if is_static(at) && is_constant && !is_global => "",
                    _ => continue,
                };
                splices.push((outline.bytes(&(at..at + 1)), new.into()));
            }
            if is_global {
                let end = outline.bytes(&statement.span).end;
                splices
                    .extend(declarators.map(|declarator| {
                        (end..end, self.assignment_at_start(declarator, &sites))
                    }));
                return;
            }
        } else if outline.language == Language::Java && outline.runs(statement.parent) {
            sites.extend(declarators.filter_map(|declarator| self.first_value(declarator)));
        }
        splices.append(&mut sites);
        for &block in &statement.blocks {
            self.weave_block(block, splices);
        }
    }

    /// An `if` statement that runs the chosen text, if it is one of these.
    fn branches(&self, choices: &Choices) -> String {
        let mut text = format!("{}if ({}) {{", self.mark(choices), self.is_any(choices));
        for choice @ &(edit, code) in choices {
            text += &self.mark(std::slice::from_ref(choice));
            text += &format!("if ({}) {{ {code} }} else", self.is(edit));
        }
        text + " {} }" + &self.mark(&[])
    }

    /// A global of C can only start as a constant, so it gets its chosen value just before `main`.
    fn assignment_at_start(&self, declarator: &Declarator, sites: &[Splice]) -> String {
        let (outline, bytes) = (self.outline, self.outline.bytes(&declarator.initialiser));
        let own: Vec<Splice> = sites
            .iter()
            .filter(|site| bytes.start < site.0.start && site.0.start <= bytes.end)
            .cloned()
            .collect();
        if own.is_empty() {
            return String::new();
        }
        let (name, number) = (outline.at(declarator.name), declarator.name);
        let value = spliced(outline.source, bytes, own).unwrap_or_default();
        format!(
            " __attribute__((constructor)) static void banrye_set_{number}(void) {{ \
             __typeof__({name}) banrye_value {value}; __builtin_memcpy(&{name}, &banrye_value, sizeof {name}); }}"
        )
    }

    /// Java refuses to read a variable that some choice may have left unassigned.
    fn first_value(&self, declarator: &Declarator) -> Option<Splice> {
        let outline = self.outline;
        let zero = match outline.before(declarator.specifiers.end) {
            _ if !declarator.initialiser.is_empty()
                || outline.find(&declarator.specifiers, "final").is_some() =>
            {
                return None;
            }
            _ if !declarator.sizes.is_empty() => "null",
            "boolean" => "false",
            word if among(word, "int long short byte char double float") => "0",
            _ => "null",
        };
        let end = outline.tokens[declarator.initialiser.start - 1].end();
        Some((end..end, format!(" = {zero}")))
    }
}
