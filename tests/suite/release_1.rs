//! What the first release stored, answered and published must keep working. The files in
//! `tests/data/release-1` are that release's own, and are never regenerated.

use std::fs;

use serde_json::Value;

use crate::{
    site::{assert_links_work, values},
    support::*,
};

/// Every file and anchor that the release's site had, except figures that are named by a hash.
fn assert_has_its_addresses(site: &Files) {
    let addresses = text(&data("release-1/addresses.txt"));
    assert_eq!(addresses.lines().count(), 493);
    for line in addresses.lines() {
        let mut words = line.split(' ');
        let path = words.next().unwrap();
        let file = site.get(path).unwrap_or_else(|| panic!("{path} has gone"));
        for anchor in words {
            let ids = values(str::from_utf8(file).unwrap(), "id");
            assert!(ids.contains(&anchor), "{path}#{anchor} has gone");
        }
    }
}

/// A later answer may have more fields, and a node may have moved.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(key, then)| now.get(key).is_some_and(|now| key == "pos" || holds(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn its_addresses_are_all_on_the_site() {
    assert_has_its_addresses(&SITE);
}

#[test]
fn its_content_builds_whole_into_its_output_folder() {
    let manifest = data("release-1/manifest.json");
    let folder = Folder::empty().with("output/.mutorere-manifest.json", &manifest);
    for path in items(&serde_json::from_slice::<Value>(&manifest).unwrap()["files"]) {
        folder.write(&format!("output/{}", word(path)), "from the first release");
    }
    let content = repository("tests/data/release-1/content");
    let ran = folder.run_with(&["build", "--content", content.to_str().unwrap()]);
    assert!(!ran.errors().contains("warning"), "{}", ran.errors());
    ran.succeeds();
    let site = folder.files("output");
    assert!(site.values().all(|bytes| bytes != b"from the first release"));
    assert_has_its_addresses(&site);
    assert_links_work(&site);
}

#[test]
fn its_json_answers_still_hold() {
    let answers = fs::read_to_string(repository("tests/data/release-1/answers.jsonl")).unwrap();
    assert!(answers.lines().count() >= 10);
    for line in answers.lines() {
        let (command, then): (String, Value) = serde_json::from_str(line).unwrap();
        let now = run(&command).json();
        assert!(holds(&now, &then), "`{command}` gave\n{then}\nand now gives\n{now}");
    }
}
