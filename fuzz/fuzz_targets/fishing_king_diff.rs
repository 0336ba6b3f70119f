#![no_main]

#[path = "../../oracles/src/problems/fishing_king/mod.rs"]
mod fishing_king;

banrye_fuzz::diff_target!(fishing_king::FishingKing);
