//! What other tools read in our files: validators, graph libraries and a reader of fonts.

use std::fs;

use itertools::Itertools;
use skrifa::{FontRef, MetadataProvider, string::StringId};

use crate::{graphs::graph, letters::lesson_pdf, support::*};

#[test]
#[ignore = "needs veraPDF, and the IPA and Noto fonts"]
fn every_pdf_passes_as_pdf_ua_1() {
    let mut files = SITE.clone();
    files.retain(|path, _| path.ends_with(".pdf") && !path.ends_with("-letter.pdf"));
    for language in ["de", "ja", "hi", "ar"] {
        files.insert(format!("{language}.pdf"), lesson_pdf(language));
    }
    files.insert("board.pdf".into(), run("board A --format pdf").succeeds());
    files.insert("graph.pdf".into(), run("graph --format pdf").succeeds());
    files.insert("key.pdf".into(), run("sheet puzzles --part key --title <&>").succeeds());
    for name in ["variable.ttf", "variable.otf"] {
        let folder = Folder::empty().with(name, data(&format!("fonts/{name}")));
        let pdf = folder.run(&format!("sheet board --title שלום --font {name}")).succeeds();
        files.insert(format!("{name}.pdf"), pdf);
    }
    let folder = files.iter().fold(Folder::empty(), |folder, (path, pdf)| folder.with(path, pdf));

    let command = format!("verapdf -f ua1 --format text -v -r {}", folder.path("").display());
    let report = text(&tool(&command, b""));
    assert!(files.len() > 15);
    assert_eq!(report.matches("PASS ").count(), files.len(), "{report}");
}

#[test]
fn a_pdf_is_version_1_5_and_has_its_title_in_xmp() {
    let pdf = run("sheet board --title Q&A").succeeds();
    assert!(pdf.starts_with(b"%PDF-1.5"));
    let pdf = String::from_utf8_lossy(&pdf);
    let xmp = &pdf[pdf.find("<x:xmpmeta").unwrap()..pdf.find("<?xpacket end").unwrap()];
    let xmp = roxmltree::Document::parse(xmp).unwrap();
    let value = |name| xmp.descendants().find(|node| node.has_tag_name(name)).unwrap().text();
    assert_eq!([value("li"), value("part")], [Some("Q&A"), Some("1")]);
}

#[test]
fn a_table_on_a_sheet_is_tagged_as_a_table() {
    let pdf = run("sheet record").succeeds();
    let pdf = String::from_utf8_lossy(&pdf);
    let count = |tag| pdf.matches(&format!("/S/{tag}/")).count();
    // There are three games, each with a column for the turn and one for each player.
    assert_eq!([count("Table"), count("TH"), pdf.matches("/Scope/Column").count()], [3, 9, 9]);
    assert!(count("TR") > 30);
    assert_eq!(count("TD"), 3 * (count("TR") - 3));
}

#[test]
fn graphml_ids_are_xml_name_tokens_and_each_node_has_a_label() {
    let is_name_token = |id: &str| {
        !id.is_empty() && id.chars().all(|it| it.is_ascii_alphanumeric() || "._-:".contains(it))
    };
    for view in
        ["compressed --values", "states --values --rules ascher", "tree", "boards --points 4"]
    {
        let file = run(&format!("graph {view} --format graphml")).text();
        let document = roxmltree::Document::parse(&file).unwrap();
        let attributes = document.descendants().flat_map(|element| element.attributes());
        let tokens = ["id", "key", "source", "target", "attr.name"];
        for attribute in attributes.filter(|attribute| tokens.contains(&attribute.name())) {
            assert!(is_name_token(attribute.value()), "{attribute:?}");
        }

        let all = |name| document.descendants().filter(move |node| node.has_tag_name(name));
        assert!(all("node").map(|node| node.attribute("id")).all_unique());
        let key = all("key").find(|key| key.attribute("attr.name") == Some("label")).unwrap();
        let label = |id| {
            let mut data = all("node").find(|node| node.attribute("id") == id).unwrap().children();
            data.find(|datum| datum.attribute("key") == key.attribute("id")).unwrap().text()
        };
        let json = graph(view);
        let name =
            |id| items(&json["nodes"]).iter().find(|it| it["id"] == id).unwrap()["name"].as_str();
        for (edge, expected) in all("edge").zip_eq(items(&json["edges"])) {
            for end in ["source", "target"] {
                assert_eq!(label(edge.attribute(end)), name(word(&expected[end])));
            }
        }
    }
}

#[test]
fn the_built_in_fonts_copyright_and_licence_are_the_ones_that_we_ship() {
    let licence = fs::read_to_string(repository("LICENSE-FONT")).unwrap();
    for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        for id in [StringId::COPYRIGHT_NOTICE, StringId::LICENSE_DESCRIPTION] {
            let notice = FontRef::new(font).unwrap().localized_strings(id).english_or_first();
            assert_has(&licence, &[&notice.unwrap().to_string()]);
        }
    }
    assert_has(&licence, &["END OF TERMS AND CONDITIONS"]);
}
