//! What the case folder and the golden folder hold.

use std::collections::HashSet;

use anyhow::{Result, bail};
use rayon::prelude::*;

use super::folders::Suite;
use super::goldens::{Goldens, file_name, is_draft};
use crate::cases::{self, Listing, is_within};
use crate::files::show;
use crate::results::Folders;

pub struct Survey {
    pub goldens: Goldens,
    pub folders: Folders,
    /// Every case, and the selected ones.
    pub all_names: Vec<String>,
    pub names: Vec<String>,
    /// Every golden file that has no case, and the selected ones.
    pub all_orphans: Vec<String>,
    pub orphans: Vec<String>,
    /// Unfinished golden files, which a killed `update` leaves.
    pub drafts: Vec<String>,
    pub warnings: Vec<String>,
    pub errors: Vec<String>,
    /// Whether both folders were walked without trouble, selected or not.
    pub complete: bool,
    /// Whether there are golden files and not one of them has a case.
    pub unrelated: bool,
}

/// It is an error to select no case, unless `orphans_will_do` and a path names one of those.
pub fn survey(suite: &Suite, orphans_will_do: bool) -> Result<Survey> {
    let mut goldens = Goldens { folder: suite.expected.clone(), beside: None };
    let (listed, mut found) = rayon::join(|| cases::find(&suite.cases, &suite.outputs), || goldens.list());
    let Listing { names: all_names, troubles, answers } = listed?;
    let is_case = |name: &str| all_names.binary_search_by(|case| case.as_str().cmp(name)).is_ok();
    let mut warnings = cases::clashes(&all_names);
    if answers.is_some() && !suite.insists_on_expected {
        if found.names.iter().filter_map(|golden| golden.strip_suffix(".golden")).any(is_case) {
            let (cases, expected) = (show(&suite.cases), show(&suite.expected));
            warnings.push(format!(
                "the answers beside the cases in {cases} are not used, since {expected} has golden files"
            ));
        } else {
            goldens = Goldens { folder: suite.cases.clone(), beside: answers };
            found = goldens.list();
        }
    }

    let (drafts, golden_names): (Vec<_>, Vec<_>) = found.names.into_iter().partition(|name| is_draft(name));
    let case_of = |golden: &str| goldens.case_of(golden, &all_names).unwrap_or_default();
    let is_orphan = |golden: &String| {
        let name = case_of(golden);
        // A case that could not be read, or that sits in such a folder, is still a case. `a.out` is a program.
        !is_case(&name)
            && !troubles.iter().any(|trouble| is_within(&name, &trouble.name))
            && file_name(golden) != "a.out"
    };
    let golden_count = golden_names.len();
    let mut all_orphans: Vec<_> = golden_names.into_par_iter().filter(is_orphan).collect();
    spare_linked(&goldens, &mut all_orphans, &all_names);
    let lost_cases: Vec<_> = all_orphans.iter().map(|orphan| case_of(orphan)).collect();

    let mut selection = suite.selection.clone();
    for scope in selection.scopes.iter_mut().filter(|scope| !is_case(scope)) {
        goldens.case_of(scope, &all_names).into_iter().for_each(|case| *scope = case);
    }
    let is_selected = selection.among(all_names.iter().chain(&lost_cases))?;
    let names: Vec<_> = all_names.iter().filter(|name| is_selected(name)).cloned().collect();
    let orphans: Vec<_> = all_orphans.iter().filter(|orphan| is_selected(&case_of(orphan))).cloned().collect();

    let complete = troubles.is_empty() && found.troubles.is_empty();
    let selected = troubles.into_iter().chain(found.troubles).filter(|trouble| selection.touches(&trouble.name));
    let errors: Vec<_> = selected.map(|trouble| trouble.message).collect();
    let holds_none = |scope: &&String| !all_names.iter().chain(&lost_cases).any(|name| is_within(name, scope));
    let names_orphans = !orphans.is_empty() && selection.scopes.iter().any(|scope| scope != ".");
    let unmatched = selection.scopes.iter().find(holds_none);
    if errors.is_empty() {
        if let Some(scope) =
            unmatched.or(selection.scopes.first().filter(|_| names.is_empty() && names_orphans && !orphans_will_do))
        {
            bail!("no case found at {}", show(&suite.cases.join(scope)));
        } else if names.is_empty() && !names_orphans {
            let reason = format!(": the filter matches none of the {}", all_names.len());
            bail!("no case found in {}{}", show(&suite.cases), if all_names.is_empty() { "" } else { &reason });
        }
    }
    drop(is_selected);
    let unrelated = golden_count > 0 && all_orphans.len() == golden_count;
    let folders = Folders {
        cases: show(&suite.cases),
        expected: show(&goldens.folder),
        beside: goldens.beside.clone(),
        selection: suite.selection_arguments.clone(),
        run: suite.solver.as_ref().map(|solver| solver.run.text.clone()),
    };
    Ok(Survey {
        goldens,
        folders,
        all_names,
        names,
        all_orphans,
        orphans,
        drafts,
        warnings,
        errors,
        complete,
        unrelated,
    })
}

/// A golden file that a case reaches through a link is no orphan, whatever its own name.
fn spare_linked(goldens: &Goldens, orphans: &mut Vec<String>, names: &[String]) {
    if !orphans.is_empty() {
        let live: HashSet<_> = names.par_iter().filter_map(|name| goldens.path(name).canonicalize().ok()).collect();
        orphans.retain(|orphan| !goldens.folder.join(orphan).canonicalize().is_ok_and(|path| live.contains(&path)));
    }
}
