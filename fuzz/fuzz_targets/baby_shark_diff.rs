#![no_main]

#[path = "../../oracles/src/problems/baby_shark/mod.rs"]
mod baby_shark;

banrye_fuzz::diff_target!(baby_shark::BabyShark);
