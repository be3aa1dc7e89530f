//! A built program becomes recordings, which are cached. It does not know what a maze is.

mod cache;
mod fingerprint;
mod jvm;
mod key;
mod lab;
mod private;
mod program;
mod request;
mod room;
mod scratch;
mod session;
mod snapshot;
mod variant;

pub use cache::Cache;
pub use fingerprint::code_unopened;
pub use lab::Lab;
pub use program::Program;
pub use request::Request;
