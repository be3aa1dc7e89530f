//! Changes to source files.

use std::ops::Range;

use tiny_sort::stable::sort_by_key;

use super::source::Source;

#[derive(Clone, Debug)]
pub struct Edit {
    pub path: String,
    /// In bytes.
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(source: &Source, span: Range<usize>, text: impl Into<String>) -> Self {
        Self { path: source.path.clone(), span, text: text.into() }
    }
}

/// The file after those of the edits that are for it, if any are. Of two that overlap, the first is made.
pub fn edited(source: &Source, edits: &[Edit]) -> Option<Source> {
    let mut edits: Vec<_> = edits.iter().filter(|edit| edit.path == source.path).collect();
    sort_by_key(&mut edits, |edit| edit.span.start);
    edits.first()?;
    let (mut text, mut copied) = (String::new(), 0);
    for edit in edits {
        if let Some(between) = source.text().get(copied..edit.span.start) {
            text.extend([between, &edit.text]);
            copied = edit.span.end;
        }
    }
    Some(source.with_text(text + &source.text()[copied..]))
}
