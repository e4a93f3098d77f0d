//! All the ways to fill some cells, as the paths through a layered graph.

use std::ops::{BitAnd, BitOrAssign};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::super::bits::{Mask, bit, has};

/// Filling the cell at `place` with `digit` leads from one state to another.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: u32,
    pub to: u32,
    pub place: u16,
    pub digit: u8,
}

/// Every step is on a path, and no two states have the same paths ahead. The paths lead from the
/// last state to state 0.
pub struct Ways {
    pub cells: Vec<usize>,
    /// In the order of their places. Those from one state are together.
    pub steps: Vec<Step>,
    /// The most states between two cells: the cases that one must keep in mind.
    pub breadth: usize,
    states: usize,
}

impl Ways {
    /// The paths among `steps`, which are in order, that have a step for each of `cells`.
    pub(super) fn new(cells: Vec<usize>, steps: &[Step]) -> Self {
        let old_states = steps.iter().map(|step| step.from.max(step.to) + 1).max();
        let mut renamed = vec![None; old_states.unwrap_or(0) as usize];
        let (mut kept, mut states, mut breadth) = (Vec::new(), 1, 0);
        let mut alike = FxHashMap::<SmallVec<[(u8, u32); 9]>, u32>::default();
        for layer in steps.chunk_by(|a, b| a.place == b.place).rev() {
            let (place, is_last) = (
                layer[0].place,
                usize::from(layer[0].place) + 1 == cells.len(),
            );
            for fan in layer.chunk_by(|a, b| a.from == b.from) {
                let target = |step: &Step| {
                    if is_last {
                        Some(0)
                    } else {
                        renamed[step.to as usize]
                    }
                };
                let ahead = fan.iter().filter_map(|it| Some((it.digit, target(it)?)));
                let ahead: SmallVec<_> = ahead.collect();
                if !ahead.is_empty() {
                    let state = alike.entry(ahead).or_insert_with_key(|ahead| {
                        let from = states;
                        states += 1;
                        let step = |&(digit, to)| Step {
                            from,
                            to,
                            place,
                            digit,
                        };
                        kept.extend(ahead.iter().rev().map(step));
                        from
                    });
                    renamed[fan[0].from as usize] = Some(*state);
                }
            }
            breadth = breadth.max(alike.len());
            alike.clear();
        }
        kept.reverse();
        Self {
            cells,
            steps: kept,
            breadth,
            states: states as usize,
        }
    }

    /// The ways in which each cell holds one of its `options`.
    pub(super) fn within(&self, options: impl Fn(usize) -> Mask) -> Self {
        let is_open = |step: &Step| has(options(self.cell(step)), step.digit.into());
        let reached = self.reached(true, self.steps.iter().map(is_open));
        let mut steps = self.steps.clone();
        steps.retain(|step| reached[step.from as usize] && is_open(step));
        Self::new(self.cells.clone(), &steps)
    }

    #[inline]
    pub fn cell(&self, step: &Step) -> usize {
        self.cells[usize::from(step.place)]
    }

    /// For each cell, the digits that some way gives it.
    pub fn allowed(&self) -> Vec<Mask> {
        let mut allowed = vec![0; self.cells.len()];
        for step in &self.steps {
            allowed[usize::from(step.place)] |= bit(step.digit.into());
        }
        allowed
    }

    pub fn allowed_in(&self, cell: usize) -> Mask {
        let own = self.steps.iter().filter(|step| self.cell(step) == cell);
        own.fold(0, |all, step| all | bit(step.digit.into()))
    }

    /// The digits that every way puts in a cell that `counts`. Without a way there are none.
    pub(super) fn needs(&self, counts: impl Fn(usize) -> bool) -> Mask {
        let avoids = |step: &Step| !(Mask::from(counts(self.cell(step))) << step.digit);
        !self.reached(Mask::MAX, self.steps.iter().map(avoids))[0]
    }

    /// For each state, the trials among `all` in which open steps lead to it. A trial is a bit, and
    /// `open` has those of each step.
    #[inline]
    pub fn reached<T>(&self, all: T, open: impl Iterator<Item = T>) -> Vec<T>
    where
        T: Copy + Default + BitAnd<Output = T> + BitOrAssign,
    {
        let mut reached = vec![T::default(); self.states];
        reached[self.states - 1] = all;
        for (step, open) in self.steps.iter().zip(open) {
            let through = reached[step.from as usize] & open;
            reached[step.to as usize] |= through;
        }
        reached
    }

    /// The different ways to fill some of the cells, each a digit for each, unless there are more
    /// than `most`. With `in_any_order`, ways that use the same digits are the same.
    pub fn listed(&self, cells: &[usize], in_any_order: bool, most: usize) -> Option<Vec<Vec<u8>>> {
        let mut begun = vec![Vec::<Vec<(usize, u8)>>::new(); self.states];
        begun[self.states - 1].push(Vec::new());
        for step in &self.steps {
            let index = cells.iter().position(|&cell| cell == self.cell(step));
            for mut way in begun[step.from as usize].clone() {
                way.extend(index.map(|at| (if in_any_order { 0 } else { at }, step.digit)));
                way.sort_unstable();
                let ways = &mut begun[step.to as usize];
                if !ways.contains(&way) {
                    ways.push(way);
                }
                if ways.len() > most {
                    return None;
                }
            }
        }
        begun[0].sort_unstable();
        let digits = |way: &Vec<(usize, u8)>| way.iter().map(|entry| entry.1).collect();
        Some(begun[0].iter().map(digits).collect())
    }
}
