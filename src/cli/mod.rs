//! Flags, settings and exit codes, and a file for each command.

mod assignment;
mod audit;
mod bundle;
mod case_args;
mod check;
mod completions;
mod console;
mod context;
mod convert;
mod exit;
mod explain;
mod exports;
mod generate;
mod grade;
mod grade_settings;
mod init;
mod late_settings;
mod marking;
mod marking_args;
mod menu;
mod protection;
mod report;
mod review;
mod roster;
mod rubric_settings;
mod settings;
mod solve;
mod solver_args;
mod suite_args;
mod update;
mod values;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use console::Console;
use context::{Context, Global};
use exit::Exit;
use settings::Settings;

#[derive(Parser)]
#[command(
    version,
    about,
    max_term_width = 100,
    after_help = "\
Example:
  mazegrade init demo && cd demo && mazegrade check

Exit codes:
  0  all is well
  1  a case or a submission is wrong
  2  the run itself could not be done"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten, next_help_heading = "Global options")]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Review(review::Review),
    Update(update::Update),
    Audit(audit::Audit),
    Solve(solve::Solve),
    Menu(menu::Menu),
    Grade(Box<grade::Grade>),
    Report(report::Report),
    Explain(explain::Explain),
    Bundle(bundle::Bundle),
    Generate(generate::Generate),
    Convert(convert::Convert),
    Init(init::Init),
    Completions(completions::Completions),
}

/// Runs the command line, and returns its exit code.
pub fn run() -> ExitCode {
    if let Some(exit) = crate::process::serve_if_warden() {
        return exit;
    }
    let Cli { command, global } = Cli::parse();
    let console = Console::new(global.quiet);
    global.color.inspect(|color| color.apply());
    let exit = dispatch(command, &global, console).unwrap_or_else(|error| {
        let io_error = error.root_cause().downcast_ref::<std::io::Error>();
        if io_error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return Exit::Success;
        }
        console.error(format_args!("{error:#}"));
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}

fn dispatch(command: Command, global: &Global, console: Console) -> Result<Exit> {
    let context = || Context::new(Settings::load(global.config.as_deref())?, global, console);
    let assignment = || settings::load_assignment(global.config.as_deref(), console);
    match command {
        Command::Check(command) => command.run(&context()?),
        Command::Audit(command) => command.run(&context()?),
        Command::Review(command) => command.run(&context()?),
        Command::Update(command) => command.run(&context()?),
        Command::Grade(command) if global.config.is_none() && command.runs_inside_a_submission() => {
            if let Some(file) = settings::nearest_file() {
                console.warn(format_args!(
                    "inside a submission, {} may be a student's, so it is not read; if it is yours, name it with --config",
                    crate::files::show(&file)
                ));
            }
            command.run(&Context::new(Settings::default(), global, console)?)
        }
        Command::Grade(command) => command.run(&context()?),
        Command::Generate(command) => command.run(&assignment()?, console),
        Command::Convert(command) => command.run(&assignment()?, console),
        Command::Report(command) => command.run(&context()?),
        Command::Explain(command) => command.run(&context()?),
        Command::Bundle(command) => command.run(&context()?),
        Command::Solve(command) => command.run(&assignment()?, global.config.as_deref(), console),
        Command::Menu(command) => command.run(&assignment()?),
        Command::Init(command) => command.run(console),
        Command::Completions(command) => command.run(Cli::command()),
    }
}
