#![no_main]

#[path = "../../oracles/src/problems/start_taxi/mod.rs"]
mod start_taxi;

banrye_fuzz::diff_target!(start_taxi::StartTaxi);
