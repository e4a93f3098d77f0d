//! Traces one supposition back from where it fails.

use itertools::Itertools;

use super::super::board::Unit;
use super::super::clues::Step;
use super::super::deduction::Link;
use super::graph::{Node, Table};
use super::spread::{End, Spread};

/// The statements that a contradiction needs, and no others.
pub struct Proof<'a> {
    spread: &'a Spread<'a>,
    lane: usize,
    on: Vec<Node>,
    off: Vec<Node>,
    /// Each comes after those that it rests on.
    pub links: Vec<Link>,
    /// The cells of each false node and of the true one that rules it out.
    pub rivals: Vec<[usize; 2]>,
}

impl<'a> Proof<'a> {
    pub fn new(spread: &'a Spread<'a>, lane: usize, end: End) -> Self {
        let mut proof = Self {
            spread,
            lane,
            on: Vec::new(),
            off: Vec::new(),
            links: Vec::new(),
            rivals: Vec::new(),
        };
        match end {
            End::Unit(unit) => proof.show_off(spread.graph.set(unit)),
            End::Table(table) => {
                let (table, level) = (&spread.graph.tables[table], spread.levels.len() - 1);
                let blockers = proof.blockers(table, None, level);
                proof.show_off(&blockers.expect("the clue is broken"));
            }
        }
        proof
    }

    /// How many statements there are. Sudoku Explainer counts the two sides of the contradiction
    /// apart, which comes to about three more.
    pub fn statements(&self) -> usize {
        self.on.len() + self.off.len() + 3
    }

    fn is_off_before(&self, node: Node, level: usize) -> bool {
        self.spread.levels[level - 1].off[node as usize].has(self.lane)
    }

    /// What clues rule out comes last, so that each clue is one link.
    fn show_off(&mut self, nodes: &[Node]) {
        let graph = self.spread.graph;
        let mut lacking = Vec::new();
        for &node in nodes {
            if self.off.contains(&node) {
                continue;
            }
            let level =
                (self.spread.off_since(node, self.lane)).expect("only false nodes are traced");
            if let Some(rival) = self.rival(node, level) {
                let cell = |node: Node| graph.candidates[node as usize].cell;
                self.off.push(node);
                self.rivals.push([cell(node), cell(rival)]);
                self.show_on(rival);
                continue;
            }
            let (table, blockers) = (graph.tables.iter().enumerate())
                .filter(|(_, table)| table.members.binary_search(&node).is_ok())
                .sorted_by_key(|(index, _)| lacking.iter().all(|(used, _)| used != index))
                .find_map(|(index, table)| Some((index, self.blockers(table, Some(node), level)?)))
                .expect("a node with no true rival was ruled out by a clue");
            self.show_off(&blockers);
            lacking.push((table, node));
        }
        lacking.retain(|(_, node)| !self.off.contains(node));
        lacking.sort_unstable();
        self.off.extend(lacking.iter().map(|&(_, node)| node));
        for alike in lacking.chunk_by(|a, b| a.0 == b.0) {
            let lost = alike.iter().map(|&(_, at)| graph.candidates[at as usize]);
            let view = graph.tables[alike[0].0].view.clone();
            self.links.push(Link::Lacks(lost.collect(), view));
        }
    }

    /// A true node that makes `node` false at this level.
    fn rival(&self, node: Node, level: usize) -> Option<Node> {
        let Spread { graph, kind, .. } = *self.spread;
        let on = &self.spread.levels[level].on;
        let sets = graph
            .sets_of(node)
            .filter(|&set| set >= kind.first_set(graph));
        (sets.flat_map(|set| graph.set(set)).copied())
            .filter(|&other| other != node && on[other as usize].has(self.lane))
            .min_by_key(|other| !self.on.contains(other))
    }

    /// False nodes of which each way of a clue has one, if there are such. Only the ways that use
    /// `wanted` count. What is shown already, or plain from the supposition, is used first.
    fn blockers(
        &self,
        Table { ways, members, .. }: &Table,
        wanted: Option<Node>,
        level: usize,
    ) -> Option<Vec<Node>> {
        let graph = self.spread.graph;
        let node = |step: &Step| graph.node(ways, step) as Node;
        let cell = |node: Node| graph.candidates[node as usize].cell;
        let counts =
            |step: &Step| wanted.is_none_or(|it| cell(it) != ways.cell(step) || it == node(step));
        let offs = members
            .iter()
            .copied()
            .filter(|&at| self.is_off_before(at, level));
        let offs = offs.collect_vec();
        let is_off = |step: &Step| offs.binary_search(&node(step)).is_ok();
        let reached = ways.reached(true, |step| counts(step) && !is_off(step));
        if reached[0] {
            return None;
        }
        let is_free = |&at: &Node| self.off.contains(&at) || self.is_off_before(at, 1);
        let mut blockers = offs.iter().copied().filter(is_free).collect_vec();
        let mut finishes = vec![false; reached.len()];
        finishes[0] = true;
        for step in ways.steps.iter().rev() {
            if finishes[step.to as usize] && counts(step) && !blockers.contains(&node(step)) {
                match reached[step.from as usize] && is_off(step) {
                    true => blockers.push(node(step)),
                    false => finishes[step.from as usize] = true,
                }
            }
        }
        Some(blockers)
    }

    fn show_on(&mut self, node: Node) {
        if self.on.contains(&node) {
            return;
        }
        self.on.push(node);
        let Spread { graph, kind, .. } = *self.spread;
        let level = (self.spread.on_since(node, self.lane)).expect("only true nodes are traced");
        if level == 0 {
            return;
        }
        let others = |unit: usize| graph.set(unit).iter().filter(move |&&other| other != node);
        let unit = (graph.sets_of(node).filter(|&set| kind.forces(graph, set)))
            .filter(|&unit| others(unit).all(|&other| self.is_off_before(other, level)))
            .min_by_key(|&unit| others(unit).filter(|at| !self.off.contains(at)).count())
            .expect("a true node was forced by a unit");
        self.show_off(&others(unit).copied().collect_vec());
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
    }
}
