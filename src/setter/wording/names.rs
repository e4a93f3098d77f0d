//! Cells, digits and houses as they are named in a sentence.

use std::fmt::Display;

use itertools::Itertools;

use crate::puzzle::{Cell, Kind, Naming, Origin, Puzzle, joined, listed};
use crate::setter::logic::{Board, Candidate, Mask, Unit, ones};

/// Writes about the board as it was before the deduction. Naming a house or a clue marks it.
pub struct Wording<'a> {
    pub(super) board: &'a Board,
    pub(super) puzzle: &'a Puzzle,
    /// The candidates that the deduction rests on.
    pub pattern: Vec<Candidate>,
    /// The cells of the houses and clues in which to look.
    pub area: Vec<usize>,
    /// The sentences of the rules whose clues it reads.
    pub rules: Vec<String>,
    /// The pairs of cells that the deduction needs to differ.
    pub(super) sights: Vec<[usize; 2]>,
}

impl<'a> Wording<'a> {
    pub fn new(board: &'a Board, puzzle: &'a Puzzle) -> Self {
        Self {
            board,
            puzzle,
            pattern: Vec::new(),
            area: Vec::new(),
            rules: Vec::new(),
            sights: Vec::new(),
        }
    }

    /// Adds the candidates of `unit` to the pattern.
    pub(super) fn mark(&mut self, unit: Unit) {
        self.pattern.extend(self.board.members(unit));
        self.rests_on(unit);
    }

    /// The same for each of `cells`.
    pub(super) fn mark_cells(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.mark(Unit::Cell(cell)));
    }

    /// Where some digits can go in a house, which joins the pattern.
    pub(super) fn places(&mut self, house: usize, digits: Mask, conjunction: &str) -> String {
        let (board, units) = (
            self.board,
            ones(digits).map(|digit| Unit::Digit { house, digit }),
        );
        units.clone().for_each(|unit| self.mark(unit));
        let cells = units
            .flat_map(|unit| board.members(unit))
            .map(|one| one.cell);
        self.cells(cells.sorted().dedup(), conjunction)
    }

    /// What some cells can hold, which joins the pattern.
    pub(super) fn options(&mut self, cells: &[usize], conjunction: &str) -> String {
        self.mark_cells(cells);
        self.digits(self.board.options_of(cells), conjunction)
    }

    pub(super) fn group(&mut self, index: usize) -> String {
        self.groups(&[index])
    }

    pub(super) fn groups(&mut self, indices: &[usize]) -> String {
        let groups = &self.board.layout.groups;
        self.area
            .extend(indices.iter().flat_map(|&index| &groups[index].cells));
        self.names(indices)
    }

    pub(super) fn name(&self, group: usize) -> String {
        let constraint = &self.board.layout.groups[group].constraint;
        let first = constraint.cells.iter().min();
        match (&constraint.kind, first) {
            (Kind::DistinctSum(sum), Some(cell)) => {
                format!("the {sum} {} at {cell}", constraint.family.noun)
            }
            (_, Some(&cell)) if constraint.family.key().is_some() => {
                self.origin_name(constraint.origin(), cell)
            }
            _ => constraint.to_string(),
        }
    }

    /// Names a clue or a pair of cells by its `place`, since only a typed row shows its number.
    pub(super) fn origin_name(&self, origin: Origin, place: impl Display) -> String {
        match origin.family.naming {
            Naming::Numbered if origin.family.is_verbatim => format!("{origin} at {place}"),
            Naming::Numbered => format!("the {} at {place}", origin.family.noun),
            Naming::Everywhere => format!("{origin} at {place}"),
            Naming::Only => origin.to_string(),
        }
    }

    pub(super) fn names(&self, groups: &[usize]) -> String {
        listed(groups.iter().map(|&group| self.name(group)))
    }

    pub(super) fn statement(&self, Candidate { cell, digit }: Candidate, verb: &str) -> String {
        format!("{} {verb} {}", self.cell(cell), self.digit(digit))
    }

    pub(super) fn cell(&self, cell: usize) -> Cell {
        self.board.layout.geometry.cell(cell)
    }

    pub(super) fn cells(
        &self,
        cells: impl IntoIterator<Item = usize>,
        conjunction: &str,
    ) -> String {
        joined(cells.into_iter().map(|cell| self.cell(cell)), conjunction)
    }

    pub(super) fn digit(&self, digit: usize) -> impl Display + use<> {
        self.puzzle.alphabet().symbol(digit as u8 + 1)
    }

    pub(super) fn digits(&self, digits: Mask, conjunction: &str) -> String {
        joined(ones(digits).map(|digit| self.digit(digit)), conjunction)
    }
}
