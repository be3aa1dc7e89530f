//! What was found in a student's source for the criteria that a person marks, in words to filter a class by.

use std::collections::BTreeSet;

use crate::mark::Scheme;
use crate::results::{Criterion, Pointer, Structure, visible};

pub const NONE_FOUND: &str = "none found";

/// The criteria for which the source is searched, and has nothing to show.
pub fn not_found(pointers: &[Pointer], scheme: &Scheme) -> Vec<Criterion> {
    let sought = [Criterion::LinkedList, Criterion::Stack, Criterion::Graph];
    let is_asked = |criterion: &Criterion| {
        scheme.item(criterion).is_some() && scheme.handout.shown_by_reading().iter().any(|(own, _)| own == criterion)
    };
    sought.into_iter().filter(|it| is_asked(it) && pointers.iter().all(|pointer| pointer.criterion != *it)).collect()
}

pub fn found(pointers: &[Pointer], scheme: &Scheme) -> BTreeSet<String> {
    let seen = pointers.iter().filter(|pointer| scheme.item(&pointer.criterion).is_some()).map(|pointer| {
        // The student's own name for it comes after a colon.
        let what = pointer.what.split(": ").next().filter(|_| pointer.structure != Structure::NoGraph);
        (pointer.criterion.clone(), what.unwrap_or(NONE_FOUND))
    });
    let unseen = not_found(pointers, scheme).into_iter().map(|criterion| (criterion, NONE_FOUND));
    seen.chain(unseen).map(|(criterion, what)| visible(&format!("{criterion}: {what}"))).collect()
}
