//! Lists of students or submissions, each under a title that says what is amiss.

use std::collections::BTreeMap;

#[derive(Default)]
pub struct Warnings(BTreeMap<String, Vec<String>>);

impl Warnings {
    pub fn add(&mut self, title: &str, item: impl Into<String>) {
        self.0.entry(title.into()).or_default().push(item.into());
    }

    pub fn list(&mut self, title: &str, items: impl IntoIterator<Item = String>) {
        items.into_iter().for_each(|item| self.add(title, item));
    }

    /// A warning that needs no list.
    pub fn say(&mut self, warning: String) {
        self.0.entry(warning).or_default();
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(title, items)| match items.is_empty() {
            true => title.clone(),
            false => format!("{title}:\n  {}", items.join("\n  ")),
        })
    }
}
