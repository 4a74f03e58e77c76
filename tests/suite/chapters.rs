//! What the built-in chapters and the generated pages say about the game.

use std::collections::BTreeSet;

use itertools::Itertools;
use mutorere::notation::slug;

use crate::{
    site::{page, values},
    support::*,
};

fn prose(path: &str) -> String {
    without_tags(&page(path))
}

/// The part of a page that follows a heading, up to the next of that level.
fn section(path: &str, level: u8, id: &str) -> String {
    let (html, heading) = (page(path), format!("<h{level} id=\""));
    let main = html.split("</main>").next().unwrap();
    main.split(&heading).find(|part| part.starts_with(&format!("{id}\""))).unwrap().to_owned()
}

fn table_rows(html: &str) -> Vec<String> {
    let rows = html.lines().filter(|line| line.starts_with("<tr><td"));
    rows.map(|row| without_tags(&row.replace("</td><td", " | <"))).collect()
}

#[test]
fn the_prose_states_the_published_figures() {
    let counting = page("markdown/counting.md");
    assert_has(
        &counting,
        &[
            "There are 46 classes",
            "The 26 letters take 27 diagrams",
            "630 *boards*",
            "| 1,260 | **1,180** |",
            "**208**",
            "**128**",
            "**844**",
            "| 2,160 |",
        ],
    );
    assert_has(
        &counting,
        &["| **92** | 86 |", "| 140 | 124 |", "| 16 | 14 |", "| 736 |", "| 46 |"],
    );
    assert_has(
        &prose("puzzle.html"),
        &[
            "takes 17 plies",
            "take eleven plies, and there are eight",
            "Another 41 lines",
            "in 23 to 43 plies",
        ],
    );
    assert_has(
        &prose("opening.html"),
        &["keep the draw with J* or K*", "I*, is a win for Black in 5 plies"],
    );
    assert_has(
        &prose("rule-sets.html"),
        &["has no solutions", "only seven plies", "a win for White in 4 plies"],
    );
    assert_has(
        &page("markdown/larger-boards.md"),
        &["| 14 | draw | 1,869 |", "| 16 | draw | 6,910 |", "| 12 | win in 9 plies | 522 |"],
    );
}

#[test]
fn the_puzzles_solution_is_hidden_until_asked_for() {
    let html = page("puzzle.html");
    let (before, hidden) = html.split_once("<details>").unwrap();
    assert_eq!(values(before, "data-board"), ["BBBBWWWW/.", ".BBWWWWB/B", "BBBBWWWW/."]);
    assert_eq!(hidden.matches("class=\"label\"").count(), 18);
}

#[test]
fn the_plate_has_the_27_positions_with_their_values_and_moves() {
    let reference = rows(&data("states.csv"));
    let lettered = reference
        .iter()
        .filter(|row| !row["name"].starts_with('~') && !row["board"].ends_with('W'))
        .collect_vec();
    assert_eq!(lettered.len(), 27);
    let (html, picture) = (page("positions/index.html"), page("diagrams/plate.svg"));
    let picture = published_text("svg", &picture).iter().map(|text| text.trim()).join("");
    for row in lettered {
        let board = format!("data-board=\"{}\"", row["board"]);
        let card = html.split("<li>").find(|card| card.contains(&board)).unwrap();
        let card = without_tags(card.split_once("<p>").unwrap().1);
        let value = match (row["value"].as_str(), row["plies"].as_str()) {
            ("draw", _) => "draw".to_owned(),
            (value, "1") => format!("{value} in 1 ply"),
            (value, plies) => format!("{value} in {plies} plies"),
        };
        let (name, next) = (&row["name"], row["next"].replace(' ', ", "));
        assert!(card.starts_with(&format!("{name} {value} to {next}")), "{card}");
        assert_has(&picture, &[&format!("{name}{value}to {next}")]);
    }
    assert_eq!(html.matches("Black is to move").count(), 1);
    assert!(!html.contains("class=\"turn black\""));
}

