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

fn has_answers(page: &str) -> bool {
    page.contains("Answer key") || page.contains("Notes for the")
}

/// On each piece of paper, a key backs only a key, a version backs only itself, and a cut-out or a
/// poster backs nothing.
fn assert_safe_on_both_sides(pdf: &[u8]) {
    let stands_alone = |page: &str| {
        ["Cut along", "Each line is one", "Before you go"].iter().any(|it| page.contains(it))
            && !has_answers(page)
    };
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
            assert_has(page, &["Go into the centre only", "to reprint:"]);
        }
        let paper = if path.contains("letter") { "(letter)" } else { "(A4)" };
        assert_has(&text(&tool("pdfinfo -", pdf)), &[paper]);
    }
    assert_has(&figures(&SITE["sheets/lesson-1.pdf"]).join(" "), &["white counters, to cut out"]);
}

#[test]
fn lesson_3_sets_eight_different_puzzles_under_three_different_examples() {
    let shown = boards(&SITE["sheets/lesson-3.pdf"]);
    // A board for each move of the example and one for its end, and then the puzzles.
    let [easy, medium, hard] = [&shown[..6], &shown[6..12], &shown[12..20]];
    let basic = |board: &Board| board.canonical().min(board.complement().canonical());
    let examples = [easy[0], medium[0], hard[0]];
    assert!(
        [&easy[2..], &medium[4..], &hard[6..], &examples].concat().iter().map(basic).all_unique()
    );
}

#[test]
fn the_teachers_page_opens_with_the_unit_and_links_to_no_curriculum() {
    let page = text(&SITE["teachers.html"]);
    let before_link = page.split_once("<h1").unwrap().1.split_once("sheets/unit.pdf").unwrap().0;
    assert!(!before_link.contains("<p>"), "{before_link}");
    assert!(!page.contains("nzmaths"));
}

