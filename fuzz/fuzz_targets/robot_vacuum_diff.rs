#![no_main]

#[path = "../../oracles/src/problems/robot_vacuum/mod.rs"]
mod robot_vacuum;

banrye_fuzz::diff_target!(robot_vacuum::RobotVacuum);
