use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};

use super::context::Context;
use super::exit::Exit;
use crate::course::{self, Warnings};
use crate::files::show;
use crate::mark::{self, Saved, Scheme};
use crate::report::explanation;
use crate::report::json::{self, Detail};

/// Show where each of a student's marks went, and how to repeat each run; for staff
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade explain s017 --results results.json
  mazegrade explain s017 --case detour.txt")]
pub struct Explain {
    /// The student, or their submission
    name: String,
    /// The class's record, or any results of `grade` [default: `results` under [grade]]
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Show this one run in full, whether or not it is correct
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
}

impl Explain {
    pub fn run(self, Context { settings, console }: &Context) -> Result<Exit> {
        let folder = settings.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let path = self.results.or(settings.grade.results.as_ref().map(|path| folder.join(path)));
        let path = path.context("name the class's record, with --results FILE")?;
        let mut warnings = Warnings::default();
        let Saved { mut results, .. } = json::read_record(&path, Detail::Whole, &mut warnings)?
            .with_context(|| format!("there is no record at {} yet; `grade` starts it", show(&path)))?;
        warnings.texts().for_each(|warning| console.warn(warning));
        let deliveries = results.submissions.iter().map(|graded| (graded.name.as_str(), &graded.delivery));
        let (name, scheme) = (course::one_of(&self.name, deliveries, &results.names())?, Scheme::of(&results));
        let graded = results.submissions.iter_mut().find(|graded| graded.name == name);
        let graded = graded.with_context(|| format!("`{name}` has not been graded"))?;
        // Results from an earlier release do not say where their marks went.
        mark::mark(graded, &scheme);
        let text = match &self.case {
            Some(case) => explanation::of_run(graded, case, scheme.handout.kind)?,
            None => explanation::of_marks(graded, scheme.handout.kind),
        };
        console.print(|out| write!(out, "{text}"))?;
        Ok(Exit::Success)
    }
}
