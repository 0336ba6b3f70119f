//! The catalogue. Outside a problem's own folder, only this file names it.

mod baby_shark;
mod cubing;
mod dice_yut;
mod dragon_curve;
mod fine_dust;
mod fishbowl_tidying;
mod fishing_king;
mod gears;
mod goodbye_heater;
mod huge_snake;
mod marble_escape;
mod merge_tiles;
mod new_game;
mod population_movement;
mod robot_vacuum;
mod rolling_die;
mod shark_middle_school;
mod snake;
mod spinning_discs;
mod start_taxi;
mod surveillance;
mod teenage_shark;
mod wizard_blizzard;
mod wizard_duplication;
mod wizard_rain_dance;

use banrye_kit::{Oracle, oracle};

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

/// Each row is a problem, after the folder that holds its examples and its programs.
macro_rules! catalogue {
    ($($folder:ident: $problem:ty,)*) => {
        pub static CATALOGUE: &[&dyn Oracle] = &[$(oracle::<$problem>()),*];

        static PROGRAMS: &[Programs] = &[$(Programs {
            accepted_cpp: file_of!($folder, "accepted.cpp"),
            validator_py: file_of!($folder, "validator.py"),
        }),*];

        #[cfg(test)]
        mod conformance {$(
            mod $folder {
                use crate::problems::*;
                banrye_kit::conformance_tests!(oracle::<$problem>(), file_of!($folder, "examples.txt"));
            }
        )*}
    };
}

catalogue! {
    snake: snake::Snake,
    new_game: new_game::NewGame,
    new_game_2: new_game::NewGame2,
    huge_snake: huge_snake::HugeSnake,
    robot_vacuum: robot_vacuum::RobotVacuum,
    rolling_die: rolling_die::RollingDie,
    gears: gears::Gears,
    marble_escape: marble_escape::MarbleEscape,
    merge_tiles: merge_tiles::MergeTiles,
    baby_shark: baby_shark::BabyShark,
    fine_dust: fine_dust::FineDust,
    fishing_king: fishing_king::FishingKing,
    cubing: cubing::Cubing,
    population_movement: population_movement::PopulationMovement,
    surveillance: surveillance::Surveillance,
    dragon_curve: dragon_curve::DragonCurve,
    wizard_rain_dance: wizard_rain_dance::WizardRainDance,
    dice_yut: dice_yut::DiceYut,
    teenage_shark: teenage_shark::TeenageShark,
    shark_middle_school: shark_middle_school::SharkMiddleSchool,
    start_taxi: start_taxi::StartTaxi,
    spinning_discs: spinning_discs::SpinningDiscs,
    wizard_blizzard: wizard_blizzard::WizardBlizzard,
    fishbowl_tidying: fishbowl_tidying::FishbowlTidying,
    wizard_duplication: wizard_duplication::WizardDuplication,
    goodbye_heater: goodbye_heater::GoodbyeHeater,
}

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

#[cfg(test)]
#[test]
fn every_id_and_number_names_one_problem_and_siblings_name_each_other() {
    for oracle in CATALOGUE {
        let about = oracle.about();
        assert_eq!(
            find(&about.number.to_string()).unwrap().about().id,
            about.id
        );
        assert_eq!(find(about.id).unwrap().about().number, about.number);
        for sibling in about.siblings {
            assert!(find(sibling).unwrap().about().siblings.contains(&about.id));
        }
    }
}
