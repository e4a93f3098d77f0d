//! The numbers that stand for cells, edges, corners and places outside a grid of some size.

use crate::puzzle::{Cell, Side, Sightline, Slant};

/// The size of the grid. A cell that lies beyond it is refused with its clue.
#[derive(Clone, Copy)]
pub struct Positions(pub usize);

impl Positions {
    pub fn cells(self, numbers: &[usize]) -> Vec<Cell> {
        let cell = |number| Cell::new(number / self.0, number % self.0);
        numbers.iter().map(cell).collect()
    }

    /// Each row has a number for the left side of each cell, and then one for the lower side.
    pub fn edge(self, number: Option<usize>) -> Result<Vec<Cell>, String> {
        let size = self.0;
        match number.map(|number| (number / (2 * size), number % (2 * size))) {
            Some((row, place @ 1..)) if place < size => {
                Ok(vec![Cell::new(row, place - 1), Cell::new(row, place)])
            }
            Some((row, place @ 1..)) => Ok([row, row + 1]
                .map(|row| Cell::new(row, place - size))
                .into()),
            _ => Err("has a clue that is not between two cells".into()),
        }
    }

    /// The cell above and to the left of a corner.
    pub fn before_corner(self, number: Option<usize>) -> Result<Cell, String> {
        match number.map(|number| (number / (self.0 + 1), number % (self.0 + 1))) {
            Some((row @ 1.., column @ 1..)) => Ok(Cell::new(row - 1, column - 1)),
            _ => Err("has a clue that is not between four cells".into()),
        }
    }

    /// The row or column that begins at a place outside the grid.
    pub fn sightline(self, number: Option<usize>) -> Result<Sightline, String> {
        let (side, line) = match self.outer(number) {
            Some((0, column @ 1..)) => (Side::Top, column),
            Some((row @ 1.., 0)) => (Side::Left, row),
            Some((row, column @ 1..)) if row == self.0 + 1 => (Side::Bottom, column),
            Some((row @ 1.., column)) if column == self.0 + 1 => (Side::Right, row),
            _ => return Err("has a clue that is not just outside a row or a column".into()),
        };
        let line = line - 1;
        Ok(Sightline { side, line })
    }

    /// The first cell and the direction of the diagonal that rises, or falls, through such a place.
    pub fn diagonal(self, number: Option<usize>, rises: bool) -> Result<(Cell, Slant), String> {
        let enters = |towards: Slant| {
            let (row, column) = self.outer(number)?;
            let cell = Cell::new(row, column)
                .moved(towards.step())?
                .moved((-1, -1))?;
            (cell.row().max(cell.column()) < self.0).then_some((cell, towards))
        };
        let directions = match rises {
            true => [Slant::UpRight, Slant::DownLeft],
            false => [Slant::DownRight, Slant::UpLeft],
        };
        (directions.into_iter().find_map(enters)).ok_or("points away from the grid".into())
    }

    /// The row and the column from 1, where 0 is the margin above and to the left of the grid.
    fn outer(self, number: Option<usize>) -> Option<(usize, usize)> {
        number.map(|number| (number / (self.0 + 2), number % (self.0 + 2)))
    }
}
