//! A unified diff in colour, with the words that changed marked within their lines.

use maud::{Markup, html};

use super::parts::preformatted;
use crate::report::words::marked;
use crate::results::visible;

/// The lines kept of a later failure's diff. Ten thousand whole diffs in colour take a browser many seconds.
const BRIEF_LINES: usize = 16;

pub fn coloured(text: &str) -> Markup {
    let lines: Vec<_> = text.lines().map(visible).collect();
    html! {
        pre.lines.diff {
            @for (line, pieces) in lines.iter().zip(marked(&lines)) {
                @let words = html! { @for (changed, text) in pieces { @if changed { mark { (text) } } @else { (text) } } };
                @match line.chars().next() {
                    Some('-') => del { (words) },
                    Some('+') => ins { (words) },
                    _ => (words),
                }
                "\n"
            }
        }
    }
}

pub fn brief(text: &str) -> Markup {
    match text.match_indices('\n').nth(BRIEF_LINES - 1) {
        Some((end, _)) => {
            preformatted(&format!("{}\nThe diff is cut here. Check this case alone to see more.", &text[..end]))
        }
        None => preformatted(text),
    }
}
