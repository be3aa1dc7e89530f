//! The steps from what was handed in to a folder that can be built.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::archive::Archive;
use super::copier::Copier;
use super::error::UnpackError;
use super::file_kind::{FileKind, is_clutter};
use super::notebook;
use super::own_names::{self, name_of};
use super::zipped;
use crate::build::part::{Part, Place};
use crate::build::submission::{Options, Submission};
use crate::files::{DRAFT_PREFIX, show};

/// How many archives may lie one inside another.
const MAX_WRAPPINGS: usize = 4;

/// Fills the empty folder `into`, and gives a line for each thing that had to be done to find the program.
/// `secrets` are resolved paths that stay out of the copy.
pub fn unpack(submission: &Submission, into: &Path, secrets: &[PathBuf]) -> Result<Vec<String>, UnpackError> {
    let attempt = |keeps_libraries| {
        let copier = Copier::new(keeps_libraries, secrets);
        Unpacking { options: &submission.options, into, copier, notes: Vec::new() }.all(submission)
    };
    // An instructor's own command may need the libraries, so they stay if they fit.
    let has_commands = submission.options.commands().next().is_some();
    match attempt(has_commands) {
        Err(UnpackError::Refused(_)) if has_commands => {
            fs::remove_dir_all(into).and_then(|()| fs::create_dir(into))?;
            attempt(false)
        }
        unpacked => unpacked,
    }
}

struct Unpacking<'a> {
    options: &'a Options,
    into: &'a Path,
    copier: Copier<'a>,
    notes: Vec<String>,
}

