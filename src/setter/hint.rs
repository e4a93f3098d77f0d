//! The easiest next deduction, again and again.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::improper::{self, Improper};
use super::logic::{Board, Candidate, Effect, Mask, Notes, ladder};
use super::technique::Technique;
use super::wording::Wording;
use crate::budget::{Budget, Stop};
use crate::puzzle::{Alphabet, Cell, Grid, Puzzle, capitalised};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellDigit {
    /// The cell.
    pub cell: Cell,
    /// The digit, from 1.
    pub digit: u8,
}

/// One deduction. It either fills a cell or removes candidates, and displays as one line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// What kind it is.
    pub technique: Technique,
    /// How hard it is, on the scale of [`Rating`](super::Rating).
    pub rating: f64,
    /// The reasoning in plain words. The first hint that reads a clue begins with its rule.
    pub text: String,
    /// The cell that it fills.
    pub place: Option<CellDigit>,
    /// The candidates that it rules out.
    pub remove: Vec<CellDigit>,
    /// The candidates that it rests on.
    pub pattern: Vec<CellDigit>,
    /// The cells of the houses or clues in which to look.
    pub area: Vec<Cell>,
}

impl Hint {
    /// The cells that it changes.
    pub(crate) fn changed_cells(&self) -> Vec<Cell> {
        let entries = self.place.iter().chain(&self.remove);
        entries.map(|entry| entry.cell).dedup().collect()
    }

    /// The cells that it rests on.
    pub(crate) fn supporting_cells(&self) -> Vec<Cell> {
        let pattern = self.pattern.iter().map(|entry| entry.cell);
        pattern.chain(self.area.iter().copied()).collect()
    }
}

/// As in `Hidden single (1.2): In block 2, 1 has only one place left, so r1c4 is 1.`
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = capitalised(&self.technique.to_string());
        write!(f, "{name} ({:.1}): {}", self.rating, self.text)
    }
}

/// A puzzle being solved one deduction at a time.
///
/// ```
/// use sudoku_ilp::setter::Hints;
/// use sudoku_ilp::{Budget, Grid, Puzzle};
///
/// let givens = Grid::from_digits(&[1, 0, 0, 0, 0, 0, 0, 2, 0, 3, 0, 0, 0, 0, 4, 0])?;
/// let budget = Budget::default();
/// let mut hints = Hints::new(&Puzzle::new(givens)?, &budget)?;
/// while let Some(hint) = hints.step(&budget)? {
///     println!("{}: {}", hint.technique, hint.text);
/// }
/// assert!(hints.grid().is_full());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Hints {
    board: Board,
    notes: Notes,
    alphabet: Alphabet,
    /// The rules that earlier hints have stated.
    stated: Vec<String>,
}

impl Hints {
    /// Starts from the givens, once the puzzle is proved to have one solution.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Improper> {
        improper::check(puzzle, budget)?;
        Ok(Self {
            board: Board::of(puzzle),
            notes: Notes::default(),
            alphabet: puzzle.alphabet(),
            stated: Vec::new(),
        })
    }

    /// The givens and the digits placed so far.
    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// The digits that a blank cell may still hold. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        let index = self.board.layout.geometry.index(cell);
        let all = self.board.among(index, Mask::MAX);
        all.map(|candidate| candidate.digit as u8 + 1)
    }

    /// Makes the easiest deduction. There is none when the grid is full or no technique applies.
    pub fn step(&mut self, budget: &Budget) -> Result<Option<Hint>, Stop> {
        budget.check()?;
        let Some(deduction) = ladder::easiest(&self.board, &mut self.notes, budget)? else {
            return Ok(None);
        };
        let geometry = &self.board.layout.geometry;
        let entry = |candidate: &Candidate| CellDigit {
            cell: geometry.cell(candidate.cell),
            digit: candidate.digit as u8 + 1,
        };
        let entries = |all: &[Candidate]| all.iter().map(entry).sorted().dedup().collect();
        let mut wording = Wording::new(&self.board, self.alphabet);
        let mut text = wording.explain(&deduction);
        let (place, remove) = match &deduction.effect {
            Effect::Place(candidate) => (Some(entry(candidate)), Vec::new()),
            Effect::Remove(candidates) => (None, entries(candidates)),
        };
        for rule in wording.rules {
            if !self.stated.contains(&rule) {
                text = format!("{rule} {text}");
                self.stated.push(rule);
            }
        }
        let area = wording.area.into_iter().sorted().dedup();
        let hint = Hint {
            technique: deduction.technique,
            rating: f64::from(deduction.rating) / 10.0,
            text,
            place,
            remove,
            pattern: entries(&wording.pattern),
            area: area.map(|cell| geometry.cell(cell)).collect(),
        };
        deduction.effect.apply(&mut self.board);
        Ok(Some(hint))
    }
}
