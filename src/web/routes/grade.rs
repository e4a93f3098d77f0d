//! Judges a model that someone else wrote for the puzzle.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sudoku_ilp::marking::grade;
use sudoku_ilp::operations::{self, GradeRequest};
use sudoku_ilp::render::lesson::Theme;
use sudoku_ilp::{Cell, Puzzle};

use super::wire::{Rows, by_place, rows, themed};
use crate::web::call::{Answer, Call, Parsed};
use crate::web::limits;

#[derive(Deserialize)]
struct Request {
    puzzle: Parsed<Puzzle>,
    /// The file's name, and the text of the LP or MPS file.
    name: String,
    model: String,
    theme: Option<Theme>,
    /// Those of a [`GradeRequest`].
    #[serde(flatten)]
    options: Value,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Graded {
    status: String,
    sentence: String,
    /// How the variables were read, in words.
    names: Option<String>,
    faults: Vec<String>,
    /// How each part stands, with the score, and what else is worth knowing.
    remarks: Vec<String>,
    counterexamples: Vec<Counterexample>,
    /// The address of the page of feedback.
    url: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Counterexample {
    caption: String,
    grid: Rows,
    marked: Vec<Cell>,
    /// For each cell, row by row, the digits that it holds several of or shares of.
    weights: Vec<Vec<(u8, f64)>>,
}

pub fn answer(call: &Call) -> Answer<Graded> {
    let request: Request = call.json_with_file()?;
    let puzzle = &request.puzzle.0;
    let options: GradeRequest = operations::request(request.options)?;
    let budget = call.budget.within(Some(limits::GRADING_TIME));
    let graded = options.run(puzzle, &request.model, &budget)?;
    let page = String::from_utf8(graded.page(&request.name).bytes)?;
    let mut sentences = graded.sentences().into_iter();
    let figures = graded.grade.counterexamples.iter();
    Ok(Graded {
        status: graded.status().into(),
        sentence: sentences.next().unwrap_or_default(),
        names: graded.grade.names.clone(),
        faults: sentences.collect(),
        remarks: graded.remarks(),
        counterexamples: figures.map(|one| counterexample(one, puzzle)).collect(),
        url: call.keep(themed(page, request.theme)),
    })
}

fn counterexample(figure: &grade::Counterexample, puzzle: &Puzzle) -> Counterexample {
    let notes = figure.notes.iter();
    let notes = notes.map(|note| (note.cell, (note.digit, note.weight)));
    let notes = notes.into_group_map();
    let of_cell = |cell| notes.get(&cell).cloned().unwrap_or_default();
    Counterexample {
        caption: figure.caption.clone(),
        grid: rows(&figure.grid),
        marked: figure.marked.clone(),
        weights: by_place(puzzle.geometry(), of_cell),
    }
}
