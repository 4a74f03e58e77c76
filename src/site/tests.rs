//! Arbitrary text, from the directive parsers through to both renderings.

use std::sync::LazyLock;

use itertools::Itertools;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{links::resolve_links, published::LeftOut};
use crate::{
    content::{Folder, Settings},
    figure::{Context, Solutions},
    options::Keyword,
    page::{
        Expander, ParsedPage, SiteContext, directives::BlockKind, html::html_page,
        markdown::MarkdownFiles,
    },
    problem::{Problems, Source},
    sheet::Sheet,
};

/// Pieces of Markdown, YAML and directives, with `¦` between them.
const SCRAPS: &str = "[[¦]]¦[¦]¦(¦)¦](x.md)¦](index.html)¦![¦|¦\\¦`¦```¦\n¦\n\n¦ ¦\t¦: ¦:¦,¦=¦'¦\"¦\
    - ¦> ¦# ¦ #1¦---\n¦*¦&¦!¦~¦?¦{¦}¦<a href=\"¦ā¦\u{2028}¦A¦~H¦I*¦BBWW/.¦4-c¦6¦true¦line¦count¦\
    list¦value¦moves¦stalemates¦position¦positions¦to¦from¦set¦of¦view¦tree¦title¦caption¦points¦\
    [^a]¦[^a]: ¦~~¦{#a}¦<!--¦-->¦<p id=a>¦<script>¦</script>¦<div ¦$¦$$¦%¦|-|-|\n¦\
    [x] ¦“¦”¦– ¦rules¦ascher¦highlight¦kind¦players";

static SETTINGS: LazyLock<Settings> = LazyLock::new(|| {
    Settings::read(
        &Source::default(),
        Default::default(),
        &Folder::BuiltIn,
        &mut Default::default(),
    )
});
static CONTEXT: LazyLock<Context> =
    LazyLock::new(|| Context::new(&SETTINGS.words, Solutions::default()));

fn scrap() -> impl Strategy<Value = &'static str> {
    select(SCRAPS.split('¦').collect_vec())
}

fn scraps() -> impl Strategy<Value = String> {
    let jumble = prop::collection::vec(scrap(), 0..14).prop_map(|scraps| scraps.concat());
    prop_oneof![9 => jumble, 1 => any::<String>()]
}

fn yaml() -> impl Strategy<Value = String> {
    let line = (scrap(), scraps()).prop_map(|(key, value)| format!("{key}: {value}\n"));
    prop_oneof![scraps(), prop::collection::vec(line, 0..3).prop_map(|lines| lines.concat())]
}

fn pages() -> impl Strategy<Value = String> {
    prop_oneof![
        scraps(),
        (scraps(), scraps()).prop_map(|(before, inside)| format!("{before}[[{inside}]]")),
        (select(&["line", "count", "list", "value"]), scraps())
            .prop_map(|(kind, rest)| format!("[[{kind}: {rest}]]")),
        (select(BlockKind::words()), yaml())
            .prop_map(|(kind, yaml)| format!("```{kind}\n{yaml}\n```")),
        (select(BlockKind::words()), yaml())
            .prop_map(|(kind, yaml)| format!("-\t```{kind}\n{yaml}\n```").replace('\n', "\n\t")),
        yaml().prop_map(|yaml| format!("---\n{yaml}\n---\n")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        // CI asks for more, through PROPTEST_CASES.
        cases: 3_000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_page_builds_or_has_errors_with_places(text in pages()) {
        let mut problems = Problems::default();
        let (page, unread) = ParsedPage::parse("index".into(), Source { file: "index.md".into(), text });
        let (document, unexpanded) = Expander::new(&CONTEXT).document(page);
        let mut documents = [document];
        resolve_links(&mut documents, &Default::default(), &LeftOut::default(), &mut problems);
        let site = SiteContext {
            settings: &SETTINGS,
            chapters: vec![&documents[0]],
            full_list: None,
            playable: None,
            sheets: &[],
            stylesheets: Vec::new(),
            has_book: false,
            has_maker: false,
            boards: Default::default(),
        };
        prop_assert!(html_page(&documents[0], &site, Some(0)).ends_with("</html>\n"));
        prop_assert!(MarkdownFiles::new(&documents, &site).files.iter().any(|(path, _)| path == "index.md"));
        for problem in [unread.0, unexpanded.0, problems.0].concat() {
            prop_assert!(problem.to_string().contains("--> index.md:"), "{}", problem);
        }
    }

    #[test]
    fn any_sheet_file_is_read_or_has_errors_with_places(text in yaml()) {
        let source = Source { file: "sheet.yaml".into(), text };
        if let Err(problems) = Sheet::from_yaml(&source.text) {
            prop_assert!(source.place(problems).to_string().contains("--> sheet.yaml:"));
        }
    }
}
