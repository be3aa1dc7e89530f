//! The paths on the command line become a class's submissions, each with a name of its own.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::download::{Download, is_feedback_zip, is_work};
use super::gather::gather;
use super::label::Label;
use super::names::{Names, one_of};
use super::naming;
use super::roster::Roster;
use super::warnings::Warnings;
use super::wildcard;
use crate::build::part::{Part, Place};
use crate::build::unpack::{FileKind, is_litter};
use crate::build::{Options, Submission};
use crate::files::{resolve, show};

#[derive(Default)]
pub struct Intake {
    pub submissions: Vec<Submission>,
    /// The resolved places that hold several students' files, or more of one's than its `path` covers.
    pub shared: Vec<PathBuf>,
    pub warnings: Warnings,
    /// Each submission's rows in the roster, in words.
    rows: HashMap<String, String>,
}

/// The paths that were meant: this folder if none was given, with wildcards expanded and without litter or our own feedback.
pub fn paths(given: &[PathBuf]) -> Vec<PathBuf> {
    let is_wanted = |path: &PathBuf| {
        !path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy())) && !is_feedback_zip(path)
    };
    let expanded = given.iter().flat_map(|path| wildcard::expand(path)).filter(is_wanted);
    if given.is_empty() { vec![".".into()] } else { expanded.collect() }
}

/// Tells of a resolved path whether it is part of what was handed in. The results of a run in the
/// submission's own folder may go beside its files.
pub fn holds(paths: &[PathBuf]) -> impl Fn(&Path) -> bool + use<> {
    let (here, roots): (_, Vec<_>) = (resolve(Path::new(".")), paths.iter().map(|path| resolve(path)).collect());
    move |path| {
        let is_code = path.is_file() && FileKind::of(&path.to_string_lossy()).is_code();
        roots.iter().any(|root| path.starts_with(root) && (*root != here || is_code))
    }
}

impl Intake {
    /// `ours` are the outputs, the sheets and the roster, which may lie among the submissions.
    pub fn of(paths: &[PathBuf], ours: &[PathBuf], roster: Option<&Roster>) -> Result<Self> {
        ensure!(!paths.is_empty(), "no submission was given, only clutter");
        let mut by_folder: BTreeMap<PathBuf, Vec<Part>> = BTreeMap::new();
        let mut order = HashMap::new();
        for (at, path) in paths.iter().enumerate() {
            path.metadata().with_context(|| format!("cannot open the submission {}", show(path)))?;
            ensure!(order.insert(path.as_path(), at).is_none(), "the submission {} is given twice", show(path));
            by_folder.entry(resolve(&path.join(".."))).or_default().push(Part::on_disk(path));
        }
        let ours: Vec<_> = ours.iter().map(|path| resolve(path)).collect();
        let is_ours = |part: &Part| matches!(&part.place, Place::Disk(path) if ours.contains(&resolve(path)));

        let (mut intake, mut downloads, mut wholes) = (Self::default(), Vec::new(), Vec::new());
        for (folder, parts) in by_folder {
            let Download { labelled, strays } = Download::of(parts, &Part::on_disk(&folder).name);
            wholes.extend(strays.into_iter().filter(|part| labelled.is_empty() || !is_ours(part)));
            if labelled.len() > 1 {
                intake.shared.extend(labelled.iter().map(|(_, part)| resolve(part.path())));
            }
            downloads.extend(Some(labelled).filter(|labelled| !labelled.is_empty()));
        }
        wholes.sort_by_cached_key(|whole| order[whole.path()]);

        let (mut own, mut single_senders) = (Vec::new(), Vec::new());
        for whole in wholes {
            let inside = Download::open(&whole, &is_ours);
            if inside.is_from_a_site() && (paths.len() == 1 || inside.sender_count() > 1) {
                downloads.push(intake.take(&whole, inside));
            } else if inside.is_from_a_site() {
                single_senders.push((whole, inside));
            } else if paths.len() == 1 && roster.is_some_and(|roster| is_class(&inside.strays, roster)) {
                own.extend(inside.strays.into_iter().filter(is_work).map(member_of_class));
                intake.shared.push(resolve(whole.path()));
            } else {
                own.push((whole, Submission::default()));
            }
        }
        // Beside a download it is a latecomer. Otherwise the instructor has sorted the files into folders.
        let has_download = !downloads.is_empty();
        for (whole, inside) in single_senders {
            if has_download {
                downloads.push(intake.take(&whole, inside));
            } else {
                let mut submission = gather(vec![inside.labelled]).submissions.pop().unwrap_or_default();
                submission.parts.extend(inside.strays);
                own.push((whole, submission));
            }
        }

        let gathered = gather(downloads);
        intake.warnings.list("handed in text or a link but no file, and so were not graded", gathered.without_files);
        intake.warnings.list("attempts whose dates could not be read; check which one was graded", gathered.unordered);
        intake.submissions = gathered.submissions;
        let names = naming::distinct(own.iter().map(|(whole, _)| whole), &intake.names())?;
        for ((whole, submission), name) in own.into_iter().zip(names) {
            intake.submissions.push(Submission { name, path: whole.path().to_owned(), ..submission });
        }
        ensure!(!intake.submissions.is_empty(), "nobody in the download handed in a file");
        if let Some(roster) = roster {
            let rows = roster.annotate(intake.submissions.iter_mut().map(|own| (own.name.as_str(), &mut own.delivery)));
            intake.rows = intake.submissions.iter().map(|own| own.name.clone()).zip(rows).collect();
        }
        Ok(intake)
    }

