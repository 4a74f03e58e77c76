//! A lesson's notes, printed from its page.

use super::*;

const LESSON: &str = "## Plan\n\n```sheets\nunit: true\n```\n\n## Monday\n\n\
    ```sheets\nonly: a\nnotes: true\n```\n\n";

fn edition_with_notes(notes: &str) -> Folder {
    Folder::edition()
        .with("content/sheets/a.yaml", "kind: hunt")
        .with("content/page.md", format!("{LESSON}{notes}"))
}

fn printed(site: &Pages) -> Vec<u8> {
    site.files()["sheets/a-notes.pdf"].clone()
}

#[test]
#[ignore = "needs poppler"]
fn notes_are_the_words_of_their_section() {
    let notes = "There are [[count: classes]].<span class=\"screen-only\"> Click.</span>\n\n\
        ### Steps\n\n3. See [this](https://example.org/a).\n4. Ask *why* now. *Because.*\n\n## Other";
    let pdf = printed(&edition_with_notes(notes).pages());
    let expected = "Monday There are 46. Steps 3. See this (https://example.org/a). \
        4. Ask why now. Because. Notes for the teacher";
    assert_has(&pages(&pdf)[0], &[expected]);
}

#[test]
#[ignore = "needs poppler"]
fn notes_leave_out_only_what_is_inside_a_screen_only_element() {
    let notes = "One<br class=\"screen-only\"> two.\n\n<hr class='wide screen-only'>\n\n\
        <img class=screen-only src=\"https://example.org/a.png\" alt=\"a > b\">\n\n\
        <b title=\"screen-only\">Three</b> <i class=\"not-screen-only\">four.</i>\n\n\
        <div class=\"screen-only\"><!-- </div> --><div>Click</div>\n\nhere.\n\n</div><!-- a > b -->\n\n\
        Five.";
    let pdf = printed(&edition_with_notes(notes).pages());
    assert_has(&pages(&pdf)[0], &["Monday One two. Three four. Five. Notes for"]);
}

#[test]
#[ignore = "needs poppler"]
fn a_table_keeps_its_words_whole_beside_long_cells() {
    let (sentence, address) = ("many words ".repeat(20), "a".repeat(300));
    let notes = format!(
        "| Differentiation | Why | Where | N |\n|-|-|-|-|\n\
        | Whakawhanaungatanga | {sentence} | <https://example.org/{address}> | 10 |"
    );
    let page = pages(&printed(&edition_with_notes(&notes).pages())).concat();
    assert_has(&page, &["Differentiation Why Where N", "Whakawhanaungatanga", " 10 "]);
}

#[test]
fn notes_print_their_boards() {
    let notes = "```board\nposition: A\n```\n\n```compare\n- position: H\n- position: K\n```";
    let shown = boards(&printed(&edition_with_notes(notes).pages()));
    assert_eq!(shown.into_iter().map(class_name).unique().join(" "), "A H K");
}

#[test]
fn the_unit_on_the_star_draws_the_notes_boards_as_stars() {
    let [ring, star] = ["ring", "star"].map(|style| {
        edition_with_notes(&format!("```board\nposition: H\nstyle: {style}\n```")).pages()
    });
    let is_alike = |path| ring.files()[path] == star.files()[path];
    assert_eq!(["sheets/unit.pdf", "sheets/unit-star.pdf"].map(is_alike), [false, true]);
}

#[test]
fn notes_say_what_cannot_be_printed() {
    let check = |notes| edition_with_notes(notes).check();
    check("```network\nview: compressed\n```")
        .warns(&["page.md:14:", "left out of the printed notes"]);
    check("```sheets\nnotes: true\n```").fails(&["page.md:15:", "for one sheet file"]);
    assert_eq!(check("棋").fails(&["page.md:", "`棋`"]).matches("error:").count(), 1);
}

#[test]
#[ignore = "needs poppler"]
fn the_sample_notes_keep_their_marks() {
    let folder = Folder::edition().with("content/sheets/test.yaml", data("sheets/test.yaml"));
    let folder = folder.with_samples(&["notes"]);
    let site = folder.check().warns(&["notes.md:8:6", "as it was typed"]);
    assert_eq!(site.report.matches("warning:").count(), 1);
    let expected = "Draw ~~three~~ two boards. There are 2³ ways. Warning Scissors.";
    assert_has(&pages(&site.files()["sheets/test-notes.pdf"])[0], &[expected]);
}

#[test]
#[ignore = "needs poppler"]
fn notes_set_what_paper_can_show_and_never_a_comment() {
    let notes = "- [x] Cut\n- [ ] Paste\n\n$n + 1$ <!-- secret -->ways\n\n\
        <!--\nsecret\n\nsecret\n-->\n\n<script>\nsecret\n</script>\n\n<p hidden>secret</p>\n\n\
        <div\n  class=\"box\">Fish &amp;\nchips<!-- a\nsecret --></div>\n\n\
        | 10<sup>2</sup> |\n|-|\n| <a href=\"https://example.org\">Here</a> |";
    let pdf = &printed(&edition_with_notes(notes).pages());
    let expected = "Monday Cut Paste n + 1 ways Fish & chips 10² Here (https://example.org) Notes";
    assert_has(&pages(pdf)[0], &[expected]);
    assert_eq!(figures(pdf), ["Done", "To do"]);
}

#[test]
#[ignore = "needs poppler"]
fn any_other_mark_is_printed_as_typed_with_a_warning() {
    let marks = [
        "H<sub>2</sub>O",
        "2<sup>k-1</sup>",
        r"$\frac{1}{2}$",
        "$$x^2$$",
        "<u>under</u>",
        "<del>3</del> 4",
        "<span style=\"color: red\">red",
        "<ul><li>one</li></ul>",
    ];
    let folder = edition_with_notes(&(marks.join("\n\n") + "\n\n</span>"));
    let site = folder.check().warns(&["as it was typed"]);
    let printed = pages(&printed(&site)).concat();
    for (line, mark) in (14..).step_by(2).zip(marks) {
        assert_has(&site.report, &[&format!("page.md:{line}:")]);
        assert_has(&printed, &[mark]);
    }
}

#[test]
fn a_unit_is_printed_only_if_asked_for_and_gives_way_to_an_authors_file() {
    let plain = Folder::edition().with("content/sheets/lesson-1.yaml", "kind: hunt");
    assert!(!plain.pages().files().contains_key("sheets/unit.pdf"));
    let own = edition_with_notes("").with("content/sheets/unit.pdf", "mine");
    let own = own.check().warns(&["takes the place of the generated sheets/unit.pdf"]);
    assert_eq!(own.read("sheets/unit.pdf"), "mine");
    assert!(own.files().contains_key("sheets/unit-star.pdf"));
}
