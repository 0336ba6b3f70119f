//! How people name a test's input and its answer. Names are paths below the suite's folder, with `/`.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

const INPUT_ENDINGS: [&str; 4] = [".in", ".inp", ".input", ".in.txt"];
const ANSWER_ENDINGS: [&str; 9] = [
    ".out",
    ".ans",
    ".sol",
    ".out.txt",
    ".ans.txt",
    ".output",
    ".answer",
    ".expected",
    ".a",
];
/// Words that mark an input anywhere in a name, as in `sampleinput1.txt`.
const LONG_INPUT_WORDS: [&str; 2] = ["input", "입력"];
/// Words that mark an input only between characters that are no letters, as in `1_in.txt`.
const SHORT_INPUT_WORDS: [&str; 2] = ["in", "inp"];
const ANSWER_WORDS: [&str; 9] = [
    "output", "out", "answer", "ans", "expected", "sol", "출력", "정답", "답",
];

/// The inputs among these names, each with its answer if it has one, as indices.
pub(super) fn pair(names: &[String]) -> Vec<(usize, Option<usize>)> {
    let mut by_folded: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, name) in names.iter().enumerate() {
        by_folded.entry(folded(name)).or_default().push(index);
    }
    let mut tests = Vec::new();
    let mut is_answer = vec![false; names.len()];
    for (index, name) in names.iter().enumerate() {
        let mut places = answer_names(name).into_iter();
        let answer = places.find_map(|place| {
            // Of names that differ only in case, `A.in` takes `A.out` and not `a.out`.
            let same_start = |other: &usize| {
                let pairs = name.chars().zip(names[*other].chars());
                pairs.take_while(|(a, b)| a == b).count()
            };
            by_folded
                .get(&place)?
                .iter()
                .copied()
                .max_by_key(same_start)
        });
        if let Some(answer) = answer {
            is_answer[answer] = true;
        }
        if answer.is_some() || is_surely_an_input(name) {
            tests.push((index, answer));
        }
    }
    tests.retain(|&(input, _)| !is_answer[input]);
    tests
}

/// Whether the name alone marks an input. `built-in.txt` is one only beside `built-out.txt`.
pub(super) fn is_surely_an_input(name: &str) -> bool {
    let lower = folded(name);
    let (_, file) = split(&lower);
    if input_stem(file).is_some() {
        return true;
    }
    let Some(stem) = file.strip_suffix(".txt") else {
        return false;
    };
    let is_marked = name.contains("input") || name.split('/').any(|part| part == "in");
    let is_bare = swapped(stem, "").is_some_and(|rest| rest.is_empty());
    let is_numbered = stem.contains(|c: char| c.is_ascii_digit());
    !answer_names(name).is_empty() && (is_marked || is_bare || is_numbered)
}

/// Lower case, with the syllables whole that macOS stores as separate letters.
fn folded(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// The folders with their last slash, and the file.
fn split(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('/').map_or(0, |slash| slash + 1))
}

fn input_stem(file: &str) -> Option<&str> {
    let mut endings = INPUT_ENDINGS.iter();
    endings.find_map(|ending| file.strip_suffix(ending))
}

/// Where the answer may be if this is an input, likeliest first, as folded names.
fn answer_names(name: &str) -> Vec<String> {
    let name = folded(name);
    let (folders, file) = split(&name);
    let other_folders = answer_folders(folders);
    let mut files = answer_files(file, !other_folders.is_empty());
    if input_stem(file).is_none() && says_output(&name) {
        files.clear();
    }
    let mut places = Vec::new();
    for answer in &files {
        if answer != file {
            places.push(format!("{folders}{answer}"));
        }
        places.extend(other_folders.iter().map(|other| format!("{other}{answer}")));
    }
    places
}

/// The innermost name that speaks of input or output decides.
fn says_output(name: &str) -> bool {
    let is_output = |part: &str| {
        let words = ["output", "출력", ".out.txt", ".ans.txt"];
        words.iter().any(|word| part.contains(word))
    };
    let mut parts = name.rsplit('/');
    let deciding = parts.find(|part| is_output(part) || swapped(part, "").is_some());
    deciding.is_some_and(is_output)
}

/// The names that the answer's file may have, in whichever folder.
fn answer_files(file: &str, is_in_input_folder: bool) -> Vec<String> {
    let with_endings = |stem: &str| ANSWER_ENDINGS.map(|ending| format!("{stem}{ending}"));
    let with_words = |name: &str| {
        ANSWER_WORDS
            .map(|word| swapped(name, word))
            .into_iter()
            .flatten()
    };
    if let Some(stem) = input_stem(file) {
        let stems = [stem.to_owned()].into_iter().chain(with_words(stem));
        return stems.flat_map(|stem| with_endings(&stem)).collect();
    }
    let stem = match file.rsplit_once('.') {
        Some((stem, "txt" | "dat")) => stem,
        Some(_) => return Vec::new(),
        None => file,
    };
    let mut files: Vec<String> = with_words(file).collect();
    if is_in_input_folder {
        files.push(file.to_owned());
        files.extend(with_endings(stem));
    } else if stem == file {
        // Polygon's layout.
        files.push(format!("{file}.a"));
    }
    files
}

