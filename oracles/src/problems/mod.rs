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

use crate::oracle::{Erased, Oracle};

pub static CATALOGUE: &[&dyn Oracle] = &[
    &Erased::<snake::Snake>(PhantomData),
    &Erased::<new_game::NewGame>(PhantomData),
    &Erased::<new_game_2::NewGame2>(PhantomData),
    &Erased::<huge_snake::HugeSnake>(PhantomData),
    &Erased::<robot_vacuum::RobotVacuum>(PhantomData),
    &Erased::<rolling_die::RollingDie>(PhantomData),
    &Erased::<gears::Gears>(PhantomData),
    &Erased::<marble_escape::MarbleEscape>(PhantomData),
    &Erased::<merge_tiles::MergeTiles>(PhantomData),
    &Erased::<baby_shark::BabyShark>(PhantomData),
    &Erased::<fine_dust::FineDust>(PhantomData),
    &Erased::<fishing_king::FishingKing>(PhantomData),
];

/// A problem by its id or its judge number.
pub fn find(name: &str) -> Option<&'static dyn Oracle> {
    CATALOGUE.iter().copied().find(|oracle| {
        let about = oracle.about();
        about.id == name || name.parse() == Ok(about.number)
    })
}
