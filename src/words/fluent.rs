//! Reads a Fluent file, and converts each of its messages to a [`Message`].
//!
//! This is the only code that walks Fluent's syntax tree. It finds the file's errors on the way, and
//! warns of slips that are valid Fluent but would be published as nonsense.

use std::collections::HashMap;

use fluent_syntax::{
    ast::{
        CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, Variant,
        VariantKey,
    },
    parser::{ParserError, parse_runtime},
    unicode::unescape_unicode_to_string,
};
use itertools::Itertools;

use super::{
    message::{Key, Message, Operand, Piece, Value},
    plurals::PLURAL_FORMS,
    signature::{Signature, Variable},
};
use crate::problem::{Problem, Problems, check_nesting, nearest, past_limit, span_of};

/// The most pairs of braces in a message, counting those of the messages and terms that it uses.
const MOST_PLACEABLES: usize = 100;

/// A message or a term, as it is written.
pub struct Definition<'a> {
    /// A slice of the file. A term's id keeps its hyphen.
    pub id: &'a str,
    pub pattern: Pattern<&'a str>,
}

impl Definition<'_> {
    pub fn is_term(&self) -> bool {
        self.id.starts_with('-')
    }
}

/// A file's definitions in order, and the errors in its syntax. It has passed [`check_depth`].
pub fn parse(source: &str) -> (Vec<Definition<'_>>, Problems) {
    let mut problems = Problems::default();
    let resource = parse_runtime(source).unwrap_or_else(|(resource, errors)| {
        problems.extend(errors.iter().map(|error| bad_syntax(error, source)));
        resource
    });
    let mut definitions = Vec::new();
    for entry in resource.body {
        match entry {
            Entry::Message(message) => {
                if let Some(attribute) = message.attributes.first() {
                    let problem = Problem::new("messages here have no attributes");
                    let span = span_of(attribute.id.name, source);
                    problems.push(problem.help("remove this line").within(span));
                }
                let id = message.id.name;
                definitions.extend(message.value.map(|pattern| Definition { id, pattern }));
            }
            Entry::Term(term) => {
                let id = with_hyphen(term.id.name, source);
                definitions.push(Definition { id, pattern: term.value });
            }
            _ => {}
        }
    }
    (definitions, problems)
}

/// The parser calls itself for each brace and bracket, so deep nesting would overflow its stack.
pub fn check_depth(source: &str) -> Result<(), Problem> {
    // Each message starts afresh, and a comment may have any brackets.
    let mut messages: Vec<String> = Vec::new();
    for line in source.split_inclusive('\n') {
        let line = if line.starts_with('#') { &" ".repeat(line.len()) } else { line };
        match messages.last_mut() {
            Some(message) if !line.starts_with(char::is_alphabetic) => *message += line,
            _ => messages.push(line.to_owned()),
        }
    }
    let mut start = 0;
    for message in messages {
        let span = start..start + message.len();
        start = span.end;
        check_nesting(&message, ['{', '('], ['}', ')'])
            .map_err(|problem| problem.within(Some(span)))?;
    }
    Ok(())
}

fn bad_syntax(error: &ParserError, source: &str) -> Problem {
    // The parser finds out about an open brace only when the next message begins.
    let entry = error.slice.clone().unwrap_or(error.pos.clone());
    let end_of_entry = source[..source.floor_char_boundary(entry.end)].trim_end().len();
    let at = error.pos.start.min(end_of_entry).max(entry.start);
    let mut cause = error.to_string();
    if let Some(first_letter) = cause.get_mut(..1) {
        first_letter.make_ascii_lowercase();
    }
    Problem::new(format!("this is not valid Fluent: {cause}"))
        .help(advice_on_syntax(source.get(entry).unwrap_or_default()))
        .at(at..at)
}

fn advice_on_syntax(entry: &str) -> &'static str {
    let before_value = entry.split(['=', '\n']).next().unwrap_or_default();
    if entry.lines().any(|line| line.trim_start_matches(' ').starts_with('\t')) {
        "indent with spaces: Fluent does not allow a tab there"
    } else if before_value.contains(|letter: char| letter.is_whitespace() && letter != ' ') {
        "there is a tab or a no-break space before the `=`; type a plain space"
    } else {
        "write `id = words`, a variable as `{ $name }` and a plain brace as `{\"{\"}`; \
            indent further lines with spaces, and mark one choice of a selection with `*`"
    }
}

