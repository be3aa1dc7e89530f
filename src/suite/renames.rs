//! Finds the cases that were moved: each has no golden file, and an orphan holds its transcript.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::compare::{Buffer, Comparison};
use super::goldens::file_name;
use super::round::Round;
use crate::files::{self, HEAD_BYTES};
use crate::results::{CaseResult, Status};
use crate::source::decode;

/// So many orphans that start alike are compared in full with one case.
const MAX_TRIES: usize = 8;

pub fn find(round: &Round, cases: &mut [CaseResult]) {
    let goldens = &round.survey.goldens;
    let mut missing: Vec<_> = cases.iter_mut().filter(|case| case.status == Status::Missing).collect();
    if missing.is_empty() || round.survey.all_orphans.is_empty() {
        return;
    }
    // A link may be relative, and would then break if it were moved.
    let head = |path: &Path| files::head(path).ok().filter(|_| !path.is_symlink());
    let orphans = round.survey.all_orphans.iter();
    let mut orphans: Vec<_> =
        orphans.filter_map(|name| Some((name.as_str(), opening(&head(&goldens.folder.join(name))?)?))).collect();
    let mut buffer = Buffer::new();
    // Many mazes share one transcript, so those that kept their file's name choose first.
    for keeps_name in [true, false] {
        let key =
            |golden: &str, opening: u64| (if keeps_name { file_name(golden).into() } else { String::new() }, opening);
        let mut alike = HashMap::<_, VecDeque<_>>::new();
        orphans.iter().for_each(|&(name, opening)| alike.entry(key(name, opening)).or_default().push_back(name));
        missing.retain_mut(|case| {
            let opening = round.start_of_new(&case.name, None, HEAD_BYTES).ok().and_then(|start| opening(&start));
            case.renamed_from = opening.and_then(|opening| {
                let candidates = alike.get_mut(&key(&goldens.name(&case.name), opening))?;
                let holds_it = |orphan: &&str| matches(round, &case.name, &goldens.folder.join(orphan), &mut buffer);
                candidates.remove(candidates.iter().take(MAX_TRIES).position(holds_it)?).map(String::from)
            });
            case.renamed_from.is_none()
        });
        orphans = alike
            .into_iter()
            .flat_map(|((_, opening), left)| left.into_iter().map(move |name| (name, opening)))
            .collect();
        orphans.sort_unstable();
    }
    // If no golden file has a case and some are still unexplained, they are probably another suite's.
    if round.survey.unrelated && !orphans.is_empty() {
        cases.iter_mut().for_each(|case| case.renamed_from = None);
    }
}

/// A hash of how a transcript starts, which spaces, line ends and the encoding do not change. `None` if it is empty.
fn opening(head: &[u8]) -> Option<u64> {
    let start: String = decode(head).chars().filter(char::is_ascii_graphic).take(HEAD_BYTES / 8).collect();
    let mut hasher = DefaultHasher::new();
    start.hash(&mut hasher);
    (!start.is_empty()).then(|| hasher.finish())
}

fn matches(round: &Round, name: &str, orphan: &Path, buffer: &mut Buffer) -> bool {
    let opened = Comparison::open(orphan, buffer, &Default::default, round.suite.ignores_trailing_space);
    let Ok(Some(mut comparison)) = opened else { return false };
    comparison.feed(|out| round.write_new(name, None, out)).is_ok() && matches!(comparison.finish(), Ok(None))
}
