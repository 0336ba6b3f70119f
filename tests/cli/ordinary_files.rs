//! Tests, inputs, names and settings, as people really keep them.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::Value;

use crate::user::{User, finish, text};

/// The snake runs into the wall, so the answer is the side.
fn case(side: usize) -> String {
    format!("{side}\n0\n1\n100 D\n")
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

fn files(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|row| text(&row["file"]))
        .collect()
}

#[test]
fn tests_are_read_and_paired_in_every_usual_layout() {
    let user = User::new();
    let layouts = [
        ["in1.txt", "out1.txt"],
        ["Input2.txt", "Output2.txt"],
        ["Input/3.txt", "Output/3.txt"],
        ["4_in.txt", "4_out.txt"],
        ["05", "05.a"],
        ["6.inp", "6.out"],
        ["예제 입력 7.txt", "예제 출력 7.txt"],
        ["input_data/input8.txt", "input_data/output8.txt"],
        ["input_data/input9.txt", "output_data/output9.txt"],
    ];
    for (side, [input, answer]) in (2..).zip(layouts) {
        user.write(&format!("t/{input}"), case(side))
            .write(&format!("t/{answer}"), format!("{side}\n"));
    }
    for (name, content) in [("입력10.txt", case(20)), ("출력10.txt", "21\n".into())] {
        fs::write(
            user.path("t").join(OsStr::from_bytes(&cp949(name))),
            content,
        )
        .unwrap();
    }
    let audit = user.run("audit snake t --json").json();
    assert_eq!(audit["cases"], 10);
    assert_eq!(files(&audit["wrong_answers"]), ["t/출력10.txt"]);
    assert_eq!(files(&audit["skipped"]), [""; 0]);
}

#[test]
fn links_are_followed_and_what_is_skipped_is_listed() {
    let user = User::new();
    user.write("t/1.in", case(4))
        .write("t/1.out", "4")
        .write("t/README.md", "");
    user.write("t/case3.txt", case(4)).write("t/4.out", "4");
    user.write("elsewhere/2.in", case(5))
        .write("elsewhere/2.out", "5");
    symlink("../elsewhere", user.path("t/secret")).unwrap();
    symlink(".", user.path("t/loop")).unwrap();
    symlink("absent", user.path("t/gone")).unwrap();
    symlink("absent", user.path("t/.#1.in")).unwrap();
    let skipped = ["t/4.out", "t/case3.txt", "t/gone", "t/loop"];
    assert_eq!(
        files(&user.run("audit snake t --json").json()["skipped"]),
        skipped
    );
    user.run("audit snake t")
        .says("Skipped files")
        .says("t/case3.txt: not named like");
    let report = user.run("check snake --tests t --no-shrink --json -- echo 4");
    let report = report.exits(1).says(&skipped.join(", ")).json();
    assert_eq!(report["counterexample"]["input"], case(5));

    symlink("absent", user.path("t/5.in")).unwrap();
    user.run("audit snake t")
        .exits(2)
        .says("t/5.in: no such file");
}

#[test]
fn a_pasted_answer_is_text_after_a_complete_input() {
    let user = User::new();
    for pasted in ["=>16", "정답: 64"] {
        let input = format!("{}{pasted}\n", case(4));
        for bytes in [cp949(&input), input.clone().into()] {
            (user.pipe("solve snake", bytes).exits(2))
                .says("line 5, column 1: the input is complete, but text follows")
                .says(pasted.split(' ').next().unwrap());
        }
    }
}

#[test]
fn a_configuration_is_read_in_any_usual_encoding_and_within_a_limit() {
    let user = User::new();
    let config = "# 설정\r\n[languages.\"셸\"]\r\nextensions = ['x']\r\nrun = 'sh {source}'\r\n";
    let utf16 = format!("\u{feff}{config}");
    user.write("a.x", "head -n 1").write("1.in", case(4));
    let check = |config: &Path| {
        let mut command = user.banrye("check snake a.x --language 셸 --input 1.in");
        finish(command.env("BANRYE_CONFIG", config), b"")
    };
    for bytes in [
        cp949(config),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        utf16.clone().into(),
    ] {
        check(&user.write("my.toml", bytes).path("my.toml")).exits(0);
    }
    check(Path::new("/dev/zero"))
        .exits(2)
        .says("/dev/zero: over 1 MiB");
}

#[test]
fn a_name_in_cp949_is_shown_in_korean_and_can_be_run_again() {
    let user = User::new();
    let name = ["반/".as_bytes(), &cp949("김철수 '뱀' 100%.py")].concat();
    let name = OsStr::from_bytes(&name);
    user.write("반/README.md", "");
    fs::write(user.path("").join(name), "print(0)").unwrap();
    let shown = "반/김철수 '뱀' 100%.py";

    let mut command = user.banrye("check snake --no-shrink --html page.html");
    let report = finish(command.arg(name), b"").exits(1).says(shown).out;
    assert!(user.read("page.html").contains("김철수") && !user.read("page.html").contains("반/"));
    let rerun = report.split("Run it again:").nth(1).unwrap().trim_start();
    let rerun = rerun
        .lines()
        .next()
        .unwrap()
        .strip_prefix("banrye")
        .unwrap();
    let mut shell = user.program("sh");
    shell.args([
        "-c",
        &format!("\"$0\" {rerun} --no-shrink"),
        env!("CARGO_BIN_EXE_banrye"),
    ]);
    finish(&mut shell, b"").exits(1).says(shown);

    let grade = "grade 반 --problem snake --no-shrink --csv a.csv --html a.html --json";
    assert_eq!(files(&user.run(grade).exits(1).json()["results"]), [shown]);
    assert!(user.read("a.csv").contains(shown) && user.read("a.html").contains("김철수"));
}
