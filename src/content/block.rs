//! Directives that stand alone, written as fenced blocks of YAML.

use strum::{IntoStaticStr, VariantArray};

use super::{
    Fields, Search, Selection, Set,
    selection::solvable,
    yaml::{self, Value},
};
use crate::{
    analysis::network::View,
    game::{Position, Size},
    limits,
    notation::{
        Record,
        words::{self, Keyword},
    },
    problem::{Problem, Problems, check_limit},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BlockKind {
    Board,
    Compare,
    Boards,
    Moves,
    Line,
    Lines,
    Game,
    Network,
    Table,
    Play,
    Puzzle,
    Finder,
    Sheets,
    Contents,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub body: Body,
    pub caption: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Body {
    /// One board, or a few side by side.
    Diagrams(Vec<Diagram>),
    Listed(Vec<Position>),
    Selected(Selection),
    Moves(Position),
    Line(Record),
    ShortestLine(Search),
    Lines(Search),
    Game(Record),
    Network(NetworkRequest),
    Table(TableKind, Position),
    Play(Position),
    Puzzle(Search),
    Finder,
    Sheets,
    Contents,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStyle {
    #[default]
    Ring,
    Star,
}

#[derive(Clone, Debug)]
pub struct Diagram {
    pub position: Position,
    pub style: BoardStyle,
    pub numbers: bool,
    pub moves: bool,
    pub forbidden: bool,
    pub caption: Option<String>,
}

/// Which network to show, and how.
#[derive(Clone, Debug)]
pub struct NetworkRequest {
    pub view: View,
    pub root: Position,
    pub depth: usize,
    pub values: bool,
    pub boards: bool,
    pub folded: bool,
    pub highlight: Option<Record>,
}

#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TableKind {
    BlackMoves,
    WhiteMoves,
    Burnside,
    Values,
    RuleSets,
    Sizes,
}

impl Block {
    /// Reads a block whose YAML stands `offset` bytes into its page.
    pub fn parse(kind: BlockKind, yaml: &str, offset: usize) -> Result<Self, Problems> {
        let node = yaml::parse(yaml, offset)?;
        if let (BlockKind::Compare, Value::List(boards)) = (kind, &node.value) {
            let mut problems = Problems::default();
            let diagram = |node: &yaml::Node| {
                let mut fields = problems.note(Fields::from_node(node.clone()))?;
                let diagram = Diagram::read(&mut fields);
                problems.note(fields.finish(diagram))
            };
            let body = Body::Diagrams(boards.iter().filter_map(diagram).collect());
            return problems.or(Self { body, caption: None });
        }
        let mut fields = Fields::from_node(node)?;
        let body = Body::read(kind, &mut fields);
        let caption = match body {
            Some(Body::Diagrams(_) | Body::Moves(_) | Body::Sheets | Body::Contents) => None,
            _ => fields.caption("caption"),
        };
        fields.finish(body.map(|body| Self { body, caption }))
    }
}

impl Body {
    fn read(kind: BlockKind, fields: &mut Fields) -> Option<Self> {
        Some(match kind {
            BlockKind::Board | BlockKind::Compare => Self::Diagrams(vec![Diagram::read(fields)?]),
            BlockKind::Boards if fields.has("set") => {
                let set = fields.require("set", |text| Set::read("set of positions", text));
                let selection = fields.selection(set.unwrap_or(Set::Lettered));
                set.map(|_| Self::Selected(selection))?
            }
            BlockKind::Boards => {
                let conditions = fields.conditions();
                let positions = fields.positions("positions", conditions);
                Self::Listed(positions.or_else(|| fields.require("positions", |_| Ok(Vec::new())))?)
            }
            BlockKind::Moves => {
                let conditions = fields.conditions();
                Self::Moves(
                    fields.require("position", |text| solvable(conditions.position(text)?))?,
                )
            }
            BlockKind::Line if fields.has("to") => Self::ShortestLine(search(fields)?),
            BlockKind::Line => {
                let (conditions, reflex) =
                    (fields.conditions(), fields.flag("reflex").unwrap_or(false));
                Self::Line(
                    fields.join_list("line").require("line", |text| {
                        drawable(Record::of_line(text, conditions, reflex)?)
                    })?,
                )
            }
            BlockKind::Lines => Self::Lines(search(fields)?),
            BlockKind::Game => {
                let start = position_or_start(fields, "from");
                Self::Game(
                    fields
                        .join_list("moves")
                        .require("moves", |text| drawable(Record::of_moves(start, text)?))?,
                )
            }
            BlockKind::Network => Self::Network(NetworkRequest::read(fields)),
            BlockKind::Table => {
                let start = position_or_start(fields, "from");
                Self::Table(fields.require("of", |text| TableKind::read("table", text))?, start)
            }
            BlockKind::Play => {
                let position = position_or_start(fields, "position");
                check_playable(fields, "position", position);
                Self::Play(position)
            }
            BlockKind::Puzzle => {
                let search = search(fields)?;
                check_playable(fields, "from", search.from);
                Self::Puzzle(search)
            }
            BlockKind::Finder => Self::Finder,
            BlockKind::Sheets => Self::Sheets,
            BlockKind::Contents => Self::Contents,
        })
    }
}

impl Diagram {
    fn read(fields: &mut Fields) -> Option<Self> {
        let conditions = fields.conditions();
        let [moves, forbidden] =
            ["moves", "forbidden"].map(|key| fields.flag(key).unwrap_or(false));
        let numbers = fields.flag("numbers").unwrap_or(true);
        let style = fields.keyword("style").unwrap_or_default();
        let caption = fields.caption("caption");
        let position = fields.require("position", |text| conditions.position(text))?;
        Some(Self { position, style, numbers, moves, forbidden, caption })
    }
}

impl NetworkRequest {
    /// A view with nothing added to it.
    pub fn plain(view: View, root: Position) -> Self {
        let depth = View::USUAL_TREE_DEPTH;
        Self { view, root, depth, values: false, boards: false, folded: false, highlight: None }
    }

    fn read(fields: &mut Fields) -> Self {
        let conditions = fields.conditions();
        let view = fields.keyword("view").unwrap_or(View::Compressed);
        let root = fields.position_or_start("from", conditions);
        let depth =
            fields.get("depth", |text| words::number("`depth`", text, 0..=limits::TREE_DEPTH));
        let [values, boards, folded] =
            ["values", "boards", "folded"].map(|key| fields.flag(key).unwrap_or(false));
        let highlight = fields
            .join_list("highlight")
            .get("highlight", |text| Record::of_line(text, conditions.matching(root), false));
        if view != View::Tree && depth.is_some() {
            fields
                .refuse("depth", Problem::new("only a tree has a depth").help("add `view: tree`"));
        }
        if folded && (view, root.size()) != (View::Classes, Size::EIGHT) {
            fields.refuse(
                "folded",
                Problem::new("only the `classes` view on eight points can be folded"),
            );
        }
        Self {
            view,
            root,
            depth: depth.unwrap_or(View::USUAL_TREE_DEPTH),
            values,
            boards,
            folded,
            highlight,
        }
    }
}

fn search(fields: &mut Fields) -> Option<Search> {
    let conditions = fields.conditions();
    fields.search(conditions)
}

fn position_or_start(fields: &mut Fields, key: &'static str) -> Position {
    let conditions = fields.conditions();
    fields.position_or_start(key, conditions)
}

fn check_playable(fields: &mut Fields, key: &str, position: Position) {
    if position.size() != Size::EIGHT {
        fields.refuse(key, Problem::new("only the eight-point board can be played on a page"));
    }
}

fn drawable(record: Record) -> Result<Record, Problem> {
    check_limit(record.steps.len() + 1, limits::BOARDS, "boards in a figure")?;
    Ok(record)
}
