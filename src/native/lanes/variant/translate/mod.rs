//! Translates a puzzle's constraints, and some that follow from them, into a [`Program`].

mod cliques;
mod merged;

use std::collections::HashMap;

use itertools::Itertools;

use self::cliques::cliques;
use super::program::Program;
use super::propagators::automaton::Automaton;
use super::propagators::cases::Cases;
use super::propagators::combinations::Combinations;
use super::propagators::distinct::Distinct;
use super::propagators::pair::Pairs;
use super::propagators::same::Same;
use super::propagators::sums::{Equation, Sums};
use super::propagators::weighted::Weighted;
use super::vector::{Images, Place, lane_set};
use crate::native::general::{Problem, Propagator, Row, combinations, derive};
use crate::puzzle::{Linear, Peers, Sense, Weight};

/// Derived sums of more cells cost more than they save.
const LONGEST_DERIVED_SUM: usize = 6;
const LONGEST_DERIVED_CAGE: usize = 5;

/// `None` if a constraint does not fit into the lanes.
pub(super) fn translate(problem: &Problem<u64>) -> Option<Program> {
    let size = problem.size;
    let tiled = || problem.houses.tiled();
    // A house is a rectangle if it fills the rows and columns that it lies in. Regions are not.
    let has_boxes =
        tiled().all(|house| lines_across(house, size).iter().product::<usize>() == size);
    let is_classic = size == 9 && has_boxes && tiled().filter(|house| is_box(house)).count() == 9;
    let mut translator = Translator {
        problem,
        peers: problem.peers(),
        terms: HashMap::new(),
        program: Program {
            size,
            houses: problem.houses.iter().flat_map(to_places).collect(),
            is_classic,
            sums: Sums {
                size,
                ..Sums::default()
            },
            scratch: 2 * size * size,
            ..Program::default()
        },
    };
    for (propagator, cells) in problem.lists().into_iter().flat_map(|list| list.iter()) {
        translator.add(propagator, cells, Provenance::Puzzle)?;
    }
    let mut derived = vec![derive::sums_of_up_to(problem, LONGEST_DERIVED_SUM)];
    if !is_classic {
        let tiles = tiled().map(|house| Distinct(to_places(house)));
        translator.program.distinct.extend(tiles);
        derived.push(derive::intersections(problem));
    }
    if !has_boxes || problem.houses.iter().count() > tiled().count() {
        let mut leftovers = derive::leftovers(problem);
        // Between boxes, the leftovers that are not houses say no more than the intersections.
        leftovers.retain(|propagator| !has_boxes || propagator != Propagator::Same);
        derived.push(leftovers);
    }
    for (propagator, cells) in derived.iter().flat_map(|list| list.iter()) {
        translator.add(propagator, cells, Provenance::Derived)?;
    }
    let totals = problem
        .sums
        .totals()
        .map(|(cells, total)| (to_places(cells), total));
    for (places, total) in merged::merge(&totals.collect_vec(), &translator.peers, size) {
        translator.add_sum(&places, &[], total, Provenance::Merged)?;
    }
    translator.finish()
}

fn to_places(cells: &[u16]) -> Vec<Place> {
    cells.iter().map(|&cell| cell as Place).collect()
}

/// How many rows and how many columns `cells` lie in.
fn lines_across(cells: &[u16], size: usize) -> [usize; 2] {
    let add = |[rows, columns]: [u16; 2], &cell: &u16| {
        [
            rows | 1 << (usize::from(cell) / size),
            columns | 1 << (usize::from(cell) % size),
        ]
    };
    cells
        .iter()
        .fold([0; 2], add)
        .map(|lines| lines.count_ones() as usize)
}

/// Whether `house` is one of the classic boxes.
fn is_box(house: &[u16]) -> bool {
    house
        .iter()
        .map(|cell| (cell / 27, cell % 9 / 3))
        .all_equal()
}

/// Where a constraint comes from, which decides how much effort it is worth.
#[derive(Clone, Copy, PartialEq)]
enum Provenance {
    Puzzle,
    Derived,
    Merged,
}

struct Translator<'a> {
    problem: &'a Problem<u64>,
    program: Program,
    peers: Peers,
    /// The term that stands for each group of cells in the sums.
    terms: HashMap<Vec<Place>, u16>,
}

