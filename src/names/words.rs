//! Names as people type them: spacing, punctuation and the case of letters make no difference.

use banrye_kit::About;
use unicode_normalization::UnicodeNormalization;

/// Runs of digits, of Latin letters and of other letters, in lower case and split at capitals too.
/// Syllables that macOS stores as separate letters are made whole.
pub(super) fn words(name: &str) -> Vec<String> {
    let joined = |a: &char, b: &char| match (a, b) {
        ('0'..='9', '0'..='9') | ('A'..='Z', 'A'..='Z') => true,
        _ if a.is_ascii() || b.is_ascii() => a.is_ascii_alphabetic() && b.is_ascii_lowercase(),
        _ => a.is_alphabetic() && b.is_alphabetic(),
    };
    let characters: Vec<char> = name.nfc().collect();
    let runs = characters.chunk_by(joined);
    runs.filter(|run| run[0].is_alphanumeric())
        .map(|run| String::from_iter(run).to_lowercase())
        .collect()
}

pub(super) fn folded(name: &str) -> String {
    words(name).concat()
}

/// A problem's id, English title and Korean title, each folded.
pub(super) fn spellings(about: &About) -> [String; 3] {
    [about.id, &about.title.en, &about.title.ko].map(folded)
}
