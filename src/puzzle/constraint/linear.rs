//! A linear row over the digits of some cells.

use std::fmt;
use std::sync::Arc;

/// The weights of the cells, added up, stand in `sense` to `total`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Linear {
    /// One for each cell of the constraint.
    pub weights: Vec<Weight>,
    /// How the two sides compare.
    pub sense: Sense,
    /// The right-hand side. It may lie far outside what the cells can reach.
    pub total: i64,
}

impl Linear {
    /// Whether each cell adds a multiple of its digit.
    pub(crate) fn is_in_digits(&self) -> bool {
        (self.weights.iter()).all(|weight| matches!(weight, Weight::Times(_)))
    }
}

/// What a cell adds to a linear row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Weight {
    /// This multiple of its digit.
    Times(i32),
    /// The entry for its digit in this table, which starts at digit 1.
    ByDigit(Arc<[i32]>),
}

impl Weight {
    /// What the cell adds when it holds `digit`.
    pub fn of(&self, digit: u8) -> i32 {
        match self {
            Self::Times(factor) => factor * i32::from(digit),
            Self::ByDigit(table) => table[usize::from(digit) - 1],
        }
    }
}

/// How the two sides of a row compare. It displays as `=`, `<=` or `>=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sense {
    /// `=`
    Equal,
    /// `<=`
    AtMost,
    /// `>=`
    AtLeast,
}

impl Sense {
    /// The sign, in ASCII.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::AtMost => "<=",
            Self::AtLeast => ">=",
        }
    }

    /// Whether `left` stands in this sense to `right`.
    pub(crate) fn compares<N: Ord>(self, left: N, right: N) -> bool {
        match self {
            Self::Equal => left == right,
            Self::AtMost => left <= right,
            Self::AtLeast => left >= right,
        }
    }
}

impl fmt::Display for Sense {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.symbol())
    }
}
