//! Where results go: the terminal, GitHub Actions, and the files that the flags ask for.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::console::Console;
use super::context::Context;
use super::exit::Exit;
use crate::files::{resolve, show};
use crate::report::export::{Export, Format, is_stream};
use crate::report::json::Command;
use crate::report::view::ClassView;
use crate::report::{github, html, json, junit, terminal};
use crate::results::Results;

#[derive(clap::Args)]
#[command(next_help_heading = "Reports (`-` is standard output)")]
pub struct ExportArgs {
    /// Save the results as JSON, for scripts and for `report`
    #[arg(long, value_name = "FILE")]
    pub export_json: Option<PathBuf>,
    /// Write JUnit XML, for a CI service
    #[arg(long, value_name = "FILE")]
    pub export_junit: Option<PathBuf>,
    /// Write one page, with a picture of each failure, that works offline
    #[arg(long, value_name = "FILE")]
    pub export_html: Option<PathBuf>,
}

impl ExportArgs {
    /// The file that `--export-json` is to replace.
    pub fn saved_results(&self) -> Option<&PathBuf> {
        self.export_json.as_ref().filter(|path| !is_stream(path))
    }

    /// `command` is the one whose results these are.
    pub fn requests(&self, command: Command) -> Vec<Export> {
        let requests = [
            Export::new(&self.export_json, Format::Json(command), |out, results| Ok(json::write(out, results)?)),
            Export::new(&self.export_junit, Format::Junit, |out, results| Ok(junit::write(out, results)?)),
            Export::new(&self.export_html, Format::Page, |out, results| Ok(html::write(out, results)?)),
        ];
        requests.into_iter().flatten().collect()
    }
}

/// Reports whose paths have been tried, so that a bad one is found before the work is done.
pub struct Exports {
    requests: Vec<Export>,
    pub console: Console,
}

impl Exports {
    pub fn paths(requests: &[Export]) -> Vec<PathBuf> {
        requests.iter().filter(|request| !request.is_stdout()).map(|request| request.path.clone()).collect()
    }

    /// `is_input` is asked about each output's resolved path.
    pub fn open(requests: Vec<Export>, context: &Context, is_input: impl Fn(&Path) -> bool) -> Result<Self> {
        let to_stdout = requests.iter().filter(|request| request.is_stdout()).count();
        ensure!(to_stdout <= 1, "only one report can go to standard output");
        let mut taken = Vec::new();
        for path in Self::paths(&requests) {
            let resolved = resolve(&path);
            let is_settings = context.settings.file.as_deref().is_some_and(|file| resolve(file) == resolved);
            ensure!(
                !is_settings && !is_input(&resolved),
                "refusing to write a report to {}, which is also an input",
                show(&path)
            );
            ensure!(!taken.contains(&resolved), "two reports cannot both go to {}", show(&path));
            taken.push(resolved);
        }
        requests.iter().try_for_each(Export::try_path)?;
        Ok(Self { requests, console: Console { use_stderr: to_stdout > 0, ..context.console } })
    }

    /// The file that the results of `grade` are to be saved in.
    pub fn saved_results(&self) -> Option<&Path> {
        self.requests.iter().find(|request| request.saves_marks()).map(|request| request.path.as_path())
    }

    /// For a run that did not finish. Gives the files that are to stay as they are.
    pub fn spare_earlier_results(&mut self) -> Vec<PathBuf> {
        self.requests.extract_if(.., |request| request.loses_earlier_results()).map(|request| request.path).collect()
    }

    /// Writes the reports, and nothing to the terminal.
    pub fn write(&self, results: &Results) -> Result<()> {
        self.requests.iter().try_for_each(|request| request.write(results))
    }

    /// Writes every report, even if one of them fails, and gives the run's exit code.
    pub fn publish(self, results: &Results) -> Result<Exit> {
        let failures = self.write_files(results);
        self.announce(results, results, failures)
    }

    /// The first half of `publish`, which waits for no reader. Gives the failures.
    pub fn write_files(&self, results: &Results) -> Vec<anyhow::Error> {
        self.requests
            .iter()
            .filter(|request| !request.is_stream())
            .filter_map(|file| file.write(results).err())
            .collect()
    }

    /// The second half. The terminal and the exit code are about the part of the results that is `shown`.
    pub fn announce(self, results: &Results, shown: &Results, mut failures: Vec<anyhow::Error>) -> Result<Exit> {
        let console = self.console;
        let streams = self.requests.iter().filter(|request| request.is_stream());
        failures.extend(streams.filter_map(|stream| stream.write(results).err()));
        let exit = match shown {
            Results::Check(check) => {
                check.errors.iter().for_each(|error| console.error(error));
                console.print(|out| terminal::check(out, check, console.quiet))?;
                Exit::of(!check.errors.is_empty(), check.has_failures())
            }
            Results::Grade(grade) => {
                console.print(|out| terminal::grade(out, &ClassView::new(grade), console.quiet))?;
                grade.errors.iter().for_each(|error| console.error(error));
                Exit::of(grade.partial || !grade.errors.is_empty(), grade.has_failures())
            }
        };
        if console.in_github_actions {
            failures.extend(tell_github(console, results).err());
        }
        failures.iter().for_each(|failure| console.error(format_args!("{failure:#}")));
        Ok(if failures.is_empty() { exit } else { Exit::Trouble })
    }
}

fn tell_github(console: Console, results: &Results) -> Result<()> {
    if let Results::Check(check) = results {
        let root = std::env::var_os("GITHUB_WORKSPACE").map(|root| resolve(Path::new(&root)));
        let below_root = root.and_then(|root| resolve(Path::new(".")).strip_prefix(root).map(show).ok());
        let folder = below_root.filter(|folder| folder != ".").map(|folder| folder + "/").unwrap_or_default();
        console.print_unfenced(|out| github::annotations(out, check, &folder))?;
    }
    if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) {
        let file = OpenOptions::new().append(true).create(true).open(&path);
        file.and_then(|mut file| file.write_all(github::step_summary(results).as_bytes()))
            .with_context(|| format!("cannot write the step summary {}", show(Path::new(&path))))?;
    }
    Ok(())
}
