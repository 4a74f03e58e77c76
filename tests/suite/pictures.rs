//! What a figure shows, and its size on paper, in SVG and PNG. Also, how an author's font prints.

use std::{collections::BTreeSet, io::Cursor};

use itertools::Itertools;
use roxmltree::{Document, Node};

use crate::{
    graphs::set,
    layouts::{Picture, number},
    support::*,
};

const BLUE: &str = "#c9e4f8";
const ORANGE: &str = "#f0aa78";

fn svg(arguments: &str) -> String {
    run(&format!("{arguments} --format svg")).text()
}

fn with<'a>(document: &'a Document, attribute: &str, value: &str) -> Node<'a, 'a> {
    document.descendants().find(|node| node.attribute(attribute) == Some(value)).unwrap()
}

fn texts<'a>(element: Node<'a, '_>) -> Vec<&'a str> {
    element
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .flat_map(|text| text.text())
        .collect()
}

/// The picture of each of some `network` blocks, as it stands in a page.
fn inline<const N: usize>(blocks: [&str; N]) -> [String; N] {
    let blocks = blocks.map(|options| format!("```network\n{options}\n```\n"));
    let page = format!("# Page\n\n{}", blocks.concat());
    let html = one_page(page).pages().read("page.html");
    let figures = html.split("<div class=\"pane\">").skip(1);
    let pictures = figures.flat_map(|figure| figure.split_inclusive("</svg>").next());
    pictures.map(String::from).collect_array().unwrap()
}

struct Png {
    size: [usize; 2],
    per_metre: f64,
    pixels: Vec<u8>,
}

impl Png {
    fn of(arguments: &str) -> Self {
        Self::read(&run(&format!("{arguments} --format png")).succeeds())
    }

    fn read(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let per_metre = reader.info().pixel_dims.unwrap().xppu.into();
        Self { size: [frame.width, frame.height].map(|side| side as usize), per_metre, pixels }
    }

    /// The colour at a place given in points.
    fn at(&self, place: [f64; 2]) -> String {
        let [x, y] = place.map(|points| (points / 72.0 * 0.0254 * self.per_metre) as usize);
        let pixel = &self.pixels[(y * self.size[0] + x) * 4..][..3];
        format!("#{:02x}", pixel.iter().format(""))
    }
}

#[test]
fn a_png_of_a_board_has_each_counter_in_its_place() {
    let (png, svg) = (Png::of("board H --width 15mm"), svg("board H --width 15mm"));
    let document = Document::parse(&svg).unwrap();
    // The disc and the ring come first, and then the points in order, from the empty one.
    let circles = with(&document, "data-board", ".BBBWWWW/B").children();
    let counters = circles.filter(|node| node.has_tag_name("circle")).skip(3);
    let seen = counters.map(|counter| {
        match png.at(["cx", "cy"].map(|name| number(counter, name))).as_str() {
            "#141414" => 'B',
            "#ffffff" => 'W',
            other => panic!("{counter:?} is {other}"),
        }
    });
    assert_eq!(String::from_iter(seen), "BBBWWWWB");
}

#[test]
fn a_png_of_a_network_has_its_tints_lines_and_letters() {
    let arguments = "states --around i-star --values --bare";
    let (png, picture) = (Png::of(&format!("graph {arguments}")), Picture::of(arguments));
    for (name, tint) in [("I*", BLUE), ("~L*", ORANGE), ("~B", "#ffffff")] {
        let [x, y] = picture.at(name);
        assert_eq!(png.at([x - 12.0, y + 6.0]), tint, "{name}");
        let across_the_name = (-40..40).map(|step| png.at([x + f64::from(step) / 4.0, y - 6.0]));
        assert!(across_the_name.filter(|colour| colour == "#141414").count() > 8, "{name}");
    }
    let [from, to] = ["I*", "~L*"].map(|name| picture.at(name));
    assert_eq!(png.at([0, 1].map(|axis| f64::midpoint(from[axis], to[axis]))), "#141414");
}

#[test]
fn a_width_is_kept_on_paper() {
    for command in ["graph", "graph --bare", "board A", "board A --bare"] {
        for width in ["84mm", "8.4cm", "3.307in", "238.1PT"] {
            assert_has(&svg(&format!("{command} --width {width}")), &[" width=\"84mm\""]);
        }
    }
    let png = Png::of("board A --width 12mm");
    assert!((png.size[0] as f64 / png.per_metre - 0.012).abs() < 1e-4);
    assert_eq!((png.per_metre * 0.0254).round(), 600.0);
    for width in ["84", "wide", "84px", "0mm", "NaNmm", "infin", "3000mm"] {
        run(&format!("graph --format svg --width {width}")).fails(&["`--width` cannot be", width]);
    }
}

