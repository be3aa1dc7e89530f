//! Audits the built-in cases.

use super::coverage::Coverage;
use crate::grade::cases::published;
use crate::maze::{Assignment, Kind};
use crate::results::AuditResults;

pub fn audit_built_in(assignment: &Assignment, only: Option<Kind>) -> AuditResults {
    let mut results = AuditResults::default();
    for kind in Kind::ALL.into_iter().filter(|&kind| only.is_none_or(|only| only == kind)) {
        let handout = assignment.handout(kind);
        let mut coverage = Coverage::new(handout);
        published(handout)
            .iter()
            .for_each(|case| coverage.add(format!("{}/{}", kind.name(), case.name), &case.specimen()));
        coverage.report(&mut results);
    }
    results
}
