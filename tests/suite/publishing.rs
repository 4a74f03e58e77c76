//! A site holds what its pages refer to, and nothing else unless its author asks.

use itertools::Itertools;

use crate::{
    site::{page, values},
    support::*,
};

#[track_caller]
fn assert_nowhere(site: &Files, secrets: &[&str]) {
    for (path, bytes) in site {
        let contents = String::from_utf8_lossy(bytes);
        for secret in secrets {
            assert!(!contents.contains(secret), "{path} has `{secret}`");
        }
    }
}

fn with_files(folder: Folder, names: &[&str], text: &str) -> Folder {
    names.iter().fold(folder, |folder, name| folder.with(&format!("content/{name}"), text))
}

#[track_caller]
fn assert_published(pages: &Pages, paths: &[&str]) {
    paths.iter().for_each(|path| assert!(pages.files().contains_key(*path), "{path} is missing"));
}

#[test]
fn build_and_check_say_what_they_leave_out_and_how_to_publish_it() {
    let folder = with_files(Folder::edition(), &["class-list.csv", "index.md.save"], "Private")
        .with_samples(&["draft"])
        .with("content/sheets/test.yaml", data("sheets/test.yaml"));
    let message = "Left out of the site:
  class-list.csv and index.md.save (no page refers to them; add a link, or list them under `resources` in site.yaml)
  draft.md (drafts; remove `draft: true` or `published: false`)
  sheets/test-key-letter.pdf and sheets/test-key.pdf (answer keys; add a link, or `keys: true` to a `sheets` block)
";
    for command in ["check --strict", "build"] {
        let ran = folder.run(command);
        assert_has(&ran.errors(), &[message]);
        ran.succeeds();
    }
    let site = folder.files("output");
    assert_nowhere(&site, &["Private", "Next term", "surprise", "test-key"]);
    assert!(site.contains_key("sheets/test.pdf") && !site.keys().any(|path| path.contains("key")));
}

#[test]
fn the_message_stays_short() {
    let folder = Folder::edition();
    (0..500).for_each(|number| folder.write(&format!("content/photos/{number}.jpg"), ""));
    let report = folder.pages().report;
    assert_has(&report, &["and 490 more"]);
    assert!(report.len() < 400);
}

#[test]
fn a_file_is_published_if_anything_published_refers_to_it() {
    let page = "![a](a.png) [b](extra/b.html) <img srcset=\"c.png 2x\">\n\n\
        <p style=\"background: url(d.png)\"></p>\n<style>p { background: url('e.png') }</style>\n\n\
        <!-- ![old](secret.png) -->";
    let css = "@import 'more/f.css'; /* url(secret.png) */ p::after { content: 'secret.png' }";
    let wanted =
        ["a.png", "c.png", "d.png", "e.png", "g h.woff2", "extra/i.js", "CNAME", "robots.txt"];
    let folder = with_files(one_page(page), &wanted, "")
        .with("content/mine.css", css)
        .with(
            "content/more/f.css",
            "@font-face { src: URL(\"../g%20h.woff2?v=2\") format('woff2') }",
        )
        .with("content/extra/b.html", "<script src=i.js></script>")
        .with("content/unused/j.css", "p { background: url(../secret.png) }")
        .with("content/secret.png", "Private");
    let pages = folder.pages();
    assert_published(&pages, &[&wanted[..], &["mine.css", "more/f.css", "extra/b.html"]].concat());
    assert_nowhere(pages.files(), &["Private"]);
    assert_has(&pages.report, &["secret.png and unused/j.css (no page refers"]);
}

