//! An automaton along a line: each cell keeps the digits that lie on some accepting path.

use fearless_simd::prelude::*;

use super::super::vector::Place;
use super::Propagator;
use crate::native::general::Graph;

pub struct Automaton {
    pub places: Vec<Place>,
    pub graph: Graph<u16>,
}

impl Propagator for Automaton {
    fn places(&self) -> &[Place] {
        &self.places
    }

    #[inline(always)]
    fn narrow<S: Simd>(
        &self,
        simd: S,
        cells: &mut [S::u16s],
        scratch: &mut [S::u16s],
    ) -> S::mask16s {
        let (none, graph) = (S::u16s::splat(simd, 0), &self.graph);
        // Each is non-zero in the lanes where its state is live, as in the general search.
        let live = &mut scratch[..graph.state_count()];
        live.fill(none);
        live[0] = !none;
        for (index, &place) in self.places.iter().enumerate() {
            for state in graph.states(index) {
                let is_live = live[state].simd_ne(0);
                if is_live.any_true() {
                    let cell = is_live.select(cells[usize::from(place)], none);
                    for &(to, digits) in graph.arcs(state) {
                        live[to as usize] |= cell & digits;
                    }
                }
            }
        }
        for (index, &place) in self.places.iter().enumerate().rev() {
            let (cell, mut supported) = (cells[usize::from(place)], none);
            for state in graph.states(index) {
                let (is_live, mut onwards) = (live[state].simd_ne(0), none);
                if is_live.any_true() {
                    for &(to, digits) in graph.arcs(state) {
                        onwards |= live[to as usize].simd_eq(0).select(none, cell & digits);
                    }
                    live[state] = is_live.select(onwards, none);
                    supported |= live[state];
                }
            }
            cells[usize::from(place)] = supported;
        }
        live[0].simd_eq(0)
    }
}
