//! What holds for every problem, as tests of its own for each.

use banrye_oracles::{CATALOGUE, find};

macro_rules! catalogue {
    ($($folder:ident: $problem:ty,)*) => {$(
        mod $folder {
            banrye_kit::conformance_tests!(
                banrye_oracles::find(&stringify!($folder).replace('_', "-")).unwrap(),
                include_str!(concat!(
                    env!("CARGO_MANIFEST_DIR"),
                    "/src/problems/",
                    stringify!($folder),
                    "/examples.txt"
                ))
            );
        }
    )*};
}

include!("../src/problems/rows.rs");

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
