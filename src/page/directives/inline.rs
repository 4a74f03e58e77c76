//! Directives within a sentence, written between double square brackets.

use strum::{IntoStaticStr, VariantArray};

use super::count::{Count, read_selection};
use crate::{
    figure::{
        Context, PositionSet, RandomStatistic, RichText, Selection, solve_random_play_that_ends,
    },
    game::{Colour, Position, Rules},
    notation::Record,
    options::{Conditions, Keyword, Options, listed_words, read_line, read_rules, yaml::YamlNode},
    page::position_links::position_page,
    problem::{Checked, Problem, Problems, nearest, span_of},
    words::Conjunction,
};

pub enum Inline {
    /// `[[H*]]` or `[[H*|other words]]`
    Position { position: Position, label: Option<String> },
    /// `[[Black]]`
    Player(Colour),
    /// `[[line: A ~H I]]`
    Line(Record),
    /// `[[value: I*]]`
    Value(Position),
    /// `[[list: stalemates]]`
    List(Selection, Conjunction),
    /// `[[count: classes]]`
    Count { count: Count, in_words: bool },
    /// `[[random: black-wins]]`
    Random { statistic: RandomStatistic, start: Position },
    /// `[[restriction: ascher]]`
    Restriction(Rules),
}

/// The word before the colon.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum InlineKind {
    Line,
    Value,
    List,
    Count,
    Random,
    Restriction,
}

impl Inline {
    /// Reads a directive, brackets included, that stands `offset` bytes into its page.
    pub fn parse(whole: &str, offset: usize) -> Checked<Self> {
        match split_directive(whole, offset)? {
            Syntax::Name { name, label } => Self::read_name(&name, label),
            Syntax::Question { kind, subject, mut options } => {
                let kind = kind.read(|word| InlineKind::read("directive", word))?;
                let inline =
                    subject.read(|subject| Self::read_question(kind, subject, &mut options))?;
                options.finish(inline)
            }
        }
    }

    fn read_name(name: &YamlNode, label: Option<YamlNode>) -> Checked<Self> {
        let mut warnings = Problems::default();
        if let Ok(colour) = name.to_text()?.parse() {
            if let Some(label) = label {
                let problem =
                    label.problem("this label is ignored, because a player's name is not a link");
                warnings.push(
                    problem.help("remove it, or write the words without brackets").into_warning(),
                );
            }
            return warnings.into_checked(Self::Player(colour));
        }
        let label =
            label.filter(|label| !label.is_blank()).map(|label| label.to_text()).transpose()?;
        warnings.into_checked(Self::Position { position: name.read(read_position)?, label })
    }

    /// Gives `None` if there is a problem in the options, which have been told of it.
    fn read_question(
        kind: InlineKind,
        subject: &str,
        options: &mut Options,
    ) -> Result<Option<Self>, Problem> {
        let inline = match kind {
            InlineKind::Line => {
                let reflex = options.is_on("reflex");
                Self::Line(read_line(subject, options.conditions(), reflex)?)
            }
            InlineKind::Value => Self::Value(options.conditions().solvable_position(subject)?),
            InlineKind::List => {
                let selection = read_selection(PositionSet::parse(subject)?, options);
                let conjunction =
                    if options.is_on("or") { Conjunction::Or } else { Conjunction::And };
                Self::List(selection, conjunction)
            }
            InlineKind::Count => {
                let in_words = options.is_on("words");
                let Some(count) = Count::read(subject, options)? else { return Ok(None) };
                Self::Count { count, in_words }
            }
            InlineKind::Random => Self::Random {
                start: options.start(),
                statistic: RandomStatistic::read("figure of random play", subject)?,
            },
            InlineKind::Restriction => Self::Restriction(read_rules(subject)?),
        };
        Ok(Some(inline))
    }

