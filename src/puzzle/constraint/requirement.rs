//! The words in which a rule states its constraints.
//!
//! A line may pass through a cell twice. These functions fold such repeats away, so that no engine
//! meets a cell twice in one constraint.

use std::sync::Arc;

use itertools::Itertools;

use super::automaton::Automaton;
use super::cases::Cases;
use super::kind::Kind;
use super::linear::{Linear, Sense, Weight};
use super::relation::Relation;
use crate::puzzle::{Cell, DigitSet, Geometry};

/// A constraint that has not been given its name yet.
#[derive(Clone, Debug)]
pub struct Requirement {
    pub kind: Kind,
    pub cells: Vec<Cell>,
}

impl Requirement {
    /// `cell` holds one of `digits`.
    pub fn allowed(cell: Cell, digits: DigitSet) -> Self {
        let (kind, cells) = (Kind::Allowed(digits), vec![cell]);
        Self { kind, cells }
    }

    /// No digit repeats in `cells`, which name no cell twice.
    pub fn all_different(cells: Vec<Cell>) -> Self {
        let kind = Kind::AllDifferent;
        Self { kind, cells }
    }

    /// No digit repeats in `cells`, which name no cell twice, and they add up to `total`.
    pub fn distinct_sum(cells: Vec<Cell>, total: u32) -> Self {
        let kind = Kind::DistinctSum(total);
        Self { kind, cells }
    }

    /// The digits of each of `pairs` satisfy `allows`.
    pub fn pairs(
        geometry: &Geometry,
        pairs: impl IntoIterator<Item = (Cell, Cell)>,
        allows: impl Fn(u8, u8) -> bool,
    ) -> Vec<Self> {
        let relation = Relation::new(geometry.shape(), &allows);
        let pair = |(first, second)| match first == second {
            true => Self::allowed(first, geometry.digits_where(|digit| allows(digit, digit))),
            false => Self {
                kind: Kind::Pair(relation.clone()),
                cells: vec![first, second],
            },
        };
        pairs.into_iter().map(pair).collect()
    }

    /// These multiples of the cells' digits add up to `total`.
    pub fn sum(terms: impl IntoIterator<Item = (i32, Cell)>, total: i64) -> Self {
        let mut terms = terms.into_iter().collect_vec();
        terms.sort_by_key(|&(_, cell)| cell);
        let merge = |same: &[(i32, Cell)]| {
            let factor = same.iter().map(|(factor, _)| factor).sum();
            (Weight::Times(factor), same[0].1)
        };
        let terms = terms.chunk_by(|a, b| a.1 == b.1).map(merge);
        Self::linear(terms, Sense::Equal, total)
    }

    /// The digits of `cells` add up to `total`.
    pub fn total(cells: &[Cell], total: u32) -> Self {
        Self::sum(cells.iter().map(|&cell| (1, cell)), total.into())
    }

    /// The digits of each of `parts` add up to the same.
    pub fn equal_sums(parts: &[&[Cell]]) -> Vec<Self> {
        let equal = |(left, right): (&&[Cell], &&[Cell])| {
            let (left, right) = (left.iter(), right.iter());
            Self::sum(left.map(|&at| (1, at)).chain(right.map(|&at| (-1, at))), 0)
        };
        near_pairs(parts).map(equal).collect()
    }

    /// The weights of `terms`, which name no cell twice, stand in `sense` to `total`.
    pub fn linear(
        terms: impl IntoIterator<Item = (Weight, Cell)>,
        sense: Sense,
        total: i64,
    ) -> Self {
        let (weights, cells) = terms.into_iter().unzip();
        let kind = Kind::Linear(Linear {
            weights,
            sense,
            total,
        });
        Self { kind, cells }
    }

    /// One of `cases` holds, each of which has a set of digits for each of `cells`.
    pub fn cases(cells: &[Cell], cases: impl IntoIterator<Item = Vec<DigitSet>>) -> Self {
        Self::any_of(cells, cases, false)
    }

    /// The same, and no digit repeats in `cells`, which name no cell twice.
    pub fn distinct_cases(cells: &[Cell], cases: impl IntoIterator<Item = Vec<DigitSet>>) -> Self {
        Self::any_of(cells, cases, true)
    }

    /// The digits of `cells`, which name no cell twice, lead from the state `start` to `end`.
    /// `read` takes a state, a cell's place and its digit to the next state, if there is one.
    pub fn automaton<S: Copy + Eq + std::hash::Hash>(
        geometry: &Geometry,
        cells: Vec<Cell>,
        start: S,
        read: impl Fn(S, usize, u8) -> Option<S>,
        end: S,
    ) -> Self {
        let automaton = Automaton::unrolled(geometry, cells.len(), start, read, end);
        let kind = Kind::Automaton(Arc::new(automaton));
        Self { kind, cells }
    }

    fn any_of(
        cells: &[Cell],
        cases: impl IntoIterator<Item = Vec<DigitSet>>,
        all_different: bool,
    ) -> Self {
        let once = cells.iter().copied().unique().collect_vec();
        let fold_repeats = |sets: Vec<DigitSet>| {
            if once.len() == cells.len() {
                return sets;
            }
            let by_cell = cells.iter().zip(sets).into_grouping_map();
            let common = by_cell.reduce(|a, _, b| a & b);
            once.iter().map(|cell| common[cell]).collect()
        };
        let cases = (cases.into_iter().map(fold_repeats))
            .filter(|sets| !sets.iter().any(|set| set.is_empty()))
            // One case past either limit is enough for the puzzle to be refused.
            .take(Cases::MOST.min(Cases::MOST_ENTRIES / once.len()) + 1)
            .collect();
        let kind = Kind::Cases(Arc::new(Cases {
            cases,
            all_different,
        }));
        Self { kind, cells: once }
    }
}

/// The pairs in which to state that `parts` are all equal. A chain would do, but those that skip a
/// few parts let a search see more.
pub(crate) fn near_pairs<T>(parts: &[T]) -> impl Iterator<Item = (&T, &T)> {
    const REACH: usize = 4;
    (parts.iter().zip(1..)).flat_map(|(left, next)| {
        let later = parts[next..].iter().take(REACH);
        later.map(move |right| (left, right))
    })
}
