//! Tells a program that only prints a text from one that we failed to give a maze to.

use crate::code::{Outline, Source, strings};

/// Whether all that was printed stands in the source, which has no loop and no function to search with.
pub fn is_all_it_does(sources: &[Source], printed: &str) -> bool {
    let outline = Outline::of(sources);
    if sources.is_empty() || !outline.loops.is_empty() || outline.functions.len() > 1 {
        return false;
    }
    let texts: String = sources.iter().flat_map(strings).map(|(_, text)| text).collect();
    !printed.trim().is_empty() && printed.lines().all(|line| texts.contains(line.trim()))
}
