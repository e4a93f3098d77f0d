//! A search for any size and any rules. `docs/search.md` explains how its parts work together.

mod backtracker;
mod belief;
mod branch;
pub(super) mod derive;
mod digits;
mod domains;
mod houses;
mod network;
mod problem;
mod propagators;
mod singles;
#[cfg(test)]
mod tests;
mod tier;
mod walk;

pub(super) use self::backtracker::{Backtracker, Pace};
pub(super) use self::digits::Digits;
pub(super) use self::problem::Problem;
pub(super) use self::propagators::{
    Propagator, automaton::Graph, cage::combinations, weighted::Row,
};
use super::query::Visitor;
use super::{Query, Tally};
use crate::budget::Budget;
use crate::puzzle::{Constraint, DigitSet, Geometry, Puzzle};

/// The [`Backtracker`] for the narrowest word that holds a set of the puzzle's digits, and has room
/// for its houses.
#[derive(Clone)]
pub(super) enum GeneralSearch {
    Narrow(Backtracker<u64>),
    Wide(Backtracker<u128>),
}

impl GeneralSearch {
    /// The rows and the columns of `geometry` hold whether or not `constraints` list them.
    pub(super) fn new(geometry: &Geometry, constraints: &[Constraint]) -> Self {
        let pace = Pace::usual(geometry.cell_count());
        let most_tiles = houses::TILINGS * geometry.corners().len() * geometry.digit_count();
        if geometry.digit_count() < u64::BITS as usize && most_tiles <= u64::MOST_TILES {
            Self::Narrow(Backtracker::new(geometry, constraints, pace))
        } else {
            Self::Wide(Backtracker::new(geometry, constraints, pace))
        }
    }

    pub(super) fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.geometry(), &puzzle.constraints())
    }

    pub(super) fn geometry(&self) -> &Geometry {
        match self {
            Self::Narrow(backtracker) => &backtracker.problem().geometry,
            Self::Wide(backtracker) => &backtracker.problem().geometry,
        }
    }

    /// See [`Backtracker::run`].
    pub(super) fn run(
        &mut self,
        query: Query<'_>,
        limit: u64,
        most_guesses: u64,
        budget: &Budget,
        visit: Visitor<'_>,
    ) -> Tally {
        match self {
            Self::Narrow(backtracker) => backtracker.run(query, limit, most_guesses, budget, visit),
            Self::Wide(backtracker) => backtracker.run(query, limit, most_guesses, budget, visit),
        }
    }

    /// The largest set of digits that neither the rules nor `query` tell apart.
    pub(super) fn interchangeable_digits(&mut self, query: Query<'_>) -> DigitSet {
        match self {
            Self::Narrow(backtracker) => backtracker.start(query).interchangeable_digits(),
            Self::Wide(backtracker) => backtracker.start(query).interchangeable_digits(),
        }
    }
}
