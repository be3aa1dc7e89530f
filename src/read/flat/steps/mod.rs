//! The lines of a trace: how they name cells and directions, and what each kind of line says of the search.

pub mod cells;
pub mod directions;
pub mod events;
pub mod grammar;
pub mod phrases;
pub mod role;
pub mod roles;
pub mod sentence;
mod slots;
pub mod step;
pub mod tokens;
