//! The problems. Outside its own folder, only this file and `rows.rs` name one.

mod adult_shark;
mod array_operations;
mod baby_shark;
mod conveyor_robots;
mod cubing;
mod dice_yut;
mod dragon_curve;
mod fine_dust;
mod fishbowl_tidying;
mod fishing_king;
mod gears;
mod gerrymandering_2;
mod goodbye_heater;
mod huge_snake;
mod marble_escape;
mod merge_tiles;
mod monomino_domino;
mod new_game;
mod population_movement;
mod robot_vacuum;
mod rolling_die;
mod rolling_die_2;
mod shark_middle_school;
mod snake;
mod spinning_discs;
mod start_taxi;
mod surveillance;
mod teenage_shark;
mod tree_investment;
mod wizard_blizzard;
mod wizard_duplication;
mod wizard_fireballs;
mod wizard_firestorm;
mod wizard_rain_dance;
mod wizard_tornado;

// The folders' own tests need no catalogue, and with it every problem would be compiled a second time.
#[cfg(not(test))]
pub mod catalogue;
