//! Where a marker should look for the data structures that a handout asks for. It is evidence, and never a mark.

mod find;
mod graph;
mod list_and_stack;
mod search;
mod sighting;
#[cfg(test)]
mod tests;

pub use find::{in_flat, in_layered};
