//! At every solution, the hand-in's objective is the one that was asked for.
//!
//! Tools drop a constant term when they write a file, so that may differ.

use itertools::{Itertools, chain};

use super::findings::{Findings, OBJECTIVE, WrongObjective};
use crate::ilp::SolveError;
use crate::ilp::matrix::{Row, TOLERANCE};
use crate::marking::grade::hand_in::rows_of;
use crate::marking::grade::proof::Proof;
use crate::marking::grade::rows::{between, opposite};
use crate::puzzle::Grid;

/// By how much a continuous objective must be too good. That is well above the solvers' tolerances.
const MARGIN: f64 = 1e-3;

impl Findings<'_> {
    pub(super) fn check_objective(&mut self) -> Result<(), SolveError> {
        let (hand_in, standard, binaries) = (self.hand_in, self.standard, &self.standard.binaries);
        let Some(asked) = &standard.objective else {
            return Ok(());
        };
        let Some(solution) = standard.solutions.first() else {
            let may_have_one = standard.solution_count.is_none();
            self.open.extend(may_have_one.then_some(OBJECTIVE));
            return Ok(());
        };
        let (gain, taken) = (hand_in.gain(), asked.terms.iter().map(|&(j, a)| (j, -a)));
        let side = gain.upper - asked.upper;
        let agrees = Row::new("", side, chain(gain.terms, taken), side);
        let is_constant = |cell| {
            let present = binaries.in_cell(cell).filter(|&j| !hand_in.lacks(j));
            present.map(|j| agrees.coefficient(j)).all_equal()
        };
        let is_plain = binaries.is_plain(&agrees);
        if is_plain && standard.blanks(&standard.cells).all(is_constant) {
            return Ok(());
        }

        let error = |grid: &Grid| agrees.activity(&hand_in.point(grid)) - side;
        // One solution cannot tell a constant from a mistake.
        let offset = match is_plain && standard.solutions.len() > 1 {
            true => error(solution),
            false => 0.0,
        };
        let proof = self.prove_best(&agrees, side + offset)?;
        let lacks_constant = || self.prove_best(&agrees, side + asked.upper);
        if proof.holds() || asked.upper != 0.0 && lacks_constant()?.holds() {
            return Ok(());
        }
        let grid = match proof.point() {
            // It differs by two amounts at two solutions, and one of those is not 0.
            Some(_) if offset.abs() > TOLERANCE => solution.clone(),
            Some(point) => binaries.grid(&point),
            None => {
                self.open.push(OBJECTIVE);
                return Ok(());
            }
        };
        let error = is_plain.then(|| error(&grid));
        self.objective = Some(WrongObjective { grid, error });
        Ok(())
    }

    /// Whether at each solution, the best values of its auxiliary variables give `sum` this `value`.
    fn prove_best(&self, sum: &Row, value: f64) -> Result<Proof, SolveError> {
        let (cells, clues) = (&self.standard.cells, Vec::from_iter(&self.standard.clues));
        let mut tied = Vec::from_iter(&self.hand_in.groups);
        tied.retain(|group| sum.columns().any(|j| group.auxiliaries.contains(&j)));

        let at_least = between(sum, (value, f64::INFINITY));
        let reaching = rows_of(&tied).cloned().chain([at_least]).collect_vec();
        let reached = self.rules_on(cells, cells, &clues)?.admits(&reaching);

        let too_good = match sum.columns().all(|j| self.hand_in.columns[j].integer) {
            true => opposite(&between(sum, (f64::NEG_INFINITY, value))),
            false => between(sum, (value + MARGIN, f64::INFINITY)),
        };
        let mut points = self.rules_on(cells, cells, &clues)?;
        points.assume(rows_of(&tied).chain([&too_good]))?;
        Proof::all([reached, points.refute(&[])].into_iter())
    }
}
