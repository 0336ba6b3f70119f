#![no_main]

#[path = "../../oracles/src/problems/fishbowl_tidying/mod.rs"]
mod fishbowl_tidying;

banrye_fuzz::diff_target!(fishbowl_tidying::FishbowlTidying);
