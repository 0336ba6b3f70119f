//! The reports of `list` and `show`.

use banrye_kit::{About, Listing, Oracle, Text, text};
use banrye_oracles::CATALOGUE;
use serde::Serialize;

use super::sheet::{PLAIN, STRONG, Sheet};
use super::{Reportable, json};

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

fn identity(about: &About) -> json::Problem<'_> {
    json::Problem {
        id: about.id,
        number: about.number,
        title: &about.title.en,
    }
}

fn described(listing: &Listing) -> json::Described {
    json::Described {
        id: listing.id,
        description: listing.text.to_string(),
    }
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

    fn json(&self) -> impl Serialize {
        Vec::from_iter(CATALOGUE.iter().map(|oracle| identity(oracle.about())))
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

    fn json(&self) -> impl Serialize {
        let (oracle, about) = (self.0, self.0.about());
        let mistake = |(index, listing): (usize, &Listing)| json::Mistake {
            described: described(listing),
            hint: oracle.hint(index).to_string(),
        };
        json::Show {
            problem: identity(about),
            time_limit_seconds: about.time_limit_ms as f64 / 1000.0,
            memory_limit_mb: about.memory_limit_mb,
            input: about.input.iter().map(Text::to_string).collect(),
            rules: about.rules.iter().map(Text::to_string).collect(),
            output: about.output.to_string(),
            shapes: oracle.shapes().iter().map(described).collect(),
            mistakes: oracle.mistakes().iter().enumerate().map(mistake).collect(),
            situations: oracle.situations().iter().map(described).collect(),
        }
    }
}
