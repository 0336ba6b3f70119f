//! What a woven source needs around it: the chosen edit and the fuel, which come as its two arguments.

use std::collections::BTreeSet;

use banrye_engine::locate::Language;

use super::crash::numbers_after;
use super::{java_outline, precompiled};
use crate::{Ending, Run};

/// The class that starts a woven Java program.
pub(super) const JAVA_CLASS: &str = "BanryeSwitch";
/// How a program without fuel ends. A thread of Python cannot end the program, so Python says it too.
const OUT_OF_FUEL: (i32, &str) = (97, "banrye: out of fuel\n");

/// Optimising so many edits would take far longer than running them.
const C: &str = r#"#pragma GCC optimize("O0")
#ifdef __cplusplus
extern "C"
#else
extern
#endif
char **banrye_arguments;
static long long banrye_edit, banrye_fuel;
static long long banrye_number(const char *digits) {
    long long number = 0;
    while (*digits) number = number * 10 + (*digits++ - '0');
    return number;
}
__attribute__((constructor(102))) static void banrye_start(void) {
    banrye_edit = banrye_number(banrye_arguments[1]);
    banrye_fuel = banrye_number(banrye_arguments[2]);
}
#define banrye_tick() (--banrye_fuel < 0 ? __builtin__Exit(97) : (void)0)
"#;

/// The fuel is an iterator, so that a tick runs no Python code.
const PYTHON: &str = r#"import itertools as banrye_tools, functools as banrye_functions, sys as banrye_sys
def banrye_stop():
    banrye_sys.stderr.write("banrye: out of fuel\n")
    raise SystemExit(97)
banrye_edit, banrye_fuel = map(int, banrye_sys.argv[1:])
del banrye_sys.argv[1:]
banrye_fuel = banrye_tools.chain(banrye_tools.repeat(True, banrye_fuel), iter(banrye_stop, 0))
banrye_tick = banrye_functions.partial(next, banrye_fuel)
def banrye_each(items):
    return banrye_tools.compress(items, banrye_fuel)
"#;

const JAVASCRIPT: &str = "var [banrye_edit, banrye_fuel] = process.argv.splice(2).map(Number);
var banrye_tick = () => --banrye_fuel >= 0 || process.exit(97);
";

/// The whole program.
pub(crate) fn around(woven: &str, language: Language) -> String {
    match language {
        Language::Python => [PYTHON, woven].concat(),
        Language::JavaScript if woven.starts_with("#!") => [JAVASCRIPT, "//", woven].concat(),
        Language::JavaScript => [JAVASCRIPT, woven].concat(),
        Language::Cpp if precompiled::serves(woven) => {
            ["#include <bits/stdc++.h>\n", C, woven].concat()
        }
        Language::C | Language::Cpp => [C, woven].concat(),
        Language::Java => {
            let main = java_outline::outline(woven)
                .main_class
                .unwrap_or_default()
                .replace('$', ".");
            format!(
                "{woven}
final class {JAVA_CLASS} {{
    static int edit;
    static long fuel;
    static void tick() {{
        if (--fuel < 0) System.exit(97);
    }}
    public static void main(String[] arguments) throws Throwable {{
        edit = Integer.parseInt(arguments[0]);
        fuel = Long.parseLong(arguments[1]);
        {main}.main(new String[0]);
    }}
}}
"
            )
        }
    }
}

pub(crate) fn ran_out_of_fuel(run: &Run) -> bool {
    run.ending == Ending::Exited(OUT_OF_FUEL.0) || run.stderr.ends_with(OUT_OF_FUEL.1.as_bytes())
}

/// The lines of `file` at which a compiler's message has errors, or uses a template wrongly.
pub(crate) fn error_lines(message: &str, file: &str) -> BTreeSet<usize> {
    let markers = [format!("{file}:"), format!("{file}\", line ")];
    let is_aside = |line: &&str| {
        line.contains(": note: ")
            && !line.contains("requested here")
            && !line.contains("in expansion of")
    };
    let lines = message.lines().filter(|line| !is_aside(line));
    lines
        .flat_map(|line| {
            markers
                .iter()
                .flat_map(move |marker| numbers_after(line, marker))
        })
        .collect()
}
