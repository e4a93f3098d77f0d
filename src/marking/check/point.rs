//! A solver's values, read as a grid.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::fault::Fault;
use crate::marking::names::{self, NamePattern, Reading};
use crate::puzzle::{Cell, Grid, Origin, Puzzle, Storage};

/// How far from a whole number GLPK, Gurobi and CPLEX may leave an integer in their files.
const LOOSEST_INTEGRALITY: f64 = 1e-5;

/// A solver's values, with the meaning of their names settled.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// How the names were read, unless they are those of an exported model.
    pub(super) names: Option<String>,
    /// Another reading that keeps as many givens and breaks no rule, if this one breaks some.
    pub(super) rival: Option<String>,
    /// The cells that hold one whole digit. The others are blank.
    pub(super) grid: Grid,
    /// One for each cell that holds anything else.
    pub(super) faults: Vec<Fault>,
    /// How many of those cells hold fractions.
    pub(super) fractional: usize,
    /// A variable that is not 0 and lies outside the grid.
    pub(super) stray: Option<String>,
}

/// A variable that says something of a cell.
struct Held<'a> {
    name: &'a str,
    value: f64,
    /// The digit that it puts there, if its value is a proper one.
    digit: Option<u8>,
}

impl Point {
    /// Takes the reading of the names that agrees best with the puzzle.
    pub(super) fn read(
        values: &[(String, f64)],
        puzzle: &Puzzle,
        pattern: Option<&NamePattern>,
    ) -> Result<Self, String> {
        let all = values.iter().map(|(name, _)| name.as_str()).collect_vec();
        let readings = names::readings(&all, puzzle.geometry(), pattern);
        let givens = puzzle.givens().filled().count();
        let blanks = puzzle.geometry().cell_count() - givens;
        let is_blank = |cell: &Cell| puzzle.givens()[*cell] == 0;
        let scored = readings.iter().filter_map(|reading| {
            let point = Self::under(reading, values, puzzle);
            let is_kept = |&(cell, given): &(Cell, u8)| point.grid[cell] == given;
            let kept = puzzle.givens().filled().filter(is_kept);
            let unmentioned = blanks - point.mentioned().filter(is_blank).count();
            let omits_givens = point.mentioned().all(|cell| is_blank(&cell));
            // After `--givens eliminate` or Pyomo's `fix`, a model has no variables for the givens.
            let is_eliminated = omits_givens && (reading.is_standard() || unmentioned == 0);
            let kept = if is_eliminated { givens } else { kept.count() };
            let kept = Some(kept).filter(|kept| kept * 2 > givens);
            // The same values in another order may happen to make a better grid. So the names of an
            // exported model yield only if they break a variant in many ways.
            let (is_standard, flaws) = (reading.is_standard(), point.flaws(puzzle));
            let is_trusted = is_standard
                && (puzzle.rules().is_empty() || (unmentioned, flaws) <= (0, puzzle.size()));
            let has_evidence = kept.is_some() || (unmentioned, flaws) == (0, 0);
            let score = (Reverse(kept), !is_trusted, (unmentioned, flaws));
            (has_evidence || !reading.is_guess()).then_some((score, point))
        });
        let mut ranked = scored.sorted_by_key(|(score, _)| *score);
        let Some(((kept, _, shortcomings), best)) = ranked.next() else {
            return Err(names::mismatch(&all, puzzle.geometry(), pattern));
        };
        let rival = ranked
            .next()
            .filter(|(score, _)| *score == (kept, true, (0, 0)));
        Ok(Self {
            rival: rival
                .and_then(|(_, it)| it.names)
                .filter(|_| shortcomings.1 > 0),
            ..best
        })
    }

