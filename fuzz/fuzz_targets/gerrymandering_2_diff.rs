#![no_main]

#[path = "../../oracles/src/problems/gerrymandering_2/mod.rs"]
mod gerrymandering_2;

banrye_fuzz::diff_target!(gerrymandering_2::Gerrymandering2);
