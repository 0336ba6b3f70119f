#![no_main]

#[path = "../../oracles/src/problems/cubing/mod.rs"]
mod cubing;

banrye_fuzz::diff_target!(cubing::Cubing);