#[test]
fn the_table_of_values_brackets_the_unreachable_states() {
    let table = table_rows(&section("positions/index.html", 2, "every-state-by-value")).concat();
    let bracketed = table.split('(').skip(1).map(|rest| rest.split(')').next().unwrap());
    assert_eq!(BTreeSet::from_iter(bracketed), ["X", "Y", "Z", "~X*", "~Y*", "~Z*"].into());
}

#[test]
fn a_position_page_points_out_the_rules_that_change_its_value() {
    assert_eq!(
        table_rows(&section("positions/b.html", 2, "under-each-rule-set"))[..2],
        ["jelliss | a draw", "ascher | a win for Black in 1 ply (different)"]
    );
    assert_has(&prose("positions/b.html"), &["The value is different under ascher"]);
    assert!(!prose("positions/g.html").contains("different"));
}

#[test]
fn a_position_page_links_its_relatives_and_says_when_a_board_will_turn() {
    let relatives = section("positions/h.html", 2, "complement");
    assert_has(&relatives, &["href=\"h-w.html\"", "href=\"h-star-w.html\""]);
    // From A, 1-c gives H as it is drawn, and 4-c its mirror image.
    let moves = section("positions/a.html", 2, "moves");
    let (_, moves) = moves.split_once("<div class=\"moves\">").unwrap();
    let cards = moves.split("<li>").skip(1).map(|card| {
        (values(card, "data-board")[0], card.contains("flipped"), card.contains("turned"))
    });
    assert_eq!(cards.collect_vec(), [(".BBBWWWW/B", false, false), ("BBB.WWWW/B", true, false)]);
}

#[test]
fn the_forbidden_moves_are_barred() {
    let figure = section("rules.html", 2, "the-restriction");
    let boards = figure.split("<li>").skip(1).collect_vec();
    assert_has(
        boards[0],
        &[
            "Arrows: 1 to the centre and 4 to the centre. Barred: 2 to the centre and 3 to the centre.",
        ],
    );
    assert_has(boards[1], &["Barred: 2 to the centre."]);
    let bars = |board: &&str| board.matches("stroke-width=\"6\"").count();
    assert_eq!(boards.iter().map(bars).collect_vec(), [2, 1]);
}

#[test]
fn solving_shows_what_each_round_decides() {
    let text = prose("solving.html");
    let rounds = text.split("This round decides ").skip(1).map(|rest| {
        let names = rest.split('.').next().unwrap().split([',', ' ']);
        names.filter(|name| name.starts_with(char::is_uppercase)).sorted().join(" ")
    });
    assert_eq!(rounds.collect_vec(), ["X* Y* Z*", "H J K M Z", "N*", "C* O", "L", "I*"]);
}

#[test]
fn the_losing_moves_are_listed_under_both_rules() {
    let losing = |path, id| {
        let rows = table_rows(&section(path, 2, id)).into_iter();
        rows.map(|row| row.split(" | ").step_by(2).join(" to ")).collect_vec()
    };
    assert_eq!(
        losing("mistakes.html", "the-moves-that-lose"),
        ["B to ~I", "P* to ~J*", "S* to ~O*", "U* to ~M*"]
    );
    assert_eq!(
        losing("rule-sets.html", "what-aschers-rule-changes")[..4],
        ["N to ~C*", "P* to ~J*", "S* to ~O*", "U* to ~M*"]
    );
    assert_has(
        &prose("mistakes.html"),
        &["only eleven offer", "51 of the 92 states", "70 transitions", "48.4 plies", "49.4%"],
    );
}

#[test]
fn larger_boards_shows_the_win_on_ten_points() {
    let line = section("larger-boards.html", 2, "with-aschers-rule");
    let boards = line.split("<li>").skip(1).collect_vec();
    assert_eq!(boards.len(), 10);
    assert_has(boards[0], &["BBBBBWWWWW/."]);
    assert_has(boards[9], &["White cannot move"]);
}

#[test]
fn playing_comes_before_the_notation_and_does_without_it() {
    let menu = page("rules.html").split_once("id=\"site-menu\"").unwrap().1.to_owned();
    let before = values(&menu, "href").into_iter().take_while(|&path| path != "counting.html");
    assert_eq!(
        before.collect_vec(),
        ["index.html", "rules.html", "playing-well.html", "history.html"]
    );
    for path in ["rules.html", "playing-well.html", "history.html"] {
        assert!(!page(path).contains("class=\"name"), "{path}");
    }
}

