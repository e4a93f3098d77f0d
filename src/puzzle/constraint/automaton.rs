//! A finite automaton, unrolled along a line of cells.

use std::hash::Hash;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Cases, Kind, Relation};
use crate::puzzle::{DigitSet, Geometry};

/// A layered graph, with a layer of transitions for each cell of the constraint. The digits are
/// accepted if they spell a path through all the layers.
///
/// States are numbered from 0 between each two layers. Before the first layer and after the last
/// there is only state 0. Every transition lies on some path, so if no digits are accepted, all
/// the layers are empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton {
    /// The transitions that read each cell. They are in the order of the states that they
    /// leave. Only those from the start may have a digit in common.
    pub layers: Vec<Vec<Transition>>,
}

/// A step from a state before a cell to a state after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    /// The state before.
    pub from: usize,
    /// The digits on which the step is taken.
    pub digits: DigitSet,
    /// The state after.
    pub to: usize,
}

impl Automaton {
    /// The smallest automaton that leads from `start` to `end` as `read` does.
    pub(in crate::puzzle) fn unrolled<S: Copy + Eq + Hash>(
        geometry: &Geometry,
        length: usize,
        start: S,
        mut read: impl FnMut(S, usize, u8) -> Option<S>,
        end: S,
    ) -> Self {
        // Each layer has, for each state and digit, the number of the next state.
        let (mut reached, mut forwards) = (vec![start], Vec::new());
        for place in 0..length {
            let (states, mut numbers) = (std::mem::take(&mut reached), FxHashMap::default());
            let steps = states.into_iter().cartesian_product(geometry.digits());
            let next = steps.map(|(from, digit)| {
                let to = read(from, place, digit)?;
                Some(*numbers.entry(to).or_insert_with(|| {
                    reached.push(to);
                    reached.len() as u32 - 1
                }))
            });
            forwards.push(next.collect_vec());
        }
        // From the end, states that lead nowhere go, and those with the same future become one.
        let mut merged = reached
            .iter()
            .map(|&state| (state == end).then_some(0))
            .collect_vec();
        let mut layers = Vec::new();
        for mut next in forwards.into_iter().rev() {
            next.iter_mut()
                .for_each(|to| *to = to.and_then(|to| merged[to as usize]));
            let (mut numbers, mut layer) = (FxHashMap::default(), Vec::new());
            let futures = next.chunks(geometry.digit_count()).map(|future| {
                let from = numbers.len();
                future.iter().any(Option::is_some).then(|| {
                    *numbers.entry(future).or_insert_with(|| {
                        add_transitions(from, future, &mut layer);
                        from as u32
                    })
                })
            });
            merged = futures.collect();
            layers.push(layer);
        }
        layers.reverse();
        Self { layers }
    }

    /// The automaton that accepts what any of these does. They read the same cells, at least two.
    pub(in crate::puzzle) fn union(all: Vec<Self>, length: usize) -> Self {
        let mut layers = vec![Vec::new(); length];
        // The start and the end are shared, and the other states follow those of earlier ones.
        let mut firsts = vec![0; length + 1];
        for one in all.iter().filter(|one| !one.layers[0].is_empty()) {
            for (place, layer) in one.layers.iter().enumerate() {
                layers[place].extend(layer.iter().map(|step| Transition {
                    from: firsts[place] + step.from,
                    digits: step.digits,
                    to: firsts[place + 1] + step.to,
                }));
            }
            (1..length).for_each(|place| firsts[place] += one.states(place));
        }
        Self { layers }
    }

    /// The simplest kind that says the same. Its paths are cases, which are listed if they are few.
    pub(in crate::puzzle) fn simplest(self, geometry: &Geometry) -> Kind {
        let transitions: usize = self.layers.iter().map(Vec::len).sum();
        let Some(cases) = self.paths(transitions.min(Cases::MOST)) else {
            return Kind::Automaton(Arc::new(self));
        };
        match self.layers.len() {
            1 => Kind::Allowed(cases.first().map_or_else(DigitSet::default, |sets| sets[0])),
            2 => Kind::Pair(Relation::new(geometry.shape(), |a, b| {
                (cases.iter()).any(|sets| sets[0].contains(a) && sets[1].contains(b))
            })),
            _ => Kind::Cases(Arc::new(Cases {
                cases,
                all_different: false,
            })),
        }
    }

    /// The sets of digits along each path, unless there are more than `most` paths.
    fn paths(&self, most: usize) -> Option<Vec<Vec<DigitSet>>> {
        /// Past this many cells, the cases would repeat too much that the paths share.
        const LONGEST: usize = 12;
        let mut paths = (self.layers.len() <= LONGEST).then(|| vec![(0, Vec::new())])?;
        for layer in &self.layers {
            let onwards = paths.iter().flat_map(|(state, sets)| {
                let steps = &layer[layer.partition_point(|step| step.from < *state)..];
                let own = steps.iter().take_while(move |step| step.from == *state);
                own.map(move |step| (step.to, [sets, &[step.digits][..]].concat()))
            });
            paths = Some(onwards.take(most + 1).collect_vec()).filter(|it| it.len() <= most)?;
        }
        Some(paths.into_iter().map(|(_, sets)| sets).collect())
    }

    /// The number of states before the cell at `place`, or after the last cell.
    pub(crate) fn states(&self, place: usize) -> usize {
        let sources = |layer: &Vec<Transition>| layer.iter().map(|step| step.from + 1).max();
        self.layers.get(place).and_then(sources).unwrap_or(1)
    }
}

/// Adds the transitions of the state `from`, whose `future` is the next state for each digit.
fn add_transitions(from: usize, future: &[Option<u32>], layer: &mut Vec<Transition>) {
    let first = layer.len();
    for (digit, to) in (1..).zip(future) {
        let Some(to) = to.map(|to| to as usize) else {
            continue;
        };
        let digits = DigitSet::only(digit);
        match layer[first..].iter_mut().find(|step| step.to == to) {
            Some(step) => step.digits = step.digits | digits,
            None => layer.push(Transition { from, digits, to }),
        }
    }
}
