//! Adds the sheet maker to a site: its page, its pictures, its script, the compiled module, and the
//! licences of what is in that.

use std::{fs, io::Write, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;

use super::{files::GeneratedFile, generated_pages::maker_introduction};
use crate::{
    canvas::Paper,
    content::Settings,
    export::{svg, to_json, with_unix_lines},
    figure::Context,
    maker::MakerEdition,
    options::Keyword,
    page::{
        Document, Expander, MAKER_EDITION_PATH, MAKER_MODULE_PATH, MAKER_STYLESHEET_PATH,
        html::{KindPicture, MakerForm},
        script,
    },
    problem::{Problem, Problems},
    sheet::{Kind, Part, Sheet, thumbnail},
};

const STYLESHEET: &str = include_str!("../../templates/style/maker.css");

/// What `scripts/site-with-maker` compiles from `src/maker/`.
pub struct MakerModule {
    bindings: String,
    webassembly: Vec<u8>,
}

/// The page, which can be rendered once the rest of the site is known.
pub struct MakerPage {
    pub introduction: Document,
    pub form: MakerForm,
}

impl MakerModule {
    pub fn read(folder: &Path) -> Result<Self, Problem> {
        let [bindings, webassembly] = ["maker.js", "maker_bg.wasm"].map(|name| folder.join(name));
        let unreadable = |path, error| {
            Problem::io("read", path, &error)
                .help("`scripts/site-with-maker DIR` compiles the sheet maker and builds the site")
        };
        Ok(Self {
            bindings: fs::read_to_string(&bindings).map_err(|it| unreadable(&bindings, it))?,
            webassembly: fs::read(&webassembly).map_err(|it| unreadable(&webassembly, it))?,
        })
    }

    /// Makes the page, and adds the files that it loads to `assets`.
    pub(super) fn page(
        &self,
        settings: &Settings,
        context: &Context,
        assets: &mut Vec<GeneratedFile>,
    ) -> Result<MakerPage, Problems> {
        check_font_may_be_published(settings)?;
        let words = context.words;
        let module = json!({ "bindings": self.bindings, "bytes": packed(&self.webassembly) });
        let font = words.font().map(|font| packed(font.bytes()));
        let edition = json!({ "settings": to_json(&MakerEdition::of(words)), "font": font });
        let global = |name, data| format!("window.{name} = {};\n", script::literal(&data)).into();
        assets.extend([
            script::maker_file(),
            (MAKER_STYLESHEET_PATH.into(), with_unix_lines(STYLESHEET.into()).into()),
            (MAKER_MODULE_PATH.into(), global("MAKER_MODULE", module)),
            (MAKER_EDITION_PATH.into(), global("MAKER_EDITION", edition)),
            script::OWN_LICENCE.file(),
            script::FONT_LICENCE.file(),
        ]);
        let mut kinds = Vec::new();
        for kind in Kind::single_sheets() {
            let (picture, svg) = picture_of(kind, context)?;
            assets.push((picture.path.clone(), svg.into()));
            kinds.push(picture);
        }
        let (introduction, _) = Expander::new(context).document(maker_introduction(words));
        Ok(MakerPage { introduction, form: MakerForm::new(kinds, words) })
    }
}

/// A PDF embeds only the letters that it uses. The maker needs the whole font, which its licence may
/// not allow.
fn check_font_may_be_published(settings: &Settings) -> Result<(), Problems> {
    let Some(font) = settings.font.as_ref().filter(|font| !settings.lists_as_resource(font)) else {
        return Ok(());
    };
    let problem = Problem::new("the sheet maker would publish the whole of this font")
        .help(format!("if its licence allows that, add `resources: [{font}]`"));
    Err(settings.blame("font", problem))
}

/// Bytes as text for a script. They are gzipped first, since base 64 compresses badly in transit.
fn packed(bytes: &[u8]) -> String {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    let gzipped = encoder.write_all(bytes).and_then(|()| encoder.finish());
    BASE64_STANDARD.encode(gzipped.expect("memory can be written to"))
}

/// The first page of a kind's default sheet, as SVG.
fn picture_of(kind: Kind, context: &Context) -> Result<(KindPicture, String), Problems> {
    let words = context.words;
    let mut file = json!({ "kind": kind.word() });
    if kind == Kind::Questions {
        let ask = words.maker_sample_question().text;
        let questions =
            ["A", "~H", "I"].map(|at| json!({ "ask": ask, "position": at, "lines": 4 }));
        file["questions"] = json!(questions);
    }
    let printout = Sheet::from_yaml(&file.to_string())?.value.lay_out(context)?;
    let drawing = thumbnail(&printout.print(Part::All, words).pages[0], Paper::default());
    let picture = KindPicture {
        kind,
        title: printout.title,
        about: (kind.design().about)(words),
        path: format!("assets/maker/{kind}.svg"),
        size: drawing.size,
    };
    Ok((picture, svg::file(&drawing, words)))
}
