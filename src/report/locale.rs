//! The language that the user's system asks for.

use std::env;

use banrye_kit::Lang;

pub(crate) fn system_lang() -> Lang {
    let known = |name: &String| match name.split(['_', '-', '.', '@']).next() {
        Some("ko") => Some(Lang::Ko),
        Some("en" | "C" | "POSIX") => Some(Lang::En),
        _ => None,
    };
    preferences().iter().find_map(known).unwrap_or(Lang::En)
}

/// As gettext orders them, where `LANGUAGE` counts only under a real locale. Without a locale in
/// the environment, the system's own settings decide.
fn preferences() -> Vec<String> {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let mut names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let Some(locale) = names.find_map(variable) else {
        return sys_locale::get_locales().collect();
    };
    let is_real = !matches!(locale.split('.').next(), Some("C" | "POSIX"));
    match variable("LANGUAGE") {
        Some(list) if is_real => list.split(':').map(String::from).collect(),
        _ => vec![locale],
    }
}
