//! Chooses the reading of a model's names under which it comes closest to the puzzle.

use std::cmp::Reverse;

use itertools::Itertools;

use super::rows::narrow;
use super::standard::Standard;
use crate::ilp::matrix::{Bounds, Matrix, Row, TOLERANCE};
use crate::marking::names::{self, NamePattern, Reading};

/// Of readings that fit equally well, this many are graded.
const MOST_TIES: usize = 6;

/// How well a reading fits. The fields count in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    role: Role,
    /// How many of the givens the model has, if it has most of them.
    givens: usize,
    /// How many rows and bounds a solution breaks.
    conflicts: Reverse<usize>,
}

/// How likely an array is to be the one that holds the grid, from the least likely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// It has three indices, as the binaries of big-M rows may have too.
    Binaries,
    Values,
    /// Binaries that the model adds up among themselves.
    SummedBinaries,
}

/// The readings that fit best, or why none fits.
pub fn best_readings(
    matrix: &Matrix,
    standard: &Standard,
    pattern: Option<&NamePattern>,
) -> Result<Vec<Reading>, String> {
    let geometry = standard.geometry();
    let names = Vec::from_iter(matrix.columns.iter().map(|column| column.name.as_str()));
    let blanks = standard.blanks(&standard.cells).count();
    let all = names::readings(&names, geometry, pattern).into_iter();
    let (fitting, too_large): (Vec<_>, Vec<_>) = all
        .filter(|reading| reading.variables().count() * 2 >= blanks)
        .partition(|reading| reading.strays().count() <= reading.variables().count());
    let mut bounds = Vec::from_iter(matrix.columns.iter().map(|it| (it.lower, it.upper)));
    for (column, stated) in matrix.rows.iter().filter_map(Row::as_bounds) {
        narrow(&mut bounds[column], stated);
    }
    let scored = fitting.into_iter().filter_map(|reading| {
        let fit = fit(&reading, matrix, &bounds, standard)?;
        let needed =
            geometry.cell_count() * reading.value_offset().map_or(geometry.digit_count(), |_| 1);
        // Where one number runs through the indices, a missing variable would shift all the rest.
        let has_evidence = reading.variables().count() == needed
            && (fit.givens > 0 || fit.conflicts.0 == 0 && fit.role > Role::Binaries);
        (has_evidence || !reading.is_guess()).then_some((fit, reading))
    });
    let best = scored.max_set_by_key(|(fit, _)| *fit).into_iter();
    let best = best.map(|best| best.1).take(MOST_TIES).collect_vec();
    let (rows, columns) = (geometry.rows(), geometry.columns());
    match too_large.first().and_then(|it| it.strays().last()) {
        _ if !best.is_empty() => Ok(best),
        Some(stray) => Err(format!(
            "this is the model of another grid: a {rows}×{columns} has no `{}`",
            names[stray]
        )),
        None => Err(names::mismatch(&names, geometry, pattern)),
    }
}

/// `bounds` are those of each column, with what rows of one variable add.
fn fit(reading: &Reading, matrix: &Matrix, bounds: &[Bounds], standard: &Standard) -> Option<Fit> {
    let (givens, offset) = (standard.puzzle.givens(), reading.value_offset());
    let grid = standard.solutions.first();
    let mut values = vec![None; matrix.columns.len()];
    let mut is_member = vec![false; matrix.columns.len()];
    let (mut listed, mut fixed) = (0, 0);
    for (place, cell, digit) in reading.variables() {
        let value_for =
            |held: u8| offset.map_or(f64::from(digit == Some(held)), |by| f64::from(held) - by);
        is_member[place] = true;
        values[place] = grid.map(|grid| value_for(grid[cell]));
        if givens[cell] != 0 && digit.is_none_or(|digit| digit == givens[cell]) {
            let (value, (lower, upper)) = (value_for(givens[cell]), bounds[place]);
            listed += 1;
            fixed += usize::from(lower == value && (upper == value || digit.is_some()));
        }
    }
    // A given whose variable is not in the file may have been put in as a number. Under a reading
    // that has strays, it may be one of those.
    let all = givens.filled().count();
    let stated = match reading.is_guess() || reading.strays().next().is_some() {
        true => fixed,
        false => fixed + all.saturating_sub(listed),
    };

    let is_own_sum = |row: &Row| {
        row.terms.len() > 2
            && row.columns().all(|j| is_member[j])
            && row.terms.iter().map(|term| term.1).all_equal()
    };
    let may_exceed_one = || reading.variables().any(|(j, ..)| bounds[j].1 > 1.0);
    let role = match offset {
        Some(_) if may_exceed_one() => Role::Values,
        Some(_) => return None,
        None if matrix.rows.iter().any(is_own_sum) => Role::SummedBinaries,
        None => Role::Binaries,
    };
    Some(Fit {
        role,
        givens: if stated * 2 > all { stated } else { 0 },
        conflicts: Reverse(conflicts(matrix, values)),
    })
}

/// How many rows and bounds these values break, whatever the other columns are.
fn conflicts(matrix: &Matrix, mut values: Vec<Option<f64>>) -> usize {
    // An equation with one unknown settles it, as `v = Σ d · x(d)` does.
    for row in &matrix.rows {
        let unknowns = row.columns().filter(|&j| values[j].is_none());
        if row.lower == row.upper && row.terms.len() > 1 && unknowns.count() == 1 {
            let rest = row.with_values(|j| values[j]);
            let (column, a) = rest.terms[0];
            values[column] = Some(rest.upper / a);
        }
    }
    let is_broken = |row: &&Row| {
        let (mut least, mut most) = (0.0, 0.0);
        for &(column, a) in &row.terms {
            let about = &matrix.columns[column];
            let (lower, upper) =
                values[column].map_or((about.lower, about.upper), |value| (value, value));
            least += (a * lower).min(a * upper);
            most += (a * lower).max(a * upper);
        }
        least > row.upper + TOLERANCE || most < row.lower - TOLERANCE
    };
    let columns = matrix.columns.iter().zip(&values);
    let out_of_bounds =
        columns.filter(|(column, value)| value.is_some_and(|value| !column.allows(value)));
    out_of_bounds.count() + matrix.rows.iter().filter(is_broken).count()
}
