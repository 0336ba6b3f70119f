//! Time and memory: what a pass took, what a warm run would hide, and results near a limit.

use serde_json::Value;

use crate::user::User;

/// Spends CPU time and memory as its input says, and prints 1.
const SPENDER: &str = r#"
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    long ms, mb;
    scanf("%ld %ld", &ms, &mb);
    clock_t end = clock() + ms * (CLOCKS_PER_SEC / 1000);
    volatile char *memory = malloc(mb << 20);
    for (long at = 0; at < mb << 20; at += 4096) memory[at] = 1;
    while (clock() < end) {}
    puts("1");
}
"#;

/// The fifth case is the costly one, and no spot check falls on it.
fn spend(ms: u32, mb: u32, options: &str) -> Value {
    let user = User::new();
    let generator = format!("import sys\nprint('{ms} {mb}' if sys.argv[1] == '5' else '0 0')");
    user.write("gen.py", generator)
        .write("ref.py", "print(1)")
        .write("spend.c", SPENDER);
    let stress = "stress spend.c --gen gen.py --ref ref.py --cases 8 --no-sanitize --json";
    user.run(&format!("{stress} {options}")).json()
}

fn warns(report: &Value, words: &str) -> bool {
    report["warnings"].to_string().contains(words)
}

#[test]
fn a_pass_gives_its_peak_and_warns_past_half_a_limit() {
    let roomy = spend(300, 40, "");
    assert!(
        roomy["peak"]["seconds"].as_f64().unwrap() >= 0.29,
        "{roomy}"
    );
    assert!(roomy["peak"]["memory_mb"].as_f64().unwrap() >= 40.0);
    assert!(!warns(&roomy, "half the limit"), "{roomy}");

    let slow = spend(400, 0, "--time-limit 0.7");
    assert_eq!(slow["verdict"], "AC");
    assert!(warns(&slow, "half the limit of 0.7 s"), "{slow}");
    let hungry = spend(0, 40, "--memory-limit 64");
    assert_eq!(hungry["verdict"], "AC");
    assert!(warns(&hungry, "half the limit of 64 MB"), "{hungry}");
}

#[test]
fn a_time_out_within_twice_the_limit_gives_its_time() {
    let near = spend(400, 0, "--time-limit 0.3");
    assert_eq!(near["verdict"], "TLE");
    assert!(warns(&near, "It finished in 0.4"), "{near}");
    assert!(warns(&near, "A judge may differ"));
    let far = spend(9000, 0, "--time-limit 0.1");
    assert_eq!(far["verdict"], "TLE");
    assert!(!warns(&far, "A judge may differ"), "{far}");
}

#[test]
fn the_reports_of_a_pass_show_its_peak_and_a_compile_error_has_none() {
    let user = User::new();
    user.write("a.py", crate::user::example("snake/right.py"));
    user.run("check snake a.py --cases 3 --html a.html")
        .exits(0)
        .says(" s and ")
        .says(" MB");
    assert!(user.read("a.html").contains(" MB"));
    user.run("grade . --problem snake --cases 3").says(" MB");
    user.write("a.py", "def (");
    let report = user.run("check snake a.py --json").exits(1).json();
    assert_eq!(report.get("peak"), Some(&Value::Null));
}

#[test]
fn printing_is_timed_in_a_fresh_process() {
    if !toolchains::has("node") {
        return;
    }
    let user = User::new();
    let solution = "const n = Number(require('fs').readFileSync(0, 'utf8'));\n\
                    for (let i = 0; i < n; i++) console.log('1');";
    let generator = "import sys\nprint(1500000 if sys.argv[1] == '5' else 1)";
    user.write("log.js", solution)
        .write("gen.py", generator)
        .write("ref.py", "print('1\\n' * int(input()))");
    let stress = "stress log.js --gen gen.py --ref ref.py --cases 8 --no-shrink --json";
    let report = user.run(&format!("{stress} --time-limit 0.7")).json();
    assert_eq!(report["verdict"], "TLE");
    assert_eq!(report["cases"], 5);
}
