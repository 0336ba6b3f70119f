//! The catalogue. Outside a problem's own folder, only this file names it.

mod baby_shark;
mod fine_dust;
mod fishing_king;
mod gears;
mod huge_snake;
mod marble_escape;
mod merge_tiles;
mod new_game;
mod new_game_2;
mod robot_vacuum;
mod rolling_die;
mod snake;

use std::marker::PhantomData;

use crate::oracle::{Erased, Oracle, Programs};

macro_rules! problem {
    ($folder:ident::$problem:ident) => {
        &Erased::<$folder::$problem> {
            programs: Programs {
                accepted_cpp: include_str!(concat!(stringify!($folder), "/accepted.cpp")),
                validator_py: include_str!(concat!(stringify!($folder), "/validator.py")),
            },
            problem: PhantomData,
        }
    };
}

pub static CATALOGUE: &[&dyn Oracle] = &[
    problem!(snake::Snake),
    problem!(new_game::NewGame),
    problem!(new_game_2::NewGame2),
    problem!(huge_snake::HugeSnake),
    problem!(robot_vacuum::RobotVacuum),
    problem!(rolling_die::RollingDie),
    problem!(gears::Gears),
    problem!(marble_escape::MarbleEscape),
    problem!(merge_tiles::MergeTiles),
    problem!(baby_shark::BabyShark),
    problem!(fine_dust::FineDust),
    problem!(fishing_king::FishingKing),
];

/// A problem by its id or its judge number.
pub fn find(name: &str) -> Option<&'static dyn Oracle> {
    CATALOGUE.iter().copied().find(|oracle| {
        let about = oracle.about();
        about.id == name || name.parse() == Ok(about.number)
    })
}
