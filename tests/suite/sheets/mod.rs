//! Sheets, and the ways in which the tests read them.

mod files;
mod footers;
mod keys;
mod lessons;
mod notes;
mod own_words;
mod pages;
mod puzzles;
mod released;
mod unit;

use itertools::Itertools;
use mutorere::{
    game::{Board, Colour, Position, Rules},
    notation::name,
};

use crate::support::*;

fn sheet(arguments: &str) -> Vec<u8> {
    run(&format!("sheet {arguments}")).succeeds()
}

fn from_file(yaml: &str) -> Ran {
    Folder::empty().with("a.yaml", yaml).run("sheet a.yaml")
}

fn sample(name: &str) -> Ran {
    Folder::empty().with(name, data(&format!("sheets/{name}"))).run(&format!("sheet {name}"))
}

fn puzzles(options: &str) -> Vec<serde_json::Value> {
    items(&run(&format!("sheet puzzles {options} --format json")).json()["puzzles"]).to_vec()
}

/// The text of each page.
fn pages(pdf: &[u8]) -> Vec<String> {
    let all = text(&tool("pdftotext -raw - -", pdf));
    all.split_terminator('\x0c').map(|page| page.split_whitespace().join(" ")).collect()
}

/// Which pages are keys.
fn keys(pdf: &[u8]) -> Vec<bool> {
    pages(pdf).iter().map(|page| page.contains("Answer key")).collect()
}

/// The alternative text of each figure.
fn figures(pdf: &[u8]) -> Vec<String> {
    pdf_strings(pdf, "Alt")
}

/// The boards that a PDF shows, in order, as its alternative text has them.
fn boards(pdf: &[u8]) -> Vec<Board> {
    let board = |description: &str| {
        let mut clauses =
            description.split(';').map(|clause| clause.split([' ', ',']).collect_vec());
        let (black, white) = clauses.next_tuple().unwrap();
        let letter = |point: &str| match (black.contains(&point), white.contains(&point)) {
            (true, _) => 'B',
            (_, true) => 'W',
            _ => '.',
        };
        let is_point = |word: &&&str| **word == "centre" || word.parse::<u8>().is_ok();
        let points = 2 * black.iter().filter(is_point).count();
        let rim: String = (1..=points).map(|point| letter(&point.to_string())).collect();
        position(&format!("{rim}/{}", letter("centre"))).board()
    };
    figures(pdf).concat().split("Black counters on ").skip(1).map(board).collect()
}

fn class_name(board: Board) -> String {
    name(Position::new(board, Colour::Black, Rules::Jelliss))
}
