//! An automaton along a line: each cell keeps the digits that lie on some accepting path.

use smallvec::{SmallVec, smallvec};

use super::{Digits, Domains, Outcome, Place};
use crate::puzzle::{Automaton, DigitSet};

/// An automaton whose states are numbered through all layers, from the start to the accepting one.
#[derive(Clone)]
pub(in crate::native) struct Graph<D> {
    /// The first state before each cell, and at last the accepting state.
    layers: Vec<usize>,
    /// Where the arcs of each state begin, and at last where they all end.
    starts: Vec<u32>,
    /// The state that each leads to, and its digits.
    arcs: Vec<(u32, D)>,
}

impl<D: Copy> Graph<D> {
    pub fn new(automaton: &Automaton, word: impl Fn(DigitSet) -> D) -> Self {
        let (mut layers, mut starts, mut arcs) = (vec![0], Vec::new(), Vec::new());
        for (place, transitions) in automaton.layers.iter().enumerate() {
            let (first, next) = (layers[place], layers[place] + automaton.states(place));
            for step in transitions {
                starts.resize(first + step.from + 1, arcs.len() as u32);
                arcs.push(((next + step.to) as u32, word(step.digits)));
            }
            layers.push(next);
        }
        starts.resize(layers[layers.len() - 1] + 1, arcs.len() as u32);
        Self {
            layers,
            starts,
            arcs,
        }
    }

    /// The same with its digits in another word.
    pub fn map<E>(&self, word: impl Fn(D) -> E) -> Graph<E> {
        Graph {
            layers: self.layers.clone(),
            starts: self.starts.clone(),
            arcs: self
                .arcs
                .iter()
                .map(|&(to, digits)| (to, word(digits)))
                .collect(),
        }
    }

    pub fn state_count(&self) -> usize {
        self.starts.len()
    }

    /// The states before the cell at `place`.
    #[inline(always)]
    pub fn states(&self, place: usize) -> std::ops::Range<usize> {
        self.layers[place]..self.layers[place + 1]
    }

    #[inline(always)]
    pub fn arcs(&self, state: usize) -> &[(u32, D)] {
        &self.arcs[self.starts[state] as usize..self.starts[state + 1] as usize]
    }
}

/// Forwards, a state is live if the start leads to it. Backwards, it stays so if it leads to the end.
pub(super) fn narrow<D: Digits>(
    cells: &[Place],
    graph: &Graph<D>,
    domains: &mut Domains<D>,
) -> Outcome {
    let mut is_live: SmallVec<[bool; 256]> = smallvec![false; graph.state_count()];
    is_live[0] = true;
    for (place, &cell) in cells.iter().enumerate() {
        for state in graph.states(place) {
            for &(to, digits) in if is_live[state] {
                graph.arcs(state)
            } else {
                &[]
            } {
                is_live[to as usize] |= (digits & domains.get(cell)).any();
            }
        }
    }
    for (place, &cell) in cells.iter().enumerate().rev() {
        let mut supported = D::NONE;
        for state in graph.states(place) {
            let mut onwards = D::NONE;
            for &(to, digits) in if is_live[state] {
                graph.arcs(state)
            } else {
                &[]
            } {
                onwards |= digits.when(is_live[to as usize]);
            }
            is_live[state] = (onwards & domains.get(cell)).any();
            supported |= onwards;
        }
        domains.keep(cell, supported & domains.get(cell))?;
    }
    Ok(())
}
