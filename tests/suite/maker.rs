//! A site with and without the sheet maker. `tests/browser/maker.test.js` runs the maker itself.

use crate::support::*;

/// The build only packs the module, so any bytes will stand in for it.
fn with_module(folder: Folder) -> Folder {
    folder.with("module/maker.js", "// bindings").with("module/maker_bg.wasm", "\0asm")
}

const OFFER: &str = "# Class\n\n```sheets\nmaker: true\n```\n";

#[test]
fn every_page_links_to_the_maker_only_its_own_loads_it_and_a_site_without_it_never_mentions_it() {
    let folder = with_module(Folder::empty().with("content/index.md", OFFER));
    folder.run("build --content content --maker module").succeeds();
    assert_has(&folder.read("output/index.html"), &[r#"<a href="maker.html">The sheet maker</a>"#]);
    assert_has(&folder.read("output/positions/h.html"), &[r#"href="../maker.html""#]);
    for (path, bytes) in folder.files("output") {
        let loads_it = path.ends_with(".html") && text(&bytes).contains("assets/maker/");
        assert_eq!(loads_it, path == "maker.html", "{path}");
    }

    folder.run("build --content content").succeeds();
    for (path, bytes) in folder.files("output") {
        let contents = String::from_utf8_lossy(&bytes);
        assert!(!path.contains("maker") && !contents.contains("maker.html"), "{path}");
    }
    assert!(!folder.path("output/assets/maker").exists());
}

#[test]
fn an_authors_own_page_keeps_the_makers_name() {
    let folder = Folder::empty().with("content/index.md", OFFER);
    let folder = with_module(folder.with("content/maker.md", "# Who made this"));
    folder
        .run("build --content content --maker module")
        .warns(&["takes the place of the generated maker.html"]);
    assert_has(&folder.read("output/maker.html"), &["Who made this"]);
    assert!(!folder.read("output/index.html").contains("The sheet maker"));
}

#[test]
fn a_missing_module_is_named_with_the_script_that_makes_it() {
    Folder::empty().run("build --maker nowhere").fails(&["maker.js", "scripts/site-with-maker"]);
}

#[test]
fn a_translator_can_list_just_what_the_maker_needs() {
    let listing = run("words --only maker").text();
    assert_has(&listing, &["maker-download =", "play-style-star =", "sheet-puzzles-task ="]);
    assert!(!listing.contains("position-play ="));
}
