//! A native program's cases in a batch, and in one process, each see what a fresh process would.

use super::*;

/// Runs all the inputs as the host would. Also tells the most that one batch held.
fn run_all(runner: &mut Runner, inputs: &[String]) -> (Vec<Run>, usize) {
    let inputs: Vec<_> = inputs.iter().map(String::as_bytes).collect();
    let (mut runs, mut longest) = (Vec::new(), 0);
    while let Some((first, later)) = inputs[runs.len()..].split_first() {
        let job = Job {
            stdin: first,
            ..Job::default()
        };
        let batch = runner.run_batch(&job, later).unwrap();
        longest = longest.max(batch.len());
        runs.extend(batch);
    }
    (runs, longest)
}

/// Echoes its input, and what earlier cases could have left. On an input that starts with `!` it also does `deed`.
fn echo_with(deed: &str) -> Program {
    let text = format!(
        "#include <fcntl.h>\n#include <fenv.h>\n#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>
        #include <string.h>\n#include <sys/stat.h>\n#include <unistd.h>
        volatile char table[1 << 20], big[8 << 20];
        int main() {{
            static char text[200000];
            struct stat file;
            sigset_t blocked;
            size_t length = fread(text, 1, sizeof text - 1, stdin), spot = length * 4099 % sizeof table;
            sigprocmask(SIG_BLOCK, NULL, &blocked);
            printf(\"%s %d %d %d %d\", text, table[spot]++, !stat(\"left\", &file), sigismember(&blocked, SIGUSR1), fegetround());
            fflush(stdout);
            if (*text == '!') {{ {deed} }}
        }}"
    );
    build("c", &text)
}

fn inputs(count: usize, odd_one: usize) -> Vec<String> {
    let input = |case| match case {
        _ if case == odd_one => "!".to_owned(),
        _ => format!("{case}{}", "x".repeat(case * 7 % 23)),
    };
    (0..count).map(input).collect()
}

#[test]
fn whatever_one_case_does_each_has_its_own_result() {
    let limits = Limits {
        time: Duration::from_millis(300),
        memory_mb: 4,
        ..LIMITS
    };
    let segfault = Ending::Signalled(libc::SIGSEGV);
    let deeds = [
        (
            "fesetround(FE_UPWARD); sigaddset(&blocked, SIGUSR1); sigprocmask(SIG_BLOCK, &blocked, NULL);",
            Ending::Exited(0),
        ),
        ("fputs(\"debug\", stderr);", Ending::Exited(0)),
        ("fopen(\"left\", \"w\");", Ending::Exited(0)),
        ("close(1); chdir(\"/\");", Ending::Exited(0)),
        ("if (!fork()) pause();", Ending::Exited(0)),
        ("exit(3);", Ending::Exited(3)),
        ("*(volatile int *)8 = 1;", segfault),
        ("for (;;) {}", Ending::TimeLimit),
        (
            "for (size_t i = 0; i < sizeof big; i += 4096) big[i] = 1;",
            Ending::MemoryLimit,
        ),
    ];
    let inputs = inputs(80, 40);
    for (deed, ending) in deeds {
        let mut runner = Runner::new(&echo_with(deed), limits, Mode::Warm);
        let (runs, longest) = run_all(&mut runner, &inputs);
        assert!(longest > 1, "{deed}");
        for (input, run) in inputs.iter().zip(&runs) {
            let is_odd = input == "!";
            let ending = if is_odd { ending } else { Ending::Exited(0) };
            assert_eq!(outcome(run), (ending, format!("{input} 0 0 0 0")), "{deed}");
            assert_eq!(
                run.stderr == b"debug",
                is_odd && deed.contains("debug"),
                "{deed}"
            );
            assert!(run.warm && run.memory_kb > 0, "{deed}: {run:?}");
        }
    }
}

#[test]
fn inputs_and_outputs_larger_than_a_batch_arrive_whole() {
    let sizes = [1, 70_000, 70_001, 0, 150_000, 2, 131_064, 131_065, 3];
    let inputs = sizes.map(|size| "x".repeat(size));
    let mut runner = Runner::new(&echo_with(""), LIMITS, Mode::Warm);
    for (input, run) in inputs.iter().zip(run_all(&mut runner, &inputs).0) {
        assert!(
            run.stdout == format!("{input} 0 0 0 0").as_bytes(),
            "{} bytes",
            input.len()
        );
    }
}

#[test]
fn a_case_whose_server_dies_in_a_batch_is_run_afresh_on_its_own_input() {
    let deed = "char path[64], name[64] = \"\"; sprintf(path, \"/proc/%d/comm\", getppid()); fscanf(fopen(path, \"r\"), \"%63s\", name);
        if (!strcmp(name, \"solution\")) { kill(getppid(), SIGKILL); pause(); }";
    let inputs = inputs(12, 6);
    let mut runner = Runner::new(&echo_with(deed), LIMITS, Mode::Warm);
    for (input, run) in inputs.iter().zip(run_all(&mut runner, &inputs).0) {
        assert_eq!(
            outcome(&run),
            (Ending::Exited(0), format!("{input} 0 0 0 0"))
        );
        assert_eq!(run.warm, input != "!");
    }
}

#[test]
fn a_program_that_reads_its_own_clock_starts_from_zero() {
    let text = "#include <stdio.h>\n#include <time.h>
        int main() { long start = clock(); while (clock() < start + 30000) {} printf(\"%d\", start < 20000); }";
    assert_always("c", text, Runs::Warm, (0, "1"));
}
