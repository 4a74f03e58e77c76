//! The teachers' page, and the lessons that it offers.

use itertools::Itertools;

use super::*;

fn lesson_files() -> impl Iterator<Item = (&'static String, &'static Vec<u8>)> {
    SITE.iter().filter(|(path, _)| path.starts_with("sheets/lesson-") && !path.contains("-notes"))
}

fn is_blank(page: &str) -> bool {
    page.starts_with("This side is blank")
}

/// The version that a pupil's page is marked with.
fn version(page: &str) -> Option<&str> {
    page.split_once(" Version ").filter(|_| !page.contains("Answer key"))?.1.split(' ').next()
}

/// On each piece of paper, a key backs only a key, a version backs only itself, and a cut-out or a
/// poster backs nothing.
fn assert_safe_on_both_sides(pdf: &[u8]) {
    let has_answers = |page: &str| page.contains("Answer key") || page.contains("Notes for the");
    let stands_alone = |page: &str| page.contains("Cut along") || page.contains("Each line is one");
    let pages = pages(pdf);
    for (front, back) in pages.iter().tuples().filter(|(_, back)| !is_blank(back)) {
        assert_eq!(has_answers(front), has_answers(back), "{front}");
        assert_eq!(version(front), version(back), "{front}");
        assert!(!stands_alone(front) && !stands_alone(back) && !is_blank(front), "{front}");
    }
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
    assert_eq!(lesson_files().count(), 2 * (5 + 5));
    for (path, pdf) in lesson_files() {
        assert!(keys(pdf).iter().all(|&is_key| is_key == path.contains("-key")), "{path}");
        for page in pages(pdf).iter().filter(|page| !is_blank(page)) {
            assert_has(page, &["Go into the centre only", "to reprint:", "jelliss rules"]);
        }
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

#[test]
#[ignore = "needs poppler"]
fn the_unit_has_every_page_of_every_lesson_and_its_equipment_once() {
    let body = |page: &str| page.split("Mū Tōrere is a Māori game ·").next().unwrap().to_owned();
    let unit = pages(&SITE["sheets/unit.pdf"]);
    for number in 1..=5 {
        let notes = pages(&SITE[&format!("sheets/lesson-{number}-notes.pdf")]);
        assert_eq!(notes.len(), 1);
        assert!(unit[number].starts_with(notes[0].rsplit_once(" Page ").unwrap().0));
        assert_has(&notes[0], &["Exit task", "A good answer", "Easier", "Harder"]);
        for part in ["", "-key"] {
            let own = pages(&SITE[&format!("sheets/lesson-{number}{part}.pdf")]);
            assert!(own.iter().any(|page| page.starts_with("Before you go")));
            let is_equipment =
                |page: &str| page.contains("How to play") || page.contains("Cut along");
            for page in own.iter().filter(|page| !is_blank(page) && !is_equipment(page)) {
                assert!(unit.iter().any(|other| body(other) == body(page)), "{page}");
            }
        }
    }
    // The boards are the star, the ring and the six-point board. One edition has no ring.
    for (name, boards) in [("unit", 3), ("unit-letter", 3), ("unit-star", 2)] {
        let all = pages(&SITE[&format!("sheets/{name}.pdf")]).concat();
        let times = |words| all.matches(words).count();
        assert_eq!([times("How to play"), times("Cut along")], [boards, 1]);
        assert_eq!(times("playable") + times("perfect computer"), 0);
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_overview_gives_the_page_of_each_sheet_and_key() {
    for name in ["unit", "unit-star"] {
        let unit = pages(&SITE[&format!("sheets/{name}.pdf")]);
        assert_has(&unit[0], &["Mū Tōrere in five lessons", "One rule", "What to copy"]);
        for title in ["Hunt for positions", "Map the six-point game", "Before you go: chance"] {
            let found = unit.iter().positions(|page| page.starts_with(title));
            let (sheet, key) = found.map(|index| index + 1).collect_tuple().unwrap();
            let row = unit[0].split_once(&format!("{title} {sheet} ")).unwrap().1;
            assert_eq!(row.split(' ').find_map(|word| word.parse().ok()), Some(key));
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn no_answer_or_cut_out_is_on_the_back_of_another_page() {
    let units = SITE.iter().filter(|(path, _)| path.starts_with("sheets/unit"));
    for (_, pdf) in units.chain(lesson_files()) {
        assert_safe_on_both_sides(pdf);
    }
    let pack =
        "kind: pack\ntwo_sided: true\nsheets: [{kind: board}, {kind: cards}, {kind: network}]";
    assert_safe_on_both_sides(&from_file(pack).succeeds());
    assert_eq!(keys(&sheet("puzzles --two-sided")), [false, false, true]);
}

#[test]
#[ignore = "needs poppler"]
fn each_version_starts_its_own_piece_of_paper() {
    // A digit is a page of that version, a dot is a blank back, and a dash is any other page.
    let order = |pdf: Ran| -> String {
        let pages = pages(&pdf.succeeds());
        pages.iter().map(|it| version(it).unwrap_or(if is_blank(it) { "." } else { "-" })).collect()
    };
    assert_eq!(order(sample("both-sides.yaml")), "1.2.3.4.-");
    let question = "questions: [{ask: Why, lines: 20}]";
    let long_instructions = format!("instructions: {}", "kōrero ".repeat(200));
    for (sheets, expected) in [
        (format!("{{kind: puzzles, versions: 2, {question}}}"), "1122"),
        (format!("{{kind: puzzles, versions: 2, count: 12, {question}}}"), "111.222"),
        (format!("{{kind: puzzles, versions: 2, {long_instructions}}}"), "1122"),
        ("{kind: record}, {kind: symmetry, versions: 2}, {kind: hunt}".into(), "-.1.2.-"),
        ("{kind: puzzles, versions: 1}, {kind: network, versions: 2}".into(), "1.-.1.2"),
    ] {
        let pack = format!("kind: pack\ntwo_sided: true\npart: questions\nsheets: [{sheets}]");
        assert_eq!(order(from_file(&pack)), expected, "{sheets}");
    }
}

#[test]
fn a_unit_prints_counters_again_for_a_lesson_that_needs_more() {
    let lesson = |name| format!("## {name}\n\n```sheets\nonly: {name}\nnotes: true\n```\n\n");
    let lessons = ["a", "b", "c"].map(lesson).concat();
    let folder = Folder::edition()
        .with("content/sheets/a.yaml", "kind: counters\ncount: 2")
        .with("content/sheets/b.yaml", "kind: counters\ncount: 2")
        .with("content/sheets/c.yaml", "kind: counters\ncount: 5")
        .with("content/page.md", format!("## Plan\n\n```sheets\nunit: true\n```\n\n{lessons}"));
    assert_eq!(figures(&folder.pages().files()["sheets/unit.pdf"]).len(), 2 + 5);
}

#[test]
fn the_unit_on_the_star_sets_the_same_exercises() {
    let [ring, star] = ["unit", "unit-star"].map(|name| &SITE[&format!("sheets/{name}.pdf")]);
    // The first board is the start, which the ring's own page shows again.
    assert_eq!(boards(ring)[1..], boards(star));
    assert_ne!(ring, star);
}

#[test]
#[ignore = "needs poppler"]
fn the_lessons_call_renamed_players_by_their_names() {
    let folder = Folder::initialised().with("content/site.yaml", "players: [Kea, Tūī]").built();
    let unit = pages(&folder.files("output/sheets")["unit.pdf"]).concat();
    assert_has(&unit, &["every move that Kea can make", "so Tūī has lost", "that Kea starts"]);
    // The key to the hunt speaks of the counters' colours, and not of the players.
    let unit = unit.replace("Black groups", "").replace("White groups", "");
    assert!(!unit.contains("Black") && !unit.contains("White"));
}

#[test]
fn the_positions_at_which_a_game_is_said_to_end_are_stalemates() {
    let page = std::fs::read_to_string(repository("content/teachers.md")).unwrap();
    let sentence = page.split_once("can end at ").unwrap().1.lines().next().unwrap();
    let names = sentence.split("[[").skip(1).map(|rest| rest.split(']').next().unwrap());
    assert_eq!(names.map(|name| position(name).is_stalemate()).collect_vec(), [true; 3]);
}
