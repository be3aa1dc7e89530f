//! Judges a flat reading: its question, its start and target, its steps and its result, apart.

mod departure;
pub mod draw;
mod findings;
mod order;
mod steps;
#[cfg(test)]
mod tests;
mod verdict;

pub(super) use steps::allows;
pub(super) use verdict::judge;
