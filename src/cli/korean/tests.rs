use std::collections::BTreeSet;
use std::error::Error as _;

use clap::CommandFactory;
use clap::builder::PossibleValue;
use clap::error::ErrorKind;

use super::*;
use crate::cli::Cli;

fn help_texts(command: &Command, texts: &mut BTreeSet<String>) {
    let own = [
        command.get_about(),
        command.get_long_about(),
        command.get_after_help(),
    ];
    texts.extend(own.into_iter().flatten().map(ToString::to_string));
    for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
        let values = arg.get_possible_values();
        let of_values = values.iter().map(PossibleValue::get_help);
        let all = of_values.chain([arg.get_help(), arg.get_long_help()]);
        texts.extend(all.flatten().map(ToString::to_string));
    }
    for command in command.get_subcommands() {
        help_texts(command, texts);
    }
}

/// What each option's parser says of values that few accept.
fn refusals() -> Vec<Error> {
    let mut root = Cli::command();
    let mut lines = Vec::new();
    for command in root.get_subcommands() {
        for long in command.get_arguments().filter_map(Arg::get_long) {
            let name = command.get_name();
            lines.extend(["?", "0"].map(|value| format!("banrye {name} --{long}={value}")));
        }
    }
    let refusal = |line: &String| root.try_get_matches_from_mut(line.split(' ')).err();
    let errors = lines.iter().filter_map(refusal);
    (errors.filter(|error| error.kind() == ErrorKind::ValueValidation)).collect()
}

#[test]
fn every_help_text_has_its_korean_and_no_phrase_is_left_over() {
    let mut command = Cli::command();
    command.build();
    let mut texts = BTreeSet::new();
    help_texts(&command, &mut texts);
    let missing = Vec::from_iter(texts.iter().filter(|text| phrase(text).is_none()));
    assert!(missing.is_empty(), "add to phrases.rs: {missing:#?}");

    let refusals = refusals();
    let reasons = refusals.iter().filter_map(|error| error.source());
    texts.extend(reasons.map(ToString::to_string));
    let unused = Vec::from_iter(PHRASES.iter().filter(|row| !texts.contains(&*row.en)));
    assert!(unused.is_empty(), "remove from phrases.rs: {unused:#?}");
}

#[test]
fn every_refused_value_has_a_korean_reason() {
    let refusals = refusals();
    assert!(!refusals.is_empty());
    for error in refusals {
        let english = error.source().unwrap().to_string();
        assert!(
            !message(&error).contains(&english),
            "add to phrases.rs: {english:?}"
        );
    }
}
