#![no_main]

#[path = "../../oracles/src/problems/merge_tiles/mod.rs"]
mod merge_tiles;

banrye_fuzz::diff_target!(merge_tiles::MergeTiles);
