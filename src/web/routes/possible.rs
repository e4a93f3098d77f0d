//! The digits that each cell holds in some solution.

use serde::Serialize;
use sudoku_ilp::native::possible_digits;
use sudoku_ilp::puzzle::DigitSet;

use super::wire::{LARGEST_IN_SMALL_PRINT, by_place};
use crate::web::call::{Answer, Call};
use crate::web::limits;
use crate::web::refusal::Refusal;

/// For each cell, row by row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Possible {
    taken: Vec<Vec<u8>>,
    /// Those that were neither found nor ruled out in time.
    undecided: Vec<Vec<u8>>,
}

pub fn answer(call: &Call) -> Answer<Possible> {
    let puzzle = call.puzzle()?;
    if puzzle.size() > LARGEST_IN_SMALL_PRINT {
        return Err(Refusal::unmet(format!(
            "possible digits are shown up to {0}×{0}",
            LARGEST_IN_SMALL_PRINT
        )));
    }
    let found = possible_digits(&puzzle, &call.budget.within(Some(limits::BACKGROUND_TIME)));
    let geometry = puzzle.geometry();
    let lists =
        |sets: &[DigitSet]| by_place(geometry, |cell| sets[geometry.index(cell)].iter().collect());
    Ok(Possible {
        taken: lists(&found.taken),
        undecided: lists(&found.undecided),
    })
}
