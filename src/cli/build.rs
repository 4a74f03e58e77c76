use std::path::PathBuf;

use clap::Args;

use super::{
    content_flags::ContentFlag,
    terminal::{CommandResult, print_status, report_warnings},
};
use crate::site::{
    BuildOptions, MakerModule, Site, build_site,
    output::{Tally, check_apart, write_site},
};

/// Solve the game and write the site
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere build
  mutorere build --content my-edition --out public")]
pub struct BuildCommand {
    #[command(flatten)]
    content: ContentFlag,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "output")]
    out: PathBuf,
    /// Replace files that are in the way, even if no build wrote them
    #[arg(long)]
    force: bool,
    /// Add the sheet maker, from the folder that scripts/site-with-maker compiles it into
    #[arg(long, value_name = "DIR")]
    maker: Option<PathBuf>,
}

impl BuildCommand {
    pub fn run(self) -> CommandResult {
        let folder = self.content.folder();
        check_apart(&folder, &self.out)?;
        let maker = self.maker.as_deref().map(MakerModule::read).transpose()?;
        let options = BuildOptions { maker: maker.as_ref(), ..BuildOptions::default() };
        let site = report_warnings(build_site(&folder, options)?);
        say_what_is_left_out(&site);
        let Tally { written, unchanged, removed } =
            report_warnings(write_site(&site.files, &self.out, self.force)?);
        let home = self.out.join("index.html");
        print_status(format!(
            "Files: {written} written, {unchanged} unchanged, {removed} removed. Open {}",
            home.display()
        ));
        Ok(())
    }
}

pub fn say_what_is_left_out(site: &Site) {
    if !site.left_out.is_empty() {
        print_status(&site.left_out);
    }
}
