//! What each view of the network holds.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::*;

pub fn graph(arguments: &str) -> Value {
    run(&format!("graph {arguments} --format json")).json()
}

pub fn lines(graph: &Value, keep: impl Fn(&Value) -> bool) -> BTreeSet<String> {
    let kept = items(&graph["edges"]).iter().filter(|edge| keep(edge));
    kept.map(|edge| [word(&edge["from"]), word(&edge["to"])].iter().sorted().join("-")).collect()
}

pub fn set(list: &str) -> BTreeSet<String> {
    list.split(' ').map(String::from).collect()
}

#[test]
fn the_compressed_network_is_jellisss() {
    let compressed = graph("compressed");
    let of = |mover: &str, optional: bool| {
        lines(&compressed, |edge| edge["mover"] == mover && edge["optional"] == optional)
    };
    let heavy =
        "A-H B-I C-L C-M D-Q E-R E-T E-U F-V G-W H-Z M-X R-T K*-N* O*-S* J*-P* P*-S* Q-Q V-V";
    let light = "B-J* B-K* C-N* C-O* D-P* E-S* H-I I-L M-U Q-T R-W U-V N*-O* J*-Y* K*-Y*";
    assert_eq!([of("black", false), of("white", false)], [set(heavy), set(light)]);
    assert_eq!([of("black", true), of("white", true)], [set("A-Z C-X"), set("B-Y*")]);
}

#[test]
fn each_view_has_the_published_size() {
    for (view, nodes, edges) in [
        ("compressed", 26, 37),
        ("classes", 46, 74),
        ("states", 92, 140),
        ("boards", 1260, 2160),
        ("states --rules ascher", 92, 146),
        ("states --points 10", 296, 492),
    ] {
        let graph = graph(view);
        assert_eq!(
            [&graph["nodes"], &graph["edges"]].map(|list| items(list).len()),
            [nodes, edges],
            "{view}"
        );
        assert_eq!(rows(&run(&format!("graph {view} --format csv")).succeeds()).len(), edges);
    }
}

#[test]
fn a_line_is_optional_whether_or_not_the_restriction_expires() {
    let optional = |rules: &str| {
        lines(&graph(&format!("classes --rules {rules}")), |edge| edge["optional"] == true)
    };
    let forbidden = set("A-Z B-Y C-X A-Z* B-Y* C*-X*");
    assert_eq!(
        [optional("jelliss"), optional("ascher"), optional("free")],
        [forbidden.clone(), forbidden, BTreeSet::new()]
    );
}

#[test]
fn values_agree_with_the_reference_for_each_side_to_move() {
    let (states, classes) = (graph("states --values"), graph("classes --values"));
    let node = |graph: &Value, id: &str| {
        items(&graph["nodes"]).iter().find(|node| node["id"] == id).unwrap().clone()
    };
    for row in rows(&data("states.csv")) {
        let class = row["name"].trim_start_matches('~');
        let side = usize::from(class != row["name"]);
        for mark in
            [&node(&states, &row["name"])["values"][0], &node(&classes, class)["values"][side]]
        {
            assert_eq!(
                (word(&mark["value"]), mark["reachable"].to_string()),
                (row["value"].as_str(), row["reachable"].clone())
            );
        }
    }
}

#[test]
fn a_tree_unfolds_each_position_once() {
    let tree = graph("tree");
    let nodes = items(&tree["nodes"]);
    assert_eq!(
        nodes.iter().take(7).map(|node| word(&node["name"])).join(" "),
        "A ~H I ~B I* J* K*"
    );
    assert_eq!(items(&tree["edges"]).len(), nodes.len() - 1);
    let (repeats, firsts): (Vec<_>, Vec<_>) = nodes.iter().partition(|node| node["repeat"] == true);
    assert!(firsts.iter().map(|node| word(&node["name"])).all_unique());
    assert!(repeats.iter().any(|node| node["name"] == "A"));
    assert!(
        repeats
            .iter()
            .all(|node| items(&tree["edges"]).iter().all(|edge| edge["from"] != node["id"]))
    );
    assert_eq!(items(&graph("tree --from i-star --depth 1")["nodes"]).len(), 3);
}

#[test]
fn a_highlight_finds_states_through_their_complements() {
    let traced = |view: &str| {
        lines(&graph(&format!("{view} --highlight {SHORTEST_GAME}")), |edge| {
            edge["highlighted"] == true
        })
    };
    assert_eq!(traced("compressed"), set("A-H H-I B-I H-Z"));
    assert_eq!(traced("classes"), set("A-H H-I B-I B-I* H*-I* H*-Z*"));
    assert_eq!(["states", "boards", "tree"].map(|view| traced(view).len()), [6; 3]);
    assert_eq!(graph("classes --highlight BBBWWW/.")["points"], json!(6));
}

