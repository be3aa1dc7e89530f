//! Which cases a run is about.

use anyhow::Result;

use crate::cases::{Globs, is_within};

#[derive(Clone, Default)]
pub struct Selection {
    /// Names of files or folders. None means all.
    pub scopes: Vec<String>,
    pub filters: Vec<String>,
}

impl Selection {
    /// Tells whether a name is selected. A filter with no wildcard that matches none of `names` whole matches a part.
    pub fn among<'a>(&self, names: impl Iterator<Item = &'a String> + Clone) -> Result<impl Fn(&str) -> bool> {
        let mut parts = Vec::new();
        for filter in self.filters.iter().filter(|filter| !filter.contains(['*', '?', '[', '{'])) {
            let whole = Globs::new(std::slice::from_ref(filter))?;
            if !filter.is_empty() && !names.clone().any(|name| whole.matches(name)) {
                parts.push(filter.as_str());
            }
        }
        let globs = Globs::new(&self.filters)?;
        Ok(move |name: &str| {
            (self.scopes.is_empty() || self.scopes.iter().any(|scope| is_within(name, scope)))
                && (self.filters.is_empty() || globs.matches(name) || parts.iter().any(|part| name.contains(part)))
        })
    }

    /// Whether trouble at `name`, which may be a folder, could hide a selected case.
    pub fn touches(&self, name: &str) -> bool {
        self.scopes.is_empty() || self.scopes.iter().any(|scope| is_within(name, scope) || is_within(scope, name))
    }
}
