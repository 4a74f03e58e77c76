//! Letters on the printed page: the built-in font's, an author's font's, and their order.

use std::fs;

use itertools::Itertools;
use mutorere::publish::{Format, Publisher};

use crate::{support::*, words::edition};

const JAPANESE: &str = "/usr/share/fonts/opentype/ipafont-gothic/ipagp.ttf";
const ARABIC: &str = "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf";
const HINDI: &str = "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf";
/// Its outlines are PostScript's kind, and it has signs that the built-in font lacks.
const SIGNS: &str = "/usr/share/fonts/opentype/urw-base35/NimbusSans-Regular.otf";

/// It says whose move it is, and is quick to draw in pixels.
const SMALL_BOARD: &str = "```boards\npositions: A\n```";

/// An edition with a lesson in one of the test catalogues' languages.
pub fn lesson(language: &str) -> Folder {
    let pack = "kind: pack\nsheets: [{kind: board}, {kind: puzzles}, {kind: record}]";
    let folder = edition(language, data(&format!("words/{language}.ftl")))
        .with("content/sheets/lesson.yaml", pack);
    let font = match language {
        "ja" => JAPANESE,
        "ar" => ARABIC,
        "hi" => HINDI,
        _ => return folder,
    };
    folder
        .with("content/site.yaml", format!("language: {language}\nfont: fonts/own.ttf"))
        .with("content/fonts/own.ttf", fs::read(font).unwrap())
}

pub fn lesson_pdf(language: &str) -> Vec<u8> {
    lesson(language).run("sheet content/sheets/lesson.yaml --content content").succeeds()
}

fn sample(name: &str) -> Folder {
    Folder::empty().with("sheet.yaml", data(&format!("sheets/{name}.yaml")))
}

fn copied(pdf: &[u8]) -> String {
    text(&tool("pdftotext - -", pdf))
}

/// A word as it stands on a page, with its letters from left to right.
struct Word {
    letters: String,
    left: f32,
    right: f32,
    top: f32,
}

fn words_on_page(pdf: &[u8], page: usize) -> Vec<Word> {
    let boxes = text(&tool(&format!("pdftotext -bbox -f {page} -l {page} - -"), pdf));
    let body = &boxes[boxes.find("<html").unwrap()..];
    let document = roxmltree::Document::parse(body).unwrap();
    let words = document.descendants().filter(|node| node.has_tag_name("word")).map(|word| {
        let [left, right, top] =
            ["xMin", "xMax", "yMin"].map(|name| word.attribute(name).unwrap().parse().unwrap());
        Word { letters: word.text().unwrap().to_owned(), left, right, top }
    });
    words.collect()
}

#[track_caller]
fn find<'a>(words: &'a [Word], letters: &str) -> &'a Word {
    let found = words.iter().find(|word| word.letters == letters);
    found.unwrap_or_else(|| panic!("{}", words.iter().map(|word| &word.letters).join(" ")))
}

fn backwards(word: &str) -> String {
    word.chars().rev().collect()
}

#[test]
#[ignore = "needs poppler"]
fn the_okina_has_its_own_width_and_a_non_breaking_hyphen_is_a_hyphen() {
    let width = |arguments: &str, word: &str| {
        let words = words_on_page(&sample("okina").run(arguments).succeeds(), 1);
        find(&words, word).right - find(&words, word).left
    };
    let with = width("sheet sheet.yaml", "Hawaiʻi");
    // The bold font gives it 444 units of 2,048, and a title is 21 pt.
    let okina = with - width("sheet sheet.yaml --title Hawaii", "Hawaii");
    assert!((okina - 21.0 * 444.0 / 2048.0).abs() < 0.05, "{okina}");
    assert_has(
        &copied(&sample("okina").run("sheet sheet.yaml").succeeds()),
        &["Maʻa", "Blue-green"],
    );
}

#[test]
#[ignore = "needs poppler"]
fn text_copied_after_a_soft_hyphen_has_its_spaces() {
    let copy = copied(&sample("soft-hyphen").run("sheet sheet.yaml").succeeds());
    assert_has(&copy, &["Brettspiel für die Klasse", "It is your turn."]);
    assert!(!copy.contains('\u{AD}'));
}

