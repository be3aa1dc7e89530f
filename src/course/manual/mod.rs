//! The sheets on which people enter marks, comments, verdicts and adjustments.

mod cells;
mod columns;
mod several;
mod sheet;

pub use columns::{Column, blank_columns};
pub use several::combine;
pub use sheet::{is_blank, read};
