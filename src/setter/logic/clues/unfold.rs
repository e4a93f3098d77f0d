//! Finds the ways to meet some restrictions together. This is where each kind has its meaning.
//!
//! The cells are filled in turn. Two beginnings are one state if they leave the later cells the
//! same digits and each restriction the same tally. Work is limited, and a search that reaches the
//! limit gives no ways, so nothing is ever concluded from it.

use std::collections::HashMap;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::super::bits::{Mask, bit, has, mask_of, ones};
use super::catalogue::Restriction;
use super::ways::{Step, Ways};
use crate::puzzle::{Cases, Kind, Sense, Transition, Weight};

/// How many digits may be tried.
const MOST_WORK: usize = 20_000;
/// Looking at this many cases is as much work as trying one digit.
const CASES_PER_WORK: usize = 8;

pub fn unfold<'a>(
    parts: impl Iterator<Item = &'a Restriction>,
    cells: Vec<usize>,
    options: impl Fn(usize) -> Mask,
    sees: impl Fn(usize, usize) -> bool,
) -> Option<Ways> {
    let count = u16::try_from(cells.len()).ok()?.into();
    let place_of: FxHashMap<usize, usize> = cells.iter().copied().zip(0..).collect();
    let mut options = cells.iter().map(|&cell| options(cell)).collect_vec();
    // For each place: the later cells that a relation ties to it, and the readers that read it.
    let (mut ties, mut reads) = (vec![Vec::new(); count], vec![Vec::new(); count]);
    let mut readers = Vec::new();
    for part in parts {
        let places = part.cells.iter().map(|cell| place_of[cell]).collect_vec();
        let order = (0..places.len())
            .sorted_by_key(|&at| places[at])
            .collect_vec();
        let own = |index: usize| options[places[index]];
        let reader = match &part.kind {
            Kind::AllDifferent => continue,
            Kind::Allowed(digits) => {
                options[places[0]] &= mask_of(*digits);
                continue;
            }
            Kind::Pair(relation) => {
                let relation = if order[0] == 0 {
                    relation.clone()
                } else {
                    relation.converse()
                };
                ties[places[order[0]]].push((places[order[1]], relation));
                continue;
            }
            Kind::DistinctSum(sum) => {
                let weights = vec![Weight::Times(1); places.len()];
                Reader::sum(weights, Sense::Equal, (*sum).into(), &order, own)
            }
            Kind::Linear(row) => {
                Reader::sum(row.weights.clone(), row.sense, row.total, &order, own)
            }
            Kind::Cases(cases) => {
                let fits = |case: &Vec<_>| {
                    (case.iter().zip(0..)).all(|(&set, at)| mask_of(set) & own(at) != 0)
                };
                Reader::paths(
                    Paths::Cases(cases),
                    cases.cases.iter().positions(fits).collect(),
                )
            }
            Kind::Automaton(_) if !order.is_sorted() => return None,
            Kind::Automaton(automaton) => {
                let layers = automaton.layers.iter().enumerate();
                let steps = layers.flat_map(|(at, all)| all.iter().map(move |it| (at, it)));
                let keyed = steps.map(|(at, step)| ((at, step.from), step));
                Reader::paths(Paths::Automaton(keyed.into_group_map()), vec![0])
            }
        };
        for &index in &order {
            reads[places[index]].push((readers.len(), index, order.last() == Some(&index)));
        }
        readers.push(reader);
    }

    // A state is a tally for each reader, which is 0 before its first cell and after its last, and
    // then the digits that each cell still to be filled may hold, the next cell last.
    let tallies = readers.len();
    let at = |place: usize| tallies + count - 1 - place;
    let mut layer = vec![0; tallies];
    layer.extend(options.into_iter().rev());
    let (mut steps, mut first, mut work, mut reached) = (Vec::new(), 0, 0, Vec::new());
    for place in 0..count {
        let rivals = (place + 1..count).filter(|&later| sees(cells[place], cells[later]));
        let rivals = rivals.map(at).collect_vec();
        let (width, known_steps) = (at(place), steps.len());
        reached.clear();
        for (state, from) in layer.chunks_exact(width + 1).zip(first..) {
            for digit in ones(state[width]) {
                work += 1 + count / 32;
                if work > MOST_WORK {
                    return None;
                }
                let start = reached.len();
                reached.extend_from_slice(&state[..width]);
                let after = &mut reached[start..];
                let may_pass = reads[place].iter().all(|&(reader, index, is_last)| {
                    let new = readers[reader].read(after[reader] as i64, index, digit, &mut work);
                    after[reader] = new.filter(|_| !is_last).unwrap_or(0) as Mask;
                    new.is_some()
                });
                if may_pass {
                    rivals.iter().for_each(|&later| after[later] &= !bit(digit));
                    for (later, relation) in &ties[place] {
                        after[at(*later)] &= mask_of(relation.partners(digit as u8 + 1));
                    }
                }
                if may_pass && !after[tallies..].contains(&0) {
                    let (to, place, digit) = (0, place as u16, digit as u8);
                    steps.push(Step {
                        from,
                        to,
                        place,
                        digit,
                    });
                } else {
                    reached.truncate(start);
                }
            }
        }
        first += (layer.len() / (width + 1)) as u32;
        layer.clear();
        let new_steps = &mut steps[known_steps..];
        let mut numbers = FxHashMap::with_capacity_and_hasher(new_steps.len(), FxBuildHasher);
        for (index, step) in new_steps.iter_mut().enumerate() {
            let (state, new) = (
                &reached[index * width..][..width],
                first + numbers.len() as u32,
            );
            step.to = *numbers.entry(state).or_insert_with(|| {
                layer.extend_from_slice(state);
                new
            });
        }
    }
    Some(Ways::new(cells, &steps))
}

