//! Writes a unified diff of bounded size, in which an invisible difference can be seen.

use std::collections::VecDeque;
use std::fmt::Write;

use crate::results::Diff;
use crate::source::visible;

const CONTEXT_LINES: usize = 3;
const MAX_CHANGED_LINES: usize = 60;
const MAX_BYTES: usize = 4 * 1024;
/// A longer line is cut to this many bytes around its first difference.
const MAX_LINE_BYTES: usize = 160;

pub struct Hunks {
    text: String,
    /// The lines of the open hunk, and where it starts on each side.
    open: String,
    start: (usize, usize),
    /// How many lines of each side have gone by, and up to where the open hunk shows them.
    passed: (usize, usize),
    shown: (usize, usize),
    /// The latest equal lines that are not in a hunk.
    recent: VecDeque<Vec<u8>>,
    trailing_context: usize,
    changed_lines: usize,
    first_line: Option<usize>,
    full: bool,
    has_cut_line: bool,
}

impl Hunks {
    pub fn new((old, new): (String, String)) -> Self {
        Self {
            text: format!("--- {}\n+++ {}\n", visible(&old), visible(&new)),
            open: String::new(),
            start: (0, 0),
            passed: (0, 0),
            shown: (0, 0),
            recent: VecDeque::new(),
            trailing_context: 0,
            changed_lines: 0,
            first_line: None,
            full: false,
            has_cut_line: false,
        }
    }

    /// Whether a difference has been left out, so that nothing more will be shown.
    pub fn is_full(&self) -> bool {
        self.full
    }

    pub fn context(&mut self, line: &[u8]) {
        self.passed = (self.passed.0 + 1, self.passed.1 + 1);
        if self.trailing_context > 0 {
            self.trailing_context -= 1;
            self.show(' ', line, 0);
            return;
        }
        let reused = if self.recent.len() == CONTEXT_LINES { self.recent.pop_front() } else { None };
        let mut kept = reused.unwrap_or_default();
        kept.clear();
        kept.extend_from_slice(&line[..line.len().min(MAX_LINE_BYTES + 1)]);
        self.recent.push_back(kept);
    }

    pub fn change(&mut self, removed: &[Vec<u8>], added: &[Vec<u8>]) {
        self.first_line.get_or_insert(self.passed.0 + 1);
        let spent = self.text.len() + self.open.len();
        let room = MAX_CHANGED_LINES.saturating_sub(self.changed_lines);
        if self.full || (self.changed_lines > 0 && (room < 2 || spent > MAX_BYTES)) {
            (self.full, self.trailing_context) = (true, 0);
            return;
        }
        let from = (self.passed.0 - self.recent.len(), self.passed.1 - self.recent.len());
        if self.open.is_empty() || from != self.shown {
            self.close_hunk();
            (self.start, self.shown) = (from, from);
        }
        for line in std::mem::take(&mut self.recent) {
            self.show(' ', &line, 0);
        }
        // When a change is too long to show, both sides still get their share.
        let shown_removed = removed.len().min(room - added.len().min(room / 2));
        let shown_added = added.len().min(room - shown_removed);
        for (sign, lines, others) in [('-', &removed[..shown_removed], added), ('+', &added[..shown_added], removed)] {
            for (index, line) in lines.iter().enumerate() {
                let same =
                    others.get(index).map_or(0, |other| line.iter().zip(other).take_while(|(a, b)| a == b).count());
                self.show(sign, line, same);
            }
        }
        self.changed_lines += shown_removed + shown_added;
        self.passed = (self.passed.0 + removed.len(), self.passed.1 + added.len());
        self.full = self.shown != self.passed;
        self.trailing_context = if self.full { 0 } else { CONTEXT_LINES };
    }

    fn show(&mut self, sign: char, line: &[u8], first_difference: usize) {
        let from = if line.len() > MAX_LINE_BYTES { first_difference.saturating_sub(MAX_LINE_BYTES / 2) } else { 0 };
        let to = line.len().min(from + MAX_LINE_BYTES);
        let part = String::from_utf8_lossy(&line[from..to]);
        let filled = if sign == ' ' || to < line.len() { &part } else { part.trim_end_matches(' ') };
        let before = if from > 0 { format!("[column {}] …", from + 1) } else { String::new() };
        let after = if to < line.len() { "…".into() } else { "·".repeat(part.len() - filled.len()) };
        let _ = writeln!(self.open, "{sign}{before}{}{after}", spelled_out(filled));
        self.has_cut_line |= to - from < line.len();
        self.shown = (self.shown.0 + usize::from(sign != '+'), self.shown.1 + usize::from(sign != '-'));
    }

    fn close_hunk(&mut self) {
        if self.open.is_empty() {
            return;
        }
        let range = |start: usize, end: usize| match end - start {
            0 => format!("{start},0"),
            1 => format!("{end}"),
            length => format!("{},{length}", start + 1),
        };
        let (old, new) = (range(self.start.0, self.shown.0), range(self.start.1, self.shown.1));
        let _ = write!(self.text, "@@ -{old} +{new} @@\n{}", std::mem::take(&mut self.open));
    }

    pub fn finish(mut self) -> Option<Diff> {
        self.close_hunk();
        self.text.shrink_to_fit();
        Some(Diff { line: self.first_line?, text: self.text, truncated: self.full || self.has_cut_line })
    }
}

/// A transcript is ASCII, so any other character is a difference, however much it looks like none.
fn spelled_out(text: &str) -> String {
    let spell = |c: char| if c.is_ascii() { c.to_string() } else { format!("<U+{:04X}>", u32::from(c)) };
    visible(&text.chars().map(spell).collect::<String>())
}
