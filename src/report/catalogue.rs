//! The reports of `list` and `show`.

use banrye_kit::{About, Listing, Oracle, Text, text};
use banrye_oracles::CATALOGUE;
use serde_json::{Value, json};

use super::Reportable;
use super::sheet::{PLAIN, STRONG, Sheet};

pub(crate) struct List;

pub(crate) struct Show(pub &'static dyn Oracle);

pub(super) fn title(about: &About) -> Text {
    let number = about.number;
    text!(
        "{title} ({number})",
        "{number}번 {title}",
        title = about.title
    )
}

fn identity(about: &About) -> Value {
    json!({"id": about.id, "number": about.number, "title": about.title.en})
}

impl Reportable for List {
    fn write(&self, sheet: &mut Sheet) {
        let abouts = CATALOGUE.iter().map(|oracle| oracle.about());
        let width = abouts
            .clone()
            .map(|about| about.id.len())
            .max()
            .unwrap_or(0);
        for About {
            id, number, title, ..
        } in abouts
        {
            let rest = text!(
                "{number:>5}  {title}",
                "{number:>5}  {title}",
                title = title
            );
            sheet.item(STRONG, &Text::verbatim(format!("{id:width$}  ")), &rest);
        }
    }

    fn json(&self) -> Value {
        CATALOGUE
            .iter()
            .map(|oracle| identity(oracle.about()))
            .collect()
    }
}

impl Reportable for Show {
    fn write(&self, sheet: &mut Sheet) {
        let about = self.0.about();
        let (id, seconds, memory) = (
            about.id,
            about.time_limit_ms as f64 / 1000.0,
            about.memory_limit_mb,
        );
        sheet.line(STRONG, &title(about));
        sheet.prose(
            0,
            &text!(
                "Id {id}. Limits: {seconds} s, {memory} MB.",
                "id: {id}, 시간 제한: {seconds}초, 메모리 제한: {memory} MB"
            ),
        );
        let section = |sheet: &mut Sheet, en: &'static str, ko: &'static str| {
            sheet.blank();
            sheet.line(STRONG, &Text::new(en, ko));
        };
        section(sheet, "Input", "입력");
        about
            .input
            .iter()
            .for_each(|line| sheet.item(PLAIN, &Text::verbatim("  - "), line));
        section(sheet, "Rules", "규칙");
        for (number, rule) in (1..).zip(about.rules) {
            sheet.item(PLAIN, &Text::verbatim(format!("  {number}. ")), rule);
        }
        section(sheet, "Output", "출력");
        sheet.prose(2, &about.output);
        let rows = |entries: Vec<Listing>| -> Vec<(&str, Text)> {
            entries
                .iter()
                .map(|entry| (entry.id, entry.text.clone()))
                .collect()
        };
        section(sheet, "Shapes, for gen --shape", "입력 유형 (gen --shape)");
        sheet.table(&rows(self.0.shapes()));
        section(
            sheet,
            "Known mistakes, for replay --mistake",
            "알려진 실수 (replay --mistake)",
        );
        sheet.table(&rows(self.0.mistakes()));
    }

    fn json(&self) -> Value {
        let about = self.0.about();
        let texts = |texts: &[Text]| -> Value { texts.iter().map(Text::to_string).collect() };
        let entries = |entries: Vec<Listing>| -> Vec<Value> {
            entries
                .iter()
                .map(|entry| json!({"id": entry.id, "description": entry.text.en}))
                .collect()
        };
        let mut mistakes = entries(self.0.mistakes());
        for (index, mistake) in mistakes.iter_mut().enumerate() {
            mistake["hint"] = self.0.hint(index).to_string().into();
        }
        let mut shown = identity(about);
        shown["time_limit_seconds"] = (about.time_limit_ms as f64 / 1000.0).into();
        shown["memory_limit_mb"] = about.memory_limit_mb.into();
        shown["input"] = texts(about.input);
        shown["rules"] = texts(about.rules);
        shown["output"] = about.output.to_string().into();
        shown["shapes"] = entries(self.0.shapes()).into();
        shown["mistakes"] = mistakes.into();
        shown["situations"] = entries(self.0.situations()).into();
        shown
    }
}
