//! Expected failures: a golden file whose last line is the solver's exit code.

use std::path::Path;

use super::goldens::{self, Goldens, MAX_READ_BYTES};
use crate::cases;
use crate::results::Change;

pub fn last_line(code: i32) -> String {
    format!("[exit code {code}]\n")
}

pub fn exit_code(transcript: &str) -> Option<i32> {
    transcript.trim_end().lines().next_back()?.strip_prefix("[exit code ")?.strip_suffix(']')?.parse().ok()
}

pub fn is_expected(golden: &Path) -> bool {
    goldens::text(golden, MAX_READ_BYTES).is_some_and(|text| exit_code(&text).is_some())
}

/// A shell gives these codes for a command that it cannot run, or that a signal ended.
pub fn is_the_solvers_own(code: i32) -> bool {
    !(126..=192).contains(&code)
}

/// From the exit codes in the golden file and the new transcript, if either has one.
pub fn change(codes: [Option<i32>; 2]) -> Option<Change> {
    let [was, now] = codes.map(Option::unwrap_or_default);
    match codes {
        [None, None] => None,
        _ if was == now => Some(Change::Wording),
        _ => Some(Change::Answer(format!("the exit code was {was} and is now {now}"))),
    }
}

/// Tells of an invalid case in this folder whether it is there to test how a solver fails.
pub fn bad_on_purpose(folder: &Path, expected: Option<&Path>) -> impl Fn(&str) -> bool + use<> {
    let apart = expected.map(Path::to_owned).into_iter().chain([goldens::default_folder(folder)]);
    let beside = cases::find(folder, &[]).ok().and_then(|listing| listing.answers);
    let mut places: Vec<_> = apart.map(|folder| Goldens { folder, beside: None }).collect();
    places.extend(beside.map(|answers| Goldens { folder: folder.into(), beside: Some(answers) }));
    move |name| places.iter().any(|goldens| is_expected(&goldens.path(name)))
}
