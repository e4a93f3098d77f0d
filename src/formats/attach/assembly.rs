//! Joins grids that are written one after another into the board on which they overlap.

use std::collections::BTreeMap;
use std::iter::zip;

use itertools::Itertools;

use crate::formats::entry::{Context, Entry};
use crate::formats::error::{Fault, ReadError};
use crate::formats::input_format::InputFormat;
use crate::puzzle::{Arrangement, Cell, Geometry, Grid, Puzzle, PuzzleError, Shape, some_of};

/// Where no layout is stated, it only watches for a samurai that would pass for five puzzles.
#[derive(Default)]
pub struct Assembly {
    /// `None` once entries pass untouched.
    board: Option<Result<Geometry, PuzzleError>>,
    is_stated: bool,
    parts: Vec<Entry>,
}

/// What comes out for an entry that went in.
pub enum Assembled {
    Entries(Vec<Entry>),
    /// The last entries may be one puzzle.
    Ambiguity(ReadError),
}

impl Assembly {
    pub fn new(context: &Context) -> Self {
        let is_open = context.options.from.is_none() && !context.is_answer;
        let samurai = || is_open.then(|| Arrangement::SAMURAI.board(Shape::CLASSIC));
        Self {
            board: context.board.clone().or_else(samurai),
            is_stated: context.board.is_some(),
            parts: Vec::new(),
        }
    }

    pub fn is_active(&self) -> bool {
        self.board.is_some()
    }

    pub fn is_watching(&self) -> bool {
        self.is_active() && !self.is_stated
    }

    pub fn push(&mut self, entry: Entry) -> Assembled {
        let is_whole = entry.puzzle.as_ref().is_ok_and(Puzzle::overlaps);
        let board = match &self.board {
            Some(Ok(board)) if !is_whole => board.clone(),
            Some(Err(error)) if !is_whole => {
                return Assembled::Entries(vec![Entry::unreadable(entry.line, error)]);
            }
            _ => return Assembled::Entries(self.finish().into_iter().chain([entry]).collect()),
        };
        self.parts.push(entry);
        if !self.is_stated && !self.may_be_samurai(&board) {
            return Assembled::Entries(self.finish());
        } else if self.parts.len() < board.corners().len() {
            return Assembled::Entries(Vec::new());
        } else if self.is_stated {
            return Assembled::Entries(self.finish());
        }
        let parts = std::mem::take(&mut self.parts);
        let form = match parts[1].line - parts[0].line {
            ..9 => InputFormat::Line,
            _ => InputFormat::Grid,
        };
        let cause = format!("these five {form}s could be five 9×9 puzzles or one samurai");
        let fault = Fault::from(cause).settled_by("layout", &[Arrangement::SAMURAI]);
        Assembled::Ambiguity(fault.settled_by("from", &[form]).at(parts[0].line))
    }

    /// Whether the parts so far are classic puzzles that agree in every cell that they would share,
    /// or the centre leaves all of those to the others. One puzzle five times over is no samurai.
    fn may_be_samurai(&self, board: &Geometry) -> bool {
        let grids = self.parts.iter().map(|part| {
            let puzzle = part.puzzle.as_ref().ok().filter(|_| part.row.is_none())?;
            puzzle.is_classic().then(|| puzzle.givens())
        });
        let Some(grids) = grids.collect::<Option<Vec<_>>>() else {
            return false;
        };
        let mut seen = BTreeMap::new();
        let mut cells = zip(board.grids(), &grids).flat_map(|(cells, it)| zip(cells, it.digits()));
        let is_own = |(cell, _): (Cell, u8)| cell.row() / 3 == 1 || cell.column() / 3 == 1;
        // A grid that is all but empty shows nothing.
        let is_centre = |grid: &&Grid| grid.filled().all(is_own) && grid.filled().count() > 3;
        (grids.get(2).is_some_and(is_centre)
            || cells.all(|(cell, digit)| *seen.entry(cell).or_insert(digit) == digit))
            && !(grids.len() == board.corners().len() && grids.iter().all_equal())
    }

    /// What is held, once no further part of it can come.
    pub fn finish(&mut self) -> Vec<Entry> {
        let parts = std::mem::take(&mut self.parts);
        match &self.board {
            Some(Ok(board)) if self.is_stated && !parts.is_empty() => {
                let line = parts[0].line;
                vec![join(board, parts).unwrap_or_else(|error| Entry::new(line, Err(error)))]
            }
            _ => {
                self.board.take_if(|_| !self.is_stated);
                parts
            }
        }
    }
}

/// The first of `parts` gives the title.
fn join(board: &Geometry, parts: Vec<Entry>) -> Result<Entry, ReadError> {
    let (line, size) = (parts[0].line, board.digit_count());
    let mut puzzles = Vec::new();
    for part in &parts {
        let puzzle = part.puzzle.as_ref().map_err(ReadError::clone)?;
        if puzzle.size() != size || !puzzle.rules().is_empty() {
            let cause = format!("each grid of the layout must be a {size}×{size} with only givens");
            return Err(ReadError::new(part.line, cause));
        }
        puzzles.push(puzzle);
    }
    let overlaid =
        |grids: Vec<&Grid>| overlay(board, &grids).map_err(|it| ReadError::new(line, it));
    let givens = overlaid(puzzles.iter().map(|puzzle| puzzle.givens()).collect())?;
    let solutions = parts.iter().filter_map(|part| part.solution.as_deref());
    let solutions: Result<Vec<_>, _> = solutions.map(Result::as_ref).collect();
    let solution = match solutions {
        Ok(grids) if grids.is_empty() => None,
        solutions => Some(Box::new(
            solutions.map_err(ReadError::clone).and_then(overlaid),
        )),
    };
    let unread = puzzles.iter().flat_map(|puzzle| puzzle.unread()).unique();
    let puzzle = Puzzle::on(board)
        .with_title(puzzles[0].title().unwrap_or_default())
        .with_setter(puzzles[0].setter().unwrap_or_default())
        .with_alphabet(puzzles[0].alphabet())
        .with_unread(unread.cloned().collect());
    Ok(Entry {
        solution,
        ..Entry::of(line, puzzle.with_givens(givens).map_err(Fault::from))
    })
}

/// A shared cell needs its digit in only one of `grids`.
fn overlay(board: &Geometry, grids: &[&Grid]) -> Result<Grid, String> {
    let (found, expected) = (grids.len(), board.corners().len());
    if found != expected {
        return Err(format!(
            "found {found} of the {expected} grids of the layout"
        ));
    }
    let (mut first_in, mut faults) = (BTreeMap::new(), Vec::new());
    for ((number, cells), grid) in zip(zip(1.., board.grids()), grids) {
        for (cell, &digit) in zip(cells, grid.digits()).filter(|(_, digit)| **digit != 0) {
            let (first, other) = *first_in.entry(cell).or_insert((number, digit));
            if other != digit {
                faults.push(format!(
                    "{cell} is {other} in grid {first} but {digit} in grid {number}"
                ));
            }
        }
    }
    let mut whole = board.empty_grid();
    first_in
        .into_iter()
        .for_each(|(cell, (_, digit))| whole.set(cell, digit));
    match faults.is_empty() {
        true => Ok(whole),
        false => Err(format!(
            "shared cells disagree: {}; the grids go row by row, by their top left cells",
            some_of(faults, 8)
        )),
    }
}