#[test]
fn invisible_and_look_alike_characters_are_printed_as_what_they_mean() {
    let picture = |name: &str| {
        let publisher = Publisher::translated("de", &format!("to-move = {name}")).unwrap();
        publisher.figure(SMALL_BOARD, Format::Png).unwrap().bytes
    };
    let typed = "a\u{2011}b\u{2010}c\u{A0}d\u{AD}e\u{200B}f\u{2060}g\u{200E}h\u{FE0F}i\u{FEFF}j";
    let printed = picture(typed);
    assert!(printed == picture("a-b-c defghij") && printed != picture("a-b-c def ghij"));
}

#[test]
fn a_letter_that_the_font_lacks_is_an_error_that_offers_another_font() {
    sample("japanese").run("sheet sheet.yaml").fails(&["sheet.yaml:2:", "`ム`", "--font FILE"]);
    let folder = edition("ja", "\nsheet-name = 名前").with("content/sheets/a.yaml", "kind: record");
    folder.check().fails(&["words.ftl:2:14", "`font` in site.yaml"]);
    let folder = sample("japanese").with("latin.ttf", notosans::ITALIC_TTF);
    folder.run("sheet sheet.yaml --font latin.ttf").fails(&["sheet.yaml:2:", "`ム`"]);
}

#[test]
fn a_damaged_or_unsuitable_font_is_an_error_that_says_why() {
    let sound = notosans::ITALIC_TTF;
    let table = |tag: &[u8]| {
        let record = sound.windows(4).position(|bytes| bytes == tag).unwrap();
        u32::from_be_bytes(sound[record + 8..][..4].try_into().unwrap()) as usize
    };
    let changed =
        |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    let outlines = sound.windows(4).position(|bytes| bytes == b"glyf").unwrap();
    for (font, cause) in [
        (Vec::new(), "not a TrueType or OpenType font"),
        (b"<html>Not found</html>".into(), "not a TrueType or OpenType font"),
        (changed(0, b"wOF2"), "WOFF"),
        (sound[..sound.len() / 2].into(), "cut short"),
        (changed(table(b"glyf") + 5000, &[0; 512]), "`glyf` table is corrupt"),
        (changed(outlines, b"glyx"), "no outlines"),
        // These are the bits of `fsType` for "restricted license embedding".
        (changed(table(b"OS/2") + 8, &[0, 2]), "does not allow it to be embedded"),
    ] {
        let folder = Folder::empty().with("bad.ttf", &font);
        folder.run("board A --font bad.ttf --format png").fails(&["the font bad.ttf", cause]);
        let error = Publisher::default().with_font(font).unwrap_err();
        assert_has(&error.to_string(), &[cause]);
    }
    run("sheet board --font absent.ttf").fails(&["cannot read absent.ttf"]);
}

#[test]
fn an_editions_font_is_a_file_in_its_folder() {
    let folder =
        Folder::empty().with("outside.ttf", notosans::ITALIC_TTF).with("content/a.ttf", "");
    for (name, cause) in
        [("absent.ttf", "no font file"), ("../outside.ttf", "no font file"), ("a.ttf", "TrueType")]
    {
        folder.write("content/site.yaml", format!("\nfont: {name}"));
        folder.run("board A --content content").fails(&["site.yaml:2:7", cause]);
    }
}

#[test]
#[ignore = "needs poppler, and the IPA and URW fonts"]
fn only_the_glyphs_in_use_are_taken_from_an_authors_font() {
    let pdf = sample("japanese").run(&format!("sheet sheet.yaml --font {JAPANESE}")).succeeds();
    assert_has(&copied(&pdf), &["ムートレレ", "How to play"]);
    assert!(pdf.len() < 40_000 && fs::metadata(JAPANESE).unwrap().len() > 6_000_000);
    assert_has(&text(&tool("pdffonts -", &pdf)), &["+IPAPGothic", "+NotoSans"]);

    let pdf = run(&format!("sheet counters --title ◆⇒◇ --font {SIGNS}")).succeeds();
    assert_has(&text(&tool("pdffonts -", &pdf)), &["CID Type 0C"]);
    assert_has(&copied(&pdf), &["◆⇒◇"]);
    tool("pdftoppm -r 20 -", &pdf);
}