/// The parser leaves the hyphen off a term's name.
fn with_hyphen<'a>(term: &'a str, source: &'a str) -> &'a str {
    span_of(term, source).map_or(term, |span| &source[span.start - 1..span.end])
}

/// Whether a pattern has letters of its own. One of only variables and punctuation is in no language.
pub fn has_words(pattern: &Pattern<&str>) -> bool {
    pattern.elements.iter().any(|element| match element {
        PatternElement::TextElement { value } => value.contains(char::is_alphabetic),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().any(|variant| has_words(&variant.value))
        }
        PatternElement::Placeable { .. } => false,
    })
}

/// The variables that a pattern can see.
#[derive(Clone, Copy)]
enum Scope<'s> {
    /// Those that the catalogue declares for the message.
    Message(&'s [Variable<'s>]),
    /// Only the literals that the term is given where it is used, never the message's variables.
    Term(&'s [(&'s str, Value)]),
    /// Any at all. A definition that the catalogue lacks has none declared, until a message uses it.
    Unknown,
}

impl<'s> Scope<'s> {
    fn declared(self, name: &str) -> Option<&'s Variable<'s>> {
        let Self::Message(variables) = self else { return None };
        variables.iter().find(|variable| variable.name == name)
    }
}

type Converted = Result<Message, Problem>;

/// Converts messages, following every way in which each can be said.
pub struct Converter<'a> {
    /// The edition's file, in which problems are placed.
    source: &'a str,
    catalogue: &'a [Signature<'a>],
    patterns: HashMap<&'a str, &'a Pattern<&'a str>>,
    /// The message that is being converted, and then the references that led from it to here.
    trail: Vec<&'a str>,
    placeables: usize,
    warnings: Vec<Problem>,
}

