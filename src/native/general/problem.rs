//! The puzzle's constraints in the form that the propagators work on.

use std::collections::HashMap;

use itertools::Itertools;

use super::digits::Digits;
use super::domains::{Place, places};
use super::houses::Houses;
use super::propagators::pair::{Partners, partners};
use super::propagators::{List, Propagator, automaton, cases, weighted};
use crate::puzzle::{Constraint, Geometry, Kind, Linear, Peers, Relation, Sense, Weight};

/// No sum of digits reaches this, and up to it no arithmetic on totals overflows.
pub(super) const UNREACHABLE_SUM: i64 = 1 << 24;

#[derive(Clone)]
pub(in crate::native) struct Problem<D> {
    pub geometry: Geometry,
    /// The number of digits.
    pub size: usize,
    pub houses: Houses,
    /// The constraints that only keep digits apart, other than the houses that are tiles.
    pub groups: List,
    pub pairs: List,
    pub cages: List,
    /// The linear rows, in which digits may repeat.
    pub sums: List,
    /// The cases and the automata.
    pub lines: List,
    /// The cells that may hold only some digits.
    pub allowed: Vec<(Place, D)>,
    /// The relations of the pairs, and their converses.
    pub relations: Vec<Partners<D>>,
    pub rows: Vec<weighted::Row>,
    pub tables: Vec<cases::Table<D>>,
    pub graphs: Vec<automaton::Graph<D>>,
    /// Whether only the candidates of the cells tell digits apart.
    pub symmetric: bool,
}

impl<D: Digits> Problem<D> {
    /// The rows and the columns of `geometry` hold whether or not `constraints` list them.
    pub fn new(geometry: &Geometry, constraints: &[Constraint]) -> Self {
        // Allowed digits tell no digits apart here, since they only set the candidates.
        let is_symmetric =
            |kind: &Kind| matches!(kind, Kind::Allowed(_)) || kind.treats_digits_alike();
        let mut problem = Self {
            geometry: geometry.clone(),
            size: geometry.digit_count(),
            houses: Houses::new(geometry, constraints),
            groups: List::default(),
            pairs: List::default(),
            cages: List::default(),
            sums: List::default(),
            lines: List::default(),
            allowed: Vec::new(),
            relations: Vec::new(),
            rows: Vec::new(),
            tables: Vec::new(),
            graphs: Vec::new(),
            symmetric: (constraints.iter()).all(|constraint| is_symmetric(&constraint.kind)),
        };
        let (mut pairs, mut cells) = (Vec::new(), Vec::new());
        let is_only_a_house =
            |it: &Constraint| matches!(it.kind, Kind::AllDifferent) && geometry.is_house(it);
        for constraint in constraints.iter().filter(|it| !is_only_a_house(it)) {
            cells.clear();
            cells.extend(places(&constraint.cells, geometry));
            let each = cells.iter().copied();
            match &constraint.kind {
                Kind::Allowed(digits) => problem.allowed.push((cells[0], D::from_set(*digits))),
                Kind::AllDifferent => problem.groups.push(Propagator::Distinct, each),
                Kind::DistinctSum(sum) => {
                    let sum = i64::from(*sum).min(UNREACHABLE_SUM) as i32;
                    problem.cages.push(Propagator::Cage { sum }, each);
                }
                Kind::Pair(relation) => pairs.push((relation, cells[0], cells[1])),
                Kind::Linear(row) => problem.add_row(row, &cells),
                Kind::Cases(cases) => {
                    let table = problem.tables.len() as u32;
                    problem.tables.push(cases::Table::new(cases));
                    problem.lines.push(Propagator::Cases { table }, each);
                }
                Kind::Automaton(automaton) => {
                    let graph = problem.graphs.len() as u32;
                    problem
                        .graphs
                        .push(automaton::Graph::new(automaton, D::from_set));
                    problem.lines.push(Propagator::Automaton { graph }, each);
                }
            }
        }
        for house in problem.houses.untiled() {
            problem
                .groups
                .push(Propagator::Distinct, house.iter().copied());
        }
        if problem.cages.len() + problem.sums.len() > 0 {
            problem.houses.index_cells();
        }
        problem.add_pairs(&pairs);
        problem
    }

