//! Solutions that read a local file instead of standard input.

use crate::sandbox::{Report, Sandbox};

fn check(name: &str, text: &str) -> [Report; 2] {
    let sandbox = Sandbox::new();
    sandbox.write(name, text);
    // The user's own sample, which must not be what the solution reads.
    sandbox.write("input.txt", "99\n");
    sandbox.check_both_ways(&[name, "--no-sanitize"])
}

fn c(body: &str) -> String {
    format!("#include <stdio.h>\nint main() {{ int n = 0; char path[99];\n{body}\n}}")
}

fn java(body: &str) -> String {
    format!(
        "import java.io.*; import java.util.*;\n\
         class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"
    )
}

const C_ECHO: &str = r#"scanf("%d", &n); printf("%d\n", n);"#;
const JAVA_ECHO: &str = "System.out.println(new Scanner(System.in).nextInt());";

#[test]
fn the_case_is_given_in_the_file_with_a_warning() {
    let computed = r#"sprintf(path, "../in/%d.dat", 3190); freopen(path, "r", stdin);"#;
    let stream = "#include <fstream>\n#include <cstdio>\nint main() { int n = 0; std::ifstream(\"in\") >> n; printf(\"%d\", n); }";
    let swallowed = r#"try { System.out.println(new Scanner(new File("input.txt")).nextInt()); } catch (IOException e) {}"#;
    let programs = [
        ("a.c", c(&format!(r#"freopen("input.txt", "r", stdin); {C_ECHO}"#)), "input.txt"),
        ("a.c", c(&format!("{computed} {C_ECHO}")), "../in/3190.dat"),
        ("a.cpp", stream.into(), "reads in "),
        ("a.rs", r#"fn main() { println!("{}", &std::fs::read_to_string("a/b").unwrap()[..1]); }"#.into(), "a/b"),
        ("a.py", "import sys\nsys.stdin = open(f'input/{3190}.txt')\nprint(input())".into(), "input/3190.txt"),
        ("a.py", "from pathlib import Path\nprint((Path(__file__).resolve().parent / '입력').read_text()[0])".into(), "입력"),
        ("a.py", r"print(open('C:\\boj\\in.txt').readline())".into(), r"C:\boj\in.txt"),
        ("a.java", java(&format!(r#"System.setIn(new FileInputStream("src/input.txt")); {JAVA_ECHO}"#)), "src/input.txt"),
        ("a.java", java(swallowed), "input.txt"),
        ("a.js", "console.log(require('fs').readFileSync(__dirname + '/예제', 'utf8')[0]);".into(), "예제"),
    ];
    for (name, text, file) in programs {
        if !toolchains::can_run(name) {
            continue;
        }
        for report in check(name, &text) {
            report
                .assert_verdict("AC")
                .assert_warns(&[file, "standard input"]);
        }
    }
}

#[test]
fn a_guarded_file_gets_no_warning() {
    let if_present = r#"if (fopen("input.txt", "r")) { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }"#;
    let programs = [
        ("a.c", c(&format!("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n{C_ECHO}"))),
        ("a.c", c(&format!("{if_present} {C_ECHO}"))),
        ("a.py", "import os\nprint(open('input.txt' if os.path.exists('input.txt') else '/dev/stdin').readline())".into()),
        ("a.js", "const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';\n\
            console.log(require('fs').readFileSync(path, 'utf8')[0]);".into()),
    ];
    for (name, text) in programs {
        if !toolchains::can_run(name) {
            continue;
        }
        for report in check(name, &text) {
            report.assert_clean();
        }
    }
}

#[test]
fn an_answer_in_a_file_is_wrong_and_explained() {
    for report in check(
        "a.c",
        &c(&format!(r#"freopen("output.txt", "w", stdout); {C_ECHO}"#)),
    ) {
        report
            .assert_verdict("WA")
            .assert_warns(&["output.txt", "standard output"]);
    }
}
