//! What users are told of a doubtful input: a valid one on which accepted solutions disagree.

use std::path::Path;

use banrye_kit::{Case, Text, text};

use super::input::name;

/// For a command that answers the input all the same.
pub(crate) fn caution(path: &Path, case: &Case) -> Option<Text> {
    Some(text!(
        "{name} is valid, but accepted solutions disagree on it, so another answer is no fault. {why}",
        "{name}: 올바른 입력이지만 정답 처리된 풀이끼리도 답이 갈리므로, 답이 달라도 틀린 것이 아닙니다. {why}",
        name = name(path),
        why = case.doubt()?
    ))
}

/// For a check, which blames nobody on the input.
pub(crate) fn left_out(path: &Path, case: &Case) -> Option<Text> {
    Some(text!(
        "{name} was not run: it is valid, but accepted solutions disagree on it. {why}",
        "{name}: 올바른 입력이지만 정답 처리된 풀이끼리도 답이 갈려서 실행하지 않았습니다. {why}",
        name = name(path),
        why = case.doubt()?
    ))
}
