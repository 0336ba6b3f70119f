#![no_main]

#[path = "../../oracles/src/problems/marble_escape/mod.rs"]
mod marble_escape;

banrye_fuzz::diff_target!(marble_escape::MarbleEscape);
