//! Finds the words that an edition has listed as te reo Māori.

/// Splits text into stretches, each with whether it is te reo Māori.
pub fn stretches<'t>(text: &'t str, terms: &[String]) -> Vec<(&'t str, bool)> {
    let mut stretches = Vec::new();
    let (mut done, mut in_word) = (0, false);
    for (start, letter) in text.char_indices() {
        if !in_word
            && start >= done
            && !letter.is_whitespace()
            && let Some(length) = longest_term(&text[start..], terms)
        {
            stretches.extend([(&text[done..start], false), (&text[start..start + length], true)]);
            done = start + length;
        }
        in_word = letter.is_alphanumeric();
    }
    stretches.push((&text[done..], false));
    stretches
}

fn longest_term(text: &str, terms: &[String]) -> Option<usize> {
    // Nearly every word fails within two letters, and bytes are quick to compare.
    let [first, second] =
        [0, 1].map(|at| text.as_bytes().get(at).filter(|it| it.is_ascii_graphic()));
    let may_match = |term: &&String| {
        let agrees = |byte: Option<&u8>, at| {
            byte.zip(term.as_bytes().get(at))
                .is_none_or(|(one, other)| one.eq_ignore_ascii_case(other))
        };
        agrees(first, 0) && agrees(second, 1)
    };
    terms.iter().filter(may_match).filter_map(|term| leading_term(text, term)).max()
}

/// The length of `term` if the text starts with it as a whole word, in either letter case. Any
/// kind of space matches any other.
fn leading_term(text: &str, term: &str) -> Option<usize> {
    let mut letters = text.chars();
    let is_alike = |one: char, other: char| {
        one == other
            || one.to_lowercase().eq(other.to_lowercase())
            || one.is_whitespace() && other.is_whitespace()
    };
    let is_match = term.chars().all(|wanted| letters.next().is_some_and(|it| is_alike(it, wanted)));
    let rest = letters.as_str();
    (is_match && !rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())
}
