//! What `validate --why` says.

use serde::{Deserialize, Serialize};
use sudoku_ilp::setter::{self, CellDigit, Diagnosis};
use sudoku_ilp::{Cell, Puzzle};

use crate::web::call::{Answer, Call, Parsed};
use crate::web::limits;

#[derive(Deserialize)]
struct Request {
    puzzle: Parsed<Puzzle>,
    /// Whether the user asked, and so is willing to wait.
    #[serde(default)]
    asked: bool,
}

/// Of the lists of cells, only those for the puzzle's status are filled.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Why {
    sentences: Vec<String>,
    /// Givens that cannot stand together.
    conflict: Vec<Cell>,
    /// The other cells of the clues that take part in that conflict.
    in_clues: Vec<Cell>,
    /// The cells that differ between solutions.
    ambiguous: Vec<Cell>,
    /// Givens that together leave one solution.
    additions: Vec<CellDigit>,
    /// Givens of which any one could go.
    spare: Vec<Cell>,
}

/// Answers `null` if the user did not ask and it would take too long.
pub fn answer(call: &Call) -> Answer<Option<Why>> {
    let Request { puzzle, asked } = call.json()?;
    let limit = (!asked).then_some(limits::BACKGROUND_TIME);
    let diagnosis = match setter::why(&puzzle.0, &call.budget.within(limit)) {
        Err(_) if !asked => return Ok(None),
        outcome => outcome?,
    };
    let mut why = Why {
        sentences: diagnosis.sentences(&puzzle.0),
        ..Why::default()
    };
    let marked = diagnosis.cells();
    match diagnosis {
        Diagnosis::Unsolvable { conflict, .. } => {
            (why.conflict, why.in_clues) = marked.iter().partition(|it| conflict.contains(it));
        }
        Diagnosis::Multiple { clues, .. } => (why.ambiguous, why.additions) = (marked, clues),
        Diagnosis::Unique { .. } => why.spare = marked,
    }
    Ok(Some(why))
}
