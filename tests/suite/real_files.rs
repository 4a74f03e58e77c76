//! Files as people really save them.

use pulldown_cmark::{Options, Parser};

use crate::{site::assert_links_work, support::*};

const PAGE: &str = "---\ntitle: Kēmu\norder: 5\n---\n\nSee [[H*]].\n\n```board\nposition: ~H*\nstyle: star\nmoves: true\n```\n";
const SETTINGS: &str = "title: Tōku\nplayers: [Karaka, Mā]\n";
const SHEET: &str = "kind: cards\npaper: letter\nper_page: 2\npositions: [N, ~H*]\n";

fn built_saving(save: impl Fn(&str) -> Vec<u8>) -> Files {
    let folder = Folder::empty()
        .with("content/site.yaml", save(SETTINGS))
        .with("content/page.md", save(PAGE));
    folder.with("content/sheets/s.yaml", save(SHEET)).pages().files().clone()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn as_html(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(
        &mut html,
        Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH),
    );
    html
}

#[test]
fn every_way_of_saving_gives_the_same_site() {
    let clean = built_saving(|text| text.into());
    let ways: [fn(&str) -> Vec<u8>; 7] = [
        |text| format!("\u{FEFF}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.trim_end().into(),
        |text| {
            text.replace('ē', "e\u{304}").replace('ō', "o\u{304}").replace('ā', "a\u{304}").into()
        },
        |text| utf16(&format!("\u{FEFF}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
        |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
    ];
    ways.into_iter().for_each(|save| assert_same_files(&built_saving(save), &clean));
}

#[test]
fn utf16_with_no_byte_order_mark_is_refused_and_not_guessed() {
    one_page(utf16(PAGE, u16::to_le_bytes)).check().fails(&[
        "page.md:1:2",
        "byte-order mark",
        "save as UTF-8",
    ]);
}

#[test]
fn letter_case_and_other_spellings_do_not_matter() {
    let changes = [
        ("title", "Title"),
        ("star", "STAR"),
        ("true", "Yes"),
        ("```board", "```Board"),
        ("letter", "Letter # US"),
        ("per_page", "per-page"),
        ("[N, ~H*]", "n, h-star-w"),
        ("[Karaka, Mā]", "{white: Mā, black: Karaka}"),
    ];
    let respelt = built_saving(|text| {
        changes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to)).into()
    });
    assert_same_files(&respelt, &built_saving(|text| text.into()));
}

#[test]
fn the_sound_samples_build() {
    let [notepad, stars] = ["saved-by-notepad.md", "stars.md"];
    let folder = Folder::edition();
    [notepad, stars]
        .iter()
        .for_each(|name| folder.write(&format!("content/{name}"), data(&format!("pages/{name}"))));
    let pages = folder.pages();
    assert_has(
        &pages.read("saved-by-notepad.html"),
        &["<h1>Kēmu tuatahi</h1>", "data-board=\".WWWBBBB/W\""],
    );
    assert_has(&pages.read("stars.html"), &["<title>Traps"]);
    for html in [pages.read("stars.html"), as_html(&pages.read("markdown/stars.md"))] {
        let text = html.split("Traps</h1>").nth(1).unwrap().split("<nav").next().unwrap();
        assert_eq!(text.matches("href=\"positions/").count(), 5);
        assert_has(text, &["<em>Keep away from <a", "early on.</em>", "<code>[[H**]]</code>"]);
        assert_has(&without_tags(text), &["from I* early on. Compare H*I*, ~H* and K*."]);
    }
}

#[test]
fn scalars_that_look_like_other_things_stay_as_typed() {
    let titles = [
        "1984",
        "007",
        "1.10",
        "0x1F",
        "1e3",
        "true",
        "No",
        "null",
        "~",
        ".inf",
        "2026-12-25",
        "12:30",
        "R&D, & more!",
        "5 * 3",
        "C#",
        "123456789012345678901234567890",
    ];
    let folder = Folder::edition();
    for (number, title) in titles.iter().enumerate() {
        folder.write(&format!("content/{number}.md"), format!("---\ntitle: {title}\n---\n"));
    }
    let pages =
        folder.with("content/quoted.md", "---\ntitle: '*Tip: #1''s &c' # a comment\n---\n").pages();
    let heading = |page: &str| {
        without_tags(&as_html(&pages.read(&format!("markdown/{page}.md"))))
            .replace("&amp;", "&")
            .trim()
            .to_owned()
    };
    titles
        .iter()
        .enumerate()
        .for_each(|(number, title)| assert_eq!(&heading(&number.to_string()), title));
    assert_eq!(heading("quoted"), "*Tip: #1's &c");
}

#[test]
fn a_page_needs_no_front_matter_heading_or_text() {
    let pages = Folder::edition()
        .with("content/empty.md", "")
        .with("content/blank.md", "---\n# none\n---\nWords")
        .with("content/rule.md", "---\n\nUnder a rule\n\n---\n")
        .with("content/heading.md", "---\n\n# Between\n\n---\n")
        .pages();
    assert_has(&pages.read("empty.html"), &["<h1>empty</h1>"]);
    assert_has(&pages.read("blank.html"), &["<h1>blank</h1>", "<p>Words</p>"]);
    assert_has(&pages.read("heading.html"), &["Between</h1>"]);
    assert_has(&pages.read("rule.html"), &["<p>Under a rule</p>"]);
    assert_has(&pages.read("index.html"), &["href=\"empty.html\""]);
}

#[test]
fn awkward_names_and_sub_folders_link_up() {
    let page = "[a](<ngā kēmu/tahi rua.md#ā>) [b](nga%CC%84%20ke%CC%84mu/) ![c][photo] [![d](<kā 1.png>)](/50%25%20%231.html \"A (title)\") [home][] [home] Wow![[A]]\n\n[photo]: <kā 1.png>\n[home]: index.html";
    let folder = Folder::edition()
        .with("content/page.md", page)
        .with(
            "content/nga\u{304} ke\u{304}mu/tahi rua.MD",
            "# Ā\n[[H*]] [up](../page.md)\n\n> - ```boards\n>   positions: A B\n>   ```\n>   After",
        )
        .with("content/nga\u{304} ke\u{304}mu/index.md", "")
        .with("content/50% #1.md", "")
        .with("content/ka\u{304} 1.png", [0, 159, 146, 150])
        .with("content/mine.css", "p {}")
        .built();
    let site = folder.files("output");
    assert_links_work(&site);
    assert_eq!([&site["kā 1.png"], &site["markdown/kā 1.png"]], [&[0, 159, 146, 150]; 2]);
    assert_has(
        &folder.read("output/ngā kēmu/tahi rua.html"),
        &["href=\"../mine.css\"", "href=\"../positions/h-star.html\""],
    );
    let markdown = as_html(&folder.read("output/markdown/page.md"));
    assert_has(
        &markdown,
        &[
            "title=\"A (title)\"",
            "<a href=\"index.md\">home</a> <a href=\"index.md\">home</a> Wow!<a",
        ],
    );
    assert_has(
        &as_html(&folder.read("output/markdown/ngā kēmu/tahi rua.md")),
        &["<li><table>", "<p>After</p>\n</li>"],
    );
}

#[test]
fn what_editors_and_systems_leave_about_is_ignored() {
    let folder = one_page(PAGE);
    let clean = folder.pages();
    for name in [
        ".DS_Store",
        "._rules.md",
        ".git/config",
        "rules.md~",
        "#rules.md#",
        "~$rules.md",
        "rules.md.bak",
        ".rules.md.swp",
        "Thumbs.db",
        "desktop.ini",
        "__MACOSX/x.md",
        "sheets/.~lock.a.yaml#",
    ] {
        folder.write(&format!("content/{name}"), b"\xff[[?]]");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("someone@somewhere.1", folder.path("content/.#rules.md")).unwrap();
    assert_same_files(folder.pages().files(), clean.files());
}

#[test]
fn titles_and_names_stay_text_in_every_format() {
    const NAME: &str = "</script><i>\"&amp; *a* [b](c) |";
    let settings = format!("title: '{NAME}'\nfooter: '{NAME}'\nplayers: ['{NAME}', White]");
    let page = format!(
        "---\ntitle: '{NAME}'\nsummary: '{NAME}'\n---\n[[Black]]\n```board\nposition: A\ncaption: '{NAME}'\n```"
    );
    let folder = Folder::initialised()
        .with("content/site.yaml", settings)
        .with("content/page.md", page)
        .built();
    for (path, bytes) in folder.files("output") {
        let source = String::from_utf8_lossy(&bytes);
        match path.rsplit('.').next().unwrap() {
            "html" | "js" => assert!(!source.contains("<i>"), "{path}"),
            "svg" => assert!(
                roxmltree::Document::parse(&source)
                    .unwrap()
                    .descendants()
                    .all(|node| !node.has_tag_name("i"))
            ),
            "md" => assert!(
                !["<i>", "<em>a<", "href=\"c\""]
                    .iter()
                    .any(|markup| as_html(&source).contains(markup)),
                "{path}"
            ),
            _ => {}
        }
    }
    let diagram = folder.read("output/diagrams/a.svg");
    // So long a name wraps.
    assert_has(&published_text("svg", &diagram).join(" "), &[&format!("{NAME} to move")]);
    let tables = folder.read("output/assets/tables.js");
    let tables: serde_json::Value = serde_json::from_str(
        tables.trim_start_matches("(window.TABLES ??= {})[8] = ").trim_end_matches(";\n"),
    )
    .unwrap();
    assert_eq!(tables["players"][0]["text"], NAME);
    assert_has(
        &as_html(&folder.read("output/markdown/page.md")),
        &["<h1>&lt;/script&gt;&lt;i&gt;\"&amp;amp; *a* [b](c) |</h1>"],
    );
}
