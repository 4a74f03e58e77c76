//! The `figure` command, and the files that a site offers for its figures.

use std::{collections::BTreeMap, process::Command};

use itertools::Itertools;
use mutorere::publish::{Format, Publisher};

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
    "restriction-chart\npoints: 6",
];

/// Gives `figure` a block on its standard input.
pub fn figure(block: &str, flags: &str) -> Ran {
    let mut command = Command::new(BINARY);
    command.args(["figure", "-"]).args(flags.split_whitespace());
    Ran(command.stdin(holding(format!("```{block}\n```\n").as_bytes())).output().unwrap())
}

/// The same in this process, which is quicker where no flag is needed.
fn file(block: &str, format: Format) -> String {
    let file = Publisher::default().figure(&format!("```{block}\n```"), format).unwrap();
    String::from_utf8_lossy(&file.bytes).into_owned()
}

/// The words that an SVG file shows.
fn shown(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.flat_map(|text| text.text()).join(" ")
}

#[test]
fn every_kind_of_picture_goes_to_every_picture_format() {
    let starts = [
        (Format::Svg, "<svg"),
        (Format::Pdf, "%PDF"),
        (Format::Tikz, r"\begin{tikz"),
        (Format::Tex, r"\documentclass"),
    ];
    for (block, (format, start)) in PICTURES.into_iter().cartesian_product(starts) {
        assert!(file(block, format).starts_with(start));
    }
    assert!(figure(PICTURES[0], "--format png --width 15mm").succeeds().starts_with(b"\x89PNG"));
}

#[test]
fn every_block_of_boards_takes_the_same_options() {
    for block in [
        "board\nposition: H",
        "compare\n- position: K\n  labels: false\n- position: H",
        "boards\npositions: H",
        "boards\npositions: H\nanswers: true",
        "boards\nset: moves\nfrom: ~A\nplate: true",
        "moves\nposition: ~I",
        "line\nline: H ~A",
        "game\nfrom: H\nmoves: 2-1",
    ] {
        let indent = if block.starts_with("compare") { "  " } else { "" };
        let svg = |option: &str| file(&format!("{block}\n{indent}{option}"), Format::Svg);
        let sevens = |option| svg(option).matches(">7</text>").count();
        assert!(sevens("numbers: true") > sevens("numbers: false"), "{block}");
        let tints = |option| svg(option).matches("#f0e7d5").count();
        assert!(tints("monochrome: false") > tints("monochrome: true"), "{block}");
        assert_eq!(tints("monochrome: true") > 0, block.starts_with("compare"), "{block}");
        assert_ne!(svg("style: star"), svg("style: ring"));

        let has_name = |words: &str| words.split(' ').any(|word| word.trim_end_matches('*') == "H");
        let [with, without] = ["labels: true", "labels: false"].map(|option| shown(&svg(option)));
        assert!(has_name(&with) && !has_name(&without), "{with}\n{without}");
        assert!(!without.contains("Black to move") && !without.contains("White to move"));
    }
    let letters = file("boards\npositions: A ~B\nlabels: false\nnames: true", Format::Svg);
    assert_eq!(shown(&letters), "A ~B 8 points, jelliss rules.");
}

#[test]
fn a_network_of_boards_takes_them_too() {
    let svg = |option| {
        file(&format!("network\nview: tree\ndepth: 1\nboards: true\n{option}"), Format::Svg)
    };
    assert!(svg("numbers: true").contains(">7</text>") && !svg("").contains(">7</text>"));
    assert!(svg("").contains("#f0e7d5") && !svg("monochrome: true").contains("#f0e7d5"));
    assert!(svg("").contains(">~H</text>") && !svg("labels: false").contains(">~H</text>"));
    assert_ne!(svg("style: star"), svg("style: ring"));
}

#[test]
fn the_board_command_draws_what_its_block_does() {
    let block = "board\nposition: H\nmoves: true\nnumbers: false\nmonochrome: true";
    assert_eq!(run("board H --moves --no-numbers --monochrome").text(), file(block, Format::Svg));
}

#[test]
fn a_board_is_legible_at_15_mm() {
    for flags in ["", "--bare", "--no-numbers", "--bare --no-numbers --monochrome"] {
        assert_eq!(run(&format!("board H --width 15mm {flags}")).errors(), "", "{flags}");
    }
}

