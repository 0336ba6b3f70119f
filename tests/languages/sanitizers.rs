//! Undefined behaviour beside right answers is a warning.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::sandbox::Sandbox;

/// `statement` is line 4.
fn program(include: &str, statement: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <{include}>\nint row[5]; volatile int sink; int main() {{ int n; scanf(\"%d\", &n);\n\
         {statement}\nprintf(\"%d\\n\", n); }}\n"
    )
}

#[test]
fn a_finding_names_the_line_and_the_verdict_stays_ac() {
    for (name, include, statement, cause) in [
        ("a.c", "stdlib.h", "sink = row[n % 6];", "out of bounds"),
        (
            "a.c",
            "stdlib.h",
            "int *p = calloc(2, sizeof *p); sink = p[2 + n / 1000];",
            "heap-buffer-overflow",
        ),
        ("a.c", "stdlib.h", "sink = n * 2000000000;", "overflow"),
        (
            "a.cpp",
            "vector",
            "std::vector<int> v; v.reserve(200); sink = v[n];",
            "out of bounds",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(name, program(include, statement));
        for report in sandbox.check_both_ways(&[name]) {
            report.assert_verdict("AC").assert_warns(&[cause, "line 4"]);
        }
        sandbox.check(&[name, "--no-sanitize"]).assert_clean();
    }
}

#[test]
fn a_leak_and_a_large_array_are_no_findings() {
    let sandbox = Sandbox::new();
    let statement = "static int big[20000000]; int *volatile p = malloc(99); sink = big[n]; p = 0;";
    sandbox.write("a.c", program("stdlib.h", statement));
    sandbox.check(&["a.c"]).assert_clean();
}

#[test]
fn a_solution_that_reads_a_file_gets_it_under_the_sanitizers_too() {
    let sandbox = Sandbox::new();
    let statement = r#"int m = 9; std::ifstream("in") >> m; sink = row[m == 9 ? 5 : 0]; n = m;"#;
    let text = program("fstream", statement).replace(r#"scanf("%d", &n);"#, "");
    sandbox.write("a.cpp", text);
    let report = sandbox.check(&["a.cpp"]);
    report
        .assert_verdict("AC")
        .assert_warns(&["standard input"]);
    assert_eq!(report.warnings().len(), 1, "{report}");
}

#[test]
fn a_compiler_without_sanitizers_or_static_libraries_still_serves() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", program("stdlib.h", ""));
    let gcc = which::which("gcc").unwrap();
    let wrapper = sandbox.path("gcc");
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in\n*-fsanitize*) echo 'ld: cannot find -lasan'; exit 1;;\n\
         *-static*) echo 'ld: cannot find -lc'; exit 1;;\nesac\nexec {gcc:?} \"$@\"\n"
    );
    fs::write(&wrapper, script).unwrap();
    fs::set_permissions(&wrapper, fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!(
        "{}:{}",
        sandbox.path("").display(),
        std::env::var("PATH").unwrap()
    );
    let report = sandbox.run(sandbox.command(&["a.c"]).env("PATH", path));
    report
        .assert_verdict("AC")
        .assert_warns(&["sanitizers", "cannot find -lasan"]);
}
