//! Patterns for the givens and clues.

use std::collections::HashSet;

use itertools::{Itertools, sorted};
use smallvec::SmallVec;

use crate::puzzle::choice::{parse_by_name, serde_by_name};
use crate::puzzle::{Cell, Geometry, Isometry, Puzzle};

/// Cells that a symmetry maps onto one another, by their index.
pub(super) type Orbit = SmallVec<[usize; 2]>;

/// What leaves the pattern of givens and clues as it is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::Display,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Symmetry {
    /// Nothing.
    #[default]
    None,
    /// Half a turn, as in most newspapers.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Swapping left and right.
    Mirror,
    /// Swapping top and bottom.
    Flip,
    /// Swapping rows and columns.
    Diagonal,
    /// Every turn and reflection.
    Full,
}

parse_by_name!(Symmetry);
serde_by_name!(Symmetry);

impl Symmetry {
    /// The highest symmetry that takes givens onto givens, and the cells of each clue onto those
    /// of a clue of the same rule. Where several are as high, it is the one that is declared first.
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        use Symmetry::{Diagonal, Flip, Full, Mirror, Rotate90, Rotate180};
        const HIGHEST_FIRST: [Symmetry; 6] = [Full, Rotate90, Rotate180, Mirror, Flip, Diagonal];
        let (geometry, givens) = (puzzle.geometry(), puzzle.givens());
        let clues: HashSet<(&str, Vec<Cell>)> = (puzzle.clues())
            .filter(|clue| clue.origin.family.is_list())
            .map(|clue| (clue.rule.name(), sorted(clue.cells()).collect()))
            .collect();
        let is_kept_by = |isometry: &Isometry| {
            let image = |cell| isometry.image(cell, geometry);
            let stays_given = |cell| givens[cell] == 0 || givens[image(cell)] != 0;
            let stays_a_clue = |(rule, cells): &(&str, Vec<Cell>)| {
                clues.contains(&(*rule, cells.iter().copied().map(image).sorted().collect()))
            };
            geometry.cells().all(stays_given) && clues.iter().all(stays_a_clue)
        };
        let holds = |symmetry: &Self| symmetry.isometries()[1..].iter().all(is_kept_by);
        let mut possible = HIGHEST_FIRST.into_iter().filter(|it| it.suits(geometry));
        possible.find(holds).unwrap_or(Self::None)
    }

    /// Whether the board itself has it.
    pub(super) fn suits(self, geometry: &Geometry) -> bool {
        (self.isometries().iter()).all(|&isometry| geometry.is_kept_by(isometry))
    }

    /// The identity comes first.
    fn isometries(self) -> &'static [Isometry] {
        use Isometry::*;
        match self {
            Self::None => &[Identity],
            Self::Rotate180 => &[Identity, Rotate180],
            Self::Rotate90 => &[Identity, Rotate180, Rotate90, Rotate270],
            Self::Mirror => &[Identity, Mirror],
            Self::Flip => &[Identity, Flip],
            Self::Diagonal => &[Identity, Transpose],
            Self::Full => Isometry::ALL,
        }
    }

    /// Where each of the symmetry's isometries takes the cell of this index.
    pub(super) fn images(self, geometry: &Geometry, cell: usize) -> impl Iterator<Item = usize> {
        let (isometries, cell) = (self.isometries().iter(), geometry.cell(cell));
        isometries.map(move |isometry| geometry.index(isometry.image(cell, geometry)))
    }

    /// Where each of its isometries takes these cells.
    pub(super) fn images_of(
        self,
        geometry: &Geometry,
        cells: &[Cell],
    ) -> impl Iterator<Item = Vec<Cell>> {
        let image = |it: &Isometry| cells.iter().map(|&at| it.image(at, geometry)).collect();
        self.isometries().iter().map(image)
    }

    pub(super) fn orbits(self, geometry: &Geometry) -> Vec<Orbit> {
        (0..geometry.cell_count())
            .filter(|&cell| self.images(geometry, cell).all(|image| image >= cell))
            .map(|cell| self.images(geometry, cell).unique().collect())
            .collect()
    }
}
