//! Links terms to their definitions.

use crate::render::document::Document;

pub fn link_terms(_: &mut [Document]) {}
