//! Values worked out from a problem's rules. In inputs and answers, `/` stands for a line break.

use crate::{Case, Oracle, Prediction, Variant};

/// Each row is `KIND | EXPECTED | INPUT`, and a row without an input takes the one before it.
/// KIND is `answer`, `refused` (which expects `LINE:COLUMN cause`), `doubtful` (which expects a part
/// of the reason), or the id of a mistake.
pub fn assert_examples(oracle: &dyn Oracle, rows: &str) {
    let (mut input, mut kinds) = ("", Vec::new());
    for row in rows
        .lines()
        .filter(|row| !row.is_empty() && !row.starts_with("//"))
    {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        input = cells.get(2).unwrap_or(&input);
        println!("{row}");
        match (cells[0], cells[1]) {
            ("answer", answer) => assert_answer(oracle, input, answer),
            ("refused", error) => assert_refused(oracle, input, error),
            ("doubtful", reason) => assert_doubtful(oracle, input, reason),
            (mistake, wrong) => assert_mistake(oracle, mistake, input, wrong),
        }
        kinds.push(cells[0]);
    }
    assert!(kinds.contains(&"answer"), "no example gives an answer");
}

#[track_caller]
pub fn assert_answer(oracle: &dyn Oracle, input: &str, answer: &str) {
    let (case, answer) = (read(oracle, input), lines(answer));
    assert_eq!(case.answer(Variant::Reference), answer, "reference");
    assert_eq!(case.answer(Variant::Fast), answer, "fast");
    assert_eq!(case.predict(&[]), Prediction::Prints(answer), "model");
}

/// Some variant of the mistake gives `wrong`: an answer that is not the right one, `crash` or `loop`.
#[track_caller]
pub fn assert_mistake(oracle: &dyn Oracle, mistake: &str, input: &str, wrong: &str) {
    let case = read(oracle, input);
    let wrong = match wrong {
        "crash" => Prediction::Crashes,
        "loop" => Prediction::Loops,
        answer => Prediction::Prints(lines(answer)),
    };
    assert_ne!(case.predict(&[]), wrong, "that is the right answer");
    let models = oracle.models().into_iter();
    let models = models.filter(|model| oracle.mistakes()[model.mistake].id == mistake);
    let predictions: Vec<Prediction> = models.map(|model| case.predict(&[model])).collect();
    assert!(
        predictions.contains(&wrong),
        "{mistake} gives {predictions:?}"
    );
}

/// `expected` is `LINE:COLUMN`, a space, and a part of the English cause.
#[track_caller]
pub fn assert_refused(oracle: &dyn Oracle, input: &str, expected: &str) {
    let error = oracle.read(&lines(input)).err();
    let error = error.expect("the input was accepted");
    let (place, cause) = expected.split_once(' ').expect("a place and a cause");
    assert!(error.cause.en.contains(cause), "{error}");
    assert_eq!(format!("{}:{}", error.line, error.column), place, "{error}");
}

#[track_caller]
fn assert_doubtful(oracle: &dyn Oracle, input: &str, reason: &str) {
    let doubt = read(oracle, input).doubt().expect("the input is certain");
    assert!(doubt.en.contains(reason), "{doubt}");
    super::assert_bilingual(&doubt);
}

fn lines(text: &str) -> String {
    let lines = text.split_terminator('/');
    lines.map(|line| format!("{line}\n")).collect()
}

fn read(oracle: &dyn Oracle, input: &str) -> Case {
    oracle.read(&lines(input)).expect("the example is valid")
}
