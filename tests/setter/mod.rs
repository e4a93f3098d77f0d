//! Diagnoses, hints, ratings and generated puzzles, checked against the engines.

mod commands;
mod generating;
mod hinting;
mod why;

use sudoku_ilp::ilp::{Method, Model, Solutions};
use sudoku_ilp::puzzle::{Cage, Rule, RuleInfo, Shape};
use sudoku_ilp::setter::{Generated, Generator, Recipe};
use sudoku_ilp::{Budget, Cell, Grid, Puzzle, native};

use crate::common::random::Rng;
use crate::common::rules::with_random_rule;

/// A recipe from words such as `6 killer diagonal`.
pub fn recipe(words: &str) -> Recipe {
    let mut recipe = Recipe::default();
    for word in words.split_whitespace() {
        match (word, word.parse()) {
            (_, Ok(size)) => recipe.shape = Shape::of_any_size(size).unwrap(),
            (kind, _) => recipe.add(kind).unwrap(),
        }
    }
    recipe
}

pub fn make(recipe: Recipe, count: u64) -> Vec<Generated> {
    let generator = Generator::new(recipe, 11).unwrap();
    generator.many(0..count, &Budget::default()).unwrap()
}

/// For each rule, `count` puzzles with random clues of it and few givens, with their solutions.
/// A flag that allows no grid of the size has none.
pub fn of_every_rule(size: usize, count: usize) -> Vec<(&'static RuleInfo, Puzzle, Grid)> {
    let rng = &mut Rng::new(3);
    let each = itertools::iproduct!(Rule::INFOS, 0..count).filter_map(|(&family, _)| {
        let (puzzle, solution) = with_clues(size, &vec![family; size + 1], rng)?;
        Some((family, puzzle, solution))
    });
    each.collect()
}

/// A puzzle with a random clue of each of `families` that has one, few givens, and one solution.
pub fn with_clues(
    size: usize,
    families: &[&'static RuleInfo],
    rng: &mut Rng,
) -> Option<(Puzzle, Grid)> {
    let (empty, budget) = (
        Puzzle::empty(Shape::of_size(size).unwrap()),
        Budget::default(),
    );
    let mut puzzle = with_random_rule(&empty, families[0], None, rng)?;
    let solutions = native::Solutions::new(&puzzle, &budget).take(1 + rng.below(200));
    let solution = solutions.last()?.ok()?;
    for &family in &families[1..] {
        puzzle = with_random_rule(&puzzle, family, Some(&solution), rng).unwrap_or(puzzle);
    }
    puzzle = puzzle.with_givens(solution.clone()).unwrap();
    for _ in 0..3 * size * size {
        let fewer = edited(
            &puzzle,
            [(puzzle.geometry().cell(rng.below(size * size)), 0)],
        );
        if fewer != puzzle && native::count(&fewer, 2, &budget).found == 1 {
            puzzle = fewer;
        }
    }
    Some((puzzle, solution))
}

pub fn cages(puzzle: &Puzzle) -> Vec<Cage> {
    let cage = |rule: &Rule| match rule {
        Rule::Cage(cage) => Some(cage.clone()),
        _ => None,
    };
    puzzle.rules().iter().filter_map(cage).collect()
}

/// Up to `limit` solutions from HiGHS, which the code under test never asks.
fn highs(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let mut solutions = Solutions::new(puzzle, Model::new(puzzle), Method::Mip);
    let next = || solutions.next(&Budget::default()).unwrap();
    std::iter::from_fn(next).take(limit).collect()
}

/// The puzzle with these cells set; 0 blanks one.
fn edited(puzzle: &Puzzle, changes: impl IntoIterator<Item = (Cell, u8)>) -> Puzzle {
    let mut givens = puzzle.givens().clone();
    changes
        .into_iter()
        .for_each(|(cell, digit)| givens.set(cell, digit));
    puzzle.clone().with_givens(givens).unwrap()
}
