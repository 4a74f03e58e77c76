//! The `figure` command, and the files that a site offers for its figures.

use std::{collections::BTreeMap, process::Command};

use itertools::Itertools;

use crate::{
    site::{page, values},
    support::*,
    tex::{compile, words},
};

const PLATE: &str = "boards\nset: lettered\nplate: true";
const PICTURES: [&str; 9] = [
    "board\nposition: A",
    "compare\n- position: H\n- position: ~H*",
    PLATE,
    "boards\nset: stalemates",
    "moves\nposition: ~B",
    "line\nto: Z*",
    "game\nmoves: 4-c 5-4",
    "network\nview: classes\nfolded: true",
    "restriction-chart",
];

/// Gives `figure` a block on its standard input.
pub fn figure(block: &str, flags: &str) -> Ran {
    let mut command = Command::new(BINARY);
    command.args(["figure", "-"]).args(flags.split_whitespace());
    Ran(command.stdin(holding(format!("```{block}\n```\n").as_bytes())).output().unwrap())
}

#[test]
fn every_kind_of_picture_goes_to_every_picture_format() {
    let starts: [(&str, &[u8]); 4] = [
        ("svg", b"<svg"),
        ("pdf", b"%PDF"),
        ("tikz", br"\begin{tikz"),
        ("tex", br"\documentclass"),
    ];
    for (block, (format, start)) in PICTURES.into_iter().cartesian_product(starts) {
        assert!(figure(block, &format!("--format {format}")).succeeds().starts_with(start));
    }
    assert!(figure(PICTURES[0], "--format png").succeeds().starts_with(b"\x89PNG"));
}

#[test]
fn the_plate_has_the_27_lettered_boards() {
    let reference = rows(&data("states.csv"));
    let lettered = reference.iter().filter(|row| !row["name"].starts_with('~'));
    let lettered = lettered.map(|row| &*row["board"]).filter(|board| !board.ends_with('W'));
    let plate = figure("boards\nset: lettered\nplate: true", "").text();
    assert_eq!(values(&plate, "data-board"), lettered.collect_vec());
    assert_has(&plate, &["win in 3 plies", "In every diagram Black is to move (jelliss rules)"]);
}

#[test]
fn rows_of_boards_wrap_to_stay_legible_in_a_column() {
    for block in PICTURES[..7].iter().filter(|&&block| block != PLATE) {
        let ran = figure(block, "--width 84mm");
        assert_eq!(ran.errors(), "", "{block}");
        assert_eq!(values(&ran.text(), "width")[0], "84mm");
    }
}

#[test]
fn the_plate_is_too_tall_for_one_column_and_suits_two() {
    let errors = figure(PLATE, "--width 84mm").warns(&["too much for a page"]);
    assert!(!errors.contains("smallest type"));
    assert_eq!(figure(PLATE, "--width 174mm").errors(), "");
}

#[test]
fn the_restriction_chart_is_legible_in_a_column_however_many_plies_it_shows() {
    for plies in [10, 44, 80, 200] {
        let block = format!("restriction-chart\npoints: 10\nplies: {plies}");
        assert_eq!(figure(&block, "--width 84mm").errors(), "", "{plies}");
    }
}

#[test]
fn a_spelt_board_stays_on_one_line() {
    let svg = figure("line\nfrom: BBBBBWWWWW/.\nrules: ascher\nbest: true", "").text();
    assert_has(&svg, &["BBBBBWWWWW/.</text>", "~.BBBBWWWWW/B</text>"]);
}

#[test]
fn values_after_a_lapse_say_so_in_every_format() {
    for format in ["csv", "md", "tex"] {
        for table in ["values", "mistakes", "black-moves"] {
            let block = format!("table\nof: {table}\nrules: ascher");
            let file = figure(&block, &format!("--bare --format {format}")).text();
            assert_has(&file, &["(ply 4 or later)"]);
        }
    }
    let note = "Values are for ply 4 or later. At ply 0 the start is a draw.";
    let plate = format!("{PLATE}\nrules: ascher");
    assert_has(&figure(&plate, "--bare").text(), &[&format!("{note}</text>")]);
    let pages = one_page(format!("```{plate}\n```")).pages();
    assert_has(&pages.read("page.html"), &[note]);
    assert_has(&pages.read("markdown/page.md"), &[note]);
    assert!(!figure(PLATE, "").text().contains("Values are for"));
}

