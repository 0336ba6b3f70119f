//! A known mistake that gives every wrong output of a solution, though it would give more.

use banrye_kit::{MistakeModel, Oracle, Text, text};

use super::samples::Sample;
use crate::diagnose::predicts;

/// With fewer failures than this behind it, a match may be luck.
const LEAST_FAILURES: usize = 10;

pub(super) fn likeness(oracle: &dyn Oracle, samples: &[Sample]) -> Option<Text> {
    let (passes, failures): (Vec<&Sample>, Vec<&Sample>) =
        samples.iter().partition(|sample| sample.judged.passed());
    if failures.len() < LEAST_FAILURES {
        return None;
    }
    let fits = |model: MistakeModel, sample: &Sample| {
        predicts(&sample.taped.case.predict(&[model]), &sample.judged)
    };
    let mut models = oracle.models();
    models.retain(|&model| failures.iter().all(|sample| fits(model, sample)));
    let surplus = |model| passes.iter().filter(|sample| !fits(model, sample)).count();
    let (more, model) = (models.into_iter().map(|model| (surplus(model), model))).min()?;

    // Many faults end in a crash, or in one common answer such as -1. That is little in common.
    let output = failures[0].judged.run.stdout.trim_ascii();
    let is_common = |sample: &Sample| sample.expected.trim().as_bytes() == output;
    let is_bland = (output.is_empty() || samples.iter().any(is_common))
        && (failures.iter()).all(|sample| sample.judged.run.stdout.trim_ascii() == output);
    let failed = failures.len();
    if more == 0 || (is_bland && more > failed) {
        return None;
    }
    let mistake = oracle.mistakes()[model.mistake];
    let id = mistake.id;
    Some(text!(
        "On all {failed} inputs that it failed, it acted as the known mistake {id} does. But that would fail {more} more, so it may be made only in some cases. {does} {hint}",
        "틀린 입력 {failed}개에서 모두 알려진 실수({id})와 같은 결과를 냈습니다. 다만 그 실수라면 {more}개를 더 틀려야 하므로, 일부 경우에만 그렇게 동작하는 것일 수 있습니다. {does} {hint}",
        does = mistake.text,
        hint = oracle.hint(model.mistake)
    ))
}
