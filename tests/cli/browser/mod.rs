//! Pages in real browsers, unchanged and under their own policy, with real keys and clicks.

mod chromium;
mod engine;
mod firefox;
mod page;

pub use page::{Browser, Scene};

/// Declares a file's `SCENES`, each named for its function.
macro_rules! scenes {
    ($($scene:ident),+ $(,)?) => {
        pub const SCENES: &[crate::browser::Scene] = &[$((stringify!($scene), $scene)),+];
    };
}
pub(crate) use scenes;
