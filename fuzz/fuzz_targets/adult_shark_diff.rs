#![no_main]

#[path = "../../oracles/src/problems/adult_shark/mod.rs"]
mod adult_shark;

banrye_fuzz::diff_target!(adult_shark::AdultShark);
