//! A source that needs another standard than the usual one is no compile error.

use crate::sandbox::Sandbox;

/// A global that clashes with C++17's `std::data`.
const CPP14: &str = "#include <cstdio>\n#include <array>\nusing namespace std;\nint data[1];\n\
    int main() { auto show = [](auto c) { putchar(c); }; data[0] = getchar(); show(data[0]); }";
const CPP20: &str =
    "#include <cstdio>\n#include <bit>\nint main() { putchar(std::rotl(unsigned(getchar()), 0)); }";

#[test]
fn another_standard_is_tried_and_named() {
    let cpp11 = "#include <cstdio>\nint main() { char line[99]; gets(line); puts(line); }";
    let cpp23 = "#include <cstdio>\nstruct Grid { int operator[](int c, int) { return c; } };\n\
        int main() { putchar(Grid()[getchar(), 0]); }";
    let c90 =
        "#include <stdio.h>\nint main() { int restrict = getchar(); putchar(restrict); return 0; }";
    let rust = |body| {
        format!(
            "fn main() {{ let line = std::io::stdin().lines().next().unwrap().unwrap(); {body} }}"
        )
    };
    let newer_name = "#include <cstdio>\n#include <array>\nusing namespace std;\n\
        int main() { putchar(getchar() + ssize(\"\") - 1); }";
    let programs = [
        ("a.cpp", newer_name.into(), "C++20"),
        ("a.cpp", cpp11.into(), "C++11"),
        ("a.cpp", CPP14.into(), "C++14"),
        ("a.cpp", CPP20.into(), "C++20"),
        ("a.cpp", cpp23.into(), "C++23"),
        ("a.c", c90.into(), "C90"),
        (
            "a.rs",
            rust(r#"for c in [line].into_iter() { let c: &String = c; print!("{}", c); }"#),
            "Rust 2018",
        ),
        (
            "a.rs",
            rust(r#"if let Some(c) = line.get(..1) && c != "" { print!("{c}"); }"#),
            "Rust 2024",
        ),
    ];
    for (name, text, standard) in programs {
        let sandbox = Sandbox::new();
        sandbox.write(name, text);
        // The second run takes its build from the cache.
        for report in sandbox.check_both_ways(&[name, "--no-sanitize"]) {
            (report.assert_verdict("AC")).assert_warns(&[&format!("compiled as {standard}")]);
        }
    }
}

#[test]
fn the_sanitizers_build_under_the_same_standard() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.cpp",
        CPP14
            .replace("data[0]", "data[one]")
            .replace("int data", "int one = 1, data"),
    );
    let report = sandbox.check(&["a.cpp"]);
    report.assert_verdict("AC").assert_warns(&["C++14"]);
    report.assert_warns(&["out of bounds"]);
}

#[test]
fn a_real_error_is_told_as_the_usual_standard_sees_it() {
    let sandbox = Sandbox::new();
    // Only C++11 would complain of the lambda.
    sandbox.write("a.cpp", "int main() { [](auto) {}; return answer; }");
    let report = sandbox.check(&["a.cpp"]);
    report
        .assert_verdict("CE")
        .assert_detail(&["a.cpp:1", "answer"]);
    assert_eq!(
        report.json["detail"].to_string().matches("error").count(),
        1,
        "{report}"
    );
}

#[test]
fn a_pinned_standard_is_the_only_one_tried() {
    let sandbox = Sandbox::new();
    for (text, right, wrong) in [(CPP14, "cpp14", "cpp11"), (CPP20, "cpp23", "cpp17")] {
        sandbox.write("a.cpp", text);
        let check = |language| sandbox.check(&["a.cpp", "--no-sanitize", "--language", language]);
        check("cpp").assert_verdict("AC");
        check(right).assert_clean();
        check(wrong).assert_verdict("CE");
    }
}
