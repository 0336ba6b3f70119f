#![no_main]

#[allow(dead_code, reason = "only the list of problems is used")]
#[path = "../../oracles/src/problems/mod.rs"]
mod problems;

use banrye_fuzz::{JudgeText, readers, start};
use problems::catalogue::CATALOGUE;

libfuzzer_sys::fuzz_target!(init: start(CATALOGUE), |text: JudgeText| readers(CATALOGUE, text));
