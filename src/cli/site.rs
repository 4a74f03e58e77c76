//! The commands that work on a whole edition: `build`, `check`, `serve` and `init`.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
};

use clap::Args;
use itertools::Itertools;

use super::{
    arguments::shell_word,
    terminal::{CommandResult, print_problems, print_status, report_warnings},
    words::say_how_much_is_english,
};
use crate::{
    content::{FileRole, Folder},
    problem::{Problem, Problems, Warned},
    site::{
        BuildOptions, MakerModule, Site, build_site,
        output::{Tally, check_apart, write_site},
        preview::Server,
    },
};

#[derive(Args)]
struct ContentFlag {
    /// The content folder [default: ./content if it holds site.yaml, or else the built-in copy]
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

impl ContentFlag {
    fn folder(self) -> Folder {
        let folder = Folder::choose(self.content);
        if let Folder::BuiltIn = folder {
            print_status(
                "Using the built-in content, as there is no content/site.yaml. To edit a copy, run \
                    `mutorere init content` first.",
            );
        }
        folder
    }
}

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
            report_warnings(write_site(&site.files.iter().collect(), &self.out, self.force)?);
        let home = self.out.join("index.html");
        print_status(format!(
            "Files: {written} written, {unchanged} unchanged, {removed} removed. Open {}",
            home.display()
        ));
        Ok(())
    }
}

fn say_what_is_left_out(site: &Site) {
    if !site.left_out.is_empty() {
        print_status(&site.left_out);
    }
}

/// Report every mistake in the content, and write nothing
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere check
  mutorere check --content my-edition --strict")]
pub struct CheckCommand {
    #[command(flatten)]
    content: ContentFlag,
    /// Fail if there is a warning
    #[arg(long)]
    strict: bool,
}

impl CheckCommand {
    pub fn run(self) -> CommandResult {
        let Warned { value: site, warnings } =
            build_site(&self.content.folder(), BuildOptions::default())?;
        if self.strict && !warnings.is_empty() {
            return Err(warnings);
        }
        print_problems(warnings);
        say_what_is_left_out(&site);
        say_how_much_is_english(&site.words);
        let files = site.files.iter().count();
        print_status(format!("No errors. The site would have {files} files."));
        Ok(())
    }
}

/// Preview the site in a browser, rebuilding it whenever a file is saved
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere serve
  mutorere serve --content my-edition --port 8080")]
pub struct ServeCommand {
    #[command(flatten)]
    content: ContentFlag,
    /// The port to listen on, at 127.0.0.1 only; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
}

impl ServeCommand {
    pub fn run(self) -> CommandResult {
        let folder = self.content.folder();
        folder.check_exists()?;
        let server = Server::bind(self.port)?;
        print_status(format!("Serving at http://{}/ until you press Ctrl-C.", server.address));
        server.run(folder, |problems| {
            print_problems(problems.clone());
            if !problems.has_errors() {
                print_status("Built the site.");
            }
        });
        Ok(())
    }
}

/// Copy the built-in content into a folder, as the start of your own edition
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere init content
  mutorere init my-edition")]
pub struct InitCommand {
    /// The folder to fill; no file in it is ever overwritten
    dir: PathBuf,
}

impl InitCommand {
    pub fn run(self) -> CommandResult {
        let mut problems = Problems::default();
        let files = Folder::BuiltIn.list(&mut problems)?;
        let paths = files.iter().map(|file| self.dir.join(&file.path)).collect_vec();
        check_nothing_is_in_the_way(&paths)?;
        let to_be_made: BTreeSet<_> =
            paths.iter().flat_map(|path| path.ancestors()).filter(|path| !path.exists()).collect();
        for (path, file) in paths.iter().zip(&files) {
            let bytes = match FileRole::of(&file.path) {
                FileRole::Settings => without_credits(&file.source(&mut problems).text).into(),
                _ => file.read()?,
            };
            if let Err(error) = write_with_folders(path, &bytes) {
                for made in to_be_made.iter().rev() {
                    fs::remove_file(made).or_else(|_| fs::remove_dir(made)).ok();
                }
                let problem = Problem::io("write", path, &error);
                return Err(problem.help("nothing has been written").into());
            }
        }
        print_status(format!(
            "Wrote {} files to {}. See them with `mutorere serve --content {}`.",
            files.len(),
            self.dir.display(),
            quoted_for_shell(&self.dir)
        ));
        problems.into_result(())
    }
}

/// Comments out the built-in author, date and licence, which would be wrong in a new edition.
fn without_credits(settings: &str) -> String {
    let without_value = |line: &str| match line.split_once(':') {
        Some((key @ ("author" | "date" | "licence"), _)) => format!("# {key}:\n"),
        _ => format!("{line}\n"),
    };
    settings.lines().map(without_value).collect()
}

fn write_with_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

fn check_nothing_is_in_the_way(files: &[PathBuf]) -> Result<(), Problem> {
    let mut obstacles = files.iter().filter_map(|file| obstacle(file)).unique();
    let Some(first) = obstacles.next() else { return Ok(()) };
    let others = match obstacles.count() {
        0 => String::new(),
        count => format!(", with {count} more of the files to be written"),
    };
    Err(Problem::new(format!("{} already exists{others}", first.display()))
        .help("`init` never overwrites, so it has written nothing; choose a new folder"))
}

/// The file itself if it exists, or another that stands where one of its folders must go.
fn obstacle(file: &Path) -> Option<&Path> {
    let existing = file.ancestors().find(|path| path.symlink_metadata().is_ok())?;
    (existing == file || !existing.is_dir()).then_some(existing)
}

fn quoted_for_shell(path: &Path) -> String {
    let path = path.display().to_string();
    let path = if path.starts_with('-') { format!("./{path}") } else { path };
    if cfg!(windows) { format!("\"{path}\"") } else { shell_word(&path) }
}
