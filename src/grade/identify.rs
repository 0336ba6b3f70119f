//! Tells a solution's problem from its path, as study repositories name them.

use std::path::Path;

use banrye_kit::{Oracle, path_text};
use banrye_oracles::CATALOGUE;

/// A judge number outranks an id, since two problems may share a name; and the nearer to the file, the better.
pub(super) fn problem_of(path: &Path) -> Option<&'static dyn Oracle> {
    let parts: Vec<Vec<String>> = path
        .iter()
        .rev()
        .map(|part| words(&path_text(part)))
        .collect();
    let by_number = |words: &Vec<String>| {
        let number = |word: &String| {
            word.parse::<u32>()
                .ok()
                .and_then(|_| banrye_oracles::find(word))
        };
        words.iter().find_map(number)
    };
    let by_id = |words: &Vec<String>| {
        let is_named = |oracle: &&dyn Oracle| {
            let id = oracle.about().id.replace('-', "");
            (1..=4)
                .flat_map(|count| words.windows(count))
                .any(|run| run.concat() == id)
        };
        CATALOGUE
            .iter()
            .copied()
            .filter(is_named)
            .max_by_key(|oracle| oracle.about().id.len())
    };
    parts
        .iter()
        .find_map(by_number)
        .or_else(|| parts.iter().find_map(by_id))
}

/// Runs of digits, and runs of letters in lower case, split at capitals too.
fn words(name: &str) -> Vec<String> {
    let joined = |a: &u8, b: &u8| match (a, b) {
        (b'0'..=b'9', b'0'..=b'9') | (b'A'..=b'Z', b'A'..=b'Z') => true,
        _ => a.is_ascii_alphabetic() && b.is_ascii_lowercase(),
    };
    let runs = name
        .as_bytes()
        .chunk_by(joined)
        .filter(|run| run[0].is_ascii_alphanumeric());
    runs.map(|run| String::from_utf8_lossy(run).to_lowercase())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_as_people_name_them() {
        let id = |path: &str| problem_of(Path::new(path)).map(|oracle| oracle.about().id);
        assert_eq!(id("백준/Gold/3190. 뱀/뱀.py"), Some("snake"));
        assert_eq!(id("kim/BOJ_03190_뱀.java"), Some("snake"));
        assert_eq!(id("3190/week2/boj17780.cpp"), Some("new-game"));
        assert_eq!(id("17837/snake.cpp"), Some("new-game-2"));
        assert_eq!(id("lee/NewGame2.java"), Some("new-game-2"));
        assert_eq!(id("new_game/2.py"), Some("new-game"));
        assert_eq!(id("20213190/main.c"), None);
        assert_eq!(id("rattlesnakes.py"), None);
    }
}
