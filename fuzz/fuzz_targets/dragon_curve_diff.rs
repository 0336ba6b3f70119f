#![no_main]

#[path = "../../oracles/src/problems/dragon_curve/mod.rs"]
mod dragon_curve;

banrye_fuzz::diff_target!(dragon_curve::DragonCurve);
