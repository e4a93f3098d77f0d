//! Traces one supposition back from where it fails.

use std::mem;

use itertools::Itertools;

use super::super::board::Unit;
use super::super::deduction::{Impasse, Link, Reason};
use super::graph::{Node, Table};
use super::kind::ChainKind;
use super::spread::{End, Spread};

/// The statements that a contradiction needs, and no others. A rating traces thousands of them, so
/// each takes the place of the last.
pub struct Proof<'a> {
    spread: &'a Spread<'a>,
    lane: usize,
    /// The length at which tracing gives up. The methods that trace then give `None`.
    limit: usize,
    /// By node: whether it is shown to be true, and to be false.
    is_on: Vec<bool>,
    is_off: Vec<bool>,
    ons: usize,
    offs: usize,
    /// Each comes after those that it rests on.
    links: Vec<Link>,
    /// Each false node, and the true one that rules it out.
    rivals: Vec<[Node; 2]>,
}

impl<'a> Proof<'a> {
    pub fn new(spread: &'a Spread<'a>) -> Self {
        Self {
            spread,
            lane: 0,
            limit: 0,
            is_on: Vec::new(),
            is_off: Vec::new(),
            ons: 0,
            offs: 0,
            links: Vec::new(),
            rivals: Vec::new(),
        }
    }

    /// The length of the proof that `lane` comes to `end`, or any number from `limit` up if it is
    /// that long. Plain chains are counted branch by branch.
    pub fn length(&mut self, lane: usize, end: End, limit: usize) -> usize {
        let spread = self.spread;
        if let (End::Unit(unit), false) = (end, spread.kind.is_dynamic()) {
            let (members, last) = (spread.graph.set(unit).iter(), spread.levels.len() - 1);
            return (members.map(|&node| 2 * spread.off_since(node, lane, last) + 2)).sum();
        }
        let length = self.trace(lane, end, limit);
        let is_plain = |link: &Link| matches!(link, Link::Holds(..));
        match (spread.kind, end) {
            (ChainKind::Clues(..), End::Unit(_)) if self.links.iter().all(is_plain) => usize::MAX,
            _ => length.unwrap_or(usize::MAX),
        }
    }

    /// The whole proof that `lane` comes to `end`.
    pub fn reason(&mut self, lane: usize, end: End) -> Reason {
        self.trace(lane, end, usize::MAX);
        let graph = self.spread.graph;
        let cells = |pair: &[Node; 2]| pair.map(|node| graph.candidates[node as usize].cell);
        Reason::Chain {
            links: mem::take(&mut self.links),
            rivals: self.rivals.iter().map(cells).collect(),
            impasse: match end {
                End::Unit(unit) => Impasse::Empty(graph.units[unit]),
                End::Table(at) => Impasse::Unmet(graph.tables[at].view.clone()),
            },
        }
    }

    /// Returns the length, unless it reaches `limit`.
    fn trace(&mut self, lane: usize, end: End, limit: usize) -> Option<usize> {
        let (graph, level) = (self.spread.graph, self.spread.levels.len() - 1);
        for is_shown in [&mut self.is_on, &mut self.is_off] {
            is_shown.clear();
            is_shown.resize(graph.candidates.len() + 1, false);
        }
        self.links.clear();
        self.rivals.clear();
        (self.lane, self.limit, self.ons, self.offs) = (lane, limit, 0, 0);
        match end {
            End::Unit(unit) => self.show_off(graph.set(unit), None, level)?,
            End::Table(table) => {
                let blockers = self.blockers(&graph.tables[table], None, level);
                self.show_off(&blockers.expect("the clue is broken"), None, level - 1)?;
            }
        }
        self.length_so_far()
    }

    /// For a chain of clues its links, and otherwise its statements. Sudoku
    /// Explainer counts the two sides of the contradiction apart, which comes to about three more.
    #[inline]
    fn length_so_far(&self) -> Option<usize> {
        let length = match self.spread.kind {
            // Each true node but the supposition is to get a link.
            ChainKind::Clues(..) => self.links.len().max(self.ons.saturating_sub(1)),
            _ => self.ons + self.offs + 3,
        };
        (length < self.limit).then_some(length)
    }

    /// Shows that `nodes`, all but one, are false at `level`. What clues rule out comes last, so that
    /// each clue is one link.
    fn show_off(&mut self, nodes: &[Node], but: Option<Node>, level: usize) -> Option<()> {
        let mut lacking = Vec::new();
        for &node in nodes {
            if Some(node) == but || self.is_off[node as usize] {
                continue;
            }
            let level = self.spread.off_since(node, self.lane, level);
            if let Some(rival) = self.rival(node, level) {
                self.is_off[node as usize] = true;
                self.offs += 1;
                self.rivals.push([node, rival]);
                self.show_on(rival, level)?;
            } else {
                let (table, blockers) = self.clue_against(node, level, &lacking);
                self.show_off(&blockers, None, level - 1)?;
                lacking.push((table, node));
            }
        }
        if !lacking.is_empty() {
            self.link_clues(lacking);
        }
        self.length_so_far().map(|_| ())
    }

