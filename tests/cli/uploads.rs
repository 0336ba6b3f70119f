//! The files for judges, each held to what its importer reads.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::read_to_string;

use serde_json::{Value, json};
use yaml_rust2::{Yaml, YamlLoader};

use crate::folders::{FOLDER, put, with_clone};
use crate::user::{User, finish, text};

type Files = BTreeMap<String, String>;

/// Prints the children of an FPS file's problem, as Python's own parser reads them.
const READ_FPS: &str = "
import json, xml.etree.ElementTree as tree
root = tree.parse('out.xml').getroot()
assert (root.tag, root.get('version'), len(root)) == ('fps', '1.2', 1)
print(json.dumps([[child.tag, child.get('unit'), child.text] for child in root.find('item')]))
";

/// Its suite is the sample, whose answer is 3, and one secret case, whose answer is 7.
fn setter() -> User {
    let user = with_clone();
    std::fs::remove_file(user.path(FOLDER).join("generator.py")).unwrap();
    put(&user, "secret.in", "1\n7\n");
    put(
        &user,
        "description.md",
        "Add <i> ]]>.\n## 입력\nNumbers.\n## 출력\nA sum.\n",
    );
    user
}

fn exported(user: &User, problem: &str, format: &str) -> Files {
    user.run(&format!(
        "export {problem} --format {format} --out {format}.zip --lang ko"
    ))
    .exits(0);
    let file = File::open(user.path(&format!("{format}.zip"))).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let indices = 0..zip.len();
    let entry = |index| {
        let entry = zip.by_index(index).unwrap();
        (
            entry.enclosed_name().unwrap().display().to_string(),
            read_to_string(entry).unwrap(),
        )
    };
    indices.map(entry).collect()
}

fn yaml(text: &str) -> Yaml {
    YamlLoader::load_from_str(text).unwrap().remove(0)
}

#[test]
fn domjudge_gets_its_limits_and_a_statement_in_the_chosen_language() {
    let files = exported(&User::new(), "gears", "domjudge");
    assert_eq!(files["domjudge-problem.ini"], "timelimit='2'\n");
    let settings = yaml(&files["problem.yaml"]);
    assert_eq!(settings["name"].as_str(), Some("톱니바퀴"));
    assert_eq!(settings["limits"]["memory"].as_i64(), Some(512));
    assert!(files["problem_statement/problem.html"].contains("<h2>예제 입력 2</h2>"));
    let stems = Vec::from_iter(files.keys().filter_map(|name| name.strip_suffix(".in")));
    assert!(
        stems
            .iter()
            .all(|stem| files.contains_key(&format!("{stem}.ans")))
    );
    let count = |group: &str| stems.iter().filter(|stem| stem.starts_with(group)).count();
    assert_eq!(
        (count("data/sample/"), count("data/secret/")),
        (2, stems.len() - 2)
    );
}

#[test]
fn dmoj_gets_a_list_of_its_cases() {
    let files = exported(&setter(), FOLDER, "dmoj");
    let settings = yaml(&files["init.yml"]);
    let cases = settings["test_cases"][0]["batched"]
        .as_vec()
        .unwrap()
        .iter();
    let cases = cases.map(|case| ["in", "out"].map(|key| &*files[case[key].as_str().unwrap()]));
    assert_eq!(
        Vec::from_iter(cases),
        [["2\n1 2\n", "3\n"], ["1\n7\n", "7\n"]]
    );
    assert!(files["statement.md"].contains("시간 제한: 1.5초, 메모리 제한: 64 MB"));
}

