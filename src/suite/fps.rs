//! One file of FPS XML, which HUSTOJ and QingdaoU's OnlineJudge both import.

use std::io;

use banrye_kit::text;
use quick_xml::Writer;
use quick_xml::events::{BytesCData, BytesDecl, BytesEnd, BytesStart, Event};

use super::contents::Contents;
use super::programs::accepted;
use super::qingdao::LONGEST_TITLE;
use super::statement::Statement;
use crate::error::{Error, Result};

/// A child of the problem's `item`: its name, an attribute, and its text.
type Element<'a> = (&'a str, Option<(&'a str, &'a str)>, &'a [u8]);

/// HUSTOJ's names, by extension.
const LANGUAGES: [(&str, &str); 4] = [
    ("cpp", "C++"),
    ("c", "C"),
    ("py", "Python"),
    ("java", "Java"),
];

pub(crate) fn document(contents: &Contents) -> Result<Vec<u8>> {
    let title: String = contents.title().chars().take(LONGEST_TITLE).collect();
    let (time, memory) = (
        contents.time_limit().as_millis().to_string(),
        contents.memory_mb().to_string(),
    );
    let [description, input, output] = Statement::of(contents)?.html_parts(contents.lang);
    let solution = accepted(contents.problem)?;
    let mut elements: Vec<Element> = vec![
        ("title", None, title.as_bytes()),
        ("time_limit", Some(("unit", "ms")), time.as_bytes()),
        ("memory_limit", Some(("unit", "mb")), memory.as_bytes()),
        ("description", None, description.as_bytes()),
        ("input", None, input.as_bytes()),
        ("output", None, output.as_bytes()),
    ];
    // HUSTOJ reads only one sample.
    if let Some(sample) = contents.samples().next() {
        elements.push(("sample_input", None, &sample.input));
        elements.push(("sample_output", None, sample.answer.as_bytes()));
    }
    for case in &contents.cases {
        let name = Some(("name", case.name.as_str()));
        elements.push(("test_input", name, &case.input));
        elements.push(("test_output", name, case.answer.as_bytes()));
    }
    if let Some((_, language)) = LANGUAGES.iter().find(|(own, _)| *own == solution.extension) {
        elements.push((
            "solution",
            Some(("language", language)),
            solution.text.as_bytes(),
        ));
    }
    if let Some((element, attribute, _)) = elements.iter().find(|(.., text)| !fits_xml(text)) {
        let name = attribute.map_or("", |(_, value)| value);
        return Err(Error::Request(text!(
            "`{element}` {name} holds bytes that XML cannot; choose another format",
            "`{element}` {name}에 XML로 적을 수 없는 바이트가 있습니다. 다른 형식을 쓰세요"
        )));
    }
    Ok(write(&elements).expect("memory takes any write"))
}

fn fits_xml(text: &[u8]) -> bool {
    let is_barred =
        |c: char| (c < ' ' && !"\t\n\r".contains(c)) || matches!(c, '\u{fffe}' | '\u{ffff}');
    str::from_utf8(text).is_ok_and(|text| !text.contains(is_barred))
}

fn write(elements: &[Element]) -> io::Result<Vec<u8>> {
    let mut writer = Writer::new(Vec::new());
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    // QingdaoU takes no later version, and HUSTOJ any.
    writer.write_event(Event::Start(
        BytesStart::new("fps").with_attributes([("version", "1.2")]),
    ))?;
    writer.write_event(Event::Start(BytesStart::new("item")))?;
    for &(name, attribute, text) in elements {
        writer.get_mut().push(b'\n');
        writer.write_event(Event::Start(
            BytesStart::new(name).with_attributes(attribute),
        ))?;
        // QingdaoU fails on an empty test, and judges ignore a last line break.
        let text = String::from_utf8_lossy(if text.is_empty() { b"\n" } else { text });
        for section in BytesCData::escaped(&text) {
            writer.write_event(Event::CData(section))?;
        }
        writer.write_event(Event::End(BytesEnd::new(name)))?;
    }
    writer.get_mut().push(b'\n');
    writer.write_event(Event::End(BytesEnd::new("item")))?;
    writer.write_event(Event::End(BytesEnd::new("fps")))?;
    writer.get_mut().push(b'\n');
    Ok(writer.into_inner())
}
