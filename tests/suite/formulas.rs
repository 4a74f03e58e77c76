//! A formula is right, or is published whole as typed, with a warning.

use crate::support::*;

/// The warnings about a page, and what is published in its `<main>`.
fn published(page: impl AsRef<[u8]>) -> (String, String) {
    let pages = one_page(page).check();
    let html = pages.read("page.html");
    (pages.report, html.split_once("<main>").unwrap().1.split_once("<nav").unwrap().0.to_owned())
}

/// The symbols of each formula, on a page that has no warning.
#[track_caller]
fn formulas(page: impl AsRef<[u8]>) -> Vec<String> {
    let (warnings, html) = published(page);
    assert!(!warnings.contains("warning"), "{warnings}");
    let elements = html.split("<math").skip(1).map(|rest| rest.split("</math>").next().unwrap());
    elements.map(|inside| without_tags(&format!("<math{inside}"))).collect()
}

#[test]
fn formulas_are_mathml_on_the_site_and_as_typed_in_markdown() {
    let pages = Folder::edition().with_samples(&["maths"]).pages();
    let html = pages.read("maths.html");
    assert_eq!(html.matches("<math").count(), 3);
    assert_has(&html, &["<mn>9</mn>", "<mn>70</mn>", "<msub>", "<mfrac>", "$5, or $8 with"]);
    assert_eq!(pages.read("markdown/maths.md").as_bytes(), data("pages/maths.md"));
}

#[test]
fn prices_stay_text_and_the_markup_between_them_works() {
    let (warnings, html) =
        published("$5-$8-$9-$10\n\nUS$5 *or* NZ$8\n\n5$/8$\n\n$1 for [[H]] or 2$\n\n\\$x\\$ `$y$`");
    assert_has(&html, &["$5-$8-$9-$10", "US$5 <em>or</em> NZ$8", "5$/8$", "$1 for <a", "$x$"]);
    assert!(!html.contains("<math") && !warnings.contains("warning"), "{warnings}");
}

#[test]
fn a_formula_that_cannot_be_read_is_shown_as_typed() {
    let deep = format!("${} x$", "\\sqrt".repeat(190));
    let (warnings, html) = published(format!("$\\nosuch <b>*1*$ and $\\text{{<i>\\&}}$\n\n{deep}"));
    assert_has(&warnings, &["this formula is published as typed", "nosuch", "page.md:1:1"]);
    assert_has(
        &html,
        &["$\\nosuch &#60;b&#62;*1*$", "<mtext>&lt;i&gt;&amp;</mtext>", "<msqrt><msqrt>"],
    );
}

#[test]
fn the_sample_has_a_percentage_a_difference_numbered_equations_and_a_root() {
    let page = data("pages/formulas.md");
    assert_eq!(formulas(&page), ["49.4%&lt;50%", "92−6", "8+38=46(1)", "2×462=46(2)", "(2)", "2"]);
    let (_, html) = published(&page);
    assert_has(&html, &["<msqrt><mn>2</mn></msqrt>", "href=\"#states\"", "id=\"states\""]);
    assert_eq!(html.matches("class=\"menclose-updiagonalstrike\"").count(), 2);
}

#[test]
fn markdown_within_a_formula_is_not_read() {
    for (page, symbols) in [
        ("$$\na\n=\nb\n$$", "a=b"),
        ("So $$\na\n+ b\n> c\n$$", "a+b&gt;c"),
        ("> $$\n> a\n> - b\n> $$", "a−b"),
        ("- ```math\n  a*b*c\n  ```", "a∗b∗c"),
        ("| x | y |\n|---|---|\n| $|a|$ | kept |", "|a|"),
        ("| x | y |\n|---|---|\n| kept | $a \\| b$ |", "a|b"),
        ("| $a|b$ | y |\n|---|---|\n| kept | `$c$` |", "a|b"),
    ] {
        assert_eq!(formulas(page), [symbols], "{page}");
        assert_eq!(published(page).1.contains("<td>kept</td>"), page.contains("kept"));
    }
    let row = one_page("| x |\n|---|\n| $|a|$ |").pages().read("markdown/page.md");
    assert_has(&row, &[r"| $\|a\|$ |"]);
}

#[test]
fn dollars_in_other_cells_items_and_addresses_make_no_formula() {
    let page =
        "| a | b |\n|---|---|\n| $x | y$ |\n\n- cheap $$\n- dear $$\n\n[a](//example.org/$a$)";
    assert_eq!(formulas(page), [""; 0]);
    assert_has(&published(page).1, &["href=\"//example.org/$a$\""]);
}

#[test]
fn what_would_come_out_wrong_is_shown_whole_with_a_warning() {
    for (typed, cause) in [
        (r"$\frac{1$", "published as typed"),
        (r"$x % y$", "for per cent"),
        (r"$\eqref{none}$", "no equation on this page"),
        (r"$\operatorname{<b>}$", "cannot stand in a name"),
        (r"$\operatorname{<b>x</b>} < 1$", "cannot stand in a name"),
        ("$$ a", "no partner"),
    ] {
        let (warnings, html) = published(typed);
        assert_has(&warnings, &[cause, "page.md:1:1"]);
        assert_has(&html, &[&typed.replace('<', "&#60;").replace('>', "&#62;")]);
        assert!(!html.contains("<math") && !html.contains("<b>"));
    }
}