#[test]
fn a_network_block_is_the_picture_that_graph_draws() {
    let from_flags = run("graph --folded --values --width 12cm --format svg").text();
    let block = "network\nview: classes\nfolded: true\nvalues: true";
    assert_eq!(figure(block, "--width 12cm").text(), from_flags);
    assert_has(&from_flags, &["the fold"]);
}

#[test]
fn bare_leaves_out_the_caption() {
    for (kind, format) in [
        ("board\nposition: A", "svg"),
        ("line\nto: Z*", "svg"),
        ("network", "svg"),
        ("table\nof: burnside", "md"),
        ("table\nof: burnside", "tex"),
    ] {
        let file =
            |flag| figure(&format!("{kind}\ncaption: Mine"), &format!("--format {format} {flag}"));
        assert!(file("").text().contains("Mine") && !file("--bare").text().contains("Mine"));
    }
}

#[test]
fn the_table_of_transitions_goes_to_csv_markdown_and_latex() {
    let table = |format| figure("table\nof: black-moves", &format!("--format {format}")).text();
    assert_has(&table("csv"), &["From,To,From,To\n", "\nC,\"~L, ~M\",C*,\"~N, ~O\"\n"]);
    assert_has(&table("md"), &["|---|---|---|---|\n", r"| C | \~L, \~M | C\* | \~N, \~O |"]);
    assert!(table("tex").starts_with("\\begin{tabular}{llll}\n"));
    assert_eq!(table("tex").matches("\\\\\n").count(), 1 + 26);
}

#[test]
fn the_burnside_table_adds_up_as_printed() {
    const PRODUCT: &str = "Ways × (empty + taken)";
    for (points, classes) in [(6, 15), (8, 46), (10, 148)] {
        let table = rows(&figure(&format!("table\nof: burnside\npoints: {points}"), "").succeeds());
        let [kinds @ .., total, average] = &table[..] else { panic!("the table has no foot") };
        let cell = |row: &BTreeMap<String, String>, head: &str| row[head].parse::<usize>().unwrap();
        for row in kinds {
            let boards = cell(row, "Centre empty") + cell(row, "Centre taken");
            assert_eq!(cell(row, "Ways") * boards, cell(row, PRODUCT));
        }
        for (head, printed) in total.iter().filter(|(_, cell)| cell.parse::<usize>().is_ok()) {
            assert_eq!(
                &kinds.iter().map(|row| cell(row, head)).sum::<usize>().to_string(),
                printed
            );
        }
        assert_eq!(cell(total, PRODUCT), classes * cell(total, "Ways"));
        assert_eq!(cell(average, PRODUCT), classes);
    }
}

#[test]
fn csv_has_numbers_that_a_program_can_read_in_any_language() {
    let folder = Folder::edition()
        .with("content/site.yaml", "players: ['=1+1', White]")
        .with("content/words.ftl", "number-group-mark = .\nnumber-decimal-mark = ,")
        .with("sizes.md", "```table\nof: sizes\npoints: 14\n```")
        .with("random.md", "```table\nof: random\n```");
    let table = |name| rows(&folder.run(&format!("figure {name} --content content")).succeeds());
    assert_eq!(table("sizes.md")[5]["Classes"], "1869");
    assert_eq!(table("random.md")[0]["Mean plies"], "48.4");
    assert!(table("random.md")[0].contains_key("'=1+1 wins"));
}

#[test]
fn a_mistake_is_named_with_its_place() {
    figure("board\nposition: H**", "").fails(&["standard input:2:11", "no position named"]);
    figure("line\nto: X", "").fails(&["standard input:1:1", "no line leads"]);
    figure("play", "").fails(&["no figure `play`", "`network`"]);
    figure("board\nposition: A\n```\n\n```board\nposition: B", "")
        .fails(&["input:3:1", "more follows"]);
    let folder = Folder::empty().with("open.md", "```board\nposition: A").with("bare.md", "to: Z*");
    folder.run("figure open.md").fails(&["open.md:1:1", "never closed"]);
    folder.run("figure bare.md").fails(&["bare.md:1:1", "not a fenced block"]);
    figure("moves\nposition: Z*", "").fails(&["nothing to show"]);
    figure("table\nof: values", "--format png").fails(&["choose csv, md or tex"]);
    figure("table\nof: values", "--width 84mm").fails(&["no width"]);
    figure("board\nposition: A", "--format csv").fails(&["choose svg"]);
    run("figure missing.md").fails(&["cannot read missing.md"]);
}