#[test]
fn the_compressed_network_fits_a_column() {
    for options in ["", "--bare", "--rules ascher", &format!("--highlight {SHORTEST_GAME}")] {
        let ran = run(&format!("graph {options} --width 84mm --format svg"));
        assert_eq!(ran.errors(), "");
        assert!(smallest_type(&ran.text()) >= 7.0, "{options}");
    }
}

fn smallest_type(svg: &str) -> f64 {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|text| number(text, "font-size")).fold(f64::MAX, f64::min)
}

#[test]
fn small_type_gets_a_warning_with_the_least_width_that_would_do() {
    for command in ["graph states --values", "graph --points 6", "board A --moves"] {
        let at = |width: u32| run(&format!("{command} --format svg --width {width}mm"));
        let advice = at(10).errors();
        assert_has(&advice, &["warning: ", "under 7 pt"]);
        let enough = advice.split("--width ").nth(1).unwrap().split("mm").next().unwrap();
        let enough: u32 = enough.parse().unwrap();
        let ran = at(enough);
        assert!(ran.errors().is_empty() && !at(enough - 2).errors().is_empty(), "{command}");
        assert!(smallest_type(&ran.text()) >= 7.0);
    }
}

#[test]
fn a_bare_figure_has_no_words_but_its_labels() {
    let labels = |command: &str| texts(Document::parse(&svg(command)).unwrap().root()).join(" ");
    assert_eq!(labels("board A --bare"), "1 2 3 4 5 6 7 8");
    assert_eq!(labels("graph --around A --bare"), "A H I Z");
    assert!(!run("graph --bare").text().contains("label="));
}

#[test]
fn a_file_has_a_background_of_its_own_size() {
    let svg = svg("graph");
    let document = Document::parse(&svg).unwrap();
    let [width, height] =
        ["width", "height"].map(|name| number(with(&document, "class", "background"), name));
    assert_eq!(
        document.root_element().attribute("viewBox").unwrap(),
        format!("0 0 {width} {height}")
    );
}

#[test]
fn nodes_and_edges_carry_their_names_and_classes() {
    let svg = svg(&format!("graph states --values --highlight {SHORTEST_GAME}"));
    let document = Document::parse(&svg).unwrap();
    for (attribute, name, classes) in [
        ("data-node", "A", "node draw start highlight"),
        ("data-node", "~Z", "node loss"),
        ("data-node", "X", "node unreachable"),
        ("data-edge", "~H I", "edge white highlight"),
        ("data-edge", "H ~Z", "edge black"),
    ] {
        assert_eq!(with(&document, attribute, name).attribute("class"), Some(classes));
    }
}

#[test]
fn values_have_the_same_colours_in_every_view_and_the_legend_explains_them() {
    for view in ["compressed", "classes", "states", "tree --from i-star"] {
        let svg = svg(&format!("graph {view} --values"));
        let document = Document::parse(&svg).unwrap();
        let has = |name: &str, fill: &str, symbol: &str| {
            let nodes = document.descendants().filter(|node| {
                node.attribute("data-node").is_some_and(|own| own.replace(['~', '*'], "") == name)
            });
            let mut marked = nodes.filter(|&node| texts(node).contains(&symbol));
            marked.any(|node| node.children().any(|shape| shape.attribute("fill") == Some(fill)))
        };
        assert!(
            has("I", BLUE, "+5") && has("L", ORANGE, "−4") && has("Z", ORANGE, "lost"),
            "{view}"
        );
        assert_has(&svg, &[">Blue: won", ">Orange: lost", "stalemate"]);
        assert!(!svg.contains("−0"));
    }
}

