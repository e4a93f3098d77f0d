//! With plain Sudoku, the hand-in's groups for each clue imply it. Other clues may not help.

use itertools::{Itertools, chain};

use super::MOST_WHOLE_GRIDS;
use super::findings::{Basis, Findings, GIVENS, Missing};
use crate::ilp::SolveError;
use crate::ilp::matrix::Row;
use crate::marking::grade::hand_in::{Group, rows_of, union};
use crate::marking::grade::proof::Proof;
use crate::marking::grade::standard::Clue;
use crate::puzzle::Cell;

/// A clue or a given, and the groups that may state it.
struct Obligation<'a> {
    part: &'static str,
    cells: &'a Vec<Cell>,
    /// The cells whose givens may stand as numbers.
    near: &'a [Cell],
    definitions: &'a [Row],
    demands: &'a [Row],
    /// The groups that are about it alone.
    own: &'a [&'a Group],
    /// Those on its cells that are about other things too.
    shared: &'a [&'a Group],
    /// Those of the whole condition, if it belongs to one.
    related: &'a [&'a Group],
}

impl<'a> Findings<'a> {
    pub(super) fn check_givens(&mut self) -> Result<(), SolveError> {
        for (cell, _) in self.standard.puzzle.givens().filled() {
            let (cells, demands) = (&vec![cell], &self.standard.givens_on(&[cell]));
            let is_shared = |basis: &Basis| matches!(basis, Basis::Shared | Basis::Extra);
            let proof = self.settle(Obligation {
                part: GIVENS,
                cells,
                near: &[],
                definitions: &[],
                demands,
                own: &self.sound_groups_within(cells),
                shared: &self.with_basis(self.hand_in.groups_on(cells), is_shared),
                related: &[],
            })?;
            self.record(proof, Missing::Given(cell), demands);
        }
        Ok(())
    }

    pub(super) fn check_clues(&mut self) -> Result<(), SolveError> {
        for of_rule in self.standard.clues.chunk_by(|a, b| a.part() == b.part()) {
            let (rule, mut groups) = (of_rule[0].part(), Vec::new());
            for parts in of_rule.chunk_by(|a, b| a.origin == b.origin) {
                let related = self.groups_of_condition(parts)?;
                for clue in parts {
                    groups.extend(self.check_clue(clue, &related)?);
                }
            }
            if !self.too_loose_in(rule).is_empty()
                && self.beyond_sudoku(&groups).next().transpose()?.is_some()
            {
                self.stated_rules.push(rule);
            }
        }
        Ok(())
    }

    /// The groups that may state a condition, which a model can divide into other `parts`. Those
    /// that only bring in the givens are not among them.
    fn groups_of_condition(&self, parts: &[Clue]) -> Result<Vec<&'a Group>, SolveError> {
        let (origin, mut groups) = (parts[0].origin, Vec::new());
        if !origin.family.is_verbatim {
            return Ok(groups);
        }
        let cells = union(parts.iter().map(|part| &part.cells));
        let may_state = |basis: &Basis| match basis {
            Basis::Clues(clues) => clues.contains(&origin),
            other => *other == Basis::Shared,
        };
        for group in self.with_basis(self.hand_in.groups_on(&cells), may_state) {
            groups.extend((!self.follows_from_givens(group)?).then_some(group));
        }
        Ok(groups)
    }

    /// Returns the groups that may state it.
    fn check_clue(
        &mut self,
        clue: &'a Clue,
        related: &[&'a Group],
    ) -> Result<Vec<&'a Group>, SolveError> {
        let (hand_in, standard, cells) = (self.hand_in, self.standard, &clue.cells);
        let own = self.with_basis(hand_in.groups_within(cells), |basis| match basis {
            Basis::Clues(clues) => clues.contains(&clue.origin),
            other => *other == Basis::Fact,
        });
        let mut shared = self.with_basis(hand_in.groups_on(cells), |basis| *basis == Basis::Shared);
        // One row for all the givens would bring in the whole puzzle.
        shared.retain(|group| standard.blanks(&group.cells).next().is_some());
        let obligation = Obligation {
            part: clue.part(),
            cells,
            near: cells,
            definitions: &clue.definitions,
            demands: &clue.demands,
            own: &own,
            shared: &shared,
            related,
        };
        let proof = match standard.is_wide(clue) {
            true => self.settle_wide(obligation)?,
            false => self.settle(obligation)?,
        };
        let groups = [own, self.covering(&shared, cells)].concat();
        let stating = match proof {
            Proof::Broken(_) => self.beyond_sudoku(&groups).try_collect()?,
            _ => Vec::new(),
        };
        self.record(proof, Missing::Clue(clue, stating), &clue.demands);
        Ok(groups)
    }

    /// Those of `groups` that are not there for plain Sudoku or the givens. One that lets its cells
    /// hold anything at all is a clue's, gone wrong.
    fn beyond_sudoku(
        &self,
        groups: &[&'a Group],
    ) -> impl Iterator<Item = Result<&'a Group, SolveError>> {
        let is_beyond = |group: &'a Group| -> Result<_, SolveError> {
            let (binaries, cells) = (&self.standard.binaries, &group.cells);
            let any_digits = Vec::from_iter(cells.iter().map(|&cell| binaries.one_digit(cell)));
            let is_beyond = !self.is_sudoku(group, cells, cells)?
                || cells.len() > 1 && self.prover(&any_digits)?.admits(&group.rows)?.holds();
            Ok(is_beyond.then_some(group))
        };
        groups.iter().copied().map(is_beyond).flatten_ok()
    }

    /// Tries ever more groups and cells, since the fewest make the shortest proof.
    fn settle(&self, obligation: Obligation) -> Result<Proof, SolveError> {
        let implied = |shared: &[&Group], cells: &[Cell]| {
            let mut prover = self.rules_on(cells, obligation.near, &[])?;
            prover.assume(obligation.definitions)?;
            prover.assume(chain(rows_of(obligation.own), rows_of(shared)))?;
            prover.prove(obligation.demands)
        };
        let mut proof = implied(&[], obligation.cells)?;
        let covering = self.covering(obligation.shared, obligation.cells);
        if !proof.holds() && !covering.is_empty() {
            let cells = covering.iter().map(|group| &group.cells);
            proof = implied(&covering, &union(cells.chain([obligation.cells])))?;
        }
        if !proof.holds() && self.too_loose_in(obligation.part).len() < MOST_WHOLE_GRIDS {
            let others = [obligation.shared, obligation.related].concat();
            proof = implied(&others, &self.standard.cells)?;
        }
        Ok(proof)
    }

    /// Tries the givens and then the houses. Together they might prove the whole solution.
    fn settle_wide(&self, obligation: Obligation) -> Result<Proof, SolveError> {
        let implied = |in_houses: &[Cell], near: &[Cell], own: &[&Group]| {
            let mut prover = self.rules_on(in_houses, near, &[])?;
            prover.assume(obligation.definitions)?;
            prover.assume(chain(rows_of(own), rows_of(obligation.related)))?;
            prover.prove(obligation.demands)
        };
        match implied(&[], obligation.near, obligation.own)? {
            Proof::Broken(_) => implied(&self.standard.cells, &[], &[]),
            proof => Ok(proof),
        }
    }

    /// Those of `groups` that have all the blanks among `cells`.
    fn covering<'g>(&self, groups: &[&'g Group], cells: &[Cell]) -> Vec<&'g Group> {
        let covers = |group: &&Group| self.standard.covers(&group.cells, cells);
        groups.iter().copied().filter(covers).collect()
    }
}
