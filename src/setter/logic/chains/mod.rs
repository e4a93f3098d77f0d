//! Every kind of chain, on one search.
//!
//! Suppose a candidate. It makes its rivals false; a unit with one candidate left makes that one
//! true; and so on. If some unit is left with none, the supposition was wrong. The kinds differ
//! only in which units may take part. An alternating chain is the case in which all of them had
//! two candidates to begin with: its two ends are the rivals at which the search sets out.

mod graph;
mod kind;
mod proof;
mod spread;

use std::iter::successors;

use super::board::Board;
use super::clues::Notes;
use super::deduction::{Deduction, Effect, Impasse, Link, Reason, Tenths};
use crate::budget::{Budget, Stop};
pub use graph::Graph;
pub use kind::ChainKind;
use proof::Proof;
use spread::{End, Lanes, Spread};

/// Sudoku Explainer adds a tenth for each of 4, 6, 8, 12, 16, 24, … that a proof's length exceeds,
/// which is two less than its statements.
fn surcharge(statements: usize) -> Tenths {
    let bounds = successors(Some((4, 6)), |&(bound, next)| Some((next, 2 * bound)));
    (bounds.take_while(|&(bound, _)| statements > bound + 2)).count() as Tenths
}

/// What a search is for.
#[derive(Clone, Copy)]
pub enum Goal {
    /// The shortest chain, with its proof.
    Explain,
    /// No proof, but whatever chains remove that are no harder than the easiest or than this.
    Sweep(Tenths),
    /// As `Sweep`, but nothing that is harder.
    Within(Tenths),
}

pub fn find(
    board: &Board,
    notes: &mut Notes,
    graph: &mut Graph,
    (kind, base): (ChainKind, Tenths),
    goal: Goal,
    budget: &Budget,
) -> Result<Option<Deduction>, Stop> {
    graph.link_clues(board, kind.links(board, notes));
    let rating = |statements: usize| match kind {
        ChainKind::Clues(free, _) => base + statements.saturating_sub(free) as Tenths,
        ChainKind::Combined => base,
        _ => base + surcharge(statements),
    };
    let is_wanted = |statements: usize, shortest: Option<usize>| match goal {
        _ if matches!(kind, ChainKind::Clues(_, most) if statements > most) => false,
        Goal::Explain => shortest.is_none_or(|shortest| statements < shortest),
        Goal::Sweep(floor) => shortest.is_none_or(|n| rating(statements) <= rating(n).max(floor)),
        Goal::Within(ceiling) => rating(statements) <= ceiling,
    };

    let is_costly =
        matches!(kind, ChainKind::Dynamic | ChainKind::Combined) && !graph.tables.is_empty();
    let nodes = graph.candidates.len();
    let (mut refuted, mut shortest, mut reason) = (Vec::new(), None, Reason::Untraced);
    for first in (0..nodes).step_by(Lanes::COUNT) {
        let mut spread = Spread::new(graph, kind, first..nodes.min(first + Lanes::COUNT));
        // The fewest statements that a proof found one level deeper can have.
        let least_next = |spread: &Spread| match kind {
            ChainKind::X | ChainKind::Alternating if graph.tables.is_empty() => {
                4 * spread.levels.len() + 2
            }
            ChainKind::X | ChainKind::Alternating => 2 * spread.levels.len() + 4,
            ChainKind::Forcing => 2 * spread.levels.len() + 6,
            ChainKind::Nishio | ChainKind::Dynamic | ChainKind::Combined => spread.levels.len() + 6,
            ChainKind::Clues(..) => (spread.levels.len() - 1) / 2,
        };
        while is_wanted(least_next(&spread), shortest) && spread.deepen() {
            budget.check()?;
            let mut done = Lanes::default();
            for (end, lanes) in spread.ends() {
                for lane in lanes.iter() {
                    // Long proofs through clues are costly, so only the first end is traced.
                    if is_costly && done.has(lane) {
                        continue;
                    }
                    let statements = match (kind, goal) {
                        (ChainKind::Combined, Goal::Sweep(_) | Goal::Within(_)) => 0,
                        _ => statements(&spread, lane, end),
                    };
                    // A branch that is longer may still go with shorter ones in another unit.
                    if kind != ChainKind::Forcing {
                        done.insert(lane);
                    }
                    if !is_wanted(statements, shortest) {
                        continue;
                    }
                    if let Goal::Explain = goal {
                        refuted.clear();
                        let Proof { links, rivals, .. } = Proof::new(&spread, lane, end);
                        reason = Reason::Chain {
                            links,
                            rivals,
                            impasse: match end {
                                End::Unit(unit) => Impasse::Empty(graph.units[unit]),
                                End::Table(at) => Impasse::Unmet(graph.tables[at].view.clone()),
                            },
                        };
                    }
                    refuted.push((first + lane, statements));
                    shortest = Some(shortest.map_or(statements, |n: usize| n.min(statements)));
                }
            }
            spread.live = spread.live & !done;
        }
    }
    if !matches!(goal, Goal::Explain) {
        refuted.retain(|&(_, statements)| is_wanted(statements, shortest));
    }
    Ok(shortest.map(|statements| Deduction {
        technique: kind.technique(),
        rating: rating(statements),
        effect: Effect::Remove(
            refuted
                .iter()
                .map(|&(at, _)| graph.candidates[at])
                .collect(),
        ),
        reason,
    }))
}

/// The size of the proof that `lane` comes to `end`. Plain chains are counted branch by branch, and
/// chains of clues by their links.
fn statements(spread: &Spread, lane: usize, end: End) -> usize {
    match (spread.kind, end) {
        (ChainKind::Clues(..), _) => {
            let links = Proof::new(spread, lane, end).links;
            let is_plain = |link: &Link| matches!(link, Link::Holds(..));
            let has_no_clue = matches!(end, End::Unit(_)) && links.iter().all(is_plain);
            if has_no_clue { usize::MAX } else { links.len() }
        }
        (kind, End::Unit(unit)) if !kind.is_dynamic() => {
            let members = spread.graph.set(unit).iter();
            let depths = members.filter_map(|&node| spread.off_since(node, lane));
            depths.map(|depth| 2 * depth + 2).sum()
        }
        _ => Proof::new(spread, lane, end).statements(),
    }
}
