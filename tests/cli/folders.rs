//! Flat problem folders, on a problem that asks for the sum of some numbers.

use serde_json::json;

use crate::user::{User, finish, text};

pub const RIGHT: &str = "input()\nprint(sum(map(int, input().split())))";
/// Wrong where a number is over 50.
pub const WRONG: &str = "input()\nprint(sum(min(50, int(x)) for x in input().split()))";
const GENERATOR: &str = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(3, 6)\n\
                         print(n)\nprint(*(random.randint(1, 99) for _ in range(n)))";
pub const VALIDATOR: &str = "n, a = int(input()), list(map(int, input().split()))\n\
                         assert len(a) == n > 0 and all(1 <= x <= 99 for x in a)";
pub const FOLDER: &str = "clone/testcase/boj/1234";

pub fn with_clone() -> User {
    let user = User::new();
    for (name, content) in [
        (
            "metadata.yaml",
            "title: 합 <b>\ntimeLimitMs: 1500\nmemoryLimitMb: '64'\n",
        ),
        ("correct.py", RIGHT),
        ("generator.py", GENERATOR),
        ("validator.py", VALIDATOR),
        ("sample_1.in", "2\r\n1 2"),
        ("sample_1.out", "3\r"),
    ] {
        put(&user, name, content);
    }
    user.write("right.py", RIGHT).write("wrong.py", WRONG);
    user
}

pub fn put(user: &User, name: &str, content: &str) {
    user.write(&format!("{FOLDER}/{name}"), content);
}

fn check(solution: &str) -> String {
    format!("check {FOLDER} {solution} --cases 5 --jobs 1")
}

#[test]
fn a_counterexample_is_shrunk_saved_and_run_again() {
    let user = with_clone();
    user.run(&check("right.py")).exits(0).says("합 <b> (1234)");
    let report = user.run(&check("wrong.py --json")).exits(1).json();
    assert_eq!(report["problem"], "1234");
    assert_eq!(report["counterexample"]["input"], "1\n51\n");
    let shown = user.run(&check("wrong.py --no-shrink")).says("case 1.").out;
    let again = (shown.lines()).find_map(|line| line.strip_prefix("Run it again: banrye "));
    user.run(&format!("{} --no-shrink", again.unwrap()))
        .exits(1);
    let ran = user
        .run(&format!("run {FOLDER} wrong.py --json"))
        .exits(1)
        .json();
    assert_eq!([&ran["expected"], &ran["actual"]], ["51\n", "50\n"]);
}

#[test]
fn a_known_folder_goes_by_its_number_and_a_built_in_problem_wins() {
    let user = with_clone();
    user.run("show 1234").exits(2).says("--problems");
    user.write("clone/testcase/boj/3190/correct.py", RIGHT);
    assert_eq!(
        user.run("show 3190 --problems clone --json").json()["id"],
        "snake"
    );
    user.write("config.toml", "problem_dirs = ['clone']")
        .write("BOJ_1234.py", RIGHT);
    let mut command = user.banrye("check BOJ_1234.py --cases 2");
    (finish(command.env("BANRYE_CONFIG", user.path("config.toml")), b"").exits(0))
        .says("from the path");
    for line in [
        "replay 1234",
        "audit 1234 .",
        "diff 1234",
        "gen 1234 --size max",
    ] {
        (user.run(&format!("{line} --problems clone")).exits(2)).says("needs a built-in problem");
    }
}

#[test]
fn stored_inputs_go_first_and_then_each_generator_in_turn() {
    let user = with_clone();
    put(&user, "additional_1.in", "1\n2\n");
    put(&user, "singlegen.py", "print('1\\n7')");
    put(&user, "generator_b.py", "print('1\\n8')");
    for (answer, position) in [(2, 2), (7, 3), (8, 5)] {
        let name = format!("not{answer}.py");
        user.write(
            &name,
            RIGHT.replace("print(", &format!("print((lambda s: s * (s != {answer}))(")) + ")",
        );
        let report = user
            .run(&check(&format!("{name} --no-shrink --json")))
            .json();
        assert_eq!(report["cases"], position);
    }
}

