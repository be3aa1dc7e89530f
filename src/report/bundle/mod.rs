//! Zips that carry an assignment elsewhere: to Gradescope, or to students.

mod autograder;
mod binary;
mod course;
mod kit;
mod packed;

pub use autograder::autograder;
pub use binary::LinuxBinary;
pub use course::Course;
pub use kit::student_kit;
