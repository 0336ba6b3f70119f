//! `banrye gen`

use std::collections::HashSet;

use banrye_engine::fingerprint;
use banrye_kit::{Case, Choices, Oracle, Role, Size, Variant, text};

use super::of_folder;
use crate::cli::Gen;
use crate::error::{Error, Result};
use crate::files::output_folder::{OutputFolder, numbered};
use crate::names::{self, Problem};
use crate::report::Console;
use crate::report::cases::{Generated, Written};

/// After this many repeats in a row, the shape has no more inputs to give.
const PATIENCE: usize = 10_000;
/// Of so many draws at `max`, the first large one is taken, or else the longest.
const TRIES_FOR_LARGE: usize = 24;

pub(super) fn run(args: &Gen, console: &Console) -> Result<()> {
    let oracle = match names::any_problem(args.problem.name.as_ref())? {
        Problem::BuiltIn(oracle) => oracle,
        Problem::Folder(folder) => return of_folder::generate(folder, args, console),
    };
    let shape = args
        .shape
        .as_ref()
        .map(|id| names::shape(oracle, id))
        .transpose()?;
    let (shapes, size) = (oracle.shapes(), args.sizing.size.unwrap_or(Size::Small));
    let mut choices = Choices::seeded(args.seed.unwrap_or(0));
    let mut draw_any = || {
        let shape = shape.unwrap_or_else(|| choices.range(1..=shapes.len() - 1));
        (shapes[shape].id, oracle.generate(shape, size, &mut choices))
    };
    let mut draw = || {
        let mut drawn = draw_any();
        for _ in 1..TRIES_FOR_LARGE {
            if size < Size::Max || is_large(oracle, &drawn.1) {
                break;
            }
            let other = draw_any();
            if is_large(oracle, &other.1) || other.1.text().len() > drawn.1.text().len() {
                drawn = other;
            }
        }
        drawn
    };
    let Some(out) = &args.out else {
        let (shape, case) = draw();
        return console.report(&Generated { shape, case }, args.json.wanted);
    };

    banrye_run::init();
    let mut folder = OutputFolder::claim(out, args.force.force)?;
    let (count, mut seen) = (args.count.unwrap_or(1), HashSet::new());
    for index in 0..count {
        Error::unless_interrupted()?;
        let fresh = (0..PATIENCE)
            .map(|_| draw())
            .find(|(_, case)| seen.insert(fingerprint(case.text().as_bytes())));
        let (shape, case) = fresh.ok_or_else(|| {
            Error::Request(text!(
                "this shape and size gave only {index} different inputs; ask for fewer, or a larger --size",
                "이 유형과 크기로는 서로 다른 입력을 {index}개만 만들 수 있습니다. 개수를 줄이거나 --size를 키우세요"
            ))
        })?;
        let name = numbered(index, count, shape);
        folder.add(&format!("{name}.in"), case.text())?;
        folder.add(&format!("{name}.out"), case.answer(Variant::Fast))?;
    }
    let spared = folder.finish()?;
    console.report(
        &Written::new(oracle.about(), count, out, spared),
        args.json.wanted,
    )
}

/// A check also tries inputs that reach one limit alone, such as a long game on a tiny board. But
/// someone who asks for the largest size expects every side of the board near its limit.
fn is_large(oracle: &dyn Oracle, case: &Case) -> bool {
    let tokens = oracle.tape(case).tokens;
    let mut sides = tokens
        .iter()
        .filter(|token| matches!(token.field.role, Role::Side(_)));
    case.size() == Size::Max && sides.all(|side| 4 * side.value >= 3 * side.max)
}
