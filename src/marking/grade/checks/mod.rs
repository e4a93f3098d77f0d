//! The four things that make a model correct, each in a file: `nothing_more`, `core` with `domain`,
//! `clues`, and `objective`.

mod blame;
mod clues;
mod core;
mod domain;
mod findings;
mod nothing_more;
mod objective;

pub use findings::{
    Basis, CORE, Findings, GIVENS, Missing, OBJECTIVE, TooLoose, TooTight, WrongObjective, part_of,
};

use itertools::chain;

use super::hand_in::{Group, HandIn, RowKind, rows_of};
use super::proof::{Effort, Prover};
use super::standard::Clue;
use crate::ilp::SolveError;
use crate::ilp::matrix::Row;
use crate::puzzle::Cell;

/// Once this many faults in a rule are shown on a whole grid, its own cells will do to show another.
const MOST_WHOLE_GRIDS: usize = 5;

impl<'a> Findings<'a> {
    pub fn of(hand_in: &'a HandIn, effort: &'a Effort) -> Self {
        let mut findings = Self {
            hand_in,
            standard: hand_in.standard,
            effort,
            bases: Vec::new(),
            too_tight: Vec::new(),
            too_loose: Vec::new(),
            objective: None,
            stated_rules: Vec::new(),
            open: Vec::new(),
            open_groups: Vec::new(),
            stopped: None,
        };
        findings.stopped = findings.check_all().err();
        findings.blame();
        findings
    }

    fn check_all(&mut self) -> Result<(), SolveError> {
        self.check_nothing_more()?;
        self.check_domain()?;
        self.check_core()?;
        self.check_givens()?;
        self.check_clues()?;
        self.check_objective()
    }

    fn prover<'r>(
        &self,
        rows: impl IntoIterator<Item = &'r Row>,
    ) -> Result<Prover<'a>, SolveError> {
        Prover::new(&self.hand_in.columns, rows, self.effort)
    }

    /// A prover that knows plain Sudoku on `cells`, what the givens say of those that are `near`,
    /// and `clues`. Of a near cell that is not among `cells`, it knows only that it holds one digit.
    fn rules_on(
        &self,
        cells: &[Cell],
        near: &[Cell],
        clues: &[&Clue],
    ) -> Result<Prover<'a>, SolveError> {
        let mut sudoku = self.standard.sudoku_on(cells);
        let apart = near.iter().filter(|it| cells.binary_search(it).is_err());
        sudoku.extend(apart.map(|&cell| self.standard.binaries.one_digit(cell)));
        let givens = self.standard.givens_on(near);
        let mut absent = self.hand_in.groups_on(near);
        absent.retain(|group| group.kind == RowKind::Absent && *self.basis(group) == Basis::Fact);
        let clues = clues.iter().flat_map(|clue| clue.rows());
        self.prover(chain!(&sudoku, &givens, rows_of(&absent), clues))
    }

    /// Whether `group` follows from plain Sudoku on `cells`, and the givens on those `near`.
    fn is_sudoku(&self, group: &Group, cells: &[Cell], near: &[Cell]) -> Result<bool, SolveError> {
        Ok(*self.basis(group) == Basis::Sudoku
            || self
                .rules_on(cells, near, &[])?
                .admits(&group.rows)?
                .holds())
    }

    /// The groups that say nothing but plain Sudoku, with no help from a given.
    fn sudoku_groups(&self) -> Result<Vec<&'a Group>, SolveError> {
        let may_be = |basis: &Basis| !matches!(basis, Basis::Fact | Basis::TooTight);
        let mut groups = Vec::new();
        for group in self.with_basis(&self.hand_in.groups, may_be) {
            groups.extend(self.is_sudoku(group, &group.cells, &[])?.then_some(group));
        }
        Ok(groups)
    }

    /// The groups that have no cells but these, and ask nothing that they should not.
    fn sound_groups_within(&self, cells: &[Cell]) -> Vec<&'a Group> {
        let is_sound = |basis: &Basis| *basis != Basis::TooTight;
        self.with_basis(self.hand_in.groups_within(cells), is_sound)
    }

    fn with_basis(
        &self,
        groups: impl IntoIterator<Item = &'a Group>,
        is_wanted: impl Fn(&Basis) -> bool,
    ) -> Vec<&'a Group> {
        let all = groups.into_iter();
        all.filter(|group| is_wanted(self.basis(group))).collect()
    }
}
