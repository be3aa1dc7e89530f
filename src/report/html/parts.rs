//! Pieces of markup that the pages share.

use maud::{Markup, html};

use crate::results::{Outcome, Verdict, visible, visible_lines};

/// A browser lays out only what is open, so a long list is folded into groups of this many.
pub const GROUP: usize = 200;

/// How an outcome is shown: by a sign as well as by a colour.
#[derive(Clone, Copy)]
pub enum Tone {
    Good,
    Bad,
    Doubt,
    /// There was no answer to compare or to judge.
    Odd,
}

impl Tone {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Correct => Self::Good,
            Outcome::Mistake(_) | Outcome::Failed(Verdict::Wrong) => Self::Bad,
            Outcome::Failed(_) => Self::Odd,
            Outcome::NeedsReview | Outcome::Marked => Self::Doubt,
        }
    }

    pub fn class(self) -> &'static str {
        ["good", "bad", "doubt", "odd"][self as usize]
    }

    pub fn sign(self) -> &'static str {
        ["✓", "✗", "?", "!"][self as usize]
    }

    pub fn badge(self, word: &str) -> Markup {
        html! { span.badge.(self.class()) { span aria-hidden="true" { (self.sign()) " " } (word) } }
    }
}

pub fn badge(outcome: Outcome) -> Markup {
    Tone::of(outcome).badge(outcome.name())
}

/// The line that stands for a case or a submission while it is closed.
pub fn summary(badge: Markup, name: &str, gist: &str) -> Markup {
    html! { summary { (badge) " " b { (visible(name)) } " " span.gist { (sentence(gist)) } } }
}

/// A message, with what it quotes in backticks set as code.
pub fn sentence(text: &str) -> Markup {
    let text = visible(text);
    let parts: Vec<_> =
        if text.matches('`').count().is_multiple_of(2) { text.split('`').collect() } else { vec![&text] };
    html! { @for (index, part) in parts.iter().enumerate() { @if index % 2 == 1 { code { (part) } } @else { (part) } } }
}

pub fn preformatted(text: &str) -> Markup {
    // HTML drops a line break that comes straight after `<pre>`.
    html! { pre { "\n" (visible_lines(text)) } }
}

/// A text that can be opened, or nothing if it is empty.
pub fn folded(title: &str, text: &str, open: bool) -> Markup {
    html! { @if !text.trim().is_empty() { details open[open] { summary { (title) } (preformatted(text)) } } }
}

pub fn notice(title: &str, lines: &[String]) -> Markup {
    html! { section.notice { h2 { (title) } ul { @for line in lines { li { (visible(line)) } } } } }
}

/// The first group of entries, then each further group folded.
pub fn grouped(noun: &str, entries: impl Iterator<Item = Markup>) -> Markup {
    let entries: Vec<_> = entries.collect();
    html! {
        @for (index, entries) in entries.chunks(GROUP).enumerate() {
            (group(noun, index, entries.len(), html! { @for entry in entries { (entry) } }))
        }
    }
}

/// Any but the first is folded under the `noun` and its numbers.
pub fn group(noun: &str, index: usize, length: usize, entries: Markup) -> Markup {
    html! {
        @if index == 0 {
            (entries)
        } @else {
            details { summary { (noun) " " (index * GROUP + 1) " to " (index * GROUP + length) } (entries) }
        }
    }
}
