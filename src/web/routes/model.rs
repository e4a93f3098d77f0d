//! The model in outline, and the part of it that one cell stands in.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sudoku_ilp::ilp::{Meaning, Model, Row, RowSource, Term, Variable};
use sudoku_ilp::operations::ModelRequest;
use sudoku_ilp::{Cell, Puzzle};

use super::options::{fit, sources};
use crate::web::call::{Answer, Call, Parsed};

/// A 100×100 cell stands in 301 rows of 100 terms. The page gets these many of each.
const MOST_ROWS: usize = 120;
const MOST_TERMS: usize = 32;

#[derive(Deserialize)]
struct Request {
    puzzle: Parsed<Puzzle>,
    #[serde(default)]
    options: ModelRequest,
    cell: Parsed<Cell>,
    /// Lists only the rows that hold the cell's variable for this digit, if it has one.
    digit: Option<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ModelView {
    size: ModelSize,
    families: Vec<ListedFamily>,
    cell: String,
    variables: Vec<ListedVariable>,
    /// The digit whose variable the rows were filtered by.
    digit: Option<u8>,
    rows: Vec<ListedRow>,
    row_count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ModelSize {
    variables: usize,
    rows: usize,
    nonzeros: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedFamily {
    name: String,
    rows: usize,
    sentences: Vec<String>,
    formulas: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedVariable {
    name: String,
    digit: Option<u8>,
    bounds: [i32; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedRow {
    name: String,
    equation: String,
    cells: Vec<Cell>,
}

pub fn answer(call: &Call) -> Answer<ModelView> {
    let request: Request = call.json()?;
    let (puzzle, cell) = (&request.puzzle.0, request.cell.0);
    let model = fit(request.options, puzzle)?.build(puzzle)?;
    call.budget.check()?;
    let is_own = |variable: &&Variable| variable.cell() == Some(cell);
    let own = model.variables().iter().filter(is_own).collect_vec();
    let digit = (request.digit).filter(|_| own.iter().any(|one| digit_of(one) == request.digit));
    let is_chosen = |term: &Term| {
        let variable = &model.variables()[term.index()];
        is_own(&variable) && (digit.is_none() || digit_of(variable) == digit)
    };
    let rows = model.rows().iter();
    let rows = rows
        .filter(|row| row.terms.iter().any(is_chosen))
        .collect_vec();
    let listed = rows.iter().take(MOST_ROWS).map(|one| row(&model, one));
    let families = sources(puzzle, model.options().formulation).into_iter();
    Ok(ModelView {
        size: ModelSize {
            variables: model.variables().len(),
            rows: model.rows().len(),
            nonzeros: model.nonzeros(),
        },
        families: families.map(|source| family(&model, source)).collect(),
        cell: cell.to_string(),
        variables: own.into_iter().map(variable).collect(),
        digit,
        rows: listed.collect(),
        row_count: rows.len(),
    })
}

fn digit_of(variable: &Variable) -> Option<u8> {
    match variable.meaning {
        Meaning::Digit { digit, .. } => Some(digit),
        _ => None,
    }
}

fn variable(variable: &Variable) -> ListedVariable {
    ListedVariable {
        name: variable.to_string(),
        digit: digit_of(variable),
        bounds: [variable.lower, variable.upper],
    }
}

fn family(model: &Model, source: RowSource) -> ListedFamily {
    let mut parts = model.families();
    parts.retain(|part| part.source == source);
    ListedFamily {
        name: source.to_string(),
        rows: parts.iter().map(|part| part.rows.len()).sum(),
        sentences: parts.iter().map(|part| part.sentence()).collect(),
        formulas: parts.iter().map(|part| part.formula()).collect(),
    }
}

fn row(model: &Model, row: &Row) -> ListedRow {
    let variables = row.terms.iter().map(|t| &model.variables()[t.index()]);
    ListedRow {
        name: row.name.to_string(),
        equation: model.equation_text(row, MOST_TERMS),
        cells: variables.filter_map(Variable::cell).unique().collect(),
    }
}
