//! What hosts, and the programs that show a link, need of the site.

use crate::{site::page, support::*};

#[test]
fn no_page_has_an_inline_style_or_script() {
    let own_pages = one_page(data("pages/wide.md")).with("content/404.md", "# Lost").pages();
    for (path, bytes) in SITE.iter().chain(own_pages.files()) {
        if path.ends_with(".html") {
            let html = text(bytes);
            assert!(!html.contains(" style=") && !html.contains("<style"), "{path}");
            let mut scripts = html.split("<script").skip(1);
            assert!(scripts.all(|rest| rest.split_once('>').unwrap().1.starts_with("</script>")));
        }
    }
}

#[test]
fn a_folders_index_links_by_way_of_the_root() {
    let folder = Folder::edition().with("content/club/index.md", "[Notes](notes.md)");
    let pages = folder.with("content/club/notes.md", "").pages();
    assert_has(&pages.read("club/index.html"), &["href=\"../club/notes.html\""]);
    assert_has(&page("positions/index.html"), &["href=\"../positions/a.html\""]);
}

#[test]
fn a_page_has_open_graph_tags_once_the_site_has_a_url() {
    let folder = Folder::edition().with("content/kēmu.md", "# A \"game\"\n\nWith [[H*]] & *more*.");
    assert!(!folder.pages().read("kēmu.html").contains("og:"));

    let folder = folder.with("content/site.yaml", "url: https://example.org/club");
    let pages = folder.pages();
    let tags = [
        "og:title\" content=\"A &#34;game&#34;\"",
        "og:description\" content=\"With H* &#38; more.\"",
        "og:url\" content=\"https://example.org/club/k%C4%93mu.html\"",
        "og:image\" content=\"https://example.org/club/assets/link-picture.png\"",
    ];
    assert_has(&pages.read("kēmu.html"), &tags);
    assert!(pages.files()["assets/link-picture.png"].starts_with(b"\x89PNG"));

    let folder = folder.with("content/site.yaml", "url: example.org");
    folder.check().fails(&["`url` cannot be `example.org`", "site.yaml:1:6"]);
}

#[test]
fn an_error_about_a_limit_names_the_flag() {
    for (command, flag) in [
        ("board A --width 9.5mm", "`--width`"),
        ("board A --width 2000.4mm", "`--width`"),
        ("stats --random --points 22", "`--points`"),
        ("graph states --points 14 --format svg", "`--points`"),
        ("graph tree --points 12 --depth 60 --format svg", "`--depth`"),
        ("sheet hunt --points 14 -o -", "`--points`"),
        ("sheet puzzles --count 1001 -o -", "`--count`"),
    ] {
        run(command).fails(&[flag, "limit"]);
    }
    run("board A --width 1cm").succeeds();
}
