#![no_main]

#[path = "../../oracles/src/problems/surveillance/mod.rs"]
mod surveillance;

banrye_fuzz::diff_target!(surveillance::Surveillance);
