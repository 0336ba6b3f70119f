//! Text for people. English and Korean stand side by side, so a missing translation does not compile.

use std::borrow::Cow;
use std::fmt;
use std::ops::AddAssign;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ko,
}

/// One phrase in both languages. `Display` gives the English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub en: Cow<'static, str>,
    pub ko: Cow<'static, str>,
}

impl Text {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self {
            en: Cow::Borrowed(en),
            ko: Cow::Borrowed(ko),
        }
    }

    /// Text that no language changes, such as a path or another program's message.
    pub fn verbatim(text: impl Into<String>) -> Self {
        let text: String = text.into();
        Self {
            en: text.clone().into(),
            ko: text.into(),
        }
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.en)
    }
}

impl AddAssign for Text {
    fn add_assign(&mut self, more: Self) {
        self.en += more.en;
        self.ko += more.ko;
    }
}

/// Ends the description of the input, in a problem whose limits on the judge are not known for sure.
pub const UNCONFIRMED_LIMITS: Text = Text::new(
    "The time and memory limits are not confirmed: the judge's may have been different.",
    "시간 제한과 메모리 제한은 확인되지 않은 값으로, 원래 문제와 다를 수 있습니다.",
);

/// Formats a [`Text`]: `text!("{n} cases", "케이스 {n}개")`.
///
/// Each `name = text` after the two patterns is another [`Text`], taken in the pattern's language.
/// A bare `name` is short for `name = name`.
#[macro_export]
macro_rules! text {
    ($en:literal, $ko:literal $(, $name:ident $(= $part:expr)?)* $(,)?) => {{
        $($(let $name = &$part;)?)*
        $crate::Text {
            en: format!($en $(, $name = $name.en)*).into(),
            ko: format!($ko $(, $name = $name.ko)*).into(),
        }
    }};
}

/// A slice of [`Text`], from rows of `"English", "Korean";`, and perhaps a last one as `..CONSTANT`.
#[macro_export]
macro_rules! texts {
    ($($en:literal, $ko:literal;)* $(..$last:path)?) => {
        &[$($crate::Text::new($en, $ko),)* $($last)?]
    };
}
