use std::process::{Command, Stdio};

use itertools::Itertools;
use serde_json::json;

use crate::support::*;

#[test]
fn show_gives_the_value_of_a_position_and_its_moves() {
    let shown = run("show h-star-w --json").json();
    for (key, value) in
        [("name", "~H*"), ("board", ".WWWBBBB/W"), ("mover", "white"), ("value", "win")]
    {
        assert_eq!(shown[key], value);
    }
    assert_eq!((&shown["plies"], &shown["reachable"]), (&json!(1), &json!(true)));
    assert_eq!(
        shown["moves"][0],
        json!({"move": "2-1", "to": "Z*", "board": "W.WWBBBB/W", "value": "win", "plies": 1})
    );
}

#[test]
fn show_keeps_a_spelt_boards_orientation_and_size() {
    let shown = run("show wwwwbbbb/.-w --json").json();
    assert_eq!([&shown["name"], &shown["board"]], ["~A", "WWWWBBBB/."]);
    assert_eq!(run("show WWWBBB/. --json").json()["name"], "BBBWWW/.");
    assert_eq!(run("show a* --json").json()["name"], "A");
}

#[test]
fn show_draws_the_board_and_says_which_ply_it_assumed() {
    let shown = run("show A --rules ASCHER").text();
    assert_eq!(["(B)", "(W)", "( )"].map(|cell| shown.matches(cell).count()), [4, 4, 1]);
    assert_has(&shown, &["at ply 0", "a draw"]);
    assert_has(
        &run("show A --rules ascher --ply 4").text(),
        &["has lapsed", "a win for Black in 1 ply"],
    );
}

#[test]
fn solve_lists_lines_and_succeeds_when_there_are_none() {
    let line: Vec<_> = SHORTEST_GAME.split(',').collect();
    assert_eq!(run("solve --to z-star --json").json(), json!({"plies": 6, "lines": [line]}));
    assert_eq!(run("solve --to X --json").json(), json!({"plies": null, "lines": []}));
    assert_has(&run("solve --to X").text(), &["no line"]);
}

#[test]
fn bests_game_is_legal_under_aschers_rule() {
    let replayed = run(&format!("replay {BESTS_GAME} --rules ascher --json")).json();
    assert_eq!((&replayed["winner"], &replayed["mistakes"]), (&json!("white"), &json!([6, 7])));
    assert_eq!(items(&replayed["line"]).len(), 11);
    assert_eq!(
        run("replay 4c 54 --json").json(),
        json!({"line": ["A", "~H", "I"], "winner": null, "mistakes": []})
    );
}

#[test]
fn an_illegal_move_gets_its_number_its_reason_and_the_rules_that_allow_it() {
    run(&format!("replay {BESTS_GAME}")).fails(&["move 10", "between two of its own", "`ascher`"]);
    run("replay 2-c").fails(&["move 1", "legal under `free`"]);
    run("replay 4-c 6-4").fails(&["move 2", "not next to", "no rule set"]);
    run("replay 5-c").fails(&["belongs to the other side"]);
    run("replay 2-c 5-2 --rules free").fails(&["move 2", "already over"]);
    run("replay 4-c 9-4").fails(&["move 2", "no point 9"]);
}

#[test]
fn bad_positions_are_explained() {
    run("show H**").fails(&["no position named `H**`", "A to Z"]);
    run("show BBBBBWWW/.").fails(&["each side has four counters"]);
    run("show BBBBWWWW").fails(&["must end with `/`"]);
    run("show H --points 6").fails(&["8 points, not 6", "BBBWWW/."]);
}

