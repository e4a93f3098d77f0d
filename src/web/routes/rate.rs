//! How hard a puzzle is for a person.

use sudoku_ilp::setter::{Rating, rate};

use crate::web::call::{Answer, Call};

pub fn answer(call: &Call) -> Answer<Rating> {
    Ok(rate(&call.puzzle()?, &call.budget)?)
}