#[test]
fn a_file_says_what_makes_it_true() {
    let ascher = "8 points, ascher rules";
    let reflex = "Reflex play";
    for (block, premises) in [
        ("board\nposition: B\nmoves: true\nrules: ascher", &["ascher rules, after"][..]),
        (
            "compare\n- position: A\n  forbidden: true\n- position: A\n  rules: free",
            &["jelliss", "free"],
        ),
        ("boards\nset: stalemates\nrules: ascher", &[ascher]),
        ("boards\nset: moves\nplate: true\nrules: ascher", &["ascher rules, at ply 1"]),
        ("moves\nposition: B\nrules: ascher", &["from B", ascher]),
        ("line\nline: A ~H\nreflex: true\nrules: ascher", &[ascher, reflex]),
        ("line\nfrom: I*\nbest: true", &["jelliss rules", "their best"]),
        ("game\nmoves: 4-c\nrules: ascher", &[ascher]),
        ("network\naround: A\nrules: ascher", &[ascher]),
    ] {
        assert_has(&shown(&file(block, Format::Svg)), premises);
    }
    for (block, premises) in [
        ("lines\nto: Z*\nreflex: true\nrules: ascher", &[ascher, reflex][..]),
        ("table\nof: black-moves\nrules: ascher", &[ascher]),
        ("table\nof: mistakes\nrules: ascher", &[ascher]),
        ("table\nof: values\npoints: 6", &["6 points, jelliss rules"]),
        ("table\nof: burnside\npoints: 6", &["6 points"]),
        ("table\nof: rule-sets\npoints: 6", &["6 points", "has lapsed"]),
        ("table\nof: random\npoints: 4", &["4 points", "at random"]),
        ("table\nof: verdicts\nfrom: K", &["8 points", "is K"]),
        ("table\nof: sizes\nrules: ascher", &["ascher rules"]),
        ("table\nof: least-restriction\nplies: 5", &["holds for N plies"]),
    ] {
        for format in [Format::Csv, Format::Md, Format::Tex] {
            assert_has(&file(block, format), premises);
        }
    }
    assert_has(&shown(&page("downloads/ten-point-win.svg")), &["10 points, ascher rules"]);
    assert_has(&page("downloads/puzzle-solution.tikz"), &[reflex]);
}

#[test]
fn the_plate_has_the_27_lettered_boards() {
    let reference = rows(&data("states.csv"));
    let lettered = reference.iter().filter(|row| !row["name"].starts_with('~'));
    let lettered = lettered.map(|row| &*row["board"]).filter(|board| !board.ends_with('W'));
    let plate = file(PLATE, Format::Svg);
    assert_eq!(values(&plate, "data-board"), lettered.collect_vec());
    assert_has(&plate, &["win in 3 plies", "In every diagram Black is to move (jelliss rules)"]);
}

#[test]
fn rows_of_boards_wrap_to_stay_legible_in_a_column() {
    for block in &PICTURES[..7] {
        let ran = figure(block, "--width 84mm");
        assert_eq!(ran.errors(), "", "{block}");
        assert_eq!(values(&ran.text(), "width")[0], "84mm");
    }
    assert_eq!(figure(PLATE, "--width 174mm").errors(), "");
    let errors = figure(PLATE, "--width 40mm").warns(&["too much for a page"]);
    assert!(!errors.contains("smallest type"));
}

#[test]
fn the_27_diagrams_leave_room_in_a_column_and_say_once_whose_move_it_is() {
    let ran = figure("boards\nset: lettered", "--width 84mm");
    assert_eq!(ran.errors(), "");
    let svg = ran.text();
    let height: f64 = values(&svg, "height")[0].trim_end_matches("mm").parse().unwrap();
    assert!(height < 150.0, "{height}");
    assert_eq!(shown(&svg).matches("to move").count(), 1);
}

#[test]
fn a_size_that_is_advised_is_never_refused() {
    for (block, flags) in [
        (PLATE, "--height 10mm"),
        // In six columns these would need more than the limit of 2,000 mm.
        ("boards\nset: centre-black\npoints: 14", "--height 10mm"),
        ("line\nto: Z*", "--width 10mm"),
        ("moves\nposition: B", "--width 10mm --height 10mm"),
    ] {
        let warning = figure(block, &format!("--format tikz {flags}")).warns(&["would do"]);
        let ran = figure(block, &format!("--format tikz {}", warning.split('`').nth(1).unwrap()));
        assert!(!ran.errors().contains("smallest type"), "{block}");
        ran.succeeds();
    }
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
    let svg = file("line\nfrom: BBBBBWWWWW/.\nrules: ascher\nbest: true", Format::Svg);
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
    assert!(!file(PLATE, Format::Svg).contains("Values are for"));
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
    let table =
        |format| figure("table\nof: black-moves", &format!("--bare --format {format}")).text();
    assert_has(&table("csv"), &["From,To,From,To\n", "\nC,\"~L, ~M\",C*,\"~N, ~O\"\n"]);
    assert_has(&table("md"), &["|---|---|---|---|\n", r"| C | \~L, \~M | C\* | \~N, \~O |"]);

    // Jelliss's table has ten rows, and these are its second and its last.
    let tex = table("tex").replace(r"\textbf", "").replace(['{', '}'], "");
    let rows = tex.lines().filter(|line| line.contains('&')).collect_vec();
    assert_eq!(rows.len(), 10);
    assert_eq!(rows[1], r"B: I, J, K & I: B & I*: H*, L* & S: E & S*: O*, P* \\");
    assert_eq!(rows[9], r" & Q: D, Q & Q*: T* &  &  \\");
}

