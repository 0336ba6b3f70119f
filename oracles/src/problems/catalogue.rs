//! Every problem behind one interface, and the ways to find one.

use banrye_kit::{Oracle, oracle};

use super::*;

/// Sources for a problem package, whose judge has compilers but no banrye.
#[derive(Clone, Copy, Debug)]
pub struct Programs {
    pub accepted_cpp: &'static str,
    pub validator_py: &'static str,
}

macro_rules! file_of {
    ($folder:ident, $name:literal) => {
        include_str!(concat!(stringify!($folder), "/", $name))
    };
}

macro_rules! catalogue {
    ($($folder:ident: $problem:ty,)*) => {
        pub static CATALOGUE: &[&dyn Oracle] = &[$(oracle::<$problem>()),*];

        static PROGRAMS: &[Programs] = &[$(Programs {
            accepted_cpp: file_of!($folder, "accepted.cpp"),
            validator_py: file_of!($folder, "validator.py"),
        }),*];
    };
}

include!("rows.rs");

/// The programs of the problem with this id, if it is of the catalogue.
pub fn programs(id: &str) -> Option<Programs> {
    let index = CATALOGUE
        .iter()
        .position(|oracle| oracle.about().id == id)?;
    Some(PROGRAMS[index])
}

/// A problem by its id or its judge number.
pub fn find(name: &str) -> Option<&'static dyn Oracle> {
    CATALOGUE.iter().copied().find(|oracle| {
        let about = oracle.about();
        about.id == name || name.parse() == Ok(about.number)
    })
}
