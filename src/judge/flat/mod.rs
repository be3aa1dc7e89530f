//! Judges a flat reading: its question, its start and target, its steps and its result, apart.

mod departure;
pub mod draw;
mod findings;
mod order;
#[cfg(test)]
mod tests;
mod verdict;

pub use verdict::judge;
