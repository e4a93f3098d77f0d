//! How hard a puzzle is for a person.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;
use strum::VariantArray;

use super::improper::{self, Improper};
use super::logic::{Board, Tenths, ladder};
use super::symmetry::Symmetry;
use super::technique::Technique;
use crate::budget::{Budget, Stop};
use crate::puzzle::choice::{parse_by_name, serde_by_name};
use crate::puzzle::{Puzzle, counted};

/// A band of ratings, from the easiest to the hardest.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::Display,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Difficulty {
    /// Up to 1.5: hidden singles.
    Easy,
    /// Up to 2.9: naked singles and locked candidates.
    Medium,
    /// Up to 6.4: subsets, fish, wings and rectangles.
    Hard,
    /// Up to 7.4: alternating chains.
    Expert,
    /// From 7.5: forcing chains and beyond.
    Extreme,
}

parse_by_name!(Difficulty);
serde_by_name!(Difficulty);

impl Difficulty {
    /// Every difficulty.
    pub const ALL: [Self; 5] = *Self::VARIANTS.first_chunk().expect("there are five");

    /// The name in results and after `--difficulty`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn band(self) -> RangeInclusive<Tenths> {
        match self {
            Self::Easy => 0..=15,
            Self::Medium => 16..=29,
            Self::Hard => 30..=64,
            Self::Expert => 65..=74,
            Self::Extreme => 75..=Tenths::MAX,
        }
    }

    /// Whether a puzzle with one solution is rated in this band. It looks no further than needed.
    pub(super) fn describes(self, mut board: Board, budget: &Budget) -> Result<bool, Stop> {
        let (least, most) = self.band().into_inner();
        // With clues, the order of the steps can matter, so they are taken as `rate` takes them.
        if board.layout.has_clues() && self != Self::Extreme {
            let hardest = ladder::hardest(&mut board, budget)?.map_or(0, |step| step.rating);
            return Ok(board.blanks == 0 && self.band().contains(&hardest));
        } else if least > 0 && ladder::solves(&mut board, least - 1, budget)? {
            return Ok(false);
        }
        Ok(self == Self::Extreme || ladder::solves(&mut board, most, budget)?)
    }
}

/// The rating of the hardest step, when the easiest step is always taken. It displays as `4.2`,
/// or as `at least 9.0`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    /// The number, in steps of a tenth, on the scale of Sudoku Explainer. A full grid has 0.
    #[serde(rename = "rating")]
    pub value: f64,
    /// Whether the techniques ran out, so that the puzzle may be harder still.
    pub at_least: bool,
    /// The band of the number.
    pub difficulty: Difficulty,
    /// The hardest technique needed. There is none for a full grid, or when they ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub technique: Option<Technique>,
    /// The number of givens.
    pub givens: usize,
    /// The highest symmetry of the cells that are given or carry a clue.
    pub symmetry: Symmetry,
}

impl Rating {
    /// As in `1.2 easy (hidden single), 30 givens, rotate180 symmetry`.
    pub fn sentence(&self) -> String {
        let hardest = match (self.technique, self.at_least) {
            (Some(technique), _) => technique.to_string(),
            (None, true) => "beyond the known techniques".into(),
            (None, false) => "already solved".into(),
        };
        let givens = counted(self.givens, "given");
        let symmetry = match self.symmetry {
            Symmetry::None => "no",
            symmetry => symmetry.into(),
        };
        let difficulty = self.difficulty;
        format!("{self} {difficulty} ({hardest}), {givens}, {symmetry} symmetry")
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.at_least { "at least " } else { "" };
        write!(f, "{prefix}{:.1}", self.value)
    }
}

/// Rates a puzzle that has one solution.
///
/// ```
/// use sudoku_ilp::setter::{Difficulty, rate};
/// use sudoku_ilp::{Budget, Grid, Puzzle};
///
/// let givens = Grid::from_digits(&[1, 0, 0, 0, 0, 0, 0, 2, 0, 3, 0, 0, 0, 0, 4, 0])?;
/// let rating = rate(&Puzzle::new(givens)?, &Budget::default())?;
/// assert_eq!(rating.difficulty, Difficulty::Easy);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Rating, Improper> {
    improper::check(puzzle, budget)?;
    let mut board = Board::of(puzzle);
    let givens = board.digits.len() - board.blanks;
    let hardest = ladder::hardest(&mut board, budget)?;
    let at_least = board.blanks > 0;
    let reached = hardest.as_ref().map_or(0, |step| step.rating);
    let tenths = reached.max(if at_least { ladder::BEYOND } else { 0 });
    let difficulty = (Difficulty::ALL.into_iter()).find(|level| level.band().contains(&tenths));
    Ok(Rating {
        value: f64::from(tenths) / 10.0,
        at_least,
        difficulty: difficulty.unwrap_or(Difficulty::Extreme),
        technique: hardest.filter(|_| !at_least).map(|step| step.technique),
        givens,
        symmetry: Symmetry::of(puzzle),
    })
}