#[test]
fn a_table_never_replaces_the_block_that_asked_for_it() {
    let block = "```table\nof: values\n```";
    let folder = Folder::empty().with("values.md", block);
    assert_has(&folder.run("figure values.md -o ./values.md").errors(), &["would replace"]);
    if cfg!(target_os = "linux") {
        let mut command = Command::new(BINARY);
        command.args(["figure", "-", "-o"]).arg(folder.path("values.md"));
        command.stdin(std::fs::File::open(folder.path("values.md")).unwrap());
        assert_has(&Ran(command.output().unwrap()).errors(), &["would replace"]);
    }
    assert_eq!(folder.read("values.md"), block);
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn every_table_fits_one_column_and_keeps_names_as_text() {
    let folder = Folder::edition().with("content/site.yaml", r"players: ['[a]_1', '*R&D 5% \x']");
    let mut body = String::new();
    for table in "black-moves values mistakes burnside rule-sets verdicts random sizes restriction"
        .split(' ')
    {
        let plies = if table == "restriction" { "plies: 9" } else { "" };
        folder.write("block.md", format!("```table\nof: {table}\ncaption: 5% }}\n{plies}\n```"));
        folder.run(&format!("figure block.md --content content -o {table}.tex")).succeeds();
        body += &format!("\\noindent\\input{{{table}.tex}}\\par\n");
    }
    let preamble = r"\documentclass[twocolumn]{article}\usepackage[T1]{fontenc}\usepackage{lmodern}
        \setlength\textwidth{174mm}\setlength\columnsep{6mm}\raggedbottom";
    folder.write("paper.tex", format!("{preamble}\\begin{{document}}{body}\\end{{document}}"));
    assert_has(&words(&compile("pdflatex", &folder, "paper")), &["[a]_1", "*R&D", r"\x", "736"]);
}

#[test]
fn the_site_offers_its_main_figures_and_tables() {
    for (chapter, file) in [
        ("network", "downloads/folded-network.pdf"),
        ("network", "graphs/states.graphml"),
        ("opening", "downloads/shortest-game.tikz"),
        ("restriction", "downloads/restriction-chart.svg"),
        ("transitions", "downloads/black-moves.tex"),
    ] {
        assert_has(&page(&format!("{chapter}.html")), &[&format!("href=\"{file}\" download")]);
        assert!(SITE.contains_key(file));
    }
    for file in ["plate-centre-black", "restriction-chart", "state-network"] {
        assert_eq!(values(&text(&SITE[&format!("downloads/{file}.svg")]), "width")[0], "160mm");
    }
    assert_eq!(SITE["downloads/black-moves.csv"], figure("table\nof: black-moves", "").succeeds());
    assert_eq!(SITE["graphs/states.graphml"], run("graph states --format graphml").succeeds());
}

#[test]
fn a_network_has_one_row_of_downloads_with_each_format_once() {
    let html = one_page("```network\ndownload: mine\n```").pages().read("page.html");
    let row = html.split("<p class=\"downloads\">").skip(1).exactly_one().ok().unwrap();
    let own = ["pdf", "tikz"].map(|format| format!("downloads/mine.{format}"));
    let data = ["dot", "svg", "csv", "json", "graphml"]
        .map(|format| format!("graphs/compressed.{format}"));
    assert_eq!(values(row.split("</p>").next().unwrap(), "href"), [&own[..], &data].concat());
}

#[test]
fn a_download_gives_way_to_an_authors_file_but_not_to_another_figure() {
    let block = |position| format!("```board\nposition: {position}\ndownload: mine\n```\n");
    let folder = Folder::edition()
        .with("content/one.md", block("A"))
        .with("content/two.md", block("A"))
        .with("content/downloads/mine.svg", "<svg/>")
        .with("content/graphs/states.graphml", "mine")
        .with("content/links.md", "[One](downloads/mine.svg) [Two](graphs/states.graphml)")
        .built();
    assert_eq!(folder.read("output/downloads/mine.svg"), "<svg/>");
    assert_eq!(folder.read("output/graphs/states.graphml"), "mine");
    assert_has(&folder.read("output/downloads/mine.tikz"), &["Black to move"]);
    folder.write("content/two.md", block("B"));
    folder.check().fails(&["two.md:1:1", "another figure"]);
    folder.write("content/two.md", "```board\nposition: A\ndownload: ../up\n```");
    folder.check().fails(&["two.md:3:11", "small letters"]);
}
