//! Java without starting a JVM for every run and every build.

mod compiler;
mod kit;
mod shared;

pub use kit::Kit;
pub use shared::{SharedJvm, adjust};
