//! An edition's credits, which go with its words into every page and PDF.

/// Who made an edition, when, and on what terms. Each is the text that `site.yaml` gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credits {
    /// The `authors` in one phrase.
    pub author: Option<String>,
    pub authors: Vec<String>,
    pub date: Option<String>,
    pub licence: Option<String>,
}

impl Credits {
    /// The first number of four digits in the date, however that is written.
    pub fn year(&self) -> Option<&str> {
        let mut numbers = self.date.as_ref()?.split(|letter: char| !letter.is_ascii_digit());
        numbers.find(|digits| digits.len() == 4)
    }

    /// The date as metadata must have it: whole if it is like `2026-03-01`, and otherwise its year.
    pub fn iso_date(&self) -> Option<&str> {
        let (date, year) = (self.date.as_deref()?, self.year()?);
        let is_up_to = |part: &str, most: u8| {
            part.len() == 2 && part.parse().is_ok_and(|number| (1..=most).contains(&number))
        };
        let is_iso = match date.split('-').collect::<Vec<_>>()[..] {
            [first, month] => first == year && is_up_to(month, 12),
            [first, month, day] => first == year && is_up_to(month, 12) && is_up_to(day, 31),
            _ => false,
        };
        Some(if is_iso { date } else { year })
    }
}
