use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, Result, bail, ensure};

use super::check::holds_maze;
use super::context::Context;
use super::exit::Exit;
use super::exports::{ExportArgs, Exports};
use super::grade_settings::{InputFile, Seconds};
use super::marking::MarkingArgs;
use super::settings::FILE_NAME;
use crate::cases::{Globs, Shard};
use crate::files::{resolve, show};
use crate::grade::{self, Class, cases};
use crate::mark::{self, Joined, Scheme};
use crate::record::unpack::is_clutter;
use crate::record::{Options, Script, Submission, system};
use crate::report::json::Command;
use crate::report::terminal;
use crate::results::{GradeResults, Kind, count};

/// Run other people's programs, judge their answers, and mark them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade grade --kind layered submissions/* --export-gradebook gradebook.csv
  mazegrade grade --kind flat --run './solver {case}' --shrink")]
pub struct Grade {
    /// Folders, source files or zips, one for each student [default: this folder]
    #[arg(value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,
    /// Which handout is being marked
    #[arg(long)]
    kind: Option<Kind>,
    /// Grade on these mazes [default: a built-in set]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Keep the cases whose name matches from students; may be repeated. A folder `hidden` always is
    #[arg(long, value_name = "GLOB")]
    hidden: Vec<String>,
    /// Find a smallest maze that shows each program's mistake
    #[arg(long)]
    shrink: bool,
    /// Grade only every Nth submission, from the Ith; `report` joins the parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Show how each submission would be built and run, and run nothing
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
    marking: MarkingArgs,
    #[command(flatten)]
    exports: ExportArgs,
}

impl Grade {
    /// Whether `./mazegrade.toml` lies inside a submission, and so may be a student's.
    pub fn holds_default_settings(&self) -> bool {
        let here = resolve(Path::new("."));
        Path::new(FILE_NAME).exists() && self.paths().iter().any(|path| here.starts_with(resolve(path)))
    }

    fn paths(&self) -> Vec<PathBuf> {
        let is_wanted = |path: &&PathBuf| !path.file_name().is_some_and(|name| is_clutter(&name.to_string_lossy()));
        if self.submissions.is_empty() {
            vec![".".into()]
        } else {
            self.submissions.iter().filter(is_wanted).cloned().collect()
        }
    }

    pub fn run(self, context: &Context) -> Result<Exit> {
        let requests = self.exports.requests(Command::Grade);
        let private: Vec<_> = Exports::paths(&requests).into_iter().chain(self.marking.paths().cloned()).collect();
        let entries = self.entries(context)?;
        let mut class = self.class(context, &private)?;
        let mut names: Vec<_> = entries.iter().map(|entry| entry.name.clone()).collect();
        names.sort();
        let rubric = context.settings.rubric.changed(class.kind()).unwrap_or_else(|| mark::rubric(class.kind(), &[]));
        let mut marking = self.marking.read(names, Scheme { handout: class.handout, rubric })?;
        let here = resolve(Path::new("."));
        let roots: Vec<_> = entries.iter().map(|entry| resolve(&entry.path)).collect();
        let cases = self.cases.as_ref().or(context.settings.grade.cases.as_ref()).map(|folder| resolve(folder));
        let is_input = |output: &Path| {
            // The results of one program, graded in its own folder, may go beside its files.
            let within = |root: &PathBuf| output.starts_with(root) && (*root != here || is_source(output));
            roots.iter().any(within)
                || holds_maze(&context.settings.assignment, output)
                || cases.as_deref() == Some(output)
        };
        let (entries, shard) = grade::share(&mut class, entries, self.shard);
        marking.narrow_to(entries.iter().map(|entry| entry.name.clone()).collect());
        if self.dry_run {
            let plans: Vec<_> =
                entries.iter().map(|entry| entry.name.as_str()).zip(grade::plans(&class, &entries)?).collect();
            let console = marking.write_blank_sheet(context, is_input)?;
            console.print(|out| terminal::plans(out, &plans, class.case_count()))?;
            return Ok(Exit::Success);
        }
        let exports = marking.open(requests, context, is_input)?;
        marking.rehearse(&exports)?;
        system::missing_protection().inspect(|missing| exports.console.warn(missing));
        let results = grade::grade(&class, &entries, &context.console.progress("submissions"))?;
        marking.publish(exports, Joined::fresh(GradeResults { shard, ..results }), None)
    }

