use crate::{content::Fields, limits};

/// The options of a `sheets` block, which name sheet files.
#[derive(Clone, Debug)]
pub struct SheetList {
    pub only: Option<Vec<String>>,
    pub except: Vec<String>,
}

impl SheetList {
    pub fn read(fields: &mut Fields) -> Self {
        let [only, except] =
            ["only", "except"].map(|key| fields.items(key, limits::TITLE_CHARACTERS));
        Self { only, except: except.unwrap_or_default() }
    }
}
