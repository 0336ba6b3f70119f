//! The bodies of the fuzz targets, so that each target is a few lines.

use std::fs;
use std::path::Path;
use std::sync::{LazyLock, Once};

use arbitrary::Unstructured;
use banrye_oracles::{CATALOGUE, Case, Choices, Oracle, Size, decode, find};

/// `BANRYE_FUZZ_SMALL` keeps a target to small cases: unoptimized, a large one can take minutes.
static LARGEST: LazyLock<Size> = LazyLock::new(|| match std::env::var_os("BANRYE_FUZZ_SMALL") {
    Some(_) => Size::Small,
    None => Size::Max,
});

/// Generates a case of one problem from the bytes, and holds its variants against each other.
pub fn differential(problem: &str, bytes: &[u8]) {
    static REPLAY: Once = Once::new();
    let oracle = find(problem).expect("the target names a problem of the catalogue");
    REPLAY.call_once(|| replay_corpus(oracle));
    let mut choices = Choices::from_bytes(Unstructured::new(bytes));
    // A large case costs as much as hundreds of small ones.
    let size = match choices.range(0..=255) {
        255 => Size::Max,
        240.. => Size::Medium,
        _ => Size::Small,
    };
    compare(&oracle.generate_any(size.min(*LARGEST), &mut choices));
}

/// Feeds the bytes to every reader: as they are, and spliced into a valid input, which random
/// bytes would take long to spell.
pub fn readers(bytes: &[u8]) {
    for &oracle in CATALOGUE {
        let mut spliced = Vec::new();
        if let [case, at, cut, rest @ ..] = bytes {
            let valid = oracle.generate_any(Size::Small, &mut Choices::seeded((*case).into()));
            spliced = valid.text().into();
            let at = usize::from(*at) % spliced.len();
            let end = spliced.len().min(at + usize::from(cut % 8));
            spliced.splice(at..end, rest.iter().copied());
        }
        for case in [bytes, &spliced]
            .into_iter()
            .filter_map(|bytes| oracle.read(&decode(bytes).ok()?).ok())
        {
            let again = oracle.read(case.text()).expect("canonical text is valid");
            assert_eq!(again.text(), case.text());
            compare(&case);
        }
    }
}

/// `corpus/` is judge text, not a fuzzer's bytes, so libFuzzer cannot replay it itself.
fn replay_corpus(oracle: &dyn Oracle) {
    let problem = oracle.about().id;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../corpus")
        .join(problem);
    let mut replayed = 0;
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let text = fs::read_to_string(file.path()).expect("a corpus file is text");
        let case = oracle.read(&text).expect("a corpus file is valid");
        if case.size() <= *LARGEST {
            compare(&case);
            replayed += 1;
        }
    }
    eprintln!("{problem}: replayed {replayed} corpus cases");
}

fn compare(case: &Case) {
    static HOOK: Once = Once::new();
    // libFuzzer's hook aborts at once, before a panicking variant's input could be printed.
    HOOK.call_once(|| drop(std::panic::take_hook()));
    if let Err(disagreement) = case.compare() {
        eprintln!("\nThe variants disagree.\n{disagreement}");
        std::process::abort();
    }
}
