//! The directives that become pictures.

use itertools::Itertools;

use super::{Engine, facts::no_such_line};
use crate::{
    analysis::{review::review, shortest_lines},
    content::{
        Search,
        block::{Block, Body, Diagram},
        network::NetworkBlock,
    },
    drawing::{board::Look, network::Figure},
    english,
    game::{Position, Rules, Size},
    notation::Record,
    problem::Problem,
    render::{
        rich::{Rich, Run},
        widget::{Card, CardLayout, Cards, NetworkFigure, Widget},
    },
    site::exports::{GRAPH_FORMATS, VIEWS, graph_path},
};

impl Engine<'_> {
    pub(super) fn widgets(
        &self,
        Block { body, caption, .. }: Block,
    ) -> Result<Vec<Widget>, Problem> {
        let cards = |layout, cards| Cards {
            layout,
            cards,
            heading: None,
            caption: caption.clone(),
            stage: None,
        };
        let gallery = |positions: Vec<Position>| {
            let small = positions.into_iter().map(|position| self.card(position, &Look::default()));
            Widget::Cards(cards(CardLayout::Small, small.collect()))
        };
        let strip = |record: &Record, steps| {
            let stage = Look::numbered().draw_position(record.start, self.words);
            Widget::Cards(Cards { stage: Some(stage), ..cards(CardLayout::Small, steps) })
        };
        Ok(vec![match body {
            Body::Diagrams(diagrams) => {
                let layout =
                    if diagrams.len() == 1 { CardLayout::Large } else { CardLayout::Medium };
                Widget::Cards(cards(
                    layout,
                    diagrams.into_iter().map(|diagram| self.diagram(diagram)).collect(),
                ))
            }
            Body::Listed(positions) => gallery(positions),
            Body::Selected(selection) | Body::Plate(selection) => gallery(self.shown(selection)?),
            Body::Moves(position) => return Ok(self.moves(position)),
            Body::Line(record) => strip(&record, self.steps(&record)),
            Body::ShortestLine(search) => {
                let record = shortest_record(search)?;
                strip(&record, self.steps(&record))
            }
            Body::Game(record) => strip(&record, self.annotated_steps(&record)),
            Body::Network(request) => {
                Widget::Network(Box::new(self.network_figure(&request, caption)?))
            }
            Body::Lines(search) => Widget::Table(super::tables::lines(search, caption)?),
            Body::Table(kind, start) => Widget::Table(self.table(kind, start, caption)?),
            Body::Play(play) | Body::Puzzle(play) => {
                Widget::Player(Box::new(self.player(play, caption)?))
            }
            Body::Finder => Widget::Finder(Box::new(self.finder())),
            Body::Sheets(list) => Widget::Sheets(list),
            Body::Contents => Widget::Contents,
            #[allow(unreachable_patterns)]
            _ => return Ok(Vec::new()),
        }])
    }

    fn card(&self, position: Position, look: &Look) -> Card {
        Card {
            picture: look.draw_position(position, self.words),
            label: Rich::name(position),
            turn: (position.mover(), self.words.turn(position)),
            note: None,
        }
    }

    fn diagram(&self, diagram: Diagram) -> Card {
        let position = diagram.position;
        let look = Look {
            style: diagram.style,
            numbers: diagram.numbers,
            arrows: position.moves().map(|(step, _)| step).filter(|_| diagram.moves).collect(),
            forbidden: position.forbidden_moves().filter(|_| diagram.forbidden).collect(),
            ..Look::default()
        };
        Card { note: diagram.caption.map(Into::into), ..self.card(position, &look) }
    }

    /// A group of boards for each outcome, best first.
    fn moves(&self, position: Position) -> Vec<Widget> {
        let solution = self.solutions.of(position);
        let choices =
            solution.choices(position).sorted_by_key(|choice| std::cmp::Reverse(choice.value));
        let groups = choices.chunk_by(|choice| choice.value.outcome());
        let widgets = groups.into_iter().map(|(outcome, choices)| {
            let cards = choices.map(|choice| {
                let card = self.card(choice.next, &Look::numbered());
                let label = Rich::text(format!("{} to ", choice.step)).then(card.label);
                Card {
                    label,
                    note: choice.value.plies().map(|plies| {
                        format!("Over in {}, this move included", english::plies(plies)).into()
                    }),
                    ..card
                }
            });
            let heading = format!("A {outcome} for {}", self.words.player(position.mover()));
            Widget::Cards(Cards {
                layout: CardLayout::Medium,
                heading: Some(heading.into()),
                cards: cards.collect(),
                caption: None,
                stage: None,
            })
        });
        widgets.collect()
    }

    fn steps(&self, record: &Record) -> Vec<Card> {
        let moves =
            (1..).zip(&record.steps).map(|(number, (step, _))| format!("{number}. {step} to "));
        let card = |(lead, position): (String, Position)| {
            let card = self.card(position, &Look::default());
            Card { label: Rich::text(lead).then(card.label), ..card }
        };
        ["Start: ".to_owned()].into_iter().chain(moves).zip(record.positions()).map(card).collect()
    }

    fn annotated_steps(&self, record: &Record) -> Vec<Card> {
        let plies = review(&self.solutions.of(record.start), record);
        let criticisms =
            [None].into_iter().chain(plies.iter().map(|ply| self.words.criticism(ply)));
        let mut cards = self.steps(record);
        for ((card, position), criticism) in
            cards.iter_mut().zip(record.positions()).zip(criticisms)
        {
            let verdict = self.verdict(position);
            card.note = Some(
                english::capitalised(&match criticism {
                    Some(criticism) => {
                        card.label.0.extend([Run::Text(" ".into()), Run::Strong("?".into())]);
                        format!("{criticism} Now {verdict}.")
                    }
                    None => format!("{verdict}."),
                })
                .into(),
            );
        }
        cards
    }

    fn network_figure(
        &self,
        block: &NetworkBlock,
        caption: Option<String>,
    ) -> Result<NetworkFigure, Problem> {
        let request = &block.request;
        let network = request.build(true, || self.solutions.of(request.root))?;
        let figure = Figure {
            boards: block.boards,
            folded: block.folded,
            ..Figure::new(&network, self.words)
        };
        let is_exported = VIEWS.contains(&request.view)
            && (request.root.size(), request.root.rules()) == (Size::EIGHT, Rules::Jelliss);
        let is_plain =
            !(block.boards || block.folded || request.values) && request.highlight.is_none();
        let links = GRAPH_FORMATS
            .map(|format| Rich::link(format.to_uppercase(), graph_path(request.view, format)));
        let downloads = (is_exported && is_plain)
            .then(|| Rich::text("Download: ").then(Rich::joined(links, " · ")));
        Ok(NetworkFigure {
            picture: figure.draw(),
            legend: figure.legend(),
            caption,
            downloads: downloads.unwrap_or_default(),
        })
    }
}

/// The first of the shortest lines, as one continuous game.
pub(super) fn shortest_record(search: Search) -> Result<Record, Problem> {
    let lines = shortest_lines(search.from, search.to, search.reflex)?;
    let mut record = Record::new(search.from);
    for &next in &lines.first().ok_or_else(|| no_such_line(search))?[1..] {
        record.go_to(next, search.reflex)?;
    }
    Ok(record)
}
