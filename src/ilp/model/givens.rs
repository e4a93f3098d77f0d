//! The other ways for the givens to enter a model: as bounds, or by leaving variables out.

use super::algebra::Term;
use super::program::Model;
use super::source::RowSource;
use super::variable::Variable;

/// Where a variable of the full model went.
#[derive(Clone, Copy, Debug)]
pub enum Fate {
    /// It stays, at this place.
    Kept(u32),
    /// It was left out, and has this value.
    Decided(i32),
}

impl Model {
    /// Turns the row of each given into bounds on its variable. Those rows come last.
    pub(super) fn givens_to_bounds(&mut self) {
        if let Some(givens) = self.families.pop_if(|last| last.source == RowSource::Given) {
            for row in self.rows.drain(givens.rows) {
                let variable = &mut self.variables[row.terms[0].index()];
                (variable.lower, variable.upper) = (row.rhs as i32, row.rhs as i32);
            }
        }
    }

    /// Leaves out the fixed variables, and the binaries that a fixed 1 in their row makes 0.
    pub(super) fn eliminate_fixed(&mut self) {
        for row in &self.rows {
            let variables = &mut self.variables;
            let is_one = |term: &Term| {
                let variable = &variables[term.index()];
                (variable.lower, variable.upper) == (1, 1)
            };
            if row.allows_at_most_one() && row.terms.iter().any(is_one) {
                for term in &row.terms {
                    variables[term.index()].upper = variables[term.index()].lower;
                }
            }
        }
        self.drop_fixed();
    }

    fn drop_fixed(&mut self) {
        let (kept, needed) = self.what_stays();
        for (variable, is_kept) in std::mem::take(&mut self.variables).into_iter().zip(kept) {
            if is_kept {
                self.fates.push(Fate::Kept(self.variables.len() as u32));
                self.variables.push(variable);
            } else {
                self.fates.push(Fate::Decided(variable.lower));
                self.eliminated.push(variable);
            }
        }
        let mut rows = std::mem::take(&mut self.rows).into_iter().zip(needed);
        for family in &mut self.families {
            let (first, own) = (self.rows.len(), rows.by_ref().take(family.rows.len()));
            for (mut row, _) in own.filter(|&(_, is_needed)| is_needed) {
                row.rhs -= substitute(&self.fates, &mut row.terms);
                self.rows.push(row);
            }
            family.rows = first..self.rows.len();
        }
        self.objective.constant += substitute(&self.fates, &mut self.objective.terms);
    }

    /// Which variables and rows stay. Model files cannot hold an empty row or an empty model, so
    /// a row that the givens break stays with its variables, as does the first row of a full grid.
    fn what_stays(&self) -> (Vec<bool>, Vec<bool>) {
        let is_free = |variable: &Variable| variable.lower < variable.upper;
        let mut kept: Vec<bool> = self.variables.iter().map(is_free).collect();
        let least: Vec<f64> = self.variables.iter().map(|v| v.lower.into()).collect();
        let all_decided = !kept.contains(&true);
        let mut needed = Vec::with_capacity(self.rows.len());
        for row in &self.rows {
            let is_open = |term: &Term| is_free(&self.variables[term.index()]);
            let open = row.terms.iter().any(is_open);
            let shown = !open && (!row.holds(&least) || all_decided && needed.is_empty());
            if shown {
                row.terms.iter().for_each(|term| kept[term.index()] = true);
            }
            needed.push(open || shown);
        }
        kept[0] |= all_decided;
        (kept, needed)
    }
}

/// Renumbers `terms`, takes out those that are decided, and returns what they add up to. With no
/// fates, nothing was eliminated.
pub(super) fn substitute(fates: &[Fate], terms: &mut Vec<Term>) -> i64 {
    let mut constant = 0;
    terms.retain_mut(|term| {
        match fates.get(term.index()) {
            Some(&Fate::Decided(value)) => {
                constant += i64::from(term.coefficient) * i64::from(value);
                return false;
            }
            Some(&Fate::Kept(place)) => term.variable = place,
            None => {}
        }
        true
    });
    constant
}
