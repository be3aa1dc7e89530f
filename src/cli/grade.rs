use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::case_args::CaseArgs;
use super::check::holds_maze;
use super::context::Context;
use super::exit::Exit;
use super::exports::{ExportArgs, Exports};
use super::grade_settings::{InputFile, Seconds};
use super::marking::{Focus, Gathered, Marking};
use super::marking_args::{MarkingArgs, Scope};
use super::protection::ProtectionArgs;
use crate::build::Options;
use crate::cases::Shard;
use crate::course::Warnings;
use crate::course::identity::Latest;
use crate::course::intake::{self, Intake};
use crate::files::{self, resolve};
use crate::grade::{self, Class};
use crate::mark::{self, Joined, Scheme};
use crate::process::Script;
use crate::record::Cache;
use crate::report::changes::Before;
use crate::report::json::{Command, Detail};
use crate::report::terminal;
use crate::results::GradeResults;

/// Run other people's programs, judge their answers, and mark them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade grade --kind layered download.zip --results results.json --export-desk desk \\
      --roster gradebook.csv --column Mazes --export-gradebook upload.csv
  mazegrade grade --kind layered submissions/* --export-gradebook gradebook.csv
  mazegrade grade --kind flat --run './solver {case}' --shrink")]
pub struct Grade {
    /// A course site's download, or a folder, source file or archive for each student [default: this folder]
    #[arg(value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,
    #[command(flatten)]
    cases: CaseArgs,
    /// Find a smallest maze that shows each program's mistake
    #[arg(long)]
    shrink: bool,
    /// Grade this student alone
    #[arg(long, value_name = "NAME", conflicts_with = "shard")]
    only: Option<String>,
    /// Grade only every Nth submission, from the Ith; `report` joins the parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Show who was found, and how their work would be built and run, and run nothing
    #[arg(long)]
    dry_run: bool,
    /// A shell command that builds a submission
    #[arg(long, value_name = "CMD", help_heading = "Running")]
    build: Option<String>,
    /// Build code only as it was handed in, and supply nothing that it lacks
    #[arg(long, help_heading = "Running")]
    strict_build: bool,
    /// A shell command that runs it; {case} is the maze's file [default: detected]
    #[arg(long, value_name = "CMD", help_heading = "Running")]
    run: Option<String>,
    /// What to type, such as '{maze} 3 5' [default: found from the program's menu]
    #[arg(long, value_name = "KEYS", help_heading = "Running")]
    menu: Option<Script>,
    /// Also give the maze as a file of this name
    #[arg(long, value_name = "NAME", help_heading = "Running")]
    input_file: Option<InputFile>,
    /// The time for one maze [default: 5]
    #[arg(long, value_name = "SECONDS", help_heading = "Running")]
    timeout: Option<Seconds>,
    /// The memory for one maze [default: 512]
    #[arg(long, value_name = "MIB", help_heading = "Running", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    #[command(flatten)]
    protection: ProtectionArgs,
    /// Keep builds and runs here, so that a later `grade` does only what has changed
    #[arg(long, value_name = "DIR", help_heading = "Running", default_value = Cache::DEFAULT_FOLDER)]
    cache: PathBuf,
    /// Build and run everything, and keep none of it
    #[arg(long, help_heading = "Running")]
    no_cache: bool,
    /// Take no shortcuts: a JVM for every run, and nothing precompiled
    #[arg(long, help_heading = "Running")]
    plain: bool,
    #[command(flatten)]
    marking: MarkingArgs,
    #[command(flatten)]
    exports: ExportArgs,
}

impl Grade {
    /// Whether the current folder lies inside a submission, so that settings in or above it may be a student's.
    pub fn runs_inside_a_submission(&self) -> bool {
        let here = resolve(Path::new("."));
        intake::paths(&self.submissions).iter().any(|path| here.starts_with(resolve(path)))
    }

    pub fn run(mut self, context: &Context) -> Result<Exit> {
        let scope = match self.shard {
            _ if self.dry_run => Scope::DryRun,
            Some(_) => Scope::Shard,
            None if self.cases.is_one_maze() => Scope::OneMaze,
            None => Scope::Class,
        };
        self.marking.fill_in(&mut self.exports, &context.settings, scope)?;
        let requests = self.exports.requests(Command::Grade);
        let mut private: Vec<_> = Exports::paths(&requests).into_iter().chain(self.marking.paths().cloned()).collect();
        let cache = Cache::place_in(&self.cache);
        private.extend([cache.clone(), Cache::DEFAULT_FOLDER.into()]);
        let (mut paths, roster) = (intake::paths(&self.submissions), self.marking.roster.read(context.console)?);
        paths.retain(|path| (!cache.is_dir() || resolve(path) != cache) && !self.marking.is_record(path));
        let mut intake = Intake::of(&paths, &private, roster.as_ref())?;
        let settings = &context.settings.grade;
        intake.set_options(&self.options(), settings.submission_options(), &settings.class_options());
        intake.warnings.texts().for_each(|warning| context.console.warn(warning));
        let (all_names, mut latest) = (intake.names(), Latest::default());
        intake.submissions.iter().for_each(|entry| latest.note(&entry.name, &entry.delivery));
        self.only.iter().try_for_each(|name| intake.keep_only(name))?;
        let mut class = self.class(context, &private)?;
        class.secrets.append(&mut intake.shared);
        let rubric = context.settings.rubric.changed(class.kind()).unwrap_or_else(|| mark::rubric(class.kind(), &[]));
        if scope != Scope::OneMaze {
            class.require_groups(&rubric)?;
        }
        class.ask_for(&rubric);
        let scheme = Scheme { handout: class.handout, rubric };
        let is_handed_in = intake::holds(&paths);
        let cases = self.cases.folder(&context.settings).map(|folder| resolve(folder));
        let is_input = |output: &Path| {
            is_handed_in(output) || holds_maze(&context.settings.assignment, output) || cases.as_deref() == Some(output)
        };
        let named = self.cases.describe(&context.settings, &class.cases);
        let (entries, shard) = grade::share(&mut class, std::mem::take(&mut intake.submissions), self.shard);
        let mut tried: Vec<_> = entries.iter().map(|entry| entry.name.clone()).collect();
        tried.sort_unstable();

        let nothing_yet =
            GradeResults { unfinished: tried.clone(), ..GradeResults::empty(class.handout, &scheme.rubric) };
        let rehearsal = self.gather(nothing_yet, latest.clone(), Detail::Outline)?;
        let mut marking =
            Marking::read(&self.marking, &rehearsal.joined, all_names, (scheme, settings.late_rule()), roster)?;
        if self.marking.record.is_none() {
            // The other rows are for other shards.
            marking.marker.edits.retain(|edit| tried.binary_search(&edit.name).is_ok());
        }
        marking.late = entries.iter().filter_map(|it| Some((it.name.clone(), it.delivery.late.clone()?))).collect();
        if self.dry_run {
            let plans = entries.iter().zip(grade::plans(&class, &entries)?);
            let plans: Vec<_> = plans
                .map(|(entry, plan)| (entry.name.as_str(), intake.describe(entry).chain(plan).collect()))
                .collect();
            marking.conclude(rehearsal, None, Detail::Outline)?;
            let console = marking.write_blank_sheet(context, is_input)?;
            console.say(named)?;
            console.print(|out| terminal::plans(out, &plans, class.cases.len()))?;
            return Ok(Exit::Success);
        }
        self.protection.arrange(settings.unconfined, &class.cases, cases.as_deref(), context.console)?;
        marking.desk = marking.desk.map(|desk| desk.with_files(&entries, &class.secrets));
        let exports = marking.open(requests, context, is_input)?;
        // Finds now, and not after the programs have run, what would keep their results from being saved.
        marking.conclude(rehearsal, exports.saved_results(), Detail::Outline)?;
        exports.console.say(named)?;
        if let Some(untested) = class.untested_criteria().filter(|_| scope != Scope::OneMaze) {
            exports.console.say(untested)?;
        }
        let cache = Arc::new(if self.no_cache { Cache::default() } else { Cache::open(&cache) });
        let results = grade::grade(&class, &entries, cache.clone(), &context.console.progress("submissions"))?;
        cache.warning().inspect(|warning| exports.console.warn(warning));
        let codes = results.submissions.iter().map(|graded| (graded.name.clone(), graded.code.clone())).collect();
        // The record is read again, since a sheet may have been merged into it meanwhile.
        let turn = files::take_turn(self.marking.record.iter().chain(self.exports.saved_results()));
        let class = self.gather(GradeResults { shard, ..results }, latest, Detail::Whole)?;
        marking.publish(exports, class, &Focus::Ran { tried, codes }, turn)
    }

    fn gather(&self, mut run: GradeResults, mut latest: Latest, detail: Detail) -> Result<Gathered> {
        let mut warnings = Warnings::default();
        let record = self.marking.read_record(detail, &mut warnings)?;
        latest.unite(&mut run);
        Gathered { joined: Joined::fresh(run), latest, before: Before::default(), warnings }
            .with_record(&self.marking, record)
    }

    fn options(&self) -> Options {
        Options {
            build: self.build.clone(),
            run: self.run.clone(),
            menu: self.menu.clone(),
            input_file: self.input_file.clone().map(String::from),
            timeout: self.timeout.map(Duration::from),
            memory_mib: self.memory,
            strict_build: self.strict_build,
            plain: self.plain,
            ..Options::default()
        }
    }

    /// `private` are the outputs, the sheet and the roster, which are neither cases nor for programs to read.
    fn class(&self, context: &Context, private: &[PathBuf]) -> Result<Class> {
        let settings = &context.settings;
        let (grade, folder) = (&settings.grade, self.cases.folder(settings));
        let mut class = grade::set_up(self.cases.load(context, private, grade.seed)?, grade.seed);
        class.phrases = grade.phrases.clone();
        class.shrink = self.shrink;
        class.readable = grade.readable.clone();
        let secrets =
            folder.into_iter().chain(private).chain(&settings.file).chain(&settings.expected).map(|path| resolve(path));
        let goldens = folder.map(|folder| resolve(folder).with_file_name("expected"));
        class.secrets = secrets.chain(goldens).collect();
        Ok(class)
    }
}
