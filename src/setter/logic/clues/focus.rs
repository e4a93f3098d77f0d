//! Cuts a step from clues down to what a few sentences can explain: one conclusion, the fewest
//! clues and pencil marks that it rests on, and whatever else follows from those.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::super::bits::{Mask, bit, has};
use super::super::board::{Board, Candidate, Unit};
use super::super::deduction::{Deduction, Effect, Reason};
use super::Reading;
use super::view::View;
use super::ways::Ways;

pub fn focus(board: &Board, mut deduction: Deduction) -> Deduction {
    let Reason::Clues(reading) = &mut deduction.reason else {
        return deduction;
    };
    let Candidate { cell, digit } = deduction.effect.first();
    match (&deduction.effect, reading.places.clone()) {
        (_, Some(places)) => {
            let is_needed = |ways: &Ways| has(ways.needs(|at| places.contains(&at)), digit);
            reading.simplify(board, is_needed);
        }
        (Effect::Place(_), None) => {
            let is_last = board.options[cell] == bit(digit);
            let others = if is_last {
                Mask::MAX
            } else {
                board.options[cell]
            } & !bit(digit);
            reading.simplify(board, |ways| ways.rules_out(cell, others));
        }
        (Effect::Remove(_), None) => deduction.effect = reading.removal(board),
    }
    deduction.technique = reading.view.technique(&board.layout);
    deduction
}

impl Ways {
    fn rules_out(&self, cell: usize, digits: Mask) -> bool {
        self.cells.contains(&cell) && self.allowed_in(cell) & digits == 0
    }

    fn unused(&self, board: &Board) -> Vec<Candidate> {
        let cells = self.cells.iter().zip(self.allowed());
        let unused = cells.flat_map(|(&cell, allowed)| board.among(cell, !allowed));
        unused.collect()
    }
}

impl Reading {
    /// What the cell that loses most loses, and then what others lose for the same reason. What
    /// the clues say on an empty grid comes before any pencil marks are read.
    fn removal(&mut self, board: &Board) -> Effect {
        let bare = knowing(board, &self.view, &[]).filter(|ways| !ways.unused(board).is_empty());
        let unused = bare.as_ref().unwrap_or(&self.ways).unused(board);
        let losses = unused.chunk_by(|a, b| a.cell == b.cell);
        let lost = (losses.min_by_key(|lost| Reverse(lost.len()))).expect("something is removed");
        let (subject, digits) = (lost[0].cell, lost.iter().map(|it| bit(it.digit)).sum());
        match bare {
            Some(ways) => self.ways = Arc::new(ways),
            None => self.simplify(board, |ways| ways.rules_out(subject, digits)),
        }
        let mut removed = self.ways.unused(board);
        removed.retain(|it| it.cell == subject || !self.facts.contains(&Unit::Cell(it.cell)));
        removed.sort_by_key(|it| it.cell != subject);
        Effect::Remove(removed)
    }

    /// Leaves out each clue and each fact without which the ways still `show` the conclusion.
    fn simplify(&mut self, board: &Board, show: impl Fn(&Ways) -> bool) {
        self.facts = all_facts(board, &self.view);
        for clue in self.view.clues.clone() {
            let mut view = self.view.clone();
            view.clues.retain(|other| *other != clue);
            let facts = all_facts(board, &view);
            if !view.clues.is_empty()
                && let Some(ways) = knowing(board, &view, &facts).filter(&show)
            {
                (self.view, self.facts, self.ways) = (view, facts, Arc::new(ways));
            }
        }
        // A person would sooner look at a digit than at pencil marks, and at few than at many.
        let by_length = |&fact: &Unit| Reverse(board.members(fact).count());
        for fact in self.facts.clone().into_iter().sorted_by_key(by_length) {
            let mut fewer = self.facts.clone();
            fewer.retain(|&other| other != fact);
            if let Some(ways) = knowing(board, &self.view, &fewer).filter(&show) {
                (self.facts, self.ways) = (fewer, Arc::new(ways));
            }
        }
    }
}

/// The candidates of each cell of the view, and the places of each digit in its house.
fn all_facts(board: &Board, view: &View) -> Vec<Unit> {
    let cells = view.cells(&board.layout).into_iter();
    let cells = cells.filter(|&cell| !is_plain_to_see(board, view, cell));
    let digits = (view
        .house
        .into_iter()
        .cartesian_product(0..board.layout.size))
    .filter(|&(house, digit)| board.places_of(house, digit) != 0)
    .map(|(house, digit)| Unit::Digit { house, digit });
    cells.map(Unit::Cell).chain(digits).collect()
}

/// Whoever looks at a house sees its digits.
fn is_plain_to_see(board: &Board, view: &View, cell: usize) -> bool {
    let mut seats = board.layout.seats[cell].iter();
    board.digits[cell] != 0 && seats.any(|seat| Some(seat.house) == view.house)
}

/// The ways of `view` for one who knows these facts and no others.
fn knowing(board: &Board, view: &View, facts: &[Unit]) -> Option<Ways> {
    view.unfold(&board.layout, |cell| {
        let is_in = |house| (board.layout.seats[cell].iter()).any(|seat| seat.house == house);
        let known = facts.iter().map(|&fact| match fact {
            Unit::Cell(own) if own == cell => Mask::MAX,
            Unit::Digit { house, digit } if is_in(house) => bit(digit),
            _ => 0,
        });
        match is_plain_to_see(board, view, cell) {
            true => board.possible(cell),
            false => {
                board.possible(cell) | (bit(board.layout.size) - 1) & !known.fold(0, |a, b| a | b)
            }
        }
    })
}
