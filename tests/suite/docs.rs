//! The manual's examples work, and leave nothing out.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::support::*;

/// The pages that describe content.
const MANUAL: [&str; 5] = [
    "docs/content.md",
    "docs/directives.md",
    "docs/figures.md",
    "docs/playing.md",
    "docs/sheets.md",
];

fn doc(path: &str) -> String {
    std::fs::read_to_string(repository(path)).unwrap()
}

pub fn examples(path: &str, language: &str) -> Vec<String> {
    let doc = doc(path);
    let events: Vec<_> = Parser::new(&doc).collect();
    let blocks = events.windows(2).filter_map(|pair| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))), Event::Text(code)]
            if tag.as_ref() == language =>
        {
            Some(code.to_string())
        }
        _ => None,
    });
    blocks.collect()
}

#[test]
fn every_example_of_content_builds() {
    let folder = Folder::initialised()
        .with("content/site.yaml", &examples("docs/content.md", "yaml")[0])
        .with("content/words.ftl", &examples("docs/translating.md", "ftl")[0])
        .with("content/sheets/example.yaml", &examples("docs/sheets.md", "yaml")[0])
        .with(
            "content/examples.md",
            MANUAL.map(|page| examples(page, "markdown")).concat().join("\n"),
        )
        .built();
    let page = folder.read("output/examples.html");
    assert_has(
        &page,
        &[
            "Our first game",
            "Karaka and Kahurangi",
            "148 classes, and three replies",
            "1,180 boards",
            "class=\"finder\"",
        ],
    );
    assert!(!page.contains("<pre>") && !page.contains("[["));
    assert!(folder.path("output/sheets/example.pdf").exists());
}

#[test]
fn every_word_that_content_can_use_is_documented() {
    const SLIP: &str = "zzzzzzzz";
    let mut page = format!(
        "---\n{SLIP}: 1\n---\n[[{SLIP}: 1]] [[count: {SLIP}]] [[list: {SLIP}]]\n```table\nof: {SLIP}\n```\n"
    );
    for directive in [
        "board",
        "boards",
        "moves",
        "line",
        "lines",
        "game",
        "network",
        "restriction-chart",
        "play",
        "puzzle",
    ] {
        page += &format!("```{directive}\n{SLIP}: 1\n```\n");
    }
    let folder = Folder::empty()
        .with("content/site.yaml", format!("{SLIP}: 1"))
        .with("content/page.md", page);
    let (errors, manual) = (folder.check().fails(&[]), MANUAL.map(doc).concat());
    let lists: Vec<_> =
        errors.lines().filter_map(|line| line.strip_prefix("help: choose from ")).collect();
    assert_eq!(lists.len(), 16);
    for word in lists.iter().flat_map(|list| list.split(", ")) {
        assert!(
            manual.contains(word) || manual.contains(&format!("{}:", word.trim_matches('`'))),
            "{word} is not documented"
        );
    }
}

#[test]
fn links_in_the_manual_lead_somewhere() {
    let docs = std::fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    for path in docs
        .filter(|path| path.is_file())
        .chain([repository("CHANGELOG.md")])
        .chain([repository("README.md")])
    {
        for event in Parser::new(&std::fs::read_to_string(&path).unwrap()) {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
                let file = dest_url.split('#').next().unwrap();
                assert!(
                    file.starts_with("http") || path.with_file_name(file).exists(),
                    "{dest_url} in {path:?}"
                );
            }
        }
    }
}

#[test]
fn every_block_directive_has_an_example() {
    let manual = MANUAL.map(doc).concat();
    for block in "board compare boards moves line lines game network restriction-chart table play puzzle finder random-games sheets contents".split(' ') {
        assert_has(&manual, &[&format!("\n```{block}\n")]);
    }
}
