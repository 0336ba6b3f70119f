#![no_main]

#[path = "../../oracles/src/problems/rolling_die_2/mod.rs"]
mod rolling_die_2;

banrye_fuzz::diff_target!(rolling_die_2::RollingDie2);