    fn entries(&self, Context { settings, console }: &Context) -> Result<Vec<Submission>> {
        let flags = Options {
            build: self.build.clone(),
            run: self.run.clone(),
            menu: self.menu.clone(),
            input_file: self.input_file.clone().map(String::from),
            timeout: self.timeout.map(Duration::from),
            memory_mib: self.memory,
            output_mib: None,
            strict_build: self.strict_build,
        };
        let paths = self.paths();
        ensure!(!paths.is_empty(), "no submission was given, only clutter");
        for path in &paths {
            path.metadata().with_context(|| format!("cannot open the submission {}", show(path)))?;
        }
        let names = names(&paths)?;
        for name in settings.grade.submissions.keys().filter(|name| names.len() > 1 && !names.contains(name)) {
            console.warn(format_args!("the settings name the submission `{name}`, which is not among these"));
        }
        let entry = |(name, path): (String, PathBuf)| Submission {
            options: flags.clone().or(settings.grade.options_for(&name)),
            name,
            path,
            ..Submission::default()
        };
        Ok(names.into_iter().zip(paths).map(entry).collect())
    }

    /// `private` are the outputs, the sheet and the roster, which are neither cases nor for programs to read.
    fn class(&self, Context { settings, console }: &Context, private: &[PathBuf]) -> Result<Class> {
        let grade = &settings.grade;
        let (kind, folder) = (self.kind.or(grade.kind), self.cases.as_ref().or(grade.cases.as_ref()));
        let mut cases = match (folder, kind) {
            (Some(folder), _) => cases::load(&settings.assignment, folder, kind, private)?.or_else(|invalid| {
                console.complain(|out| {
                    invalid.iter().try_for_each(|(path, problem)| terminal::invalid_maze(out, path, problem))
                });
                bail!("nobody was graded, since the marks would leave out {}", count(invalid.len(), "invalid case"))
            })?,
            (None, Some(kind)) => cases::built_in(settings.assignment.handout(kind)),
            (None, None) => bail!("say which handout is being marked, with --kind flat or --kind layered"),
        };
        let chosen = if self.hidden.is_empty() { &grade.hidden } else { &self.hidden };
        for glob in chosen {
            let globs = Globs::new(std::slice::from_ref(glob))?;
            ensure!(
                cases.iter().any(|case| globs.matches(&case.name)),
                "no case matches `{glob}`, which is to be hidden"
            );
        }
        cases::hide(&mut cases, &Globs::new(&[chosen.as_slice(), &["hidden".into()]].concat())?);

        let mut class = Class::new(cases, folder.is_none());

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

fn is_source(path: &Path) -> bool {
    path.is_file()
        && path
            .extension()
            .is_some_and(|ending| ["java", "c", "cpp", "cc", "h", "hpp", "py"].iter().any(|source| ending == *source))
}

/// A submission is named after its folder, or its file without the ending. Where two would share
/// a name, they keep their endings, and then their folders.
fn names(paths: &[PathBuf]) -> Result<Vec<String>> {
    let spellings = |path: &PathBuf| {
        let resolved = if path.file_name().is_some() { path.clone() } else { resolve(path) };
        let short = if path.is_dir() { resolved.file_name() } else { resolved.file_stem() };
        let [short, long] =
            [short, resolved.file_name()].map(|name| name.unwrap_or_default().to_string_lossy().into_owned());
        [short, long, show(path)]
    };
    let spellings: Vec<_> = paths.iter().map(spellings).collect();
    let mut uses: HashMap<_, usize> = HashMap::new();
    for spelling in spellings.iter().flat_map(|names| names.iter().enumerate()) {
        *uses.entry(spelling).or_default() += 1;
    }
    let unique = |names: &[String; 3]| {
        names.iter().enumerate().find(|spelling| uses[spelling] == 1).map(|(_, name)| name.clone())
    };
    spellings
        .iter()
        .map(|names| unique(names).with_context(|| format!("the submission {} is given twice", names[2])))
        .collect()
}