#[test]
#[ignore = "needs poppler, and the IPA and Noto fonts"]
fn a_lesson_in_each_script_can_be_copied_and_stays_within_its_margins() {
    for (language, words) in [
        ("de", ["Überspringen", "„Gewinne!“", "Mū Tōrere spielen"]),
        ("ja", ["正しい手を見つけよう", "4-cは、点4から", "Mū Tōrereで遊ぼう"]),
        ("hi", ["कैसे खेलें", "खिलाड़ी के पास 4 गोटियाँ", "केंद्र"]),
        ("ar", ["طريقة اللعب", "الصحيحة", "Mū Tōrere"]),
    ] {
        let pdf = lesson_pdf(language);
        assert_has(&copied(&pdf), &words);
        for word in (1..=4).flat_map(|page| words_on_page(&pdf, page)) {
            // The 515 points of a page stand in the middle of A4's 595.
            assert!(word.left > 39.0 && word.right < 556.5, "{} in {language}", word.letters);
        }
        assert!(lesson(language).built_cleanly().path("output/sheets/lesson.pdf").exists());
    }
}

#[test]
#[ignore = "needs the Noto fonts"]
fn arabic_letters_are_joined_in_a_png() {
    let picture = |words: &str| {
        let publisher = Publisher::translated("ar", &format!("to-move = {words}")).unwrap();
        let publisher = publisher.with_font(fs::read(ARABIC).unwrap()).unwrap();
        publisher.figure(SMALL_BOARD, Format::Png).unwrap().bytes
    };
    // Unicode has a code for each form of meem: initial, medial, final and isolated.
    assert!(picture("ممم") == picture("\u{FEE3}\u{FEE4}\u{FEE2}"));
    assert!(picture("ممم") != picture("\u{FEE1}\u{FEE1}\u{FEE1}"));
}

#[test]
#[ignore = "needs poppler and the Noto fonts"]
fn an_arabic_sheet_runs_from_the_right_but_its_moves_and_boards_do_not_turn_round() {
    let words = words_on_page(&lesson_pdf("ar"), 2);
    let [first, last] = ["ابحث", "الصحيحة"].map(|word| find(&words, &backwards(word)));
    assert!(first.right > 554.0 && last.right < first.left);
    // The example is the move from 2 to 1.
    assert!(words.iter().any(|word| word.letters.contains("2-1")));
    assert!(!words.iter().any(|word| word.letters.contains("1-2")));

    // The points still count clockwise.
    let words = words_on_page(&lesson_pdf("ar"), 1);
    let highest = |number| {
        let all = words.iter().filter(|word| word.letters == number);
        all.min_by(|one, other| one.top.total_cmp(&other.top)).unwrap()
    };
    assert!(highest("8").left < highest("1").left && highest("1").left < highest("2").left);
}

#[test]
#[ignore = "needs the Noto fonts"]
fn the_left_board_of_a_pair_stays_on_the_left() {
    // Each row of the first page's boards, from left to right.
    let rows = |folder: Folder| {
        let folder = folder.with("content/sheets/pairs.yaml", "kind: symmetry").built();
        let preview = folder.read("output/sheets/previews/pairs.svg");
        let preview = roxmltree::Document::parse(&preview).unwrap();
        let boards = preview.descendants().filter_map(|node| {
            let path = node.descendants().find_map(|node| node.attribute("d"))?;
            let across: f32 = path[1..].split(' ').next()?.parse().ok()?;
            Some((node.attribute("data-board")?.to_owned(), across))
        });
        boards.tuples().map(|(one, other)| (one.0, other.0, one.1 < other.1)).collect_vec()
    };
    let english = rows(Folder::edition());
    assert!(english.len() > 4 && english.iter().all(|&(.., is_in_order)| is_in_order));
    assert_eq!(rows(lesson("ar")), english);
}

#[test]
fn an_svg_tells_its_viewer_which_way_words_and_names_run() {
    let folder = edition("ar", "network-tree = اللعب من { $name }");
    let figure = folder.run("graph tree --from ~H* --content content --format svg").text();
    // A right-to-left isolate, and a left-to-right one within it.
    assert_has(&figure, &["text-anchor=\"end\">\u{2067}اللعب من \u{2066}~H*\u{2069}\u{2069}<"]);
}
