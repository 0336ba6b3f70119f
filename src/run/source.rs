//! Reads a user's source file, whatever its encoding. The file itself is never written to.

use std::fs;
use std::path::{Path, PathBuf};

use banrye_oracles::text;
use encoding_rs::{EUC_KR, Encoding};

use super::{Error, Role};

const LARGEST_SOURCE_MB: u64 = 8;

pub(super) struct SourceFile {
    /// The file's name, for messages.
    pub name: String,
    /// UTF-8 with plain line ends and no byte-order mark.
    pub text: String,
    /// Where a tool finds the files that it includes or imports. A solution stands alone, as on a judge.
    pub library: Option<PathBuf>,
}

impl SourceFile {
    pub fn read(path: &Path, role: Role) -> Result<Self, Error> {
        let failed = |cause| Error::file(path, &cause);
        if fs::metadata(path).map_err(failed)?.len() > LARGEST_SOURCE_MB << 20 {
            let path = path.display();
            return Err(Error(text!(
                "{path}: over {LARGEST_SOURCE_MB} MB, which is too large for a source file",
                "{path}: {LARGEST_SOURCE_MB}MB를 넘어 소스 파일로 보기에는 너무 큽니다"
            )));
        }
        let folder = std::path::absolute(path).map_err(failed)?;
        let folder = folder.parent().map(Path::to_owned);
        Ok(Self {
            name: (path.file_name().unwrap_or_default().to_string_lossy()).into_owned(),
            text: decode(&fs::read(path).map_err(failed)?),
            library: folder.filter(|_| role == Role::Tool),
        })
    }
}

fn decode(bytes: &[u8]) -> String {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode(bytes).0,
        None if str::from_utf8(bytes).is_ok() => String::from_utf8_lossy(bytes),
        // This decoder covers all of CP949. Where it fails too, the ASCII is kept as it is.
        None => (EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
            .unwrap_or_else(|| String::from_utf8_lossy(bytes)),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let expected = "// 뱀 똠\nx\n";
        let utf16: Vec<u8> = "\u{feff}// 뱀 똠\r\nx\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(decode(b"// \xb9\xec \x8c\x63\r\nx\r\n"), expected);
        assert_eq!(decode("\u{feff}// 뱀 똠\rx\n".as_bytes()), expected);
        assert_eq!(decode(&utf16), expected);
    }

    #[test]
    fn an_unknown_encoding_loses_no_code() {
        assert_eq!(decode(b"/* caf\xe9*/ x"), "/* caf\u{fffd}*/ x");
    }
}
