//! An edition's content folder: finding its files, decoding them, and reading its settings.

mod file_names;
mod folder;
mod settings;
mod te_reo;

pub use file_names::{FileRole, is_ignored, warn_if_unportable, without_txt};
pub use folder::{ContentFile, Folder, read_source, read_source_from};
pub use settings::{Settings, is_within, with_font_file};
