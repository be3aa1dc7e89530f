//! Works out a submission's language and entry point, and so how to build and run it.

mod data_files;
mod entry;
mod java;
mod native;
mod plan;
mod python;
mod roles;
#[cfg(test)]
mod tests;

pub use data_files::{handed_in_files, mentioned_files, name_in_absolute_path};
pub use entry::detect;
pub use native::{CXX_STANDARD, is_object, link_with, plan_without_main};
pub use plan::{BUILT, Invocation, argument};
