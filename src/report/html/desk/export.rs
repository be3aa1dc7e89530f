//! Writes a desk's folder. Of what is in it already, only the desk's own files are ever replaced.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use tiny_sort::stable::sort_by_key;

use super::shelf::{self, Inventory, Shelf};
use super::{class_id, frame, panel, roll};
use crate::build::Submission;
use crate::course::{Names, Warnings};
use crate::files::{resolve, show};
use crate::mark::{Scheme, may_be_same};
use crate::pattern::pattern;
use crate::report::export::Format;
use crate::report::feedback;
use crate::report::html::shell::DESK;
use crate::report::view::StaffView;
use crate::results::{GradeResults, Graded};

const INDEX: &str = "index.html";
const PANELS: &str = "pages";
const CLASS: &str = "pages/class.json";
const INVENTORY: &str = "pages/files.json";

pub struct Desk<'a> {
    folder: &'a Path,
    submissions: &'a [Submission],
    /// What must not be copied along with a submission.
    secrets: &'a [PathBuf],
}

impl<'a> Desk<'a> {
    /// One that shows the files of an earlier export, if there was one.
    pub fn at(folder: &'a Path) -> Self {
        Self { folder, submissions: &[], secrets: &[] }
    }

    pub fn with_files(self, submissions: &'a [Submission], secrets: &'a [PathBuf]) -> Self {
        Self { submissions, secrets, ..self }
    }

    /// The files and folders that it writes.
    pub fn paths(&self) -> [PathBuf; 4] {
        [INDEX, PANELS, shelf::FOLDER, shelf::ABSENT].map(|name| self.folder.join(name))
    }

    /// Finds a bad path before the work is done.
    pub fn try_path(&self) -> Result<()> {
        ensure!(self.folder != "-", "--export-desk takes a folder, not standard output");
        let folder = resolve(self.folder);
        if let Some(inside) = self.submissions.iter().find(|submission| resolve(&submission.path).starts_with(&folder))
        {
            bail!("refusing to write a desk to {}, which holds the submission {}", show(self.folder), inside.name);
        }
        let is_desk = self.folder.join(INVENTORY).is_file();
        for path in self.paths() {
            let is_taken = path.is_symlink() || (path.exists() && !is_desk);
            ensure!(!is_taken, "refusing to write a desk over {}, which is not part of one", show(&path));
        }
        self.inventory()?;
        Format::Page.try_path(&self.folder.join(INDEX))
    }

    fn inventory(&self) -> Result<Inventory> {
        let path = self.folder.join(INVENTORY);
        if !path.exists() {
            return Ok(Inventory::new());
        }
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(&path)?)?);
        read().with_context(|| format!("cannot read {}; remove the desk's folder, or name a new one", show(&path)))
    }

    fn write_inventory(&self, inventory: &Inventory) -> Result<()> {
        shelf::replace(&self.folder.join(INVENTORY), &serde_json::to_vec(inventory)?)
    }

    /// Its first page, if it has been exported before.
    pub fn earlier_index(&self) -> Option<PathBuf> {
        Some(self.folder.join(INDEX)).filter(|index| index.exists())
    }

    /// `ran` has the code of each submission that was just graded, which may not be the attempt that counts.
    pub fn write(&self, results: &GradeResults, ran: &BTreeMap<String, String>, warnings: &mut Warnings) -> Result<()> {
        self.try_path()?;
        let mut inventory = self.inventory()?;
        // First of all, so that an export that is cut short leaves a folder that is known for a desk.
        self.write_inventory(&inventory)?;
        let (names, mazes) = (Names::new(&results.names()), roll::common_mazes(results));
        let handed_in: HashMap<_, _> =
            self.submissions.iter().map(|submission| (&submission.name, submission)).collect();
        let fresh_files =
            |graded: &Graded| handed_in.get(&graded.name).filter(|_| ran.get(&graded.name) == Some(&graded.code));
        let listed: HashMap<_, _> = results.submissions.iter().map(|graded| (&graded.name, graded)).collect();
        let is_present = |name: &String, shelf: &Shelf| {
            listed.get(name).is_some_and(|it| fresh_files(it).is_some() || may_be_same(&shelf.code, &it.code))
        };
        // Those that leave go first, since one that comes back may need the name of their folder.
        let mut shelves: Vec<_> = inventory.iter().map(|(name, shelf)| (is_present(name, shelf), shelf)).collect();
        sort_by_key(&mut shelves, |&(is_present, _)| is_present);
        shelves.into_iter().try_for_each(|(is_present, shelf)| shelf.set_present(self.folder, is_present))?;

        let scheme = Scheme::of(results);
        let students = results.submissions.par_iter().map(|graded| {
            let fresh = || Shelf::named(feedback::safe_name(&graded.name, names.alike(&graded.name)));
            let mut shelf = inventory.get(&graded.name).cloned().unwrap_or_else(fresh);
            let unwritten = match fresh_files(graded) {
                Some(submission) => shelf.stock(self.folder, submission, &graded.code, self.secrets)?,
                None => Vec::new(),
            };
            let view = StaffView::new(graded);
            let page = self.write_panel(panel::panel(&view, &shelf, self.folder, &scheme).into_string())?;
            anyhow::Ok((roll::student(&view, &page, &mazes, &scheme), page, shelf, unwritten))
        });
        let students: Vec<_> = students.collect::<Result<_>>()?;

        let (mut roll, mut pages) = (Vec::new(), HashSet::new());
        for (graded, (student, page, shelf, unwritten)) in results.submissions.iter().zip(students) {
            roll.push(student);
            pages.insert(self.folder.join(page));
            inventory.insert(graded.name.clone(), shelf);
            unwritten
                .into_iter()
                .for_each(|why| warnings.add("files that the desk does not have as they were handed in", why));
        }
        self.write_inventory(&inventory)?;
        let id = class_id::settle(&self.folder.join(CLASS), results)?;
        let index = frame::page(results, &roll::class(results, &id, &mazes, roll));
        Format::Page.replace(&self.folder.join(INDEX), |out| Ok(index.write(out, &DESK)?))?;
        self.remove_panels_but(&pages)
    }

    /// It is named for what it holds, so a page that is still open from an earlier export never gets another's.
    fn write_panel(&self, markup: String) -> Result<String> {
        let script = format!("document.currentScript.dataset.markup = {};\n", serde_json::Value::from(markup));
        let page = format!("{PANELS}/{:.32}.js", shelf::hash_of(script.as_bytes()));
        shelf::replace(&self.folder.join(&page), script.as_bytes()).map(|()| page)
    }

    fn remove_panels_but(&self, wanted: &HashSet<PathBuf>) -> Result<()> {
        for entry in fs::read_dir(self.folder.join(PANELS))? {
            let entry = entry?;
            if pattern!(r"^[0-9a-f]{32}\.js$").is_match(&entry.file_name().to_string_lossy())
                && !wanted.contains(&entry.path())
            {
                fs::remove_file(entry.path()).with_context(|| format!("cannot remove {}", show(&entry.path())))?;
            }
        }
        Ok(())
    }
}
