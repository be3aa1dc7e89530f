//! Pictures of a maze: which symbols a program draws with, where its pictures are, and what they show.

pub mod block;
pub mod legend;
pub mod outline;
pub mod sketch;
