#![no_main]

#[path = "../../oracles/src/problems/spinning_discs/mod.rs"]
mod spinning_discs;

banrye_fuzz::diff_target!(spinning_discs::SpinningDiscs);
