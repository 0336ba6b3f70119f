//! A limit that comes from the user's shell gives AC, or exit code 2 with its name.

use crate::sandbox::{Report, Sandbox};
use crate::{RIGHT, after, as_ordinary_user, sandbox};

const DEEP: &str = "#include <stdio.h>
    int f(int n) { volatile char b[64]; b[0] = 0; return n ? f(n - 1) + b[0] : 0; }
    int main() { putchar(getchar() + f(500000)); }";

fn check_under(limit: &str, sandbox: &Sandbox, args: &[&str]) -> Report {
    let command = sandbox.command(&[args, &["--no-sanitize", "--jobs", "1"]].concat());
    sandbox.run(&mut after(&format!("ulimit {limit}"), &command))
}

#[track_caller]
fn assert_passes_or_names(limit: &str, report: &Report) {
    if report.code == Some(0) {
        report.assert_verdict("AC");
    } else {
        report.assert_refused(&[&format!("ulimit {limit}")]);
        assert!(!report.stderr.contains("panicked"), "{report}");
    }
}

#[test]
fn limits_on_memory_blame_no_runtime() {
    let sandbox = sandbox();
    for (name, _) in RIGHT
        .into_iter()
        .filter(|(name, _)| toolchains::can_run(name))
    {
        // Built without a limit, so that the limit meets the runtime.
        sandbox
            .check(&[name, "--no-sanitize", "--jobs", "1"])
            .assert_verdict("AC");
        for limit in ["-v 4000000", "-v 2000000", "-d 300000"] {
            let report = check_under(limit, &sandbox, &[name, "--time-limit", "1"]);
            assert_passes_or_names(limit, &report);
        }
    }
}

#[test]
fn a_compiler_that_a_limit_stops_gives_no_compile_error() {
    let sandbox = Sandbox::new();
    let unseen = format!("// {:?}\n", sandbox.path(""));
    sandbox.write("a.c", unseen.clone() + RIGHT[0].1);
    check_under("-f 100", &sandbox, &["a.c"]).assert_refused(&["ulimit -f 100"]);
    check_under("-d 50000", &sandbox, &["a.c"]).assert_refused(&["ulimit -d 50000"]);
    if toolchains::has("java") {
        sandbox.write("a.java", unseen + RIGHT[2].1);
        check_under("-v 1000000", &sandbox, &["a.java"]).assert_refused(&["ulimit -v 1000000"]);
    }
}

#[test]
fn a_limit_on_processes_blames_no_runtime() {
    let sandbox = sandbox();
    for (name, _) in RIGHT
        .into_iter()
        .filter(|(name, _)| toolchains::can_run(name))
    {
        for limit in ["-u 3", "-u 14"] {
            let args = [name, "--jobs", "2", "--time-limit", "1"];
            let mut command = as_ordinary_user(&sandbox, &format!("ulimit {limit}"), &args);
            assert_passes_or_names(limit, &sandbox.run(&mut command));
        }
    }
}

#[test]
fn a_small_stack_is_named_for_an_overflow_and_for_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("deep.c", DEEP);
    sandbox.write(
        "wide.c",
        "#include <stdio.h>\nint main() { volatile char b[30 << 20]; b[0] = getchar(); putchar(b[0]); }",
    );
    sandbox.write("null.c", "int *volatile p; int main() { return *p; }");
    for name in ["deep.c", "wide.c"] {
        check_under("-Ss 8192", &sandbox, &[name]).assert_verdict("AC");
        check_under("-s 8192", &sandbox, &[name]).assert_refused(&["ulimit -s 8192"]);
    }
    check_under("-s 8192", &sandbox, &["null.c"]).assert_verdict("RE");
}

#[test]
fn a_roomy_limit_hides_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("a.py", "print(1 // 0)");
    sandbox.write("b.c", "int main() { return undeclared; }");
    let limits = "-v 8000000 -t 100 -f 100000 -n 500";
    check_under(limits, &sandbox, &["a.py"]).assert_verdict("RE");
    check_under(limits, &sandbox, &["b.c"]).assert_verdict("CE");
}

#[test]
fn a_limit_on_cpu_time_is_no_crash() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.c",
        "#include <stdio.h>\n#include <time.h>\n\
         int main() { while (clock() < 1.5 * CLOCKS_PER_SEC) {} putchar(getchar()); }",
    );
    let args = ["a.c", "--cold", "--time-limit", "5"];
    check_under("-t 1", &sandbox, &args).assert_refused(&["ulimit -t 1"]);
}

#[test]
fn a_limit_on_file_size_is_no_output_limit_and_no_wrong_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("a.py", "print(' ' * 300000, input())");
    sandbox.write(
        "b.py",
        "import os\ntry: print(' ' * 300000, input())\nfinally: os._exit(0)",
    );
    for name in ["a.py", "b.py"] {
        check_under("-f 200", &sandbox, &[name]).assert_refused(&["ulimit -f 200"]);
    }
    check_under("-Sf 200", &sandbox, &["a.py"]).assert_verdict("AC");
}

#[test]
fn few_descriptors_are_enough_or_are_named() {
    let sandbox = sandbox();
    check_under("-n 60", &sandbox, &["a.c"]).assert_verdict("AC");
    for count in 6..20 {
        let limit = format!("-n {count}");
        assert_passes_or_names(&limit, &check_under(&limit, &sandbox, &["a.c"]));
    }
}

#[test]
fn many_workers_with_many_tools_run_under_the_usual_soft_limit_on_files() {
    let sandbox = sandbox();
    let generator = "#include <stdio.h>\nint main(int c, char **v) { printf(\"1 %s\\n\", v[1]); }";
    sandbox.write("gen.c", generator);
    sandbox.write("yes.c", "int main() {}");
    let checker = "#include <stdio.h>\n\
        int main(int c, char **v) { return fgetc(fopen(v[2], \"r\")) != fgetc(fopen(v[3], \"r\")); }";
    sandbox.write("checker.c", checker);
    let mut stress = std::process::Command::new(env!("CARGO_BIN_EXE_banrye"));
    let line = "stress a.c --gen gen.c --ref a.c --validator yes.c --checker checker.c \
        --jobs 32 --cases 300 --no-sanitize --json";
    stress.args(line.split_whitespace());
    crate::copy_surroundings(&sandbox.command(&[]), &mut stress);
    sandbox
        .run(&mut after("ulimit -Sn 1024", &stress))
        .assert_verdict("AC");
}
