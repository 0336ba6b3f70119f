//! Headless Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(120);
const FLAGS: [&str; 8] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub struct Browser {
    child: Child,
    commands: ChildStdin,
    messages: Receiver<Value>,
    session: Value,
    calls: u64,
    loaded: bool,
    requests: Vec<String>,
    _profile: TempDir,
}

impl Browser {
    /// None without Chromium, except in CI, where that is a failure.
    pub fn start() -> Option<Self> {
        let program = toolchains::find("chromium")?;
        let profile = TempDir::new().unwrap();
        // Chromium reads its commands from descriptor 3 and answers on 4.
        let mut child = Command::new("sh")
            .args(["-c", r#"exec "$@" 3<&0 4>&1 </dev/null >/dev/null"#, "sh"])
            .arg(program)
            .args(FLAGS)
            .args(
                rustix::process::geteuid()
                    .is_root()
                    .then_some("--no-sandbox"),
            )
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            for message in answers.split(0).map_while(Result::ok) {
                let _ = sender.send(serde_json::from_slice(&message).unwrap());
            }
        });
        let mut browser = Self {
            commands: child.stdin.take().unwrap(),
            child,
            messages,
            session: Value::Null,
            calls: 0,
            loaded: false,
            requests: Vec::new(),
            _profile: profile,
        };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": target["targetId"], "flatten": true});
        browser.session = browser.call("Target.attachToTarget", attach)["sessionId"].take();
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.call(
            "Emulation.setFocusEmulationEnabled",
            json!({"enabled": true}),
        );
        browser.emulate(1200, "light");
        Some(browser)
    }

    pub fn emulate(&mut self, width: u32, scheme: &str) {
        let screen =
            json!({"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        let media = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
        self.call("Emulation.setEmulatedMedia", media);
    }

    pub fn emulate_print(&mut self, on_paper: bool) {
        let media = if on_paper { "print" } else { "screen" };
        self.call("Emulation.setEmulatedMedia", json!({"media": media}));
    }

    /// A screen of 390 by 700, with a finger in place of the mouse.
    pub fn emulate_phone(&mut self) {
        let screen = json!({"width": 390, "height": 700, "deviceScaleFactor": 1, "mobile": true});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": true}),
        );
    }

    /// Puts a finger on the first point, draws it through the others, and lifts it.
    pub fn touch(&mut self, path: &[[f64; 2]]) {
        for (index, [x, y]) in path.iter().enumerate() {
            let kind = if index == 0 {
                "touchStart"
            } else {
                "touchMove"
            };
            let touch = json!({"type": kind, "touchPoints": [{"x": x, "y": y}]});
            self.call("Input.dispatchTouchEvent", touch);
        }
        let lift = json!({"type": "touchEnd", "touchPoints": []});
        self.call("Input.dispatchTouchEvent", lift);
    }

    /// Fails if the page asks for anything but itself.
    pub fn open(&mut self, page: &Path) {
        let url = format!("file://{}", page.display());
        self.requests.clear();
        self.loaded = false;
        self.call("Page.navigate", json!({"url": url}));
        while !self.loaded {
            self.receive();
        }
        self.wait_until("!document.querySelector('[aria-busy=true]')");
        self.requests.retain(|url| !url.starts_with("data:"));
        assert_eq!(self.requests.len(), 1, "{:?}", self.requests);
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        let asked = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        let mut answer = self.call("Runtime.evaluate", asked);
        assert!(answer["exceptionDetails"].is_null(), "{script}: {answer}");
        answer["result"]["value"].take()
    }

    pub fn wait_until(&mut self, condition: &str) {
        self.evaluate(&format!(
            "new Promise((done) => {{
                const look = () => (({condition}) ? done() : setTimeout(look, 5));
                look();
            }})"
        ));
    }

    /// The text of everything that matches, a line each.
    pub fn text(&mut self, selector: &str) -> String {
        let all = format!("[...document.querySelectorAll('{selector}')]");
        let text = self.evaluate(&format!("{all}.map((one) => one.textContent).join('\\n')"));
        text.as_str().unwrap().to_owned()
    }

    /// The pixels of each board.
    pub fn boards(&mut self) -> Vec<String> {
        let script = "[...document.querySelectorAll('.game canvas')].map((one) => one.toDataURL())";
        serde_json::from_value(self.evaluate(script)).unwrap()
    }

    pub fn press(&mut self, code: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "code": code}),
            );
        }
    }

    pub fn click(&mut self, selector: &str) {
        let mut click = self.evaluate(&format!(
            "{{
                const target = document.querySelector('{selector}');
                target.scrollIntoView({{block: 'center'}});
                const {{x, y, width, height}} = target.getBoundingClientRect();
                ({{x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1}});
            }}"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            click["type"] = kind.into();
            self.call("Input.dispatchMouseEvent", click.clone());
        }
    }

    pub fn clipboard(&mut self) -> Value {
        let grant = json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]});
        self.call("Browser.grantPermissions", grant);
        self.evaluate("navigator.clipboard.readText()")
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut command = json!({"id": self.calls, "method": method, "params": params});
        if !self.session.is_null() {
            command["sessionId"] = self.session.clone();
        }
        write!(self.commands, "{command}\0").unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
        }
    }

    /// Fails on anything that the page throws, writes to the console or shows in a dialog.
    fn receive(&mut self) -> Value {
        let message = self.messages.recv_timeout(PATIENCE);
        let message = message.expect("Chromium answers");
        let params = &message["params"];
        match message["method"].as_str().unwrap_or_default() {
            "Page.loadEventFired" => self.loaded = true,
            "Network.requestWillBeSent" => {
                let url = params["request"]["url"].as_str().unwrap();
                self.requests.push(url.to_owned());
            }
            "Log.entryAdded" if params["entry"]["level"] != "error" => {}
            "Log.entryAdded"
            | "Runtime.exceptionThrown"
            | "Runtime.consoleAPICalled"
            | "Page.javascriptDialogOpening" => panic!("the page complains: {params}"),
            _ => {}
        }
        message
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Closing takes Chromium's own children with it. The pipe ends when it has gone.
        let close = json!({"id": 0, "method": "Browser.close"});
        let _ = write!(self.commands, "{close}\0");
        while self.messages.recv_timeout(Duration::from_secs(10)).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
