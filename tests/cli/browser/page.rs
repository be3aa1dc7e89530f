//! Looking at a page and using it, in either browser.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

use super::chromium::Chromium;
use super::engine::{Engine, wait_for};
use super::firefox::Firefox;
use crate::support::Folder;

/// A name, and what to do in the browser.
pub type Scene = (&'static str, fn(&mut Browser));

pub struct Browser {
    pub engine: Box<dyn Engine>,
    home: Folder,
}

impl Browser {
    pub fn chromium() -> Self {
        let home = Folder::new();
        Self { engine: Box::new(Chromium::start(&home)), home }
    }

    pub fn firefox() -> Self {
        let home = Folder::new();
        Self { engine: Box::new(Firefox::start(&home)), home }
    }

    /// Plays every scene, even after one fails, or those whose names hold `$SCENE`. None may raise an error in a page.
    pub fn play(mut self, scenes: &[Scene]) {
        let wanted = std::env::var("SCENE").unwrap_or_default();
        let mut failed = Vec::new();
        for (name, scene) in scenes.iter().filter(|(name, _)| name.contains(&wanted)) {
            self.engine.resize(1280, 800);
            self.engine.prefer_dark(false);
            let played = catch_unwind(AssertUnwindSafe(|| scene(&mut self)));
            let complaints = self.engine.complaints();
            if played.is_err() || !complaints.is_empty() {
                failed.push(format!("{name} {complaints:#?}"));
            }
        }
        assert!(failed.is_empty(), "these scenes failed:\n{}", failed.join("\n"));
    }

    /// Opens the folder's `page.html`.
    pub fn show(&mut self, folder: &Folder) {
        self.open(folder, "page.html");
    }

    /// `file` may end in a `#` and a place.
    pub fn open(&mut self, folder: &Folder, file: &str) {
        self.load("about:blank");
        self.load(&format!("file://{}", folder.path(file).display()));
    }

    pub fn reload(&mut self) {
        let address = self.value("location.href");
        self.load("about:blank");
        self.load(address.as_str().unwrap());
    }

    fn load(&mut self, address: &str) {
        self.engine.navigate(address);
        let is_there = format!("location.protocol[0] === '{}' && document.readyState === 'complete'", &address[..1]);
        wait_for(address, || (self.value(&is_there) == true).then_some(()));
        self.settle();
    }

    /// Lets the page handle the events that are queued, and finish what it is busy with.
    pub fn settle(&mut self) {
        let is_idle = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))
            .then(() => !document.querySelector('[aria-busy]'))";
        wait_for("the page to be idle", || (self.value(is_idle) == true).then_some(()));
    }

    /// The value of a JavaScript expression, in which `$` finds an element and `$$` all of them.
    #[track_caller]
    pub fn value(&mut self, expression: &str) -> Value {
        let finders = "it => document.querySelector(it), it => [...document.querySelectorAll(it)]";
        match self.engine.evaluate(&format!("(($, $$) => ({expression}))({finders})")) {
            Ok(value) => value,
            Err(error) => panic!("{expression}: {error}"),
        }
    }

    /// The text of each element that matches.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        serde_json::from_value(self.value(&format!("$$({selector:?}).map(found => found.textContent.trim())"))).unwrap()
    }

    #[track_caller]
    pub fn text(&mut self, selector: &str) -> String {
        self.value(&format!("$({selector:?}).textContent.trim()")).as_str().unwrap().into()
    }

    pub fn count(&mut self, selector: &str) -> usize {
        self.texts(selector).len()
    }

    /// Whether the middle of the first element that matches is on the screen, with nothing over it.
    #[track_caller]
    pub fn sees(&mut self, selector: &str) -> bool {
        let (x, y) = self.middle(selector);
        self.value(&format!("$({selector:?}).contains(document.elementFromPoint({x}, {y}))")) == true
    }

    #[track_caller]
    fn middle(&mut self, selector: &str) -> (i64, i64) {
        let middle = "it => [it.x + it.width / 2, it.y + it.height / 2].map(Math.round)";
        serde_json::from_value(self.value(&format!("({middle})($({selector:?}).getClientRects()[0])"))).unwrap()
    }

    #[track_caller]
    pub fn click(&mut self, selector: &str) {
        if !self.sees(selector) {
            self.value(&format!("$({selector:?}).scrollIntoView({{block: 'center', inline: 'center'}})"));
        }
        let (x, y) = self.middle(selector);
        self.engine.click(x, y);
        self.settle();
    }

    #[track_caller]
    pub fn focus(&mut self, selector: &str) {
        self.value(&format!("$({selector:?}).focus()"));
    }

    /// Takes keys such as `Shift+Tab Enter`.
    pub fn press(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let mut held: Vec<_> = chord.split('+').collect();
            let key = held.pop().unwrap();
            self.engine.press(&held, key);
            self.settle();
        }
    }

    /// With no pause between keys. A line break is Enter.
    pub fn write(&mut self, text: &str) {
        for letter in text.chars() {
            let key = if letter == '\n' { "Enter".into() } else { letter.to_string() };
            self.engine.press(if letter.is_uppercase() { &["Shift"] } else { &[] }, &key);
        }
        self.settle();
    }

    /// Waits for a download that ends in a line break, and takes it away.
    pub fn downloaded(&mut self, name: &str) -> String {
        let path = self.home.path(&format!("downloads/{name}"));
        let text = wait_for(name, || fs::read_to_string(&path).ok().filter(|text| text.ends_with('\n')));
        fs::remove_file(path).unwrap();
        text
    }
}