#[test]
fn the_other_commands_run_its_programs() {
    let user = with_clone();
    let case = user.run(&format!("gen {FOLDER} 5 --json")).exits(0).json();
    let solved = user.pipe(&format!("solve {FOLDER}"), text(&case["input"]));
    assert_eq!(solved.exits(0).out, case["expected"]);
    user.pipe(&format!("solve {FOLDER}"), "1\n0\n")
        .exits(2)
        .says("validator.py rejects");
    user.run(&format!("gen {FOLDER} --count 2 --out cases"))
        .exits(0);
    user.run(&format!("validate {FOLDER} cases/002-generator.in"))
        .exits(0);
    user.pipe(&format!("validate {FOLDER}"), "2\n1\n").exits(1);
    let shown = user.run(&format!("show {FOLDER} --json")).json();
    assert_eq!(shown["time_limit_seconds"], 1.5);
    assert_eq!(
        shown["examples"],
        json!([{"input": "2\n1 2\n", "expected": "3\n"}])
    );

    user.write("class/kim/1234.py", RIGHT)
        .write("class/lee/1234.py", WRONG);
    let graded = user
        .run("grade class --problems clone --cases 4 --no-shrink --json")
        .exits(1)
        .json();
    assert_eq!(
        [0, 1].map(|at| text(&graded["results"][at]["verdict"])),
        ["AC", "WA"]
    );
    let reference = format!("{FOLDER}/correct.py");
    for line in [
        format!("grade class --problems clone --csv {reference}"),
        check(&format!("right.py --html {reference}")),
        format!("export {FOLDER} --format fps --out {reference}"),
    ] {
        user.run(&format!("{line} --force"))
            .exits(2)
            .says("would destroy");
    }
}

#[test]
fn a_faulty_folder_blames_no_solution() {
    // Like the reference, this solution is right; they part only on an invalid input.
    let strict = "n = int(input())\nprint(sum(map(int, input().split()[:n])))";
    let sometimes = format!("{GENERATOR}\n").replace("print(n)", "print(n - int(sys.argv[1]) % 2)");
    for (file, source, code, words) in [
        ("generator.py", &*sometimes, 0, "were passed over"),
        ("generator.py", "print('1\\n0')", 3, "validator.py rejects"),
        ("sample_1.out", "4", 3, "disagrees with"),
        ("correct.py", WRONG, 3, "disagrees with"),
    ] {
        let user = with_clone();
        put(&user, "correct_other.py", RIGHT);
        put(&user, file, source);
        user.write("strict.py", strict)
            .run(&check("strict.py --no-shrink"))
            .exits(code)
            .says(words);
    }
}

#[test]
fn what_a_folder_lacks_is_named() {
    for (file, content, words) in [
        ("metadata.yaml", "timeLimit: 1", "unknown key `timeLimit`"),
        (
            "metadata.yaml",
            "timeLimitMs: 2s",
            "`timeLimitMs` must be a whole number",
        ),
        (
            "metadata.yaml",
            "title: a\n  b: [",
            "line 2 is not valid YAML",
        ),
        ("metadata.yaml", "isSpecialJudge: true", "no checker"),
        ("checker.cpp", "#include <boost/absent.hpp>", "Boost"),
        (
            "checker.cpp",
            "#include \"testlib.h\"",
            "testlib.h, which was not found",
        ),
        ("generator_b.cs", "", "not built in"),
    ] {
        let user = with_clone();
        put(&user, file, content);
        user.run(&check("right.py")).exits(2).says(words);
    }
    let user = with_clone();
    std::fs::remove_file(user.path(FOLDER).join("correct.py")).unwrap();
    user.run(&check("right.py")).exits(2).says("no reference");
}

#[test]
fn headers_come_from_the_clone_or_from_include() {
    for (header, option) in [
        ("clone/third_party/testlib/testlib.h", ""),
        ("headers/testlib.h", "--include headers"),
    ] {
        let user = with_clone();
        user.write(header, "#include <stdio.h>\n#define INPUT \"1\\n9\"");
        put(
            &user,
            "generator_c.c",
            "#include \"testlib.h\"\nint main(void) { puts(INPUT); }",
        );
        let made = user.run(&format!("gen {FOLDER} --shape generator_c {option}"));
        assert_eq!(made.exits(0).out, "1\n9\n");
    }
}
