use std::fs::File;
use std::path::Path;

use anyhow::Result;

use super::context::Context;
use super::exit::Exit;
use super::exports::{ExportArgs, Exports};
use super::settings::{FILE_NAME, Settings};
use super::suite_args::SuiteArgs;
use crate::cases::{Shard, is_case_name};
use crate::files::{self, resolve};
use crate::maze::{Assignment, Maze};
use crate::process::is_interrupted;
use crate::report::json::Command;
use crate::results::{CaseResult, CheckResults, Results, count};
use crate::suite::{self, CheckOptions, Suite, Touched, WAITING, Watch};

/// Solve every case and diff it against its golden file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade check
  mazegrade check cases/flat --filter '*loop*'
  mazegrade check --build make --run './solver {case}'
  mazegrade check --watch --fail-fast
  mazegrade check --shard 2/4 --export-json shard-2.json")]
pub struct Check {
    #[command(flatten)]
    suite: SuiteArgs,
    /// Check only part I of N; `report` merges the parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Fail if a golden file has no case
    #[arg(long)]
    deny_orphans: bool,
    /// Stop at the first case, in name order, that does not pass
    #[arg(long)]
    fail_fast: bool,
    /// Check again whenever a case, a golden file, the settings or your solver changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    exports: ExportArgs,
}

impl Check {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let suite = self.suite(&context.settings)?;
        if self.watch {
            return self.watch(context);
        }
        let (exports, results) = self.check(context, &suite, None)?;
        exports.publish(&Results::Check(results))
    }

    fn suite(&self, settings: &Settings) -> Result<Suite> {
        self.suite.suite(settings, Exports::paths(&self.exports.requests(Command::Check)))
    }

    fn check(
        &self,
        context: &Context,
        suite: &Suite,
        known: Option<Vec<CaseResult>>,
    ) -> Result<(Exports, CheckResults)> {
        let requests = self.exports.requests(Command::Check);
        let options = CheckOptions {
            shard: self.shard,
            deny_orphans: self.deny_orphans || context.settings.deny_orphans,
            fail_fast: self.fail_fast,
            saved: !requests.is_empty(),
            known,
        };
        let exports = Exports::open(requests, context, |path| is_input(suite, path))?;
        let results = suite::check(suite, options, &context.console.progress("cases"))?;
        results.warnings.iter().for_each(|warning| context.console.warn(warning));
        Ok((exports, results))
    }

    /// A failed build or a bad setting is reported, and the watch goes on.
    fn watch(&self, context: &Context) -> Result<Exit> {
        let console = context.console;
        let file = context.settings.file.clone();
        let (mut watch, mut known) = (Watch::default(), None);
        loop {
            let checked = Settings::load(file.as_deref()).and_then(|settings| {
                let suite = self.suite(&settings)?;
                watch.before(&suite, settings.file.as_deref().unwrap_or(FILE_NAME.as_ref()));
                self.check(&Context { settings, console }, &suite, known.take())
            });
            watch.after();
            let earlier = checked
                .and_then(|(exports, results)| exports.publish(&Results::Check(results.clone())).map(|_| results));
            if is_interrupted() {
                return Ok(Exit::Success);
            }
            let earlier = earlier.inspect_err(|error| console.error(format_args!("{error:#}"))).ok();
            console.print(|out| writeln!(out, "{WAITING}"))?;
            let Some(touched) = watch.wait()? else { return Ok(Exit::Success) };
            known = earlier.and_then(|earlier| touched.spare(earlier));
            console.say(format_args!("\nChanged: {}", names(&touched)))?;
        }
    }
}

fn names(Touched(paths): &Touched) -> String {
    let (here, mut paths) = (resolve(Path::new(".")), paths.iter());
    let first = paths.next().map(|path| files::show(path.strip_prefix(&here).unwrap_or(path))).unwrap_or_default();
    if paths.len() == 0 { first } else { format!("{first} and {}", count(paths.len(), "other file")) }
}

/// A report may be written among the cases, but not over one of them or over a golden file.
fn is_input(suite: &Suite, output: &Path) -> bool {
    if output.starts_with(resolve(&suite.expected)) && output.extension().is_some_and(|ending| ending == "golden") {
        return true;
    }
    let has_golden = |name: &str| suite.expected.join(format!("{name}.golden")).exists();
    let name = output.strip_prefix(resolve(&suite.cases)).map(files::show);
    holds_maze(&suite.assignment, output)
        || name.is_ok_and(|name| is_case_name(&name) && (has_golden(&name) || holds_other_text(output)))
}

pub fn holds_maze(assignment: &Assignment, path: &Path) -> bool {
    files::open_regular(path).is_ok_and(|(file, length)| Maze::read(assignment, file, Some(length)).is_ok())
}

/// Whether a file has something in it that is not an earlier report, and so may be a mistyped case.
fn holds_other_text(path: &Path) -> bool {
    let mut first = [0];
    let read = path.is_file()
        && File::open(path).and_then(|mut file| std::io::Read::read_exact(&mut file, &mut first)).is_ok();
    read && !matches!(first, [b'{' | b'<'])
}
