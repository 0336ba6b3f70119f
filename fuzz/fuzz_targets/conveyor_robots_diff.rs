#![no_main]

#[path = "../../oracles/src/problems/conveyor_robots/mod.rs"]
mod conveyor_robots;

banrye_fuzz::diff_target!(conveyor_robots::ConveyorRobots);
