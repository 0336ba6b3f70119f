#![no_main]

#[allow(dead_code, reason = "the folder holds the sibling problem too")]
#[path = "../../oracles/src/problems/new_game/mod.rs"]
mod new_game;

banrye_fuzz::diff_target!(new_game::NewGame2);
