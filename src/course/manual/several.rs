//! Puts the rows of several people's sheets together.

use std::collections::BTreeMap;

use anyhow::Result;

use super::sheet::require_none;
use crate::mark::{Change, Edit, Scheme, may_be_same};
use crate::results::{Entry, Field};

/// Comments are joined. Anything else that two sheets both give must be the same in both, unless they are
/// overrides for different code.
pub fn combine(edits: impl IntoIterator<Item = Edit>, scheme: &Scheme) -> Result<Vec<Edit>> {
    let (mut by_name, mut errors) = (BTreeMap::<_, Vec<Edit>>::new(), Vec::new());
    for edit in edits {
        let (own, field) = (by_name.entry(edit.name.clone()).or_default(), edit.change.field());
        let is_override = |edit: &Edit| matches!(&edit.change, Change::Set(entry) if scheme.is_override(entry));
        let is_about_the_same = |other: &&mut Edit| {
            other.change.field() == field
                && (may_be_same(&other.code, &edit.code) || !(is_override(other) || is_override(&edit)))
        };
        let Some(first) = own.iter_mut().find(is_about_the_same) else {
            own.push(edit);
            continue;
        };
        match (&mut first.change, &edit.change) {
            (Change::Set(Entry::Comment(joined)), Change::Set(Entry::Comment(more))) => join(joined, more),
            (_, Change::Clear(Field::Comment)) => {}
            (Change::Clear(Field::Comment), _) => *first = edit,
            // One of them may say which code it is for.
            (one, other) if one == other => own.push(edit),
            (one, other) => errors.push(format!(
                "{} and {} disagree about `{}`: {} in one, and {} in the other",
                first.place,
                edit.place,
                edit.name,
                spell(one),
                spell(other)
            )),
        }
    }
    require_none(errors).map(|()| by_name.into_values().flatten().collect())
}

/// Two people may have started from the same comment, which is then kept once.
fn join(joined: &mut String, more: &str) {
    let fresh: Vec<_> = more.lines().filter(|line| joined.lines().all(|old| old != *line)).collect();
    joined.extend(fresh.into_iter().flat_map(|line| ["\n", line]));
}

fn spell(change: &Change) -> String {
    match change {
        Change::Set(entry) => entry.to_string(),
        Change::Clear(field) => format!("`clear` for {field}"),
    }
}