#[test]
fn the_menu_and_the_contents_are_grouped() {
    let folder = Folder::edition()
        .with("content/a.md", "---\ngroup: Playing <i>\n---")
        .with("content/b.md", "")
        .with("content/c.md", "---\ngroup: Counting\n---");
    let home = folder.pages().read("index.html");
    let words = without_tags(home.split_once("</h1>").unwrap().1).split_whitespace().join(" ");
    assert_eq!(words.matches("Playing &#60;i&#62; a b Counting c").count(), 2, "{words}");
    assert_has(&home, &["start=\"3\""]);
}

#[test]
fn a_move_keeps_its_rule_set() {
    for row in rows(&data("states.csv")) {
        let html = page(&format!("positions/{}.html", slug(position(&row["name"]))));
        let panels = html.split("<div class=\"under\" id=\"").skip(2);
        assert!(panels.clone().count() >= 5);
        for panel in panels {
            let rules = panel.split(['"']).next().unwrap().split("-ply-").next().unwrap();
            let panel = panel.split("<h2 id=\"how-play").next().unwrap();
            let Some((_, moves)) = panel.split_once("<div class=\"moves\">") else {
                assert_has(panel, &["This is a stalemate."]);
                continue;
            };
            assert!(values(moves, "href").iter().all(|url| url.contains(rules)), "{moves}");
        }
    }
}

#[test]
fn a_line_has_arrows_and_the_trap_shows_a_board_as_the_shortest_game_does() {
    assert_has(&prose("opening.html").replace('\u{A0}', " "), &["A → ~H → I → ~B"]);
    let [trap, shortest] =
        ["the-trap", "the-shortest-game"].map(|id| section("opening.html", 2, id));
    assert!(values(&shortest, "data-board").contains(&values(&trap, "data-board")[0]));
}

#[test]
fn a_board_can_show_one_move_and_mark_points() {
    let html = one_page("```board\nposition: A\nmove: 4-c\nmarks: [5, 6]\nnames: false\n```")
        .pages()
        .read("page.html");
    assert_has(&html, &["Arrows: 4 to the centre."]);
    assert_eq!((html.matches("<rect").count(), html.matches("class=\"name").count()), (2, 0));
    assert_each_fails(&[
        ("```board\nposition: A\nmove: 2-c\n```", &["page.md:3:7", "illegal"]),
        ("```board\nposition: A\nmarks: 1 9\n```", &["page.md:3:10", "no point `9`"]),
    ]);
}

#[test]
fn the_book_has_every_chapter_and_every_page_links_to_it() {
    let book = page("print.html");
    let menu = page("rules.html").split_once("id=\"site-menu\"").unwrap().1.to_owned();
    let chapters = values(&menu, "href").into_iter().filter(|&path| path != "print.html");
    for (number, path) in (1..).zip(chapters) {
        let title = page(path).split_once("<h1").unwrap().1.lines().next().unwrap().to_owned();
        let id = format!(" id=\"chapter-{number}\">");
        let start = book.split_once(&id).unwrap().1.split_once("</h1>").unwrap().0;
        assert_eq!(without_tags(start).trim(), without_tags(&format!("<{title}")));
        assert!(number == 1 || book.contains(&format!("href=\"#chapter-{number}\"")));
    }
    let ids = values(&book, "id");
    assert_eq!(ids.iter().duplicates().collect_vec(), [&""; 0]);
    for anchor in values(&book, "href").iter().filter_map(|href| href.strip_prefix('#')) {
        let anchor = percent_encoding::percent_decode_str(anchor).decode_utf8().unwrap();
        assert!(ids.contains(&anchor.as_ref()), "#{anchor} leads nowhere");
    }
    assert!(!book.contains("<details>"));
    assert_has(&book, &["The rules</a><span class=\"see\"> (chapter 1)</span>"]);
    for path in SITE.keys().filter(|path| path.ends_with(".html") && *path != "print.html") {
        assert_has(&page(path), &["print.html\""]);
    }
}
