//! A page in headless Chromium, driven over its DevTools pipe so that the page runs unchanged, under its own policy.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Folder;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --remote-debugging-pipe --user-data-dir=profile";
/// Only so that a browser that hangs fails its test.
const PATIENCE: Duration = Duration::from_secs(180);

pub struct Browser {
    child: Child,
    messages: Receiver<Value>,
    session: Value,
    events: Vec<Value>,
    home: Folder,
}

impl Browser {
    /// Opens the folder's `page.html`.
    pub fn open(folder: &Folder) -> Self {
        Self::open_with(folder, &[])
    }

    /// The same, after these DevTools commands.
    pub fn open_with(folder: &Folder, setup: &[(&str, Value)]) -> Self {
        let home = Folder::new();
        let is_root = home.path("").metadata().unwrap().uid() == 0;
        // Chromium reads commands from descriptor 3 and answers on 4.
        let mut command = home.program("sh");
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >log 2>&1"#, "sh"]).env("HOME", home.path(""));
        command.args(FLAGS.split_whitespace()).args(is_root.then_some("--no-sandbox")).arg("about:blank");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (sender, messages) = channel();
        let answers = BufReader::new(child.stdout.take().unwrap()).split(0).map_while(Result::ok);
        std::thread::spawn(move || {
            answers.map_while(|bytes| serde_json::from_slice(&bytes).ok()).all(|message| sender.send(message).is_ok())
        });
        let mut browser = Self { child, messages, session: Value::Null, events: Vec::new(), home };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser.call("Target.attachToTarget", json!({"targetId": target["targetId"], "flatten": true}));
        browser.session = attached["sessionId"].clone();
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        for (method, parameters) in setup {
            browser.call(method, parameters.clone());
        }
        browser.call("Page.navigate", json!({"url": format!("file://{}", folder.path("page.html").display())}));
        while browser.value("location.protocol + document.readyState") != "file:complete" {
            std::thread::sleep(Duration::from_millis(20));
        }
        browser
    }

    fn call(&mut self, method: &str, parameters: Value) -> Value {
        let mut command = json!({"id": 1, "method": method, "params": parameters});
        if !self.session.is_null() {
            command["sessionId"] = self.session.clone();
        }
        // If Chromium has gone, the wait below says why.
        let _ = self.child.stdin.as_ref().unwrap().write_all(format!("{command}\0").as_bytes());
        loop {
            let message = self.messages.recv_timeout(PATIENCE);
            let message = message.unwrap_or_else(|error| panic!("chromium: {error}\n{}", self.home.read("log")));
            if message["id"] == 1 {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].clone();
            }
            self.events.push(message);
        }
    }

    /// The value of a JavaScript expression.
    #[track_caller]
    pub fn value(&mut self, expression: &str) -> Value {
        let answer = self
            .call("Runtime.evaluate", json!({"expression": expression, "returnByValue": true, "awaitPromise": true}));
        assert!(answer["exceptionDetails"].is_null(), "{expression}: {answer}");
        answer["result"]["value"].clone()
    }

    /// The text of each element that matches.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let texts = format!("[...document.querySelectorAll({selector:?})].map(found => found.textContent.trim())");
        serde_json::from_value(self.value(&texts)).unwrap()
    }

    pub fn count(&mut self, selector: &str) -> usize {
        self.texts(selector).len()
    }

    /// Focuses and clicks the first element that matches.
    pub fn click(&mut self, selector: &str) {
        self.value(&format!("{{ const found = document.querySelector({selector:?}); found.focus(); found.click() }}"));
        self.settle();
    }

    pub fn press(&mut self, key: &str) {
        let text = if key == "Enter" { "\r" } else { "" };
        self.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key, "text": text}));
        self.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "key": key}));
        self.settle();
    }

    /// Lets the page handle the events that are queued.
    fn settle(&mut self) {
        self.value("new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
    }

    /// Asserts that the page threw no error, broke no rule of its policy, and asked for nothing but itself.
    #[track_caller]
    pub fn assert_quiet(&mut self) {
        self.settle();
        let with = |method: &'static str| self.events.iter().filter(move |event| event["method"] == method);
        let complaints: Vec<_> = with("Runtime.exceptionThrown").chain(with("Log.entryAdded")).collect();
        assert!(complaints.is_empty(), "{complaints:#?}");
        assert_eq!(with("Network.requestWillBeSent").count(), 1);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Chromium shuts down when its pipe closes. The kill is for one that hangs.
        drop(self.child.stdin.take());
        while self.messages.recv_timeout(Duration::from_secs(10)).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
