//! Headless Firefox, driven by Marionette: WebDriver's commands as JSON, each after its length.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use super::engine::{Engine, PATIENCE, key_codes, wait_for};
use crate::support::Folder;

pub struct Firefox {
    child: Child,
    connection: BufReader<TcpStream>,
}

impl Firefox {
    pub fn start(home: &Folder) -> Self {
        let preferences = json!({
            // It then picks a free port, and writes the number into its profile.
            "marionette.port": 0,
            "network.dns.disabled": true,
            "browser.download.folderList": 2,
            "browser.download.dir": home.path("downloads"),
            "browser.download.alwaysOpenPanel": false,
            "dom.ipc.processPrelaunch.enabled": false,
            "general.smoothScroll": false,
        });
        let lines =
            preferences.as_object().unwrap().iter().map(|(name, value)| format!("user_pref({name:?}, {value});\n"));
        home.write("profile/user.js", lines.collect::<String>());
        let program = ["firefox-esr", "firefox"].into_iter().find(|name| which::which(name).is_ok());
        let mut command = home.program(program.expect("Firefox is needed; scripts/test installs it"));
        command.args("--headless --marionette --remote-allow-system-access --no-remote --profile profile".split(' '));
        let mut child = command.env("HOME", home.path("")).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let port = wait_for("Firefox to start", || {
            assert_eq!(child.try_wait().unwrap(), None, "Firefox has ended");
            fs::read_to_string(home.path("profile/MarionetteActivePort")).ok()?.trim().parse::<u16>().ok()
        });
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut browser = Self { child, connection: BufReader::new(stream) };
        browser.receive();
        browser.call("WebDriver:NewSession", json!({"timeouts": {"script": PATIENCE.as_millis()}}));
        browser.call("WebDriver:SetWindowRect", json!({"width": 1600, "height": 1200}));
        browser
    }

    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.connection.read_until(b':', &mut length).unwrap();
        let length = String::from_utf8_lossy(&length).trim_end_matches(':').parse().expect("Firefox answers");
        serde_json::from_reader(self.connection.by_ref().take(length)).unwrap()
    }

    fn try_call(&mut self, method: &str, parameters: Value) -> Result<Value, Value> {
        let command = json!([0, 1, method, parameters]).to_string();
        self.connection.get_mut().write_all(format!("{}:{command}", command.len()).as_bytes()).unwrap();
        let answer = self.receive();
        if answer[2].is_null() { Ok(answer[3]["value"].clone()) } else { Err(answer[2].clone()) }
    }

    fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.try_call(method, parameters).unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    /// Runs a script in the browser's own window, not in the page.
    fn in_chrome(&mut self, script: &str) -> Value {
        self.call("Marionette:SetContext", json!({"value": "chrome"}));
        let value = self.call("WebDriver:ExecuteScript", json!({"script": script, "args": []}));
        self.call("Marionette:SetContext", json!({"value": "content"}));
        value
    }

    fn perform(&mut self, device: &str, actions: Value) {
        self.call("WebDriver:PerformActions", json!({"actions": [{"type": device, "id": device, "actions": actions}]}));
    }
}

impl Engine for Firefox {
    fn evaluate(&mut self, expression: &str) -> Result<Value, Value> {
        self.try_call("WebDriver:ExecuteScript", json!({"script": format!("return ({expression})"), "args": []}))
    }

    fn navigate(&mut self, address: &str) {
        self.call("WebDriver:Navigate", json!({"url": address}));
    }

    fn press(&mut self, held: &[&str], key: &str) {
        let keys = held.iter().chain([&key]).map(|key| key_codes(key).map_or(key.to_string(), |(_, code)| code.into()));
        let down = keys.clone().map(|key| json!({"type": "keyDown", "value": key}));
        self.perform("key", down.chain(keys.rev().map(|key| json!({"type": "keyUp", "value": key}))).collect());
    }

    fn click(&mut self, x: i64, y: i64) {
        let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({"type": kind, "button": 0}));
        self.perform("pointer", json!([{"type": "pointerMove", "x": x, "y": y}, down, up]));
    }

    /// A window cannot be as narrow as a phone, but the page within it can.
    fn resize(&mut self, width: u32, height: u32) {
        self.in_chrome(&format!("gBrowser.selectedBrowser.style.cssText = 'width: {width}px; height: {height}px'"));
    }

    fn prefer_dark(&mut self, dark: bool) {
        self.in_chrome(&format!(
            "Services.prefs.setIntPref('layout.css.prefers-color-scheme.content-override', {})",
            u8::from(!dark)
        ));
    }

    fn complaints(&mut self) -> Vec<String> {
        let script = "const all = Services.console.getMessageArray(); Services.console.reset();
            return all.filter(it => it instanceof Ci.nsIScriptError && it.flags === 0 && it.sourceName.startsWith('file:'))
                .map(String)";
        serde_json::from_value(self.in_chrome(script)).unwrap()
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        // Its other processes end when this one does.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
