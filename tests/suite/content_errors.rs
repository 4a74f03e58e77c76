//! What an author is told about a mistake.

use itertools::Itertools;

use crate::support::*;

fn check(page: impl AsRef<[u8]>) -> Pages {
    one_page(page).check()
}

fn sample(name: &str) -> Pages {
    Folder::edition().with_samples(&[name]).check()
}

#[test]
fn an_error_says_where_what_and_what_to_do() {
    let expected = "\
error: there is no position named `H**`
 --> content/unknown-position.md:6:18
  |
6 | This one names [[H**]].
  |                  ^^^
help: names are A to Z, with an optional `~` before and one `*` after
";
    assert_eq!(sample("unknown-position").fails(&[]), expected);
}

#[test]
fn the_other_faulty_samples_are_refused() {
    sample("broken-link").fails(&["content/broken-link.md:3:21", "`nowhere.md`"]);
    sample("five-black").fails(&["content/five-black.md:4:11", "each side has four counters"]);
}

#[test]
fn columns_count_characters_in_front_matter_fences_and_lists() {
    assert_each_fails(&[
        ("Mū Tōrere [[Q?]]", &["page.md:1:13"]),
        ("---\ntitle: Kēmu\norder: soon\n---\n", &["page.md:3:8", "`soon`"]),
        ("---\n---\n```line\ncaption: ā\nline: A ~H B\n```", &["page.md:5:12", "step 2"]),
        ("> 1. ```game\n>    moves: 4-c 4-c\n>    ```", &["page.md:2:17", "move 2"]),
        ("```boards\npositions:\n  - A\n  - 'Z**'\n```", &["page.md:4:6"]),
        ("```board\ncaption: āāā\nposition: [A\n```", &["page.md:3:11", "not valid YAML"]),
        ("```board\ncaption: āāā: x\n```", &["page.md:2:13", "not valid YAML"]),
        ("[[line: A ~H J rules=ascher]]", &["page.md:1:14"]),
        ("text\n\n```board\n```", &["page.md:3:1", "`position` is missing"]),
    ]);
}

#[test]
fn the_nearest_word_is_suggested() {
    let cases = [
        ("```board\npositon: A\n```", "position"),
        ("```board\nposition: A\nrules: asher\n```", "ascher"),
        ("```table\nof: burnsides\n```", "burnside"),
        ("---\ntitel: x\n---", "title"),
        ("[[cuont: classes]]", "count"),
        ("[[count: clases]]", "classes"),
        ("[[count: classes rule=free]]", "rules"),
        ("[[Whte]]", "White"),
        ("[x](Page.md)", "page.md"),
        ("# Traps\n[x](#trap)", "traps"),
    ];
    for (report, (_, word)) in reports(cases.map(|(page, _)| page)).iter().zip_eq(cases) {
        assert_has(report, &["error: ", &format!("did you mean `{word}`?")]);
    }
}

#[test]
fn one_run_reports_every_mistake() {
    let folder = Folder::empty()
        .with("content/site.yaml", "titel: x")
        .with("content/a.md", "[[AA]] [b](b.md) [gone](gone.md) [sheet](sheets/s.pdf)\n```board\nposition: 1\nstyle: square\n```")
        .with("content/b.md", b"caf\xe9")
        .with("content/c.md", "```line\nto: X\n```\n<img src=\"gone.png\">")
        .with("content/sheets/s.yaml", "kind: poster");
    let places = [
        "site.yaml:1:1",
        "a.md:1:3",
        "a.md:1:25",
        "a.md:3:11",
        "a.md:4:8",
        "b.md:1:4",
        "c.md:1:1",
        "c.md:4:11",
        "s.yaml:1:7",
    ];
    assert_has(&folder.run("build").fails(&places), &["\n8 errors and 1 warning"]);
    assert!(!folder.path("output").exists());
}

#[test]
fn links_must_stay_in_the_site() {
    check("[up](../secret.md)").fails(&["leads out of the site"]);
    check("<a href=\"page.md\">raw</a>").warns(&["did you mean `page.html`?"]);
}

#[test]
fn ambiguous_yaml_is_refused_with_how_to_quote_it() {
    let titles = [
        "*Stars*",
        "&Co now",
        "!Wow",
        "!!str x",
        "Part 1: Rules",
        "Room #7",
        "#1 game",
        "[Draft]",
        "{x}",
    ];
    for report in reports(titles.map(|title| format!("---\ntitle: {title}\n---"))) {
        assert_has(&report, &["error: ", "page.md:2:", "single quotes"]);
    }
    check("---\ntitle: One\nTitle: Two\n---").fails(&["page.md:3:1", "given twice"]);
    check("---\ntitle: One\n\nText").fails(&["page.md:1:1", "never ends"]);
}

