#![no_main]

#[path = "../../oracles/src/problems/huge_snake/mod.rs"]
mod huge_snake;

banrye_fuzz::diff_target!(huge_snake::HugeSnake);
