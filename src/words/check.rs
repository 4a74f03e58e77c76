//! Finds what is wrong with an edition's words, so that saying a message can never fail.

use std::collections::{HashMap, HashSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser::ParserError,
    unicode::unescape_unicode_to_string,
};
use itertools::Itertools;

use super::{
    messages::{CATALOGUE, ENGLISH, Messages, with_hyphen},
    plurals::PLURAL_FORMS,
    signature,
    signature::Variable,
};
use crate::problem::{Problem, Problems, check_nesting, nearest, past_limit, span_of};

/// Counting those of the messages and terms that a message uses.
const MOST_PLACEABLES: usize = 100;

/// The parser calls itself for each brace and bracket, so this comes first.
pub fn nesting(text: &str) -> Result<(), Problem> {
    // Each message starts afresh, and a comment may have any brackets.
    let mut messages: Vec<String> = Vec::new();
    for line in text.split_inclusive('\n') {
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

pub fn bad_syntax(error: &ParserError, text: &str) -> Problem {
    // The parser finds out about an open brace only when the next message begins.
    let entry = error.slice.clone().unwrap_or(error.pos.clone());
    let end_of_entry = text[..text.floor_char_boundary(entry.end)].trim_end().len();
    let at = error.pos.start.min(end_of_entry).max(entry.start);
    let mut cause = error.to_string();
    if let Some(first_letter) = cause.get_mut(..1) {
        first_letter.make_ascii_lowercase();
    }
    Problem::new(format!("this is not valid Fluent: {cause}"))
        .help(advice_on_syntax(text.get(entry).unwrap_or_default()))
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

pub(super) fn messages(resource: &Messages) -> Problems {
    let signatures = signature::all(CATALOGUE);
    let ids = signatures.iter().map(|signature| signature.id).collect_vec();
    let mut checker = Checker {
        source: resource.source(),
        known: ENGLISH.definitions().chain(resource.definitions()).collect(),
        trail: Vec::new(),
        placeables: 0,
    };
    let mut problems = Problems::default();
    let mut seen = HashSet::new();
    for (id, pattern) in resource.definitions() {
        let signature = signatures.iter().find(|signature| signature.id == id);
        if signature.is_none() && !id.starts_with('-') {
            // A later release may retire a message, and the file must still open.
            problems.push(checker.at(id, unknown_message(id, &ids).into_warning()));
        }
        let verdict = match signature {
            _ if !seen.insert(id) => Err(Problem::given_twice(id)),
            _ => checker.entry(id, pattern, signature.map(|each| &each.variables[..])),
        };
        problems.record(verdict.map_err(|problem| checker.at(id, problem)));
    }
    for entry in resource.entries() {
        if let Entry::Message(message) = entry
            && let Some(attribute) = message.attributes.first()
        {
            let problem = Problem::new("messages here have no attributes");
            problems.push(checker.at(attribute.id.name, problem.help("remove this line")));
        }
    }
    problems
}

fn unknown_message(id: &str, ids: &[&str]) -> Problem {
    Problem::new(format!("there is no message `{id}`")).help(match nearest(id, ids.to_vec()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => "`mutorere words` lists them all".to_owned(),
    })
}

/// Follows every way in which a message can be said.
struct Checker<'a> {
    source: &'a str,
    known: HashMap<&'a str, &'a Pattern<&'a str>>,
    /// The messages and terms that led here.
    trail: Vec<&'a str>,
    placeables: usize,
}

/// The variables that a pattern may use. A term may use any, as it is told them where it is used.
type Scope<'s> = Option<&'s [Variable<'s>]>;

impl<'a> Checker<'a> {
    fn at(&self, word: &str, problem: Problem) -> Problem {
        match span_of(word, self.source) {
            Some(span) => problem.at(span),
            None => problem,
        }
    }

    fn entry(
        &mut self,
        id: &'a str,
        value: &Pattern<&'a str>,
        scope: Scope,
    ) -> Result<(), Problem> {
        self.trail = vec![id];
        self.placeables = 0;
        self.pattern(value, scope)
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>, scope: Scope) -> Result<(), Problem> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => self.text(value, value),
            PatternElement::Placeable { expression } => self.expression(expression, scope),
        })
    }

    fn text(&self, written: &str, text: &str) -> Result<(), Problem> {
        let is_unfit = |letter: &char| {
            letter.is_control() && !"\n\t".contains(*letter)
                || matches!(letter, '\u{FDD0}'..='\u{FDEF}' | '\u{FFFD}'..='\u{FFFF}')
        };
        let Some(letter) = text.chars().find(is_unfit) else { return Ok(()) };
        let message = format!("words cannot hold the character U+{:04X}", letter as u32);
        Err(self.at(written, Problem::new(message).help("remove it")))
    }

    fn expression(
        &mut self,
        expression: &Expression<&'a str>,
        scope: Scope,
    ) -> Result<(), Problem> {
        self.placeables += 1;
        if self.placeables > MOST_PLACEABLES {
            let message = format!("`{}`", self.trail[0]);
            return Err(past_limit(message, MOST_PLACEABLES, "pairs of braces in a message"));
        }
        match expression {
            Expression::Inline(inline) => self.inline(inline, scope),
            Expression::Select { selector, variants } => {
                self.inline(selector, scope)?;
                if let InlineExpression::VariableReference { id } = selector
                    && scope
                        .into_iter()
                        .flatten()
                        .any(|known| known.name == id.name && known.is_number)
                {
                    variants.iter().try_for_each(|variant| self.plural_form(variant))?;
                }
                variants.iter().try_for_each(|variant| self.pattern(&variant.value, scope))
            }
        }
    }

    fn plural_form(&self, variant: &Variant<&str>) -> Result<(), Problem> {
        match variant.key {
            VariantKey::Identifier { name } if !PLURAL_FORMS.contains(&name) => {
                Err(self.at(name, Problem::unknown("plural form", name, &PLURAL_FORMS)))
            }
            VariantKey::Identifier { .. } | VariantKey::NumberLiteral { .. } => Ok(()),
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>, scope: Scope) -> Result<(), Problem> {
        match inline {
            InlineExpression::NumberLiteral { .. } => Ok(()),
            InlineExpression::StringLiteral { value } => {
                self.text(value, &unescape_unicode_to_string(value))
            }
            InlineExpression::Placeable { expression } => self.expression(expression, scope),
            InlineExpression::VariableReference { id } => self.variable(id.name, scope),
            InlineExpression::MessageReference { id, attribute: None } => {
                let is_variable = scope.into_iter().flatten().any(|each| each.name == id.name);
                self.follow(id.name, scope).map_err(|problem| {
                    if is_variable {
                        problem.help(format!("did you mean `${}`?", id.name))
                    } else {
                        problem
                    }
                })
            }
            InlineExpression::TermReference { id, attribute: None, arguments } => {
                for argument in arguments.iter().flat_map(|arguments| &arguments.named) {
                    self.expression(&Expression::Inline(argument.value.clone()), Some(&[]))?;
                }
                self.follow(with_hyphen(id.name, self.source), None)
            }
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::TermReference { id, .. }
            | InlineExpression::FunctionReference { id, .. } => {
                let problem = Problem::new("an edition's words cannot use functions or attributes");
                Err(self.at(id.name, problem.help("write the variable alone, as in `{ $count }`")))
            }
        }
    }

    fn variable(&self, name: &str, scope: Scope) -> Result<(), Problem> {
        let Some(variables) = scope else { return Ok(()) };
        if variables.iter().any(|variable| variable.name == name) {
            return Ok(());
        }
        let known = variables.iter().map(|variable| format!("${}", variable.name)).collect_vec();
        let mut problem = Problem::unknown("variable", &format!("${name}"), &known);
        problem.message += &format!(" in `{}`", self.trail[0]);
        Err(self.at(name, problem))
    }

    fn follow(&mut self, id: &'a str, scope: Scope) -> Result<(), Problem> {
        let Some(&pattern) = self.known.get(id) else {
            let ids = self.known.keys().copied().sorted().collect_vec();
            return Err(self.at(id, unknown_message(id, &ids)));
        };
        if self.trail.contains(&id) {
            let problem = Problem::new(format!("`{id}` is defined by way of itself"));
            return Err(self.at(id, problem.help("write the words out here")));
        }
        self.trail.push(id);
        self.pattern(pattern, scope)?;
        self.trail.pop();
        Ok(())
    }
}
