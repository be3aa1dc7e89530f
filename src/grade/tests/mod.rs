//! From what a program printed to its marks, with no process.

mod catalogue;
mod corpus;
mod layered_forms;
mod layered_learning;
mod replay;
