//! Every mistake of every problem must show at the moment that is marked as the first difference.

use banrye_engine::timeline::{Showing, Timeline, differing_cells};
use banrye_kit::{Case, MistakeModel, Oracle, Prediction};
use banrye_oracles::CATALOGUE;
use console::strip_ansi_codes;

use super::glyph::Glyph;
use crate::corpus;

/// A mistake with many variants is tried in so many of them.
const VARIANTS: usize = 4;

/// Why a spectator could not tell the two sides apart, if they could not.
fn fault(timeline: &Timeline<'_>) -> Option<&'static str> {
    let Some(moment) = timeline.difference else {
        return Some("no moment is marked");
    };
    let scenes = timeline.scenes(moment);
    let differing = differing_cells(&scenes);
    let drawn = |side: usize| -> Vec<String> {
        let cells = differing
            .iter()
            .map(|pos| scenes[side].cells.get(pos).cloned());
        let glyphs = cells.map(|cell| Glyph::of(&cell.unwrap_or_default()).draw(0, false));
        glyphs
            .map(|glyph| strip_ansi_codes(&glyph).into_owned())
            .collect()
    };
    let shown = |side: usize| {
        let scene = &scenes[side];
        let axes = (&scene.row_labels, &scene.col_labels);
        (
            drawn(side),
            axes,
            &scene.notes,
            timeline.events(side, moment),
        )
    };
    if shown(0) != shown(1) {
        None
    } else if !differing.is_empty() {
        Some("the cells that differ are drawn alike")
    } else if timeline.closing(0, moment) == timeline.closing(1, moment) {
        Some("both sides read alike")
    } else if timeline.is_search() && matches!(timeline.outcome(1), Prediction::Prints(_)) {
        Some("only the answers of the searches differ")
    } else {
        None
    }
}

fn faults(oracle: &'static dyn Oracle) -> Vec<String> {
    let (models, mut found) = (oracle.models(), Vec::new());
    let cases = corpus::cases(oracle).take(50);
    let cases: Vec<(Prediction, Case)> = cases.map(|case| (case.predict(&[]), case)).collect();
    for (mistake, named) in oracle.mistakes().iter().enumerate() {
        let variants: Vec<&MistakeModel> = models
            .iter()
            .filter(|model| model.mistake == mistake)
            .collect();
        for &&model in variants.iter().step_by(variants.len().div_ceil(VARIANTS)) {
            let (id, models) = (oracle.about().id, &[model]);
            let witness = cases
                .iter()
                .find(|(right, case)| case.predict(models) != *right);
            let fault = witness.map_or(Some("no witness"), |(_, case)| {
                fault(&Timeline::of(Showing {
                    oracle,
                    case,
                    models,
                }))
            });
            found
                .extend(fault.map(|fault| format!("{id} {} {}: {fault}", named.id, model.variant)));
        }
    }
    found
}

#[test]
fn every_mistake_looks_or_reads_differently_at_the_marked_moment() {
    let faults: Vec<String> = CATALOGUE.iter().copied().flat_map(faults).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}
