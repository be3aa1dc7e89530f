//! Headless Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use super::engine::{Engine, PATIENCE, key_codes};
use crate::support::Folder;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --remote-debugging-pipe --user-data-dir=profile";

pub struct Chromium {
    child: Child,
    messages: Receiver<Value>,
    session: Value,
    complaints: Vec<String>,
    log: PathBuf,
}

impl Chromium {
    pub fn start(home: &Folder) -> Self {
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
        let mut browser = Self { child, messages, session: Value::Null, complaints: Vec::new(), log: home.path("log") };
        browser
            .call("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": home.path("downloads")}));
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser.call("Target.attachToTarget", json!({"targetId": target["targetId"], "flatten": true}));
        browser.session = attached["sessionId"].clone();
        for domain in ["Runtime", "Log"] {
            browser.call(&format!("{domain}.enable"), json!({}));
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
            let message = message.unwrap_or_else(|error| panic!("{error}: {:?}", std::fs::read_to_string(&self.log)));
            if message["id"] == 1 {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].clone();
            } else if message["method"] == "Runtime.exceptionThrown" || message["params"]["entry"]["level"] == "error" {
                self.complaints.push(message.to_string());
            }
        }
    }
}

impl Engine for Chromium {
    fn evaluate(&mut self, expression: &str) -> Result<Value, Value> {
        let parameters = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let answer = self.call("Runtime.evaluate", parameters);
        if answer["exceptionDetails"].is_null() { Ok(answer["result"]["value"].clone()) } else { Err(answer) }
    }

    fn navigate(&mut self, address: &str) {
        self.call("Page.navigate", json!({"url": address}));
    }

    fn press(&mut self, held: &[&str], key: &str) {
        let bits = ["Alt", "Control", "Meta", "Shift"].iter().zip(0..);
        let modifiers: u32 = bits.map(|(name, bit)| u32::from(held.contains(name)) << bit).sum();
        let code = key_codes(key).map(|(code, _)| code);
        let text = match (key, code) {
            _ if held.contains(&"Control") => "",
            ("Enter", _) => "\r",
            (_, Some(_)) => "",
            (_, None) => key,
        };
        for kind in ["keyDown", "keyUp"] {
            let code = code.unwrap_or_default();
            let event =
                json!({"type": kind, "key": key, "text": text, "modifiers": modifiers, "windowsVirtualKeyCode": code});
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    fn click(&mut self, x: i64, y: i64) {
        for kind in ["mousePressed", "mouseReleased"] {
            self.call(
                "Input.dispatchMouseEvent",
                json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}),
            );
        }
    }

    fn resize(&mut self, width: u32, height: u32) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    fn prefer_dark(&mut self, dark: bool) {
        let feature = json!({"name": "prefers-color-scheme", "value": if dark { "dark" } else { "light" }});
        self.call("Emulation.setEmulatedMedia", json!({"features": [feature]}));
    }

    fn complaints(&mut self) -> Vec<String> {
        std::mem::take(&mut self.complaints)
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Chromium shuts down when its pipe closes. The kill is for one that hangs.
        drop(self.child.stdin.take());
        while self.messages.recv_timeout(Duration::from_secs(10)).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