    /// The propagators of all its constraints but the tiles, from the cheapest.
    pub fn lists(&self) -> [&List; 5] {
        [
            &self.groups,
            &self.pairs,
            &self.cages,
            &self.sums,
            &self.lines,
        ]
    }

    /// Which cells some constraint keeps from having the same digit.
    pub fn peers(&self) -> Peers {
        let mut peers = Peers::none(self.geometry.cell_count());
        let mut add = |cells: &[Place]| peers.add(cells.iter().map(|&cell| usize::from(cell)));
        self.houses.tiled().for_each(&mut add);
        let keeps_apart = |partners: &Partners<D>| {
            (0..)
                .zip(partners)
                .all(|(digit, allowed)| !allowed.has(digit))
        };
        for (propagator, cells) in self.lists().into_iter().flat_map(List::iter) {
            match propagator {
                Propagator::Distinct | Propagator::Matching | Propagator::Cage { .. } => add(cells),
                Propagator::Cases { table } if self.tables[table as usize].all_different => {
                    add(cells);
                }
                Propagator::Pair { relation }
                    if keeps_apart(&self.relations[relation as usize]) =>
                {
                    // The other cell of each pair has a propagator too.
                    let later = cells[1..].iter().filter(|&&other| other > cells[0]);
                    later.for_each(|&other| add(&[cells[0], other]));
                }
                _ => {}
            }
        }
        peers
    }

    /// An equation that only adds and subtracts digits has a faster propagator than other rows.
    fn add_row(&mut self, row: &Linear, cells: &[Place]) {
        let with_factor = |factor| {
            let terms = cells.iter().zip(&row.weights);
            terms.filter_map(move |(&cell, weight)| {
                (*weight == Weight::Times(factor)).then_some(cell)
            })
        };
        let is_unit = |weight: &Weight| matches!(weight, Weight::Times(-1..=1));
        if row.sense == Sense::Equal && row.weights.iter().all(is_unit) {
            let linear = Propagator::Linear {
                added: with_factor(1).count() as u16,
                total: row.total.clamp(-UNREACHABLE_SUM, UNREACHABLE_SUM) as i32,
            };
            self.sums
                .push(linear, with_factor(1).chain(with_factor(-1)));
        } else {
            let weighted = Propagator::Weighted {
                row: self.rows.len() as u32,
            };
            self.rows.push(weighted::Row::new(row));
            self.sums.push(weighted, cells.iter().copied());
        }
    }

    /// Gathers the pairs into a propagator for each cell and relation.
    fn add_pairs(&mut self, pairs: &[(&Relation, Place, Place)]) {
        let all = D::between(1, self.size as u32);
        let mut numbers = HashMap::new();
        let mut number_of = |relation: Relation| {
            *numbers.entry(relation).or_insert_with_key(|relation| {
                self.relations.push(partners(all, relation));
                self.relations.len() as u32 - 1
            })
        };
        let mut arcs = Vec::with_capacity(2 * pairs.len());
        for alike in pairs.chunk_by(|a, b| a.0 == b.0) {
            let relation = alike[0].0;
            let [forth, back] = [relation.clone(), relation.converse()].map(&mut number_of);
            for &(_, first, second) in alike {
                arcs.extend([(first, forth, second), (second, back, first)]);
            }
        }
        arcs.sort_unstable();
        for fan in arcs.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (cell, relation, _) = fan[0];
            let others = fan.iter().map(|&(.., other)| other).dedup();
            self.pairs.push(
                Propagator::Pair { relation },
                std::iter::once(cell).chain(others),
            );
        }
    }
}
