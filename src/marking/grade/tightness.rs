//! How good a correct model is: how much its LP relaxation lets through, and how large its Ms are.

use itertools::Itertools;

use super::hand_in::{HandIn, RowKind};
use super::side::Inequality;
use super::standard::Standard;
use crate::budget::Budget;
use crate::ilp::matrix::{INDICATOR_M, Matrix, Row};
use crate::ilp::{Lp, LpOutcome, Model};
use crate::puzzle::Grid;

/// How many cells' worth of a solution the hand-in's relaxation can give to other digits, and the
/// same for the standard model.
pub fn looseness(hand_in: &HandIn, standard: &Standard, budget: &Budget) -> Option<(f64, f64)> {
    let solution = standard.solutions.first()?;
    let usual = standard.looseness.get().copied().or_else(|| {
        let usual = distance(
            &Model::new(&standard.puzzle).matrix(),
            solution,
            standard,
            budget,
        )?;
        Some(*standard.looseness.get_or_init(|| usual))
    })?;
    Some((
        distance(&hand_in.matrix, solution, standard, budget)?,
        usual,
    ))
}

fn distance(matrix: &Matrix, solution: &Grid, standard: &Standard, budget: &Budget) -> Option<f64> {
    let kept = solution
        .filled()
        .map(|(cell, digit)| (standard.binaries.of(cell, digit), -1.0));
    let kept = Row::new("", 0.0, kept, 0.0);
    match Lp::of(matrix, budget)
        .ok()?
        .maximise(&kept.terms, budget)
        .ok()?
    {
        LpOutcome::Optimal(point) => Some(kept.terms.len() as f64 + kept.activity(&point)),
        LpOutcome::Infeasible | LpOutcome::Unbounded => None,
    }
}

/// A binary's coefficient that is larger than it takes to switch its row off.
pub struct LargeM {
    pub row: usize,
    pub written: f64,
    pub enough: f64,
}

/// The M that is the most times too large.
pub fn largest_m(hand_in: &HandIn, standard: &Standard) -> Option<LargeM> {
    let (binaries, columns) = (&standard.binaries, &hand_in.columns);
    let in_side = |place: usize, side: Inequality| {
        let Row { terms, upper, .. } = side.row();
        let by_cell = terms.chunk_by(|a, b| {
            let cell = |column| Some(binaries.meaning(column)?.0);
            cell(a.0).is_some() && cell(a.0) == cell(b.0)
        });
        let greatest = |terms: &[(usize, f64)]| match terms {
            &[(j, a)] if j >= binaries.count() => (a * columns[j].lower).max(a * columns[j].upper),
            _ => {
                let unlisted = (terms.len() < binaries.0.digit_count()).then_some(0.0);
                terms
                    .iter()
                    .map(|term| term.1)
                    .chain(unlisted)
                    .fold(f64::MIN, f64::max)
            }
        };
        let enough = by_cell.map(greatest).sum::<f64>() - upper;
        let switches = terms
            .iter()
            .filter(|term| term.0 >= binaries.count() && columns[term.0].is_binary());
        // Binaries of several weights may be the bits of a number, and none of them an M.
        let weights = switches
            .map(|term| term.1.abs())
            .filter(|&m| m != INDICATOR_M);
        let written = weights.dedup().exactly_one().ok()?;
        (0.0 < enough && enough < written).then_some(LargeM {
            row: place,
            written,
            enough,
        })
    };
    let rows = hand_in
        .groups
        .iter()
        .flat_map(|group| group.places.iter().zip(&group.rows));
    let rows = rows.filter(|(place, row)| {
        hand_in.kinds[**place] == RowKind::Written && row.lower != row.upper
    });
    let found = rows.flat_map(|(&place, row)| {
        Inequality::both(row).filter_map(move |side| in_side(place, side))
    });
    let all = found.collect_vec();
    all.into_iter()
        .rev()
        .max_by(|a, b| (a.written / a.enough).total_cmp(&(b.written / b.enough)))
}
