//! What the tests need of a browser.

use std::time::Duration;

use serde_json::Value;

/// Only so that a browser that hangs fails its test.
pub const PATIENCE: Duration = Duration::from_secs(180);

pub trait Engine {
    /// Waits for a promise.
    fn evaluate(&mut self, expression: &str) -> Result<Value, Value>;
    fn navigate(&mut self, address: &str);
    /// Each key is named as in a `KeyboardEvent`.
    fn press(&mut self, held: &[&str], key: &str);
    fn click(&mut self, x: i64, y: i64);
    fn resize(&mut self, width: u32, height: u32);
    fn prefer_dark(&mut self, dark: bool);
    /// The errors that pages threw, and the rules of their policy that they broke, since this was last asked.
    fn complaints(&mut self) -> Vec<String>;
}

/// A key's name, its code on Windows, and its character in WebDriver.
const NAMED_KEYS: [(&str, u32, char); 14] = [
    ("Backspace", 8, '\u{e003}'),
    ("Tab", 9, '\u{e004}'),
    ("Enter", 13, '\u{e006}'),
    ("Shift", 16, '\u{e008}'),
    ("Control", 17, '\u{e009}'),
    ("Alt", 18, '\u{e00a}'),
    ("Escape", 27, '\u{e00c}'),
    ("PageDown", 34, '\u{e00f}'),
    ("End", 35, '\u{e010}'),
    ("Home", 36, '\u{e011}'),
    ("ArrowLeft", 37, '\u{e012}'),
    ("ArrowUp", 38, '\u{e013}'),
    ("ArrowRight", 39, '\u{e014}'),
    ("ArrowDown", 40, '\u{e015}'),
];

pub fn key_codes(key: &str) -> Option<(u32, char)> {
    NAMED_KEYS.iter().find(|(name, ..)| *name == key).map(|&(_, windows, webdriver)| (windows, webdriver))
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = std::time::Instant::now();
    loop {
        match found() {
            Some(found) => return found,
            None if start.elapsed() > PATIENCE => panic!("gave up waiting for {what}"),
            None => std::thread::sleep(Duration::from_millis(50)),
        }
    }
}
