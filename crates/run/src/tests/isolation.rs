//! Nothing that one case does reaches the next. Each program prints 1 the first time that it runs.

use super::{Runs, assert_always, java};

#[track_caller]
fn assert_isolated(language: &str, text: &str, runs: Runs) {
    assert_always(language, text, runs, (0, "1\n"));
}

#[test]
fn c_memory_and_process_state() {
    let text = r#"
        #include <fcntl.h>
        #include <signal.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <sys/mman.h>
        #include <unistd.h>
        int initialised = 5, zero, huge[50000000];
        __thread int local;
        __attribute__((noinline)) int stack(int depth) {
            volatile int frame[1000];
            int stale = frame[500] == 0x5eed5eed;
            frame[500] = 0x5eed5eed;
            return stale + (depth ? stack(depth - 1) : 0) + frame[500] - 0x5eed5eed;
        }
        int heap(size_t size) {
            volatile int *block = malloc(size);
            int stale = block[size / 8] == 0x5eed5eed;
            block[size / 8] = 0x5eed5eed;
            return stale;
        }
        int main(void) {
            int leaks = (initialised++ != 5) + zero++ + huge[31234567]++ + local++ + stack(3000);
            for (size_t size = 64; size < 1 << 26; size *= 4) leaks += heap(size) + heap(size);
            leaks += getenv("SEEN") != NULL;
            setenv("SEEN", "1", 1);
            leaks += signal(SIGUSR1, SIG_IGN) != SIG_DFL;
            leaks += open("seen", O_CREAT | O_EXCL, 0600) != 3;
            leaks += rand() != 1804289383;
            leaks += getchar() != '3';
            printf("%d\n", 1 + leaks);
            fflush(stdout);
            printf("never flushed");
            _exit(0);
        }"#;
    assert_isolated("c", text, Runs::Warm);
}

#[test]
fn cpp_initialisers_streams_and_threads() {
    let text = r#"
        #include <iostream>
        #include <thread>
        #include <vector>
        struct Counter { int runs = 0; Counter() { runs++; } ~Counter() { std::cout << std::endl; } } counter;
        std::vector<int> seen;
        int wait, open, link;
        int main() {
            static int calls;
            std::ios::sync_with_stdio(false);
            std::thread([] { seen.push_back(1); }).join();
            std::thread([] { for (volatile bool spin = true; spin;) {} }).detach();
            std::cout << counter.runs * ++calls * seen.size() << std::showpos << std::hex << std::showbase;
        }"#;
    assert_isolated("cpp", text, Runs::Warm);
}

#[test]
fn rust_statics() {
    let text = "use std::sync::atomic::*; static RUNS: AtomicU32 = AtomicU32::new(1);
        fn main() { println!(\"{}\", RUNS.fetch_add(1, Ordering::Relaxed)); }";
    assert_isolated("rust", text, Runs::Warm);
}

#[test]
fn python_globals_modules_and_streams() {
    let count_on = |owner: &str| {
        format!(
            "try:\n {owner}.runs += 1\nexcept AttributeError:\n {owner}.runs = 1\nprint({owner}.runs)"
        )
    };
    let programs = [
        "try:\n runs += 1\nexcept NameError:\n runs = 1\nprint(runs)".to_owned(),
        format!("import builtins\n{}", count_on("builtins")),
        format!("import sys\n{}", count_on("sys")),
        format!("import math as m\nalias = m\n{}", count_on("alias")),
        format!("from collections import Counter\n{}", count_on("Counter")),
        format!("from copy import deepcopy\n{}", count_on("deepcopy")),
        count_on("exit"),
        "import sys\nsys.path.append('x')\nprint(sys.path.count('x'))".to_owned(),
        "import os\nos.environ['R'] = os.environ.get('R', '') + '1'\nprint(os.environ['R'])"
            .to_owned(),
        "import sys\nprint(sys.getrecursionlimit() // 1000)\nsys.setrecursionlimit(9000)"
            .to_owned(),
        "import sys\nprint(int(sys.stdin.read(1) == '3'))\nsys.stdout = None".to_owned(),
        "with open('runs', 'a') as f:\n f.write('1')\nprint(open('runs').read())".to_owned(),
    ];
    for text in &programs {
        assert_isolated("python", text, Runs::Warm);
        assert_isolated("pypy", text, Runs::Warm);
    }
}

#[test]
fn java_statics_threads_and_streams() {
    let members = "static int runs; static final ThreadLocal<Integer> LOCAL = new ThreadLocal<>();
        static class Lazy { static int runs; }";
    let body = "int fresh = Thread.interrupted() || System.in.read() != '3' ? 0 : 1;
        System.out.println(++runs * ++Lazy.runs * fresh);
        System.out.close();
        System.in.close();
        System.setOut(System.err);
        Thread.currentThread().interrupt();";
    assert_isolated("java", &java(members, body), Runs::Warm);
}

#[test]
fn java_that_changes_the_jvm_runs_cold() {
    let bodies = [
        r#"System.out.println(System.getProperty("runs", "1")); System.setProperty("runs", "2");"#,
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(1)));",
        "Thread t = new Thread(() -> { for (;;) Thread.yield(); }); t.setDaemon(true); t.start();
         System.out.println(1);",
    ];
    for body in bodies {
        assert_isolated("java", &java("", body), Runs::Cold);
    }
}

#[test]
fn node_globals_built_ins_and_timers() {
    let owners = [
        "globalThis",
        "global",
        "Math",
        "Array.prototype",
        "process",
        "process.env",
        "console",
        "require('fs')",
        "module",
    ];
    for owner in owners {
        let text = format!(
            "const o = {owner}; o.runs = Number(o.runs ?? 0) + 1; console.log('' + o.runs);"
        );
        assert_isolated("node", &text, Runs::Warm);
    }
    for text in [
        "runs = typeof runs === 'undefined' ? 1 : 2; console.log(runs);",
        "console.log(parseInt('1')); parseInt = () => 2;",
        "console.log(Math.abs(-1)); Math.abs = () => 2;",
        "setInterval(() => console.log(2), 1); console.log(1); process.exit();",
    ] {
        assert_isolated("node", text, Runs::Warm);
    }
    let text = "const util = require('util'); console.log(util.runs ?? 1); util.runs = 2;";
    assert_isolated("node", text, Runs::Cold);
}
