//! An appendix on the same puzzle as set packing: place as many digits as fit.

use maud::html;
use serde::Serialize;

use crate::budget::Budget;
use crate::ilp::tree::{Aim, Tree};
use crate::ilp::{Formulation, Mip, Model, ModelOptions, Row, RowSource, Sense, SolveError};
use crate::puzzle::{Grid, Puzzle};
use crate::render::Picture;
use crate::render::lesson::{Blocks, Layout};
use crate::teach::notation::{count, thousands};
use crate::teach::proof::{Combination, ExactVector};
use crate::teach::tree::BranchAndBound;
use crate::teach::{formulas, grids};

/// On a larger grid, building a second model would take longer than the section is worth.
const MOST_CELLS: usize = 25 * 25;
/// The best packing of a puzzle with no solution takes far longer to prove than that it has none.
/// So it is sought only for a grid of so many cells, whose own tree had so many nodes at most.
const MOST_CELLS_SEARCHED: usize = 9 * 9;
const MOST_NODES: usize = 50;

/// The set-packing formulation of a puzzle, and its optimum.
#[derive(Clone, Debug, Serialize)]
pub struct SetPacking {
    /// The formulation.
    #[serde(skip)]
    model: Model,
    /// Its rows that allow at most one of some binaries.
    cliques: usize,
    /// Its other rows, apart from the givens. With none, this is set packing in the strict sense.
    side_rows: usize,
    /// The right side of the sum of the cells' rows, whose left side is the objective.
    bound: i64,
    /// The most digits that can be placed. `None` if not even the givens can.
    optimum: Option<usize>,
    /// A grid with that many.
    grid: Option<Grid>,
}

impl SetPacking {
    /// `search` is that of the puzzle's own model. Its solution reaches the bound.
    pub fn of(
        puzzle: &Puzzle,
        search: &BranchAndBound,
        budget: &Budget,
    ) -> Result<Option<Self>, SolveError> {
        let solution = search.answer.as_ref().map(|answer| &answer.grid);
        let cells = puzzle.geometry().cell_count();
        let is_hard = cells > MOST_CELLS_SEARCHED || search.nodes.len() > MOST_NODES;
        if cells > MOST_CELLS || solution.is_none() && is_hard {
            return Ok(None);
        }
        let options = ModelOptions {
            formulation: Formulation::Packing,
            ..ModelOptions::default()
        };
        let model = Model::with_options(puzzle, &options)?;
        let rows = model.rows().iter();
        let cells = rows.clone().filter(|row| row.source == RowSource::Cell);
        let sum = Combination::of(cells.map(|row| (1, row.clone())).collect());
        // The cells' rows prove the bound only if their left sides add up to the objective.
        let Some(cells) = sum.filter(|cells| cells.sum.terms == model.objective().terms) else {
            return Ok(None);
        };
        let grid = fullest(&model, solution, budget)?;
        let rules = rows.filter(|row| row.source != RowSource::Given);
        let is_clique = |row: &&Row| row.sense == Sense::AtMost && row.allows_at_most_one();
        let cliques = rules.clone().filter(is_clique).count();
        Ok(Some(Self {
            cliques,
            side_rows: rules.count() - cliques,
            bound: cells.sum.rhs,
            optimum: grid.as_ref().map(|grid| grid.filled().count()),
            grid,
            model,
        }))
    }

    pub fn write(&self, out: &mut Blocks) {
        let families = self.model.families();
        let rules = families
            .iter()
            .filter(|family| family.source != RowSource::Given);
        out.group(Layout::Beside, |out| {
            out.group(Layout::Column, |out| {
                out.prose(html! {
                    p {
                        "Putting a digit in a cell uses up the cell, and that digit's place in each of the cell's houses: its row, its column and its block. "
                        "A solution is a choice of placements that uses each of these exactly once, which is " dfn { "set partitioning" } ", or exact cover. "
                        "Ask only that none is used twice, and for as many placements as possible, and it is " dfn { "set packing" } ":"
                    }
                    (formulas::objective(&self.model))
                    @for family in rules.take(2) { (formulas::family(family)) }
                    p { "The other houses go the same way. Join two placements when they share a constraint, and a packing is an " dfn { "independent set" } " of that graph, in which each such constraint is a " dfn { "clique" } "." }
                });
                out.finding(finding(self));
                out.prose(html! { p { code { "--formulation packing" } " gives the whole lesson on this model, for a puzzle with no objective of its own." } });
            });
            if let Some(grid) = &self.grid {
                let drawing = grids::grid(&Picture::new(self.model.puzzle()).filled(grid));
                let caption = "A best packing, checked against every constraint in exact arithmetic.";
                out.figure("packing", drawing, caption);
            }
        });
    }
}

fn finding(packing: &SetPacking) -> String {
    let others = match packing.side_rows {
        0 => String::new(),
        rows => format!(", and {} of other kinds", thousands(rows)),
    };
    let optimum = match packing.optimum {
        None => "Even this weaker model is infeasible, so the puzzle has no solution.".into(),
        Some(most) if most as i64 == packing.bound => "A solution of the puzzle reaches that \
             bound, so the best packings are exactly the solutions."
            .into(),
        Some(most) => format!(
            "HiGHS finds that only {} can be, so the puzzle has no solution.",
            thousands(most)
        ),
    };
    format!(
        "Writing “at most one” for “exactly one” gives a set-packing model, whose objective is to \
         place as many digits as possible. It has {} that each allow at most one of their \
         variables to be 1{others}. Adding up the cells' constraints shows that at most {} digits \
         can be placed. {optimum}",
        count(packing.cliques, "constraint"),
        thousands(packing.bound as usize)
    )
}

/// A grid with as many digits as the rows of `model` allow, checked against them in whole numbers.
fn fullest(
    model: &Model,
    solution: Option<&Grid>,
    budget: &Budget,
) -> Result<Option<Grid>, SolveError> {
    if let Some(solution) = solution
        && Tree::new(model.clone(), Aim::Optimum).accepts(solution, budget)?
    {
        return Ok(Some(solution.clone()));
    }
    let Some(point) = Mip::new(model.clone()).solve(budget)? else {
        return Ok(None);
    };
    // The point that is checked must be the very one that is drawn.
    let whole: Vec<f64> = point.iter().map(|value| value.round()).collect();
    match ExactVector::point(model, &whole) {
        Some(_) => Ok(Some(model.grid(&whole))),
        None => Err(SolveError::of_highs("its packing breaks a row")),
    }
}
