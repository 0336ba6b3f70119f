#![no_main]

#[path = "../../oracles/src/problems/population_movement/mod.rs"]
mod population_movement;

banrye_fuzz::diff_target!(population_movement::PopulationMovement);
