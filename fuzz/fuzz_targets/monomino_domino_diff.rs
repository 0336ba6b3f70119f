#![no_main]

#[allow(dead_code, reason = "the folder holds the sibling problem too")]
#[path = "../../oracles/src/problems/monomino_domino/mod.rs"]
mod monomino_domino;

banrye_fuzz::diff_target!(monomino_domino::MonominoDomino);
