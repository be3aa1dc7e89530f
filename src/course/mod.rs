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
mod migrate;
mod names;
mod naming;
mod register;
mod roster;
mod student;
mod table;
mod teams;
mod upload;
mod warnings;
pub mod wildcard;

pub use column::Column;
pub use download::{FEEDBACK_COMMENT, is_feedback_zip};
pub use filling::fill;
pub use migrate::migrate;
pub use names::{Names, one_of};
pub use roster::Roster;
pub use upload::Upload;
pub use warnings::Warnings;
