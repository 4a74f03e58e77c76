use clap::Args;

use super::{CommandResult, content_flags::ContentFlag, note, report};
use crate::site::server::Server;

/// Preview the site in a browser, rebuilding it whenever a file is saved
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere serve
  mutorere serve --content my-edition --port 8080")]
pub struct Serve {
    #[command(flatten)]
    content: ContentFlag,
    /// The port to listen on, at 127.0.0.1 only; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
}

impl Serve {
    pub fn run(self) -> CommandResult {
        let folder = self.content.folder();
        folder.check_exists()?;
        let server = Server::bind(self.port)?;
        note(format_args!("Serving at http://{}/ until you press Ctrl-C.", server.address));
        server.run(&folder, |problems| {
            report(problems.clone());
            if !problems.has_errors() {
                note(format_args!("Built the site."));
            }
        });
        Ok(())
    }
}