#[test]
fn resources_are_published_without_a_link() {
    let wanted = ["handouts/a.pdf", "handouts/more/b.pdf", "data/results.csv"];
    let folder = with_files(Folder::empty(), &wanted, "")
        .with("content/site.yaml", r"resources: [./handouts/, data\results.csv]");
    let folder = with_files(folder, &["handouts-old/c.pdf", "data/marks.csv"], "Private");
    assert_published(&folder.pages(), &wanted);
    assert_nowhere(folder.pages().files(), &["Private"]);
    let folder = folder.with("content/site.yaml", "resources: handouts,");
    assert_nowhere(folder.pages().files(), &["Private"]);
    let folder = folder.with("content/site.yaml", "resources: [handout]");
    folder.check().warns(&["nothing to publish at `handout`", "site.yaml:1:12"]);
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_out_of_the_content_is_named_and_left_out() {
    let folder = one_page("![us](same.png)")
        .with("content/site.yaml", "resources: .")
        .with("content/us.png", "")
        .with("home/diary.md", "Private");
    for (target, link) in [
        ("../home", "home"),
        ("../home/diary.md", "diary.md"),
        ("gone", "gone.png"),
        ("us.png", "same.png"),
    ] {
        std::os::unix::fs::symlink(target, folder.path("content").join(link)).unwrap();
    }
    let pages = folder.pages();
    assert_has(
        &pages.report,
        &["diary.md, gone.png and home (symbolic links out of the content; copy the files in)"],
    );
    assert_nowhere(pages.files(), &["Private"]);
    assert_published(&pages, &["same.png"]);
    folder
        .with("content/page.md", "[a](home/diary.md)")
        .check()
        .fails(&["symbolic link", "copy the files in"]);
}

#[test]
fn a_draft_is_left_out_with_its_mistakes_and_its_files() {
    for marked in [
        "---\ndraft: true\n---",
        "---\nPublished: no\n---",
        "—\ndraft: yes\n—",
        "+++\ndraft\t= true\n+++",
        "---\nlast updated: May\ndraft: true # for now\n---",
        "<!-- lint -->\n---\n{title: Soon, published: false}\n---",
        "---\nnotes: |\n  ---\ndraft: true\n---",
    ] {
        let folder = one_page(format!("{marked}\n\nPrivate [[H**]] ![a](a.png)"))
            .with("content/a.png", "Private");
        assert_nowhere(folder.pages().files(), &["Private", "page.html"]);
        folder.with("content/index.md", "[Soon](page.md)").check().fails(&["that page is a draft"]);
    }
    for kept in ["draft: false", "published: 2026-03-01", "publisher: Us"] {
        assert_published(&one_page(format!("---\n{kept}\n---")).check(), &["page.html"]);
    }
}

#[test]
fn with_a_summary_a_page_must_be_listed_or_linked() {
    let summary = "- [D](d.md#d)\n- [C](/c.md)\n- [Part](part/)\n- <a href=\"b.md\">B</a>\n- [Home][home]\n- [A](a.html)\n\
        <!-- - [Old](old.md) -->\n- [Soon](draft.md)\n\n[home]: index.md";
    let folder = with_files(
        Folder::edition(),
        &["a.md", "b.md", "c.md", "part/index.md", "index.md", "linked.md", "404.md"],
        "",
    )
    .with_samples(&["draft"])
    .with("content/SUMMARY.md", summary)
    .with("content/d.md", "# d\n[More](linked.md)")
    .with("content/old.md", "Private [a](older.md)")
    .with("content/older.md", "Private");
    let order = |pages: &Pages| {
        let summary = pages.read("markdown/SUMMARY.md");
        Vec::from_iter(
            summary.split('(').skip(1).map(|rest| rest.split(".md").next().unwrap().to_owned()),
        )
    };
    let pages = folder.pages();
    assert_eq!(order(&pages), ["d", "c", "part/index", "b", "index", "a", "linked"]);
    assert_published(&pages, &["404.html"]);
    assert_nowhere(pages.files(), &["Private"]);
    assert_has(&pages.report, &["old.md and older.md (pages that SUMMARY.md does not list"]);

    let folder = folder
        .with("content/SUMMARY.md", "[B](b.md) [A](a.md)\n[Gone](gone.md)")
        .with("content/a.md", "---\norder: 1\n---")
        .with("content/b.md", "---\norder: 2\n---");
    let pages =
        folder.check().warns(&["overrides the `order`", "no page `gone.md`", "SUMMARY.md:2:8"]);
    assert_eq!(order(&pages), ["index", "b", "a"]);
}

#[test]
fn no_comment_is_published_wherever_it_stands() {
    let page = "# Title <!-- Private -->\n\nOne <!-- Private\n\nPrivate --> two.\n\n\
        <div>\n<!-- Private\n\n    Private -->\n</div>\n\n\
        <!-- Private <!-- Private --> Private -->\n\n\
        > <!--\n> ```\n> Private\n> -->\n\n\
        | a |\n|---|\n| b <!-- Private | Private --> |\n\n\
        [three<!-- Private -->](/index.md) $x <!-- Private --> y$\n\n\
        [//]: # (Private)\n[//]: # (Private)\n[note]: <> \"Private\"\n\n\
        > [a]:\t#(Private)\n\n- [b]: # (Private\n  Private)\n- [Up][top]\n\n[top]: # \"Back\"\n\n\
        <div>C:\\<!-- Private --></div>\n\n\
        `<!-- code -->`\n\n<script>'<!-- script -->'</script>";
    let pages = one_page(page).with("content/site.yaml", "url: https://example.org").pages();
    assert_nowhere(pages.files(), &["Private"]);
    assert_has(
        &pages.read("page.html"),
        &["<p>One  two.</p>", ">three</a>", "&lt;!-- code --&gt;", "'<!-- script -->'"],
    );
    assert_has(
        &pages.read("markdown/page.md"),
        &["One  two.", "[three](index.md)", "[top]: #", "`<!-- code -->`"],
    );
}

#[test]
fn a_links_preview_shows_nothing_that_the_page_hides_or_would_read_otherwise() {
    let quiz = text(&data("pages/quiz.md"));
    for (page, preview) in [
        (quiz.as_str(), "Club"),
        ("Who wins? <span hidden>White.</span>", "Who wins?"),
        ("Who wins? <details>White.</details>", "Who wins?"),
        ("- Who wins?[^a]\n\n[^a]: White.", "Club"),
        ("Draw ~~three~~ two", "Draw"),
    ] {
        let pages = one_page(page)
            .with("content/site.yaml", "title: Club\nurl: https://example.org")
            .pages();
        assert_has(&pages.read("page.html"), &[&format!("og:description\" content=\"{preview}\"")]);
        assert_nowhere(pages.files(), &["Table 3"]);
    }
}

#[test]
fn a_separate_answer_key_is_published_only_if_a_page_offers_it() {
    for (page, has_key) in [
        ("```sheets\n```", false),
        ("[Test](sheets/test.pdf)", false),
        ("```sheets\nexcept: test\nkeys: true\n```", false),
        ("```sheets\nkeys: true\n```", true),
        ("# Notes\n```sheets\nonly: test\nnotes: true\n```", true),
        ("[Key](sheets/test-key.pdf)", true),
        ("[Mine](mine.html)", true),
    ] {
        let pages = one_page(page)
            .with("content/mine.html", "<a href=sheets/test-key.pdf>")
            .with("content/sheets/test.yaml", data("sheets/test.yaml"))
            .pages();
        assert_eq!(pages.files().contains_key("sheets/test-key.pdf"), has_key, "{page}");
        let is_linked =
            pages.files().values().any(|bytes| bytes.windows(12).any(|it| it == b"test-key.pdf"));
        assert_eq!(is_linked, has_key, "{page}");
    }
}

#[test]
fn an_authors_file_wins_over_a_generated_one_with_a_warning() {
    let files =
        ["positions/a.html", "assets/running-heads.css", "data/states.csv", "assets/site.js"];
    let folder = with_files(Folder::empty(), &files, "mine")
        .with("content/site.yaml", "url: https://example.org\nresources: assets/site.js")
        .with("content/assets/link-picture.png", "mine")
        .with("content/graphs/classes.md", "# My classes")
        .with("content/positions/index.md", "# My positions");
    let report = folder.run("build").warns(&[
        "content/data/states.csv takes the place of the generated data/states.csv",
        "\n5 warnings",
    ]);
    assert!(!report.contains("site.js") && !report.contains("link-picture"));
    for name in files.iter().chain(&["assets/link-picture.png"]) {
        assert_eq!(folder.read(&format!("output/{name}")), "mine");
    }
    assert_has(&folder.read("output/positions/index.html"), &["My positions</h1>"]);
    assert_has(&folder.read("output/graphs/classes.html"), &["My classes</h1>"]);

    let folder = one_page("[a](graphs) [b](Assets/a.png)")
        .with("content/graphs", "")
        .with("content/Assets/a.png", "");
    folder.run("check").fails(&["content/graphs", "the generated graphs", "the generated assets"]);
}

#[test]
fn the_maker_carries_its_licences_and_publishes_the_editions_font_only_if_it_is_listed() {
    let folder = Folder::empty()
        .with("content/site.yaml", "font: fonts/ours.ttf")
        .with("content/fonts/ours.ttf", notosans::ITALIC_TTF)
        .with("module/maker.js", "")
        .with("module/maker_bg.wasm", "");
    assert!(!folder.pages().files().contains_key("fonts/ours.ttf"));
    folder.run("build --maker module").fails(&[
        "whole of this font",
        "site.yaml:1:7",
        "`resources: [fonts/ours.ttf]`",
    ]);
    folder.write("content/site.yaml", "font: fonts/ours.ttf\nresources: [fonts/ours.ttf]");
    folder.run("build --maker module").succeeds();
    assert!(folder.path("output/fonts/ours.ttf").exists());

    let maker = folder.read("output/maker.html");
    let links = values(&maker, "href").into_iter().filter(|link| link.contains("licences/"));
    let linked = links.map(|link| folder.read(&format!("output/{link}")));
    for (linked, name) in linked.zip_eq(["LICENSE", "LICENSE-FONT", "LICENSE-CLDR"]) {
        assert_is_copy_of(&linked, name);
    }
}

#[test]
fn a_site_without_the_maker_carries_the_licence_of_the_plural_rules_in_its_script() {
    assert_has(&page("assets/site.js"), &["\"plurals\":", "assets/licences/cldr.txt"]);
    assert_is_copy_of(&page("assets/licences/cldr.txt"), "LICENSE-CLDR");
}

#[track_caller]
fn assert_is_copy_of(copy: &str, name: &str) {
    let original = std::fs::read_to_string(repository(name)).unwrap();
    assert!(copy.trim_start_matches('\u{FEFF}').lines().eq(original.lines()), "{name}");
}

#[test]
fn a_new_edition_claims_no_author_or_licence() {
    let folder = Folder::initialised().with("mine.yaml", "kind: board");
    let sheet = folder.run("sheet mine.yaml --content content -o -").succeeds();
    assert_eq!(pdf_strings(&sheet, "Author"), [""; 0]);
    let site = folder.built_cleanly().files("output");
    assert_nowhere(&site, &["mutorere contributors", "dcterms.license", "dc:rights"]);
}
