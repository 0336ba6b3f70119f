//! Makes every loop and call of a program burn fuel. Edited programs often loop for ever, and one
//! that ends itself costs far less than one that must be killed with its runtime.

use crate::locate::edits::{Splice, spliced};
use crate::locate::syntax::{Block, Form, Language, Outline, Role, Scope, Statement};

/// None if the source cannot be outlined. No line is added.
pub(super) fn metered(source: &str, language: Language) -> Option<String> {
    let outline = Outline::of(source, language)?;
    let splices = if outline.is_python() {
        in_headers(&outline)
    } else {
        outline
            .blocks
            .iter()
            .flat_map(|block| [in_body(&outline, block), always_ending(&outline, block)].concat())
            .collect()
    };
    spliced(source, 0..source.len(), splices)
}

/// Python's functions have their tick from the weaving, as it takes a line.
fn in_headers(outline: &Outline) -> Vec<Splice> {
    let loops = outline
        .statements
        .iter()
        .filter(|statement| statement.form == Form::Loop);
    let mut splices = Vec::new();
    for site in loops.flat_map(|statement| &statement.sites) {
        let (before, after) = match site.role {
            Role::Condition => (" banrye_tick() and (", ")"),
            Role::Value => (" banrye_each((", "))"),
            _ => continue,
        };
        let bytes = outline.bytes(&site.span);
        splices.push((bytes.start..bytes.start, before.to_owned()));
        splices.push((bytes.end..bytes.end, after.to_owned()));
    }
    splices
}

fn in_body(outline: &Outline, block: &Block) -> Vec<Splice> {
    let first = block
        .statements
        .first()
        .map(|&first| &outline.statements[first]);
    let ticks = match block.scope {
        Scope::Loop => true,
        // Nothing may come before `super(...)`, or run within a constant function.
        Scope::Function => {
            first.is_some_and(|first| first.form != Form::Inert)
                && outline.find(&block.header, "constexpr").is_none()
        }
        _ => false,
    };
    let tick = match outline.language {
        Language::Java => "BanryeSwitch.tick();",
        _ => "banrye_tick();",
    };
    let bytes = outline.bytes(&block.span);
    match (ticks, block.is_open) {
        (false, _) => Vec::new(),
        (true, true) => {
            let start = outline.tokens[block.span.start - 1].end();
            vec![(start..start, tick.to_owned())]
        }
        (true, false) => vec![
            (bytes.start..bytes.start, format!("{{{tick}")),
            (bytes.end..bytes.end, "}".to_owned()),
        ],
    }
}

/// Java refuses a method that some choice could leave without a value. It never takes what follows
/// `if (true)` for unreachable, so a `throw` can close any method.
fn always_ending(outline: &Outline, block: &Block) -> Vec<Splice> {
    let gives_value = |statement: &Statement| {
        outline.at(statement.span.start) == "return"
            && statement.span.len() > 2
            && outline.routine(statement.parent).span == block.span
    };
    if outline.language != Language::Java
        || block.scope != Scope::Function
        || !outline.statements.iter().any(gives_value)
    {
        return Vec::new();
    }
    let start = outline.tokens[block.span.start - 1].end();
    let end = outline.tokens[block.span.end].start;
    vec![
        (start..start, "if (true) {".to_owned()),
        (end..end, "} throw new Error();".to_owned()),
    ]
}
