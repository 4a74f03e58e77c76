//! The source is arranged as `docs/architecture.md` says.

use std::fs;

use crate::support::*;

/// The top-level modules, in the order in which `lib.rs` declares them.
fn modules() -> Vec<String> {
    let root = fs::read_to_string(repository("src/lib.rs")).unwrap();
    let names =
        root.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    names.map(|name| name.trim_end_matches(';').to_owned()).collect()
}

/// The first name in each path of a file's `use crate::…`.
fn imported_modules(source: &str) -> Vec<&str> {
    let Some((_, rest)) = source.split_once("\nuse crate::") else { return Vec::new() };
    let paths = rest.split(';').next().unwrap();
    let outermost = paths.strip_prefix('{').unwrap_or(paths);
    let mut depth = 0;
    let items = outermost.split(move |letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == ',' && depth == 0
    });
    items
        .filter_map(|item| item.trim().split([':', '}']).next())
        .filter(|name| !name.is_empty())
        .collect()
}

#[test]
fn each_module_imports_only_those_above_it() {
    let modules = modules();
    let mut imports = 0;
    for entry in walkdir::WalkDir::new(repository("src")).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(repository("src")).unwrap().with_extension("");
        let top = path.iter().next().unwrap_or_default();
        let Some(rank) = modules.iter().position(|module| top == module.as_str()) else { continue };
        for import in imported_modules(&fs::read_to_string(entry.path()).unwrap_or_default()) {
            assert!(
                modules[..=rank].iter().any(|module| module == import),
                "{path:?} imports {import}"
            );
            imports += 1;
        }
    }
    assert!(imports > 200);
}

#[test]
fn every_file_that_the_tour_names_is_there() {
    let tour = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let is_a_file =
        |code: &&str| ["src/", "templates/", "tests/"].iter().any(|top| code.starts_with(top));
    let files: Vec<_> =
        tour.split('`').filter(is_a_file).filter(|path| !path.contains("NAME")).collect();
    assert!(files.len() > 20);
    for file in files {
        assert!(repository(file).exists(), "{file}");
    }
}
