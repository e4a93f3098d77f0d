//! What `why` finds, as data.

use serde::Serialize;

use crate::puzzle::{Cell, Clue, Rule};
use crate::setter::hint::CellDigit;

/// Why a puzzle is broken, or what it could do without. It serialises as the keys that
/// `validate --why` adds to a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Diagnosis {
    /// There is no solution.
    #[non_exhaustive]
    Unsolvable {
        /// Givens that cannot stand together with `conflict_clues`. Without any one of the two
        /// lists, the rest can. Both are empty if the regions and flags allow no grid at all.
        conflict: Vec<Cell>,
        /// The numbers of the cages among `conflict_clues`.
        conflict_cages: Vec<usize>,
        /// Each given without which the whole puzzle has a solution.
        repairs: Vec<Repair>,
        /// The numbers of the cages among `repair_clues`.
        repair_cages: Vec<usize>,
        /// Each change of one given after which the puzzle has exactly one solution.
        changes: Vec<CellDigit>,
        /// The clues that take part in the conflict.
        conflict_clues: Vec<ClueId>,
        /// The flags that the conflict needs, by name.
        conflict_rules: Vec<&'static str>,
        /// Each clue without which the whole puzzle has a solution.
        repair_clues: Vec<ClueId>,
        /// Whether time ran out, so that the conflict may list more than it needs.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        conflict_unfinished: bool,
        /// The givens of which it is not known whether they are repairs, or what they may be
        /// changed to, because time ran out.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        undecided: Vec<Cell>,
        /// The same for clues.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        undecided_clues: Vec<ClueId>,
    },
    /// There are several solutions.
    Multiple {
        /// Exactly the cells that differ between solutions.
        ambiguous: Vec<Cell>,
        /// Givens to add, all of them, for one solution.
        clues: Vec<CellDigit>,
    },
    /// There is one solution.
    #[non_exhaustive]
    Unique {
        /// Each given without which there is still only one. Two may not be spare together.
        redundant: Vec<Cell>,
        /// Each clue without which there is still only the same one.
        redundant_clues: Vec<ClueId>,
        /// The givens of which it is not known whether they are spare, because time ran out.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        undecided: Vec<Cell>,
        /// The same for clues.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        undecided_clues: Vec<ClueId>,
    },
}

impl Diagnosis {
    /// Whether nothing is undecided.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::Unsolvable {
                conflict_unfinished: true,
                ..
            } => false,
            Self::Unique {
                undecided,
                undecided_clues,
                ..
            }
            | Self::Unsolvable {
                undecided,
                undecided_clues,
                ..
            } => undecided.is_empty() && undecided_clues.is_empty(),
            Self::Multiple { .. } => true,
        }
    }
}

/// A given that may be a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Repair {
    /// Where it is.
    pub cell: Cell,
    /// The digit that belongs there, if the puzzle has exactly one solution without the given.
    pub digit: Option<u8>,
}

/// One of a puzzle's clues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClueId {
    /// The name of its rule.
    pub rule: &'static str,
    /// Its place among that rule's clues, from 1.
    pub number: usize,
    /// Its name in a sentence, with enough to find it by: `cage 3 (sum 14 at r1c2)`.
    pub name: String,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
    /// Its place in [`Puzzle::rules`](crate::Puzzle::rules).
    #[serde(skip)]
    pub place: usize,
}

impl ClueId {
    /// A description that is longer than this gives way to the clue's first cell.
    const LONGEST_DESCRIPTION: usize = 40;

    pub(super) fn new(place: usize, clue: &Clue<'_>) -> Self {
        let (cells, description) = (clue.cells(), clue.describe());
        let detail = match clue.rule {
            Rule::Cage(cage) => {
                let sum = cage.sum.map(|sum| format!("sum {sum} "));
                format!("{}at {}", sum.unwrap_or_default(), cells[0])
            }
            _ if description.len() <= Self::LONGEST_DESCRIPTION => description,
            _ => format!("at {}", cells[0]),
        };
        Self {
            rule: clue.rule.name(),
            number: clue.origin.number,
            name: format!("{clue} ({detail})"),
            cells,
            place,
        }
    }
}
