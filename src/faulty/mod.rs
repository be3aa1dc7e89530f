//! The catalogue of faulty solvers: each makes one mistake that students really make.

mod catalogue;
pub mod flat;
pub mod layered;
mod skills;
mod slip;
pub mod smallest;

pub use catalogue::{Mistake, Specimen};
pub use skills::alterations;
pub use slip::Slip;
