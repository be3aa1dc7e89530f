//! What a student's own system, compiler or IDE supplied. None of it changes what a program computes.

mod console;
mod dialect;
mod java;
pub mod java_25;
mod linking;
mod native;
mod own_computer;
pub mod python;
mod repair;

pub use dialect::{Dialect, dialects};
pub use own_computer::for_own_computer;
pub use repair::Repair;

use std::path::Path;

use crate::code::Source;

/// What a compiler's complaints call for.
pub fn after(log: &str, sources: &[Source], root: &Path) -> Vec<Repair> {
    let repairs = [native::repairs(log, sources), linking::repairs(log, sources, root), java::repairs(log, sources)];
    repairs.into_iter().flatten().collect()
}
