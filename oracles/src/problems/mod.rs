//! The catalogue. Outside a problem's own folder, only this file names it.

mod huge_snake;
mod new_game;
mod new_game_2;
mod snake;

use std::marker::PhantomData;

use crate::oracle::{Erased, Oracle};

pub static CATALOGUE: &[&dyn Oracle] = &[
    &Erased::<snake::Snake>(PhantomData),
    &Erased::<new_game::NewGame>(PhantomData),
    &Erased::<new_game_2::NewGame2>(PhantomData),
    &Erased::<huge_snake::HugeSnake>(PhantomData),
];

/// A problem by its id or its judge number.
pub fn find(name: &str) -> Option<&'static dyn Oracle> {
    CATALOGUE.iter().copied().find(|oracle| {
        let about = oracle.about();
        about.id == name || name.parse() == Ok(about.number)
    })
}
