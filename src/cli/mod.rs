//! The command line. Each command reads its flags, calls the work and prints.

mod arguments;
mod destination;
mod figures;
mod reports;
mod sheet;
mod site;
mod terminal;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, error::ErrorKind};
use clap_complete::Shell;

use self::{
    arguments::expansion_behind_usage_error,
    terminal::{CommandResult, print_problems, print_result},
};

/// Solves the Māori board game Mū Tōrere, and publishes the result as a site, graphs and sheets.
#[derive(Parser)]
#[command(
    name = "mutorere",
    version,
    max_term_width = 100,
    after_help = "Examples:
  mutorere build                          Write the site to output/
  mutorere graph classes -o classes.pdf   Draw a network
  mutorere sheet puzzles -o puzzles.pdf   Make a worksheet
  mutorere show i-star                    Look at the position I*"
)]
enum Command {
    Build(site::BuildCommand),
    Check(site::CheckCommand),
    Serve(site::ServeCommand),
    Init(site::InitCommand),
    Words(words::WordsCommand),
    Graph(figures::GraphCommand),
    Board(figures::BoardCommand),
    Figure(figures::FigureCommand),
    Sheet(sheet::SheetCommand),
    Show(reports::ShowCommand),
    Solve(reports::SolveCommand),
    Replay(reports::ReplayCommand),
    Stats(reports::StatsCommand),
    /// Print a script that lets a shell complete commands and flags
    #[command(after_help = "Examples:
  source <(mutorere completions bash)
  mutorere completions fish > ~/.config/fish/completions/mutorere.fish")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

/// Runs the `mutorere` command with the arguments of this process.
pub fn run() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(command) => command.run(),
        Err(error) => match expansion_behind_usage_error(&error) {
            Some(problem) => Err(problem.into()),
            None => error.exit(),
        },
    };
    let Err(problems) = outcome else { return ExitCode::SUCCESS };
    if let Some(problem) = problems.0.iter().find(|problem| problem.is_bad_usage()) {
        usage_error(&problem.message).exit();
    }
    print_problems(problems);
    ExitCode::FAILURE
}

impl Command {
    fn run(self) -> CommandResult {
        match self {
            Self::Build(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Serve(command) => command.run(),
            Self::Init(command) => command.run(),
            Self::Words(command) => command.run(),
            Self::Graph(command) => command.run(),
            Self::Board(command) => command.run(),
            Self::Figure(command) => command.run(),
            Self::Sheet(command) => command.run(),
            Self::Show(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Stats(command) => command.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "mutorere", &mut script);
                print_result(script)
            }
        }
    }
}

/// An error like clap's own, with the usage of the command that was run.
fn usage_error(message: &str) -> clap::Error {
    let mut program = Command::command();
    program.build();
    let name = std::env::args_os().nth(1).unwrap_or_default();
    let mut command = program.find_subcommand(name).unwrap_or(&program).clone();
    command.error(ErrorKind::ArgumentConflict, message)
}
