#![no_main]

#[path = "../../oracles/src/problems/teenage_shark/mod.rs"]
mod teenage_shark;

banrye_fuzz::diff_target!(teenage_shark::TeenageShark);
