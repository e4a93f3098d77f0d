//! The propagators of one puzzle.

use super::propagators::Propagator;
use super::propagators::automaton::Automaton;
use super::propagators::cases::Cases;
use super::propagators::combinations::Combinations;
use super::propagators::distinct::Distinct;
use super::propagators::pair::Pairs;
use super::propagators::same::Same;
use super::propagators::sums::Sums;
use super::propagators::weighted::Weighted;
use super::vector::Place;

/// The propagators by kind, in the order in which they run and are numbered.
#[derive(Default)]
pub(super) struct Program {
    pub size: usize,
    /// The cells of all houses, end to end.
    pub houses: Vec<Place>,
    pub pairs: Vec<Pairs>,
    pub combinations: Vec<Combinations>,
    pub cases: Vec<Cases>,
    pub automata: Vec<Automaton>,
    pub distinct: Vec<Distinct>,
    pub same: Vec<Same>,
    pub weighted: Vec<Weighted>,
    pub sums: Sums,
    /// Whether the classic sweep looks after the rows, the columns and the boxes.
    pub is_classic: bool,
    /// How many vectors of scratch space the propagators need.
    pub scratch: usize,
}

impl Program {
    /// The cells of each propagator, by its number.
    pub fn places(&self) -> Vec<&[Place]> {
        let all = itertools::chain!(
            self.pairs.iter().map(Pairs::places),
            self.combinations.iter().map(Combinations::places),
            self.cases.iter().map(Cases::places),
            self.automata.iter().map(Automaton::places),
            self.distinct.iter().map(Distinct::places),
            self.same.iter().map(Same::places),
            self.weighted.iter().map(|row| &row.places[..]),
            self.sums
                .equations
                .iter()
                .map(|equation| &equation.places[..]),
        );
        all.collect()
    }
}
