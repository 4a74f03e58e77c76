//! Other programs reading our networks.

use itertools::Itertools;
use serde_json::Value;

use crate::{graphs::graph, support::*};

/// Checks that Graphviz reads a view without a warning, and finds the engine's edges in it.
fn read(engine: &str, arguments: &str) -> Value {
    let dot = run(&format!("graph {arguments}")).succeeds();
    let read: Value = serde_json::from_slice(&tool(&format!("{engine} -Tjson"), &dot)).unwrap();
    let id = |index: &Value| word(&read["objects"][index.as_u64().unwrap() as usize]["name"]);
    let found = items(&read["edges"]).iter().map(|edge| {
        let class = word(&edge["class"]).replace(" highlight", "");
        assert_eq!(edge["style"] == "dotted", class.ends_with("optional"));
        assert_eq!(
            word(&edge["penwidth"]).parse::<f32>().unwrap() > 2.0,
            class.starts_with("black")
        );
        (id(&edge["tail"]), id(&edge["head"]), class)
    });
    let expected = graph(arguments);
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

#[test]
#[ignore = "needs Graphviz"]
fn neato_keeps_our_layouts() {
    for (view, options) in ["compressed", "classes", "states"].into_iter().cartesian_product([
        "",
        "--values",
        "--boards --values",
    ]) {
        let arguments = format!("{view} {options}");
        let (read, ours) = (read("neato -n", &arguments), graph(&arguments));
        let theirs = items(&read["objects"])
            .iter()
            .map(|node| {
                word(&node["pos"])
                    .split(',')
                    .map(|number| number.parse::<f64>().unwrap())
                    .collect_vec()
            })
            .collect_vec();
        for (axis, direction) in [(0, 1.0), (1, -1.0)] {
            let stretched = |places: Vec<f64>| {
                let (least, most) = places.iter().copied().minmax().into_option().unwrap();
                places.into_iter().map(move |place| (place - least) / (most - least))
            };
            let ours = stretched(
                items(&ours["nodes"])
                    .iter()
                    .map(|node| direction * node["pos"][axis].as_f64().unwrap())
                    .collect(),
            );
            assert!(
                ours.zip(stretched(theirs.iter().map(|place| place[axis]).collect()))
                    .all(|(one, other)| (one - other).abs() < 0.01)
            );
        }
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn names_stay_text_in_dot() {
    let folder =
        Folder::empty().with("content/site.yaml", r#"players: ['"Rua" \N &lt;', '<b>']"#).built();
    let picture = text(&tool("dot -Tsvg", folder.read("output/graphs/compressed.dot").as_bytes()));
    assert_has(&picture, &[r"a move by &quot;Rua&quot; \N &amp;lt;", "a move by &lt;b&gt;"]);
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
