//! Finds the words that an edition has listed as te reo Māori.

/// Splits text into stretches, each with whether it is te reo Māori.
pub fn stretches<'t>(text: &'t str, terms: &[String]) -> Vec<(&'t str, bool)> {
    let mut stretches = Vec::new();
    let (mut done, mut in_word) = (0, false);
    for (start, letter) in text.char_indices() {
        if !in_word && start >= done {
            if let Some(length) =
                terms.iter().filter_map(|term| leading_term(&text[start..], term)).max()
            {
                stretches
                    .extend([(&text[done..start], false), (&text[start..start + length], true)]);
                done = start + length;
            }
        }
        in_word = letter.is_alphanumeric();
    }
    stretches.push((&text[done..], false));
    stretches
}

/// The length of `term` if the text starts with it as a whole word, in either letter case.
fn leading_term(text: &str, term: &str) -> Option<usize> {
    if !text.as_bytes().first()?.eq_ignore_ascii_case(term.as_bytes().first()?) {
        return None;
    }
    let (start, rest) = text.split_at_checked(term.len())?;
    let is_match =
        start.chars().flat_map(char::to_lowercase).eq(term.chars().flat_map(char::to_lowercase));
    (is_match && !rest.starts_with(char::is_alphanumeric)).then_some(term.len())
}
