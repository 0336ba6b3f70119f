//! A solution that needs a process for each case is told why.

use crate::user::User;

const GENERATOR: &str =
    "#include <stdio.h>\nint main(int count, char **words) { printf(\"1%.3s\\n\", words[1]); }";
const REFERENCE: &str =
    "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }";

/// The reference repeats the first number, and so must the solution.
fn told(file: &str, source: &str, options: &str) -> String {
    let user = User::new();
    user.write(file, source)
        .write("gen.c", GENERATOR)
        .write("ref.c", REFERENCE);
    let line = format!("stress {file} --gen gen.c --ref ref.c --cases 2 -j 1 {options}");
    let shown = user.run(&line).exits(0).out;
    let name = shown.split_once("slower because the solution uses `");
    name.map_or("", |(_, rest)| rest.split('`').next().unwrap())
        .to_owned()
}

#[test]
fn python() {
    let heavy = "import os, sqlite3\nprint(input())";
    assert_eq!(told("a.py", heavy, ""), "sqlite3");
    assert_eq!(told("a.py", heavy, "--cold"), "");
    assert_eq!(told("a.py", "print(eval(input()))", ""), "eval");
    assert_eq!(told("a.py", "import sys\nprint(input())", ""), "");
}

#[test]
fn node() {
    if toolchains::has("node") {
        let read = "const n = require('fs').readFileSync(0, 'utf8');";
        for (print, name) in [
            ("console.log(Buffer.from(n).toString())", "Buffer"),
            (
                "process.memoryUsage(); console.log(n)",
                "process.memoryUsage",
            ),
            ("console.log(eval(n))", "eval"),
            ("console.log(n)", ""),
        ] {
            assert_eq!(told("a.js", &format!("{read}{print}"), ""), name);
        }
    }
}

#[test]
fn java() {
    if toolchains::has("java") {
        let source = "import java.util.*; public class Main { public static void main(String[] a) {
            Locale.setDefault(Locale.US); System.out.println(new Scanner(System.in).next()); } }";
        assert_eq!(told("Main.java", source, ""), "Locale.setDefault");
    }
}
