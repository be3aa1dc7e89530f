//! Gathers each student's files from downloads, and keeps their last attempt.

use std::collections::{BTreeMap, HashSet};

use tiny_sort::stable::sort_by_key;

use super::label::{Content, Label};
use crate::build::Submission;
use crate::build::part::Part;
use crate::build::unpack::FileKind;
use crate::pattern::pattern;
use crate::results::{Delivery, Sender, Site, Time};

#[derive(Default)]
pub struct Gathered {
    pub submissions: Vec<Submission>,
    /// Those who typed text or a link into the site, and uploaded nothing.
    pub without_files: Vec<String>,
    /// Those whose attempts have dates that could not be read.
    pub unordered: Vec<String>,
}

/// What tells one attempt from another: its time, its date as written if that cannot be read, and its download.
type Attempt = (Option<Time>, Option<String>, usize);

pub fn gather(downloads: Vec<Vec<(Label, Part)>>) -> Gathered {
    let mut files: Vec<_> = downloads
        .into_iter()
        .enumerate()
        .flat_map(|(download, files)| files.into_iter().map(move |file| (file.0.submission(), download, file)))
        .collect();
    files.sort_unstable_by(|a, b| (&b.0, b.1, &b.2.1.name).cmp(&(&a.0, a.1, &a.2.1.name)));
    let mut gathered = Gathered::default();
    while let Some(name) = files.last().map(|file| file.0.clone()) {
        let own = files.drain(files.partition_point(|file| file.0 > name)..);
        let (mut attempts, mut id) = (BTreeMap::<Attempt, Vec<_>>::new(), None);
        for (_, download, (label, part)) in own.rev() {
            id = id.or(label.sender.id.clone());
            let is_undated = label.sender.site == Site::Brightspace && label.time.is_none();
            let attempt = (label.time, label.sender.reply_to.clone().filter(|_| is_undated), download);
            if let Content::Upload(_) = label.content {
                attempts.entry(attempt).or_default().push((label, part));
            }
        }
        let newest = |files: &[(Label, Part)]| files.iter().map(|(label, _)| label.attachment).max();
        // The same attempt may be in two downloads.
        let distinct: HashSet<_> =
            attempts.iter().map(|((time, date, _), files)| (*time, date.clone(), newest(files))).collect();
        if distinct.len() > 1 && distinct.iter().any(|(_, date, _)| date.is_some()) {
            gathered.unordered.push(name.clone());
        }
        match attempts.into_iter().max_by_key(|((time, _, download), files)| (*time, newest(files), *download)) {
            Some((_, files)) => gathered.submissions.push(submission(name, id, files, distinct.len() - 1)),
            None => gathered.without_files.push(name),
        }
    }
    gathered
}

/// `files` is not empty.
fn submission(name: String, id: Option<String>, mut files: Vec<(Label, Part)>, earlier_attempts: usize) -> Submission {
    for (label, part) in &mut files {
        if let Content::Upload(own) = &label.content {
            part.name = if own.is_empty() && !part.is_folder { "upload".into() } else { own.clone() };
        }
    }
    sort_by_key(&mut files, |(label, _)| std::cmp::Reverse(label.attachment));
    let (uploads, is_late) = (files.len(), files[0].0.is_late);
    let (time, upload) = (files[0].0.time, Some(files[0].0.attachment).filter(|&number| number > 0));
    if files[0].0.sender.site == Site::Canvas {
        undo_numbering(&mut files);
    }
    // Canvas shows feedback under the name of the file that it answers, so that had best be text.
    let (answered, part) = files.iter().min_by_key(|(_, part)| FileKind::of(&part.name)).unwrap_or(&files[0]);
    let delivery = Delivery {
        sender: Some(Sender { id, ..answered.sender.clone() }),
        earlier_attempts: earlier_attempts + usize::from(files.len() < uploads),
        late: is_late.then(|| "late".into()),
        time,
        upload,
        ..Delivery::default()
    };
    let path = part.path().to_owned();
    let mut parts: Vec<_> = files.into_iter().map(|(_, part)| part).collect();
    parts.shrink_to_fit();
    Submission { name, path, parts, delivery, ..Submission::default() }
}

/// Canvas calls a second `main.c` `main-1.c`. `files` has the newest first, and that is the one that counts.
fn undo_numbering(files: &mut Vec<(Label, Part)>) {
    let unnumbered = |name: &str| pattern!(r"^(.+)-\d{1,3}((?:\.[^.]+)?)$").replace(name, "$1$2").into_owned();
    let names: Vec<_> = files.iter().map(|(_, part)| unnumbered(&part.name)).collect();
    let mut taken = HashSet::new();
    files.retain_mut(|(_, part)| {
        if !taken.insert(part.name.clone()) {
            return false;
        }
        let plain = unnumbered(&part.name);
        // Data files are often numbered by their author.
        let is_program = FileKind::of(&plain).is_code() || FileKind::of(&plain) == FileKind::Archive;
        let may_be_renamed = is_program || names.iter().filter(|name| **name == plain).count() == 1;
        if may_be_renamed && taken.insert(plain.clone()) {
            part.likely_name = Some(plain);
        }
        true
    });
}