/// Reads the cells of one restriction, and keeps a tally of what it needs to know of them.
enum Reader<'a> {
    /// The tally is the sum so far.
    Sum {
        weights: Vec<Weight>,
        sense: Sense,
        total: i64,
        /// For each cell, the least and the most that those read after it can add.
        rest: Vec<(i64, i64)>,
    },
    /// The tally numbers the set of the cases, or the states, that the digits so far lead to.
    Paths {
        paths: Paths<'a>,
        sets: Vec<Vec<usize>>,
        numbers: FxHashMap<Vec<usize>, i64>,
        known: FxHashMap<(i64, usize, usize), Option<i64>>,
    },
}

/// A restriction that may be met along several paths at once.
enum Paths<'a> {
    Cases(&'a Cases),
    /// The transitions, by cell and state.
    Automaton(HashMap<(usize, usize), Vec<&'a Transition>>),
}

impl Paths<'_> {
    /// Where `digit` in the cell of this `index` leads from any of `set`.
    fn after(&self, set: &[usize], index: usize, digit: usize) -> Vec<usize> {
        let takes = |digits| has(mask_of(digits), digit);
        match self {
            Self::Cases(table) => {
                let cases = set.iter().copied();
                cases.filter(|&at| takes(table.cases[at][index])).collect()
            }
            Self::Automaton(transitions) => {
                let all = set.iter().filter_map(|&at| transitions.get(&(index, at)));
                let taken = all.flatten().filter(|step| takes(step.digits));
                taken.map(|step| step.to).sorted().dedup().collect()
            }
        }
    }
}

impl<'a> Reader<'a> {
    fn sum(
        weights: Vec<Weight>,
        sense: Sense,
        total: i64,
        order: &[usize],
        options: impl Fn(usize) -> Mask,
    ) -> Self {
        let (mut rest, mut later) = (vec![(0, 0); order.len()], (0, 0));
        for &index in order.iter().rev() {
            rest[index] = later;
            let adds = ones(options(index)).map(|digit| weights[index].of(digit as u8 + 1));
            let (least, most) = adds.minmax().into_option().unwrap_or_default();
            later = (later.0 + i64::from(least), later.1 + i64::from(most));
        }
        Self::Sum {
            weights,
            sense,
            total,
            rest,
        }
    }

    fn paths(paths: Paths<'a>, start: Vec<usize>) -> Self {
        Self::Paths {
            paths,
            sets: vec![start],
            numbers: FxHashMap::default(),
            known: FxHashMap::default(),
        }
    }

    /// The tally once the cell of this `index` holds `digit`, if the restriction may still be met.
    fn read(&mut self, tally: i64, index: usize, digit: usize, work: &mut usize) -> Option<i64> {
        match self {
            Self::Sum {
                weights,
                sense,
                total,
                rest,
            } => {
                let sum = tally + i64::from(weights[index].of(digit as u8 + 1));
                let (least, most) = (sum + rest[index].0, sum + rest[index].1);
                let may_pass = match sense {
                    Sense::Equal => (least..=most).contains(total),
                    Sense::AtMost => least <= *total,
                    Sense::AtLeast => most >= *total,
                };
                may_pass.then_some(sum)
            }
            Self::Paths {
                paths,
                sets,
                numbers,
                known,
            } => *known.entry((tally, index, digit)).or_insert_with(|| {
                let set = &sets[tally as usize];
                *work += set.len() / CASES_PER_WORK;
                let next = Some(paths.after(set, index, digit)).filter(|it| !it.is_empty())?;
                Some(*numbers.entry(next).or_insert_with_key(|new| {
                    sets.push(new.clone());
                    sets.len() as i64 - 1
                }))
            }),
        }
    }
}