    /// The words that take the directive's place.
    pub fn answer(&self, context: &Context) -> Result<RichText, Problem> {
        let words = context.words;
        Ok(match self {
            Self::Position { position, label: None } => RichText::name(*position),
            Self::Position { position, label: Some(label) } => match position_page(*position) {
                Some(page) => RichText::link(label, page.path),
                None => RichText::text(label),
            },
            Self::Player(colour) => RichText::text(words.player(*colour)),
            Self::Line(record) => RichText::line(record.positions()),
            Self::Value(position) => RichText::text(context.verdict(*position)),
            Self::List(selection, conjunction) => {
                let names = selection.positions_to_show(context)?.into_iter().map(RichText::name);
                RichText::list(names, *conjunction, words)
            }
            Self::Count { count, in_words } => {
                let number = count.answer(context)?;
                RichText::text(if *in_words {
                    words.number_in_words(number)
                } else {
                    words.number(number)
                })
            }
            Self::Random { statistic, start } => {
                RichText::text(statistic.say(solve_random_play_that_ends(*start)?, words))
            }
            Self::Restriction(rules) => RichText::text(words.restriction(*rules)),
        })
    }
}

/// What stands between the brackets, split into parts that know their places.
enum Syntax {
    /// `[[H*]]` or `[[H*|label]]`
    Name { name: YamlNode, label: Option<YamlNode> },
    /// `[[kind: subject key=value]]`
    Question { kind: YamlNode, subject: YamlNode, options: Options },
}

/// `whole` has its brackets, and stands `offset` bytes into its page.
fn split_directive(whole: &str, offset: usize) -> Result<Syntax, Problem> {
    let inside = whole.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")).unwrap_or(whole);
    let node = |part: &str| {
        let span = span_of(part.trim(), whole).map(|span| offset + span.start..offset + span.end);
        YamlNode::text(part.trim(), span)
    };
    let (target, label) = match inside.split_once('|') {
        // In a table the bar has to be escaped.
        Some((target, label)) => (target.trim_end_matches('\\'), Some(label)),
        None => (inside, None),
    };
    let Some((kind, arguments)) = inside.split_once(':').filter(|_| target.contains(':')) else {
        return Ok(Syntax::Name { name: node(target), label: label.map(node) });
    };

    let first_option = listed_words(arguments).find(|(word, _)| word.contains('='));
    let (subject, pairs) =
        arguments.split_at(first_option.map_or(arguments.len(), |(_, span)| span.start));
    let mut options = Options::at(node(inside).span);
    for (pair, _) in listed_words(pairs) {
        let Some((key, value)) = pair.split_once('=') else {
            let problem = node(pair).problem(format!("`{pair}` is not an option"));
            return Err(problem.help("write options last, as in `rules=ascher`"));
        };
        options.add(key, node(key).span, node(value));
        if value.is_empty() {
            let problem = node(key).problem(format!("`{key}` is ignored, because it has no value"));
            options.report(problem.help("put one straight after the `=`").into_warning());
        }
    }
    Ok(Syntax::Question { kind: node(kind), subject: node(subject), options })
}

fn read_position(name: &str) -> Result<Position, Problem> {
    Conditions::default().position(name).map_err(|problem| {
        match nearest(name, ["Black", "White"]) {
            Some(side) => problem.help(format!("did you mean `{side}`?")),
            None if is_like_a_file_name(name) => wiki_link(name),
            None => problem,
        }
    })
}

/// A position's name has one letter, or is spelt with `B` and `W`.
fn is_like_a_file_name(name: &str) -> bool {
    let is_foreign = |letter: &char| letter.is_alphanumeric() && !"BWbw".contains(*letter);
    name.chars().filter(is_foreign).count() > 2
}

/// Obsidian and wikis link to a page with the brackets that name a position here.
fn wiki_link(name: &str) -> Problem {
    let (file, _) = name.split_once('#').unwrap_or((name, ""));
    let is_image = mime_guess::from_path(file).first().is_some_and(|kind| kind.type_() == "image");
    let help = match name.split_once(' ') {
        Some((kind, rest)) if InlineKind::find(kind).is_some() => {
            format!("did you mean `[[{kind}: {rest}]]`?")
        }
        _ if is_image => format!("to show an image, write `![what it shows](<{file}>)`"),
        _ => format!("to link to a page, write `[{file}](<{}.md>)`", file.trim_end_matches(".md")),
    };
    Problem::new(format!("double brackets cannot link to `{name}`")).help(help)
}
