use clap::Args;

use super::{
    build::say_what_is_left_out,
    content_flags::ContentFlag,
    terminal::{CommandResult, print_problems, print_status},
};
use crate::{
    problem::Warned,
    site::{BuildOptions, build_site},
    terminal_text::with_commas,
    words::Words,
};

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
        print_status(format!(
            "No errors. The site would have {} files.",
            site.files.iter().count()
        ));
        Ok(())
    }
}

fn say_how_much_is_english(words: &Words) {
    let progress = words.translation().progress();
    let left = progress.left_out + progress.unchanged;
    if !words.is_english() && left > 0 {
        print_status(format!(
            "The language is `{}`, and {} of the {} messages {} left in English. \
                `mutorere words --missing --content DIR` prints them, to translate in words.ftl.",
            words.language(),
            with_commas(left),
            with_commas(progress.messages),
            if left == 1 { "is" } else { "are" }
        ));
    }
}
