//! What the name of a file in a content folder says about it.

use crate::problem::Problem;

/// What a file is for, judging by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRole {
    Settings,
    Words,
    /// A page, with its path less the extension.
    Page(String),
    /// A sheet, with its path less `sheets/` and the extension.
    Sheet(String),
    /// Any other file, which is copied into the site if the site needs it.
    Other,
}

impl FileRole {
    pub fn of(path: &str) -> Self {
        let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
        let in_sheets = stem.split_once('/').filter(|(top, _)| top.eq_ignore_ascii_case("sheets"));
        match (extension.to_lowercase().as_str(), in_sheets) {
            ("md" | "markdown", _) if stem.eq_ignore_ascii_case("index") => {
                Self::Page("index".into())
            }
            ("md" | "markdown", _) => Self::Page(stem.to_owned()),
            ("yaml" | "yml", _) if stem.eq_ignore_ascii_case("site") => Self::Settings,
            ("ftl", _) if stem.eq_ignore_ascii_case("words") => Self::Words,
            ("yaml" | "yml", Some((_, name))) => Self::Sheet(name.to_owned()),
            ("txt", _) => match Self::of(stem.trim_end_matches(".txt")) {
                one_of_a_kind @ (Self::Settings | Self::Words) => one_of_a_kind,
                _ => Self::Other,
            },
            _ => Self::Other,
        }
    }
}

/// The name less the `.txt` that Notepad adds and Windows then hides.
pub fn without_txt(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("txt").then_some(stem)
}

/// Warns of a name that a site on Windows could not have.
pub fn warn_if_unportable(path: &str, shown: &str) -> Option<Problem> {
    let reason = path.split('/').find_map(why_windows_refuses)?;
    Some(
        Problem::warning(format!("{shown} cannot be saved on Windows: {reason}")).help("rename it"),
    )
}

fn why_windows_refuses(name: &str) -> Option<String> {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or_else(|| stem.strip_prefix("lpt"));
    let is_device = matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|port| matches!(port.as_bytes(), [b'1'..=b'9']));
    if let Some(letter) = name.chars().find(|&letter| "<>:\"\\|?*".contains(letter) || letter < ' ')
    {
        Some(format!("a name there cannot hold `{}`", letter.escape_debug()))
    } else if is_device {
        Some(format!("`{name}` is the name of a device there"))
    } else if name.ends_with(['.', ' ']) {
        Some("a name there cannot end in a dot or a space".into())
    } else {
        None
    }
}

/// Whether a name is one of the hidden, lock and backup files that editors and systems leave.
pub fn is_ignored(name: &str) -> bool {
    const NAMES: [&str; 6] =
        ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "4913"];
    const ENDINGS: [&str; 11] = [
        "~",
        ".bak",
        ".backup",
        ".old",
        ".orig",
        ".swp",
        ".swo",
        ".tmp",
        ".lock",
        "___jb_tmp___",
        ":zone.identifier",
    ];
    let name = name.to_lowercase();
    name.starts_with('.') && name != ".nojekyll"
        || name.starts_with("~$")
        || name.starts_with('#') && name.ends_with('#')
        || NAMES.contains(&name.as_str())
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
}
