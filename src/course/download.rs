//! Tells a class's download from one student's work, and labels what is in it.

use std::collections::HashSet;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use super::label::{Content, Label};
use crate::build::part::Part;
use crate::build::unpack::FileKind;
use crate::files;
use crate::pattern::pattern;
use crate::results::Site;
use crate::source::decode;

/// How many folders, one inside the other, may lie around a download that someone has zipped again.
const MAX_WRAPPERS: usize = 3;

/// Ends our zip of feedback, whose names are otherwise just like a download's.
pub const FEEDBACK_COMMENT: &str = "mazegrade feedback";

pub fn is_feedback_zip(path: &Path) -> bool {
    let mut end = [0; FEEDBACK_COMMENT.len()];
    let read = files::open_regular(path).and_then(|(mut file, _)| {
        file.seek(SeekFrom::End(-(end.len() as i64))).and_then(|_| file.read_exact(&mut end))
    });
    read.is_ok() && end == FEEDBACK_COMMENT.as_bytes()
}

/// The top of a zip or a folder, or the loose files of one.
#[derive(Default)]
pub struct Download {
    pub labelled: Vec<(Label, Part)>,
    /// What the site did not put there.
    pub strays: Vec<Part>,
}

impl Download {
    /// Looks inside a zip or a folder. `is_ours` knows the roster and the outputs, which may lie there too.
    pub fn open(whole: &Part, is_ours: &dyn Fn(&Part) -> bool) -> Self {
        let (mut folder, mut parts) = (whole.name.trim_end_matches(".zip").to_owned(), whole.children());
        for _ in 0..MAX_WRAPPERS {
            parts.retain(|part| !is_ours(part) && !part.name.starts_with('.'));
            match &parts[..] {
                [only] if only.is_folder && readings(only, &folder).is_empty() => {
                    (folder, parts) = (only.name.clone(), only.children());
                }
                _ => break,
            }
        }
        Self::of(parts, &folder)
    }

    /// `folder` is the name of the one that the parts lie in.
    pub fn of(parts: Vec<Part>, folder: &str) -> Self {
        let plain = Plain::among(parts.iter().map(|part| readings(part, folder)));
        let mut download = Self { labelled: Vec::with_capacity(parts.len()), strays: Vec::new() };
        for part in parts {
            match readings(&part, folder).into_iter().min_by_key(|label| plain.distance(label)) {
                Some(label) => download.labelled.push((with_login(label, &part), part)),
                None => download.strays.push(part),
            }
        }
        if download.is_chance_likeness() {
            download.strays.extend(download.labelled.drain(..).map(|(_, part)| part));
        }
        if download.labelled.iter().any(|(label, _)| label.sender.site == Site::Brightspace) {
            download.strays.retain(|part| part.name != "index.html");
        }
        download
    }

    /// Canvas's form is so plain that a student's own mazes, such as `open_10_10_a.txt`, can have it too.
    pub fn is_from_a_site(&self) -> bool {
        let is_telling = |(label, part): &&(Label, Part)| {
            label.sender.site != Site::Canvas || FileKind::of(&part.name) != FileKind::Text || is_work(part)
        };
        self.labelled.iter().filter(is_telling).count() > self.strays.iter().filter(|part| is_work(part)).count()
    }

    pub fn sender_count(&self) -> usize {
        self.labelled.iter().map(|(label, _)| label.submission()).collect::<HashSet<_>>().len()
    }

    /// `hw_1_1001_maze.py` and `hw_1_1002_maze.py` are two students', since Canvas repeats neither a name nor a number.
    fn is_chance_likeness(&self) -> bool {
        let labels = || self.labelled.iter().map(|(label, _)| label);
        let (names, numbers): (HashSet<_>, HashSet<_>) =
            labels().map(|label| (&label.sender.attachment, label.attachment)).unzip();
        labels().all(|label| label.sender.attachment.is_some())
            && names.len().min(numbers.len()) == 1
            && self.labelled.len() > 1
            && self.sender_count() == 1
    }
}

/// Whether it could be, or hold, a program.
pub fn is_work(part: &Part) -> bool {
    let is_wrapped_code = |name| matches!(FileKind::of(name), FileKind::Source | FileKind::Archive);
    part.is_folder || is_wrapped_code(&part.name) || is_wrapped_code(part.name.trim_end_matches(".txt"))
}

fn readings(part: &Part, folder: &str) -> Vec<Label> {
    let repository = || Label::of_repository(&part.name, folder).filter(|_| part.is_folder);
    Some(Label::readings(&part.name))
        .filter(|labels| !labels.is_empty())
        .unwrap_or_else(|| Vec::from_iter(repository()))
}

/// Blackboard joins the assignment to the login with a sign that both may hold. Its receipt gives the login alone.
fn with_login(mut label: Label, part: &Part) -> Label {
    if label.content == Content::Receipt
        && let Some(head) = part.head()
        && let Some(found) = pattern!(r"^[^\n]*\(([^()\n]+)\)\s*\n").captures(&decode(&head))
        && label.sender.name.ends_with(&format!("_{}", &found[1]))
    {
        label.sender.id = Some(found[1].into());
    }
    label
}

/// What the names that can be read in only one way say of the others.
struct Plain {
    submissions: HashSet<String>,
    usual_digits: Option<[usize; 2]>,
}

impl Plain {
    fn among(names: impl Iterator<Item = Vec<Label>>) -> Self {
        let (mut submissions, mut sizes) = (HashSet::new(), Vec::new());
        for label in names.filter(|readings| readings.len() == 1).flatten().filter(|label| label.attachment > 0) {
            submissions.insert(label.submission());
            sizes.push(digits(&label));
        }
        sizes.sort_unstable();
        Self { submissions, usual_digits: sizes.get(sizes.len() / 2).copied() }
    }

    fn distance(&self, label: &Label) -> (bool, usize) {
        let usual = self.usual_digits.filter(|_| label.attachment > 0).into_iter().flatten();
        let is_known = self.submissions.contains(&label.submission());
        (!is_known, usual.zip(digits(label)).map(|(usual, own)| usual.abs_diff(own)).sum())
    }
}

fn digits(label: &Label) -> [usize; 2] {
    [label.sender.id.as_ref().map_or(0, String::len), label.attachment.to_string().len()]
}
