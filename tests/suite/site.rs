//! The site that is built from the built-in content.

use std::collections::HashSet;

use itertools::Itertools;
use mutorere::notation::slug;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::support::*;

pub fn page(path: &str) -> String {
    text(&SITE[path])
}

pub fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    html.split(&format!(" {attribute}=\""))
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect()
}

/// Every link within both editions leads to a file, and none leaves the Markdown edition.
pub fn assert_links_work(site: &Files) {
    for (path, bytes) in site {
        let urls: Vec<String> = match path.rsplit('.').next() {
            Some("html") => ["href", "src"]
                .iter()
                .flat_map(|name| values(str::from_utf8(bytes).unwrap(), name))
                .map(String::from)
                .collect(),
            Some("md") => Parser::new_ext(&text(bytes), Options::ENABLE_TABLES)
                .filter_map(|event| match event {
                    Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                        Some(dest_url.to_string())
                    }
                    _ => None,
                })
                .collect(),
            _ => continue,
        };
        for url in urls.iter().filter(|url| !url.starts_with("http") && !url.starts_with('#')) {
            // mdBook takes the links in its summary as plain file names.
            if path == "markdown/SUMMARY.md" {
                assert!(site.contains_key(&format!("markdown/{url}")), "{url}");
                continue;
            }
            let mut parts: Vec<_> = path.split('/').map(String::from).collect();
            parts.pop();
            for part in url.split('#').next().unwrap().split('/') {
                match part {
                    ".." => assert!(parts.pop().is_some(), "{url} in {path} leaves the site"),
                    _ => parts.push(percent_decode_str(part).decode_utf8().unwrap().into()),
                }
            }
            let target = parts.join("/");
            assert!(site.contains_key(&target), "{url} in {path} is dead");
            assert_eq!(
                target.starts_with("markdown/"),
                path.starts_with("markdown/"),
                "{url} in {path}"
            );
        }
    }
}

#[test]
fn no_link_is_dead_in_either_edition() {
    assert_links_work(&SITE);
}

#[test]
fn a_page_loads_the_styles_and_the_script_of_what_it_has_and_no_others() {
    for path in SITE.keys().filter(|path| path.ends_with(".html") && *path != "print.html") {
        let html = page(path);
        let classes: HashSet<_> =
            values(&html, "class").iter().flat_map(|it| it.split(' ')).collect();
        let parts = values(&html, "data-parts").concat();
        for widget in ["finder", "player", "random-games", "stepper", "walk"] {
            assert_eq!(parts.contains(widget), classes.contains(widget), "{widget} in {path}");
        }
        let head = html.split_once("</head>").unwrap().0;
        for class in
            "cards finder network player position random-games sheets stepper walk".split(' ')
        {
            assert_eq!(
                head.contains(&format!("/{class}.css")),
                classes.contains(class),
                "{class} in {path}"
            );
        }
        assert!(!classes.contains("name") || head.contains("site.js"), "{path} has no previews");
    }
    let plain = one_page("# Words\n\nOnly [words](index.md).").pages().read("page.html");
    assert!(!plain.contains("<script") && plain.matches(".css").count() == 1, "{plain}");
}

#[test]
fn each_state_has_a_page_and_a_diagram() {
    for row in rows(&data("states.csv")) {
        let state = position(&row["name"]);
        let html = page(&format!("positions/{}.html", slug(state)));
        assert_eq!(values(&html, "data-board")[0], row["board"]);
        assert_eq!(
            values(&page(&format!("diagrams/{}.svg", slug(state))), "data-board"),
            [&row["board"]]
        );
        for linked in row["next"].split_whitespace().map(position).chain([state.complement()]) {
            assert_has(&html, &[&format!("href=\"{}.html\"", slug(linked))]);
        }
        let (under_jelliss, _) = html.split_once("id=\"ascher\"").unwrap();
        assert_eq!(html.contains("It never does"), row["reachable"] == "false");
        assert_eq!(without_tags(under_jelliss).contains("this is a draw"), row["value"] == "draw");
    }
}

#[test]
fn the_data_files_agree_with_the_reference() {
    let (ours, theirs) = (rows(&SITE["data/states.csv"]), rows(&data("states.csv")));
    for (ours, theirs) in ours.iter().zip_eq(theirs) {
        theirs.iter().for_each(|(column, value)| assert_eq!(&ours[column], value));
    }
    assert_eq!(rows(&SITE["data/transitions.csv"]).len(), 140);
    assert_eq!(items(&serde_json::from_slice(&SITE["data/states.json"]).unwrap()).len(), 92);
}

#[test]
fn in_markdown_a_game_is_played_by_clicking_through_it() {
    assert_has(&page("markdown/network.md"), &["[Play from F](positions/f.md#moves)"]);
}

#[test]
fn te_reo_is_marked() {
    assert_has(
        &page("rules.html"),
        &["<span lang=\"mi\">pūtahi</span>", "<span lang=\"mi\">Mū Tōrere</span>"],
    );
}

#[test]
fn the_samples_in_the_docs_are_fresh() {
    let samples = repository("docs/samples");
    assert!(samples.join("graphs/compressed.dot").exists());
    for entry in walkdir::WalkDir::new(&samples).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(&samples).unwrap().to_str().unwrap();
            let is_fresh = std::fs::read(entry.path()).unwrap() == SITE[&path.replace('\\', "/")];
            assert!(is_fresh, "build the site, and copy output/{path} to docs/samples/{path}");
        }
    }
}

#[test]
#[ignore = "needs mdBook"]
fn mdbook_accepts_the_markdown_edition() {
    let folder = Folder::initialised()
        .with("content/ngā kēmu/tahi (1).md", "# Tahi <b>\\<i></b> & [[H*]]")
        .built();
    folder
        .write("book.toml", "[book]\nsrc = \"output/markdown\"\n[build]\ncreate-missing = false\n");
    let ran = Ran(std::process::Command::new("mdbook")
        .arg("build")
        .arg(folder.path(""))
        .output()
        .unwrap());
    assert!(!ran.errors().contains("WARN"), "{}", ran.errors());
    ran.succeeds();
    assert_has(
        &without_tags(&folder.read("book/opening.html")),
        &["A → ~H → I → ~B", "I*, J* and K*"],
    );
    assert_has(&folder.read("book/opening.html"), &["id=\"the-shortest-game\""]);
    assert_has(
        &without_tags(&folder.read("book/ngā kēmu/tahi (1).html")),
        &["Tahi &lt;i&gt; &amp; H*"],
    );
}

#[test]
fn in_markdown_a_game_keeps_its_caption_and_a_six_point_link_leads_to_no_eight_point_page() {
    assert_has(&page("markdown/puzzle.md"), &["The two sides work together"]);
    assert_has(&page("markdown/larger-boards.md"), &["[Play it here](index.md)"]);
}
