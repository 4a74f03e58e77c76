//! Lines of play between two positions.

use std::{collections::HashMap, hash::RandomState};

use petgraph::{
    Direction::Incoming,
    algo::all_simple_paths,
    graph::{DiGraph, NodeIndex},
};

use crate::{
    game::Position,
    limits,
    notation::{as_illustrated, table_order},
    terminal_text::with_commas,
};

/// A search that would pass the limit on states visited or lines listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search passes the limit of {} {things}", with_commas(*limit))]
pub struct SearchTooLarge {
    limit: usize,
    things: &'static str,
}

/// Every shortest line from one position to the state of another, in the order of their names.
/// Under `reflex` play, a side that can stalemate the other must do so.
///
/// ```
/// use mutorere::{analysis::shortest_lines, game::Rules, notation::{name, parse_position}};
///
/// let [from, to] = ["A", "Z*"].map(|text| parse_position(text, Rules::Jelliss).unwrap());
/// let lines = shortest_lines(from, to, false)?;
/// let names: Vec<String> = lines.concat().into_iter().map(name).collect();
/// assert_eq!(names.join(" "), "A ~H I ~B I* ~H* Z*");
/// # Ok::<(), mutorere::analysis::SearchTooLarge>(())
/// ```
///
/// # Errors
/// If the search outgrows its limits, which takes a board of more than 20 points.
pub fn shortest_lines(
    from: Position,
    to: Position,
    reflex: bool,
) -> Result<Vec<Vec<Position>>, SearchTooLarge> {
    let goal = to.under(from.rules()).state();
    let mut search = Search::new(from, reflex);
    let end = loop {
        match search.frontier.iter().find(|&&node| search.graph[node].state() == goal) {
            Some(&end) => break end,
            None if search.frontier.is_empty() => return Ok(Vec::new()),
            None => search.deepen(Keep::ShortestRoutes)?,
        }
    };
    let mut lines = search.lines_to(end)?;
    lines.sort_by_cached_key(|line| line.iter().map(table_order).collect::<Vec<_>>());
    Ok(lines)
}

/// One shortest line from `from` to every state that it can reach.
pub(crate) fn routes(from: Position) -> Result<HashMap<Position, Vec<Position>>, SearchTooLarge> {
    let search = Search::whole(from, false, Keep::FirstRoute)?;
    let mut routes = HashMap::new();
    for node in search.graph.node_indices() {
        let line = search.lines_to(node)?.concat();
        routes.entry(search.graph[node].state()).or_insert(line);
    }
    Ok(routes)
}

/// The length in plies of each line that repeats no position. Only small boards allow this.
pub(crate) fn simple_line_lengths(
    from: Position,
    to: Position,
    reflex: bool,
) -> Result<Vec<usize>, SearchTooLarge> {
    let Search { graph, .. } = Search::whole(from, reflex, Keep::EveryMove)?;
    let ends = graph.node_indices().filter(|&node| graph[node].state() == to.state());
    let lines = ends.flat_map(|end| {
        all_simple_paths::<Vec<_>, _, RandomState>(&graph, NodeIndex::new(0), end, 0, None)
    });
    Ok(lines.map(|line| line.len() - 1).collect())
}

/// Which moves become edges of the search graph.
#[derive(Clone, Copy)]
enum Keep {
    FirstRoute,
    ShortestRoutes,
    EveryMove,
}

/// A breadth-first search. Its first node is where it began.
struct Search {
    graph: DiGraph<Position, ()>,
    nodes: HashMap<Position, NodeIndex>,
    frontier: Vec<NodeIndex>,
    reflex: bool,
}

impl Search {
    fn new(from: Position, reflex: bool) -> Self {
        let mut graph = DiGraph::new();
        let root = graph.add_node(from.canonical());
        Self { nodes: HashMap::from([(graph[root], root)]), graph, frontier: vec![root], reflex }
    }

    fn whole(from: Position, reflex: bool, keep: Keep) -> Result<Self, SearchTooLarge> {
        let mut search = Self::new(from, reflex);
        while !search.frontier.is_empty() {
            search.deepen(keep)?;
        }
        Ok(search)
    }

    fn deepen(&mut self, keep: Keep) -> Result<(), SearchTooLarge> {
        let known = self.graph.node_count();
        for node in std::mem::take(&mut self.frontier) {
            for (_, next) in self.graph[node].moves_under(self.reflex) {
                let fresh = self.graph.node_count();
                let target = *self
                    .nodes
                    .entry(next.canonical())
                    .or_insert_with_key(|&next| self.graph.add_node(next));
                let is_wanted = match keep {
                    Keep::FirstRoute => target.index() == fresh,
                    Keep::ShortestRoutes => target.index() >= known,
                    Keep::EveryMove => true,
                };
                if is_wanted {
                    self.graph.update_edge(node, target, ());
                }
            }
            if self.graph.node_count() > limits::SEARCH_STATES {
                return Err(SearchTooLarge { limit: limits::SEARCH_STATES, things: "states" });
            }
        }
        self.frontier = self.graph.node_indices().skip(known).collect();
        Ok(())
    }

    /// Follows the edges back from `end`. They must all lie on shortest routes.
    fn lines_to(&self, end: NodeIndex) -> Result<Vec<Vec<Position>>, SearchTooLarge> {
        let mut lines = Vec::new();
        let mut tails = vec![vec![end]];
        while let Some(tail) = tails.pop() {
            if tail[0].index() == 0 {
                lines.push(tail.iter().map(|&node| as_illustrated(self.graph[node])).collect());
            }
            if lines.len() > limits::LINES {
                return Err(SearchTooLarge { limit: limits::LINES, things: "lines" });
            }
            let earlier = self.graph.neighbors_directed(tail[0], Incoming);
            tails.extend(earlier.map(|node| [&[node], &tail[..]].concat()));
        }
        Ok(lines)
    }
}
