//! Pages that work offline. Their words are in the HTML, and their script adds the drawings.

mod cases;
mod check;
mod class;
mod desk;
mod diff;
mod gallery;
mod marks;
mod pages;
mod parts;
mod shell;
mod table;
mod vault;
mod work;

pub use desk::Desk;
pub use pages::{student, write};