#[test]
#[ignore = "needs poppler"]
fn the_unit_is_short_and_legible_and_its_notes_have_pictures() {
    for name in ["unit", "unit-letter", "unit-star"] {
        let pdf = &SITE[&format!("sheets/{name}.pdf")];
        let unit = pages(pdf);
        assert!(unit.len() <= 36, "{name}");
        assert_has(&unit[0], &["Black to move", "Ngāti Porou", "octopus"]);
        assert!(super::pages::smallest_type(pdf) >= 8.0, "{name}");
    }
    for number in 1..=5 {
        assert!(boards(&SITE[&format!("sheets/lesson-{number}-notes.pdf")]).len() >= 3);
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_notes_give_the_page_of_every_sheet_that_they_name() {
    for name in ["unit", "unit-star"] {
        let unit = pages(&SITE[&format!("sheets/{name}.pdf")]);
        let notes = unit[2..8].concat();
        let mut named = 0;
        for (before, after) in notes.split("” (p. ").tuple_windows() {
            let title = before.rsplit('“').next().unwrap();
            let page: usize = after.split([')', '–']).next().unwrap().parse().unwrap();
            assert!(unit[page - 1].starts_with(title) && !has_answers(&unit[page - 1]), "{title}");
            named += 1;
        }
        assert_eq!(named, 17);
    }
}

#[test]
#[ignore = "needs poppler"]
fn exit_tasks_are_two_to_a_page_with_all_their_answers_on_one() {
    let unit = pages(&SITE["sheets/unit.pdf"]);
    let tasks = unit.iter().filter(|page| page.starts_with("Before you go"));
    assert_eq!(tasks.map(|page| page.matches("Name Date").count()).collect_vec(), [2; 5]);
    let key = unit.iter().filter(|page| page.starts_with("Answer key")).exactly_one().unwrap();
    assert_eq!(key.matches("Before you go").count(), 5);
    assert_has(key, &["is the pūtahi", "The move is c-6", "55 wins"]);
}

#[test]
#[ignore = "needs poppler"]
fn the_two_steps_are_in_the_words_of_the_page_that_teaches_them() {
    let page = std::fs::read_to_string(repository("content/playing-well.md")).unwrap();
    let steps = page.lines().filter_map(|line| line.strip_prefix("> "));
    let steps = steps.map(|step| step[3..].replace("**", "")).collect_vec();
    assert_has(&pages(&SITE["sheets/lesson-3-notes.pdf"]).concat(), &[&steps[0], &steps[1]]);
}

#[test]
#[ignore = "needs poppler"]
fn the_unit_has_every_page_of_every_lesson_and_its_equipment_once() {
    let body = |page: &str| page.split("Mū Tōrere is a Māori game ·").next().unwrap().to_owned();
    let unit = pages(&SITE["sheets/unit.pdf"]);
    for number in 1..=5 {
        let notes = pages(&SITE[&format!("sheets/lesson-{number}-notes.pdf")]);
        assert_eq!(notes.len(), if number == 3 { 2 } else { 1 });
        let lesson = notes[0].split_once("What to do").unwrap().1.rsplit_once(" Page ").unwrap().0;
        assert!(unit.iter().any(|page| page.contains(lesson)), "{lesson}");
        assert_has(&notes[0], &["Exit task", "A good answer", "Easier", "Harder"]);
        for part in ["", "-key"] {
            let own = pages(&SITE[&format!("sheets/lesson-{number}{part}.pdf")]);
            assert!(own.iter().any(|page| page.starts_with("Before you go")));
            let is_equipment =
                |page: &str| page.contains("How to play") || page.contains("Cut along");
            // The unit gathers these answers on one page.
            let is_gathered = |page: &str| page.contains("followed by its answer");
            let is_copied =
                |page: &&String| !(is_blank(page) || is_equipment(page) || is_gathered(page));
            for page in own.iter().filter(is_copied) {
                assert!(unit.iter().any(|other| body(other) == body(page)), "{page}");
            }
        }
    }
    // The boards are the star, the ring and the six-point board. One edition has no ring.
    for (name, boards) in [("unit", 3), ("unit-letter", 3), ("unit-star", 2)] {
        let all = pages(&SITE[&format!("sheets/{name}.pdf")]).concat();
        let times = |words| all.matches(words).count();
        assert_eq!([times("How to play"), times("Cut along")], [boards, 1]);
        assert_eq!(times("thousand random") + times("perfect computer"), 0);
        assert_has(&all, &["a board that you can play on"]);
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_overview_gives_the_page_of_each_sheet_and_key() {
    for name in ["unit", "unit-star"] {
        let unit = pages(&SITE[&format!("sheets/{name}.pdf")]);
        assert_has(&unit[1], &["Mū Tōrere in five lessons", "One rule", "What to copy"]);
        for title in ["Hunt for positions", "Map the six-point game", "Find the right move: hard"] {
            let found = unit.iter().positions(|page| page.starts_with(title));
            let (sheet, key) = found.map(|index| index + 1).collect_tuple().unwrap();
            let row = unit[1].split_once(&format!("{title} {sheet} ")).unwrap().1;
            assert_eq!(row.split(' ').find_map(|word| word.parse().ok()), Some(key));
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn no_answer_or_cut_out_is_on_the_back_of_another_page() {
    let units = SITE.iter().filter(|(path, _)| path.starts_with("sheets/unit"));
    // A unit's sheets are masters to copy, so they may back each other.
    for (_, pdf) in units {
        for (front, back) in pages(pdf).iter().tuples().filter(|(_, back)| !is_blank(back)) {
            assert_eq!(has_answers(front), has_answers(back), "{front}");
        }
    }
    for (_, pdf) in lesson_files() {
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
    // The ring's own page shows the start again, straight after the star's.
    assert_eq!(boards(ring).len(), boards(star).len() + 1);
    assert!(boards(ring).into_iter().dedup().eq(boards(star).into_iter().dedup()));
    assert_ne!(ring, star);
}

#[test]
#[ignore = "needs poppler"]
fn the_lessons_call_renamed_players_by_their_names() {
    let folder = Folder::initialised().with("content/site.yaml", "players: [Kea, Tūī]").built();
    let unit = pages(&folder.files("output/sheets")["unit.pdf"]).concat();
    assert_has(&unit, &["a move that Kea may make", "so Tūī has lost", "that Kea starts"]);
    assert!(!unit.contains("Black") && !unit.contains("White"));
}

#[test]
fn the_positions_at_which_a_game_is_said_to_end_are_stalemates() {
    let page = std::fs::read_to_string(repository("content/teachers.md")).unwrap();
    let sentence = page.split_once("can end at ").unwrap().1.lines().next().unwrap();
    let names = sentence.split("[[").skip(1).map(|rest| rest.split(']').next().unwrap());
    assert_eq!(names.map(|name| position(name).is_stalemate()).collect_vec(), [true; 3]);
}
