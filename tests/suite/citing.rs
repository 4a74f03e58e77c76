//! What lets a reader cite an edition, and the mathematics that they might cite it for.

use std::{collections::HashMap, fs, process::Command};

use itertools::Itertools;

use crate::{
    site::{assert_links_work, page},
    support::*,
    tex::{compile, words},
};

const SETTINGS: &str = "title: Ngā tākaro\nauthor: A. N. Other\ndate: 2031-04-05\n\
    licence: CC BY-SA 4.0\nurl: https://example.org/~games/";

#[test]
fn the_settings_make_a_citation_a_title_page_and_metadata() {
    let folder = Folder::empty()
        .with("content/site.yaml", SETTINGS)
        .with("content/sheets/board.yaml", "kind: board")
        .built_cleanly();
    let bibtex = "@misc{ngatakaro2031,\n  author = {{A. N. Other}},\n  title = {{Ngā tākaro}},\n  \
        year = {2031},\n  howpublished = {https://example.org/\\textasciitilde{}games/},\n  \
        url = {https://example.org/~games/},\n  note = {CC BY-SA 4.0},\n}\n";
    assert_eq!(folder.read("output/cite.bib"), bibtex);
    let reference = "A. N. Other, Ngā tākaro (2031-04-05), https://example.org/~games/";
    assert_has(&without_tags(&folder.read("output/cite.html")), &[reference, bibtex]);
    assert_has(
        &folder.read("output/positions/a.html"),
        &["href=\"../cite.html\"", "name=\"author\" content=\"A. N. Other\""],
    );
    let book = folder.read("output/print.html");
    let cover = book.split("class=\"cover\"").nth(1).unwrap().split("</div>").next().unwrap();
    assert_has(cover, &["A. N. Other", "2031-04-05", "Licence: CC BY-SA 4.0", "/~games/"]);

    let figure = folder.run("graph --content content --format pdf").succeeds();
    for pdf in [fs::read(folder.path("output/sheets/board.pdf")).unwrap(), figure] {
        assert_eq!(pdf_strings(&pdf, "Author"), ["A. N. Other"]);
        assert_has(&String::from_utf8_lossy(&pdf), &[">2031-04-05<", ">CC BY-SA 4.0<"]);
    }
    assert_links_work(&folder.files("output"));
}

#[test]
fn an_edition_that_says_nothing_or_has_its_own_page_gets_none() {
    let silent = Folder::edition().pages();
    assert!(!silent.files().keys().any(|path| path.starts_with("cite.")));
    let pages = Folder::empty()
        .with("content/site.yaml", SETTINGS)
        .with("content/cite.md", "# Mine")
        .with("content/cite.bib", "mine")
        .pages();
    assert!(!pages.read("cite.html").contains("@misc"));
    assert_eq!(pages.read("cite.bib"), "mine");
}

/// An edition whose settings are markup in one format or another.
fn awkward_edition() -> Folder {
    let settings = r"title: '``` 100% {open <b> *x* $1 -- $2'
author: 'R&D and Co, \relax} #1_a ~^'
date: Spring 2031
licence: '[a](b) </dc:rights>'
url: https://example.org/a_b%20{c/";
    Folder::empty().with("content/site.yaml", settings)
}

#[test]
fn the_settings_stay_text() {
    let folder = awkward_edition();
    let pages = folder.pages();
    let html = pages.read("cite.html");
    let reference = published_text("html", &html).concat();
    assert_has(&reference, &[r"R&D and Co, \relax} #1_a ~^, ``` 100% {open <b> *x* $1 -- $2 ("]);
    assert_has(&reference, &["[a](b) </dc:rights>", &pages.read("cite.bib")]);
    let pdf = folder.run("board A --content content --format pdf").succeeds();
    let pdf = String::from_utf8_lossy(&pdf);
    let xmp = &pdf[pdf.find("<x:xmpmeta").unwrap()..pdf.find("<?xpacket end").unwrap()];
    let xmp = roxmltree::Document::parse(xmp).unwrap();
    let texts = xmp.descendants().filter_map(|node| node.text()).collect_vec();
    assert!(texts.contains(&"[a](b) </dc:rights>") && texts.contains(&"2031"));
}