    fn under(reading: &Reading, values: &[(String, f64)], puzzle: &Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let is_zero = |value: f64| value.round() == 0.0 && !is_fractional(value);
        let mut cells = BTreeMap::<Cell, Vec<Held>>::new();
        for (place, cell, digit) in reading.variables() {
            let (name, value) = (&values[place].0, values[place].1);
            let digit = match reading.value_offset() {
                Some(offset) => Some((value + offset).round() as u8),
                None if !is_zero(value) => digit.filter(|_| value.round() == 1.0),
                None => {
                    // A given that is not listed was left out of the model, but a 0 breaks it.
                    if digit == Some(puzzle.givens()[cell]) {
                        cells.entry(cell).or_default();
                    }
                    continue;
                }
            };
            let digit = digit.filter(|digit| geometry.digits().contains(digit));
            let digit = digit.filter(|_| !is_fractional(value));
            let held = cells.entry(cell).or_default();
            held.push(Held { name, value, digit });
        }
        let stray = reading.strays().find(|&place| !is_zero(values[place].1));
        let mut point = Self {
            names: (!reading.is_standard()).then(|| reading.to_string()),
            rival: None,
            grid: geometry.empty_grid(),
            faults: Vec::new(),
            fractional: 0,
            stray: stray.map(|place| values[place].0.clone()),
        };
        for (cell, held) in cells {
            if let [only] = &held[..]
                && let Some(digit) = only.digit
            {
                point.grid.set(cell, digit);
            } else {
                let has_fraction = held.iter().any(|one| is_fractional(one.value));
                point.fractional += usize::from(has_fraction);
                point.faults.push(fault(cell, &held, has_fraction));
            }
        }
        point
    }

    /// How far the grid is from a valid one, with the givens only where it is blank.
    fn flaws(&self, puzzle: &Puzzle) -> usize {
        let violations = puzzle.violations(&with_givens(puzzle, self.grid.clone()));
        let broken = violations.iter().filter_map(|one| one.origin);
        // One mistake breaks a rule such as anti-knight in many places.
        let is_same =
            |a: &Origin, b: &Origin| a.family == b.family && a.family.storage == Storage::Flag;
        broken.dedup_by(is_same).count() + self.faults.len()
    }

    /// The cells that some variable speaks of.
    fn mentioned(&self) -> impl Iterator<Item = Cell> {
        let faulty = self.faults.iter().map(|fault| fault.cells[0]);
        self.grid.filled().map(|(cell, _)| cell).chain(faulty)
    }

    /// The grid of a smaller puzzle, if the digits fill exactly that much of the top left corner.
    pub(super) fn smaller_grid(&self) -> Option<Grid> {
        let digits = self.grid.filled().map(|(_, digit)| digit).collect_vec();
        let smaller = Grid::from_digits(&digits).ok()?;
        let is_corner = smaller.filled().eq(self.grid.filled());
        (smaller.size() < self.grid.columns() && is_corner).then_some(smaller)
    }
}

fn is_fractional(value: f64) -> bool {
    (value - value.round()).abs() > LOOSEST_INTEGRALITY
}

fn fault(cell: Cell, held: &[Held], has_fraction: bool) -> Fault {
    let equation = |one: &Held| format!("{} = {}", one.name, (one.value * 1e5).round() / 1e5);
    let values = held.iter().map(equation).join(", ");
    let row = Some(format!("cell_{}_{}", cell.row() + 1, cell.column() + 1));
    let (row, message) = match held.len() {
        _ if has_fraction => (None, format!("{cell} is fractional: {values}")),
        0 => (row, format!("{cell} holds no digit")),
        1 => (None, format!("{cell} holds a value out of range: {values}")),
        _ => (row, format!("{cell} holds several digits: {values}")),
    };
    Fault::new(row, message, &[cell])
}

/// `grid` with the puzzle's givens in its blanks.
pub(super) fn with_givens(puzzle: &Puzzle, mut grid: Grid) -> Grid {
    if !grid.is_full() {
        for (cell, given) in puzzle.givens().filled() {
            if grid[cell] == 0 {
                grid.set(cell, given);
            }
        }
    }
    grid
}
