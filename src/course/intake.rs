//! The paths on the command line become a class's submissions, each with a name of its own.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::download::{Download, is_work};
use super::gather::gather;
use super::label::Label;
use super::roster::Roster;
use super::warnings::Warnings;
use super::wildcard;
use crate::files::{resolve, show};
use crate::record::Submission;
use crate::record::part::{Part, Place, readable};
use crate::record::unpack::{FileKind, is_litter};

#[derive(Default)]
pub struct Intake {
    pub submissions: Vec<Submission>,
    /// The resolved places that hold several students' files, or more of one's than its `path` covers.
    pub shared: Vec<PathBuf>,
    pub warnings: Warnings,
}

/// The paths that were meant: this folder if none was given, with wildcards expanded and without litter.
pub fn paths(given: &[PathBuf]) -> Vec<PathBuf> {
    let is_wanted = |path: &PathBuf| !path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy()));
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
        intake.add_named(own)?;
        ensure!(!intake.submissions.is_empty(), "nobody in the download handed in a file");
        Ok(intake)
    }

    fn take(&mut self, whole: &Part, Download { labelled, strays }: Download) -> Vec<(Label, Part)> {
        self.shared.push(resolve(whole.path()));
        let strays = strays.into_iter().filter(|part| is_work(part) || FileKind::of(&part.name) != FileKind::Text);
        let title =
            "left out, since the site's name for a student is not on them; give any that is a submission by itself";
        self.warnings.list(title, strays.map(|part| format!("{}: {}", show(whole.path()), part.name)));
        labelled
    }

    /// A submission is named after its folder, or its file without the ending. Where two would share
    /// a name, they keep their endings, and then their folders.
    fn add_named(&mut self, own: Vec<(Part, Submission)>) -> Result<()> {
        let spellings: Vec<_> = own.iter().map(|(whole, _)| spellings(whole)).collect();
        let mut uses: HashMap<_, usize> = HashMap::new();
        let taken = self.submissions.iter().map(|submission| (0, submission.name.clone()));
        for spelling in spellings.iter().flat_map(|names| names.iter().cloned().enumerate()).chain(taken) {
            *uses.entry(spelling).or_default() += 1;
        }
        for ((whole, submission), names) in own.into_iter().zip(spellings) {
            let name = names.into_iter().enumerate().find(|spelling| uses[spelling] == 1).map(|(_, name)| name);
            let name = name.with_context(|| format!("the submission {} is given twice", show(whole.path())))?;
            self.submissions.push(Submission { name, path: whole.path().to_owned(), ..submission });
        }
        Ok(())
    }
}

/// Whether most of these are named for students on the roster.
fn is_class(parts: &[Part], roster: &Roster) -> bool {
    let names: Vec<_> = parts.iter().filter(|part| is_work(part)).map(|part| spellings(part)[0].clone()).collect();
    let known = roster.count_known(&names);
    known > 1 && 2 * known > names.len()
}

fn member_of_class(part: Part) -> (Part, Submission) {
    let name = if part.is_folder { String::new() } else { part.name.clone() };
    (part.clone(), Submission { parts: vec![Part { name, ..part }], ..Submission::default() })
}

/// Ever longer names. The last shows each byte of a path that is not UTF-8, which may look like one that is.
fn spellings(whole: &Part) -> [String; 4] {
    let long = match &whole.place {
        Place::Disk(path) => path.file_name().map_or_else(|| whole.name.clone(), readable),
        Place::Zipped { .. } => whole.name.clone(),
    };
    let stem = Path::new(&long).file_stem().unwrap_or_default().to_string_lossy();
    let short = if whole.is_folder { long.clone() } else { stem.strip_suffix(".tar").unwrap_or(&stem).into() };
    let shown = show(Path::new(&readable(whole.path().as_os_str())));
    let bytes = whole.path().as_os_str().as_encoded_bytes();
    let exact = if whole.path().to_str().is_some() { shown.clone() } else { bytes.escape_ascii().to_string() };
    [short, long, shown, exact]
}
