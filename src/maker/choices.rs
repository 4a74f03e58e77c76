//! What is in the form, and which of its controls matter.

use itertools::Itertools;
use serde::Deserialize;

use crate::{
    options::Keyword,
    sheet::{Kind, SPECIAL_KEYS, names_a_player},
};

/// The controls of the form, in its order. Each `ask` begins a question.
pub struct Choices {
    pub kind: Kind,
    pub controls: Vec<Control>,
}

#[derive(Deserialize)]
pub struct Control {
    /// The key of a sheet file that it sets.
    pub key: String,
    pub value: String,
}

impl Control {
    pub fn is_blank(&self) -> bool {
        self.value.trim().is_empty()
    }
}

impl Choices {
    pub fn read(json: &str) -> Result<Self, String> {
        let controls: Vec<Control> = serde_json::from_str(json).map_err(|it| it.to_string())?;
        let kind = controls.iter().find(|control| control.key == "kind");
        let kind = kind.and_then(|kind| Kind::find(&kind.value)).ok_or("no kind is chosen")?;
        Ok(Self { kind, controls })
    }

    /// What has been chosen for a key, unless it is blank or this sheet has no use for it.
    pub fn value(&self, key: &str) -> Option<&str> {
        self.values(key).next().filter(|_| self.is_offered(key))
    }

    pub fn offered_keys(&self) -> Vec<&str> {
        let keys = self.controls.iter().map(|control| control.key.as_str()).unique();
        keys.filter(|key| self.is_offered(key)).collect()
    }

    /// Whether a key makes a difference to this sheet. The form hides the rest, but keeps them.
    pub fn is_offered(&self, key: &str) -> bool {
        let design = self.kind.design();
        let has = |key| self.values(key).next().is_some();
        match key {
            "seed" => design.uses_seed(),
            "part" => design.has_answer_key() || has("answer"),
            // A question's board has a shape, and says whose turn it is.
            "style" | "players" if has("position") => true,
            "players" if self.controls.iter().any(|control| names_a_player(&control.value)) => true,
            _ if SPECIAL_KEYS.contains(&key) => design.special_keys().contains(&key),
            _ => !design.keys_without_effect().contains(&key),
        }
    }

    fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        let given = self.controls.iter().filter(move |it| it.key == key && !it.is_blank());
        given.map(|control| control.value.as_str())
    }
}
