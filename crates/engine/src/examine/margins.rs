//! Warnings for a solution so near to a limit that a judge's machine may give another verdict.

use std::time::Duration;

use banrye_kit::{Text, text};

use crate::host::Limits;
use crate::search::Peak;

/// For a pass that took more than half the time limit.
pub(super) fn time(peak: Peak, limits: Limits) -> Option<Text> {
    let (taken, limit) = (peak.time.as_secs_f64(), limits.time.as_secs_f64());
    (taken > limit / 2.0).then(|| {
        text!(
            "Its slowest case took {taken:.2} s, more than half the limit of {limit} s. It may time out on a judge.",
            "가장 느린 케이스가 {taken:.2}초 걸려 시간 제한 {limit}초의 절반을 넘었습니다. 채점 서버에서는 시간 초과가 날 수 있습니다."
        )
    })
}

/// For a pass that took more than half the memory limit.
pub(super) fn memory(peak: Peak, limits: Limits) -> Option<Text> {
    let (taken, limit) = (peak.memory_kb.div_ceil(1024), limits.memory_mb);
    (taken > limit / 2).then(|| {
        text!(
            "It took {taken} MB, more than half the limit of {limit} MB. It may run out of memory on a judge.",
            "메모리를 {taken} MB 써서 제한 {limit} MB의 절반을 넘었습니다. 채점 서버에서는 메모리 초과가 날 수 있습니다."
        )
    })
}

/// For a time-out that finished within twice the limit.
pub(super) fn overtime(taken: Duration) -> Text {
    let taken = taken.as_secs_f64();
    text!(
        "It finished in {taken:.2} s, within twice the limit. A judge may differ, as its machine may be faster.",
        "{taken:.2}초 만에 끝나 시간 제한의 두 배 안에는 들었습니다. 채점 서버가 더 빠르면 결과가 다를 수 있습니다."
    )
}
