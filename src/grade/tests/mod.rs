//! From what a program printed to its marks, with no process.

mod corpus;
mod layered_forms;
mod layered_learning;
mod replay;
