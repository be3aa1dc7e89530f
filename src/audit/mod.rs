//! `audit`: tries a catalogue of faulty solvers on a set of cases, to see which mistakes they would miss.

mod built_in;
mod coverage;
mod folder;

pub use built_in::audit_built_in;
pub use folder::audit_folder;
