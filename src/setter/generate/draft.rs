//! A puzzle before it is dug: its regions, its solution, its cages and its other clues.

use std::sync::Arc;

use itertools::Itertools;

use super::error::GenerateError;
use super::recipe::Recipe;
use super::rng::Rng;
use super::strokes::ClueDrawer;
use super::{grids, pieces};
use crate::budget::Budget;
use crate::puzzle::{Grid, Puzzle, Rule};
use crate::setter::improper::{self, Improper};
use crate::setter::logic::Layout;

/// A search for a grid with plain boxes stalls above this size.
const LARGEST_SEARCHED: usize = 16;
/// Above this size, few random sets of regions can be filled soon.
const LARGEST_FREE_JIGSAW: usize = 9;
/// Above this size, the engine takes too long to guide a search.
const LARGEST_GUIDED: usize = 25;
/// How many guesses for each cell a search for a grid may make.
const EFFORT: usize = 20;
/// How many sets of regions are tried.
const REGION_TRIES: usize = 500;
/// How many solutions are tried for one that has a clue of each rule.
const CLUE_TRIES: usize = 50;

/// A set of rules, and the same arranged for the techniques.
#[derive(Clone)]
pub struct Ruleset {
    pub puzzle: Puzzle,
    pub layout: Arc<Layout>,
}

impl From<Puzzle> for Ruleset {
    fn from(puzzle: Puzzle) -> Self {
        let layout = Layout::of(&puzzle);
        Self { puzzle, layout }
    }
}

pub struct Draft {
    /// Set where the draft has regions or clues of its own.
    pub ruleset: Option<Ruleset>,
    cage_labels: Vec<usize>,
    pub solution: Grid,
}

impl Draft {
    /// `late_flags` say that all of some clues are given, so they join once those are drawn.
    pub fn new(
        recipe: &Recipe,
        shared: &Ruleset,
        late_flags: &[Rule],
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Self, GenerateError> {
        for _ in 0..CLUE_TRIES {
            let (own, solution) = if recipe.jigsaw {
                let (puzzle, solution) = jigsaw(shared, rng, budget)?;
                (Some(puzzle), solution)
            } else {
                (None, solution(shared, rng, budget)?)
            };
            if recipe.clues.is_empty() {
                return Self::caged(recipe, shared, own, solution, rng);
            }
            let puzzle = own.unwrap_or_else(|| shared.puzzle.clone());
            let mut drawer = ClueDrawer {
                puzzle: &puzzle,
                solution: &solution,
                rng,
            };
            let clues = drawer.draw(&recipe.clues, !late_flags.is_empty());
            let clued = puzzle.with_rules(clues.into_iter().chain(late_flags.iter().cloned()))?;
            // A stroke can be true and yet ask nothing, like a region sum line within one block.
            let is_idle = clued
                .clues()
                .map(|clue| clue.origin.family.is_list() && clue.constraints().is_empty());
            let is_idle = is_idle.collect_vec();
            let clued = clued.retaining(|place, _| !is_idle[place])?;
            let is_drawn = |&family: &&_| clued.rules().iter().any(|rule| rule.info() == family);
            if recipe.clues.iter().all(is_drawn) && clued.is_solution(&solution) {
                return Self::caged(recipe, shared, Some(clued), solution, rng);
            }
        }
        Err(GenerateError::NoGrid(recipe.shape.size()))
    }

    fn caged(
        recipe: &Recipe,
        shared: &Ruleset,
        mut own: Option<Puzzle>,
        solution: Grid,
        rng: &mut Rng,
    ) -> Result<Self, GenerateError> {
        let mut cage_labels = Vec::new();
        if recipe.killer {
            let geometry = shared.puzzle.geometry();
            let digits = &geometry.digits_in(&solution);
            cage_labels = pieces::cage_labels(geometry, recipe.symmetry, digits, rng);
            let uncaged = own.unwrap_or_else(|| shared.puzzle.clone());
            own = Some(uncaged.with_cages(pieces::cages(geometry, &cage_labels, digits))?);
        }
        Ok(Self {
            ruleset: own.map(Ruleset::from),
            cage_labels,
            solution,
        })
    }

    /// Cuts the few givens that a killer still needs out of their cages, as cages of one cell.
    /// The pieces of a cut cage need no longer differ, which may let in a second solution; then
    /// the givens must stay.
    pub fn cage_the_givens(
        &self,
        ruleset: &Ruleset,
        givens: &Grid,
        budget: &Budget,
    ) -> Result<Option<Ruleset>, GenerateError> {
        let (geometry, mut labels) = (ruleset.puzzle.geometry(), self.cage_labels.clone());
        for cell in geometry
            .digits_in(givens)
            .iter()
            .positions(|&digit| digit != 0)
        {
            labels[cell] = labels.len() + cell;
        }
        if labels == self.cage_labels {
            return Ok(None);
        }
        let cages = pieces::cages(geometry, &labels, &geometry.digits_in(&self.solution));
        let caged = ruleset.puzzle.clone().with_cages(cages)?;
        match improper::check(&caged, budget) {
            Ok(()) => Ok(Some(caged.into())),
            Err(Improper::Stopped(stop)) => Err(stop.into()),
            Err(_) => Ok(None),
        }
    }
}

fn solution(ruleset: &Ruleset, rng: &mut Rng, budget: &Budget) -> Result<Grid, GenerateError> {
    let Ruleset { puzzle, layout } = ruleset;
    let size = puzzle.size();
    if puzzle.is_classic() {
        return Ok(Grid::from_valid(&grids::classic(rng)));
    }
    let is_plain = puzzle.rules().is_empty() && puzzle.shape().has_boxes() && !puzzle.overlaps();
    let digits = if is_plain && size > LARGEST_SEARCHED {
        Some(grids::walk(puzzle.shape(), rng, budget)?)
    } else if size > LARGEST_GUIDED {
        grids::search(puzzle, layout, 5 * EFFORT, rng, budget)?
    } else {
        match grids::search(puzzle, layout, EFFORT, rng, budget)? {
            None => grids::guided(puzzle, rng, budget)?,
            found => found,
        }
    };
    Ok(puzzle
        .geometry()
        .grid(&digits.ok_or(GenerateError::NoGrid(size))?))
}

/// Draws regions and then fills them, where that is likely to work. Otherwise the regions are
/// bent around a solution.
fn jigsaw(
    ruleset: &Ruleset,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<(Puzzle, Grid), GenerateError> {
    let shape = ruleset.puzzle.shape();
    let with_regions = |labels: Vec<usize>| ruleset.puzzle.clone().with_regions(&labels);
    let is_easy = shape.size() <= LARGEST_FREE_JIGSAW && ruleset.puzzle.rules().is_empty();
    if shape.has_boxes() && !is_easy {
        let solution = solution(ruleset, rng, budget)?;
        let regions = pieces::regions(shape, Some(solution.digits()), rng);
        return Ok((with_regions(regions)?, solution));
    }
    for _ in 0..REGION_TRIES {
        let puzzle = with_regions(pieces::regions(shape, None, rng))?;
        if let Some(digits) = grids::search(&puzzle, &Layout::of(&puzzle), EFFORT, rng, budget)? {
            return Ok((puzzle, Grid::from_valid(&digits)));
        }
    }
    Err(GenerateError::NoGrid(shape.size()))
}
