use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::case_args::CaseArgs;
use super::context::Context;
use super::exit::Exit;
use super::settings::{read_bytes, read_text};
use crate::files::show;
use crate::grade;
use crate::report::bundle::{self, Course, LinuxBinary};
use crate::results::count;

/// Pack the cases and settings into a zip, as an autograder or as a kit for students
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade bundle gradescope autograder.zip --kind layered --cases cases
  mazegrade bundle student kit.zip --kind layered --cases cases")]
pub struct Bundle {
    #[command(subcommand)]
    audience: Audience,
}

#[derive(clap::Subcommand)]
enum Audience {
    /// A whole autograder for Gradescope, with the hidden cases
    Gradescope {
        #[command(flatten)]
        contents: Contents,
        /// A mazegrade for Linux on x86-64, to put in it [default: this one]
        #[arg(long, value_name = "FILE")]
        binary: Option<PathBuf>,
    },
    /// A kit with which students check their own work, on the open cases
    Student(Contents),
}

#[derive(clap::Args)]
struct Contents {
    /// The zip to write
    #[arg(value_name = "FILE.zip")]
    file: PathBuf,
    #[command(flatten)]
    cases: CaseArgs,
}

impl Bundle {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let Context { settings, console } = context;
        let (Audience::Gradescope { contents, .. } | Audience::Student(contents)) = &self.audience;
        let Contents { file, cases } = contents;
        ensure!(file.as_os_str() != "-", "a bundle goes to a file, not to standard output");
        let text = settings.file.as_deref().map(read_text).transpose()?;
        let seed = if let Audience::Student(_) = self.audience {
            grade::students_seed(settings.grade.seed)
        } else {
            settings.grade.seed
        };
        let course = Course {
            seed,
            settings: text.unwrap_or_default().parse()?,
            cases: cases.load(context, std::slice::from_ref(file), seed)?,
            are_built_in: cases.folder(settings).is_none(),
            hidden: cases.hidden(settings),
            options: settings.grade.class_options(),
        };
        let packed = match &self.audience {
            Audience::Gradescope { binary, .. } => bundle::autograder(&course, linux_binary(binary.as_deref())?)?,
            Audience::Student(_) => bundle::student_kit(&course)?,
        };
        packed.write(file)?;
        packed.warnings.iter().for_each(|warning| console.warn(warning));
        let hidden = course.cases.iter().filter(|case| case.hidden).count();
        let (open, hidden) = (count(course.cases.len() - hidden, "open case"), count(hidden, "hidden case"));
        console.say(match self.audience {
            Audience::Gradescope { .. } => format!("Wrote {}, for staff only: {open} and {hidden}.", show(file)),
            Audience::Student(_) => format!("Wrote {}, for students: {open}; {hidden} left out.", show(file)),
        })?;
        Ok(Exit::Success)
    }
}

fn linux_binary(named: Option<&Path>) -> Result<LinuxBinary> {
    let path = named.map_or_else(std::env::current_exe, |path| Ok(path.into())).context("cannot find this program")?;
    LinuxBinary::new(read_bytes(&path)?).with_context(|| {
        format!(
            "Gradescope needs a mazegrade for Linux on x86-64, which {} is not; name one with --binary",
            show(&path)
        )
    })
}
