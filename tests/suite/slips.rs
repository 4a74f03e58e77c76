//! A slip is read as it was meant, or gets a warning.

use crate::support::*;

/// Builds each page, and wants from it one warning, at its place and with these words in it.
#[track_caller]
fn assert_warned(cases: &[(&str, &str, &str)]) {
    for (page, place, words) in cases {
        let folder = one_page(page).with("content/board.md", "```play\n```");
        let report = folder.check().warns(&[&format!("page.md:{place}"), words]).report;
        assert_eq!(report.matches("warning: ").count(), 1, "for {page:?}: {report}");
    }
}

#[test]
fn a_warning_fails_only_a_strict_check() {
    let folder = Folder::edition().with("content/page.md", "[[Black] starts.");
    folder.run("build").warns(&["page.md:1:1"]);
    folder.run("check --strict").fails(&["warning: this directive never ends"]);
}

#[test]
fn the_samples_with_slips_get_warnings() {
    let folder =
        Folder::edition().with_samples(&["autocorrected", "toml-front-matter", "ignored-options"]);
    let pages = folder.check().warns(&[
        "autocorrected.md:5:1",
        "autocorrected.md:9:1",
        "front matter is YAML\n --> content/toml-front-matter.md:1:1",
        "`from` is ignored",
        "this label is ignored",
        "\n5 warnings",
    ]);
    assert_has(&pages.read("autocorrected.html"), &["<h1>Our game</h1>"]);
}

#[test]
fn markup_that_would_be_published_as_typed_gets_a_warning() {
    assert_warned(&[
        ("---\ntitle Our game\n---\n", "2:1", "front matter is YAML"),
        ("---\ntitle Our game\norder: 3\n---\n", "2:1", "front matter is YAML"),
        ("title: Our game\n---\n", "1:1", "front matter is YAML"),
        ("----\nauthor: Me\ntitle: Our game\n----\n", "1:1", "front matter is YAML"),
        ("```bord\nposition: A\n```", "1:4", "did you mean `board`?"),
        ("```board H\n```", "1:4", "nothing may follow `board`"),
        ("See [[H*] here.", "1:5", "never ends"),
        ("<details>\n[[H]]\n</details>", "2:1", "blank line"),
        ("[see [[H]]](page.md)", "1:11", "cannot hold a directive"),
        ("| a | b |\n|---|---|\n| c | d | lost |", "3:1", "more cells than its table"),
        ("'''board\nposition: A\n'''", "1:1", "three backticks"),
        ("Look:\n“““play\n”””", "2:1", "three backticks"),
        ("\"\"\"play\n\"\"\"", "1:1", "three backticks"),
        ("``board\nposition: A\n``", "1:1", "three backticks"),
        ("Look:\n\n    ```board\n    position: A\n    ```", "3:5", "indented"),
        ("```paly\n```", "1:4", "did you mean `play`?"),
        ("```{board}\nposition: A\n```", "1:4", "did you mean `board`?"),
        ("```contents\n\n## Lost", "1:1", "never ends"),
        ("```text\nwords\n\n```play\n```", "1:1", "never ends"),
        ("<details>\n<summary>S</summary>\n```play\n```\n\n</details>", "3:1", "blank line"),
        ("<div>\n[[Black]]\n</div>", "2:1", "blank line"),
        ("##Homework", "1:1", "heading is published as text"),
        ("To do:\n\n1.\u{A0}Play", "3:1", "list is published as text"),
        ("[[Black] starts.", "1:1", "never ends"),
        ("[[ H] starts.", "1:1", "never ends"),
        ("[Black]] starts.", "1:7", "never begins"),
        ("---\ntitle: Why [[H*]] wins\n---", "2:12", "plain text"),
        ("---\nsummary: For [[Black]].\n---", "2:14", "plain text"),
        ("```board\nposition: A\ncaption: See [[H]]\n```", "3:14", "plain text"),
        ("```board\nposition: A\ncaption: “Kia ora”\n```", "3:10", "curly"),
        ("![Us](our class.jpg)", "1:5", "`(<our class.jpg>)`"),
        ("[Rules](rules.md", "1:7", "close its address"),
        ("See [the book][best].", "1:14", "reference `best`"),
        ("See [Best][].", "1:10", "reference `Best`"),
        ("![photo]", "1:1", "image `photo`"),
        ("So.[^best]", "1:4", "footnote `^best`"),
        ("So.\n\n[^best]: A book.", "3:1", "nothing cites"),
        ("So.[^a]\n\n[^a]: One.\n\n[^A]: Two.", "5:1", "defined twice"),
        ("<details>\n<summary>S</summary>\n\nHidden.", "1:1", "`<details>` is never closed"),
        ("Words.\n\n</div>", "3:1", "closes nothing"),
        ("<b>Hi</b>\n\n<!-- note\n\nThe rest.", "3:1", "comment is never closed"),
        ("# A {#x}\n# B {#x}", "2:1", "used twice"),
        ("<p id=x></p><p id=x></p>", "1:16", "used twice"),
    ]);
    one_page("| a | b |\n|---|---|\n| [[h-star|x]] | kept |")
        .check()
        .warns(&["page.md:3:3", "`\\|`"]);
}

