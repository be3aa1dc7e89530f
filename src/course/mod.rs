//! Course sites: their downloads and rosters, and the sheets of marks that people fill in.

mod column;
mod download;
mod filling;
mod gather;
pub mod identity;
pub mod intake;
mod label;
pub mod manual;
mod matching;
mod naming;
mod register;
mod roster;
mod student;
mod table;
mod teams;
mod warnings;
pub mod wildcard;

pub use column::Column;
pub use download::{FEEDBACK_COMMENT, is_feedback_zip};
pub use filling::fill;
pub use roster::Roster;
pub use warnings::Warnings;
