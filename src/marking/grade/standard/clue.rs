//! A clue as rows that can be both assumed and denied.

use std::ops::Range;

use itertools::{Itertools, chain, iproduct};

use crate::ilp::matrix::{Row, Terms};
use crate::marking::grade::binaries::Binaries;
use crate::puzzle::{Automaton, Cases, Cell, Constraint, DigitSet, Kind, Origin, Sense};

const ENDLESS: f64 = f64::INFINITY;
/// The binaries that clues define come after the columns of any hand-in.
const FIRST_DEFINED: usize = 1 << 30;

/// One clue, one part of a condition, or one pair or group of cells under a rule that holds everywhere.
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
        let mut writer = Writer {
            binaries,
            next: FIRST_DEFINED,
            definitions: Vec::new(),
            demands: Vec::new(),
        };
        let clue = |constraints: &[Constraint]| {
            constraints.iter().for_each(|one| writer.state(one));
            let cells = constraints.iter().flat_map(|one| one.cells.iter().copied());
            Self {
                origin: constraints[0].origin(),
                cells: cells.sorted().dedup().collect(),
                definitions: std::mem::take(&mut writer.definitions),
                demands: std::mem::take(&mut writer.demands),
            }
        };
        // A loop may cover the board, and as one clue it could rely on every given.
        let by_clue =
            constraints.chunk_by(|a, b| a.origin() == b.origin() && !a.family.is_verbatim);
        by_clue.map(clue).collect()
    }

    /// The name of its rule, which is a part of the grade.
    pub fn part(&self) -> &'static str {
        self.origin.family.name
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        chain(&self.definitions, &self.demands)
    }
}

/// Writes the rows of one clue after another.
struct Writer<'a> {
    binaries: &'a Binaries,
    /// The first column that no clue has defined.
    next: usize,
    definitions: Vec<Row>,
    demands: Vec<Row>,
}

impl Writer<'_> {
    fn state(&mut self, Constraint { kind, cells, .. }: &Constraint) {
        let binaries = self.binaries;
        let weighted = |weight: &dyn Fn(usize, u8) -> f64| {
            let term = |(at, digit)| (binaries.of(cells[at], digit), weight(at, digit));
            Vec::from_iter(iproduct!(0..cells.len(), binaries.geometry.digits()).map(term))
        };
        if kind.is_all_different() && !matches!(kind, Kind::Pair(_)) {
            self.demands.extend(binaries.all_different(cells));
        }
        match kind {
            Kind::AllDifferent => {}
            Kind::Allowed(digits) => self.demand(-ENDLESS, self.outside(cells[0], *digits), 0.0),
            Kind::DistinctSum(total) => {
                let total = f64::from(*total);
                self.demand(total, weighted(&|_, digit| digit.into()), total);
            }
            Kind::Pair(relation) => {
                for digit in binaries.geometry.digits() {
                    let mut terms = self.outside(cells[1], relation.partners(digit));
                    terms.push((binaries.of(cells[0], digit), 1.0));
                    self.demand(-ENDLESS, terms, 1.0);
                }
            }
            Kind::Linear(row) => {
                let terms = weighted(&|at, digit| row.weights[at].of(digit).into());
                let total = row.total as f64;
                match row.sense {
                    Sense::Equal => self.demand(total, terms, total),
                    Sense::AtMost => self.demand(-ENDLESS, terms, total),
                    Sense::AtLeast => self.demand(total, terms, ENDLESS),
                }
            }
            Kind::Cases(cases) => self.state_cases(cases, cells),
            Kind::Automaton(automaton) => self.state_automaton(automaton, cells),
        }
    }

    /// A binary for each case, which is 1 exactly if no cell is outside its set.
    fn state_cases(&mut self, cases: &Cases, cells: &[Cell]) {
        let fits = self.fresh(cases.cases.len());
        for (fits, sets) in fits.clone().zip(&cases.cases) {
            let outside = |(&cell, &set)| self.outside(cell, set);
            let misses = cells.iter().zip(sets).flat_map(outside).collect_vec();
            for &miss in &misses {
                self.define(-ENDLESS, &[miss, (fits, 1.0)], 1.0);
            }
            self.define(1.0, &[misses, vec![(fits, 1.0)]].concat(), ENDLESS);
        }
        self.demand(1.0, fits.map(|fits| (fits, 1.0)).collect(), ENDLESS);
    }

    /// A binary for each transition, which is 1 exactly if the digits lead along it, and one for
    /// each state, which is 1 exactly if they lead into it.
    fn state_automaton(&mut self, automaton: &Automaton, cells: &[Cell]) {
        let mut before = self.fresh(1);
        self.define(1.0, &[(before.start, 1.0)], 1.0);
        for (place, (&cell, transitions)) in cells.iter().zip(&automaton.layers).enumerate() {
            let after = self.fresh(automaton.states(place + 1));
            let mut entries = after.clone().map(|state| vec![(state, -1.0)]).collect_vec();
            for (step, taken) in transitions.iter().zip(self.fresh(transitions.len())) {
                let (from, to) = (before.start + step.from, after.start + step.to);
                let miss_or_taken = [self.outside(cell, step.digits), vec![(taken, 1.0)]].concat();
                self.define(-ENDLESS, &[(taken, 1.0), (from, -1.0)], 0.0);
                self.define(-ENDLESS, &miss_or_taken, 1.0);
                self.define(0.0, &[miss_or_taken, vec![(from, -1.0)]].concat(), ENDLESS);
                self.define(-ENDLESS, &[(taken, 1.0), (to, -1.0)], 0.0);
                entries[step.to].push((taken, 1.0));
            }
            for terms in &entries {
                self.define(0.0, terms, ENDLESS);
            }
            before = after;
        }
        self.demand(1.0, vec![(before.start, 1.0)], ENDLESS);
    }

    fn define(&mut self, lower: f64, terms: &[(usize, f64)], upper: f64) {
        let terms = terms.iter().copied();
        self.definitions.push(Row::new("", lower, terms, upper));
    }

    fn demand(&mut self, lower: f64, terms: Terms, upper: f64) {
        self.demands.push(Row::new("", lower, terms, upper));
    }

    /// The sum that is 1 if `cell` holds none of `digits`.
    fn outside(&self, cell: Cell, digits: DigitSet) -> Terms {
        let term = |digit| (self.binaries.of(cell, digit), 1.0);
        let all = self.binaries.geometry.digits();
        all.filter(|&d| !digits.contains(d)).map(term).collect()
    }

    fn fresh(&mut self, count: usize) -> Range<usize> {
        self.next += count;
        self.next - count..self.next
    }
}