#[test]
fn no_value_tag_touches_a_line_and_blacks_is_on_the_left() {
    for view in ["compressed", "classes", "compressed --points 6", "classes --points 6"] {
        let svg = svg(&format!("graph {view} --values --bare"));
        let document = Document::parse(&svg).unwrap();
        let edges = document.descendants().filter(|node| node.has_attribute("data-edge"));
        let lines = edges.filter_map(|edge| edge.first_element_child()?.attribute("d"));
        let points = lines.flat_map(|line| {
            let numbers = line[1..].split(['L', ' ']).map(|it| it.parse::<f64>().unwrap());
            let corners = numbers.tuples::<(_, _)>().tuple_windows();
            corners.flat_map(|((x0, y0), (x1, y1))| {
                let shares = (0..=200).map(|step| f64::from(step) / 200.0);
                shares.map(move |share| (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
            })
        });
        let points = points.collect_vec();
        let tags = document.descendants().filter(|node| node.attribute("rx") == Some("3"));
        let tags = tags.collect_vec();
        assert!(tags.len() >= 3, "{view}");
        for tag in tags {
            let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| number(tag, key));
            let is_hidden = |(across, down): &(f64, f64)| {
                (x..x + width).contains(across) && (y..y + height).contains(down)
            };
            assert!(!points.iter().any(is_hidden), "{view}: {:?}", tag.parent());
            let node = tag.parent().unwrap().first_element_child().unwrap();
            let is_left = x + width / 2.0 < number(node, "x") + number(node, "width") / 2.0;
            assert_eq!(is_left, number(tag, "stroke-width") > 1.0, "Black's tag is the heavy one");
        }
    }
}

#[test]
fn every_colour_in_a_page_has_a_fallback_for_reader_view() {
    let blocks = "```network\nvalues: true\n```\n\n```board\nposition: A\nmoves: true\n```";
    let html = one_page(blocks).pages().read("page.html");
    let colours = html.split("var(--").skip(1).flat_map(|rest| rest.split(')').next());
    let colours: BTreeSet<_> = colours.collect();
    assert!(colours.iter().all(|colour| colour.contains(',')), "{colours:?}");
    for colour in ["black,#141414", "white,#ffffff", "text,currentColor"] {
        assert!(colours.contains(colour), "{colours:?}");
    }
}

#[test]
fn a_mistake_is_an_arrow_in_the_colour_of_its_board() {
    let html = one_page("```boards\npositions: I*\nanswers: true\n```").pages().read("page.html");
    let paths = html.split("<path").skip(1).flat_map(|rest| rest.split('>').next());
    let fills = paths.flat_map(|path| crate::site::values(path, "fill")).collect_vec();
    assert!(fills.iter().any(|fill| fill.starts_with("var(--plate")), "{fills:?}");
    assert!(!fills.iter().any(|fill| fill.starts_with("var(--white")), "{fills:?}");
}

#[test]
fn the_legend_says_when_a_dotted_move_is_allowed() {
    for (rules, when) in [
        ("jelliss", "allowed only under rules that lift the restriction"),
        ("ascher", "allowed after the first 4 moves"),
        ("first-only", "allowed after the first move"),
        ("contact", "allowed only under rules that need no contact"),
    ] {
        let svg = svg(&format!("graph --rules {rules}"));
        assert_has(&texts(Document::parse(&svg).unwrap().root()).join(" "), &[when]);
    }
}

#[test]
fn every_view_marks_the_start() {
    for view in ["compressed", "classes", "states", "tree", "states --points 6", "--boards"] {
        let svg = svg(&format!("graph {view}"));
        let document = Document::parse(&svg).unwrap();
        let start = with(&document, "class", "node start");
        assert!(["A", "BBBWWW/."].contains(&start.attribute("data-node").unwrap()));
        assert!(start.children().any(|shape| shape.has_tag_name("path")), "{view} has no pointer");
        assert_has(&svg, &["The start, where Black moves first"]);
    }
}

#[test]
fn off_eight_points_a_node_is_a_board() {
    let svg = svg("graph states --points 6 --bare");
    assert_eq!([svg.matches("data-board=").count(), svg.matches("<text").count()], [30, 0]);
}

#[test]
fn a_node_opens_the_state_that_the_figure_is_about() {
    let pictures = inline([
        "highlight: A ~H I ~B I* ~H* Z*",
        "view: classes\nhighlight: A ~H I ~B",
        "around: ~L*",
    ]);
    let links = [("Z", "z-star"), ("B", "b-w"), ("L", "l-star-w")];
    for (svg, (node, page)) in pictures.into_iter().zip_eq(links) {
        let document = Document::parse(&svg).unwrap();
        let link = with(&document, "data-node", node).attribute("href").unwrap();
        assert_eq!(link, format!("positions/{page}.html"));
    }
}

#[test]
fn the_folded_view_fades_what_the_compressed_network_leaves_out() {
    let [svg] = inline(["view: classes\nfolded: true"]);
    let document = Document::parse(&svg).unwrap();
    let outline = |node: Node<'_, '_>| {
        node.first_element_child().unwrap().attribute("stroke") == Some("var(--text,#141414)")
    };
    let strong =
        document.descendants().filter(|&node| node.has_attribute("data-node") && outline(node));
    assert_eq!(
        strong
            .flat_map(|node| node.attribute("data-node"))
            .map(String::from)
            .collect::<BTreeSet<_>>(),
        set("A B C D E F G H I J* K* L M N* O* P* Q R S* T U V W X Y* Z")
    );
    let start = with(&document, "data-node", "A").first_element_child().unwrap();
    let axis = number(start, "x") + number(start, "width") / 2.0;
    let fold = with(&document, "stroke", "var(--accent,#0b635b)").attribute("d").unwrap();
    let across = fold.split(['M', 'L']).skip(1).map(|point| point.split(' ').next().unwrap());
    assert!(across.map(|x| x.parse::<f64>().unwrap()).all(|x| (x - axis).abs() < 0.2), "{fold}");
}

#[test]
fn an_editions_words_are_text_and_wrap() {
    let long = "kupu ".repeat(60);
    let folder = Folder::empty()
        .with("content/site.yaml", "players: ['<Rua> & \"co\"', Toru]")
        .with("content/words.ftl", format!("legend-loop = {long}\nmark-stalemate = all over"));
    let svg = folder.run("graph --values --content content --format svg").text();
    let document = Document::parse(&svg).unwrap();
    let lines = texts(document.root());
    assert!(lines.contains(&"Heavy line: a move by <Rua> & \"co\"") && lines.contains(&"all over"));
    assert!(lines.iter().filter(|line| line.starts_with("kupu")).count() > 3);
    let dot = folder.run("graph --content content").text();
    assert!(dot.matches("\nkupu").count() > 2);
    assert_has(&folder.run("board A --content content").text(), &["co&#34; to move"]);
}

#[test]
fn a_file_names_its_language_and_marks_what_is_still_english() {
    let folder = Folder::empty()
        .with("content/site.yaml", "language: fr")
        .with("content/words.ftl", "legend-loop = Boucle");
    let svg = folder.run("graph --content content --format svg").text();
    let document = Document::parse(&svg).unwrap();
    let language = |words: &str| {
        let text = document.descendants().find(|node| node.text() == Some(words)).unwrap();
        text.ancestors().find_map(|element| element.attribute("lang"))
    };
    assert_eq!(["Boucle", "Light line: a move by White"].map(language), [Some("fr"), Some("en")]);
}

/// A board whose caption is one Hebrew word, said often enough that its width shows.
fn hebrew_board(font: &[u8], format: &str) -> Ran {
    Folder::empty()
        .with("content/site.yaml", "language: he")
        .with("content/words.ftl", "to-move = שלום שלום שלום")
        .with("own.ttf", font)
        .run(&format!("board A --width 15mm --content content --font own.ttf --format {format}"))
}

#[track_caller]
fn assert_variable_fonts_print_as_regular(print: impl Fn(&[u8]) -> Png) {
    let regular = print(&data("fonts/regular.ttf"));
    for name in ["variable.ttf", "variable.otf"] {
        let variable = print(&data(&format!("fonts/{name}")));
        // Rounding may shade the edge of a stroke, but must not turn ink to paper.
        let pairs = regular.pixels.iter().zip_eq(&variable.pixels);
        let greatest_difference = pairs.map(|(one, other)| one.abs_diff(*other)).max().unwrap();
        assert!(greatest_difference < 128, "{name} differs by {greatest_difference}");
    }
}

#[test]
fn a_variable_font_has_its_regular_weight_in_a_png() {
    assert_variable_fonts_print_as_regular(|font| Png::read(&hebrew_board(font, "png").succeeds()));
}

#[test]
#[ignore = "needs poppler"]
fn a_variable_font_has_its_regular_weight_in_a_pdf() {
    assert_variable_fonts_print_as_regular(|font| {
        Png::read(&tool("pdftoppm -png -r 300 -", &hebrew_board(font, "pdf").succeeds()))
    });
}

#[test]
fn a_font_is_embedded_only_as_its_flags_allow() {
    let board_with_flags = |flags: u16| {
        let mut font = data("fonts/regular.ttf");
        let record = font.windows(4).position(|bytes| bytes == b"OS/2").unwrap();
        let table = u32::from_be_bytes(font[record + 8..][..4].try_into().unwrap()) as usize;
        font[table + 8..][..2].copy_from_slice(&flags.to_be_bytes());
        hebrew_board(&font, "pdf")
    };
    // The values of `fsType` are those in the OpenType specification of the OS/2 table.
    for allowed in [0x0, 0x4, 0x8, 0x2 | 0x4] {
        assert!(board_with_flags(allowed).succeeds().starts_with(b"%PDF"));
    }
    for (flags, cause) in [
        (0x2, "does not allow it to be embedded"),
        (0x100, "only whole"),
        (0x108, "only whole"),
        (0x200, "only bitmaps"),
        (0x204, "only bitmaps"),
    ] {
        board_with_flags(flags).fails(&["the font own.ttf", cause]);
    }
}