impl Unpacking<'_> {
    fn all(mut self, submission: &Submission) -> Result<Vec<String>, UnpackError> {
        match &submission.parts[..] {
            [] if submission.path.is_dir() => self.copier.copy_folder(&submission.path, self.into)?,
            [] => self.copier.copy_file(&submission.path, &self.into.join(name_of(&submission.path)))?,
            parts => parts.iter().try_for_each(|part| self.copy(part))?,
        }
        self.restore_likely_names(&submission.parts)?;
        let mut files = self.files()?;
        for _ in 0..MAX_WRAPPINGS {
            if has_source(&files) || !self.open_archives(&files)? {
                break;
            }
            files = self.files()?;
        }
        self.undo_disguises(&files)?;
        self.remove_environments()?;
        let files = self.files()?;
        if !submission.parts.is_empty() {
            self.notes.insert(0, self.list(&files));
        }
        self.absence(&files).map_or(Ok(self.notes), Err)
    }

    fn copy(&mut self, part: &Part) -> Result<(), UnpackError> {
        let target = match part.name.as_str() {
            "" => self.into.to_owned(),
            name => match self.copier.target(name, self.into)? {
                Some(target) => target,
                None => return Ok(()),
            },
        };
        match &part.place {
            Place::Disk(path) if part.is_folder => self.copier.copy_folder(path, &target),
            Place::Disk(path) => self.copier.copy_file(path, &target),
            Place::Zipped { zip, depth, files } => {
                let mut reader = zipped::open(zip)?;
                for stored in files {
                    let mut contents = stored.read(&mut reader)?;
                    let path = zipped::with_slashes(&contents.name()?);
                    let target = match path.splitn(depth + 1, '/').nth(*depth) {
                        Some(within) => self.copier.target(within, &target)?,
                        None => Some(target.clone()),
                    };
                    let is_program = stored.is_program || !part.is_folder;
                    target.map_or(Ok(()), |to| self.copier.write(&mut contents, stored.size, is_program, &to))?;
                }
                Ok(())
            }
        }
    }

    /// A name that the code or a command uses as it stands is the file's own after all.
    fn restore_likely_names(&mut self, parts: &[Part]) -> Result<(), UnpackError> {
        let mut doubtful: Vec<_> = parts.iter().filter(|part| part.likely_name.is_some()).collect();
        if doubtful.is_empty() {
            return Ok(());
        }
        let code = self.files()?.into_iter().filter(|file| kind(file).is_code());
        for text in code.filter_map(|file| own_names::text_of(&file)).chain(self.options.commands().cloned()) {
            doubtful.retain(|part| !text.contains(&part.name));
        }
        for part in doubtful {
            let file = self.copier.target(&part.name, self.into)?;
            self.notes.extend(own_names::rename(file.as_slice(), |_| part.likely_name.clone())?);
        }
        Ok(())
    }

    /// The student's own files so far, in order.
    fn files(&self) -> Result<Vec<PathBuf>, UnpackError> {
        let entries = WalkDir::new(self.into).min_depth(1).sort_by_file_name().into_iter();
        let own = entries.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
        let own: Vec<_> = own.collect::<Result<_, _>>().map_err(UnpackError::unlisted)?;
        Ok(own.into_iter().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect())
    }

    fn list(&self, files: &[PathBuf]) -> String {
        const MOST: usize = 12;
        let names = files.iter().take(MOST).map(|file| show(file.strip_prefix(self.into).unwrap_or(file)));
        let others = (files.len() > MOST).then(|| format!("and {} more", files.len() - MOST));
        format!("files: {}", names.chain(others).collect::<Vec<_>>().join(", "))
    }

    /// A Python environment of any name has scripts and headers of its own, which would pass for the program.
    fn remove_environments(&self) -> Result<(), UnpackError> {
        let has_commands = self.options.commands().next().is_some();
        for marker in self.files()?.iter().filter(|file| file.ends_with("pyvenv.cfg") && !has_commands) {
            let folders = ["bin", "Scripts", "include", "Include"].map(|folder| marker.with_file_name(folder));
            folders.iter().filter(|folder| folder.is_dir()).try_for_each(fs::remove_dir_all)?;
        }
        Ok(())
    }

    /// Puts each archive's contents in its place, and says whether there was one.
    fn open_archives(&mut self, files: &[PathBuf]) -> Result<bool, UnpackError> {
        let found = files.iter().filter_map(|file| Some((file, Archive::of(file)?)));
        let archives: Vec<_> = found.filter(|(_, archive)| !matches!(archive, Archive::Unsupported(_))).collect();
        if self.options.run.is_some() {
            // The command knows its program, which may be a jar or use an archive as it is.
            let is_wrapping = |file: &PathBuf| {
                let is_used = file.extension().is_some_and(|ending| ending == "jar")
                    || self.options.commands().any(|command| command.contains(&name_of(file)));
                archives.iter().any(|(archive, _)| *archive == file) && !is_used
            };
            if !files.iter().all(|file| is_wrapping(file) || matches!(kind(file), FileKind::Document | FileKind::Text))
            {
                return Ok(false);
            }
        }
        for &(file, archive) in &archives {
            // Out of the way first, since it may hold a file of its own name.
            let (aside, stem) = (file.with_file_name(DRAFT_PREFIX), Path::new(file.file_stem().unwrap_or_default()));
            fs::rename(file, &aside)?;
            self.copier.give_back(aside.metadata()?.len());
            let into = if archives.len() == 1 { file.parent().unwrap_or(self.into) } else { file };
            archive.extract(&aside, stem, into, &mut self.copier)?;
            fs::remove_file(aside)?;
            self.notes.push(format!("unpacked: {}", name_of(file)));
        }
        Ok(!archives.is_empty())
    }

    fn undo_disguises(&mut self, files: &[PathBuf]) -> Result<(), UnpackError> {
        // Beside real source, `old.cpp.txt` was switched off on purpose. A header does nothing until it is included.
        let is_wanted = |name: &String| FileKind::of(name) == FileKind::Header || !has_source(files);
        let own_name = |file: &Path| {
            let is_used = self.options.commands().any(|command| command.contains(&name_of(file)));
            own_names::without_disguise(&name_of(file)).filter(|name| !is_used && is_wanted(name))
        };
        let notes = own_names::rename(files, |file| own_name(file).filter(|_| own_names::text_of(file).is_some()))?;
        self.notes.extend(notes);
        let files = self.files()?;
        if !has_source(&files) && self.options.commands().next().is_none() {
            for file in &files {
                self.notes.extend(notebook::extract(file)?);
            }
            self.notes.extend(own_names::rename(&files, own_names::by_contents)?);
        }
        Ok(())
    }

    /// Why there is nothing to run, if there plainly is not.
    fn absence(&self, files: &[PathBuf]) -> Option<UnpackError> {
        const NONE_FOUND: &str = "no Java, C, C++ or Python program was found in it";
        let (is_detected, is_archive) = (self.options.run.is_none(), |file: &&PathBuf| kind(file) == FileKind::Archive);
        let is_inert = |file: &PathBuf| match Archive::of(file) {
            Some(archive) => matches!(archive, Archive::Unsupported(_)),
            None => kind(file) == FileKind::Document,
        };
        if has_source(files) || !is_detected && (files.is_empty() || !files.iter().all(is_inert)) {
            return None;
        }
        let unopened = |file: &PathBuf| {
            let why = match Archive::of(file)? {
                Archive::Unsupported(format) => format!("is in the {format} format, which cannot be opened here"),
                _ => format!("lies inside {MAX_WRAPPINGS} other archives, which is the limit"),
            };
            Some(format!("the archive {} {why}; unpack it, and grade that folder", name_of(file)))
        };
        let broken =
            || Some(format!("the archive {} is broken and cannot be opened", name_of(files.iter().find(is_archive)?)));
        let unread = || {
            let name = name_of(files.iter().find(|file| notebook::is_notebook(file))?);
            Some(format!("the notebook {name} is broken, too large, or not in Python; save its code as a source file"))
        };
        if let Some(reason) = files.iter().find_map(unopened).or_else(broken).or_else(unread) {
            return Some(UnpackError::Refused(reason));
        }
        let reports: Vec<_> = files.iter().filter(|file| kind(file) == FileKind::Document).take(3).collect();
        let is_report_only = files.iter().all(|file| matches!(kind(file), FileKind::Document | FileKind::Text));
        Some(UnpackError::NoProgram(if is_report_only && !reports.is_empty() {
            let names: Vec<_> = reports.into_iter().map(|file| name_of(file)).collect();
            format!("only a report was handed in ({}): {NONE_FOUND}", names.join(", "))
        } else {
            NONE_FOUND.into()
        }))
    }
}

fn kind(file: &Path) -> FileKind {
    FileKind::of(&name_of(file))
}

fn has_source(files: &[PathBuf]) -> bool {
    files.iter().any(|file| kind(file) == FileKind::Source)
}
