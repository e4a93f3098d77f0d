//! A puzzle with one solution: the givens and clues that it could do without.

use std::sync::Arc;

use itertools::Itertools;

use super::diagnosis::Diagnosis;
use super::probe::{self, FIRST_GUESSES, Listener, Removable, sorted, with, without};
use super::quota::{Allowance, Quota, is_large};
use super::words;
use crate::budget::{Budget, Stop};
use crate::native::{Query, Solver};
use crate::puzzle::{Cell, Grid, Puzzle, Shape};
use crate::setter::logic::{Board, Layout, Tenths, ladder};

/// The rating of the hardest technique that takes no time to speak of: the XYZ-Wing.
const QUICK_TECHNIQUES: Tenths = 44;

pub fn diagnose(
    puzzle: &Puzzle,
    solution: &Grid,
    budget: &Budget,
    listener: Listener<'_>,
) -> Result<Diagnosis, Stop> {
    let quota = &Quota::new(puzzle, budget, 1);
    let mut spare = Vec::new();
    let mut hear = |answers: Vec<(Removable, bool)>| {
        let known = spare.len();
        spare.extend(
            answers
                .into_iter()
                .filter_map(|(part, is_spare)| is_spare.then_some(part)),
        );
        let (givens, clues) = sorted(&spare[known..]);
        let sentences = [
            words::spare(puzzle, &givens, &[]),
            words::spare(puzzle, &[], &clues),
        ];
        sentences.iter().flatten().for_each(|one| listener(one));
    };
    let solver = &mut Solver::new(&probe::bare(puzzle));
    let (idle, clues) = probe::idle_clues(puzzle, 1, probe::removable_clues(puzzle), quota);
    hear(
        idle.into_iter()
            .map(|clue| (Removable::Clue(clue), true))
            .collect(),
    );
    let mut parts = probe::parts(puzzle.givens().filled(), clues);
    if is_large(puzzle) {
        let layout = Layout::of(puzzle);
        hear(probe::by_shortcut(
            &mut parts,
            solver,
            quota,
            |solver, cell, allowance| {
                is_plainly_spare(puzzle, solution, cell, &layout, solver, allowance)
            },
        ));
    }
    let question = |solver: &mut Solver, part: &Removable, allowance: Allowance<'_>| {
        is_spare(puzzle, solution, part, solver, allowance)
    };
    let open = probe::in_rounds(parts, FIRST_GUESSES, solver, quota, question, hear);
    if budget.is_cancelled() {
        return Err(Stop::Cancelled);
    }
    let ((redundant, redundant_clues), (undecided, undecided_clues)) =
        (sorted(&spare), sorted(&open));
    Ok(Diagnosis::Unique {
        redundant,
        redundant_clues,
        undecided,
        undecided_clues,
    })
}

fn is_spare(
    puzzle: &Puzzle,
    solution: &Grid,
    part: &Removable,
    solver: &mut Solver,
    allowance: Allowance<'_>,
) -> Option<bool> {
    match part {
        // A given is spare when the others allow no other digit in its cell.
        &Removable::Given(cell) => {
            let others = without(puzzle.givens(), cell);
            Some(!can_differ(cell, &others, solution, solver, allowance)?)
        }
        Removable::Clue(clue) => match probe::rubbed_out(puzzle, clue) {
            Some(rest) if rest.is_solution(solution) => Some(allowance.count_of(&rest, 2)? == 1),
            _ => Some(false),
        },
    }
}

/// Whether the given in `cell` is spare, if that shows without a search of the whole grid.
fn is_plainly_spare(
    puzzle: &Puzzle,
    solution: &Grid,
    cell: Cell,
    layout: &Arc<Layout>,
    solver: &mut Solver,
    allowance: Allowance<'_>,
) -> Option<bool> {
    let others = without(puzzle.givens(), cell);
    let mut board = Board::new(Arc::clone(layout), &others);
    // Even techniques that get stuck may have filled the cell.
    _ = ladder::solves(&mut board, QUICK_TECHNIQUES, &allowance.quota.budget);
    if board.digits[layout.geometry.index(cell)] != 0 {
        return Some(true);
    }
    // To get stuck they had to try everything, which costs about a guess for each digit.
    allowance.quota.spend(layout.geometry.digit_count() as u64);
    let nearby = filled_away_from(cell, &others, solution, puzzle.shape());
    can_differ(cell, &nearby, solution, solver, allowance)?.then_some(false)
}

/// Whether `givens` allow a grid that differs from `solution` in `cell`.
fn can_differ(
    cell: Cell,
    givens: &Grid,
    solution: &Grid,
    solver: &mut Solver,
    allowance: Allowance<'_>,
) -> Option<bool> {
    let excluded = &[(cell, solution[cell])];
    Some(allowance.count(solver, Query { givens, excluded }, 1, |_| {})? > 0)
}

/// `givens`, and the digits of `solution` outside the band and the stack of boxes that hold `cell`.
/// A second solution often differs from the first only there, and is then easy to find.
fn filled_away_from(cell: Cell, givens: &Grid, solution: &Grid, shape: Shape) -> Grid {
    let band = |cell: Cell| cell.row() / shape.box_rows();
    let stack = |cell: Cell| cell.column() / shape.box_columns();
    let far =
        (solution.filled()).filter(|&(at, _)| band(at) != band(cell) && stack(at) != stack(cell));
    with(givens.clone(), &far.collect_vec())
}
