use super::{Fields, Source};
use crate::{
    limits,
    notation::Players,
    problem::{Problem, Problems, Span},
};

/// What `site.yaml` says.
#[derive(Clone, Debug)]
pub struct Settings {
    pub title: String,
    pub players: Players,
    /// The language of the pages, as a BCP 47 tag.
    pub language: String,
    pub footer: Option<String>,
    /// Words and names to mark as te reo Māori wherever they appear.
    pub te_reo: Vec<String>,
    source: Source,
    players_span: Option<Span>,
}

impl Settings {
    /// Whatever is missing or wrong takes its usual value, so that the pages can still be checked.
    pub fn read(source: &Source, problems: &mut Problems) -> Self {
        let fields = Fields::from_yaml(&source.text, 0).map_err(|problem| source.place(problem));
        let mut fields = problems.note(fields).unwrap_or_default();
        let mut te_reo = fields.items("te_reo", limits::TITLE_CHARACTERS).unwrap_or_default();
        te_reo.retain(|word| !word.is_empty());
        let settings = Self {
            title: fields.text("title", limits::TITLE_CHARACTERS).unwrap_or("Mū Tōrere".into()),
            players: fields.players().unwrap_or_default(),
            language: fields.get("language", language_tag).unwrap_or("en-NZ".into()),
            footer: fields.caption("footer"),
            te_reo,
            source: source.clone(),
            players_span: fields.span_of("players"),
        };
        problems.0.extend(source.place(fields.problems()).0);
        settings
    }

    /// Points a problem that was found later at the players' names.
    pub fn blame_players(&self, problem: Problem) -> Problems {
        self.source.place(problem.within(self.players_span.clone()))
    }
}

fn language_tag(text: &str) -> Result<String, Problem> {
    let is_part = |part: &str| {
        (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if text.split('-').all(is_part) {
        return Ok(text.to_owned());
    }
    Err(Problem::new(format!("`{text}` is not a language tag"))
        .help("write one such as `en-NZ` or `mi`"))
}
