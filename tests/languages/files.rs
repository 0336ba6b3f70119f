//! Names, encodings and habits of real study repositories.

use crate::sandbox::Sandbox;

#[track_caller]
fn assert_right(name: &str, content: impl AsRef<[u8]>) {
    if !toolchains::can_run(name) {
        return;
    }
    let sandbox = Sandbox::new();
    let is_named_main = String::from_utf8_lossy(content.as_ref()).contains("class Main");
    sandbox.write(name, content);
    for report in sandbox.check_both_ways(&[name, "--no-sanitize"]) {
        if name.to_lowercase().ends_with(".java") && !is_named_main {
            report.assert_verdict("AC").assert_warns(&["`Main`"]);
        } else {
            report.assert_clean();
        }
    }
}

/// Each has a comment, and a Korean word whose length it depends on.
const PROGRAMS: [(&str, &str); 6] = [
    (
        "c",
        "// 뱀\n#include <stdio.h>\nint main() { putchar(getchar() + sizeof \"뱀\" - 4); }\n",
    ),
    (
        "cpp",
        "#include <cstdio> // 뱀\nint main() { putchar(getchar() + sizeof \"뱀\" - 4); }\n",
    ),
    (
        "py",
        "# -*- coding: cp949 -*-\n크기 = int(input())\nprint(크기 * len('뱀'))\n",
    ),
    (
        "js",
        "// 뱀\nconsole.log(parseInt(require('fs').readFileSync(0, 'utf8')) * '뱀'.length);\n",
    ),
    (
        "rs",
        "// 뱀\nfn main() { let n = std::io::stdin().lines().next().unwrap().unwrap(); println!(\"{}\", n.repeat(\"뱀\".len() / 3)); }\n",
    ),
    (
        "java",
        "package 백준.시뮬레이션; // 뱀\npublic class 뱀_3190 { static class 칸 {}\n\
         public static void main(String[] a) throws Exception { new 칸(); System.out.println((System.in.read() - '0') * \"뱀\".length()); } }\n",
    ),
];

#[test]
fn odd_paths_and_encodings() {
    for (extension, text) in PROGRAMS {
        let text = text.replace('\n', "\r\n");
        let cp949 = encoding_rs::EUC_KR.encode(&text).0;
        assert_right(&format!("[골드 4] 뱀 #3190/풀이 (1).{extension}"), cp949);
        assert_right(
            &format!("./-x.{}", extension.to_uppercase()),
            format!("\u{feff}{text}"),
        );
    }
}

#[test]
fn java_with_no_public_class_and_main_in_the_second() {
    let text = "class Point { int x; }\nclass Solution { public static void main(String[] a) {\n\
        System.out.println(new java.util.Scanner(System.in).nextInt()); System.exit(0); } }";
    assert_right("BOJ_3190.java", text);
}

#[test]
fn the_judges_macros_are_defined() {
    let c = "#include <stdio.h>\n#include <math.h>\n#if defined ONLINE_JUDGE && defined BOJ\n\
        int main() { double n; scanf(\"%lf\", &n); printf(\"%.0f\", exp(log(n))); }\n#endif\n";
    assert_right("a.c", c);
    let java = "class Main { public static void main(String[] a) throws Exception {\n\
        System.out.println(System.in.read() - '0' + Integer.getInteger(\"ONLINE_JUDGE\") - Integer.getInteger(\"BOJ\")); } }";
    assert_right("a.java", java);
}

#[test]
fn a_neighbour_does_not_shadow_a_library() {
    let sandbox = Sandbox::new();
    sandbox.write("queue.py", "raise SystemExit(1)");
    sandbox.write("a.py", "import queue\nprint(input())");
    sandbox.check(&["a.py"]).assert_clean();
}

#[test]
fn the_all_in_one_header_compiles_twice_over() {
    let text = "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n\
        int main() { int n; std::cin >> n; std::cout << n; system(\"pause\"); }";
    assert_right("a.cpp", text);
}
