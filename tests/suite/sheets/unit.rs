//! The teachers' page, and the lessons that it offers.

use itertools::Itertools;

use super::*;

fn lesson_files() -> impl Iterator<Item = (&'static String, &'static Vec<u8>)> {
    SITE.iter().filter(|(path, _)| path.starts_with("sheets/lesson-"))
}

#[test]
fn the_page_offers_every_sheet_and_stays_light() {
    let page = text(&SITE["teachers.html"]);
    for path in SITE.keys().filter(|path| path.starts_with("sheets/") && path.ends_with(".pdf")) {
        assert_has(&page, &[&format!("href=\"{path}\" download")]);
    }
    assert_eq!(page.matches(".pdf\"><img ").count(), page.matches("<img ").count());
    let is_loaded = |path: &str| {
        page.contains(&format!("src=\"{path}\""))
            || path.starts_with("assets/") && page.contains(path)
    };
    let loaded = SITE.iter().filter(|(path, _)| is_loaded(path)).map(|(_, bytes)| bytes.len());
    let bytes = page.len() + loaded.sum::<usize>();
    assert!((100_000..250_000).contains(&bytes), "{bytes}");
}

#[test]
#[ignore = "needs poppler"]
fn each_lesson_is_on_both_papers_under_one_rule_set_with_its_key_apart() {
    // The first lesson sets no exercises.
    assert_eq!(lesson_files().count(), 2 * (5 + 4));
    for (path, pdf) in lesson_files() {
        assert!(keys(pdf).iter().all(|&is_key| is_key == path.contains("-key")), "{path}");
        pages(pdf).iter().for_each(|page| assert_has(page, &["jelliss rules"]));
        let paper = if path.contains("letter") { "(letter)" } else { "(A4)" };
        assert_has(&text(&tool("pdfinfo -", pdf)), &[paper]);
    }
    assert_has(&figures(&SITE["sheets/lesson-1.pdf"]).join(" "), &["white counters, to cut out"]);
    let puzzles = pages(&SITE["sheets/lesson-3.pdf"]);
    for (level, version) in ["easy", "medium", "hard"].into_iter().cartesian_product(1..=3) {
        let heading = format!("Find the right move: {level} Version {version}");
        assert_eq!(puzzles.iter().filter(|page| page.starts_with(&heading)).count(), 1);
    }
}
