//! Which plural form a number takes, by the rules in CLDR's `plurals.json` (see `LICENSE-CLDR`).
//!
//! The file is read as it is, because `intl_pluralrules` misreads some of its rules and
//! `icu_plurals` ships without many of its smaller languages.
//!
//! The browser script is given these same rules as JSON. It does not ask `Intl.PluralRules`, whose
//! languages and version of CLDR differ from one browser to the next.

use std::{collections::HashMap, sync::LazyLock};

use serde::Serialize;

use super::language::Language;

pub const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each language's rules by name, as in `"pluralRule-count-one": "i = 1 and v = 0 @integer 1"`.
type Languages = HashMap<String, HashMap<String, String>>;

static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
    let file = serde_json::from_str(include_str!("plurals.json"));
    let rules = file.and_then(|mut file: serde_json::Value| {
        serde_json::from_value(file["supplemental"]["plurals-type-cardinal"].take())
    });
    rules.expect("the rules are sound")
});

/// Each form but `other`, with its alternatives. All the relations of an alternative must hold.
#[derive(Default, Serialize)]
pub struct PluralRules(Vec<(&'static str, Vec<Vec<Relation>>)>);

/// Such as `n % 100 != 11..19`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Relation {
    operand: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    modulus: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_negated: bool,
    /// The least and the most of each.
    ranges: Vec<[f64; 2]>,
}

impl PluralRules {
    /// A language that CLDR does not know gets the English rules.
    pub fn of(language: &Language) -> Self {
        let known = language.locales().find_map(|locale| LANGUAGES.get(&locale));
        let rules = known.unwrap_or_else(|| &LANGUAGES["en"]);
        let rule = |form: &'static str| {
            let rule = rules.get(&format!("pluralRule-count-{form}"))?;
            let (condition, _samples) = rule.split_once('@')?;
            let relations = |all: &'static str| all.split(" and ").map(Relation::read).collect();
            Some((form, condition.split(" or ").map(relations).collect()))
        };
        Self(PLURAL_FORMS.into_iter().filter(|&form| form != "other").filter_map(rule).collect())
    }

    /// The form for a number as it is written: `1` and `1.0` may differ.
    pub fn form(&self, figures: &str) -> &'static str {
        let figures = figures.trim_start_matches('-');
        let all_hold = |all: &Vec<Relation>| all.iter().all(|relation| relation.holds(figures));
        let found = self.0.iter().find(|(_, alternatives)| alternatives.iter().any(all_hold));
        found.map_or("other", |&(form, _)| form)
    }
}

impl Relation {
    fn read(text: &'static str) -> Self {
        let words: Vec<_> = text.split_whitespace().collect();
        let (operand, modulus, sign, ranges) = match words[..] {
            [operand, sign, ranges] => (operand, None, sign, ranges),
            [operand, "%", modulus, sign, ranges] => (operand, Some(value(modulus)), sign, ranges),
            _ => unreachable!("a test reads every rule"),
        };
        let range = |range: &str| {
            let (least, most) = range.split_once("..").unwrap_or((range, range));
            [value(least), value(most)]
        };
        let ranges = ranges.split(',').map(range).collect();
        Self { operand, modulus, is_negated: sign == "!=", ranges }
    }

    /// The operands are those of Unicode Technical Standard 35, part 3.
    fn holds(&self, figures: &str) -> bool {
        let (whole, fraction) = figures.split_once('.').unwrap_or((figures, ""));
        let significant = fraction.trim_end_matches('0');
        let operand = match self.operand {
            "n" => value(figures),
            "i" => value(whole),
            "v" => fraction.len() as f64,
            "w" => significant.len() as f64,
            "f" => value(fraction),
            "t" => value(significant),
            // The exponent, which our numbers never have.
            _ => 0.0,
        };
        let operand = self.modulus.map_or(operand, |modulus| operand % modulus);
        let is_listed = self.ranges.iter().any(|&[least, most]| (least..=most).contains(&operand));
        (is_listed && operand.fract() == 0.0) != self.is_negated
    }
}

fn value(figures: &str) -> f64 {
    figures.parse().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_that_cldr_gives_takes_the_form_that_it_is_given_for() {
        let mut checked = 0;
        for (language, rules) in LANGUAGES.iter() {
            let ours = PluralRules::of(&Language::new(language));
            for (name, rule) in rules {
                let samples = rule.split_once('@').unwrap().1.split([' ', ',', '~']);
                for sample in samples.filter(|sample| sample.parse::<f64>().is_ok()) {
                    let form = format!("pluralRule-count-{}", ours.form(sample));
                    assert_eq!(&form, name, "{sample} in {language}");
                    checked += 1;
                }
            }
        }
        assert!(LANGUAGES.len() > 200 && checked > 5000);
    }
}
