//! What a row or an objective would do, while it is still being typed.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_ilp::puzzle::rules::AddedRow;
use sudoku_ilp::puzzle::{Expression, SyntaxError, with_caret};
use sudoku_ilp::{Cell, Puzzle};

use super::status::{self, Finding};
use crate::web::call::{Answer, Call, Parsed};

/// Once the row is added, its status gets a longer search.
const TIME: Duration = Duration::from_millis(250);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    puzzle: Parsed<Puzzle>,
    text: String,
    is_objective: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    cells: Vec<Cell>,
    /// The mistake, over the text with a caret under its place.
    fault: Option<String>,
    /// The solutions that the row would leave.
    finding: Option<Finding>,
}

pub fn answer(call: &Call) -> Answer<Preview> {
    let Request {
        puzzle,
        text,
        is_objective,
    } = call.json()?;
    let geometry = puzzle.0.geometry();
    let mut preview = Preview::default();
    // A row that has no relation yet is an expression, and its cells can be lit already.
    let expression = text.parse::<Expression>().and_then(|expression| {
        expression.weights(geometry)?;
        Ok(expression.cells())
    });
    preview.cells = expression.clone().unwrap_or_default();
    let row = text
        .parse::<AddedRow>()
        .and_then(|row| row.fits(geometry).map(|()| row));
    let fault = |error: SyntaxError| with_caret(&error);
    match row {
        _ if is_objective => preview.fault = expression.err().map(fault),
        Err(error) => preview.fault = Some(fault(error)),
        Ok(row) => {
            let alone = Puzzle::on(geometry).with_rules([row.clone()])?;
            preview.cells = alone.clues().flat_map(|clue| clue.cells()).collect();
            let budget = call.budget.within(Some(TIME));
            preview.finding = Some(status::count(&puzzle.0.with_rules([row])?, budget));
        }
    }
    Ok(preview)
}