    /// A true node that makes `node` false at this level, if possible one that is shown already.
    #[inline]
    fn rival(&self, node: Node, level: usize) -> Option<Node> {
        let Spread { graph, kind, .. } = *self.spread;
        let (on, mut first) = (&self.spread.levels[level].on[..], None);
        for set in graph
            .sets_of(node)
            .filter(|&set| set >= kind.first_set(graph))
        {
            for &other in graph.set(set) {
                if on[other as usize].has(self.lane) && other != node {
                    if self.is_on[other as usize] {
                        return Some(other);
                    }
                    first = first.or(Some(other));
                }
            }
        }
        first
    }

    /// A clue that rules out `node` at this level, with its blockers, if possible one that is `used`.
    fn clue_against(&self, node: Node, level: usize, used: &[(usize, Node)]) -> (usize, Vec<Node>) {
        (self.spread.graph.tables.iter().enumerate())
            .filter(|(_, table)| table.members.binary_search(&node).is_ok())
            .sorted_by_key(|(index, _)| used.iter().all(|(used, _)| used != index))
            .find_map(|(index, table)| Some((index, self.blockers(table, Some(node), level)?)))
            .expect("a node with no true rival was ruled out by a clue")
    }

    /// Adds a link for each clue, with the nodes that it rules out.
    fn link_clues(&mut self, mut lacking: Vec<(usize, Node)>) {
        let graph = self.spread.graph;
        lacking.retain(|&(_, node)| !mem::replace(&mut self.is_off[node as usize], true));
        lacking.sort_unstable();
        self.offs += lacking.len();
        for alike in lacking.chunk_by(|a, b| a.0 == b.0) {
            let lost = alike.iter().map(|&(_, at)| graph.candidates[at as usize]);
            let view = graph.tables[alike[0].0].view.clone();
            self.links.push(Link::Lacks(lost.collect(), view));
        }
    }

    /// False nodes of which each way of a clue has one, if there are such. Only the ways that use
    /// `wanted` count. What is shown already, or plain from the supposition, is used first.
    fn blockers(&self, table: &Table, wanted: Option<Node>, level: usize) -> Option<Vec<Node>> {
        let Table {
            ways,
            members,
            nodes,
            ..
        } = table;
        let Spread { graph, levels, .. } = self.spread;
        let cell = wanted.map(|node| graph.candidates[node as usize].cell);
        let place = ways.cells.iter().position(|&at| Some(at) == cell);
        let steps = ways.steps.iter().zip(nodes.iter().copied());
        let counts = |at: u16, node: Node| Some(at.into()) != place || Some(node) == wanted;
        let is_off = |node: Node, level: usize| levels[level].off[node as usize].has(self.lane);
        let open =
            (steps.clone()).map(|(it, node)| counts(it.place, node) & !is_off(node, level - 1));
        let reached = ways.reached(true, open);
        if reached[0] {
            return None;
        }
        let is_free =
            |&at: &Node| is_off(at, level - 1) && (self.is_off[at as usize] || is_off(at, 0));
        let mut blockers = members.iter().copied().filter(is_free).collect_vec();
        let mut finishes = vec![false; reached.len()];
        finishes[0] = true;
        for (step, node) in steps.rev() {
            if finishes[step.to as usize] && counts(step.place, node) && !blockers.contains(&node) {
                match reached[step.from as usize] && is_off(node, level - 1) {
                    true => blockers.push(node),
                    false => finishes[step.from as usize] = true,
                }
            }
        }
        Some(blockers)
    }

    /// Shows that `node` is true, as it is from `level` on.
    fn show_on(&mut self, node: Node, level: usize) -> Option<()> {
        if mem::replace(&mut self.is_on[node as usize], true) {
            return Some(());
        }
        self.ons += 1;
        self.length_so_far()?;
        if level == 0 {
            return Some(());
        }
        let (graph, unit) = (self.spread.graph, self.forcing_unit(node, level));
        self.show_off(graph.set(unit), Some(node), level - 1)?;
        let (candidate, unit) = (graph.candidates[node as usize], graph.units[unit]);
        let is_its_cause = |link: &mut Link| match link {
            Link::Lacks(lost, _) => lost.iter().all(|it| unit == Unit::Cell(it.cell)),
            _ => false,
        };
        let link = match self.links.pop_if(is_its_cause) {
            Some(Link::Lacks(_, view)) => Link::Gets(candidate, view),
            _ => Link::Holds(candidate, unit),
        };
        self.links.push(link);
        Some(())
    }

    /// Of the units in which `node` is the last one left before `level`, that with the least to show.
    #[inline]
    fn forcing_unit(&self, node: Node, level: usize) -> usize {
        let Spread { graph, kind, .. } = *self.spread;
        let off = &self.spread.levels[level - 1].off[..];
        let mut best = (usize::MAX, 0);
        for unit in graph.sets_of(node).filter(|&set| kind.forces(graph, set)) {
            let (mut left, mut unshown) = (0, 0);
            for &other in graph.set(unit) {
                let is_other = other != node;
                left += usize::from(is_other & !off[other as usize].has(self.lane));
                unshown += usize::from(is_other & !self.is_off[other as usize]);
            }
            if left == 0 {
                best = best.min((unshown, unit));
            }
        }
        assert_ne!(best.0, usize::MAX, "a true node was forced by a unit");
        best.1
    }
}
