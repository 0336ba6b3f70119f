//! A mistyped name is the commonest error in C++. Another standard can only help if its headers
//! hold that name, and preprocessing them takes a fraction of the time of parsing them.

use super::standards::first_error;

/// C++20's keywords are in no header, and the two macros let the source itself differ by standard.
const DEPENDS_ON_THE_STANDARD: [&str; 10] = [
    "char8_t",
    "concept",
    "consteval",
    "constinit",
    "co_await",
    "co_return",
    "co_yield",
    "requires",
    "__cplusplus",
    "__cpp_",
];

/// The name that GCC's first error calls undeclared, if only a header could declare it.
pub(super) fn name<'a>(message: &'a str, source: &str) -> Option<&'a str> {
    let complaint = first_error(message)?.split_once("error: ")?.1;
    let quoted = complaint.split_once(" was not declared in this scope")?.0;
    let varies = (DEPENDS_ON_THE_STANDARD.iter()).any(|word| source.contains(word));
    (!varies).then(|| quoted.trim_matches(['\'', '‘', '’']))
}

/// Whether `name` is a word of the preprocessor's output, outside the lines that came from `file`.
pub(super) fn is_in_a_header(name: &str, preprocessed: &[u8], file: &str) -> bool {
    let own_marker = format!("\"{file}\"");
    let mut in_header = false;
    String::from_utf8_lossy(preprocessed).lines().any(|line| {
        if line.starts_with("# ") {
            in_header = !line.contains(&own_marker);
            return false;
        }
        let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
        in_header && line.contains(name) && words.any(|word| word == name)
    })
}
