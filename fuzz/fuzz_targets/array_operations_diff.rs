#![no_main]

#[path = "../../oracles/src/problems/array_operations/mod.rs"]
mod array_operations;

banrye_fuzz::diff_target!(array_operations::ArrayOperations);
