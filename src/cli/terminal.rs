//! Results go to standard output, and everything else to standard error. Progress shows only on a
//! terminal.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    time::Duration,
};

use askama::Template;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::{
    analysis::Solution,
    export::{render, to_json},
    game::{Position, Rules, Size},
    problem::{Problem, Problems, Warned},
};

/// On smaller boards the work is done before anyone could read a progress bar.
const SLOW_POINTS: u8 = 22;
/// A search meets each state afresh at each ply of a restriction, so a long one slows it too.
const SLOW_PLIES: u8 = 20;

pub type CommandResult = Result<(), Problems>;

/// Writes a result. A reader that has stopped listening is no error.
pub fn print_result(bytes: impl AsRef<[u8]>) -> CommandResult {
    let mut out = io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Problem::io("write", Path::new("standard output"), &error).into())
        }
        _ => Ok(()),
    }
}

/// Writes a result for people or, if `as_json`, for programs.
pub fn print_report(report: &(impl Template + Serialize), as_json: bool) -> CommandResult {
    print_result(if as_json { to_json(report) } else { render(report) + "\n" })
}

/// Says something that is not a result. Unlike `eprintln!`, this survives a closed pipe.
pub fn print_status(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints errors or warnings, if there are any.
pub fn print_problems(problems: impl Into<Problems>) {
    let _ = write!(io::stderr(), "{}", problems.into());
}

/// Prints the warnings that came with a value.
pub fn report_warnings<T>(warned: Warned<T>) -> T {
    print_problems(warned.warnings);
    warned.value
}

/// Solves a game, with a progress bar if that is slow.
pub fn solve(size: Size, rules: Rules) -> Solution {
    let bar = progress_bar(size.points() >= SLOW_POINTS, "Solving {wide_bar} {percent}%");
    bar.set_length(Solution::steps(size, rules) as u64);
    Solution::with_progress(size, rules, |done| bar.inc(done as u64))
}

/// Does work whose length is not known.
pub fn spin<T>(game: Position, label: &'static str, work: impl FnOnce() -> T) -> T {
    let is_slow = game.size().points() >= SLOW_POINTS || game.restricted_plies() >= SLOW_PLIES;
    let spinner = progress_bar(is_slow, "{msg} {spinner} {elapsed}").with_message(label);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    work()
}

fn progress_bar(is_slow: bool, template: &str) -> ProgressBar {
    let bar = if is_slow { ProgressBar::no_length() } else { ProgressBar::hidden() };
    let style = ProgressStyle::with_template(template).expect("the template is sound");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
