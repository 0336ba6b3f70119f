//! The keys, on a real pseudo-terminal that util-linux's `script` provides.

use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use console::{measure_text_width, strip_ansi_codes};
use rustix::process::{Pid, Signal, kill_process};

use crate::games::{COIL, Desk};

const PATIENCE: Duration = Duration::from_secs(60);
const HOME: &str = "\x1b[1;1H";
/// No apples, and turns in seconds 3 and 6. The snake hits the wall in second 10.
const LAP: &str = "12\n0\n2\n3 D\n6 D\n";

struct Terminal {
    script: Child,
    chunks: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    /// The terminal's settings before the replay.
    settings: String,
    desk: Desk,
}

impl Terminal {
    /// Runs a shell command, with `input` in `case.in`, on a terminal of 80 by 24.
    fn open(input: &str, command: &str) -> Self {
        let desk = Desk::new();
        desk.write("case.in", input);
        let session =
            format!("stty cols 80 rows 24; stty -g; {command}; echo code $?; stty -g; echo over");
        let mut script = desk
            .command("script")
            .args(["-qc", &session, "/dev/null"])
            .env("BANRYE", env!("CARGO_BIN_EXE_banrye"))
            .env("SHELL", "/bin/sh")
            .env("TERM", "xterm-256color")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("`script` is installed");
        let mut screen = script.stdout.take().unwrap();
        let (sender, chunks) = channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let mut terminal = Self {
            script,
            chunks,
            unread: Vec::new(),
            settings: String::new(),
            desk,
        };
        terminal.settings = terminal.read_past("\n");
        terminal
    }

    fn read_past(&mut self, mark: &str) -> String {
        loop {
            let mut windows = self.unread.windows(mark.len());
            if let Some(at) = windows.position(|window| window == mark.as_bytes()) {
                return String::from_utf8(self.unread.drain(..at + mark.len()).collect()).unwrap();
            }
            let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) else {
                panic!("no {mark:?} in {}", String::from_utf8_lossy(&self.unread));
            };
            self.unread.extend(chunk);
        }
    }

    /// The next picture as it was sent, down to the key help in its last line.
    fn styled_picture(&mut self) -> String {
        self.read_past(HOME);
        let lines: Vec<String> = (1..24).map(|_| self.read_past("\n")).collect();
        lines.concat()
    }

    fn picture(&mut self) -> String {
        strip_ansi_codes(&self.styled_picture()).into_owned()
    }

    fn press(&mut self, keys: &str) {
        let typed = self.script.stdin.as_mut().unwrap();
        typed.write_all(keys.as_bytes()).unwrap();
    }

    fn expect_after(&mut self, key: &str, expected: &str) {
        self.press(key);
        let picture = self.picture();
        assert!(picture.contains(expected), "after {key:?}:\n{picture}");
    }

    /// The replay ends with `code`, and leaves the terminal as it found it.
    fn expect_end(mut self, code: i32) {
        let rest = self.read_past("over");
        assert!(rest.contains("\x1b[?25h\x1b[?1049l"), "{rest:?}");
        let ending = format!("code {code}\r\n{}over", self.settings);
        assert!(rest.ends_with(&ending), "{rest:?}");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.script.kill();
        let _ = self.script.wait();
    }
}

#[test]
fn keys_move_through_a_game() {
    if !toolchains::has("script") {
        return;
    }
    let mut terminal = Terminal::open(LAP, r#""$BANRYE" replay snake case.in"#);
    terminal.expect_after("", "Second 0 ");
    for (key, second) in [
        ("\x1b[C", 1),
        ("n", 3),
        ("n", 6),
        ("\x1b[D", 5),
        ("p", 3),
        ("e", 10),
        ("\x1b[A", 6),
        ("s", 0),
        ("ㅜ", 3),
        ("ㄷ", 10),
        ("ㄴ", 0),
        (" ", 1),
        ("", 2),
    ] {
        terminal.expect_after(key, &format!("Second {second} "));
    }
    terminal.press("q");
    terminal.expect_end(0);
}

#[test]
fn keys_come_from_the_terminal_when_the_input_is_piped() {
    if !toolchains::has("script") {
        return;
    }
    let command = r#""$BANRYE" replay snake - --mistake tail-moves-first --lang ko < case.in"#;
    let mut terminal = Terminal::open(COIL, command);
    let picture = terminal.picture();
    let fills_line = |line| measure_text_width(line) == 80;
    assert!(picture.lines().all(fills_line), "{picture}");
    terminal.expect_after("ㅇ", "올바른 규칙: 뱀이 (1,1)에서 자기 꼬리에 부딪힙니다.");
    terminal.press("ㅂ");
    terminal.expect_end(0);
}

#[test]
fn ctrl_c_gives_the_terminal_back() {
    if !toolchains::has("script") {
        return;
    }
    let mut terminal = Terminal::open(COIL, r#""$BANRYE" replay snake case.in"#);
    assert!(terminal.styled_picture().contains("\x1b[32m"));
    terminal.press("\x03");
    terminal.expect_end(130);
}

#[test]
fn a_signal_gives_the_terminal_back() {
    if !toolchains::has("script") {
        return;
    }
    let command = r#"sh -c 'echo $$ > pid; exec "$BANRYE" replay snake case.in'"#;
    let mut terminal = Terminal::open(COIL, command);
    terminal.picture();
    let pid = std::fs::read_to_string(terminal.desk.path("pid")).unwrap();
    let pid = Pid::from_raw(pid.trim().parse().unwrap()).unwrap();
    kill_process(pid, Signal::TERM).unwrap();
    terminal.expect_end(130);
}

#[test]
fn no_color_takes_the_colours_and_leaves_the_stepping() {
    if !toolchains::has("script") {
        return;
    }
    let mut terminal = Terminal::open(COIL, r#"NO_COLOR=1 "$BANRYE" replay snake case.in"#);
    assert!(!terminal.styled_picture().contains('\x1b'));
    terminal.expect_after("l", "Second 1 ");
    terminal.press("q");
    terminal.expect_end(0);
}
