//! What a person should be told.

use super::ledger::Displaced;

#[derive(Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

impl Remarks {
    /// `by` is the file, or the place in a sheet, that had the later word.
    pub(super) fn displaced(&mut self, name: &str, by: &str, displaced: impl IntoIterator<Item = Displaced>) {
        self.warnings.extend(displaced.into_iter().map(|Displaced { old, new }| match new {
            Some(new) => format!("{name}: {old} is replaced by {new}, from {by}"),
            None => format!("{name}: {old} is left out, since it was cleared in {by}"),
        }));
    }
}
