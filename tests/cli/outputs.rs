//! How outputs are compared, and how their difference is shown.

use crate::user::{User, example};

const STRESS: &str = "stress solution.py --gen gen.py --ref ref.py --cases 2 --jobs 1 --no-shrink";

/// Both programs print a Python expression as it is.
fn printing(expected: &str, actual: &str) -> User {
    let user = User::new();
    user.write("gen.py", "import sys\nprint(sys.argv[1])")
        .write("ref.py", format!("print({expected}, end='')"))
        .write("solution.py", format!("print({actual}, end='')"));
    user
}

/// The first lines of the first box of this class.
fn boxed(page: &str, class: &str) -> String {
    let (_, rest) = page.split_once(&format!("class=\"box {class}\"")).unwrap();
    let (_, rest) = rest.split_once("<pre").unwrap();
    let lines = rest.split("</pre>").next().unwrap().lines();
    lines.skip(1).take(3).collect::<Vec<&str>>().join("\n")
}

#[test]
fn layout_is_a_warning_by_default_and_wrong_on_request() {
    // The output, the warning, and the exit code under `lines`.
    let outputs = [
        (r"' *\n***\n1\n'", None, 0),
        (r"' * \r\n*** \r\n1'", None, 0),
        (r"' * *** 1\n'", Some("line 1 goes on"), 0),
        (r"'\n *\n***\n1\n'", Some("begins with a blank line"), 1),
        (r"'*\n***\n1\n'", Some("line 1 is indented"), 1),
    ];
    for (row, (actual, warning, by_lines)) in outputs.into_iter().enumerate() {
        let user = printing(outputs[0].0, actual);
        let warnings =
            user.run(&format!("{STRESS} --json")).exits(0).json()["warnings"].to_string();
        assert_eq!(
            warnings.matches("compares lines").count(),
            usize::from(warning.is_some())
        );
        assert!(warnings.contains(warning.unwrap_or_default()), "{warnings}");
        user.run(&format!("{STRESS} --compare lines"))
            .exits(by_lines);
        user.run(&format!("{STRESS} --compare exact"))
            .exits(i32::from(row > 0));
    }
}

#[test]
fn a_difference_of_white_space_is_made_visible() {
    let user = printing(r"'1 2\n'", r"'1 2 '");
    (user
        .run(&format!("{STRESS} --compare exact --html page.html"))
        .exits(1))
    .says("Expected: 1·2↵\nActual:   1·2·\n")
    .says("--compare exact");
    assert_eq!(boxed(&user.read("page.html"), "actual"), "1·2·");
    (printing("1", r"'\ufeff1'").run(STRESS).exits(1)).says(r"Actual:   \u{feff}1");
}

#[test]
fn a_fault_of_layout_is_no_mistake_about_the_game() {
    let user = User::new();
    user.write(
        "class/3190.py",
        format!("print()\n{}", example("snake/right.py")),
    );
    let check = "check snake class/3190.py --cases 5";
    user.run(check).exits(0).says("begins with a blank line");
    let report = user
        .run(&format!("{check} --compare lines --json"))
        .exits(1)
        .json();
    assert_eq!(report["mistakes"].to_string(), "[]");
    assert_eq!(report["situations"].to_string(), "[]");
    assert!(
        !report["warnings"].to_string().contains("every input"),
        "{report}"
    );
    (user
        .run("grade class --cases 5 --compare lines --csv class.csv")
        .exits(1))
    .says("begins with a blank line");
    assert!(user.read("class.csv").contains("Only white space differs"));
}

#[test]
fn outputs_are_shown_from_their_difference() {
    // What both begin with, what the actual output adds to that, and the place.
    let starts = [
        ("'10 ' * 60", "''", "line 1, token 61"),
        (r"'10\n' * 129", "''", "line 130,"),
        ("'가' * 5000", "''", "line 1,"),
        (r"'10\n' * 9", "' ' * 200000", "line 10,"),
    ];
    for (start, padding, place) in starts {
        let user = printing(
            &format!("{start} + '777'"),
            &format!("{start} + {padding} + '888'"),
        );
        let output = user.run(&format!("{STRESS} --html page.html"));
        output.exits(1).says(place).says("777\n").says("888\n");
        let page = user.read("page.html");
        for (class, token) in [("expected", "777"), ("actual", "888")] {
            let shown = boxed(&page, class);
            assert!(
                shown.ends_with(token) && shown.chars().count() < 20,
                "{shown}"
            );
        }
    }
}

#[test]
fn a_class_page_shows_a_late_difference() {
    let user = User::new();
    let source = "import sys\ndata = sys.stdin.read().split()\n\
                  print('\\n'.join(['0'] * 129 + ['888']) if len(data) > 100 else '')";
    user.write("late.py", source).write(
        "case.in",
        format!("1 2 0 0 130\n0 0\n{}\n", ["1 2"; 65].join(" ")),
    );
    let check = "check rolling-die late.py --input case.in --no-shrink --html check.html";
    user.run(check).exits(1).says("line 130");
    assert_eq!(boxed(&user.read("check.html"), "actual"), "0\n888");

    // It asks banrye itself for the right answer, and spoils line 130.
    let banrye = env!("CARGO_BIN_EXE_banrye");
    let late = format!(
        "import subprocess\n\
         tops = subprocess.check_output([{banrye:?}, 'solve', '14499'], text=True).split()\n\
         print(*('888' if line == 130 else top for line, top in enumerate(tops, 1)), sep='\\n')"
    );
    user.write("class/14499.py", late);
    user.run("grade class --no-shrink --html class.html")
        .exits(1);
    assert_eq!(
        boxed(&user.read("class.html"), "actual").lines().nth(1),
        Some("888")
    );
}

#[test]
fn a_wrong_answer_shows_its_standard_error() {
    let user = printing("1", "2");
    user.write(
        "solution.py",
        "import sys\nfor i in range(50): print('step', i, file=sys.stderr)",
    );
    (user.run(STRESS).exits(1))
        .says("Standard error\nstep 0\n")
        .says("step 49\n");
}