impl Translator<'_> {
    fn add(&mut self, propagator: Propagator, cells: &[u16], provenance: Provenance) -> Option<()> {
        let (problem, places) = (self.problem, to_places(cells));
        match propagator {
            Propagator::Distinct | Propagator::Matching => {
                self.program.distinct.push(Distinct(places))
            }
            Propagator::Same => self.program.same.push(Same(places)),
            Propagator::Pair { relation } => {
                let partners = &problem.relations[relation as usize][1..];
                let partners = Images::new(partners.iter().copied().map(lane_set));
                self.program.pairs.push(Pairs { places, partners });
            }
            Propagator::Cage { sum } => self.add_sum(&places, &[], sum, provenance)?,
            Propagator::Linear { added, total } => {
                let (plus, minus) = places.split_at(added.into());
                self.add_sum(plus, minus, total, provenance)?;
            }
            Propagator::Weighted { row } => self.add_row(places, &problem.rows[row as usize])?,
            Propagator::Cases { table } => {
                let table = &problem.tables[table as usize];
                let sets = table.sets.iter().copied().map(lane_set).collect_vec();
                self.add_cases(cells, &sets, table.all_different);
            }
            Propagator::Automaton { graph } => {
                let graph = problem.graphs[graph as usize].map(lane_set);
                self.program.scratch = self.program.scratch.max(graph.state_count());
                self.program.automata.push(Automaton { places, graph });
            }
        }
        Some(())
    }

    fn add_row(&mut self, places: Vec<Place>, row: &Row) -> Option<()> {
        let row = Weighted::new(self.problem.size, places, row, |places| {
            self.terms_of(places)
        })?;
        self.program.weighted.push(row);
        Some(())
    }

    fn add_cases(&mut self, cells: &[u16], sets: &[u16], all_different: bool) {
        let (places, cases) = (to_places(cells), sets.chunks_exact(cells.len()));
        let is_combination =
            |case: &[u16]| case.iter().all_equal() && case[0].count_ones() as usize == case.len();
        if all_different && cases.clone().all(is_combination) {
            return self.add_combinations(places, &cases.map(|case| case[0]).collect_vec());
        }
        if all_different && !lines_across(cells, self.problem.size).contains(&1) {
            self.program.distinct.push(Distinct(places.clone()));
        }
        let all_different = self.all_differ(&places);
        self.program
            .cases
            .push(Cases::new(places, sets, all_different));
    }

    fn add_combinations(&mut self, places: Vec<Place>, sets: &[u16]) {
        // With no combination there is no solution, and there may be any number of cells.
        let cells = places.iter().map(|&place| place.into()).collect_vec();
        let common = if sets.is_empty() {
            Vec::new()
        } else {
            self.peers.common(&cells)
        };
        let combinations = Combinations::new(self.problem.size, places, sets, &common);
        self.program.combinations.push(combinations);
    }

    fn all_differ(&self, places: &[Place]) -> bool {
        self.peers
            .all_differ(places.iter().map(|&place| usize::from(place)))
    }

    /// The digits of `plus`, less those of `minus`, make `total`.
    fn add_sum(
        &mut self,
        plus: &[Place],
        minus: &[Place],
        total: i32,
        provenance: Provenance,
    ) -> Option<()> {
        let (size, places) = (self.problem.size, [plus, minus].concat());
        let is_cage = minus.is_empty() && !plus.is_empty() && self.all_differ(plus);
        if is_cage && (provenance == Provenance::Puzzle || plus.len() <= LONGEST_DERIVED_CAGE) {
            let sets = combinations((2u64 << size) - 2, plus.len(), total).map(lane_set);
            self.add_combinations(places.clone(), &sets.collect_vec());
            if plus.len() != 2 {
                return Some(());
            }
        }
        let sign = |index| if index < plus.len() { 1 } else { -1 };
        if let [first, second] = places[..] {
            self.add_sum_of_two([(first, sign(0)), (second, sign(1))], total);
            self.add_sum_of_two([(second, sign(1)), (first, sign(0))], total);
            return Some(());
        }
        let rise = total - plus.len() as i32 + (minus.len() * size) as i32;
        let room = [rise, (places.len() * (size - 1)) as i32 - rise];
        // A merged sum follows from others, so it may leave one side unchecked.
        let fits =
            |room: &i32| *room >= 0 && (*room < u8::MAX.into() || provenance == Provenance::Merged);
        if !room.iter().all(fits) {
            let row = Linear {
                weights: (0..places.len()).map(sign).map(Weight::Times).collect(),
                sense: Sense::Equal,
                total: total.into(),
            };
            return self.add_row(places, &Row::new(&row));
        }
        let [added, subtracted] = [plus, minus].map(|side| match provenance {
            Provenance::Derived => side.iter().copied().map(u16::from).collect(),
            Provenance::Puzzle | Provenance::Merged => self.terms_of(side),
        });
        let room = room.map(|room| room.try_into().unwrap_or(u8::MAX));
        self.program.sums.equations.push(Equation {
            places,
            added,
            subtracted,
            room,
        });
        Some(())
    }

    /// Narrows the second of two signed cells by the first. A table sees more than bounds do.
    fn add_sum_of_two(
        &mut self,
        [(cell, sign), (other, other_sign)]: [(Place, i32); 2],
        total: i32,
    ) {
        let (digits, differ) = (
            1..=self.problem.size as i32,
            self.all_differ(&[cell, other]),
        );
        let partner = |digit: i32| {
            let partner = (total - sign * digit) * other_sign;
            let is_possible = digits.contains(&partner) && !(differ && partner == digit);
            if is_possible { 1 << (partner - 1) } else { 0 }
        };
        let (places, partners) = (vec![cell, other], Images::new(digits.clone().map(partner)));
        self.program.pairs.push(Pairs { places, partners });
    }

    /// The terms of a sum in which the cells that differ are taken together.
    fn terms_of(&mut self, places: &[Place]) -> Vec<u16> {
        let groups = &mut self.program.sums.groups;
        let term = |group: Vec<Place>| match group[..] {
            [place] => place.into(),
            _ => *self.terms.entry(group).or_insert_with_key(|group| {
                groups.push(group.clone());
                (self.problem.size.pow(2) + groups.len() - 1) as u16
            }),
        };
        cliques(places, &self.peers, self.problem.size)
            .into_iter()
            .map(term)
            .collect()
    }

    fn finish(self) -> Option<Program> {
        let mut program = self.program;
        let equations = &mut program.sums.equations;
        // Loops of one length in a row are the easiest to predict.
        equations.sort_by_key(|equation| (equation.added.len(), equation.subtracted.len()));
        let used = equations.iter().flat_map(|equation| &equation.places);
        let used = used.chain(program.weighted.iter().flat_map(|row| &row.places));
        program.sums.used = used.copied().sorted_unstable().dedup().collect();
        // Propagators and terms are numbered in 16 bits.
        let terms = program.size.pow(2) + program.sums.groups.len();
        (program.places().len().max(terms) < u16::MAX.into()).then_some(program)
    }
}
