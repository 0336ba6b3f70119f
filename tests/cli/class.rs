//! What `grade` tells a teacher: who handed in what, from a folder or a zip.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::user::{User, example, text};

const QUICK: &str = "--cases 20 --no-sanitize --no-shrink";

fn field(rows: &Value, name: &str) -> Vec<String> {
    let rows = rows.as_array().unwrap().iter();
    rows.map(|row| text(&row[name]).to_owned()).collect()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

#[test]
fn the_table_has_every_student_and_every_file_is_told_of() {
    let user = User::new();
    user.write("class/s2/뱀.py", example("snake/right.py"))
        .write("class/s2/14891.py", "print(-1)")
        .write("class/s10/3190.py", "print(1 // 0)")
        .write("class/s3/3190.hwp", "")
        .write("class/s4/README.md", "")
        .write("class/.git/config", "")
        .write("class/Makefile", "");
    std::fs::create_dir(user.path("class/s5")).unwrap();
    let root = user.path("class");
    let line = format!("grade {} {QUICK} --html a.html --csv a.csv", root.display());
    let shown = user.run(&line).exits(1);
    let shown = shown.says(
        "Student  3190     14891    Solved\n\
         s2       AC       WA       1/2\n\
         s3       skipped  missing  0/2\n\
         s4       missing  missing  0/2\n\
         s5       missing  missing  0/2\n\
         s10      RE       missing  0/2\n\
         Solved   1/5      0/5\n",
    );
    (["3190.hwp", "README.md", ".git", "Makefile"].into_iter())
        .fold(shown, |shown, file| shown.says(&format!("/{file}\n")));
    let page = user.read("a.html");
    assert!(page.contains("print(1 // 0)") && page.contains("solution.py"));
    for written in [page, user.read("a.csv")] {
        let temporary = std::env::temp_dir().join("");
        assert!(!written.contains(temporary.to_str().unwrap()), "{written}");
    }
}

#[test]
fn unnamed_failures_are_grouped_by_what_they_do() {
    let user = User::new();
    let off_by = |more: u32| {
        let last = format!("print(second + {more} * (n == 3))");
        example("snake/right.py").replace("print(second)", &last)
    };
    user.write("3190/a.py", off_by(1))
        .write("3190/b.py", off_by(1).replace("body", "cells"))
        .write("3190/c.py", off_by(2))
        .write("3190/e.py", "print([][1])")
        .write("3190/f.py", "print(''[2])")
        .write("3190/g.py", "print(1 // 0)");
    let shown = user.run("grade 3190 --cases 100 --no-shrink").exits(1);
    (shown.says("  2  Snake (3190): Prints "))
        .says("WA   3190/a.py\n     WA   3190/b.py\n\n  1  Snake (3190): Prints ")
        .says("  2  Snake (3190): Crashes with IndexError")
        .says("  1  Snake (3190): Crashes with ZeroDivisionError");
    user.write("mute/3190.c", "int main() {}");
    (user.run("grade mute").exits(1)).says("  1  Snake (3190): Prints nothing");
}

#[test]
fn a_zip_is_read_as_a_folder() {
    let user = User::new();
    let right = example("snake/right.py");
    let zip = zipped(&[
        ("all/NAME/3190.py", right.as_bytes()),
        ("all\\lee\\3190.py", b"print(0)"),
        ("../../all/oh/3190.py", b"print(0)"),
        ("all/lee/more.zip", b""),
        ("__MACOSX/all/._3190.py", b""),
        ("__MACOSX/all/._more.zip", b""),
    ]);
    let korean = encoding_rs::EUC_KR.encode("철수").0;
    user.write("in/a.zip", replaced(zip, b"NAME", &korean));
    let mut grade = user.banrye(&format!("grade in/a.zip {QUICK} --json"));
    std::fs::create_dir(user.path("tmp")).unwrap();
    let report = crate::user::finish(grade.env("TMPDIR", user.path("tmp")), b"");
    let report = report.exits(1).json();
    assert_eq!(field(&report["results"], "student"), ["lee", "oh", "철수"]);
    assert_eq!(field(&report["results"], "verdict"), ["WA", "WA", "AC"]);
    assert_eq!(
        field(&report["skipped"], "file"),
        ["in/a.zip/__MACOSX", "in/a.zip/all/lee/more.zip"]
    );
    assert_eq!(user.list(""), ["in", "tmp"]);
    assert!(user.list("tmp").is_empty());
    (user.run("grade in/a.zip --force --csv in/a.zip").exits(2)).says("would destroy");
}

#[test]
fn a_zip_that_is_broken_or_too_large_is_refused() {
    let user = User::new();
    let zip = zipped(&[("3190.py", &[b'#'; 0x1234])]);
    user.write("cut.zip", &zip[..zip.len() / 2]);
    user.run("grade cut.zip").exits(2).says("nor a whole zip");
    let stating = |size: u32| replaced(zip.clone(), &0x1234_u32.to_le_bytes(), &size.to_le_bytes());
    user.write("large.zip", stating(65 << 20));
    user.run("grade large.zip").exits(2).says("64 MiB");
    user.write("lying.zip", stating(10));
    (user.run("grade lying.zip").exits(2)).says("cannot be unpacked");
}