#[test]
fn a_star_that_the_shell_expanded_is_explained() {
    for arguments in [
        "show Cargo.toml",
        "show Cargo.lock Cargo.toml",
        "solve --to Cargo.lock Cargo.toml",
        "graph --highlight Cargo.toml",
        "sheet cards --positions Cargo.toml",
    ] {
        run(arguments).fails(&["shell", "`c-star`"]);
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        "",
        "frob",
        "show",
        "stats --rules chess",
        "graph states --depth 3",
        "board A -o a.txt",
        "board A -o a.png --format svg",
    ] {
        assert_eq!(run(arguments).0.status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn every_command_has_examples_that_completions_know() {
    let script = run("completions bash").text();
    for command in
        "build check serve init words graph board sheet show solve replay stats completions"
            .split(' ')
    {
        assert_has(
            &run(&format!("{command} --help")).text(),
            &["Examples:", &format!("mutorere {command}")],
        );
        assert_has(&script, &[command]);
    }
}

#[test]
fn an_extension_picks_the_format() {
    let folder = Folder::empty();
    for (file, start) in [("a.svg", &b"<svg"[..]), ("a.PDF", b"%PDF"), ("a.png", b"\x89PNG")] {
        assert_eq!(folder.run(&format!("board A --moves --style star -o {file}")).succeeds(), b"");
        assert!(folder.files("")[file].starts_with(start));
    }
    folder.run("board A -o nowhere/a.svg").fails(&["cannot write nowhere/a.svg"]);
}

#[test]
fn a_board_has_numbers_a_mover_and_arrows() {
    let picture = run("board WWWWBBBB/.-w --moves").text();
    assert_has(
        &picture,
        &[
            "data-board=\"WWWWBBBB/.\"",
            ">8</text>",
            ">White to move</text>",
            "Arrows: 1 to the centre and 4 to the centre.",
        ],
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = Command::new(BINARY);
    let mut child = command
        .args(["graph", "boards"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let ran = Ran(child.wait_with_output().unwrap());
    assert_eq!(ran.errors(), "");
    ran.succeeds();
}

#[test]
fn init_writes_the_built_in_edition_and_never_overwrites() {
    // Only the credits are left out, so with those put back it is the same site.
    let folder = Folder::initialised();
    let built_in = std::fs::read_to_string(repository("content/site.yaml")).unwrap();
    for (copied, original) in folder.read("content/site.yaml").lines().zip_eq(built_in.lines()) {
        let is_credit =
            ["author:", "date:", "licence:"].iter().any(|key| original.starts_with(key));
        assert!(if is_credit { copied.starts_with('#') } else { copied == original }, "{copied}");
    }
    // A second build of the same content gives the same bytes.
    let folder = folder.with("content/site.yaml", built_in).built();
    assert_same_files(&folder.files("output"), &SITE);

    let folder = Folder::empty().with("mine/rules.md", "Mine");
    folder.run("init mine").fails(&["rules.md already exists"]);
    assert_eq!(folder.files("mine"), Files::from([("rules.md".into(), b"Mine".into())]));
}

#[test]
fn check_passes_the_built_in_content_strictly_and_writes_nothing() {
    let folder = Folder::empty();
    folder.run("check --strict").succeeds();
    assert!(folder.files("").is_empty());
    folder.run("check --content nowhere").fails(&["cannot read nowhere"]);
}

#[test]
fn random_play_agrees_with_the_reference() {
    for (game, black_wins, plies) in [
        ("", 0.494268, 48.4197),
        ("--rules ascher", 0.520688, 34.2732),
        ("--rules one-each", 0.390516, 26.7049),
        ("--rules first-only", 0.390516, 26.7049),
        ("--rules free", 0.695258, 13.8524),
        ("--points 6", 0.456140, 82.0),
        ("--points 6 --rules one-each", 0.471591, 61.75),
        ("--points 10", 0.478304, 38.3437),
    ] {
        let random = &run(&format!("stats --random --json {game}")).json()["random"];
        assert!((random["black_wins"].as_f64().unwrap() - black_wins).abs() < 1e-6, "{game}");
        assert!((random["plies"].as_f64().unwrap() - plies).abs() < 1e-4, "{game}");
    }
}

#[test]
fn random_play_is_null_if_it_may_never_end_and_absent_unless_asked_for() {
    for game in ["--rules contact", "--points 4"] {
        let stats = run(&format!("stats --random --json {game}")).json();
        assert_eq!(stats.get("random"), Some(&json!(null)));
    }
    assert_eq!(run("stats --json").json().get("random"), None);
    assert!(run("stats --random --json --points 14").json()["random"]["plies"].is_f64());
    run("stats --random --points 22").fails(&["limit", "20"]);
}
