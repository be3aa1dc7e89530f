//! Chooses the entry point.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::plan::Plan;
use super::roles::is_aside;
use super::{java, native, python};
use crate::code::{self, Language, Source};

/// More programs than this are not told apart by what they use.
const MAX_COMPARED: usize = 20;

/// The programs that look as much like the one that is meant as any does, the likeliest first.
pub fn detect<'a>(sources: &'a [Source], root_name: &str, memory_bytes: u64) -> Vec<Plan<'a>> {
    let mut starts: Vec<_> = sources.iter().filter_map(|source| Some((source, Start::of(source)?))).collect();
    starts.sort_by_cached_key(|&(source, start)| {
        (start == Start::Idle, is_aside(source), start, source.path.matches('/').count(), Reverse(source.text().len()))
    });
    starts.truncate(MAX_COMPARED);
    let plan = |entry: &'a Source| match entry.language {
        Language::Java => java::plan(entry, sources, memory_bytes),
        Language::Python => python::plan(entry, sources, root_name),
        _ => native::plan(entry, sources),
    };
    let plans: Vec<_> = starts.into_iter().map(|(entry, start)| (plan(entry), start)).collect();
    // A class or a module may have a `main` to try itself out, and still be only a part.
    let users = plans.iter().filter(|(plan, start)| *start != Start::Idle && !is_aside(plan.files[0]));
    let uses: HashSet<_> =
        users.flat_map(|(plan, _)| plan.files.iter().map(|part| (&plan.files[0].path, &part.path))).collect();
    let is_part =
        |entry: &Source| uses.iter().any(|&(user, part)| *part == entry.path && !uses.contains(&(part, user)));
    let rank = |plan: &Plan, start: Start| {
        let entry = plan.files[0];
        let is_named_so = entry.stem().trim_matches('_').eq_ignore_ascii_case("main");
        let is_surely_it = is_named_so && start == Start::Declared;
        (start == Start::Idle, is_aside(entry), !is_surely_it, is_part(entry), start, !is_named_so)
    };
    let ranks: Vec<_> = plans.iter().map(|(plan, start)| rank(plan, *start)).collect();
    let best = ranks.iter().min().copied();
    plans.into_iter().zip(ranks).filter(|&(_, rank)| Some(rank) == best).map(|((plan, _), _)| plan).collect()
}

/// How clearly a file is meant to be started, the clearest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Start {
    Declared,
    Possible,
    /// It only defines things.
    Idle,
}

impl Start {
    fn of(source: &Source) -> Option<Self> {
        match source.language {
            Language::Java => {
                code::java::main(source).map(|main| if main.is_classic { Self::Declared } else { Self::Possible })
            }
            Language::C | Language::Cpp => code::native::has_main(source).then_some(Self::Declared),
            Language::Header => None,
            Language::Python if source.stem() == "__init__" => None,
            Language::Python if source.stem() == "__main__" || code::python::starts_itself(source) => {
                Some(Self::Declared)
            }
            Language::Python => Some(if code::python::does_anything(source) { Self::Possible } else { Self::Idle }),
        }
    }
}
