//! `audit`: tries a catalogue of faulty solvers on a set of cases, to see which mistakes they would miss.

mod catalogue;
mod coverage;
mod flat;
mod folder;
mod layered;
mod smallest;

pub use catalogue::Specimen;
pub use coverage::{Coverage, missed_by};
pub use folder::audit_folder;
