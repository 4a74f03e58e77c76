//! Pages as GitHub, Pandoc, Google Docs, a blog, mdBook and Obsidian leave them.

use crate::support::*;

/// The warnings about a page, and what is published in its `<main>`.
fn published(page: impl AsRef<[u8]>) -> (String, String) {
    let folder = Folder::edition()
        .with("content/page.md", page)
        .with("content/rules.md", "# Rules")
        .with("content/board.svg", data("pages/board.svg"));
    let pages = folder.check();
    let html = pages.read("page.html");
    (pages.report, html.split_once("<main>").unwrap().1.to_owned())
}

#[test]
fn an_alert_has_its_title_and_a_pandoc_fence_gets_a_warning() {
    let (warnings, html) = published(data("pages/alerts.md"));
    assert_has(&html, &["<p class=\"alert-title\">Note</p>", "Print one board"]);
    assert!(!html.contains("[!NOTE]"));
    assert_has(&warnings, &["this `:::` fence", "page.md:6:1"]);
    assert_eq!(warnings.matches("warning:").count(), 1);
}

#[test]
fn a_heading_keeps_its_marks_and_punctuation_and_a_link_may_leave_them_out() {
    let (warnings, html) = published(data("pages/from-a-word-processor.md"));
    let heading = r#"<h2 id="1.-who-starts?">1. Who starts?</h2>"#;
    assert_has(&html, &[heading, r##"href="#1.-who-starts?""##]);
    assert_has(&warnings, &["these attributes are published as text", "page.md:7:"]);

    let (_, html) = published(data("pages/other-scripts.md"));
    assert_has(&html, &[r#"<h2 id="प्रश्न">"#]);
    let (_, html) = published("## प्रश्न\n## 1. Who? {#1.-who?}\n[a](#परशन) [b](#1-who-1-who)");
    assert_has(
        &html,
        &["%E0%A4%AA%E0%A5%8D%E0%A4%B0%E0%A4%B6%E0%A5%8D%E0%A4%A8\">a<", "\"#1.-who?\">b<"],
    );
}

#[test]
fn front_matter_from_a_blog_warns_and_a_slip_gets_its_suggestion() {
    let (warnings, html) = published(data("pages/from-a-blog.md"));
    assert_has(&warnings, &["warning: these keys are not used: `date`, `tags`, `layout`"]);
    assert_has(&html, &["<h1>Our tournament</h1>"]);
    assert_each_fails(&[("---\ndate: 2026\ntitel: Us\n---", &["did you mean `title`?"])]);
}

#[test]
fn an_mdbook_builds_in_the_order_of_its_summary() {
    let summary =
        "# Summary\n\n[Start](README.md)\n\n- [Z](./z.md)\n  - [A](part/a.md)\n- [Later]()";
    let pages = Folder::edition()
        .with("content/SUMMARY.md", summary)
        .with("content/README.md", "# Start")
        .with("content/z.md", "# Zed")
        .with("content/part/a.md", "# Ay")
        .pages();
    let summary = pages.read("markdown/SUMMARY.md");
    assert!(["[Start]", "[Zed]", "[Ay]"].map(|title| summary.find(title).unwrap()).is_sorted());

    let pages = Folder::edition().with("content/summary.md", "# To sum up").pages();
    assert_has(&pages.read("markdown/SUMMARY.md"), &["[To sum up](summary-page.md)"]);
}

#[test]
fn an_obsidian_link_gets_advice_on_linking() {
    assert_each_fails(&[
        ("[[Some note]]", &["write `[Some note](<Some note.md>)`"]),
        ("[[Home#Rules|the rules]]", &["write `[Home](<Home.md>)`"]),
        ("![[board.png]]", &["write `![what it shows](<board.png>)`"]),
        ("[[count classes]]", &["did you mean `[[count: classes]]`?"]),
    ]);
}

#[test]
fn what_is_left_open_is_published_as_text_and_nothing_after_it_is_lost() {
    let (warnings, html) = published(data("pages/left-open.md"));
    assert_has(&warnings, &["`<iframe>` is never closed", "page.md:3:1"]);
    assert!(!html.contains("<iframe") && html.contains("<p>Play three games.</p>"));

    let later = "<!-- private -->\n\n<script>\n'<script>'\n</script>";
    for opener in [
        "<!-- soon",
        "So <!-- soon",
        "<SCRIPT>",
        "<script src=\"//example.org/a.js\"/>",
        "<textarea>",
        "So <style>",
        "<pre>",
        "<div>\n<video>\n</div>",
        "<div class=\"a>",
    ] {
        let folder = one_page(format!("Words\n\n{opener}\n\n*More*\n\n{later}"))
            .with("content/z.md", "Last");
        let pages = folder.check().warns(&["published as text"]);
        for path in ["page.html", "print.html"] {
            let shown = text_a_browser_shows(&pages.read(path));
            assert_has(&shown, &[opener.lines().max_by_key(|line| line.len()).unwrap(), "More"]);
            assert!(!shown.contains("*More*") && !shown.contains("'<script>'"), "{shown}");
        }
        assert_has(&text_a_browser_shows(&pages.read("print.html")), &["Last"]);
        assert_has(&pages.read("markdown/page.md"), &["&lt;"]);
        assert!(pages.files().values().all(|bytes| !text(bytes).contains("private")));
    }
    for page in [
        "<!-- soon\n\nKept\n\n```text\nA --> B\n```",
        "A <style> tag.\n\nKept, and `</style>` too.",
    ] {
        let (warnings, html) = published(page);
        assert!(warnings.contains("never closed") && html.contains("<p>Kept"), "{page}");
    }
    assert!(
        !published("<svg><circle r=\"1\"/></svg><br/> `<!--` \\<script>").0.contains("warning")
    );

    let pages =
        Folder::edition().with_samples(&["comment-left-open"]).check().warns(&["open.md:3:1"]);
    assert_has(
        &text_a_browser_shows(&pages.read("comment-left-open.html")),
        &["We meet on Fridays.", "Chapters"],
    );
}

/// The text outside tags, comments and scripts.
fn text_a_browser_shows(html: &str) -> String {
    let mut emitter = html5gum::DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut shown = String::new();
    let mut is_hidden = false;
    for token in html5gum::Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            html5gum::Token::StartTag(tag) => {
                is_hidden = ["script", "style", "textarea", "video"].contains(&&*text(&tag.name))
            }
            html5gum::Token::EndTag(_) => is_hidden = false,
            html5gum::Token::String(words) if !is_hidden => shown += &text(&words),
            _ => {}
        }
    }
    shown
}