/// The same folders with an answer's word for every input word, or for the innermost folder's only.
fn answer_folders(folders: &str) -> Vec<String> {
    let parts: Vec<&str> = folders.split('/').collect();
    let Some(innermost) = parts.iter().rposition(|part| swapped(part, "").is_some()) else {
        return Vec::new();
    };
    let swapped_from = |first: usize, word: &str| {
        let mut parts: Vec<String> = parts.iter().map(|&part| part.to_owned()).collect();
        for part in &mut parts[first..] {
            if let Some(other) = swapped(part, word) {
                *part = other;
            }
        }
        parts.join("/")
    };
    let both_ways = |word: &&str| [swapped_from(0, word), swapped_from(innermost, word)];
    let mut others: Vec<String> = ANSWER_WORDS.iter().flat_map(both_ways).collect();
    others.dedup();
    others
}

/// One file's or folder's name with `word` in place of its input word. None if it has no such word.
fn swapped(name: &str, word: &str) -> Option<String> {
    if let Some(long) = LONG_INPUT_WORDS.iter().find(|long| name.contains(*long)) {
        return Some(name.replace(long, word));
    }
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let mut found = SHORT_INPUT_WORDS
        .iter()
        .flat_map(|short| name.rmatch_indices(short));
    found.find_map(|(start, short)| {
        let (before, after) = (&name[..start], &name[start + short.len()..]);
        let stands_alone = !before.ends_with(is_letter) && !after.starts_with(is_letter);
        stands_alone.then(|| format!("{before}{word}{after}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paired<'a>(names: &[&'a str]) -> Vec<(&'a str, Option<&'a str>)> {
        let owned: Vec<String> = names.iter().map(|&name| name.into()).collect();
        let named = |(input, answer): (usize, Option<usize>)| {
            (names[input], answer.map(|answer| names[answer]))
        };
        pair(&owned).into_iter().map(named).collect()
    }

    #[test]
    fn each_layout_pairs_its_input_with_its_answer() {
        for [input, answer] in [
            ["1.in", "1.out"],
            ["A.IN", "A.OUT"],
            ["a/1.in", "a/1.sol"],
            ["1.in.txt", "1.ans.txt"],
            ["1.inp", "1.out"],
            ["in/1.in", "out/1.out"],
            ["in/1.txt", "out/1.txt"],
            ["in/time-out.txt", "out/time-out.txt"],
            ["input1.in", "output1.out"],
            ["007-ends-in-10000.in", "007-ends-in-10000.ans"],
            ["in1.txt", "out1.txt"],
            ["in1.txt", "ans1.txt"],
            ["Input1.txt", "Output1.txt"],
            ["Input/1.txt", "Output/1.txt"],
            ["inputs/a.txt", "answers/a.txt"],
            ["input/1", "output/1"],
            ["1_in.txt", "1_out.txt"],
            ["built-in_input.txt", "built-in_output.txt"],
            ["tests/01", "tests/01.a"],
            ["예제 입력 1.txt", "예제 출력 1.txt"],
            [
                "\u{110b}\u{1175}\u{11b8}\u{1105}\u{1167}\u{11a8}1.txt",
                "정답1.txt",
            ],
            ["input_data/input1.txt", "output_data/output1.txt"],
            ["input_data/input1.txt", "input_data/output1.txt"],
            ["input_data/in1.txt", "input_data/ans1.txt"],
            ["input_data/in/1.txt", "input_data/out/1.txt"],
            ["input_output/input1.txt", "input_output/output1.txt"],
        ] {
            assert_eq!(paired(&[input, answer]), [(input, Some(answer))]);
        }
    }

    #[test]
    fn without_an_answer_only_a_clear_name_is_an_input() {
        for name in ["1.in", "in2.txt", "Input.txt", "input/a.txt"] {
            assert_eq!(paired(&[name]), [(name, None)]);
        }
        for name in [
            "built-in.txt",
            "Input format.txt",
            "main1.txt",
            "2024",
            "1.out",
            "out1.txt",
            "input/output1.txt",
            "input.py",
            "1-ends-in-2.desc",
        ] {
            assert_eq!(paired(&[name]), []);
        }
    }

    #[test]
    fn case_tells_two_tests_apart() {
        assert_eq!(
            paired(&["A.in", "A.out", "a.in", "a.out"]),
            [("A.in", Some("A.out")), ("a.in", Some("a.out"))]
        );
    }
}
