//! LaTeX reading our figures.

use std::process::Command;

use unicode_normalization::UnicodeNormalization;

use crate::support::*;

/// Compiles a file without a warning, and returns the PDF.
pub fn compile(engine: &str, folder: &Folder, stem: &str) -> Vec<u8> {
    let mut command = Command::new(engine);
    let output =
        command.args(["-interaction=nonstopmode", stem]).current_dir(folder.path("")).output();
    let output = output.expect("the engine is installed");
    let log = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && !log.contains("Warning") && !log.contains("Overfull"),
        "{log}"
    );
    std::fs::read(folder.path(&format!("{stem}.pdf"))).unwrap()
}

pub fn words(pdf: &[u8]) -> String {
    text(&tool("pdftotext - -", pdf))
}

fn width_in_millimetres(pdf: &[u8]) -> f64 {
    let info = text(&tool("pdfinfo -", pdf));
    let points = info.split("Page size:").nth(1).unwrap().split_whitespace().next().unwrap();
    (points.parse::<f64>().unwrap() * 25.4 / 7.2).round() / 10.0
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn figures_fit_a_column_with_no_package_but_tikz() {
    let figures = [
        "graph --width 84mm",
        "graph states --around i-star --values --width 84mm",
        "graph --points 6 --bare --width 239pt",
        "board ~H* --moves --style star --width 8cm",
    ];
    let (folder, mut body) = (Folder::empty(), String::new());
    for (number, figure) in figures.iter().enumerate() {
        folder.run(&format!("{figure} -o {number}.tikz")).succeeds();
        body += &format!("\\noindent\\input{{{number}.tikz}}\\par\n");
    }
    let preamble = r"\documentclass[twocolumn]{article}\usepackage{tikz}
        \setlength\textwidth{174mm}\setlength\columnsep{5.99mm}\raggedbottom";
    folder.write("paper.tex", format!("{preamble}\\begin{{document}}{body}\\end{{document}}"));
    assert_has(
        &words(&compile("pdflatex", &folder, "paper")),
        &["the compressed network", "Y*", "+5", "−4", "White to move"],
    );
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn a_document_and_a_pdf_have_the_width_asked_for() {
    let folder = Folder::empty();
    folder.run("graph classes --width 120mm -o figure.tex").succeeds();
    let pdf = compile("pdflatex", &folder, "figure");
    assert_has(&words(&pdf), &["46 classes", "Q*"]);
    assert_eq!(width_in_millimetres(&pdf), 120.0);
    assert_eq!(width_in_millimetres(&run("graph --width 40cm --format pdf").succeeds()), 400.0);
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn names_stay_text_in_tex() {
    let names = [r"\relax{x} 100% #1 $a_b^c$", r#"R&D <"a"|b> -- ?"#];
    let settings = format!("players: ['{}', '{}']", names[0], names[1]);
    let folder = Folder::empty().with("content/site.yaml", settings);
    folder.run("graph --content content -o figure.tex").succeeds();
    assert_has(&words(&compile("pdflatex", &folder, "figure")), &names);
}

#[test]
fn what_tex_cannot_set_is_said_beforehand() {
    let folder = Folder::empty().with("content/site.yaml", "players: [Жук, Tūī]");
    let ran = folder.run("board A --content content --format tikz");
    assert_has(&ran.errors(), &["warning: pdflatex cannot set `Ж`"]);
    assert_has(&ran.text(), &["{Жук to move}"]);
    assert_eq!(folder.run("board ~A --content content --format tikz").errors(), "");
}

#[test]
fn a_tex_file_can_hold_just_the_picture() {
    let folder = Folder::empty();
    assert!(!folder.run("board A --format tikz -o a.tex").errors().contains("warning"));
    assert!(folder.read("a.tex").starts_with(r"\begin{tikzpicture}"));
    assert_has(&folder.run("board A --format svg -o b.tex").errors(), &["error: ", "contradicts"]);
    assert_has(&folder.run("board A --format tex -o c.svg").errors(), &["error: ", "contradicts"]);
}

#[test]
#[ignore = "needs pdflatex, lualatex, xelatex and poppler"]
fn every_engine_keeps_the_macrons_and_the_okina() {
    let folder = Folder::empty().with("content/site.yaml", "players: [Maʻa, Grün\u{2011}blau]");
    assert!(!folder.run("graph --content content -o figure.tex").errors().contains("warning"));
    for engine in ["pdflatex", "lualatex", "xelatex"] {
        let words: String = words(&compile(engine, &folder, "figure")).nfc().collect();
        assert_has(&words, &["Mū Tōrere", "Ma‘a", "Grün-blau"]);
    }
}

#[test]
#[ignore = "needs pdflatex, babel's Czech and Turkish, and poppler"]
fn a_picture_works_where_babel_makes_commands_of_punctuation() {
    let folder = Folder::empty();
    folder.run("graph states --around i-star --values --width 10cm -o figure.tikz").succeeds();
    for (language, sign) in [("czech", '-'), ("slovak", '-'), ("turkish", '=')] {
        let paper = format!(
            r"\documentclass{{article}}\usepackage[T1]{{fontenc}}\usepackage{{lmodern}}
            \usepackage[{language}]{{babel}}\usepackage{{tikz}}\begin{{document}}
            \input{{figure.tikz}}\par Afterwards \the\catcode{} \end{{document}}",
            u32::from(sign)
        );
        folder.write("paper.tex", paper);
        // 13 is TeX's code for a sign that is a command.
        let words = words(&compile("pdflatex", &folder, "paper"));
        assert_has(&words, &["the network of states", "Afterwards 13"]);
    }
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn pdflatex_includes_a_pdf_figure_without_a_warning() {
    let paper = r"\documentclass{article}\usepackage{graphicx}
        \begin{document}\includegraphics{figure.pdf}\end{document}";
    let folder = Folder::empty().with("paper.tex", paper);
    folder.run("board A -o figure.pdf").succeeds();
    assert_has(&words(&compile("pdflatex", &folder, "paper")), &["Black to move"]);
    assert!(!folder.read("paper.log").contains("found PDF version"));
}
