//! A Chvátal–Gomory cut that removes a fractional vertex.
//!
//! Take rows that are tight at the vertex, with multipliers such that every variable between its
//! bounds gets a multiple of k, and the right side does not. Divide by k and round down. At the
//! vertex the left side loses nothing by the rounding and the right side does, so the vertex breaks
//! the result. Such multipliers are a contradiction among the rows modulo k.

use itertools::Itertools;

use super::SparseRow;
use super::combination::{Combination, bound_step};
use super::modular::{ModularSystem, prime_factors};
use super::vector::{ExactVector, Fraction};
use crate::budget::Budget;
use crate::ilp::{Model, Row, Sense, Term};

/// How many residues are computed in the search for a shorter derivation, once there is one.
const MOST_WORK: usize = 3_000_000;

/// A row that every integral point of a model satisfies, and some point of its relaxation breaks.
#[derive(Clone, Debug)]
pub struct CuttingPlane {
    /// The rows that it comes from, and their sum.
    pub combination: Combination,
    /// What the sum is divided by.
    pub divisor: i64,
    /// The quotient, with every number rounded down.
    pub row: Row,
    /// Its left side at the point, which is more than its right side.
    pub at_point: Fraction,
}

/// A cut that removes `vertex` from the relaxation of `model`, with few rows and the smallest prime
/// divisor that has one. `None` if no prime has, or the budget runs out first.
pub fn cutting_plane(model: &Model, vertex: &ExactVector, budget: &Budget) -> Option<CuttingPlane> {
    let tight = TightRows::at(model, vertex);
    prime_factors(vertex.denominator)
        .into_iter()
        .find_map(|prime| {
            let multipliers = tight.shortest_contradiction(prime, budget)?;
            tight.derive(&multipliers, prime)
        })
}

/// The rows that are tight at a vertex and have a variable that is between its bounds there.
struct TightRows<'a> {
    model: &'a Model,
    vertex: &'a ExactVector,
    rows: Vec<&'a Row>,
    /// For each variable, the bound that it is at.
    at_bound: Vec<Option<i32>>,
    /// For each variable between its bounds, the places of its rows in `rows`.
    rows_of: Vec<Vec<usize>>,
}

impl<'a> TightRows<'a> {
    fn at(model: &'a Model, vertex: &'a ExactVector) -> Self {
        let bounds = model.bounds().into_iter().enumerate();
        let at_bound = bounds
            .map(|(variable, (lower, upper))| {
                [lower, upper]
                    .into_iter()
                    .find(|&bound| vertex.is_at(variable, bound))
            })
            .collect_vec();
        let is_inner = |term: &&Term| at_bound[term.index()].is_none();
        let rows = model.rows().iter();
        let rows = rows
            .filter(|row| row.terms.iter().any(|term| is_inner(&term)) && vertex.is_tight(row))
            .collect_vec();
        let mut rows_of = vec![Vec::new(); at_bound.len()];
        for (place, row) in rows.iter().enumerate() {
            row.terms
                .iter()
                .filter(is_inner)
                .for_each(|term| rows_of[term.index()].push(place));
        }
        Self {
            model,
            vertex,
            rows,
            at_bound,
            rows_of,
        }
    }

    fn shortest_contradiction(&self, prime: i64, budget: &Budget) -> Option<SparseRow> {
        let variables = self.at_bound.len();
        let mut system = ModularSystem {
            prime,
            variables,
            equations: Vec::new(),
        };
        for row in &self.rows {
            let (mut entries, mut rhs) = (Vec::new(), row.rhs);
            for term in row.terms.iter().sorted_by_key(|term| term.variable) {
                match self.at_bound[term.index()] {
                    Some(bound) => rhs -= i64::from(term.coefficient) * i64::from(bound),
                    None => entries.push((term.index(), term.coefficient.into())),
                }
            }
            let equation = system.reduced(entries.into_iter().chain([(variables, rhs)]));
            system.equations.push(equation);
        }
        let (mut shortest, mut work) = (None::<SparseRow>, 0);
        for start in 0..self.rows.len() {
            if work > MOST_WORK || budget.check().is_err() {
                break;
            }
            // Every order holds all the rows, so if one has no contradiction then none has.
            let found = system.contradiction(&self.nearest_first(start), &mut work)?;
            if shortest
                .as_ref()
                .is_none_or(|known| found.len() < known.len())
            {
                shortest = Some(found);
            }
        }
        shortest
    }

    /// All the rows, breadth first from `start` over shared variables. Rows that are close
    /// together give short derivations.
    fn nearest_first(&self, start: usize) -> Vec<usize> {
        let (mut order, mut seen) = (vec![start], vec![false; self.rows.len()]);
        seen[start] = true;
        let mut next = 0;
        while let Some(&place) = order.get(next).filter(|_| order.len() < seen.len()) {
            let terms = self.rows[place].terms.iter();
            let neighbours = terms.flat_map(|term| &self.rows_of[term.index()]);
            order.extend(neighbours.filter(|&&other| !std::mem::replace(&mut seen[other], true)));
            next += 1;
        }
        order.extend((0..seen.len()).filter(|&place| !seen[place]));
        order
    }

    /// Builds the cut from the rows alone, so that it is valid whatever `multipliers` are.
    fn derive(&self, multipliers: &SparseRow, divisor: i64) -> Option<CuttingPlane> {
        let step = |&(place, residue): &(usize, i64)| {
            let row = self.rows[place];
            let is_negative = row.sense == Sense::AtLeast;
            (
                if is_negative {
                    residue - divisor
                } else {
                    residue
                },
                row.clone(),
            )
        };
        let rows = Combination::of(multipliers.iter().map(step).collect())?;
        // Rounding a coefficient down is safe, and costs nothing, only for a variable that rests on
        // a lower bound of 0. Any other variable's bound makes its coefficient a multiple first.
        let mut steps = rows.steps;
        for term in &rows.sum.terms {
            let variable = &self.model.variables()[term.index()];
            let remainder = i64::from(term.coefficient).rem_euclid(divisor);
            let multiplier = match self.at_bound[term.index()] {
                _ if !variable.integer => return None,
                _ if remainder == 0 => continue,
                Some(0) if variable.lower == 0 => continue,
                Some(bound) if bound == variable.lower => -remainder,
                _ => divisor - remainder,
            };
            steps.push(bound_step(
                self.model,
                term.index(),
                (variable.lower, variable.upper),
                multiplier,
            ));
        }
        let combination = Combination::of(steps)?;
        let rounded = combination.sum.terms.iter().map(|&term| Term {
            coefficient: i64::from(term.coefficient).div_euclid(divisor) as i32,
            ..term
        });
        let terms = rounded.filter(|term| term.coefficient != 0);
        let row = Row::new(
            "cut_1",
            terms,
            Sense::AtMost,
            combination.sum.rhs.div_euclid(divisor),
        );
        let at_point = self.vertex.sum(&row.terms);
        (at_point > i128::from(row.rhs).into()).then_some(CuttingPlane {
            combination,
            divisor,
            row,
            at_point,
        })
    }
}
