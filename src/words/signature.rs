//! What each message takes. The comment above a message declares its variables, in order, on lines
//! such as `#   $player: who is to move` and `#   $count (number): how many`.

pub struct Signature<'a> {
    pub id: &'a str,
    pub variables: Vec<Variable<'a>>,
}

pub struct Variable<'a> {
    pub name: &'a str,
    pub is_number: bool,
}

pub fn all(catalogue: &str) -> Vec<Signature<'_>> {
    let mut signatures = Vec::new();
    let mut variables = Vec::new();
    for line in catalogue.lines() {
        if let Some((head, _)) = line.strip_prefix("#   $").and_then(|rest| rest.split_once(':')) {
            let name = head.trim_end_matches(" (number)");
            variables.push(Variable { name, is_number: name != head });
        } else if line.starts_with(|letter: char| letter.is_ascii_lowercase())
            && let Some((id, _)) = line.split_once(" =")
        {
            signatures.push(Signature { id, variables: std::mem::take(&mut variables) });
        }
    }
    signatures
}
