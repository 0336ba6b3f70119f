//! Turns bytes into text, for inputs, answers, sources, the configuration and the names of files.

use std::borrow::Cow;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Reads UTF-8, UTF-16 with a byte-order mark, or a legacy code page, of which CP949 is the likeliest.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    encoding.decode(bytes).0
}

/// A path as people read it. Each name stands alone, as a CP949 zip may be unpacked in a UTF-8 folder.
pub fn path_text(path: impl AsRef<Path>) -> String {
    let bytes = path.as_ref().as_os_str().as_encoded_bytes();
    let names = bytes.split_inclusive(|&byte| byte == b'/');
    names.map(to_text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_survives_every_usual_encoding() {
        for text in [
            "뱀",
            "// 똠\nx",
            "x='가'",
            "// ㅋㅋ ←→ ★",
            "예제 입력 1.txt",
        ] {
            let marked = format!("\u{feff}{text}");
            let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
            let saved: [Vec<u8>; 5] = [
                text.into(),
                marked.clone().into(),
                encoding_rs::EUC_KR.encode(text).0.into(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
            ];
            for bytes in saved {
                assert_eq!(to_text(&bytes), text);
            }
        }
    }

    #[test]
    fn another_code_page_loses_no_code() {
        let text = to_text(b"/* caf\xe9*/ x");
        assert!(text.starts_with("/* caf") && text.ends_with("*/ x"));
    }
}
