//! The sheets on which people enter marks, comments, verdicts and adjustments.

mod cells;
mod columns;
mod sheet;

pub use cells::seen_key;
pub use columns::{Column, blank_columns};
pub use sheet::{is_blank, read};
