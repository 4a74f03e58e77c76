//! An edition's settings, from `site.yaml`.

use std::path::{Component, Path};

use super::{
    folder::{Folder, read_at_most},
    te_reo::TeReo,
};
use crate::{
    limits,
    options::{KeyPlaces, Options},
    problem::{Problem, Problems, Source, composed},
    words::{Conjunction, Credits, DEFAULT_LANGUAGE, Translation, Words, language_tag},
};

#[derive(Clone)]
pub struct Settings {
    pub title: String,
    /// The edition's words, in its language and with its players' names, its font and its credits.
    pub words: Words,
    pub footer: Option<String>,
    /// Where the site is published, with a slash at the end.
    pub url: Option<String>,
    pub te_reo: TeReo,
    /// The files and folders to publish although nothing links to them.
    pub resources: Vec<String>,
    /// The path of the edition's own font.
    pub font: Option<String>,
    source: Source,
    places: KeyPlaces,
}

impl Settings {
    /// Whatever is missing or wrong takes its default, so that the pages can still be checked.
    pub fn read(
        source: &Source,
        translation: Translation,
        folder: &Folder,
        problems: &mut Problems,
    ) -> Self {
        let options = Options::from_yaml(&source.text, 0).map_err(|problem| source.place(problem));
        let mut options = problems.record(options).unwrap_or_default();
        let te_reo = options.items("te_reo", limits::TITLE_CHARACTERS).unwrap_or_default();
        let title = options.text("title", limits::TITLE_CHARACTERS);
        let players = options.players();
        let language = options.get("language", language_tag).unwrap_or(DEFAULT_LANGUAGE.into());
        problems.append(translation.warnings.clone());
        let words = Words::new(&language, translation).with_players(players);
        let font = options
            .get("font", |typed| Ok((content_path(typed), with_font_in(&words, folder, typed)?)));
        let (font, words) = font.map_or((None, words), |(path, words)| (Some(path), words));
        let resources = options.items("resources", limits::TITLE_CHARACTERS).unwrap_or_default();
        let authors = options.texts("author", limits::TITLE_CHARACTERS);
        let author = (!authors.is_empty()).then(|| words.list(&authors, Conjunction::And).text);
        let words = words.with_credits(Credits {
            author,
            authors,
            date: options.text("date", limits::TITLE_CHARACTERS),
            licence: options.text("licence", limits::TITLE_CHARACTERS),
        });
        let settings = Self {
            title: title.unwrap_or_else(|| words.game_name().text),
            words,
            footer: options.caption("footer"),
            url: options.get("url", site_url),
            te_reo: TeReo::new(&te_reo),
            resources: resources
                .iter()
                .filter(|typed| !typed.is_empty())
                .map(|typed| content_path(typed))
                .collect(),
            font,
            source: source.clone(),
            places: options.places(),
        };
        problems.append(source.place(options.into_problems()));
        settings
    }

    /// Whether there is anything for a citation to say beyond the title.
    pub fn can_be_cited(&self) -> bool {
        self.url.is_some() || *self.words.credits() != Credits::default()
    }

    pub fn lists_as_resource(&self, path: &str) -> bool {
        self.resources.iter().any(|resource| is_within(path, resource))
    }

    /// Points a problem that was found later at the value of a key.
    pub fn blame(&self, key: &str, problem: Problem) -> Problems {
        self.source.place(self.places.blame(key, problem))
    }
}

/// Whether a path is that of a file or folder, or of something inside it.
pub fn is_within(path: &str, outer: &str) -> bool {
    Path::new(path).starts_with(outer)
}

/// A path in the content folder, however it was typed: `.\handouts\` is `handouts`.
fn content_path(typed: &str) -> String {
    let parts: Vec<_> =
        typed.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    composed(parts.join("/"))
}

fn site_url(text: &str) -> Result<String, Problem> {
    let (scheme, rest) = text.split_once("://").unwrap_or_default();
    let is_web = ["http", "https"].contains(&scheme.to_lowercase().as_str());
    if !is_web || rest.is_empty() || rest.contains([' ', '?', '#']) {
        return Err(Problem::new(format!("`url` cannot be `{text}`"))
            .help("give the whole address of the home page, such as `https://example.org/game/`"));
    }
    Ok(format!("{}/", text.trim_end_matches("index.html").trim_end_matches('/')))
}

/// The same words, with the font in a file.
pub fn with_font_file(words: &Words, file: &Path) -> Result<Words, Problem> {
    words.with_font(&file.display().to_string(), read_at_most(file, limits::COPIED_FILE_BYTES)?)
}

/// The same for a file in a content folder, so that the edition builds alike on any computer.
fn with_font_in(words: &Words, folder: &Folder, name: &str) -> Result<Words, Problem> {
    let name = name.replace('\\', "/");
    let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    match folder {
        Folder::OnDisk(root)
            if Path::new(&name).components().all(stays_inside) && root.join(&name).is_file() =>
        {
            with_font_file(words, &root.join(name))
        }
        _ => Err(Problem::new(format!("the content folder has no font file `{name}`"))
            .help("copy a .ttf or .otf file into the folder, and give its path from there")),
    }
}
