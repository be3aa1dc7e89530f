use std::collections::HashMap;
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
use super::marking::MarkingArgs;
use super::protection;
use super::settings::FILE_NAME;
use crate::cases::Shard;
use crate::course::identity;
use crate::course::intake::{self, Intake};
use crate::files::resolve;
use crate::grade::{self, Class};
use crate::mark::{self, Joined, Scheme};
use crate::record::{Cache, Options, Script, Submission};
use crate::report::json::Command;
use crate::report::terminal;
use crate::results::GradeResults;

/// Run other people's programs, judge their answers, and mark them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade grade --kind layered submissions.zip --roster gradebook.csv --column Mazes \\
      --export-gradebook upload.csv --export-feedback feedback.zip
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
    /// As root, run programs as the user `nobody`
    #[arg(long, help_heading = "Running")]
    unprivileged: bool,
    /// Keep builds and runs here, so that a later `grade` does only what has changed
    #[arg(long, value_name = "DIR", help_heading = "Running", default_value = Cache::DEFAULT_FOLDER)]
    cache: PathBuf,
    /// Build and run everything, and keep none of it
    #[arg(long, help_heading = "Running")]
    no_cache: bool,
    /// Take no shortcuts: a JVM for every run, nothing precompiled, and the whole long corridor
    #[arg(long, help_heading = "Running")]
    plain: bool,
    #[command(flatten)]
    marking: MarkingArgs,
    #[command(flatten)]
    exports: ExportArgs,
}

impl Grade {
    /// Whether `./mazegrade.toml` lies inside a submission, and so may be a student's.
    pub fn holds_default_settings(&self) -> bool {
        let here = resolve(Path::new("."));
        Path::new(FILE_NAME).exists()
            && intake::paths(&self.submissions).iter().any(|path| here.starts_with(resolve(path)))
    }

    pub fn run(self, context: &Context) -> Result<Exit> {
        let requests = self.exports.requests(Command::Grade);
        let mut private: Vec<_> = Exports::paths(&requests).into_iter().chain(self.marking.paths().cloned()).collect();
        let cache = Cache::place_in(&self.cache);
        private.extend([cache.clone(), Cache::DEFAULT_FOLDER.into()]);
        let (mut paths, roster) = (intake::paths(&self.submissions), self.marking.roster.read(context.console)?);
        paths.retain(|path| !cache.is_dir() || resolve(path) != cache);
        let Intake { submissions: mut entries, shared, warnings } = Intake::of(&paths, &private, roster.as_ref())?;
        warnings.texts().for_each(|warning| context.console.warn(warning));
        self.set_options(&mut entries, context);
        let rows = roster.as_ref().map(|roster| {
            let rows = roster.annotate(entries.iter_mut().map(|entry| (entry.name.as_str(), &mut entry.delivery)));
            entries.iter().map(|entry| entry.name.clone()).zip(rows).filter(|_| self.dry_run).collect::<HashMap<_, _>>()
        });
        let mut class = self.class(context, &private)?;
        class.secrets.extend(shared);
        let mut names: Vec<_> = entries.iter().map(|entry| entry.name.clone()).collect();
        names.sort();
        let rubric = context.settings.rubric.changed(class.kind()).unwrap_or_else(|| mark::rubric(class.kind(), &[]));
        let mut marking = self.marking.read(names, Scheme { handout: class.handout, rubric }, roster)?;
        entries.iter().for_each(|entry| marking.note(&entry.name, &entry.delivery));
        let is_handed_in = intake::holds(&paths);
        let cases = self.cases.folder(&context.settings).map(|folder| resolve(folder));
        let is_input = |output: &Path| {
            is_handed_in(output) || holds_maze(&context.settings.assignment, output) || cases.as_deref() == Some(output)
        };
        let named = self.cases.describe(&context.settings, &class.cases);
        let (entries, shard) = grade::share(&mut class, entries, self.shard);
        marking.narrow_to(entries.iter().map(|entry| entry.name.clone()).collect());
        if self.dry_run {
            let plans = entries.iter().zip(grade::plans(&class, &entries)?).map(|(entry, plan)| {
                let row = rows.as_ref().map(|rows| format!("roster: {}", rows[&entry.name]));
                (entry.name.as_str(), entry.delivery.describe().into_iter().chain(row).chain(plan).collect())
            });
            let plans: Vec<_> = plans.collect();
            let console = marking.write_blank_sheet(context, is_input)?;
            console.say(named)?;
            console.print(|out| terminal::plans(out, &plans, class.case_count()))?;
            return Ok(Exit::Success);
        }
        marking.desk = marking.desk.map(|desk| desk.with_files(&entries, &class.secrets));
        let exports = marking.open(requests, context, is_input)?;
        marking.rehearse(&exports)?;
        exports.console.say(named)?;
        protection::arrange(self.unprivileged, &class.cases, cases.as_deref(), exports.console);
        let cache = Arc::new(if self.no_cache { Cache::default() } else { Cache::open(&cache) });
        let results = grade::grade(&class, &entries, cache.clone(), &context.console.progress("submissions"))?;
        cache.warning().inspect(|warning| exports.console.warn(warning));
        marking.publish(exports, Joined::fresh(GradeResults { shard, ..results }), None)
    }

    fn set_options(&self, entries: &mut [Submission], Context { settings, console }: &Context) {
        let flags = Options {
            build: self.build.clone(),
            run: self.run.clone(),
            menu: self.menu.clone(),
            input_file: self.input_file.clone().map(String::from),
            timeout: self.timeout.map(Duration::from),
            memory_mib: self.memory,
            output_mib: None,
            strict_build: self.strict_build,
            plain: self.plain,
        };
        let names: Vec<_> = entries.iter().map(|entry| entry.name.clone()).collect();
        let mut own = HashMap::new();
        for (key, options) in settings.grade.submission_options() {
            match identity::namesakes(key, &names).into_iter().min_by_key(|&name| name != key) {
                Some(name) => drop(own.insert(name, options)),
                None if names.len() == 1 => {}
                None => {
                    console.warn(format_args!("the settings name the submission `{key}`, which is not among these"))
                }
            }
        }
        for entry in entries {
            let own = own.remove(entry.name.as_str()).unwrap_or_default();
            entry.options = flags.clone().or(own).or(settings.grade.class_options());
        }
    }

    /// `private` are the outputs, the sheet and the roster, which are neither cases nor for programs to read.
    fn class(&self, context: &Context, private: &[PathBuf]) -> Result<Class> {
        let settings = &context.settings;
        let (grade, folder) = (&settings.grade, self.cases.folder(settings));
        let mut class = Class::new(self.cases.load(context, private)?, folder.is_none());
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