#[test]
fn an_illegal_highlight_is_refused_by_its_step() {
    run("graph --highlight A,~H,B").fails(&["step 2", "`~H` to `B`", "leads to `I`"]);
    run("graph --highlight A,~Z --rules ascher").fails(&["step 1"]);
    run("graph --highlight A,~Z --rules ascher --ply 4").succeeds();
    run("graph tree --depth 2 --highlight A,~H,I,~B").fails(&["step 3", "not in this `tree`"]);
}

#[test]
fn a_view_that_makes_no_sense_names_one_that_does() {
    run("graph compressed --points 10").fails(&["no `compressed` view", "`classes`"]);
    run("graph boards --format svg").fails(&["no picture", "`states`"]);
}

#[test]
fn every_picture_names_its_rules_and_has_a_legend() {
    for rules in mutorere::game::Rules::ALL {
        for view in
            ["compressed", "classes --values", "states --boards", "tree", "classes --points 6"]
        {
            let picture = run(&format!("graph {view} --rules {rules} --format svg")).text();
            roxmltree::Document::parse(&picture).unwrap();
            assert_has(
                &picture,
                &[&format!("{rules} rules"), ">Heavy line: a move by Black</text>"],
            );
        }
    }
}

#[test]
fn black_leaves_the_start_of_every_compressed_network() {
    for (points, start) in [(4, "BBWW/."), (6, "BBBWWW/."), (8, "A")] {
        let network = graph(&format!("compressed --points {points}"));
        let starts = items(&network["nodes"]).iter().filter(|node| node["start"] == true);
        assert_eq!(starts.map(|node| word(&node["id"])).collect_vec(), [start]);
        let leaving = items(&network["edges"]).iter();
        let leaving = leaving.filter(|edge| edge["from"] == start || edge["to"] == start);
        assert_eq!(leaving.map(|edge| word(&edge["mover"])).dedup().collect_vec(), ["black"]);
    }
}

/// The published chances come from moves, not transitions, so they come out only if the counts do.
#[test]
fn the_counts_make_the_markov_chain() {
    let edges = rows(&run("graph states --format csv").succeeds());
    let count = |edge: &BTreeMap<String, String>| edge["count"].parse::<f64>().unwrap();
    let leaving = edges.iter().into_group_map_by(|edge| edge["from"].as_str());
    let (mut chances, mut black_wins, mut plies) = (BTreeMap::from([("A", 1.0)]), 0.0, 0.0);
    for _ in 0..1500 {
        for (state, chance) in std::mem::take(&mut chances) {
            let Some(edges) = leaving.get(state) else {
                black_wins += if state.starts_with('~') { chance } else { 0.0 };
                continue;
            };
            plies += chance;
            let moves: f64 = edges.iter().copied().map(count).sum();
            for edge in edges {
                *chances.entry(&edge["to"]).or_default() += chance * count(edge) / moves;
            }
        }
    }
    assert_eq!(format!("{black_wins:.6} {plies:.4}"), "0.494268 48.4197");

    let counts = |edges: &[BTreeMap<String, String>]| edges.iter().map(count).collect_vec();
    assert_eq!(counts(&rows(&SITE["data/transitions.csv"])), counts(&edges));
    let in_json = graph("states");
    let in_json = items(&in_json["edges"]).iter().map(|edge| edge["count"].as_f64().unwrap());
    assert_eq!(in_json.collect_vec(), counts(&edges));
}

#[test]
fn a_moves_ends_have_columns_of_their_own() {
    let boards = rows(&run("graph boards --points 4 --rules free --format csv").succeeds());
    assert!(boards.iter().all(|row| row["points"] == "4" && row["rules"] == "free"));
    for (table, column) in [(boards, "move"), (rows(&SITE["data/transitions.csv"]), "moves")] {
        assert!(!table.is_empty());
        for row in table {
            let ends = format!("{}-{}", row["from_point"], row["to_point"]);
            assert_eq!(row[column].split(' ').next(), Some(ends.as_str()));
        }
    }
}

