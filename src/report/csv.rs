//! A class as a spreadsheet.

use banrye_oracles::Lang;

use super::excerpt::printable;
use super::finding::{crash, named};
use crate::grade::Class;

/// Without it, Excel takes UTF-8 for the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel's cells hold 32,767 characters.
const LONGEST_CELL: usize = 30_000;
const COLUMNS: [&str; 10] = [
    "file",
    "problem",
    "verdict",
    "cases",
    "mistakes",
    "explanation",
    "input",
    "expected",
    "actual",
    "notes",
];

pub(crate) fn of_class(class: &Class, lang: Lang) -> Vec<u8> {
    let mut rows = vec![COLUMNS.map(String::from)];
    for (file, finding) in &class.results {
        let found = finding.counterexample.as_ref();
        let explanation: Vec<String> = named(finding)
            .iter()
            .map(|named| named.text.get(lang).to_owned())
            .collect();
        let notes = crash(finding)
            .into_iter()
            .chain(finding.warnings.iter().cloned());
        let notes: Vec<String> = notes
            .map(|note| note.get(lang).to_owned())
            .chain(finding.compiler_message.clone())
            .collect();
        rows.push([
            file.display().to_string(),
            finding
                .oracle
                .map_or("", |oracle| oracle.about().id)
                .to_owned(),
            finding.verdict.code().to_owned(),
            finding.cases.to_string(),
            finding.mistake_ids().join(" "),
            explanation.join(" "),
            found.map(|found| found.input.clone()).unwrap_or_default(),
            found
                .map(|found| found.expected.clone())
                .unwrap_or_default(),
            found.map(|found| found.actual.clone()).unwrap_or_default(),
            notes.join("\n"),
        ]);
    }
    for (file, why) in &class.skipped {
        let mut row: [String; 10] = Default::default();
        (row[0], row[2], row[9]) = (
            file.display().to_string(),
            "skipped".to_owned(),
            why.get(lang).to_owned(),
        );
        rows.push(row);
    }
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer
            .write_record(row.map(|text| cell(&text)))
            .expect("memory takes any write");
    }
    writer.into_inner().expect("memory takes any write")
}

/// An apostrophe keeps a spreadsheet from taking the cell for a formula.
fn cell(text: &str) -> String {
    let mut cell = printable(text.trim_end());
    if cell.len() > LONGEST_CELL {
        cell.truncate(cell.floor_char_boundary(LONGEST_CELL));
        cell.push_str("...");
    }
    if cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    {
        cell.insert(0, '\'');
    }
    cell
}