#[test]
fn an_option_that_has_no_effect_gets_a_warning() {
    assert_warned(&[
        ("[[list: stalemates from=H]]", "1:25", "`from` is ignored"),
        ("[[count: wins from=BBBWWW/.]]", "1:20", "only the size"),
        ("[[count: wins rules=ascher ply=2]]", "1:32", "`ply` is ignored"),
        ("[[value: H ply=2]]", "1:16", "the same at every ply"),
        ("[[value: H rules=]]", "1:12", "no value"),
        ("[[White|us]]", "1:9", "label is ignored"),
        ("```table\nof: values\nfrom: H\n```", "3:7", "`from` is ignored"),
        ("```table\nof: rule-sets\nrules: free\n```", "3:8", "every rule set"),
    ]);
}

#[test]
fn a_dead_link_in_raw_html_or_to_a_game_gets_a_warning() {
    assert_warned(&[
        ("<img src=gone.png>", "1:10", "no such file"),
        ("<IMG SRC=\"gone.png\">", "1:11", "no such file"),
        ("<img srcset=\"board.html 1x, gone.png 2x\">", "1:29", "`gone.png`"),
        ("> <video\n> poster=\"gone.png\"></video>", "2:11", "no such file"),
        ("<!--\n<p id=\"old\">\n-->\n\n[Go](#old)", "5:6", "only in a comment"),
        ("[Play](#from=H)", "1:8", "no board"),
        ("[Play](board.md#from=H**)", "1:8", "no position named `H**`"),
        ("[Play](board.md#form=H)", "1:8", "did you mean `from`?"),
        ("[Play](board.md#moves=4-c,4-c)", "1:8", "move 2"),
        ("[Play](board.md#rules=asher)", "1:8", "did you mean `ascher`?"),
    ]);
}

#[test]
fn what_only_looks_like_a_slip_gets_no_warning() {
    let page = "---\n\nTitle of a talk\n\n---\n\n\
        [sic] [1][2] a[i][j] \\[^x] \\[a](b c) `[[Black]` [[1, 2], 3] ''quoted''\n\n\
        <p>One<br>two<p>three <svg><path/></svg>\n\n<script>\n'<b>'\n</script>\n\n\
        ```plain\nwords\n```\n\n````markdown\n```board\n```\n````\n\n\
        [Tab](#tab=2) [Play](#from=h-star-w&rules=ascher&ply=0) [Six](#from=BBBWWW/.&moves=3-c)\n\n\
        ```play\n```\n";
    one_page(page).pages();
    one_page("\\[[H] `[[H]` [[1, 2], 3] [[H]] [it](index.md)\n\n```\n[[H]\n```\n\n<!-- [[H]] -->")
        .pages();
}

#[test]
fn front_matter_is_read_between_anything_like_a_fence() {
    let fences = [
        (" ---", " ---"),
        ("----", "----"),
        ("---", "-----"),
        ("—", "—"),
        ("–-", "--"),
        ("+++", "+++"),
    ];
    let folder = Folder::edition();
    for (number, (opening, closing)) in fences.iter().enumerate() {
        folder.write(
            &format!("content/{number}.md"),
            format!("{opening}\ntitle: Ours\n{closing}\nWords"),
        );
    }
    let pages = folder.pages();
    for number in 0..fences.len() {
        assert_eq!(pages.read(&format!("markdown/{number}.md")), "# Ours\n\nWords\n");
    }
}

