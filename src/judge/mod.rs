//! Readings and mazes become what is proved, and what to ask. It knows no text, no process and no marks.

mod diagnosis;
pub mod flat;
mod judgement;
pub mod layered;
mod proof;

pub use diagnosis::{diagnose, judge_for, judge_like};
pub use judgement::{Cause, Caveat, Fact, Facts, FlatFacts, Judgement, LayeredFacts, Progress};
pub use proof::{Proof, Unproved, proof};
