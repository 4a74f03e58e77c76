//! Sheets, as poppler reads them.

use itertools::Itertools;
use mutorere::notation::parse_move;

use crate::{puzzles::puzzles, support::*};

const KINDS: [&str; 7] = ["board", "positions", "cards", "blank", "symmetry", "puzzles", "network"];

fn sheet(arguments: &str) -> Vec<u8> {
    run(&format!("sheet {arguments}")).succeeds()
}

fn sample(name: &str) -> Vec<u8> {
    Folder::empty()
        .with(name, data(&format!("sheets/{name}")))
        .run(&format!("sheet {name}"))
        .succeeds()
}

fn pages(pdf: &[u8]) -> Vec<String> {
    let all = text(&tool("pdftotext -raw - -", pdf));
    all.split_terminator('\x0c').map(|page| page.split_whitespace().join(" ")).collect()
}

fn keys(pages: &[String]) -> Vec<bool> {
    pages.iter().map(|page| page.contains("Answer key")).collect()
}

/// Every page has ink in its body, and none within 10 mm of its edge.
fn assert_inked_within_margins(pdf: &[u8]) {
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
        pages(&pdf).iter().for_each(|page| assert_has(page, &["Mū Tōrere", "ascher rules"]));
        assert_inked_within_margins(&pdf);
    }
}

#[test]
#[ignore = "needs poppler"]
fn any_count_fills_just_the_pages_that_it_needs() {
    for (count, per_page) in [(1, 1), (5, 6), (6, 6), (7, 6), (3, 1), (27, 48)] {
        for (kind, per_key) in
            [("cards", None), ("blank", None), ("symmetry", Some(8)), ("puzzles", Some(6))]
        {
            let pdf = sheet(&format!("{kind} --count {count} --per-page {per_page}"));
            let answers = per_key.map_or(0, |each| usize::div_ceil(count, each));
            assert_eq!(
                keys(&pages(&pdf)),
                [vec![false; count.div_ceil(per_page)], vec![true; answers]].concat()
            );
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
            &["Name", "Date", "seed 42"],
        );
    }
    assert_eq!(keys(&pages(&sheet("network"))), [false, false, true]);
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
fn long_titles_and_names_are_kept_whole_and_within_the_margins() {
    let name = "Ā".repeat(40);
    for (kind, title) in
        KINDS.into_iter().cartesian_product(["Kēmu tuatahi ".repeat(23), "W".repeat(300)])
    {
        let pdf = Folder::empty()
            .run_with(&["sheet", kind, "--title", &title, "--players", &name, "Mā"])
            .succeeds();
        assert_has(&pages(&pdf)[0].replace(' ', ""), &[&title.replace(' ', "")]);
        assert_inked_within_margins(&pdf);
    }
}

#[test]
#[ignore = "needs poppler"]
fn each_line_in_the_printed_key_ends_as_it_says() {
    let key = pages(&sheet("puzzles --count 22"))
        .into_iter()
        .filter(|page| page.contains("Answer key"))
        .join(" ");
    for (puzzle, entry) in puzzles("--count 22").iter().zip_eq(key.split("Answer: ").skip(1)) {
        let start = position(word(&puzzle["position"]));
        let (answers, reasons) =
            entry.split_at(4 + 7 * (items(&puzzle["answers"]).len() - 1).min(1));
        assert!(items(&puzzle["answers"]).iter().all(|answer| answers.contains(word(answer))));
        for sentence in reasons.split_inclusive('.').take(start.moves().count()) {
            let words = sentence.split([' ', ',']).filter(|word| word.contains('-'));
            let end = words.fold(start, |here, step| {
                here.play(parse_move(step, start.board().size()).unwrap()).unwrap()
            });
            assert_ne!(end, start);
            assert_eq!(
                end.is_stalemate(),
                sentence.to_lowercase().contains(&format!("{} cannot move", end.mover())),
                "{sentence}"
            );
            assert_eq!(
                end.is_stalemate() && end.mover() == start.mover(),
                sentence.contains("loses"),
                "{sentence}"
            );
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_symmetry_key_is_true_of_the_boards_drawn() {
    let folder = Folder::edition()
        .with("content/sheets/pairs.yaml", "kind: symmetry\ncount: 40\nper_page: 40")
        .built();
    let preview = folder.read("output/sheets/previews/pairs.svg");
    let boards = preview.split("data-board=\"").skip(1).map(|rest| position(&rest[..10]).board());
    let key = pages(&folder.files("output/sheets")["pairs.pdf"])[1..]
        .join(" ")
        .replace("Same or different?", "");
    let answers = key
        .split_inclusive("Same:")
        .flat_map(|part| part.split_inclusive("Different."))
        .collect_vec();
    let mut same = 0;
    for ((left, right), (verdict, action)) in boards.tuples().zip_eq(answers.iter().tuple_windows())
    {
        assert_eq!(verdict.ends_with("Same:"), left.canonical() == right.canonical());
        if verdict.ends_with("Same:") {
            let action = action.split('.').next().unwrap();
            let steps = action.split(' ').find_map(|word| word.parse().ok()).unwrap_or(0);
            let mut rim = left.to_string().into_bytes();
            if action.contains("flip") {
                rim[..8].reverse();
            }
            rim[..8].rotate_right(steps);
            assert_eq!(text(&rim), right.to_string(), "{action}");
            same += 1;
        }
    }
    assert_eq!(same, 20);
}

#[test]
#[ignore = "needs poppler"]
fn the_sample_sheets_come_out_as_written() {
    let letters = pages(&sample("n-and-y.yaml"));
    assert_has(
        &letters[0],
        &["N Black to move Y Black to move ~H* White to move C* Black to move"],
    );
    assert_eq!((letters.len(), letters[0].matches("k to move").count()), (1, 3));

    let thirteen = sample("thirteen.yaml");
    assert_has(&text(&tool("pdfinfo -", &thirteen)), &["(letter)"]);
    assert_eq!(keys(&pages(&thirteen)), [false, false, false, true, true, true]);
    assert_inked_within_margins(&thirteen);

    let own = pages(&sample("own-words.yaml"));
    assert_eq!(own.len(), 1);
    assert_has(
        &own[0],
        &[
            "Room 7 <b>&</b> \"Kākā\"",
            "on 6 points",
            "three counters",
            "Karaka goes first",
            "one-each rules",
        ],
    );
}
