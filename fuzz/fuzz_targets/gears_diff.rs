#![no_main]

#[path = "../../oracles/src/problems/gears/mod.rs"]
mod gears;

banrye_fuzz::diff_target!(gears::Gears);
