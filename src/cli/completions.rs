use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Command, CommandResult, destination::print};

/// Print a script that lets a shell complete commands and flags
#[derive(Args)]
#[command(after_help = "Examples:
  source <(mutorere completions bash)
  mutorere completions fish > ~/.config/fish/completions/mutorere.fish")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> CommandResult {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Command::command(), "mutorere", &mut script);
        print(script)
    }
}
