//! Reads what a program printed for a layered maze: its path or its word that there is none, and its cost.

mod coordinates;
mod denial;
mod fallback;
mod figures;
mod known_paths;
mod omissions;
mod page;
mod paths;
mod reading;
mod spelling;
mod vocabulary;
mod wording;

pub use reading::{Answer, Path, Reading};
pub use wording::Wording;
