//! Other programs reading our networks.

use itertools::Itertools;
use petgraph::{algo::tarjan_scc, graph::DiGraph};
use serde_json::Value;

use crate::{
    docs::examples,
    graphs::graph,
    layouts::{Picture, Xy},
    support::*,
};

fn name_at<'a>(read: &'a Value, index: &Value) -> &'a str {
    word(&read["objects"][index.as_u64().unwrap() as usize]["name"])
}

/// Checks that Graphviz reads a view without a warning, and finds the engine's edges in it.
fn read(engine: &str, arguments: &str) -> Value {
    let dot = run(&format!("graph {arguments}")).succeeds();
    let read: Value = serde_json::from_slice(&tool(&format!("{engine} -Tjson"), &dot)).unwrap();
    let found = items(&read["edges"]).iter().map(|edge| {
        let class = word(&edge["class"]).replace(" highlight", "");
        assert_eq!(edge["style"] == "dotted", class.ends_with("optional"));
        assert_eq!(
            word(&edge["penwidth"]).parse::<f32>().unwrap() > 2.0,
            class.starts_with("black")
        );
        (name_at(&read, &edge["tail"]), name_at(&read, &edge["head"]), class)
    });
    let expected = graph(&arguments.replace("--unpinned", ""));
    let edges = items(&expected["edges"]).iter().map(|edge| {
        let optional = if edge["optional"] == true { " optional" } else { "" };
        (word(&edge["from"]), word(&edge["to"]), format!("{}{optional}", word(&edge["mover"])))
    });
    assert_eq!(found.sorted().collect_vec(), edges.sorted().collect_vec(), "{arguments}");
    assert_eq!(read["directed"], expected["directed"]);
    assert_eq!(items(&read["objects"]).len(), items(&expected["nodes"]).len());
    read
}

#[test]
#[ignore = "needs Graphviz"]
fn dot_reads_every_view() {
    let decorated = format!("--values --boards --highlight {SHORTEST_GAME}");
    for view in ["compressed", "classes", "states", "tree"] {
        for options in ["", "--rules ascher", "--rules contact", "--points 6 --boards", &decorated]
        {
            read("dot", &format!("{view} {options}"));
        }
    }
    read("dot", "boards --points 4");
    // A full layout of 1,260 nodes takes `dot` minutes, so this asks for a rough one.
    read("dot -Gmclimit=0.01 -Gnslimit=0.1 -Gnslimit1=0.1 -Gsplines=line", "boards");
}

/// What Graphviz drew, with its y axis turned to point down like ours.
fn drawn(read: &Value) -> Picture {
    let number = |text: &str| text.parse::<f64>().unwrap();
    let point = |text: &str| -> Xy {
        let (x, y) = text.split_once(',').unwrap();
        [number(x), -number(y)]
    };
    let nodes = items(&read["objects"]).iter().map(|node| {
        let half = ["width", "height"].map(|side| number(word(&node[side])) * 36.0);
        (word(&node["name"]).to_owned(), (point(word(&node["pos"])), half))
    });
    let ends = |edge: &Value| ["tail", "head"].map(|end| name_at(read, &edge[end]).to_owned());
    let (loops, lines): (Vec<_>, Vec<_>) =
        items(&read["edges"]).iter().partition(|edge| edge["tail"] == edge["head"]);
    let loops = loops.into_iter().map(|edge| {
        let [node, _] = ends(edge);
        (node, word(&edge["pos"]).split(' ').map(point).collect())
    });
    Picture {
        nodes: nodes.collect(),
        lines: lines.into_iter().map(ends).collect(),
        loops: loops.collect(),
        ..Picture::default()
    }
}

/// How far along the picture each node is, from 0 to 1.
fn shares(picture: &Picture, axis: usize) -> Vec<f64> {
    let places = picture.nodes.values().map(|(centre, _)| centre[axis]);
    let (least, most) = places.clone().minmax().into_option().unwrap();
    places.map(|place| (place - least) / (most - least)).collect()
}

