//! Where results go: the terminal, GitHub Actions, and the files that the flags ask for.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::console::{Console, unless_closed};
use super::{Context, Exit};
use crate::files::{Draft, resolve, show};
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
    export_junit: Option<PathBuf>,
    /// Write one page, with a picture of each failure, that works offline
    #[arg(long, value_name = "FILE")]
    export_html: Option<PathBuf>,
}

pub type Render = Box<dyn Fn(&mut dyn Write, &Results) -> Result<()>>;

/// A report that was asked for.
pub struct Request {
    pub path: PathBuf,
    pub render: Render,
}

impl Request {
    pub fn new(
        path: &Option<PathBuf>,
        render: impl Fn(&mut dyn Write, &Results) -> Result<()> + 'static,
    ) -> Option<Self> {
        Some(Self { path: path.clone()?, render: Box::new(render) })
    }

    fn is_stdout(&self) -> bool {
        self.path.as_os_str() == "-" || self.path == Path::new("/dev/stdout")
    }
}

impl ExportArgs {
    pub fn requests(&self) -> Vec<Request> {
        let requests = [
            Request::new(&self.export_json, |out, results| Ok(json::write(out, results)?)),
            Request::new(&self.export_junit, |out, results| Ok(junit::write(out, results)?)),
            Request::new(&self.export_html, |out, results| Ok(html::write(out, results)?)),
        ];
        requests.into_iter().flatten().collect()
    }
}

enum Destination {
    Stdout,
    /// A device or a pipe, which must be written to and not replaced.
    Stream(File),
    File(Draft),
}

/// Reports whose files are open, so that a bad path is found before the work is done.
pub struct Exports {
    opened: Vec<(Request, Destination)>,
    pub console: Console,
}

impl Exports {
    pub fn paths(requests: &[Request]) -> Vec<PathBuf> {
        requests.iter().filter(|request| !request.is_stdout()).map(|request| request.path.clone()).collect()
    }

    /// `is_input` is asked about each output's resolved path.
    pub fn open(requests: Vec<Request>, context: &Context, is_input: impl Fn(&Path) -> bool) -> Result<Self> {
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
        let open = |request: Request| {
            let destination =
                open_destination(&request).with_context(|| format!("cannot write {}", show(&request.path)))?;
            Ok((request, destination))
        };
        let opened = requests.into_iter().map(open).collect::<Result<_>>()?;
        Ok(Self { opened, console: Console { use_stderr: to_stdout > 0, ..context.console } })
    }

    /// Writes the reports, and nothing to the terminal.
    pub fn write(self, results: &Results) -> Result<()> {
        self.opened.into_iter().try_for_each(|(request, to)| export(&request, to, results))
    }

    /// Writes every report, even if one of them fails, and gives the run's exit code.
    pub fn publish(self, results: &Results) -> Result<Exit> {
        let console = self.console;
        let mut failures: Vec<_> =
            self.opened.into_iter().filter_map(|(request, to)| export(&request, to, results).err()).collect();
        let exit = match results {
            Results::Check(check) => {
                check.errors.iter().for_each(|error| console.error(error));
                console.print(|out| terminal::check(out, check, console.quiet))?;
                Exit::of(!check.errors.is_empty(), check.has_failures())
            }
            Results::Grade(grade) => {
                console.print(|out| terminal::grade(out, grade, console.quiet))?;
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

fn open_destination(request: &Request) -> io::Result<Destination> {
    Ok(match request.path.metadata() {
        _ if request.is_stdout() => Destination::Stdout,
        Ok(metadata) if !metadata.is_file() => Destination::Stream(File::create(&request.path)?),
        _ => Destination::File(Draft::new(&resolve(&request.path))?),
    })
}

fn export(request: &Request, destination: Destination, results: &Results) -> Result<()> {
    let render = |out: &mut dyn Write| -> Result<()> {
        let mut out = BufWriter::new(out);
        let rendered = (request.render)(&mut out, results).and_then(|()| Ok(out.flush()?));
        rendered.or_else(|error| Ok(unless_closed(Err(error.downcast::<io::Error>()?))?))
    };
    match destination {
        Destination::Stdout => render(&mut io::stdout().lock()),
        Destination::Stream(mut file) => render(&mut file),
        Destination::File(draft) => render(&mut draft.file.as_file()).and_then(|()| Ok(draft.commit()?)),
    }
    .with_context(|| format!("cannot write {}", show(&request.path)))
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