#[test]
fn a_legacy_encoding_is_refused() {
    check(b"# Hello\nM\xe2ori").fails(&["page.md:2:2", "save as UTF-8"]);
    check(b"\xff\xfe\0\0#\0\0\0").fails(&["save as UTF-8"]);
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_collide_elsewhere_are_both_named() {
    for names in [
        ["Notes.md", "notes.md"],
        ["kēmu.md", "ke\u{304}mu.md"],
        ["a.md", "a.html"],
        ["a.md", "a.markdown"],
        ["A/x.png", "a/y.png"],
        ["photo", "photo."],
        ["site.yaml", "site.yml"],
    ] {
        let paths = names.map(|name| format!("content/{name}"));
        Folder::empty()
            .with("content/site.yaml", "resources: .")
            .with(&paths[0], "")
            .with(&paths[1], "")
            .check()
            .fails(&[&paths[0], &paths[1]]);
    }
}

#[test]
fn a_directive_that_never_ends_but_cannot_be_read_is_an_error() {
    check("```board\nposition: H\n\nSome prose.\n").fails(&["page.md:1:1", "block never ends"]);
}

#[test]
fn a_link_that_works_only_on_the_authors_computer_is_dead() {
    for url in [r"C:\Users\a.png", "file:///home/a.pdf"] {
        check(format!("[x]({url})")).fails(&["page.md:1:", "copy the file into the content"]);
    }
}

#[test]
fn yaml_errors_name_their_cause_once() {
    assert_each_fails(&[
        ("---\ntitle: Week # 3\n---", &["page.md:2:13", "single quotes"]),
        ("```boards\npositions: [A #1, B]\n\n```", &["page.md:2:12"]),
        ("```game\nmoves: [4-c, 4-c]\n```", &["page.md:2:14", "move 2"]),
        ("```table\nof: values\npoints: 20\n```", &["limit of 1000 classes"]),
    ]);
    let errors = check("```board\npositon: H\n```").fails(&["did you mean `position`?"]);
    assert!(!errors.contains("missing"), "{errors}");
}

#[test]
fn a_name_that_cannot_be_printed_is_one_error_in_the_settings() {
    let folder = Folder::initialised().with("content/site.yaml", "players: [黒, 白]");
    let errors = folder.run("check").fails(&["site.yaml:1:10", "黒"]);
    assert_eq!(errors.matches("error").count(), 1, "{errors}");
}

#[test]
fn a_missing_closing_fence_is_blamed_on_the_line_that_opens_it() {
    let own = Folder::initialised().files("content");
    let mut copies = Vec::new();
    for page in own.iter().filter(|(name, _)| name.ends_with(".md")).map(|(_, bytes)| text(bytes)) {
        let lines: Vec<_> = page.lines().collect();
        let fences = lines.iter().positions(|line| line.starts_with("```"));
        for (opening, closing) in fences.tuples() {
            // Without their links, the copies have nothing else wrong with them.
            let broken = [&["Words."], &lines[opening..closing], &lines[closing + 1..]].concat();
            copies.push(broken.join("\n").replace("](", "] ("));
        }
    }
    assert!(copies.len() >= 38);
    for page in copies {
        let report = check(page).report;
        assert_has(&report, &["this block never ends\n"]);
        let mut blamed =
            report.split("this block never ends\n").skip(1).flat_map(|rest| rest.lines().next());
        assert!(blamed.any(|place| place.ends_with("page.md:2:1")), "{report}");
    }
}

#[test]
fn what_is_left_open_is_blamed_where_it_opens() {
    let folder = Folder::empty()
        .with(
            "content/site.yaml",
            "title: It's [fine]\nplayers: [Karaka, Mā\nfooter: Ours\nte_reo: [a]\n",
        )
        .with("content/a.md", "---\ntitle: \"Open\norder: 1\n---")
        .with("content/b.md", "---\ntitle: Open\n\nSome prose.\n\n---\n")
        .with("content/c.md", "```board\nposition: A\n\nSome prose.\n\n```\ncode\n```");
    folder.check().fails(&[
        "never closed\n --> content/site.yaml:2:10",
        "--> content/a.md:2:8",
        "never ends\n --> content/b.md:1:1",
        "never ends\n --> content/c.md:1:1",
    ]);
}

#[test]
fn a_link_to_a_file_that_is_not_published_says_why() {
    let page = "[a](notes.bak) ![b](.photos/us.png) [c](site.yaml)";
    let folder = Folder::edition().with("content/notes.bak", "").with("content/page.md", page);
    let errors = folder.check().fails(&["is not published"]);
    assert_eq!(errors.matches("are ignored").count(), 2, "{errors}");
}

#[test]
#[cfg(unix)]
fn a_suggested_command_can_be_pasted() {
    let advice = Folder::empty().run_with(&["init", "Tama's $5 class"]).errors();
    let command =
        advice.split('`').nth(1).unwrap().replace("mutorere serve --content", "printf %s");
    let pasted = std::process::Command::new("sh").args(["-c", &command]).output().unwrap();
    assert_eq!(text(&pasted.stdout), "Tama's $5 class");
}
