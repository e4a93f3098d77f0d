//! Gaussian elimination in integers, so that a rank is exact.

use std::collections::HashMap;

use itertools::Itertools;

use super::SparseRow;
use crate::ilp::Term;

/// How many coefficients may be computed: under a second's work, and enough for 25×25.
const MOST_WORK: usize = 30_000_000;

/// Independent rows in echelon form.
#[derive(Default)]
pub struct Echelon {
    by_last_column: HashMap<usize, SparseRow>,
    work: usize,
}

impl Echelon {
    /// Adds a row, and tells whether it is independent of those before. `None` if the numbers or
    /// the work grow too large.
    pub fn add(&mut self, terms: &[Term]) -> Option<bool> {
        let entries = terms
            .iter()
            .map(|term| (term.index(), term.coefficient.into()));
        let mut row: SparseRow = entries.sorted().collect();
        while let Some(&(column, _)) = row.last() {
            let Some(pivot) = self.by_last_column.get(&column) else {
                self.by_last_column.insert(column, row);
                return Some(true);
            };
            self.work += row.len() + pivot.len();
            row = cancel_last(&row, pivot).filter(|_| self.work <= MOST_WORK)?;
        }
        Some(false)
    }
}

/// The smallest integer combination of two rows in which their common last column cancels.
fn cancel_last(row: &SparseRow, pivot: &SparseRow) -> Option<SparseRow> {
    let (of_pivot, of_row) = (row.last()?.1, pivot.last()?.1);
    let mut result = Vec::with_capacity(row.len() + pivot.len());
    let mut divisor = 0;
    for entries in row.iter().merge_join_by(pivot, |a, b| a.0.cmp(&b.0)) {
        let ((column, a), (other, b)) = entries.map_any(|&a| a, |&b| b).or_default();
        let value = a
            .checked_mul(of_row)?
            .checked_sub(b.checked_mul(of_pivot)?)?;
        divisor = gcd(divisor, value.checked_abs()?);
        result.extend((value != 0).then_some((column.max(other), value)));
    }
    if divisor > 1 {
        result.iter_mut().for_each(|entry| entry.1 /= divisor);
    }
    Some(result)
}

fn gcd(mut a: i64, mut b: i64) -> i64 {
    while a > 1 {
        (a, b) = (b % a, a);
    }
    if a == 1 { 1 } else { b }
}
