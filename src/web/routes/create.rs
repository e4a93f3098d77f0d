//! A new puzzle: blank, or made to have one solution.

use sudoku_ilp::Puzzle;
use sudoku_ilp::operations::GenerateRequest;
use sudoku_ilp::puzzle::Geometry;
use sudoku_ilp::setter::Recipe;

use super::wire::{Editable, fitting_flags};
use crate::web::call::{Answer, Call};

pub fn blank(call: &Call) -> Answer<Editable> {
    let recipe = call.json::<GenerateRequest>()?.recipe()?;
    Editable::new(
        &Puzzle::on(&board(&recipe)?).with_rules(recipe.rules)?,
        None,
    )
}

/// The flags that a new puzzle of the size and the layout can have.
pub fn flags(call: &Call) -> Answer<Vec<&'static str>> {
    let recipe = call.json::<GenerateRequest>()?.recipe()?;
    Ok(board(&recipe).map_or_else(|_| Vec::new(), |board| fitting_flags(&board)))
}

fn board(recipe: &Recipe) -> Answer<Geometry> {
    Ok(match &recipe.layout {
        Some(layout) => layout.board(recipe.shape)?,
        None => Geometry::square(recipe.shape).clone(),
    })
}

pub fn generate(call: &Call) -> Answer<Editable> {
    let request = GenerateRequest {
        count: 1,
        names: None,
        ..call.json()?
    };
    Editable::new(&request.run(&call.budget)?[0].puzzle, None)
}
