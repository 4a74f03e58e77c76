//! Markdown and raw HTML as people write them, in both editions.

use std::{collections::BTreeSet, process::Command};

use itertools::Itertools;

use crate::{site::values, support::*};

const SOUND_SAMPLES: [&str; 6] = [
    "commented-out",
    "same-headings",
    "footnotes",
    "github-habits",
    "wrapped-in-a-quotation",
    "six-point-goal",
];

/// What stands between a page's header and its links to the next page.
fn main_part(html: &str) -> &str {
    let main = html.split("<main>").nth(1).unwrap();
    main.split("<nav class=\"turn-page\"").next().unwrap().split("</main>").next().unwrap()
}

fn reads(html: &str) -> String {
    without_tags(main_part(html)).split_whitespace().join(" ")
}

#[track_caller]
fn assert_ids_work(html: &str) {
    let ids = values(html, "id");
    assert!(ids.iter().all_unique(), "{ids:?}");
    let within = values(html, "href").into_iter().filter_map(|url| url.strip_prefix('#'));
    within.filter(|&id| id != "top").for_each(|id| assert!(ids.contains(&id), "#{id} is dead"));
}

/// A plain search from the start, on boards spelt as the rim and then the centre. A counter between
/// two of its own may not enter the centre.
fn plies_to_alternate_on_six_points() -> usize {
    let mut boards = BTreeSet::from([*b"BBBWWW."]);
    for plies in 0.. {
        if plies % 2 == 0 && (boards.contains(b"BWBWBW.") || boards.contains(b"WBWBWB.")) {
            return plies;
        }
        let mover = b"BW"[plies % 2];
        let mut next = BTreeSet::new();
        for (board, (from, to)) in boards.iter().cartesian_product((0..7).cartesian_product(0..7)) {
            let beside = [(from + 1) % 6, (from + 5) % 6];
            let may_enter = to == 6 && beside.iter().any(|&point| board[point] != mover);
            if board[from] == mover
                && board[to] == b'.'
                && (from == 6 || beside.contains(&to) || may_enter)
            {
                let mut after = *board;
                after.swap(from, to);
                next.insert(after);
            }
        }
        boards = next;
    }
    unreachable!()
}

#[test]
fn the_sound_samples_have_their_outcomes() {
    let pages = Folder::edition().with_samples(&SOUND_SAMPLES).pages();
    let page = |name: &str| pages.read(&format!("{name}.html"));
    SOUND_SAMPLES.iter().chain(&["print"]).for_each(|name| assert_ids_work(&page(name)));
    assert_eq!(
        reads(&page("footnotes")),
        "Notes First.1 Second.2 The page goes on. A book. ↑ The centre. ↑"
    );
    assert_has(
        &page("same-headings"),
        &["<h2 id=\"ascher\">", "href=\"#note-1\"", "id=\"note-1\">\n<p>In 1987."],
    );
    let habits = page("github-habits");
    assert_has(
        &habits,
        &["disabled checked", "<del>three</del>", ">~H</a>", ">~B</a>", "<p>46. That"],
    );
    assert_has(&reads(&page("wrapped-in-a-quotation")), &["It begins A → ~H → I → ~B."]);
    let plies = plies_to_alternate_on_six_points();
    assert_has(&page("six-point-goal"), &[&format!("It takes {plies} plies.")]);
}

#[test]
fn notes_are_numbered_as_they_are_cited_and_lead_back_to_each_place() {
    let page = "[^c]: Third.\n\n[^Two words]: Second.\n\n[^a]: First.[^c]\n\n    > Quoted.\n\n\
        One[^A] two[^two WORDS] one[^a]";
    let html = one_page(page).pages().read("page.html");
    assert_eq!(reads(&html), "page One1 two2 one1 First.3 Quoted. ↑1 ↑2 Second. ↑ Third. ↑");
    assert_ids_work(&html);
}

/// A repeat takes the first free number, as on GitHub.
#[test]
fn ids_are_unique_and_an_authors_own_come_first() {
    let page = "## Round\n## Round\n## Round 1\n## Round 1\n## Site menu\n\
        ## Mine\n<p id=\"mine\"></p>\n\n## Rules {#r}\n## The set {A, B}\n[Old](#rules-r)";
    let html = one_page(page).pages().read("page.html");
    let ids = [
        "round",
        "round-1",
        "round-1-1",
        "round-1-2",
        "site-menu-1",
        "mine-1",
        "mine",
        "r",
        "the-set-a-b",
    ];
    assert_eq!(values(main_part(&html), "id"), ids);
    assert_has(&html, &["<a href=\"#r\">Old</a>"]);
}

#[test]
fn one_tilde_strikes_nothing_out() {
    let pages = one_page("~H and B~ but ~~not ~H now~~").pages();
    assert_has(&pages.read("page.html"), &["<p>~H and B~ but <del>not ~H now</del></p>"]);
}

#[test]
fn pages_are_sorted_as_a_person_would() {
    let names = ["apple", "Āwhina", "Banana", "lesson-2", "Lesson-10", "lesson-10b", "zebra"];
    let folder = Folder::edition();
    names.iter().for_each(|name| folder.write(&format!("content/{name}.md"), ""));
    let summary = folder.pages().read("markdown/SUMMARY.md");
    assert!(names.map(|name| summary.find(&format!("[{name}]")).unwrap()).is_sorted(), "{summary}");
}

