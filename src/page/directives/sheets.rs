//! `sheets`: a list of the edition's sheets, with previews and links.

use itertools::Itertools;

use crate::{
    canvas::Xy, figure::RichText, limits, options::Options, problem::Problem, words::Phrase,
};

/// The options of the block, which name sheet files.
#[derive(Clone, Debug)]
pub struct SheetList {
    pub only: Option<Vec<String>>,
    pub except: Vec<String>,
    /// The sheet file whose notes are the block's section of its page.
    pub notes_for: Option<String>,
    /// Whether the block links to the answer keys that are printed apart from their sheets.
    pub offers_keys: bool,
    /// Whether the block offers the whole unit, of which its section is the overview.
    pub is_unit: bool,
    /// Whether the block lists nothing, and only offers the sheet maker if the site has it.
    pub is_maker: bool,
}

/// What the list shows of one sheet file.
pub struct SheetEntry {
    /// The sheet file's name, without its folder and extension.
    pub name: String,
    /// Whether this is the whole unit, which has no sheet file.
    pub is_unit: bool,
    pub title: Phrase,
    pub rules: Phrase,
    /// What a sheet holds, or for a pack, what is on which pages.
    pub contents: Vec<Phrase>,
    pub preview: String,
    pub preview_size: Xy,
    /// The file that the preview opens.
    pub path: String,
    /// Rows of links to the sheet on each paper.
    pub downloads: Vec<RichText>,
    pub separate_key: Option<SeparateKey>,
}

/// The answer key to a sheet that says `part: questions`. It is published only if a page links to it.
pub struct SeparateKey {
    pub links: RichText,
    pub paths: Vec<String>,
}

impl SheetList {
    pub fn read(options: &mut Options) -> Self {
        let has_notes = options.is_on("notes");
        let only = options.items("only", limits::TITLE_CHARACTERS);
        let list = Self {
            notes_for: only.iter().flatten().exactly_one().ok().filter(|_| has_notes).cloned(),
            only,
            except: options.items("except", limits::TITLE_CHARACTERS).unwrap_or_default(),
            offers_keys: options.is_on("keys") || has_notes,
            is_unit: options.is_on("unit"),
            is_maker: options.is_on("maker"),
        };
        let lists_sheets = list.offers_keys || list.only.is_some() || !list.except.is_empty();
        if (list.is_unit || list.is_maker) && lists_sheets || list.is_unit && list.is_maker {
            let key = if list.is_maker { "maker" } else { "unit" };
            let problem = Problem::new(format!("`{key}` takes no other option"));
            options.refuse(key, problem.help("list any sheets in a block of their own"));
        } else if has_notes && list.notes_for.is_none() {
            let problem = Problem::new("`notes` are for one sheet file");
            options.refuse("notes", problem.help("name it, as in `only: lesson-1`"));
        }
        list
    }

    /// The entries that the block asks for, in the order in which it names them.
    pub fn choose<'a>(&self, entries: &'a [SheetEntry]) -> Vec<&'a SheetEntry> {
        let entries = entries.iter().filter(|entry| entry.is_unit == self.is_unit);
        let named = |name: &String| entries.clone().find(|entry| entry.name == *name);
        let mut chosen: Vec<_> = match &self.only {
            Some(names) => names.iter().filter_map(named).collect(),
            None => entries.clone().collect(),
        };
        chosen.retain(|entry| !self.except.contains(&entry.name));
        chosen
    }

    /// The rows of links that this block shows for one of its entries.
    pub fn downloads<'a>(&self, entry: &'a SheetEntry) -> Vec<&'a RichText> {
        let key = entry.separate_key.as_ref().filter(|_| self.offers_keys);
        entry.downloads.iter().chain(key.map(|key| &key.links)).collect()
    }
}
