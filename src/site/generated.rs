//! The pages that no author writes. Each is Markdown made from a template, and from then on is
//! treated like any other page.

use askama::Template;
use itertools::Itertools;
use rayon::prelude::*;

use super::expand::Engine;
use crate::{
    analysis::lines,
    content::{
        Settings, Source,
        block::Body,
        page::{Page, Part},
    },
    english,
    game::{Position, Rules, Size},
    notation::{name, slug, spelling},
    render::{address::relative, fill, html::MENU_LENGTH},
};

/// The page that lists every chapter, when there are too many for the menu.
pub const FULL_LIST: &str = "assets/all-pages";

#[derive(Template)]
#[template(path = "pages/position.md")]
struct PositionPage {
    name: String,
    slug: String,
    complement: String,
    spelling: String,
    is_stalemate: bool,
    differs_under_ascher: bool,
    /// One shortest line from the start, if there is any.
    route: Option<String>,
    plies: String,
    /// The address of a game from here, if the edition has a board to play on.
    game: Option<String>,
}

#[derive(Template)]
#[template(path = "pages/positions.md")]
struct PositionsPage;

#[derive(Template)]
#[template(path = "pages/contents.md")]
struct ContentsPage<'a> {
    title: &'a str,
}

/// Each page, and whether it belongs in the menu.
pub fn pages(authored: &[Page], settings: &Settings, engine: &Engine) -> Vec<(Page, bool)> {
    let solution = engine.solutions.get(Size::EIGHT, Rules::Jelliss);
    let ascher = engine.solutions.get(Size::EIGHT, Rules::Ascher);
    let routes = lines::routes(solution.start()).expect("eight points are well within the limits");
    let is_player =
        |part: &Part| matches!(part, Part::Block(block) if matches!(block.body, Body::Play(_)));
    let playable =
        authored.iter().filter(|page| page.parts.iter().any(|(part, _)| is_player(part)));
    let playable = playable.min_by_key(|page| page.path != "index");

    let position_page = |state: Position| {
        let route = routes.get(&state.state());
        let page = PositionPage {
            name: name(state),
            slug: slug(state),
            complement: slug(state.complement()),
            spelling: spelling(state),
            is_stalemate: state.is_stalemate(),
            differs_under_ascher: ascher.value(state.under(Rules::Ascher)) != solution.value(state),
            route: route.map(|route| route.iter().copied().map(slug).join(" ")),
            plies: english::plies(route.map_or(0, |route| route.len() - 1)),
            game: playable.map(|page| {
                format!(
                    "{}#from={}",
                    relative("positions/", &format!("{}.html", page.path)),
                    slug(state)
                )
            }),
        };
        (parse(&format!("positions/{}", slug(state)), &page), false)
    };
    let mut pages: Vec<_> = solution.states().into_par_iter().map(position_page).collect();
    pages.push((parse("positions/index", &PositionsPage), true));
    let has_home = authored.iter().any(|page| page.path == "index");
    if !has_home {
        pages.push((parse("index", &ContentsPage { title: &settings.title }), true));
    }
    if authored.len() + 1 + usize::from(!has_home) > MENU_LENGTH {
        pages.push((parse(FULL_LIST, &ContentsPage { title: "All pages" }), true));
    }
    pages
}

fn parse(path: &str, template: &impl Template) -> Page {
    let (page, problems) =
        Page::parse(path.to_owned(), Source { file: String::new(), text: fill(template) + "\n" });
    debug_assert!(problems.0.is_empty(), "{problems}");
    page
}