#[test]
fn links_in_raw_html_work_from_disk_and_their_files_reach_the_markdown_edition() {
    let page = "<a href=\"/positions/\">A</a> <a href=../positions>B</a> <a href='../R&amp;D.pdf'>C</a>\n\n\
        <video poster=\"/still.png\"></video>\n<img srcset=\"../small.png 1x, ../large.png 2x\">";
    let files = ["R&D.pdf", "still.png", "small.png", "large.png"];
    let folder = Folder::edition().with("content/in/page.md", page);
    files.iter().for_each(|file| folder.write(&format!("content/{file}"), file));
    let folder = folder.built_cleanly();
    let html = folder.read("output/in/page.html");
    assert_eq!(
        values(main_part(&html), "href"),
        ["../positions/index.html", "../positions/index.html", "../R%26D.pdf"]
    );
    assert_has(&html, &["poster=\"../still.png\""]);
    assert_has(
        &folder.read("output/markdown/in/page.md"),
        &["\"../positions/index.md\"", "\"../still.png\""],
    );
    files
        .iter()
        .for_each(|file| assert_eq!(folder.read(&format!("output/markdown/{file}")), *file));
}

#[test]
fn the_page_for_a_missing_address_stays_out_of_the_menu_and_links_from_the_root() {
    let pages = Folder::edition()
        .with("content/404.md", "# Lost\n[Home](index.md) [Up](#lost) [[H]]")
        .with("content/.nojekyll", "")
        .pages();
    let html = pages.read("404.html");
    assert_has(
        &html,
        &["\"/assets/site.css\"", "\"/positions/h.html\"", "\"#lost\"", "\"#site-menu\""],
    );
    assert!(values(&html, "href").iter().all(|url| url.starts_with(['/', '#'])));
    for list in ["index.html", "print.html", "markdown/SUMMARY.md"] {
        assert!(!pages.read(list).contains("Lost"), "{list}");
    }
    assert_eq!(pages.read(".nojekyll"), "");
}

#[test]
fn names_start_no_list_in_the_markdown_edition() {
    let pages = Folder::empty()
        .with("content/site.yaml", data("settings/numbered-teams.yaml"))
        .with(
            "content/page.md",
            "# T\n[[Black]] won.\n[[White]] lost.\n\n> [[count: basic]]) it is",
        )
        .pages();
    assert_eq!(
        pages.read("markdown/page.md"),
        "# T\n1\\. Tahi won.\n\\- Rua lost.\n\n> 26\\) it is\n"
    );
}

#[test]
#[ignore = "needs mdBook"]
fn the_markdown_edition_means_the_same_in_mdbook() {
    let awkward = "---\ntitle: The set {A}\n---\n## The set {A}\n## Round\n## Round\n## Round 1 ##\n\
        ## İz\n## \\~H\\~ \\\\~B~ {#x}\nTwo\nlines\n---\n## [[H*]] and `code`\n\n~H and B~ -- {{#include index.md}}\n: no definition\n\n\
        `{{#title Gone}}`\n\n- [[Black]] and\n  [[White]]\n\n[Mine](README.md#read-me) [Paper](print.md)";
    let mut pages = vec!["awkward", "github-habits", "wrapped-in-a-quotation", "commented-out"];
    let folder = Folder::empty()
        .with("content/site.yaml", data("settings/numbered-teams.yaml"))
        .with_samples(&SOUND_SAMPLES)
        .with("content/awkward.md", awkward)
        .with("content/index.md", "# Home")
        .with("content/README.md", "# Read me")
        .with("content/print.md", "# On paper")
        .with("book.toml", "[book]\nsrc = \"output/markdown\"\n[build]\ncreate-missing = false\n");
    folder.run("build").warns(&["print.md takes the place of the generated print.html"]);
    let ran = Ran(Command::new("mdbook").arg("build").arg(folder.path("")).output().unwrap());
    assert!(!ran.errors().contains("WARN") && !ran.errors().contains("ERROR"), "{}", ran.errors());
    ran.succeeds();

    let both =
        |page: &str| ["output", "book"].map(|site| folder.read(&format!("{site}/{page}.html")));
    pages.push("index");
    for [site, book] in pages.iter().map(|page| both(page)) {
        assert_eq!(reads(&book), reads(&site));
        assert_eq!(
            main_part(&book).matches("<li").count(),
            main_part(&site).matches("<li").count()
        );
    }
    for [site, book] in pages.iter().chain(&["same-headings"]).map(|page| both(page)) {
        let [site, book] = [&site, &book].map(|html| {
            let headings = main_part(html).split("<h2").skip(1);
            Vec::from_iter(headings.map(|heading| values(heading, "id")[0]))
        });
        assert_eq!(book, site);
    }
    assert_ids_work(main_part(&folder.read("book/footnotes.html")));
    let awkward = folder.read("book/awkward.html");
    let links = BTreeSet::from_iter(values(main_part(&awkward), "href"));
    assert!(links.contains("README-page.html#read-me") && links.contains("print-page.html"));
    assert_eq!(reads(&folder.read("book/README-page.html")), "Read me");
}
