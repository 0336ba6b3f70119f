//! However `banrye` is stopped, the programs that it started stop too.

use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::Sandbox;

fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        sleep(Duration::from_millis(10));
    }
    panic!("still not so after a minute: {what}");
}

/// Starts a check, and signals it once a process with `word` in its command line runs.
fn interrupt(sandbox: &Sandbox, args: &[&str], word: &str, signal: Signal) -> Child {
    let mut command = sandbox.command(&[args, &["--time-limit", "600"]].concat());
    let banrye = (command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()).unwrap();
    wait_until(word, || {
        sandbox.processes().iter().any(|line| line.contains(word))
    });
    kill_process(Pid::from_child(&banrye), signal).unwrap();
    banrye
}

#[test]
fn during_a_run_that_ignores_signals_and_has_a_child() {
    let sandbox = Sandbox::new();
    let text = "#include <signal.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
        int main() { signal(SIGINT, SIG_IGN); signal(SIGTERM, SIG_IGN); system(\"setsid -f sleep 777\"); pause(); }";
    sandbox.write("a.c", text);
    for (args, signal) in [
        (&["a.c"][..], Signal::INT),
        (&["a.c", "--cold"], Signal::TERM),
        (&["a.c"], Signal::HUP),
    ] {
        let status = interrupt(&sandbox, args, "sleep\x00777", signal)
            .wait()
            .unwrap();
        assert_eq!(status.code(), Some(130));
        sandbox.assert_nothing_is_left();
    }
}

#[test]
fn during_a_compile() {
    let sandbox = Sandbox::new();
    // The compiler waits for ever to read this header.
    let fifo = sandbox.path("endless.h");
    rustix::fs::mkfifoat(rustix::fs::CWD, &fifo, rustix::fs::Mode::RWXU).unwrap();
    sandbox.write("a.c", format!("#include {fifo:?}\n"));
    let status = interrupt(&sandbox, &["a.c"], "solution.c", Signal::INT)
        .wait()
        .unwrap();
    assert_eq!(status.code(), Some(130));
    sandbox.assert_nothing_is_left();
}

#[test]
fn even_when_it_is_killed_outright() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.c",
        "#include <unistd.h>\nint main() { execlp(\"sleep\", \"sleep\", \"777\", NULL); }",
    );
    for args in [
        &["a.c", "--no-sanitize"][..],
        &["a.c", "--no-sanitize", "--cold"],
    ] {
        interrupt(&sandbox, args, "sleep\x00777", Signal::KILL)
            .wait()
            .unwrap();
        wait_until("no process is left", || sandbox.processes().is_empty());
    }
}
