use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::{
    Outcome,
    destination::{Destination, Format, misuse},
    expansion::expanded_by_shell,
    keyword, keyword_among, progress,
    words::WordsFlag,
};
use crate::{
    content::{
        self, Fields, Source,
        folder::read_source,
        sheet::{Kind, Paper},
    },
    drawing::sheets,
    game::Rules,
    notation::spelling,
    problem::{Problem, Problems},
    render::{self, pdf},
    scan::Keyword,
};

const FORMATS: &[Format] = &[Format::Pdf, Format::Json];

/// Make a sheet to print
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere sheet board --rules ascher -o board.pdf
  mutorere sheet puzzles --count 12 --seed 7 --paper letter -o puzzles.pdf
  mutorere sheet cards --positions 'A ~H I ~B' --title 'Room 7' -o cards.pdf
  mutorere sheet my-sheet.yaml -o my-sheet.pdf")]
pub struct Sheet {
    /// board, positions, cards, blank, symmetry, puzzles or network; or a sheet file, whose keys
    /// these flags override
    #[arg(value_name = "KIND|FILE.yaml", required_unless_present = "kind")]
    source: Option<String>,
    /// The kind of sheet
    #[arg(long, ignore_case = true, value_parser = keyword::<Kind>())]
    kind: Option<Kind>,
    /// The heading on each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The paper size [default: a4]
    #[arg(long, ignore_case = true, value_parser = keyword::<Paper>())]
    paper: Option<Paper>,
    /// The rule set [default: jelliss]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = keyword::<Rules>())]
    rules: Option<Rules>,
    /// Points on the rim, an even number from 4 to 28 [default: 8]
    #[arg(long, value_name = "N")]
    points: Option<String>,
    /// How many moves have been made; puzzles must be past any restriction that expires
    #[arg(long, value_name = "N")]
    ply: Option<String>,
    /// The two sides' names, first player first [default: Black,White]
    #[arg(long, value_name = "NAME", num_args = 1..=2)]
    players: Vec<String>,
    /// The positions to show, or to set as puzzles
    #[arg(long, value_name = "POSITION", num_args = 1..)]
    positions: Vec<String>,
    /// How many boards, pairs, puzzles or gaps
    #[arg(long, value_name = "N")]
    count: Option<String>,
    /// How many to a page
    #[arg(long, alias = "per_page", value_name = "N")]
    per_page: Option<String>,
    /// Which of the possible sheets; the same seed gives the same sheet [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    #[command(flatten)]
    words: WordsFlag,
    /// The file to write, whose extension picks the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format; json is for puzzles [default: pdf]
    #[arg(long, ignore_case = true, value_parser = keyword_among(FORMATS))]
    format: Option<Format>,
}

#[derive(Serialize)]
struct Report {
    rules: Rules,
    seed: u64,
    puzzles: Vec<PuzzleReport>,
}

#[derive(Serialize)]
struct PuzzleReport {
    position: String,
    goal: &'static str,
    answers: Vec<String>,
}

impl Sheet {
    pub fn run(self) -> Outcome {
        let destination = Destination::new(self.output.clone(), self.format, FORMATS);
        let is_file = |word: &&String| {
            Kind::find(word).is_none() && (word.contains(['.', '/']) || Path::new(word).is_file())
        };
        let file = self.source.as_ref().filter(is_file);
        let real = |path: &Path| path.canonicalize().ok();
        match (file.map(Path::new), &self.output) {
            (Some(file), Some(output)) if real(file).is_some() && real(file) == real(output) => {
                misuse(format!("`-o` would replace the sheet file {}", file.display()))
            }
            (None, _) if self.source.is_some() && self.kind.is_some() => {
                misuse("the kind is given twice; leave out `--kind`".into())
            }
            _ => {}
        }
        let source = file.map(|file| read_source(Path::new(file))).transpose()?.unwrap_or_default();
        let sheet =
            self.read(&source, file.is_some()).map_err(|problems| source.place(problems))?;
        let words = self.words.read()?;
        let bytes = match destination.format {
            Format::Json => report(&sheet),
            _ => sheets::draw(&sheet, sheet.paper.unwrap_or_default(), &words, || {
                progress::solve(sheet.size, sheet.rules)
            })
            .and_then(|pages| Ok(pdf::pages(&pages, &words)?)),
        };
        let stem = file
            .and_then(|file| Path::new(file).file_stem())
            .map(|stem| stem.to_string_lossy().into_owned());
        destination.write(
            &bytes.map_err(|problem| source.place(problem))?,
            &stem.unwrap_or(format!("mutorere-{}", sheet.kind)),
        )
    }

    fn read(&self, source: &Source, is_file: bool) -> Result<content::sheet::Sheet, Problems> {
        fn word(keyword: Option<impl Keyword>) -> Option<String> {
            keyword.map(|keyword| keyword.into().to_owned())
        }
        if let Some(problem) = self.positions.iter().find_map(|text| expanded_by_shell(text)) {
            return Err(problem.into());
        }
        let mut fields =
            if is_file { Fields::from_yaml(&source.text, 0)? } else { Fields::default() };
        let kind = word(self.kind).or(self.source.clone().filter(|_| !is_file));
        for (key, values) in [
            ("kind", kind.as_slice()),
            ("title", self.title.as_slice()),
            ("paper", word(self.paper).as_slice()),
            ("rules", word(self.rules).as_slice()),
            ("points", self.points.as_slice()),
            ("ply", self.ply.as_slice()),
            ("players", &self.players),
            ("positions", &self.positions),
            ("count", self.count.as_slice()),
            ("per_page", self.per_page.as_slice()),
            ("seed", self.seed.as_slice()),
        ] {
            fields.set(key, values);
        }
        content::sheet::Sheet::read(fields)
    }
}

fn report(sheet: &content::sheet::Sheet) -> Result<Vec<u8>, Problems> {
    if sheet.kind != Kind::Puzzles {
        return Err(Problem::new(format!("a `{}` sheet has no JSON form", sheet.kind))
            .help("only `puzzles` has; write a PDF")
            .into());
    }
    let puzzles = sheets::deal_puzzles(sheet, &progress::solve(sheet.size, sheet.rules))?;
    let puzzles = puzzles.into_iter().map(|puzzle| PuzzleReport {
        position: spelling(puzzle.position),
        goal: if puzzle.is_win() { "win" } else { "survive" },
        answers: puzzle.right.iter().map(|choice| choice.step.to_string()).collect(),
    });
    Ok(render::json(&Report { rules: sheet.rules, seed: sheet.seed, puzzles: puzzles.collect() })
        .into())
}
