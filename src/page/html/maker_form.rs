//! The lists of choices in the sheet maker's form. `templates/html/maker.html` sets them out.

use crate::{
    analysis::puzzles::Level,
    canvas::{Paper, Xy},
    game::Size,
    limits,
    options::Keyword,
    page::directives::Setting,
    sheet::{CardSet, Kind, Part, level_name, rules_label},
    words::{Phrase, Words},
};

/// The kind that a new visitor meets.
pub const FIRST_KIND: Kind = Kind::Puzzles;

pub struct MakerForm {
    pub kinds: Vec<KindPicture>,
    pub level: Setting,
    pub set: Setting,
    pub style: Setting,
    pub points: Setting,
    pub rules: Setting,
    pub paper: Setting,
    pub part: Setting,
}

/// A kind of sheet, and a picture of its first page.
pub struct KindPicture {
    pub kind: Kind,
    pub title: Phrase,
    pub about: Phrase,
    pub path: String,
    pub size: Xy,
}

impl MakerForm {
    /// The first choice of each menu is what a sheet file means if it lacks the key.
    pub fn new(kinds: Vec<KindPicture>, words: &Words) -> Self {
        let levels = Level::all().into_iter().map(|level| (level.word(), level_name(level, words)));
        let mixed = ("", words.maker_level_mixed());
        let set = |set| match set {
            CardSet::Lettered => words.maker_set_lettered(),
            CardSet::Network => words.maker_set_network(),
        };
        let paper = |paper| match paper {
            Paper::A4 => words.maker_paper_a4(),
            Paper::Letter => words.maker_paper_letter(),
            Paper::A3 => words.maker_paper_a3(),
            Paper::Tabloid => words.maker_paper_tabloid(),
        };
        let part = |part| match part {
            Part::All => words.maker_part_all(),
            Part::Questions => words.maker_part_questions(),
            Part::Key => words.maker_part_key(),
        };
        let rule = |rules| rules_label(rules, words);
        Self {
            kinds,
            level: Setting::new("level", words.maker_level(), [mixed].into_iter().chain(levels)),
            set: Setting::of_keywords("set", words.maker_set(), set),
            style: Setting::of_styles(words),
            points: Setting::of_sizes(sizes(), words),
            rules: Setting::of_keywords("rules", words.maker_rules(), rule),
            paper: Setting::of_keywords("paper", words.maker_paper(), paper),
            part: Setting::of_keywords("part", words.maker_part(), part),
        }
    }

    /// The kinds, under headings that say what they are for.
    pub fn groups(&self, words: &Words) -> [(Phrase, Vec<&KindPicture>); 4] {
        use Kind::*;
        let of = |kinds: &[Kind]| self.kinds.iter().filter(|it| kinds.contains(&it.kind)).collect();
        [
            (words.maker_for_playing(), of(&[Board, Counters, Record])),
            (words.maker_for_reasoning(), of(&[Puzzles, Chance, Questions])),
            (words.maker_for_sorting(), of(&[Symmetry, Hunt, Cards, Blank])),
            (words.maker_for_mapping(), of(&[Map, Network, Positions])),
        ]
    }
}

/// The boards that a class can play on, the default first.
fn sizes() -> Vec<Size> {
    let points = (Size::SIX.points()..=limits::BY_HAND_POINTS).step_by(2);
    let mut sizes: Vec<_> = points.filter_map(Size::new).collect();
    sizes.sort_by_key(|&size| size != Size::EIGHT);
    sizes
}
