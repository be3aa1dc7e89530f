//! Tells staff what this system cannot keep programs from doing.

use std::path::Path;

use super::console::Console;
use crate::files::resolve;
use crate::grade::cases::Case;
use crate::process;
use crate::results::count;

/// `folder` is where the cases are, unless they are built in.
pub fn arrange(unprivileged: bool, cases: &[Case], folder: Option<&Path>, console: Console) {
    if let Some(Err(error)) = unprivileged.then(process::give_up_root) {
        console.warn(format_args!("{error:#}"));
    }
    process::missing_protection().inspect(|missing| console.warn(missing));
    let is_exposed =
        |case: &&Case| folder.is_some_and(|folder| process::is_within_reach(&resolve(&folder.join(&case.name))));
    let exposed = cases.iter().filter(|case| case.hidden).filter(is_exposed).count();
    if exposed > 0 {
        let exposed = count(exposed, "hidden case");
        console.warn(format_args!("a program that goes looking can read {exposed} here, and print what it finds"));
    }
}