#[test]
fn qingdao_gets_every_key_and_cases_numbered_from_one() {
    let files = exported(&setter(), FOLDER, "qingdao");
    let html = |value: &str| json!({"format": "html", "value": value});
    let score = |n: u8| json!({"score": 1, "input_name": format!("{n}.in"), "output_name": format!("{n}.out")});
    assert_eq!(
        serde_json::from_str::<Value>(&files["1/problem.json"]).unwrap(),
        json!({
            "display_id": "1234", "title": "합 <b>", "time_limit": 1500, "memory_limit": 64,
            "description": html("<p>Add &lt;i&gt; ]]&gt;.</p>\n"), "hint": html(""),
            "input_description": html("<p>Numbers.</p>\n"), "output_description": html("<p>A sum.</p>\n"),
            "samples": [{"input": "2\n1 2\n", "output": "3\n"}], "test_case_score": [score(1), score(2)],
            "rule_type": "ACM", "template": {}, "spj": null, "source": "", "answers": [], "tags": [],
        })
    );
    assert_eq!(
        [&files["1/testcase/1.in"], &files["1/testcase/2.out"]],
        ["2\n1 2\n", "7\n"]
    );
}

#[test]
fn fps_suits_both_of_its_importers() {
    let user = setter();
    put(&user, "metadata.yaml", "title: a]]>b\ntimeLimitMs: 1500");
    user.run(&format!("export {FOLDER} --format fps --out out.xml"))
        .exits(0);
    let read = finish(user.program("python3").args(["-c", READ_FPS]), b"")
        .exits(0)
        .json();
    let children = read.as_array().unwrap();
    assert_eq!(
        children[..3],
        [
            json!(["title", null, "a]]>b"]),
            json!(["time_limit", "ms", "1500"]),
            json!(["memory_limit", "mb", "256"])
        ]
    );
    assert_eq!(
        Vec::from_iter(children[3..].iter().map(|child| text(&child[0]))).join(" "),
        "description input output sample_input sample_output \
         test_input test_output test_input test_output solution"
    );
    assert_eq!(children[11][2], "7\n");
}

#[test]
fn a_package_states_its_time_limit_and_keeps_its_checker() {
    let user = setter();
    let within_one = "import sys\nout, answer = (int(open(name).read()) for name in sys.argv[2:4])\n\
                      sys.exit(abs(out - answer) > 1)";
    put(&user, "checker.py", within_one);
    let files = exported(&user, FOLDER, "kattis");
    let settings = yaml(&files["problem.yaml"]);
    assert_eq!(
        settings["problem_format_version"].as_str(),
        Some("2023-07-draft")
    );
    assert_eq!(settings["limits"]["time_limit"].as_f64(), Some(1.5));
    user.run(&format!("export {FOLDER} --format kattis --out package"))
        .exits(0);
    assert!(
        !user
            .list("package")
            .iter()
            .any(|name| name.starts_with('.'))
    );
    for (shift, code) in [(1, 0), (2, 1)] {
        user.write(
            "s.py",
            format!("input()\nprint({shift} + sum(map(int, input().split())))"),
        );
        user.run("check package s.py --no-shrink --cases 1")
            .exits(code);
    }
    let refused = user.run(&format!("export {FOLDER} --format fps --out out.xml"));
    refused.exits(2).says("right solutions would fail");
}

#[test]
fn a_plain_zip_holds_the_pairs_and_replaces_nothing_unasked() {
    let user = setter();
    assert_eq!(exported(&user, FOLDER, "plain")["002-secret.out"], "7\n");
    user.run(&format!("export {FOLDER} --out plain.zip"))
        .exits(2)
        .says("--force");
}

#[test]
fn a_checker_becomes_one_file_with_its_headers() {
    let user = setter();
    put(
        &user,
        "checker.cpp",
        "#include \"own.h\"\n#include <zero.h>\nint main() { return OK; }",
    );
    put(&user, "own.h", "#include \"zero.h\"\n#define OK ZERO");
    put(&user, "zero.h", "#define ZERO 0");
    assert_eq!(
        exported(&user, FOLDER, "dmoj")["checker.cpp"],
        "#define ZERO 0\n#define OK ZERO\nint main() { return OK; }\n"
    );
}
