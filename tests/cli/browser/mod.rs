//! Pages in real browsers, unchanged and under their own policy, with real keys and clicks.

mod chromium;
mod engine;
mod firefox;
mod page;

pub use page::Browser;

/// A browser is slow to start, so there is one test for each, which takes the scenes in turn.
macro_rules! in_both_browsers {
    ($($scene:ident),+ $(,)?) => {
        const SCENES: &[(&str, fn(&mut Browser))] = &[$((stringify!($scene), $scene)),+];

        #[test]
        fn in_chromium() {
            Browser::chromium().play(SCENES);
        }

        #[test]
        fn in_firefox() {
            Browser::firefox().play(SCENES);
        }
    };
}
pub(crate) use in_both_browsers;
