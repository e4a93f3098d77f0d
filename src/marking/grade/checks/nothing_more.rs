//! Each group of a hand-in follows from plain Sudoku, the clues on its cells, and their givens.
//!
//! The puzzle as a whole may not help, or any row that its solution meets would pass.

use std::collections::HashMap;

use itertools::Itertools;

use super::MOST_WHOLE_GRIDS;
use super::findings::{Basis, CORE, Findings, TooTight};
use crate::ilp::matrix::{Column, Matrix};
use crate::ilp::{Lp, LpOutcome, SolveError};
use crate::marking::grade::hand_in::{Group, RowKind, union};
use crate::marking::grade::proof::Proof;
use crate::marking::grade::rows::{LeftSide, fixing};
use crate::marking::grade::standard::{Clue, Standard};
use crate::puzzle::{Cell, Grid, House};

/// A group with more auxiliary variables than this is first looked for in our own export.
const FEW_AUXILIARIES: usize = 12;

/// By the number of a group that lies within a clue and does not follow from it, the clue's rule
/// and digits that show it.
type Refuted = HashMap<usize, (&'static str, Grid)>;

impl<'a> Findings<'a> {
    /// Gives each group its basis.
    pub(super) fn check_nothing_more(&mut self) -> Result<(), SolveError> {
        let groups = &self.hand_in.groups;
        let evident = |group| self.evident_basis(group).unwrap_or(Basis::TooTight);
        self.bases = groups.iter().map(evident).collect();
        let unsettled = self.with_basis(groups, |basis| *basis == Basis::TooTight);
        let is_absent = |group: &&Group| group.kind == RowKind::Absent;
        let (absent, written): (Vec<_>, Vec<_>) = unsettled.into_iter().partition(is_absent);

        // The other rows are read as they stand, without the variables that are absent.
        self.classify(&absent)?;
        for group in absent {
            self.bases[group.number] = Basis::Fact;
        }
        self.classify(&written)?;
        self.too_tight.sort_by_key(|tight| tight.group.number);
        for tight in &self.too_tight {
            self.bases[tight.group.number] = Basis::TooTight;
        }
        Ok(())
    }

    fn evident_basis(&self, group: &Group) -> Option<Basis> {
        let (standard, row) = (self.standard, group.plain()?);
        if row.terms.len() == 1 {
            return standard.givens_settle(row).then_some(Basis::Fact);
        }
        let (lower, upper) = LeftSide::of(row).1;
        let is_core = standard.row_like(row)?.place < standard.core_count;
        (is_core && (lower..=upper).contains(&1.0)).then_some(Basis::Sudoku)
    }

    fn classify(&mut self, groups: &[&'a Group]) -> Result<(), SolveError> {
        let standard = self.standard;
        let mut refuted = self.find_owners(groups)?;
        let mut rest = self.with_basis(groups.iter().copied(), |basis| *basis == Basis::TooTight);
        // Groups on the same cells share their premises.
        rest.sort_by_key(|group| &group.cells);
        let (mut equations, mut faults) = (None, HashMap::<_, usize>::new());
        for alike in rest.chunk_by(|a, b| a.cells == b.cells) {
            let cells = &alike[0].cells;
            let (clues, near) = (standard.clues_on(cells), self.near(cells));
            let mut local = None;
            for &group in alike {
                let (rule, against_clue) = refuted.remove(&group.number).unzip();
                let faults = faults.entry(rule).or_default();
                let is_known = *faults >= MOST_WHOLE_GRIDS;
                let against_clue = against_clue.filter(|_| is_known);
                let mut forbidden = self.forbidden_solution(group)?.or(against_clue);
                self.bases[group.number] = Basis::Shared;
                if forbidden.is_none() {
                    let local = match &mut local {
                        Some(prover) => prover,
                        none => none.insert(self.rules_on(&scope(cells, &clues), &near, &clues)?),
                    };
                    let mut proof = local.admits(&group.rows)?;
                    let is_extra = !proof.holds() && self.follows_from_givens(group)?;
                    if !is_extra && !proof.holds() {
                        proof = self.by_whole_conditions(group)?.unwrap_or(proof);
                    }
                    if is_extra || !proof.holds() && self.is_sum(group, &mut equations)? {
                        self.bases[group.number] = Basis::Extra;
                        continue;
                    } else if matches!(proof, Proof::Broken(_)) && !is_known {
                        let clues = standard.completed(&clues);
                        let mut whole = self.rules_on(&standard.cells, &near, &clues)?;
                        proof = whole.admits(&group.rows)?;
                    }
                    if matches!(proof, Proof::Open) {
                        self.open_groups.push(group);
                    }
                    forbidden = proof.point().map(|point| standard.binaries.grid(&point));
                }
                if let Some(grid) = forbidden {
                    *faults += 1;
                    self.too_tight.push(TooTight {
                        group,
                        grid,
                        part: CORE,
                        clue: None,
                    });
                }
            }
        }
        Ok(())
    }

    /// Whether `group` follows once the conditions on its cells have their other parts, if any.
    fn by_whole_conditions(&self, group: &Group) -> Result<Option<Proof>, SolveError> {
        let parts = self.standard.clues_on(&group.cells);
        let clues = self.standard.completed(&parts);
        if clues.len() == parts.len() {
            return Ok(None);
        }
        let cells = scope(&group.cells, &clues);
        let near = match self.standard.is_most(&cells) {
            true => self.near(&group.cells),
            false => cells.clone(),
        };
        let mut prover = self.rules_on(&cells, &near, &clues)?;
        prover.admits(&group.rows).map(Some)
    }

    /// Notes the clues from which each of `groups` follows.
    fn find_owners(&mut self, groups: &[&Group]) -> Result<Refuted, SolveError> {
        let (hand_in, standard, mut refuted) = (self.hand_in, self.standard, Refuted::new());
        let is_large = |group: &Group| group.auxiliaries.len() > FEW_AUXILIARIES;
        let exported = match !groups.is_empty() && hand_in.groups.iter().any(is_large) {
            true => (standard.exported()).clues_of(&hand_in.matrix, &standard.binaries),
            false => Vec::new(),
        };
        for clue in &standard.clues {
            let mut within = hand_in.groups_within(&clue.cells);
            within.retain(|one| (groups.binary_search_by_key(&one.number, |g| g.number)).is_ok());
            if within.is_empty() {
                continue;
            }
            // Houses and givens together might prove the whole solution.
            let is_wide = standard.is_wide(clue);
            let in_houses: &[Cell] = if is_wide { &[] } else { &clue.cells };
            let mut prover = self.rules_on(in_houses, &clue.cells, &[clue])?;
            for group in within {
                let proof = match exported.get(group.places[0]) {
                    Some(&Some(origin)) if origin == clue.origin => Proof::Holds,
                    Some(Some(_)) => continue,
                    _ => prover.admits(&group.rows)?,
                };
                match (proof, &mut self.bases[group.number]) {
                    (Proof::Holds, Basis::Clues(owners)) => owners.push(clue.origin),
                    (Proof::Holds, basis) => *basis = Basis::Clues(vec![clue.origin]),
                    (Proof::Broken(point), _) if !is_wide => {
                        refuted.insert(group.number, (clue.part(), standard.binaries.grid(&point)));
                    }
                    _ => {}
                }
            }
        }
        Ok(refuted)
    }

    /// The cells whose givens may stand as numbers in a group on `cells`: those, and the cells of
    /// each clue that does not merely cross them.
    fn near(&self, cells: &Vec<Cell>) -> Vec<Cell> {
        let standard = self.standard;
        let is_own = |clue: &&Clue| {
            standard.covers(cells, &clue.cells)
                || standard.covers(&clue.cells, cells) && !standard.is_wide(clue)
        };
        let mut clues = standard.clues_on(cells);
        clues.retain(is_own);
        scope(cells, &clues)
    }

    fn forbidden_solution(&self, group: &Group) -> Result<Option<Grid>, SolveError> {
        for solution in &self.standard.solutions {
            let value = |column| {
                let (cell, digit) = self.standard.binaries.meaning(column)?;
                Some(f64::from(solution[cell] == digit))
            };
            let rest = Vec::from_iter(group.rows.iter().map(|row| row.with_values(value)));
            let is_forbidden = match group.plain() {
                Some(_) => !rest[0].allows(0.0),
                None => self.prover(&rest)?.refute(&[])?.holds(),
            };
            if is_forbidden {
                return Ok(Some(solution.clone()));
            }
        }
        Ok(None)
    }

    /// Whether the givens settle it at sight, or it is plain Sudoku in one house whose givens stand
    /// in it as numbers. The latter is no reason to leave a variable out.
    pub(super) fn follows_from_givens(&self, group: &Group) -> Result<bool, SolveError> {
        let standard = self.standard;
        if group.plain().is_some_and(|row| standard.givens_settle(row)) {
            return Ok(true);
        } else if group.kind == RowKind::Absent || group.cells.is_empty() {
            return Ok(false);
        }
        for House { cells, .. } in standard.geometry().houses_of(group.cells[0]) {
            if group.shares(cells) == group.cells.len() && self.is_sudoku(group, cells, cells)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether its left side is a sum of `equations`, as that of an innie is.
    fn is_sum(&self, group: &Group, equations: &mut Option<Lp>) -> Result<bool, SolveError> {
        let (standard, budget) = (self.standard, self.effort.budget);
        let Some(row) = group.plain() else {
            return Ok(false);
        };
        let lp = match equations {
            Some(lp) => lp,
            none => none.insert(Lp::of(&equations_of(standard), budget)?),
        };
        let greatest = lp.maximise(&row.terms, budget)?;
        Ok(matches!(greatest, LpOutcome::Optimal(point) if row.holds(&point)))
    }
}

/// `cells`, and those of `clues`.
fn scope(cells: &Vec<Cell>, clues: &[&Clue]) -> Vec<Cell> {
    union(clues.iter().map(|clue| &clue.cells).chain([cells]))
}

/// The rules' equations and the givens. The variables have no bounds, so only a sum of these has a
/// greatest value.
fn equations_of(standard: &Standard) -> Matrix {
    let (binaries, mut matrix) = (&standard.binaries, Matrix::default());
    let free = Column {
        lower: f64::NEG_INFINITY,
        upper: f64::INFINITY,
        ..Column::binary("")
    };
    matrix.columns = vec![free; binaries.count()];
    let rules = standard.rows.iter().map(|one| one.row.clone());
    matrix.rows = rules.filter(|row| row.lower == row.upper).collect_vec();
    for (cell, digit) in standard.puzzle.givens().filled() {
        let given = |j| fixing(j, f64::from(j == binaries.of(cell, digit)));
        matrix.rows.extend(binaries.in_cell(cell).map(given));
    }
    matrix
}
