#![no_main]

#[path = "../../oracles/src/problems/dice_yut/mod.rs"]
mod dice_yut;

banrye_fuzz::diff_target!(dice_yut::DiceYut);
