//! A point of the model as it is switched, or of its LP relaxation, read as a grid.

use serde::{Deserialize, Serialize};
use sudoku_ilp::ilp::{Mip, is_fractional};
use sudoku_ilp::operations::ModelRequest;
use sudoku_ilp::{Cell, Puzzle};

use super::options::fit;
use super::wire::{Clashes, Rows, by_place, rows};
use crate::web::call::{Answer, Call, Parsed};

#[derive(Deserialize)]
struct Request {
    puzzle: Parsed<Puzzle>,
    #[serde(default)]
    options: ModelRequest,
    #[serde(default)]
    relax: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Point {
    grid: Rows,
    /// For each cell, row by row, the digits that have some weight there.
    weights: Vec<Vec<(u8, f64)>>,
    fractional_variables: usize,
    fractional_cells: usize,
    /// The cells that hold no single whole digit.
    undecided: Vec<Cell>,
    clashes: Clashes,
    solves: bool,
    /// Null where the objective is a constant.
    objective: Option<f64>,
}

/// `null` is HiGHS's proof that there is no point.
pub fn answer(call: &Call) -> Answer<Option<Point>> {
    let request: Request = call.json()?;
    let (puzzle, budget) = (&request.puzzle.0, &call.budget);
    let model = fit(request.options, puzzle)?.build(puzzle)?;
    let values = match request.relax {
        true => model.relaxation(budget)?.map(|point| point.values),
        false => Mip::new(model.clone()).solve(budget)?,
    };
    let Some(values) = values else {
        return Ok(None);
    };
    let (weights, objective) = (model.weights(&values), model.objective());
    let (grid, cells) = (weights.grid(), puzzle.geometry().cells());
    Ok(Some(Point {
        grid: rows(&grid),
        weights: by_place(puzzle.geometry(), |cell| weights.of(cell).into()),
        fractional_variables: values.iter().filter(|&&value| is_fractional(value)).count(),
        fractional_cells: weights.fractional_cells().count(),
        undecided: cells.filter(|&cell| grid[cell] == 0).collect(),
        clashes: Clashes::new(puzzle, &grid),
        solves: puzzle.is_solution(&grid),
        objective: (!objective.terms.is_empty()).then(|| objective.at(&values)),
    }))
}
