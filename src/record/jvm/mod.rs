//! Java without starting a JVM for every run.

mod kit;
mod shared;

pub use kit::Kit;
pub use shared::{SharedJvm, adjust};