#[test]
fn the_burnside_table_adds_up_as_printed() {
    const PRODUCT: &str = "Ways × (empty + taken)";
    for (points, classes) in [(6, 15), (8, 46), (10, 148)] {
        let table =
            rows(file(&format!("table\nof: burnside\npoints: {points}"), Format::Csv).as_bytes());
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
    let random = &table("random.md")[0];
    assert_eq!(random["Mean plies"], "48.4");
    assert!(random.contains_key("'=1+1 wins"));
}

#[test]
fn a_spreadsheet_reads_every_download_as_utf_8_and_takes_no_cell_for_a_date() {
    let is_download = |path: &str| path.starts_with("downloads/") && path.ends_with(".csv");
    assert!(SITE.keys().filter(|path| is_download(path)).count() >= 8);
    let is_like_a_date = |cell: &&String| {
        let parts = cell.split(['-', '/', ':']).collect_vec();
        parts.len() > 1 && parts.iter().all(|part| part.trim().parse::<u32>().is_ok())
    };
    for (path, bytes) in SITE.iter().filter(|(path, _)| path.ends_with(".csv")) {
        let path = path.trim_start_matches("markdown/");
        assert_eq!(bytes.starts_with(b"\xEF\xBB\xBF"), is_download(path), "{path}");
        if is_download(path) {
            assert_eq!(rows(bytes).iter().flat_map(BTreeMap::values).find(is_like_a_date), None);
        }
    }
    let default = &rows(&SITE["downloads/rule-sets.csv"])[0];
    assert_eq!(["Won", "Lost", "Drawn"].map(|head| &default[head]), ["16", "10", "66"]);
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
    let tables = "black-moves white-moves values mistakes burnside rule-sets verdicts random sizes \
        restriction least-restriction";
    for table in tables.split(' ') {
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
        ("puzzle", "downloads/puzzle-network.pdf"),
    ] {
        assert_has(&page(&format!("{chapter}.html")), &[&format!("href=\"{file}\" download")]);
        assert!(SITE.contains_key(file));
    }
    for file in ["plate", "restriction-chart", "state-network"] {
        assert_eq!(values(&text(&SITE[&format!("downloads/{file}.svg")]), "width")[0], "160mm");
    }
    let positions = page("positions/index.html");
    assert_has(&positions, &["downloads/plate.pdf\" download", "downloads/plate.tikz\" download"]);
    assert_eq!(positions.matches("<figure class=\"cards plate").count(), 2);
    assert_has(&page("downloads/plate.tikz"), &["(board-27)"]);
    assert_eq!(
        SITE["downloads/black-moves.csv"][3..],
        figure("table\nof: black-moves", "").succeeds()
    );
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
fn an_authors_file_wins_over_a_generated_one_but_two_figures_cannot_share_a_name() {
    let block = |position| format!("```board\nposition: {position}\ndownload: mine\n```\n");
    let own = ["downloads/mine.svg", "diagrams/plate.svg", "graphs/states.graphml"];
    let folder = Folder::edition()
        .with("content/one.md", block("A"))
        .with("content/two.md", block("A"))
        .with("content/print.md", "# How to print")
        .with("content/links.md", own.map(|path| format!("[Mine]({path})")).join(" "));
    own.iter().for_each(|path| folder.write(&format!("content/{path}"), "<svg/>"));
    let folder = folder.built();
    assert_eq!(own.map(|path| folder.read(&format!("output/{path}"))), ["<svg/>"; 3]);
    assert_has(&folder.read("output/print.html"), &["How to print</h1>"]);
    assert!(!folder.read("output/index.html").contains("to-book"));
    assert_has(&folder.read("output/downloads/mine.tikz"), &["Black to move"]);
    folder.write("content/two.md", block("B"));
    folder.check().fails(&["two.md:1:1", "another figure"]);
    folder.write("content/two.md", "```board\nposition: A\ndownload: ../up\n```");
    folder.check().fails(&["two.md:3:11", "small letters"]);
    folder.write("content/two.md", "```board\nposition: A\nshown: false\n```");
    folder.check().fails(&["`download` is missing"]);
}
