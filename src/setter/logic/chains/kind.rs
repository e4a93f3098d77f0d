//! The kinds of chain, which differ in the links that they may use.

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
            Self::Dynamic => Technique::DynamicChains,
            Self::Clues(..) => Technique::ChainOfClues,
        }
    }

    pub(super) fn is_dynamic(self) -> bool {
        matches!(self, Self::Nishio | Self::Dynamic | Self::Clues(..))
    }

    /// The most blank cells that a clue may have to be a link.
    pub(super) fn widest_clue(self) -> usize {
        match self {
            Self::X | Self::Nishio => 0,
            Self::Alternating | Self::Forcing => 2,
            Self::Dynamic | Self::Clues(..) => usize::MAX,
        }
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
