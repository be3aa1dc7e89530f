//! The catalogue of faulty solvers: each makes one mistake that students really make.

mod catalogue;
mod flat;
mod layered;
pub mod smallest;

pub use catalogue::{Mistake, Specimen};
