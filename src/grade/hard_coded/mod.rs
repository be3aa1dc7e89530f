//! A program with its mazes written into it is rebuilt with others, to see whether it really searches.

mod literal;
mod substitutes;
mod swap;

pub use literal::as_written;
pub use swap::{Ends, Own, Swapped, WhyNot, try_others, try_wider};
