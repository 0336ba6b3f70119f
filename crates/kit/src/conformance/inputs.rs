//! A problem's generators, reader and descriptions.

use std::collections::HashSet;

use arbitrary::Unstructured;

use super::{assert_bilingual, cases};
use crate::{Choices, Oracle, Size, TapedCase, Variant, decode, mutate};

pub fn generated_inputs_are_valid_canonical_and_of_their_size(oracle: &dyn Oracle) {
    let mut sizes = [(0, 0); 3];
    for (size, case) in cases(oracle, [200, 20, 6]) {
        let text = case.text();
        let (read, tape) = oracle
            .read_taped(text)
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(read.text(), text);
        assert_eq!(oracle.rebuild(&tape.values()).unwrap().0.text(), text);
        assert!(text.ends_with('\n'), "{text:?}");
        assert!(
            ![" \n", "\n ", "  ", "\n\n"]
                .iter()
                .any(|bad| text.contains(bad)),
            "{text:?}"
        );
        assert!(case.size() <= size, "not {size:?}:\n{text}");
        sizes[size as usize].0 += usize::from(case.size() == size);
        sizes[size as usize].1 += 1;
    }
    let id = oracle.about().id;
    assert!(
        sizes.iter().all(|(fit, all)| fit * 3 >= all * 2),
        "{id}: {sizes:?}"
    );
}

pub fn a_seed_gives_one_input_and_seeds_differ(oracle: &dyn Oracle) {
    let texts = || -> Vec<String> {
        cases(oracle, [20, 3, 1])
            .map(|(_, case)| case.text().to_owned())
            .collect()
    };
    let first = texts();
    assert_eq!(first, texts());
    assert!(first.iter().collect::<HashSet<_>>().len() * 2 > first.len());
}

pub fn any_bytes_spell_a_valid_input(oracle: &dyn Oracle) {
    let mut random = Choices::seeded(5);
    for shape in 0..oracle.shapes().len() {
        for (size, len) in Size::ALL
            .into_iter()
            .flat_map(|size| [0, 3, 40, 600].map(|len| (size, len)))
        {
            let noise: Vec<u8> = (0..len).map(|_| random.range(0..=255)).collect();
            for bytes in [noise, vec![255; len]] {
                let mut choices = Choices::from_bytes(Unstructured::new(&bytes));
                let case = oracle.generate(shape, size, &mut choices);
                assert_eq!(oracle.read(case.text()).err(), None, "{}", case.text());
            }
        }
    }
}

pub fn variations_mutations_and_family_members_are_valid(oracle: &dyn Oracle) {
    let mut choices = Choices::seeded(6);
    let len = oracle.family().1;
    let members: Vec<_> = (0..300)
        .filter_map(|_| oracle.family_member(choices.range(0..=len - 1)))
        .collect();
    assert!(!members.is_empty(), "{}", oracle.about().id);
    let variations = cases(oracle, [30, 3, 1]).filter_map(|(_, case)| case.vary(&mut choices));
    let mut choices = Choices::seeded(8);
    let mutations = cases(oracle, [10, 1, 0]).filter_map(|(_, case)| {
        mutate(oracle, &TapedCase::new(oracle, case), &mut choices).map(|child| child.case)
    });
    for case in variations.chain(mutations).chain(members) {
        assert_eq!(oracle.read(case.text()).err(), None, "{}", case.text());
        assert_eq!(case.compare(), Ok(()));
        assert_eq!(case.compare_model(), Ok(()), "{}", case.text());
    }
}

pub fn smaller_relatives_are_valid_and_no_longer(oracle: &dyn Oracle) {
    let tokens = |text: &str| text.split_whitespace().count();
    for (_, case) in cases(oracle, [6, 1, 0]) {
        for smaller in case.smaller() {
            let text = smaller.text();
            assert_eq!(oracle.read(text).err(), None, "{text}");
            assert!(tokens(text) <= tokens(case.text()), "{text}");
        }
    }
}

pub fn a_file_as_people_save_it_reads_like_a_clean_one(oracle: &dyn Oracle) {
    for (_, case) in cases(oracle, [2, 0, 0]) {
        let text = case.text();
        let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}{text}")
                .encode_utf16()
                .flat_map(unit)
                .collect()
        };
        let saved: [Vec<u8>; 14] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\u{feff}{text}").into(),
            text.trim_end().into(),
            format!("\n{}", text.replace('\n', "\n\n")).into(),
            text.replace(' ', "\t").into(),
            text.replace('\n', " \n  ").into(),
            text.replace(' ', "\u{a0}").into(),
            text.bytes()
                .map(|byte| if byte == b' ' { 0xa0 } else { byte })
                .collect(),
            text.to_lowercase().into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            utf16("", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(oracle.read(&decode(&bytes).unwrap()).unwrap().text(), text);
        }
    }
}

pub fn a_damaged_input_is_refused_with_its_place_or_is_still_valid(oracle: &dyn Oracle) {
    let mut choices = Choices::seeded(7);
    assert!(oracle.read(" \n").err().unwrap().cause.en.contains("empty"));
    for (_, case) in cases(oracle, [40, 0, 0]) {
        let text = case.text();
        let lines = text.lines().count();
        assert_eq!(
            oracle.read(&format!("{text}7\n")).err().unwrap().line,
            lines + 1
        );
        let last_line = text.trim_end().rfind('\n').unwrap_or(0);
        assert!(oracle.read(&text[..last_line]).is_err());
        let at = choices.below(text.len());
        let damage = choices.pick(&[
            "",
            "0",
            "1",
            "9",
            "-1",
            "#",
            "R",
            "가",
            "99999999999999999999",
        ]);
        match oracle.read(&format!("{}{damage}{}", &text[..at], &text[at + 1..])) {
            Ok(case) => assert_eq!(case.answer(Variant::Fast), case.answer(Variant::Reference)),
            Err(error) => {
                assert!((1..=lines).contains(&error.line), "{error}");
                assert_ne!(error.cause.en, error.cause.ko);
            }
        }
    }
}

pub fn everything_is_named_once_and_told_in_both_languages(oracle: &dyn Oracle) {
    let about = oracle.about();
    assert_eq!(
        (oracle.shapes()[0].id, oracle.goals()[0]),
        ("uniform", "slowest")
    );
    let prose = about.input.iter().chain(about.rules).chain([&about.output]);
    prose.for_each(assert_bilingual);
    oracle
        .legend()
        .iter()
        .for_each(|(_, text)| assert_bilingual(text));
    (0..oracle.mistakes().len()).for_each(|mistake| assert_bilingual(oracle.hint(mistake)));
    assert_bilingual(&oracle.family().0);
    for entries in [oracle.shapes(), oracle.mistakes(), oracle.situations()] {
        let mut ids = HashSet::new();
        for entry in entries {
            assert!(ids.insert(entry.id), "{} twice", entry.id);
            assert!(
                entry
                    .id
                    .chars()
                    .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
            );
            assert_bilingual(entry.text);
        }
    }
    for (_, case) in cases(oracle, [1, 0, 0]) {
        oracle
            .tape(&case)
            .tokens
            .iter()
            .for_each(|token| assert_bilingual(&token.field.name));
    }
}