#[test]
#[ignore = "needs pdflatex, BibTeX and poppler"]
fn bibtex_reads_the_entry_and_latex_prints_it_as_typed() {
    let paper = r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern}
        \begin{document}\raggedright\nocite{*}\bibliographystyle{plain}\bibliography{cite}
        \end{document}";
    let folder = awkward_edition().with("paper.tex", paper);
    folder.write("cite.bib", folder.pages().read("cite.bib"));
    for program in ["pdflatex", "bibtex", "pdflatex"] {
        let mut command = Command::new(program);
        let log = Ran(command.arg("paper").current_dir(folder.path("")).output().unwrap()).text();
        assert!(program != "bibtex" || !log.contains("Warning"), "{log}");
    }
    let printed = words(&compile("pdflatex", &folder, "paper")).split_whitespace().join(" ");
    assert_has(&printed, &[r"R&D and Co, \relax} #1_a ~^", "100% {open <b> *x* $1 -- $2", "2031"]);
    assert_has(&printed, &["https://example.org/a_b%20%7Bc/"]);
}

#[test]
fn a_list_of_authors_is_several_names_in_bibtex() {
    let settings = "author: [A. N. Other, Rooms 6 and 7, Room 8]";
    let pages = Folder::empty().with("content/site.yaml", settings).pages();
    let bibtex = "author = {{A. N. Other} and {Rooms 6 and 7} and {Room 8}},";
    assert_has(&pages.read("cite.bib"), &[bibtex]);
    assert_has(&pages.read("cite.html"), &["A. N. Other, Rooms 6 and 7 and Room 8"]);
}

