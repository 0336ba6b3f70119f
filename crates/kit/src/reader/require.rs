//! A guarantee and its message, as one statement.

/// Returns from the reader with this message, at the last token read, unless a guarantee holds.
#[macro_export]
macro_rules! require {
    ($reader:ident, $holds:expr, $en:literal, $ko:literal) => {
        $reader.require($holds, || $crate::text!($en, $ko))?;
    };
}
