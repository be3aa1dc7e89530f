//! The markers' desk: one page for the whole class, and a script for each student with their source and cases.

mod class_id;
mod colours;
mod evidence;
mod export;
mod forecast;
mod frame;
mod panel;
mod roll;
mod shelf;
mod source;

pub use export::Desk;
