use std::path::PathBuf;

use anyhow::Result;

use super::console::Console;
use super::context::Context;
use super::exit::Exit;
use crate::audit::{audit_built_in, audit_folder};
use crate::maze::Kind;
use crate::report::export::{Export, Format};
use crate::report::json::{self, Command};
use crate::report::terminal;
use crate::results::AuditResults;
use crate::suite::bad_on_purpose;

/// Say which of the mistakes that students make your cases would miss
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade audit
  mazegrade audit --add && mazegrade update
  mazegrade audit --cases mazes --kind layered --export-json audit.json")]
pub struct Audit {
    /// The case folder [default: cases]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Audit the built-in cases instead
    #[arg(long, conflicts_with_all = ["cases", "add"])]
    built_in: bool,
    /// Audit only this handout [default: each that has a case]
    #[arg(long)]
    kind: Option<Kind>,
    /// Write a smallest maze for each missed mistake; no file that is there is changed
    #[arg(long)]
    add: bool,
    /// Also list the mistakes that are exposed, and the cases that expose nothing new
    #[arg(long)]
    all: bool,
    /// Save the results as JSON; `-` is standard output
    #[arg(long, value_name = "FILE")]
    export_json: Option<PathBuf>,
}

impl Audit {
    pub fn run(self, Context { settings, console }: &Context) -> Result<Exit> {
        let kind = self.kind.or(settings.grade.kind);
        let folder = self.cases.or(settings.grade.cases.clone()).or(settings.cases.clone()).unwrap_or("cases".into());
        let write = |out: &mut dyn std::io::Write, results: &AuditResults| Ok(json::write(out, results)?);
        let export = Export::new(&self.export_json, Format::Json(Command::Audit), write);
        export.iter().try_for_each(Export::try_path)?;
        let console = Console { use_stderr: export.as_ref().is_some_and(Export::is_stdout), ..*console };
        let mut results = match self.built_in {
            true => audit_built_in(&settings.assignment, kind),
            false => audit_folder(&settings.assignment, &folder, self.export_json.as_slice(), kind, self.add)?,
        };
        if !results.invalid.is_empty() {
            let is_meant = bad_on_purpose(&folder, settings.expected.as_deref());
            results.invalid.retain(|case| !is_meant(&case.name));
        }
        results.warnings.iter().for_each(|warning| console.warn(warning));
        results.errors.iter().for_each(|error| console.error(error));
        console.print(|out| terminal::audit(out, &results, self.all, console.quiet))?;
        export.iter().try_for_each(|export| export.write(&results))?;
        Ok(Exit::of(!results.errors.is_empty(), results.has_failures()))
    }
}