#[test]
fn dot_sets_each_style_once_and_has_whole_places_and_short_lines() {
    let dot = run("graph").text();
    assert_eq!(dot.matches("penwidth").count(), 4);
    assert_has(&dot, &["\"A\" [pos=\"7,1\", ", "// BBBBWWWW/.\n", "\n  \"A\" -- \"H\";\n"]);
    assert!(dot.lines().all(|line| line.chars().count() <= 120));
    for view in ["classes", "states --values", "classes --around E"] {
        let dot = run(&format!("graph {view}")).text();
        let places = dot.split("pos=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        let numbers = places.flat_map(|place| place.split(',')).collect_vec();
        assert!(numbers.len() > 9 && numbers.iter().all(|it| it.parse::<u16>().is_ok()), "{view}");
    }
}

#[test]
fn dot_keeps_to_what_vis_network_reads() {
    let dot = run(&format!("graph --values --highlight {SHORTEST_GAME}")).text();
    for key in ["margin", "width", "height", "fontsize"] {
        assert!(dot.contains(&format!("{key}=")) && !dot.contains(&format!("{key}=\"")), "{key}");
    }
    // It reads only the last defaults, and no edge in a subgraph.
    let defaults = dot.lines().rfind(|line| line.starts_with("  node [")).unwrap();
    assert_has(defaults, &["shape=box", "fillcolor=white"]);
    assert_eq!(dot.matches('{').count(), 1);
    assert!(dot.lines().all(|line| !line.contains(";0.5:") || line.contains("\"] [pos=")));
}

#[test]
#[cfg(unix)]
fn the_command_in_a_dot_file_makes_it_again() {
    let folder = Folder::empty().with("ours/site.yaml", "players: [Rua, Toru]");
    let mut files = [
        "",
        "states --rules ascher --values --around ~H* --depth 1 --bare",
        "states --only decided --round 2 --unpinned",
        "tree --from ~WBBBWWWB/. --rules first-6 --ply 3 --depth 2 --boards",
        "boards --highlight BBWW/.,~B.WW/B",
        "--content ours --bare",
    ]
    .map(|flags| folder.run(&format!("graph {flags}")).text())
    .to_vec();
    files.push(folder.run_with(&["graph", "--highlight", "A ~H\nI"]).text());
    files.extend(
        ["compressed", "classes", "states"].map(|view| text(&SITE[&format!("graphs/{view}.dot")])),
    );
    for file in files {
        let command = file.lines().nth(1).unwrap().strip_prefix("// mutorere").unwrap();
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("\"$0\" {command}"), BINARY]).current_dir(folder.path("ours"));
        assert_eq!(Ran(shell.output().unwrap()).text(), file);
        assert_eq!(command.contains("--content"), file.contains("Rua"));
    }
}

#[test]
fn every_node_of_a_picture_has_a_place() {
    for view in ["tree", "classes --points 4", "states --around G", "states --points 6"] {
        let network = graph(view);
        assert!(items(&network["nodes"]).iter().map(|node| items(&node["pos"])).all_unique());
    }
    assert_eq!(graph("boards --points 4")["nodes"][0]["pos"], Value::Null);
}

#[test]
fn a_table_with_no_edges_keeps_its_header() {
    let table = run("graph states --around A --depth 0 --format csv").text();
    assert!(table.starts_with("from,to,mover,") && table.lines().count() == 1);
}

#[test]
fn a_flag_that_makes_no_sense_is_refused() {
    for (flag, arguments) in [
        ("--only", "classes --only safe"),
        ("--around", "tree --around A"),
        ("--around", "boards --around A"),
        ("--depth", "states --depth 2"),
        ("--from", "states --from A"),
        ("--unpinned", "--unpinned --format svg"),
        ("--width", "--width 84mm"),
        ("--width", "--width 84mm --format graphml"),
        ("--bare", "--bare --format json"),
        ("--boards", "--boards --format csv"),
        ("--content", "--content content --format json"),
    ] {
        let ran = run(&format!("graph {arguments}"));
        assert_eq!((ran.0.status.code(), ran.0.stdout.len()), (Some(2), 0), "{arguments}");
        assert_has(&ran.errors(), &[&format!("`{flag}` applies to")]);
    }
}

#[test]
fn a_ply_that_changes_nothing_gets_a_warning() {
    for arguments in ["--rules ascher", "tree"] {
        let ran = run(&format!("graph {arguments} --ply 2 --format csv"));
        assert_has(&ran.errors(), &["warning: ", "--ply"]);
        assert_eq!(ran.succeeds(), run(&format!("graph {arguments} --format csv")).succeeds());
    }
    assert_eq!(run("graph tree --rules ascher --ply 2").errors(), "");
}
