#![no_main]

#[path = "../../oracles/src/problems/shark_middle_school/mod.rs"]
mod shark_middle_school;

banrye_fuzz::diff_target!(shark_middle_school::SharkMiddleSchool);
