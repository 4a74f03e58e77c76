//! Directives within a sentence, written between double square brackets.

use strum::{IntoStaticStr, VariantArray};

use super::count::{read_count, read_selection};
use crate::{
    figure::{Context, PositionSet, RandomStatistic, RichText, solve_random_play_that_ends},
    game::Position,
    options::{Conditions, Keyword, Options, listed_words, read_line, read_rules, yaml::YamlNode},
    page::position_links::position_page,
    problem::{Checked, Problem, Problems, nearest, span_of},
    words::Conjunction,
};

/// A directive that has been read. It waits for a context, as its answer may need a game solved.
pub struct Inline(Box<Recipe>);

type Recipe = dyn Fn(&Context) -> Result<RichText, Problem> + Send + Sync;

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
    pub(super) fn new(
        recipe: impl Fn(&Context) -> Result<RichText, Problem> + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(recipe))
    }

    /// Reads a directive, brackets included, that stands `offset` bytes into its page.
    pub fn parse(whole: &str, offset: usize) -> Checked<Self> {
        let inside =
            whole.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")).unwrap_or(whole);
        let node = |part: &str| {
            let span =
                span_of(part.trim(), whole).map(|span| offset + span.start..offset + span.end);
            YamlNode::text(part.trim(), span)
        };
        let (target, label) = match inside.split_once('|') {
            // In a table the bar has to be escaped.
            Some((target, label)) => (target.trim_end_matches('\\'), Some(label)),
            None => (inside, None),
        };
        let Some((kind, arguments)) = inside.split_once(':').filter(|_| target.contains(':'))
        else {
            return read_name(&node(target), label.map(node));
        };

        let first_option = listed_words(arguments).find(|(word, _)| word.contains('='));
        let (subject, pairs) =
            arguments.split_at(first_option.map_or(arguments.len(), |(_, span)| span.start));
        let mut options = Options::at(node(inside).span);
        for (pair, _) in listed_words(pairs) {
            let Some((key, value)) = pair.split_once('=') else {
                let problem = node(pair).problem(format!("`{pair}` is not an option"));
                return Err(problem.help("write options last, as in `rules=ascher`").into());
            };
            options.add(key, node(key).span, node(value));
            if value.is_empty() {
                let problem =
                    node(key).problem(format!("`{key}` is ignored, because it has no value"));
                options.report(problem.help("put one straight after the `=`").into_warning());
            }
        }
        let kind = node(kind).read(|word| InlineKind::read("directive", word))?;
        let inline = node(subject).read(|subject| read_question(kind, subject, &mut options))?;
        options.finish(inline)
    }

    /// The words that take the directive's place.
    pub fn answer(&self, context: &Context) -> Result<RichText, Problem> {
        (self.0)(context)
    }
}

/// `[[Black]]`, `[[H*]]` or `[[H*|other words]]`.
fn read_name(name: &YamlNode, label: Option<YamlNode>) -> Checked<Inline> {
    let mut warnings = Problems::default();
    if let Ok(colour) = name.to_text()?.parse() {
        if let Some(label) = label {
            let problem =
                label.problem("this label is ignored, because a player's name is not a link");
            let help = "remove it, or write the words without brackets";
            warnings.push(problem.help(help).into_warning());
        }
        let player = Inline::new(move |context| Ok(RichText::text(context.words.player(colour))));
        return warnings.into_checked(player);
    }
    let label = label.filter(|label| !label.is_blank()).map(|label| label.to_text()).transpose()?;
    let position = name.read(read_position)?;
    let text = match label {
        None => RichText::name(position),
        Some(label) if let Some(page) = position_page(position) => RichText::link(label, page.path),
        Some(label) => RichText::text(label),
    };
    warnings.into_checked(Inline::new(move |_| Ok(text.clone())))
}

/// `[[kind: subject key=value]]`. Gives `None` if the options have been told of a problem.
fn read_question(
    kind: InlineKind,
    subject: &str,
    options: &mut Options,
) -> Result<Option<Inline>, Problem> {
    let inline = match kind {
        InlineKind::Line => {
            let reflex = options.is_on("reflex");
            let record = read_line(subject, options.conditions(), reflex)?;
            Inline::new(move |_| Ok(RichText::line(record.positions())))
        }
        InlineKind::Value => {
            let position = options.conditions().solvable_position(subject)?;
            Inline::new(move |context| Ok(RichText::text(context.verdict(position))))
        }
        InlineKind::List => {
            let selection = read_selection(PositionSet::parse(subject)?, options);
            let conjunction = if options.is_on("or") { Conjunction::Or } else { Conjunction::And };
            Inline::new(move |context| {
                let names = selection.positions_to_show(context)?.into_iter().map(RichText::name);
                Ok(RichText::list(names, conjunction, context.words))
            })
        }
        InlineKind::Count => return read_count(subject, options),
        InlineKind::Random => {
            let start = options.start();
            let statistic = RandomStatistic::read("figure of random play", subject)?;
            Inline::new(move |context| {
                let play = solve_random_play_that_ends(start)?;
                Ok(RichText::text(statistic.say(play, context.words)))
            })
        }
        InlineKind::Restriction => {
            let rules = read_rules(subject)?;
            Inline::new(move |context| Ok(RichText::text(context.words.restriction(rules))))
        }
    };
    Ok(Some(inline))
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
