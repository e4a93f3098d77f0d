//! A killer's cages, which are cut and joined until a person can solve it without givens.

use itertools::Itertools;

use super::digging::Dig;
use super::error::GenerateError;
use super::pieces::{neighbours, piece};
use super::rng::Rng;
use crate::budget::Stop;
use crate::puzzle::{Cage, Geometry, Puzzle};
use crate::setter::symmetry::Symmetry;

/// The most cells of a cage.
const LARGEST: usize = 5;

/// Cages that cover the board, keep a symmetry, and repeat no digit of a solution.
#[derive(Clone)]
pub struct Cages<'a> {
    geometry: &'a Geometry,
    symmetry: Symmetry,
    solution: &'a [u8],
    /// For each cell, the first cell of its cage.
    labels: Vec<usize>,
}

impl<'a> Cages<'a> {
    /// Each cell that is still alone joins a neighbour, and now and then two cages join as well.
    pub fn random(
        geometry: &'a Geometry,
        symmetry: Symmetry,
        solution: &'a [u8],
        rng: &mut Rng,
    ) -> Self {
        let labels = (0..solution.len()).collect_vec();
        let cells = rng.shuffled(labels.clone());
        let mut cages = Self {
            geometry,
            symmetry,
            solution,
            labels,
        };
        for cell in cells {
            if cages.of(cell).len() == 1 || rng.below(8) == 0 {
                let mut others = rng.shuffled(neighbours(geometry, cell)).into_iter();
                cages = others
                    .find_map(|at| cages.joined(cell, at))
                    .unwrap_or(cages);
            }
        }
        cages
    }

    /// The cells of the cage that holds `cell`.
    fn of(&self, cell: usize) -> Vec<usize> {
        piece(self.geometry, &self.labels, cell)
    }

    /// The cells that are a cage by themselves, and so no better than a given.
    fn lone_cells(&self) -> Vec<usize> {
        let cells = 0..self.labels.len();
        cells.filter(|&cell| self.of(cell).len() == 1).collect()
    }

    fn relabel(&mut self, cells: Vec<usize>) {
        let first = cells.iter().copied().min().unwrap_or_default();
        cells.into_iter().for_each(|cell| self.labels[cell] = first);
    }

    /// With the cages of two neighbours made one, if that is a proper cage.
    fn joined(&self, cell: usize, other: usize) -> Option<Self> {
        let (mut joined, images) = (self.clone(), |at| self.symmetry.images(self.geometry, at));
        for (a, b) in images(cell).zip(images(other)) {
            joined.relabel([joined.of(a), joined.of(b)].concat());
        }
        let is_proper = |cage: Vec<usize>| {
            cage.len() <= LARGEST.min(self.geometry.digit_count() - 1)
                && cage.iter().map(|&at| self.solution[at]).all_unique()
        };
        let is_new = self.labels[cell] != self.labels[other];
        (is_new && images(cell).all(|at| is_proper(joined.of(at)))).then_some(joined)
    }

    /// With `cell` cut out of its cage, which may fall into pieces.
    fn cut(&self, cell: usize) -> Self {
        let mut cut = self.clone();
        for image in self.symmetry.images(self.geometry, cell) {
            let cage = cut.of(image);
            cut.labels[image] = usize::MAX;
            let pieces = cage.iter().map(|&at| cut.of(at)).collect_vec();
            pieces.into_iter().for_each(|cells| cut.relabel(cells));
        }
        cut
    }

    /// `puzzle` with these cages in place of its own.
    fn on(&self, puzzle: &Puzzle) -> Result<Puzzle, GenerateError> {
        let cage = |&first: &usize| {
            let cells = self.of(first).into_iter().sorted();
            Cage {
                sum: Some(cells.clone().map(|at| u32::from(self.solution[at])).sum()),
                cells: cells.map(|at| self.geometry.cell(at)).collect(),
            }
        };
        let cages = self.labels.iter().unique().map(cage).collect();
        Ok(puzzle.clone().with_cages(cages)?)
    }

    /// Takes up `changed`, if a person can still solve the puzzle.
    fn try_for(&mut self, dig: &mut Dig<'_>, changed: Option<Self>) -> Result<bool, GenerateError> {
        let Some(changed) = changed else {
            return Ok(false);
        };
        let is_solved = dig.try_rules(changed.on(&dig.ruleset.puzzle)?)?;
        if is_solved {
            *self = changed;
        }
        Ok(is_solved)
    }

    /// Cuts out each cell at which a person is stuck. Then, for up to `moves`, a lone cell joins a
    /// cage beside it or takes a cell from one.
    pub fn replace_givens(
        &mut self,
        dig: &mut Dig<'_>,
        moves: u64,
        rng: &mut Rng,
    ) -> Result<(), GenerateError> {
        loop {
            dig.set_rules(self.on(&dig.ruleset.puzzle)?);
            let stuck = dig.stuck_cells(rng)?;
            if stuck.is_empty() {
                break;
            }
            stuck.into_iter().for_each(|cell| *self = self.cut(cell));
        }
        for _ in 0..moves {
            let lone = self.lone_cells();
            let Some(&cell) = lone.get(rng.below(lone.len())) else {
                break;
            };
            let other = rng.shuffled(neighbours(self.geometry, cell))[0];
            let moved = match rng.below(2) {
                0 => self.joined(cell, other),
                _ => self.cut(other).joined(cell, other),
            };
            self.try_for(dig, moved.filter(|it| it.lone_cells().len() <= lone.len()))?;
        }
        Ok(())
    }

    /// Joins cages while a person can solve the puzzle, until `is_enough`. Returns whether it is.
    pub fn join_until(
        &mut self,
        dig: &mut Dig<'_>,
        rng: &mut Rng,
        is_enough: impl Fn(&Dig<'_>) -> Result<bool, Stop>,
    ) -> Result<bool, GenerateError> {
        for cell in rng.shuffled(0..self.labels.len()) {
            let other = rng.shuffled(neighbours(self.geometry, cell))[0];
            if self.try_for(dig, self.joined(cell, other))? && is_enough(dig)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
