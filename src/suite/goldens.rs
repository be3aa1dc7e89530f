//! Where the golden files are: in a folder of their own, or beside their cases.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use crate::cases::{self, Answers, Listing};
use crate::{files, source};

/// A longer transcript is compared, but not read for its answer.
pub const MAX_READ_BYTES: usize = 4 << 20;

pub struct Goldens {
    pub folder: PathBuf,
    /// Set if `folder` is the case folder, and holds `1.out` beside `1.in`.
    pub beside: Option<Answers>,
}

impl Goldens {
    /// The golden file of a case, within the folder.
    pub fn name(&self, case: &str) -> String {
        cases::golden_name(self.beside.as_ref(), case)
    }

    pub fn path(&self, case: &str) -> PathBuf {
        self.folder.join(self.name(case))
    }

    /// The name that a golden file's case has among `cases`, which are in order, or else would have.
    pub fn case_of(&self, golden: &str, cases: &[String]) -> Option<String> {
        match self.beside {
            None => golden.strip_suffix(".golden").map(String::from),
            Some(_) => Answers::case_of(golden, cases),
        }
    }

    /// With the drafts. Links are not followed, so that nothing outside the folder is ever taken for an orphan.
    pub fn list(&self) -> Listing {
        if matches!(self.folder.try_exists(), Ok(false)) {
            return Listing::default();
        }
        let has_ending =
            |name: &str| if self.beside.is_some() { Answers::is_one(name) } else { name.ends_with(".golden") };
        let is_golden = |name: &str| has_ending(name) && !name.starts_with('.') && !name.contains("/.");
        cases::walk(&self.folder, false, |name| is_golden(name) || is_draft(name))
    }
}

/// `expected`, beside the case folder.
pub fn default_folder(cases: &Path) -> PathBuf {
    match cases.components().next_back() {
        Some(Component::Normal(_)) => cases.with_file_name("expected"),
        _ => cases.join("../expected"),
    }
}

pub fn is_draft(name: &str) -> bool {
    file_name(name).starts_with(files::DRAFT_PREFIX)
}

pub fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// `None` if the file cannot be read or is longer than `most` bytes.
pub fn text(path: &Path, most: usize) -> Option<String> {
    let (file, _) = files::open_regular(path).ok().filter(|&(_, length)| length <= most as u64)?;
    let mut bytes = Vec::new();
    file.take(most as u64).read_to_end(&mut bytes).ok()?;
    Some(source::decode(&bytes).into_owned())
}

/// The lines as `--ignore-trailing-space` sees them.
pub fn without_trailing_space(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}
