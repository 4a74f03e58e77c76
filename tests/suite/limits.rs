use crate::support::*;

#[test]
fn commands_state_their_limits() {
    run("stats --points 30").fails(&["limit of 28"]);
    run("stats --points 7").fails(&["even number"]);
    run("graph tree --depth 101").fails(&["limit of 100"]);
    run("graph states --points 12 --format png").fails(&["limit of 300", "DOT", "`sfdp`"]);
    run("graph tree --points 28 --depth 100 --format svg").fails(&["limit of 300", "depth"]);
    run("graph boards --points 28").fails(&["limit of 250,000"]);
    run("sheet blank --count 1001").fails(&["limit of 1000"]);
    run("sheet blank --per-page 49").fails(&["limit of 48"]);
    run("sheet cards --points 28").fails(&["limit of 1000"]);
    run(&format!("sheet board --title {}", "x".repeat(301))).fails(&["limit of 300"]);
}

#[test]
fn content_states_its_limits() {
    let check =
        |path: &str, text: String| Folder::edition().with(&format!("content/{path}"), text).check();
    check("long.md", "x".repeat((1 << 20) + 1)).fails(&["long.md", "limit of 1 MiB"]);
    check("deep.md", ">".repeat(100_000)).fails(&["deep.md:1:33", "limit of 32"]);
    check("site.yaml", format!("title: {}", "[".repeat(500_000)))
        .fails(&["site.yaml:1:40", "limit of 32"]);
    check(&format!("{}x.md", "a/".repeat(34)), String::new()).fails(&["limit of 32"]);
    check("big.md", "[[count: wins points=22]]".into()).fails(&["limit of 20 points"]);

    let folder = Folder::edition();
    (0..5001).for_each(|number| folder.write(&format!("content/{number}.md"), ""));
    folder.check().fails(&["limit of 5,000 pages"]);
}

#[test]
fn a_site_grows_in_proportion_to_its_pages() {
    let size = |pages: usize| {
        let folder = Folder::edition();
        (0..pages).for_each(|number| {
            folder.write(&format!("content/page-{number:04}.md"), "See [[H*]].")
        });
        let site = folder.pages().files().clone();
        assert_has(
            &text(&site["assets/all-pages.html"]),
            &[&format!("page-{:04}.html", pages - 1)],
        );
        site.values().map(Vec::len).sum::<usize>() as f64
    };
    let [fifty, hundred, thousand] = [50, 100, 1000].map(size);
    assert!((thousand - hundred) / 900.0 < 1.05 * (hundred - fifty) / 50.0);
}

#[test]
fn a_flood_of_errors_shows_the_first_hundred_and_counts_the_rest() {
    for mistake in ["[[??]] ", "[a](#b)\n"] {
        let folder = one_page(mistake.repeat(20_000));
        let errors = folder.check().fails(&["20,000 errors, of which 19,900 are not shown"]);
        assert_eq!(errors.matches("error: ").count(), 100);
        assert!(errors.len() < 100_000);
    }
}

#[test]
fn a_comparison_and_a_title_from_a_heading_stop_at_their_limits() {
    let folder = Folder::edition()
        .with("content/many.md", format!("```compare\n{}```", "- position: A\n".repeat(1001)))
        .with("content/long.md", format!("# {}", "ā".repeat(301)));
    let pages = folder.check().warns(&["limit of 1000 boards", "many.md:1002:3", "limit of 300"]);
    assert_eq!(pages.read("many.html").matches("data-board").count(), 1000);
    assert_has(&pages.read("index.html"), &[&format!(">{}…<", "ā".repeat(299))]);
    assert_has(&pages.read("long.html"), &[&"ā".repeat(301)]);
}
