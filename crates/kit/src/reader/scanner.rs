//! Splits text into tokens, passing over every kind of space that editors and web pages leave.

pub(super) struct Scanner<'a> {
    pub text: &'a str,
    /// Where the last token starts; after the text has run out, where the last token ends.
    pub last: usize,
    next: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let (last, next) = (0, 0);
        Self { text, last, next }
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.take(|rest| {
            // Nearly every word is ASCII and ends at a plain space, which bytes tell far sooner.
            let ascii = rest.bytes().take_while(u8::is_ascii_graphic).count();
            match rest.as_bytes().get(ascii) {
                Some(b' ' | b'\n') => ascii,
                _ => rest.find(is_blank).unwrap_or(rest.len()),
            }
        })
    }

    pub fn character(&mut self) -> Option<&'a str> {
        self.take(|rest| rest.chars().next().map_or(0, char::len_utf8))
    }

    pub fn at_line_end(&self) -> bool {
        self.text[self.next..]
            .chars()
            .find(|&c| matches!(c, '\n' | '\r') || !is_blank(c))
            .is_none_or(is_blank)
    }

    pub fn in_word(&self) -> bool {
        self.text[self.next..].starts_with(|c| !is_blank(c))
    }

    fn take(&mut self, length: impl FnOnce(&str) -> usize) -> Option<&'a str> {
        let rest = match self.text.as_bytes()[self.next..] {
            [b' ' | b'\n', b'!'..=b'~', ..] => &self.text[self.next + 1..],
            _ => self.text[self.next..].trim_start_matches(is_blank),
        };
        if rest.is_empty() {
            self.last = self.next;
            return None;
        }
        self.last = self.text.len() - rest.len();
        self.next = self.last + length(rest);
        Some(&self.text[self.last..self.next])
    }
}

/// White space, and the invisible marks that come with pasted text and DOS files.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}')
}

/// A token as a message shows it: short, and with nothing that a terminal would act on.
pub(super) fn quote(word: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = word.chars().take(SHOWN).collect();
    let cut = if shown.len() < word.len() { "..." } else { "" };
    format!("`{}{cut}`", shown.escape_debug())
}
