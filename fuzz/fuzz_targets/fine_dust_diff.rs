#![no_main]

#[path = "../../oracles/src/problems/fine_dust/mod.rs"]
mod fine_dust;

banrye_fuzz::diff_target!(fine_dust::FineDust);