    pub fn names(&self) -> Vec<String> {
        let names: BTreeSet<_> = self.submissions.iter().map(|submission| submission.name.clone()).collect();
        names.into_iter().collect()
    }

    /// Flags win over a submission's `own` settings, and those over the class's.
    pub fn set_options<'a>(&mut self, flags: &Options, own: impl Iterator<Item = (&'a str, Options)>, class: &Options) {
        let (names, mut by_name) = (Names::new(&self.names()), HashMap::new());
        for (key, options) in own {
            match names.find(&[key]).ok() {
                Some(name) => drop(by_name.insert(name, options)),
                None if self.submissions.len() == 1 => {}
                None => {
                    self.warnings.say(format!("the settings name the submission `{key}`, which is not among these"))
                }
            }
        }
        for submission in &mut self.submissions {
            let own = by_name.remove(submission.name.as_str()).unwrap_or_default();
            submission.options = flags.clone().or(own).or(class.clone());
        }
    }

    /// Keeps the one submission that `typed` names. The others' files become `shared`, and so stay hidden from it.
    pub fn keep_only(&mut self, typed: &str) -> Result<()> {
        let name = one_of(typed, self.submissions.iter().map(|own| (own.name.as_str(), &own.delivery)), &self.names())?;
        let others: Vec<_> = self.submissions.extract_if(.., |own| own.name != name).collect();
        let own = resolve(&self.submissions[0].path);
        self.shared.extend(others.iter().map(|other| resolve(&other.path)).filter(|other| !own.starts_with(other)));
        Ok(())
    }

    /// How a submission came and whose it is, as lines for a person.
    pub fn describe(&self, submission: &Submission) -> impl Iterator<Item = String> {
        let rows = self.rows.get(&submission.name).map(|rows| format!("roster: {rows}"));
        submission.delivery.describe().into_iter().chain(rows)
    }

    fn take(&mut self, whole: &Part, Download { labelled, strays }: Download) -> Vec<(Label, Part)> {
        self.shared.push(resolve(whole.path()));
        let strays = strays.into_iter().filter(|part| is_work(part) || FileKind::of(&part.name) != FileKind::Text);
        let title =
            "left out, since the site's name for a student is not on them; give any that is a submission by itself";
        self.warnings.list(title, strays.map(|part| format!("{}: {}", show(whole.path()), part.name)));
        labelled
    }
}

/// Whether most of these are named for students on the roster.
fn is_class(parts: &[Part], roster: &Roster) -> bool {
    let names: Vec<_> = parts.iter().filter(|part| is_work(part)).map(naming::short).collect();
    let known = roster.count_known(&names);
    known > 1 && 2 * known > names.len()
}

fn member_of_class(part: Part) -> (Part, Submission) {
    let name = if part.is_folder { String::new() } else { part.name.clone() };
    (part.clone(), Submission { parts: vec![Part { name, ..part }], ..Submission::default() })
}
