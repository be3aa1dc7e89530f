//! Makes the scratch copy of a submission, however it was wrapped or renamed.

mod archive;
mod copier;
mod error;
mod file_kind;
mod notebook;
mod own_names;
mod whole;
pub mod zipped;

pub use copier::MAX_FILES;
pub use error::UnpackError;
pub use file_kind::{FileKind, is_clutter, is_litter};
pub use whole::unpack;
