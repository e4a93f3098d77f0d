//! A clue as rows that can be both assumed and denied.

use itertools::Itertools;

use crate::ilp::matrix::{Row, Terms};
use crate::marking::grade::binaries::Binaries;
use crate::puzzle::{Automaton, Cases, Cell, Constraint, DigitSet, Kind, Origin, Sense};

const NONE: f64 = f64::INFINITY;
/// The binaries that clues define come after the columns of any hand-in.
const FIRST_DEFINED: usize = 1 << 30;

/// One clue, or one pair or group of cells under a rule that holds everywhere.
pub struct Clue {
    pub origin: Origin,
    /// In order.
    pub cells: Vec<Cell>,
    /// Rows that give some new binaries exactly one value in each valid grid.
    pub definitions: Vec<Row>,
    /// The rows that then hold exactly if the clue does.
    pub demands: Vec<Row>,
}

impl Clue {
    /// The clues that `constraints` come from.
    pub fn all(constraints: &[Constraint], binaries: &Binaries) -> Vec<Self> {
        let mut next = FIRST_DEFINED;
        let clue = |constraints: &[Constraint]| {
            let cells = constraints.iter().flat_map(|one| one.cells.iter().copied());
            let mut clue = Self {
                origin: constraints[0].origin(),
                cells: cells.sorted().dedup().collect(),
                definitions: Vec::new(),
                demands: Vec::new(),
            };
            for constraint in constraints {
                clue.state(constraint, binaries, &mut next);
            }
            clue
        };
        constraints
            .chunk_by(|a, b| a.origin() == b.origin())
            .map(clue)
            .collect()
    }

    fn state(
        &mut self,
        Constraint { kind, cells, .. }: &Constraint,
        binaries: &Binaries,
        next: &mut usize,
    ) {
        let weighted = |weight: &dyn Fn(usize, u8) -> f64| {
            let pairs = (0..cells.len()).cartesian_product(binaries.0.digits());
            pairs
                .map(|(at, digit)| (binaries.of(cells[at], digit), weight(at, digit)))
                .collect_vec()
        };
        if kind.is_all_different() && !matches!(kind, Kind::Pair(_)) {
            self.demands.extend(binaries.all_different(cells));
        }
        match kind {
            Kind::AllDifferent => {}
            Kind::Allowed(digits) => self.demand(-NONE, outside(cells[0], *digits, binaries), 0.0),
            Kind::DistinctSum(total) => {
                let total = f64::from(*total);
                self.demand(total, weighted(&|_, digit| digit.into()), total);
            }
            Kind::Pair(relation) => {
                for digit in binaries.0.digits() {
                    let mut terms = outside(cells[1], relation.partners(digit), binaries);
                    terms.push((binaries.of(cells[0], digit), 1.0));
                    self.demand(-NONE, terms, 1.0);
                }
            }
            Kind::Linear(row) => {
                let (terms, total) = (
                    weighted(&|at, digit| row.weights[at].of(digit).into()),
                    row.total as f64,
                );
                match row.sense {
                    Sense::Equal => self.demand(total, terms, total),
                    Sense::AtMost => self.demand(-NONE, terms, total),
                    Sense::AtLeast => self.demand(total, terms, NONE),
                }
            }
            Kind::Cases(cases) => self.state_cases(cases, cells, binaries, next),
            Kind::Automaton(automaton) => self.state_automaton(automaton, cells, binaries, next),
        }
    }

    /// A binary for each case, which is 1 exactly if no cell is outside its set.
    fn state_cases(
        &mut self,
        cases: &Cases,
        cells: &[Cell],
        binaries: &Binaries,
        next: &mut usize,
    ) {
        let fits = fresh(cases.cases.len(), next);
        for (fits, sets) in fits.clone().zip(&cases.cases) {
            let misses = cells
                .iter()
                .zip(sets)
                .map(|(&cell, &set)| outside(cell, set, binaries));
            for miss in misses.clone().flatten() {
                self.define(-NONE, vec![miss, (fits, 1.0)], 1.0);
            }
            self.define(1.0, misses.flatten().chain([(fits, 1.0)]).collect(), NONE);
        }
        self.demand(1.0, fits.map(|fits| (fits, 1.0)).collect(), NONE);
    }

    /// A binary for each transition, which is 1 exactly if the digits lead along it, and one for each
    /// state, which is 1 exactly if they lead into it.
    fn state_automaton(
        &mut self,
        automaton: &Automaton,
        cells: &[Cell],
        binaries: &Binaries,
        next: &mut usize,
    ) {
        let mut before = fresh(1, next);
        self.define(1.0, vec![(before.start, 1.0)], 1.0);
        for (place, (&cell, transitions)) in cells.iter().zip(&automaton.layers).enumerate() {
            let after = fresh(automaton.states(place + 1), next);
            let mut entries = after.clone().map(|state| vec![(state, -1.0)]).collect_vec();
            for (step, taken) in transitions.iter().zip(fresh(transitions.len(), next)) {
                let (from, miss) = (
                    before.start + step.from,
                    outside(cell, step.digits, binaries),
                );
                self.define(-NONE, vec![(taken, 1.0), (from, -1.0)], 0.0);
                self.define(-NONE, [&miss[..], &[(taken, 1.0)]].concat(), 1.0);
                self.define(
                    0.0,
                    [&miss[..], &[(taken, 1.0), (from, -1.0)]].concat(),
                    NONE,
                );
                self.define(
                    -NONE,
                    vec![(taken, 1.0), (after.start + step.to, -1.0)],
                    0.0,
                );
                entries[step.to].push((taken, 1.0));
            }
            entries
                .into_iter()
                .for_each(|terms| self.define(0.0, terms, NONE));
            before = after;
        }
        self.demand(1.0, vec![(before.start, 1.0)], NONE);
    }

    fn define(&mut self, lower: f64, terms: Terms, upper: f64) {
        self.definitions.push(Row::new("", lower, terms, upper));
    }

    fn demand(&mut self, lower: f64, terms: Terms, upper: f64) {
        self.demands.push(Row::new("", lower, terms, upper));
    }
}

/// The sum that is 1 if `cell` holds none of `digits`.
fn outside(cell: Cell, digits: DigitSet, binaries: &Binaries) -> Terms {
    let others = binaries.0.digits().filter(|&digit| !digits.contains(digit));
    others
        .map(|digit| (binaries.of(cell, digit), 1.0))
        .collect()
}

fn fresh(count: usize, next: &mut usize) -> std::ops::Range<usize> {
    *next += count;
    *next - count..*next
}