#[test]
fn the_programs_own_citation_is_for_this_version() {
    let file = fs::read_to_string(repository("CITATION.cff")).unwrap();
    let citation: serde_yaml::Value = serde_yaml::from_str(&file).unwrap();
    assert_eq!(citation["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(citation["license"], env!("CARGO_PKG_LICENSE"));
}

#[test]
fn the_book_numbers_each_caption_in_order_and_no_number_stands_alone() {
    let book = page("print.html");
    for (label, least) in [("<strong>Figure ", 20), ("<strong>Table ", 8)] {
        let captions = book.split(label).skip(1).map(|rest| rest.split_once(".</strong>").unwrap());
        let (numbers, captions): (Vec<_>, Vec<_>) = captions.unzip();
        assert!(
            numbers.len() > least && numbers.iter().zip(1..).all(|(it, n)| it.parse() == Ok(n))
        );
        assert!(captions.iter().all(|rest| rest.starts_with(' ')));
    }
    assert_eq!(book.matches("<strong>Table ").count(), book.matches("<caption>").count());
    assert!(!page("network.html").contains("<strong>Figure "));
}

/// The chapter's table must be a subdivision of K3,3 in the separate solver's network.
#[test]
fn the_network_of_states_is_not_planar() {
    let reference = rows(&data("states.csv"));
    let next: HashMap<_, _> = reference.iter().map(|row| (&*row["name"], &row["next"])).collect();
    let leads_to = |from: &str, to: &str| next[from].split(' ').contains(to);
    let chapter = fs::read_to_string(repository("content/network.md")).unwrap();
    let table = chapter.lines().skip_while(|line| !line.starts_with("| From | To [["));
    let table = table.take_while(|line| line.starts_with('|')).filter(|line| line.contains("[["));
    let table = table.map(|line| line.split('|').map(names_in).filter(|cell| !cell.is_empty()));
    let table = table.map(Itertools::collect_vec).collect_vec();

    let wells = table[0].concat();
    let mut used = wells.clone();
    assert_eq!((wells.len(), table[1..].len()), (3, 3));
    for row in &table[1..] {
        let house = row[0][0];
        used.push(house);
        for (path, &well) in row[1..].iter().zip_eq(&wells) {
            assert_eq!([path[0], path[path.len() - 1]], [house, well]);
            let is_joined =
                |&[one, other]: &[&str; 2]| leads_to(one, other) || leads_to(other, one);
            assert!(path.array_windows().all(is_joined), "{path:?}");
            used.extend(&path[1..path.len() - 1]);
        }
    }
    assert!(used.iter().all_unique());
    assert_eq!(used.len(), 12);
}

fn names_in(cell: &str) -> Vec<&str> {
    cell.split("[[").skip(1).map(|rest| rest.split("]]").next().unwrap()).collect()
}

#[test]
fn the_chapters_formula_gives_oeis_a005655() {
    let chapter = fs::read_to_string(repository("content/larger-boards.md")).unwrap();
    let formula = chapter.split("$$").skip(1).step_by(2).join("+").replace(char::is_whitespace, "");
    let classes = |k: u32| Tex { rest: &formula, k, d: 0 }.sum().round() as u32;
    let published = [6, 15, 46, 148, 522, 1869, 6910, 25767, 97256, 369_127, 1_409_362];
    assert_eq!((2..=12).map(classes).collect_vec(), published);
}

/// Works out as much TeX as that formula has.
struct Tex<'a> {
    rest: &'a str,
    k: u32,
    /// The divisor that a sum has reached.
    d: u32,
}

impl Tex<'_> {
    fn takes(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self) -> f64 {
        let mut sum = self.product();
        while self.rest.starts_with(['+', '-']) {
            sum += if self.takes("-") { -self.product() } else { self.after("+", Self::product) };
        }
        sum
    }

    fn product(&mut self) -> f64 {
        let mut product = 1.0;
        while !self.rest.is_empty() && !self.rest.starts_with(['+', '-', '}', ')']) {
            product *= if self.takes("/") { self.factor().recip() } else { self.factor() };
        }
        product
    }

    fn factor(&mut self) -> f64 {
        let k = self.k;
        if self.takes(r"\frac") {
            self.between("{", "}") / self.between("{", "}")
        } else if self.takes(r"\binom") {
            let (n, r) = (self.between("{", "}"), self.between("{", "}"));
            (0..r as u32).map(f64::from).map(|taken| (n - taken) / (taken + 1.0)).product()
        } else if self.takes(r"\varphi") {
            let n = self.between("(", ")").round() as u32;
            let is_coprime =
                |m: &u32| !(2..=*m).any(|d| m.is_multiple_of(d) && n.is_multiple_of(d));
            (1..=n).filter(is_coprime).count() as f64
        } else if self.takes(r"\sum_{d\midk}") {
            let term = self.rest;
            let divisors = (1..=k).filter(|&d| k.is_multiple_of(d));
            divisors
                .map(|d| {
                    (self.rest, self.d) = (term, d);
                    self.product()
                })
                .sum()
        } else {
            let (symbol, rest) = self.rest.split_at(1);
            self.rest = rest;
            match symbol {
                "k" => k.into(),
                "h" => (k / 2).into(),
                "d" => self.d.into(),
                digit => digit.parse().unwrap(),
            }
        }
    }

    fn between(&mut self, opener: &str, closer: &str) -> f64 {
        let value = self.after(opener, Self::sum);
        assert!(self.takes(closer), "{}", self.rest);
        value
    }

    fn after(&mut self, token: &str, read: fn(&mut Self) -> f64) -> f64 {
        assert!(self.takes(token), "{}", self.rest);
        read(self)
    }
}

#[test]
fn aschers_272_are_the_states_that_her_rule_can_reach() {
    assert_has(
        &without_tags(&page("larger-boards.html")),
        &["We count 12, 30, 92 and 296 states", "reaches exactly 272"],
    );
}