#[test]
fn yaml_from_a_word_processor_is_read_as_it_was_meant() {
    let compare = |bullet| {
        format!("```compare\n{bullet} position: H\n  style: star\n{bullet} position: I\n```")
    };
    let pages = Folder::empty()
        .with("content/site.yaml.txt", data("settings/word-processor.yaml"))
        .with(
            "content/a.md",
            "---\ntitle: “Part 1: Rules”\n---\n[[Black]], [[White]]: pūtahi, kēwai.",
        )
        .with(
            "content/b.md",
            "---\ntitle: “Kia ora” and “Tēnā koe”\n---\n```boards\npositions:\n  • H\n  • I\n```",
        )
        .with("content/c.md", "---\ntitle: ‘Tama’s game’\n---\n```board\nposition: “~H*”\n```")
        .with("content/dash/page.md", compare("–"))
        .with("content/hyphen/page.md", compare("-"))
        .pages();
    let marked =
        "Karaka, Kahurangi: <span lang=\"mi\">pūtahi</span>, <span lang=\"mi\">kēwai</span>.";
    assert_has(&pages.read("a.html"), &["<h1>Part 1: Rules</h1>", marked]);
    assert_has(&pages.read("b.html"), &["<h1>“Kia ora” and “Tēnā koe”</h1>", "positions/i.html"]);
    assert_has(&pages.read("c.html"), &["<h1>Tama’s game</h1>", ".WWWBBBB/W"]);
    assert_eq!(pages.read("markdown/dash/page.md"), pages.read("markdown/hyphen/page.md"));
}

#[test]
fn any_kind_of_space_serves_in_a_heading_or_a_phrase_of_te_reo() {
    let pages = Folder::empty()
        .with("content/site.yaml", "te_reo: [Mū\u{A0}Tōrere, kia ora]")
        .with("content/page.md", "#\u{A0}Hello\nMū\nTōrere, Kia\u{A0}ora")
        .pages();
    let marked = "<span lang=\"mi\">Mū\nTōrere</span>, <span lang=\"mi\">Kia\u{A0}ora</span>";
    assert_has(&pages.read("page.html"), &["Hello</h1>", marked]);
}

#[test]
fn a_file_that_notepad_has_misnamed_never_stops_a_build() {
    let folder =
        Folder::edition().with("content/site.yaml.txt", "title: Old").with("content/a.md.txt", "");
    folder.check().warns(&["site.yaml.txt is not read", "rename it a.md"]);
    Folder::empty()
        .with("content/site.yaml.txt", "titel: x")
        .check()
        .warns(&["did you mean `title`?"]);
}

#[test]
#[cfg(unix)]
fn a_name_that_windows_forbids_gets_a_warning() {
    let names = ["aux.md", "why?.md", "COM1.tar.gz", "nul/a.png", "a:b.png", "end./a.png"];
    let folder = Folder::empty()
        .with("content/site.yaml", "resources: .")
        .with("content/auxiliary.md", "")
        .with("content/com10.png", "");
    names.iter().for_each(|name| folder.write(&format!("content/{name}"), ""));
    let report = folder.check().warns(&["\n6 warnings"]).report;
    names
        .iter()
        .for_each(|name| assert_has(&report, &[&format!("{name} cannot be saved on Windows")]));
}

#[test]
fn pages_that_are_passed_over_for_want_of_settings_get_a_warning() {
    let folder = Folder::empty().with("content/lessons/one.md", "# One");
    folder.run("build").warns(&[
        "`content` holds pages",
        "add an empty content/site.yaml",
        "--content content",
    ]);
    assert_same_files(&folder.files("output"), &SITE);
    folder.run("check --strict").fails(&["passed over"]);
}

#[test]
fn pasted_notation_is_read_as_it_was_typed() {
    let typed = run("replay 4-c 5-4 c-5 --json").json();
    for pasted in ["1. 4-c 2. 5-4 3. c-5", "1.4\u{2011}c\u{200B} 1... 5–4 \u{FEFF} 2) c−5"] {
        assert_eq!(run(&format!("replay {pasted} --json")).json(), typed);
    }
    for pasted in ["h\u{2011}star\u{2011}w", "\u{200B}∼H∗"] {
        assert_eq!(run(&format!("show {pasted} --json")).json()["name"], "~H*");
    }
    // This is a Cyrillic letter.
    run("replay 4-с").fails(&["U+0441"]);
}

#[test]
fn an_option_that_changes_nothing_or_a_game_that_would_be_cut_short_gets_a_warning() {
    let page = "[[count: classes rules=free]] [[list: lettered rules=free]] [a](#moves=4c)

```play\n```\n\n```table\nof: random\nrules: ascher\n```\n\n```compare\n[]\n```";
    let errors = one_page(page)
        .check()
        .warns(&[
            "the same under every rule set",
            "write `moves=4-c`",
            "shows every rule set",
            "compares no boards",
        ])
        .report;
    assert_eq!(errors.matches("warning: ").count(), 5);
}
