//! Finds what the user named, and suggests what a near miss meant.

use banrye_kit::{Listing, Oracle, Text, text};
use banrye_oracles::{CATALOGUE, find};

use crate::error::{Error, Result};

/// A judge number has at least so many digits, and the `2` of `new-game-2` is none.
const JUDGE_NUMBER_DIGITS: usize = 4;

pub(crate) fn problem(name: &str) -> Result<&'static dyn Oracle> {
    find(name).ok_or_else(|| {
        let spellings = CATALOGUE.iter().flat_map(|oracle| {
            let about = oracle.about();
            let (en, ko) = (about.title.en.to_string(), about.title.ko.to_string());
            [about.id.to_owned(), en, ko].map(|name| (name, about.id))
        });
        // The next number is another problem, so a number counts only when it is exact, as in `boj3190`.
        let mut numbers = name.split(|c: char| !c.is_ascii_digit());
        let numbered = numbers.find(|digits| digits.len() >= JUDGE_NUMBER_DIGITS);
        let guess = match numbered {
            Some(number) => find(number).map(|oracle| oracle.about().id),
            None => nearest(name, spellings),
        };
        Error::Request(text!(
            "there is no problem `{name}`.{guess} `banrye list` shows them all",
            "없는 문제입니다: `{name}`.{guess} 전체 목록은 `banrye list`로 볼 수 있습니다",
            guess = suggestion(guess)
        ))
    })
}

pub(crate) fn shape(oracle: &dyn Oracle, id: &str) -> Result<usize> {
    entry(&oracle.shapes(), id, &Text::new("shape", "입력 유형"))
}

pub(crate) fn mistake(oracle: &dyn Oracle, id: &str) -> Result<usize> {
    entry(&oracle.mistakes(), id, &Text::new("mistake", "실수"))
}

fn entry(entries: &[Listing], id: &str, kind: &Text) -> Result<usize> {
    entries
        .iter()
        .position(|entry| entry.id == id)
        .ok_or_else(|| {
            let ids: Vec<&str> = entries.iter().map(|entry| entry.id).collect();
            let all = ids.join(", ");
            Error::Request(text!(
                "this problem has no {kind} `{id}`.{guess} It has: {all}",
                "이 문제에 없는 {kind}입니다: `{id}`.{guess} 가능한 값: {all}",
                kind = kind,
                guess = suggestion(nearest(id, ids.iter().map(|&id| (id.to_owned(), id))))
            ))
        })
}

/// `spellings` pairs each known spelling with the id that it stands for.
fn nearest(
    name: &str,
    spellings: impl Iterator<Item = (String, &'static str)>,
) -> Option<&'static str> {
    let name = name.to_lowercase();
    let likeness = |spelling: &str| strsim::jaro_winkler(&name, &spelling.to_lowercase());
    let scored = spellings.map(|(spelling, id)| (likeness(&spelling), id));
    let (likeness, id) = scored.min_by(|a, b| b.0.total_cmp(&a.0))?;
    (likeness >= 0.75).then_some(id)
}

fn suggestion(id: Option<&str>) -> Text {
    let question = |id: &str| text!(" Did you mean `{id}`?", " 혹시 `{id}`인가요?");
    id.map(question).unwrap_or_default()
}
