#![no_main]

#[path = "../../oracles/src/problems/goodbye_heater/mod.rs"]
mod goodbye_heater;

banrye_fuzz::diff_target!(goodbye_heater::GoodbyeHeater);
