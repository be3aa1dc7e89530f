//! Tests that need something of the machine. Where it lacks that, they are reported as ignored.

#[cfg(target_os = "linux")]
mod confinement;
#[path = "../cli/support.rs"]
#[expect(dead_code)]
mod support;
#[cfg(unix)]
mod versions;

use libtest_mimic::{Arguments, Trial};

/// The tests that these functions are, ignored unless the condition holds.
#[macro_export]
macro_rules! only_if {
    ($condition:expr, $($test:ident),+ $(,)?) => {{
        let is_possible: bool = $condition;
        vec![$(
            libtest_mimic::Trial::test(stringify!($test), || {
                $test();
                Ok(())
            })
            .with_ignored_flag(!is_possible)
        ),+]
    }};
}

fn main() {
    let tests: [Vec<Trial>; _] = [
        #[cfg(target_os = "linux")]
        confinement::tests(),
        #[cfg(unix)]
        versions::tests(),
    ];
    libtest_mimic::run(&Arguments::from_args(), tests.into_iter().flatten().collect()).exit();
}
