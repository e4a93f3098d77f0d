//! The most probable reading of a grid that has a solution.

use super::scan::Scan;
use crate::budget::Budget;
use crate::ilp::{Mip, Model, ModelOptions};
use crate::native;
use crate::puzzle::{CellReading, Grid, Puzzle, Shape};

/// A reading that is less probable is never taken, so a clear misprint stays.
const PLAUSIBLE: f32 = 0.01;

pub fn puzzle(scan: &Scan) -> Puzzle {
    // Without their regions, only the rows and the columns are known to be rules.
    let latin = || Shape::latin(scan.lattice.rows()).expect("its size is one that is read");
    let empty = Puzzle::empty(scan.boxes.unwrap_or_else(latin));
    let mut readings = Vec::new();
    for (cell, probabilities) in empty.geometry().cells().zip(&scan.cells) {
        let plausible = (0..).zip(probabilities).filter(|(_, it)| **it >= PLAUSIBLE);
        readings.extend(plausible.map(|(digit, probability)| CellReading {
            cell,
            digit,
            per_mille: (1000.0 * probability).round() as u16,
        }));
    }
    let regions = scan.boxes.is_none().then_some("irregular regions");
    let mut unread = Vec::from_iter(scan.marks.iter().copied().chain(regions));
    let puzzle = settled(&empty.with_readings(readings));
    // The network knows only some clues, and an improper puzzle may be one with others.
    if unread.is_empty() && native::count(&puzzle, 2, &Budget::default()).found != 1 {
        unread.push("any other rules or clues in the picture");
    }
    puzzle.with_unread(unread.into_iter().map(String::from).collect())
}

/// Fills in its givens. If no plausible reading has a solution, they are the most probable one.
fn settled(puzzle: &Puzzle) -> Puzzle {
    let likeliest = read(puzzle, |_| true);
    let is_best =
        puzzle.doubtful().is_empty() || native::count(&likeliest, 1, &Budget::default()).found == 1;
    match (!is_best).then(|| best_solution(puzzle)).flatten() {
        Some(solution) => read(puzzle, |it| [0, solution[it.cell]].contains(&it.digit)),
        None => likeliest,
    }
}

/// The puzzle with each cell's most probable reading among those that are `allowed`.
fn read(puzzle: &Puzzle, allowed: impl Fn(&CellReading) -> bool) -> Puzzle {
    let mut givens = puzzle.geometry().empty_grid();
    for readings in puzzle.readings() {
        // Of equal ones it takes the first, so a cell that cannot be read at all stays blank.
        let best = readings
            .iter()
            .filter(|it| allowed(it))
            .rev()
            .max_by_key(|it| it.per_mille);
        best.inspect(|best| givens.set(best.cell, best.digit));
    }
    puzzle
        .clone()
        .with_givens(givens)
        .expect("it is of this board")
}

fn best_solution(puzzle: &Puzzle) -> Option<Grid> {
    let problem = puzzle.reading_problem()?;
    let options = ModelOptions {
        custom: problem.objective().cloned(),
        ..ModelOptions::default()
    };
    let mut mip = Mip::new(Model::with_options(&problem, &options).ok()?);
    let point = mip.solve(&Budget::default()).ok()??;
    Some(mip.model().grid(&point))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::prelude::*;

    use super::*;

    #[test]
    fn no_reading_with_a_solution_scores_more() {
        let (rng, mut overruled) = (&mut rand_pcg::Pcg64::seed_from_u64(1), 0);
        let empty = Puzzle::empty(Shape::of_size(4).unwrap());
        let is_solvable = |it: &Puzzle| native::count(it, 1, &Budget::default()).found == 1;
        for _ in 0..100 {
            let mut readings = Vec::new();
            for cell in empty.geometry().cells().sample(rng, 6) {
                let count = rng.random_range(1..=3);
                for digit in (0..=4).sample(rng, count) {
                    let per_mille = rng.random_range(10..1000);
                    readings.push(CellReading {
                        cell,
                        digit,
                        per_mille,
                    });
                }
            }
            let puzzle = empty.clone().with_readings(readings.clone());
            let score = |reading: &Puzzle| {
                let taken = readings
                    .iter()
                    .filter(|it| reading.givens()[it.cell] == it.digit);
                taken.map(CellReading::score).sum::<i64>()
            };
            let choices = puzzle.readings().multi_cartesian_product();
            let each = choices.map(|choice| read(&puzzle, |it| choice.contains(&it)));
            let best = each.filter(is_solvable).map(|it| score(&it)).max();
            let (settled, likeliest) = (settled(&puzzle), read(&puzzle, |_| true));
            assert_eq!(is_solvable(&settled), best.is_some());
            assert_eq!(score(&settled), best.unwrap_or(score(&likeliest)));
            overruled += usize::from(settled != likeliest);
        }
        assert!(overruled > 20, "{overruled}");
    }
}
