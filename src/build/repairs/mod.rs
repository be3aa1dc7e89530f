//! What a student's own system, compiler or IDE supplied. None of it changes what a program computes.

mod dialect;
mod java;
mod native;
mod own_computer;
pub mod python;
mod repair;

pub use dialect::{Dialect, dialects};
pub use own_computer::for_own_computer;
pub use repair::Repair;

use crate::code::Source;

/// What a compiler's complaints call for.
pub fn after(log: &str, sources: &[Source]) -> Vec<Repair> {
    native::repairs(log, sources).into_iter().chain(java::repairs(log, sources)).collect()
}
