//! How pages are set, as poppler reads them.

use itertools::Itertools;

use super::*;

pub const KINDS: [&str; 12] = [
    "board",
    "counters",
    "record",
    "positions",
    "cards",
    "blank",
    "hunt",
    "symmetry",
    "puzzles",
    "network",
    "chance",
    "map",
];

/// The size of the smallest type, to a third of a point.
pub fn smallest_type(pdf: &[u8]) -> f32 {
    let folder = Folder::empty().with("a.pdf", pdf);
    let command = format!("pdftohtml -xml -stdout -i -zoom 3 {}", folder.path("a.pdf").display());
    let xml = text(&tool(&command, b""));
    let sizes = xml.split(" size=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    sizes.map(|size| size.parse::<f32>().unwrap() / 3.0).reduce(f32::min).unwrap()
}

pub fn assert_no_words_overlap(pdf: &[u8]) {
    for page in text(&tool("pdftotext -bbox - -", pdf)).split("<page ") {
        let words = page.lines().filter(|line| line.contains("<word ")).map(|line| {
            let edges = line.split('"').skip(1).step_by(2).take(4);
            let [left, top, right, bottom] =
                edges.map(|edge| edge.parse::<f32>().unwrap()).collect_array().unwrap();
            // A word's box has room for accents and tails, which lines of type share.
            let spare = (bottom - top) * 0.2;
            (left + 0.2, top + spare, right - 0.2, bottom - spare, line)
        });
        for [one, other] in words.collect_vec().into_iter().array_combinations() {
            let is_apart = one.2 < other.0 || other.2 < one.0 || one.3 < other.1 || other.3 < one.1;
            assert!(is_apart, "{} overlaps {}", one.4, other.4);
        }
    }
}

/// Every page has ink in its body, and none within 10 mm of its edge.
pub fn assert_inked_within_margins(pdf: &[u8]) {
    let images = tool("pdftoppm -gray -r 50.8", pdf);
    let mut rest = &images[..];
    while let Some((_, size, _, pixels)) = rest.splitn(4, |&byte| byte == b'\n').collect_tuple() {
        let (width, height) = text(size)
            .split(' ')
            .map(|number| number.parse::<usize>().unwrap())
            .collect_tuple()
            .unwrap();
        let inked = (0..width * height)
            .filter(|&index| pixels[index] < 250)
            .map(|index| (index % width, index / width))
            .collect_vec();
        assert!(
            inked
                .iter()
                .all(|(x, y)| (20..width - 20).contains(x) && (20..height - 20).contains(y))
        );
        assert!(inked.iter().any(|(_, y)| (95..height - 45).contains(y)), "a page is blank");
        rest = &pixels[width * height..];
    }
    assert!(rest.is_empty() && !images.is_empty());
}

#[test]
#[ignore = "needs poppler"]
fn every_kind_is_a_vector_page_of_the_right_size_with_its_fonts() {
    for (kind, (paper, label)) in
        KINDS.into_iter().cartesian_product([("a4", "(A4)"), ("letter", "(letter)")])
    {
        let pdf = sheet(&format!("{kind} --paper {paper} --rules ascher"));
        assert_has(&text(&tool("pdfinfo -", &pdf)), &[label]);
        let fonts = text(&tool("pdffonts -", &pdf));
        assert_eq!(
            fonts.lines().skip(2).map(|font| font.contains("yes yes yes")).collect_vec(),
            [true, true]
        );
        pages(&pdf).iter().for_each(|page| assert_has(page, &["Mū Tōrere", "two moves"]));
        assert_inked_within_margins(&pdf);
    }
}

#[test]
#[ignore = "needs poppler"]
fn any_count_fills_just_the_pages_that_it_needs() {
    for (count, per_page) in [(1, 1), (5, 6), (6, 6), (7, 6), (3, 1), (27, 48)] {
        for kind in ["cards", "blank", "symmetry", "puzzles"] {
            let pdf = sheet(&format!("{kind} --count {count} --per-page {per_page}"));
            let keys = keys(&pdf);
            assert_eq!(
                keys.iter().filter(|&is_key| !is_key).count(),
                usize::div_ceil(count, per_page)
            );
            assert!(keys.is_sorted());
            assert_eq!(keys.contains(&true), matches!(kind, "symmetry" | "puzzles"));
            assert_inked_within_margins(&pdf);
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn worksheets_have_a_name_a_date_and_the_seed() {
    for (kind, page) in [("puzzles", 0), ("symmetry", 0), ("network", 1)] {
        assert_has(
            &pages(&sheet(&format!("{kind} --seed 42")))[page],
            &["Name", "Date", "set number 42"],
        );
    }
    assert_eq!(keys(&sheet("network")), [false, false, true]);
    assert_eq!(
        pages(&sheet("positions"))
            .iter()
            .map(|page| page.matches("Black to move").count())
            .collect_vec(),
        [27]
    );
}

#[test]
#[ignore = "needs poppler"]
fn long_titles_and_names_are_kept_whole_at_a_legible_size() {
    let (black, white) = ("W".repeat(40), "Te Rōpū Kākāriki o te Akomanga Tuawhitu");
    for (kind, title) in
        KINDS.into_iter().cartesian_product(["Kēmu tuatahi ".repeat(23), "W".repeat(300)])
    {
        let arguments = ["sheet", kind, "--title", &title, "--players", &black, white];
        let pdf = Folder::empty().run_with(&arguments).succeeds();
        let pages = pages(&pdf);
        assert_has(&pages[0].replace(' ', ""), &[&title.replace(' ', "")]);
        assert!(kind != "board" || pages.len() == 1);
        assert!(smallest_type(&pdf) >= 8.0, "{kind}");
        assert_no_words_overlap(&pdf);
        assert_inked_within_margins(&pdf);
    }
}

#[test]
#[ignore = "needs poppler"]
fn type_is_legible_on_any_board_and_in_any_key() {
    let sheets = "board --points 28,counters --points 28,cards --points 28 --count 16,\
        positions --points 28 --count 30,blank --points 28,symmetry --points 28,hunt --points 12,\
        chance --points 12,puzzles --points 18,puzzles --points 18 --versions 3,network --points 6,\
        puzzles --count 100 --versions 4 --part key,symmetry --versions 5,network --versions 3";
    for (arguments, style) in sheets.split(',').cartesian_product(["ring", "star"]) {
        let pdf = sheet(&format!("{arguments} --style {style}"));
        assert!(smallest_type(&pdf) >= 8.0, "{arguments}");
        assert_no_words_overlap(&pdf);
        assert_inked_within_margins(&pdf);
    }
}

#[test]
#[ignore = "needs poppler"]
fn words_twice_as_long_wrap_and_stay_legible() {
    let twice = |line: &str| match line.split_once(" = ").or(line.split_once("] ")) {
        Some((_, words)) if !line.starts_with(['#', 'l', 'n']) => format!("{line} {words}"),
        _ => line.to_owned(),
    };
    let catalogue = run("words").text().lines().map(twice).join("\n");
    let folder = Folder::edition().with("content/words.ftl", catalogue);
    for kind in KINDS.into_iter().chain(["puzzles --versions 3", "puzzles --versions 9"]) {
        let pdf = folder.run(&format!("sheet {kind} --content content")).succeeds();
        assert_has(&pages(&pdf)[0], &["Mū Tōrere Mū Tōrere is a Māori game"]);
        assert!(smallest_type(&pdf) >= 8.0, "{kind}");
        assert_no_words_overlap(&pdf);
        assert_inked_within_margins(&pdf);
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_sheet_takes_an_editions_words_language_and_players() {
    let folder = Folder::empty()
        .with("mine/site.yaml", "language: fr\nplayers: [Noir, Blanc]")
        .with("mine/words.ftl", "sheet-board-turns = { $player } commence.");
    let pdf = folder.run("sheet board --content mine").succeeds();
    assert_has(&pages(&pdf)[0], &["Noir commence."]);
    assert_eq!(pdf_strings(&pdf, "Lang").iter().sorted().dedup().join(" "), "en fr");
    let own = folder.run("sheet board --content mine --players Rouge Vert").succeeds();
    assert_has(&pages(&own)[0], &["Rouge commence."]);
}

#[test]
#[ignore = "needs poppler"]
fn every_kind_is_tagged_with_alternative_text_for_each_diagram() {
    for kind in KINDS {
        let pdf = sheet(kind);
        let structure = text(&tool("pdfinfo -struct-text -", &pdf));
        let count = |tag| structure.lines().filter(|line| line.trim().starts_with(tag)).count();
        assert_eq!(pdf_strings(&pdf, "Lang"), ["en-NZ"]);
        assert_eq!(count("H1"), pages(&pdf).len(), "{kind}");
        assert_eq!(count("Figure"), figures(&pdf).len(), "{kind}");
        assert_eq!(count("Figure") == 0, matches!(kind, "record" | "chance"), "{kind}");
    }
    assert_eq!(boards(&sheet("positions")).len(), 27);
    assert_eq!(figures(&sheet("blank")).len(), 50);
}

#[test]
#[ignore = "needs poppler"]
fn the_board_says_whose_game_it_is_and_numbers_its_points() {
    let page = &pages(&sheet("board"))[0];
    assert_has(page, &["Māori game, played by Ngāti Porou", "1 2 3 4 5 6 7 8 c"]);
}

#[test]
fn every_kind_that_draws_boards_can_draw_stars() {
    for kind in KINDS.into_iter().filter(|kind| !["counters", "record", "chance"].contains(kind)) {
        let [ring, star] = ["ring", "star"].map(|style| sheet(&format!("{kind} --style {style}")));
        assert!(ring != star && figures(&ring) == figures(&star), "{kind}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_class_set_has_a_page_for_each_version_and_a_short_key() {
    let [all, questions, key] = ["all", "questions", "key"]
        .map(|part| sheet(&format!("puzzles --versions 30 --part {part}")));
    assert_eq!(keys(&all), [vec![false; 30], vec![true; 2]].concat());
    let unnumbered = |pdf| {
        let pages = pages(pdf).into_iter();
        pages.map(|page| page.rsplit_once(" Page ").unwrap().0.to_owned()).collect_vec()
    };
    assert_eq!(unnumbered(&all), [unnumbered(&questions), unnumbered(&key)].concat());
    for (version, page) in (1..).zip(pages(&questions)) {
        assert_has(&page, &[&format!("Version {version} "), "Example"]);
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_sample_sheets_come_out_as_written() {
    let letters = pages(&sample("n-and-y.yaml").succeeds());
    assert_has(
        &letters[0],
        &["N Black to move Y Black to move ~H* White to move C* Black to move"],
    );
    assert_eq!((letters.len(), letters[0].matches("k to move").count()), (1, 3));

    let thirteen = sample("thirteen.yaml").succeeds();
    assert_has(&text(&tool("pdfinfo -", &thirteen)), &["(letter)"]);
    assert_eq!(keys(&thirteen), [false, false, false, true, true]);
    assert_inked_within_margins(&thirteen);

    let long = sample("long-names.yaml").succeeds();
    assert_has(&pages(&long)[0], &["Te Rōpū Kākāriki o te Akomanga Tuawhitu to move"]);
    assert!(smallest_type(&long) >= 8.0);
    assert_eq!(figures(&sample("five-big-cards.yaml").succeeds()).len(), 5);

    let own = pages(&sample("own-words.yaml").succeeds());
    assert_eq!(own.len(), 1);
    assert_has(
        &own[0],
        &[
            "Room 7 <b>&</b> \"Kākā\"",
            "6 points",
            "three counters",
            "Karaka goes first",
            "On your first move",
        ],
    );
}