#[test]
#[ignore = "needs Graphviz"]
fn every_engine_keeps_our_layout_and_its_loops_clear() {
    let views = ["compressed", "classes", "states", "classes --points 6", "classes --around E"];
    for (view, options) in views.into_iter().cartesian_product(["", "--values", "--boards"]) {
        let arguments = format!("{view} {options}");
        let ours = Picture::of(&arguments);
        for engine in ["dot", "neato", "neato -n"] {
            let theirs = drawn(&read(engine, &arguments));
            assert_eq!(
                (theirs.crossings(), theirs.loops.len()),
                (ours.crossings(), ours.loops.len())
            );
            theirs.assert_loops_are_clear();
            for axis in [0, 1] {
                let mut pairs = shares(&ours, axis).into_iter().zip_eq(shares(&theirs, axis));
                assert!(
                    pairs.all(|(one, other)| (one - other).abs() < 0.01),
                    "{engine} {arguments}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn an_unpinned_layout_is_left_to_graphviz() {
    let dot = run("graph --unpinned").text();
    assert!(["pos=", "pin=", "layout=", "port="].iter().all(|key| !dot.contains(key)));
    let [layered, sprung] = ["dot", "neato"].map(|engine| drawn(&read(engine, "--unpinned")));
    assert_ne!(layered.nodes, sprung.nodes);
}

#[test]
#[ignore = "needs Graphviz"]
fn three_edits_restyle_the_network_and_move_a_node() {
    let dot = run("graph").text();
    let edited = dot
        .replacen("penwidth=2.8, style=solid, color=black", "penwidth=4, style=solid, color=red", 1)
        .replacen("fillcolor=white", "fillcolor=wheat", 1)
        .replacen("\"X\" [pos=\"4,0\"", "\"X\" [pos=\"3,0\"", 1);
    let [before, after] = [dot, edited]
        .map(|dot| serde_json::from_slice::<Value>(&tool("dot -Tjson", dot.as_bytes())).unwrap());

    let is_red = |edge: &&Value| edge["color"] == "red" && edge["penwidth"] == "4";
    let red = items(&after["edges"]).iter().filter(is_red).map(|edge| word(&edge["class"]));
    assert_eq!(red.collect_vec(), ["black"; 19]);
    assert!(items(&after["objects"]).iter().all(|node| node["fillcolor"] == "wheat"));
    let [before, after] = [before, after].map(|read| drawn(&read));
    assert_eq!(after.at("X"), [before.at("M")[0], before.at("X")[1]]);
    assert!(after.nodes.keys().all(|id| id == "X" || after.at(id) == before.at(id)));
}

/// Runs a script with `input` as its standard input. `PYTHON` may name the interpreter.
fn python(script: &str, input: &[u8]) -> Value {
    python_in(&Folder::empty(), script, input)
}

fn python_in(folder: &Folder, script: &str, input: &[u8]) -> Value {
    let mut command =
        std::process::Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
    command.args(["-c", script]).current_dir(folder.path("")).stdin(holding(input));
    Ran(command.output().unwrap()).json()
}

#[test]
#[ignore = "needs networkx and numpy"]
fn the_manuals_recipe_gives_the_adjacency_matrix_and_the_components() {
    let folder = Folder::empty();
    folder.run("graph states -o states.graphml").succeeds();
    let recipe = examples("docs/figures.md", "python").pop().unwrap();
    let report = "import json; print(json.dumps([names, matrix.tolist(), components]))";
    let (names, matrix, components): (Vec<String>, Vec<Vec<f64>>, Vec<Vec<String>>) =
        serde_json::from_value(python_in(&folder, &(recipe + report), b"")).unwrap();

    let mut reference = DiGraph::<&str, ()>::new();
    let nodes = names.iter().map(|name| reference.add_node(name)).collect_vec();
    let place = |name: &str| names.iter().position(|each| each == name).unwrap();
    for row in rows(&data("states.csv")) {
        let next = row["next"].split_whitespace().map(place).collect_vec();
        let from = place(&row["name"]);
        let expected = (0..92).map(|to| f64::from(next.contains(&to)));
        assert_eq!(matrix[from], expected.collect_vec());
        reference.extend_with_edges(next.iter().map(|&to| (nodes[from], nodes[to])));
    }
    let expected = tarjan_scc(&reference).into_iter().map(|component| {
        component.into_iter().map(|node| reference[node].to_owned()).sorted().collect_vec()
    });
    assert_eq!(components.into_iter().sorted().collect_vec(), expected.sorted().collect_vec());
}

#[test]
#[ignore = "needs pydot"]
fn pydot_reads_the_edges_and_the_legend() {
    let script = "import json, sys, pydot
[graph] = pydot.graph_from_dot_data(sys.stdin.buffer.read().decode())
json.dump([len(graph.get_edges()), graph.get_label()], sys.stdout)";
    let read = python(script, &run("graph --values").succeeds());
    assert_eq!(read[0], 37);
    assert_has(word(&read[1]), &["Mū Tōrere", "Light line: a move by White", "a draw"]);
}

#[test]
#[ignore = "needs networkx"]
fn networkx_loads_the_json_as_node_link_data_and_loses_no_edge() {
    // Before version 3.6 it must be told that the list is called `edges`.
    let script = "import inspect, json, sys, networkx
key = 'edges' if 'edges' in inspect.signature(networkx.node_link_graph).parameters else 'link'
graph = networkx.node_link_graph(json.load(sys.stdin.buffer), **{key: 'edges'})
json.dump([len(graph), graph.size(), graph.is_directed(), graph.graph['rules']], sys.stdout)";
    for (view, nodes, edges, is_directed) in [
        ("compressed", 26, 37, false),
        ("states --values", 92, 140, true),
        ("boards", 1260, 2160, true),
    ] {
        let read = python(script, &run(&format!("graph {view} --format json")).succeeds());
        assert_eq!(read, serde_json::json!([nodes, edges, is_directed, "jelliss"]));
    }
    // On four points a class has a loop of each colour.
    let twins = graph("classes --points 4");
    assert_eq!(python(script, twins.to_string().as_bytes())[1], items(&twins["edges"]).len());
}

#[test]
#[ignore = "needs networkx"]
fn networkx_reads_from_graphml_what_the_json_says() {
    let script = "import json, sys, networkx
graph = networkx.read_graphml(sys.stdin.buffer)
json.dump([graph.is_directed(), dict(graph.nodes(data=True)), list(graph.edges(data=True))], sys.stdout)";
    let traced = format!("states --values --highlight {SHORTEST_GAME}");
    for arguments in [&traced, "compressed --values", "tree --round 1", "boards --points 4"] {
        let read = python(script, &run(&format!("graph {arguments} --format graphml")).succeeds());
        let expected = graph(arguments);
        let is_directed = expected["directed"] == true;
        assert_eq!(read[0], is_directed);
        assert_eq!(read[1].as_object().unwrap().len(), items(&expected["nodes"]).len());
        let graphml_id = |id: &Value| {
            format!("n{}", items(&expected["nodes"]).iter().position(|it| it["id"] == *id).unwrap())
        };
        for node in items(&expected["nodes"]) {
            let theirs = &read[1][graphml_id(&node["id"])];
            for key in ["name", "board", "mover", "start", "repeat", "highlighted"] {
                assert_eq!(theirs[key], node[key], "{key} of {node}");
            }
            assert_eq!(
                ["x", "y"].map(|key| theirs[key].as_f64()),
                [0, 1].map(|axis| node["pos"][axis].as_f64())
            );
            for mark in node["values"].as_array().into_iter().flatten() {
                let side =
                    if is_directed { String::new() } else { format!("{}_", word(&mark["mover"])) };
                for key in ["value", "plies", "reachable"] {
                    assert_eq!(theirs[format!("{side}{key}")], mark[key], "{key} of {node}");
                }
            }
        }
        let summary = |mut ends: [String; 2], edge: &Value| {
            if !is_directed {
                ends.sort_unstable();
            }
            let fields =
                ["mover", "optional", "move", "highlighted", "count"].map(|key| &edge[key]);
            format!("{ends:?} {fields:?}")
        };
        let theirs = items(&read[2])
            .iter()
            .map(|edge| summary([0, 1].map(|end| word(&edge[end]).into()), &edge[2]));
        let ours = items(&expected["edges"])
            .iter()
            .map(|edge| summary(["from", "to"].map(|end| graphml_id(&edge[end])), edge));
        assert_eq!(theirs.sorted().collect_vec(), ours.sorted().collect_vec());
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn names_stay_text_in_dot() {
    let folder = Folder::empty().with("content/site.yaml", r#"players: ['"Rua" \N &lt;', '<b>']"#);
    let picture = text(&tool("dot -Tsvg", &folder.run("graph --content content").succeeds()));
    assert_has(&picture, &[r"a move by &quot;Rua&quot; \N &amp;lt;", "a move by &lt;b&gt;"]);

    // These words are in comments too.
    folder.write("content/words.ftl", "legend-loop =\n    one */ \\\n    extra -- node");
    let dot = folder.run("graph --content content").succeeds();
    assert_has(&text(&dot), &["// one */ \\ extra -- node\n"]);
    assert_eq!(text(&tool("dot -Tplain", &dot)).matches("\nnode ").count(), 26);
}

#[test]
#[ignore = "needs librsvg and poppler"]
fn other_viewers_read_every_picture() {
    for (view, label) in
        [("compressed", "Y*"), ("classes", "Q*"), ("states", "~H*"), ("tree", "~L*")]
    {
        let picture = |format| run(&format!("graph {view} --values --format {format}")).succeeds();
        assert!(tool("rsvg-convert", &picture("svg")).starts_with(b"\x89PNG"));
        assert_has(
            &text(&tool("pdftotext - -", &picture("pdf"))),
            &[label, "Mū Tōrere", "jelliss rules"],
        );
    }
}
