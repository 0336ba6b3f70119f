#![no_main]

#[path = "../../oracles/src/problems/rolling_die/mod.rs"]
mod rolling_die;

banrye_fuzz::diff_target!(rolling_die::RollingDie);
