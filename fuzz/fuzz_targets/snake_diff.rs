#![no_main]

#[path = "../../oracles/src/problems/snake/mod.rs"]
mod snake;

banrye_fuzz::diff_target!(snake::Snake);
