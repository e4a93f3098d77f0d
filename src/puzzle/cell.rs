//! A place in the grid.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::PuzzleError;

/// A place in the grid. It counts from 0 in code and from 1 in text, as in `r1c5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell {
    row: u16,
    column: u16,
}

impl Cell {
    /// The cell at `row` and `column`, both from 0.
    #[inline]
    pub fn new(row: usize, column: usize) -> Self {
        // Saturating keeps a cell that is far outside the grid from wrapping into it.
        let narrow = |place| u16::try_from(place).unwrap_or(u16::MAX);
        Self {
            row: narrow(row),
            column: narrow(column),
        }
    }

    /// The row, from 0.
    #[inline]
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 0.
    #[inline]
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The place that lies some steps down and to the right, unless it is above or left of r1c1.
    pub(crate) fn moved(self, (down, right): (isize, isize)) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        Some(Self::new(row, self.column().checked_add_signed(right)?))
    }

    /// How far `other` lies downwards and to the right.
    pub(crate) fn step_to(self, other: Self) -> (isize, isize) {
        let way = |from: u16, to: u16| to as isize - from as isize;
        (way(self.row, other.row), way(self.column, other.column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl FromStr for Cell {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let place = |number: &str| number.parse::<u16>().ok()?.checked_sub(1);
        let read = || {
            let (row, column) = text
                .trim()
                .strip_prefix(['r', 'R'])?
                .split_once(['c', 'C'])?;
            Some(Self {
                row: place(row)?,
                column: place(column)?,
            })
        };
        read().ok_or_else(|| PuzzleError::CellName(text.to_owned()))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
