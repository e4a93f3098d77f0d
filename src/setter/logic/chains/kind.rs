//! The kinds of chain, which differ in the links that they may use.

use std::iter::successors;
use std::sync::Arc;

use super::super::board::Board;
use super::super::clues::{Notes, Reach, View, Ways};
use super::super::deduction::Tenths;
use super::graph::Graph;
use crate::setter::technique::Technique;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChainKind {
    /// One digit; units of two.
    X,
    /// Units of two, and clues of two cells.
    Alternating,
    /// One digit; any unit.
    Nishio,
    /// As `Alternating`, but a unit of any size may be the one that is emptied.
    Forcing,
    /// Any unit, and any clue.
    Dynamic,
    /// As `Dynamic`, where a link may be a clue together with a house. Its length is not rated.
    Combined,
    /// As `Dynamic`, through a clue, and with at most the second number of links. Up to the first
    /// they add nothing to the rating.
    Clues(usize, usize),
}

impl ChainKind {
    pub(super) fn technique(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Alternating => Technique::AlternatingChain,
            Self::Nishio => Technique::Nishio,
            Self::Forcing => Technique::ForcingChains,
            Self::Dynamic | Self::Combined => Technique::DynamicChains,
            Self::Clues(..) => Technique::ChainOfClues,
        }
    }

    pub(super) fn is_dynamic(self) -> bool {
        matches!(
            self,
            Self::Nishio | Self::Dynamic | Self::Combined | Self::Clues(..)
        )
    }

    /// What a proof of this length adds to the rating.
    pub(super) fn surcharge(self, length: usize) -> Tenths {
        (0..Tenths::MAX)
            .take_while(|&it| length >= self.too_long(it))
            .count() as Tenths
    }

    /// The least length that adds more than `surcharge`, or that is over this kind's maximum.
    pub(super) fn too_long(self, surcharge: Tenths) -> usize {
        // Sudoku Explainer adds a tenth for each of 4, 6, 8, 12, 16, 24, … that is exceeded by a
        // proof's statements less two.
        let next = |&(bound, next): &(u32, u32)| Some((next, bound.checked_mul(2)?));
        match self {
            Self::Clues(free, most) => most.min(free + usize::from(surcharge)) + 1,
            Self::Combined => usize::MAX,
            _ => (successors(Some((4, 6)), next).nth(surcharge.into()))
                .map_or(usize::MAX, |(bound, _)| bound as usize + 3),
        }
    }

    /// The least length of a proof that is first found at this `level`.
    pub(super) fn least_length(self, graph: &Graph, level: usize) -> usize {
        match (self, graph.tables.is_empty()) {
            (Self::X | Self::Alternating, true) => 4 * level + 2,
            (Self::X | Self::Alternating, false) => 2 * level + 4,
            (Self::Forcing, _) => 2 * level + 6,
            (Self::Nishio | Self::Dynamic | Self::Combined, true) => (level + 6).max(2 * level + 4),
            (Self::Nishio | Self::Dynamic | Self::Combined, false) => level + 6,
            (Self::Clues(..), _) => (level - 1) / 2,
        }
    }

    /// The views of clues that it may run through.
    pub(super) fn links(self, board: &Board, notes: &mut Notes) -> Vec<(View, Arc<Ways>)> {
        let reach = match self {
            Self::X | Self::Nishio => return Vec::new(),
            Self::Alternating | Self::Forcing => Reach::Pairs,
            Self::Dynamic | Self::Clues(..) => Reach::Clues,
            Self::Combined => Reach::Houses,
        };
        View::links(board, notes, reach)
    }

    /// Chains on one digit skip the cells, which link different digits.
    pub(super) fn first_set(self, graph: &Graph) -> usize {
        match self {
            Self::X | Self::Nishio => graph.cells,
            _ => 0,
        }
    }

    /// Whether a set makes its last candidate true.
    pub(super) fn forces(self, graph: &Graph, set: usize) -> bool {
        (self.first_set(graph)..graph.units.len()).contains(&set)
            && (self.is_dynamic() || graph.set(set).len() == 2)
    }
}