impl<'a> Converter<'a> {
    /// A later definition replaces an earlier one of the same id.
    pub fn new(
        source: &'a str,
        catalogue: &'a [Signature<'a>],
        definitions: impl IntoIterator<Item = &'a Definition<'a>>,
    ) -> Self {
        let patterns = definitions.into_iter().map(|each| (each.id, &each.pattern)).collect();
        Self { source, catalogue, patterns, trail: Vec::new(), placeables: 0, warnings: Vec::new() }
    }

    /// The failure is only a warning if the message uses one that does not exist. A later release
    /// may retire any message, and an edition's file must still open.
    pub fn convert(&mut self, id: &'a str) -> Converted {
        let scope = match self.signature(id) {
            Some(signature) => Scope::Message(&signature.variables),
            None if id.starts_with('-') => Scope::Unknown,
            None => {
                self.warn(id, self.unknown(id));
                Scope::Unknown
            }
        };
        self.trail.clear();
        self.placeables = 0;
        self.reference(id, scope).map_err(|problem| self.at(id, problem))
    }

    /// A slip in a term is reported once, however many messages use the term.
    pub fn into_warnings(self) -> Problems {
        Problems(self.warnings.into_iter().unique_by(|warning| warning.span.clone()).collect())
    }

    fn reference(&mut self, id: &'a str, scope: Scope) -> Converted {
        let Some(&pattern) = self.patterns.get(id) else {
            return Err(self.at(id, self.unknown_reference(id, scope)));
        };
        if self.trail.contains(&id) {
            let problem = Problem::new(format!("`{id}` is defined by way of itself"));
            return Err(self.at(id, problem.help("write the words out here")));
        }
        self.trail.push(id);
        let message = self.pattern(pattern, scope)?;
        self.trail.pop();
        Ok(message)
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>, scope: Scope) -> Converted {
        let parts = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => {
                self.warn_of_missing_braces(value);
                self.warn_of_indented_definition(value);
                Ok(Operand::Literal(self.text(value, value)?).into())
            }
            PatternElement::Placeable { expression } => self.placeable(expression, scope),
        });
        parts.try_collect().map(Message::joined)
    }

    /// Whatever stands between a pair of braces.
    fn placeable(&mut self, expression: &Expression<&'a str>, scope: Scope) -> Converted {
        self.placeables += 1;
        if self.placeables > MOST_PLACEABLES {
            let message = format!("`{}`", self.trail[0]);
            return Err(past_limit(message, MOST_PLACEABLES, "pairs of braces in a message"));
        }
        match expression {
            Expression::Select { selector, variants } => self.choice(selector, variants, scope),
            Expression::Inline(inline) => match inline {
                InlineExpression::Placeable { expression } => self.placeable(expression, scope),
                InlineExpression::MessageReference { id, attribute: None } => {
                    self.reference(id.name, scope)
                }
                InlineExpression::TermReference { id, attribute: None, arguments } => {
                    let given = self.arguments(arguments.as_ref())?;
                    self.reference(with_hyphen(id.name, self.source), Scope::Term(&given))
                }
                InlineExpression::VariableReference { id } => {
                    self.warn_if_term_lacks(id.name, scope);
                    Ok(self.variable(id.name, scope)?.into())
                }
                _ => Ok(Operand::Literal(self.literal(inline)?).into()),
            },
        }
    }

    fn choice(
        &mut self,
        selector: &InlineExpression<&'a str>,
        variants: &[Variant<&'a str>],
        scope: Scope,
    ) -> Converted {
        let by = if let InlineExpression::VariableReference { id } = selector {
            if scope.declared(id.name).is_some_and(|variable| variable.is_number) {
                variants.iter().try_for_each(|variant| self.check_plural_form(variant))?;
            }
            // A term may well choose by a grammatical case that it is not always given, but to
            // choose by a number that it cannot see is a slip.
            let mut declared = self.catalogue.iter().flat_map(|message| &message.variables);
            if declared.any(|variable| variable.is_number && variable.name == id.name) {
                self.warn_if_term_lacks(id.name, scope);
            }
            self.variable(id.name, scope)?
        } else {
            Operand::Literal(self.literal(selector)?)
        };
        let default = variants.iter().position(|variant| variant.default).unwrap_or(0);
        let variants = variants.iter().map(|variant| {
            let key = match variant.key {
                VariantKey::Identifier { name } => Key::Name(name.into()),
                VariantKey::NumberLiteral { value } => {
                    Key::Number(value.parse().unwrap_or_default())
                }
            };
            self.pattern(&variant.value, scope).map(|message| (key, message))
        });
        Ok(Message(vec![Piece::Choice { by, variants: variants.try_collect()?, default }]))
    }

    fn check_plural_form(&self, variant: &Variant<&str>) -> Result<(), Problem> {
        match variant.key {
            VariantKey::Identifier { name } if !PLURAL_FORMS.contains(&name) => {
                Err(self.at(name, Problem::unknown("plural form", name, &PLURAL_FORMS)))
            }
            VariantKey::Identifier { .. } | VariantKey::NumberLiteral { .. } => Ok(()),
        }
    }

    fn variable(&self, name: &str, scope: Scope) -> Result<Operand, Problem> {
        match scope {
            Scope::Term(given) => {
                let value = given.iter().find(|(given, _)| *given == name).map(|(_, value)| value);
                Ok(Operand::Literal(value.cloned().unwrap_or_else(|| Value::missing(name))))
            }
            Scope::Message(variables) if scope.declared(name).is_none() => {
                let known = variables.iter().map(|each| format!("${}", each.name)).collect_vec();
                let mut problem = Problem::unknown("variable", &format!("${name}"), &known);
                problem.message += &format!(" in `{}`", self.trail[0]);
                Err(self.at(name, problem))
            }
            Scope::Message(_) | Scope::Unknown => Ok(Operand::Variable(name.into())),
        }
    }

    /// What a term is given, as in `{ -side(case: "dative") }`.
    fn arguments(
        &self,
        arguments: Option<&CallArguments<&'a str>>,
    ) -> Result<Vec<(&'a str, Value)>, Problem> {
        let named = arguments.into_iter().flat_map(|arguments| &arguments.named);
        named.map(|each| Ok((each.name.name, self.literal(&each.value)?))).collect()
    }

    fn literal(&self, inline: &InlineExpression<&str>) -> Result<Value, Problem> {
        match inline {
            InlineExpression::NumberLiteral { value } => Ok(Value::number(value)),
            InlineExpression::StringLiteral { value } => {
                self.text(value, &unescape_unicode_to_string(value))
            }
            InlineExpression::FunctionReference { id, .. }
            | InlineExpression::MessageReference { id, attribute: Some(_) }
            | InlineExpression::TermReference { id, attribute: Some(_), .. } => {
                let problem = Problem::new("an edition's words cannot use functions or attributes");
                Err(self.at(id.name, problem.help("write the variable alone, as in `{ $count }`")))
            }
            _ => Err(Problem::new("a term can be given only a number, or text in quotation marks")),
        }
    }

    /// `written` is the slice of the file that stands for `text`.
    fn text(&self, written: &str, text: &str) -> Result<Value, Problem> {
        let is_unfit = |letter: &char| {
            letter.is_control() && !"\n\t".contains(*letter)
                || matches!(letter, '\u{FDD0}'..='\u{FDEF}' | '\u{FFFD}'..='\u{FFFF}')
        };
        let Some(letter) = text.chars().find(is_unfit) else { return Ok(Value::text(text)) };
        let message = format!("words cannot hold the character U+{:04X}", letter as u32);
        Err(self.at(written, Problem::new(message).help("remove it")))
    }

    fn unknown(&self, id: &str) -> Problem {
        let others = self.patterns.keys().copied().filter(|&other| other != id).sorted();
        Problem::new(format!("there is no message `{id}`")).help(match nearest(id, others) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "`mutorere words` lists them all".to_owned(),
        })
    }

    fn unknown_reference(&self, id: &str, scope: Scope) -> Problem {
        let mut problem = self.unknown(id);
        if scope.declared(id).is_some() {
            return problem.help(format!("did you mean `${id}`?"));
        }
        // The catalogue has no terms, so a missing one cannot have been retired.
        if id.starts_with('-') {
            return problem;
        }
        problem.message += &format!(", so `{}` is not used", self.trail[0]);
        problem.into_warning()
    }

    /// `$player` or `-term` as plain text. A price, such as `$5`, is no variable.
    fn warn_of_missing_braces(&mut self, text: &str) {
        let is_in_name = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
        for (start, sign) in text.match_indices(['$', '-']) {
            let name = text[start + 1..].split(|letter| !is_in_name(letter)).next().unwrap_or("");
            let end = start + 1 + name.len();
            let word = &text[start..end];
            let is_slip = if sign == "$" {
                name.starts_with(|letter: char| letter.is_ascii_lowercase())
            } else {
                let starts_word = !text[..start].ends_with(is_in_name);
                // An indented definition of a term has a warning of its own.
                starts_word && self.patterns.contains_key(word) && !text[end..].starts_with(" =")
            };
            if is_slip {
                let problem = Problem::new(format!("`{word}` is published as typed"));
                self.warn(word, problem.help(format!("put it in braces, as in `{{ {word} }}`")));
            }
        }
    }

    /// An indented line carries on the message above, even if it looks like a new one.
    fn warn_of_indented_definition(&mut self, text: &str) {
        let Some(id) = text.split_once('=').map(|(id, _)| id.trim()) else { return };
        let Some(span) = span_of(id, self.source) else { return };
        let starts_line = self.source[..span.start].trim_end_matches(' ').ends_with('\n');
        let is_term = id.starts_with('-') && id.len() > 1 && !id.contains(' ');
        if starts_line && (is_term || self.signature(id).is_some()) {
            let within = self.trail[self.trail.len() - 1];
            let problem = Problem::new(format!("`{id}` is indented, so it is part of `{within}`"));
            self.warn(id, problem.help("remove the spaces before it"));
        }
    }

    fn warn_if_term_lacks(&mut self, variable: &str, scope: Scope) {
        if let Scope::Term(given) = scope
            && given.iter().all(|(name, _)| *name != variable)
        {
            let problem = Problem::new(format!("a term cannot see a message's `${variable}`"));
            self.warn(variable, problem.help("move the variable into the message"));
        }
    }

    /// Warns only of the edition's own words, and not of any English that they use.
    fn warn(&mut self, words: &str, problem: Problem) {
        let span = span_of(words, self.source);
        self.warnings.extend(span.map(|span| problem.into_warning().at(span)));
    }

    fn at(&self, words: &str, problem: Problem) -> Problem {
        match span_of(words, self.source) {
            Some(span) => problem.at(span),
            None => problem,
        }
    }

    fn signature(&self, id: &str) -> Option<&'a Signature<'a>> {
        self.catalogue.iter().find(|signature| signature.id == id)
    }
}
