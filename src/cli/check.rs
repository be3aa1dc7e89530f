use std::fs::File;
use std::path::Path;

use anyhow::Result;

use super::context::Context;
use super::exit::Exit;
use super::exports::{ExportArgs, Exports};
use super::suite_args::SuiteArgs;
use crate::cases::{Shard, is_case_name};
use crate::files::{self, resolve};
use crate::maze::{Assignment, Maze};
use crate::report::json::Command;
use crate::results::Results;
use crate::suite::{self, CheckOptions, Suite};

/// Solve every case and diff it against its golden file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade check
  mazegrade check cases/flat --filter '*loop*'
  mazegrade check --build make --run './solver {case}'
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
    #[command(flatten)]
    exports: ExportArgs,
}

impl Check {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let requests = self.exports.requests(Command::Check);
        let suite = self.suite.into_suite(&context.settings, Exports::paths(&requests))?;
        let options = CheckOptions {
            shard: self.shard,
            deny_orphans: self.deny_orphans || context.settings.deny_orphans,
            saved: !requests.is_empty(),
        };
        let exports = Exports::open(requests, context, |path| is_input(&suite, path))?;
        let results = suite::check(&suite, &options, &context.console.progress("cases"))?;
        results.warnings.iter().for_each(|warning| context.console.warn(warning));
        exports.publish(&Results::Check(results))
    }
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
