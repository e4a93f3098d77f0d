//! A digit that points to a place: what the three indexers and the numbered room share.

use super::context::RuleContext;
use super::definition::Definition;
use super::payload::Placed;
use crate::puzzle::constraint::Requirement;
use crate::puzzle::mark::Mark;
use crate::puzzle::rule_info::Origin;
use crate::puzzle::violation::Violation;
use crate::puzzle::{Cell, DigitSet, Geometry, Grid};

/// A cell whose digit tells where, in one of its houses, the number of its own place stands.
pub trait Indexer: Placed + 'static {
    /// The letter that marks the cell.
    const LETTER: &str;

    fn cell(&self) -> Cell;

    /// The house, in the order in which its places are counted.
    fn house(&self, geometry: &Geometry) -> Vec<Cell>;

    /// Why the board has no such house.
    fn check_house(_geometry: &Geometry) -> Result<(), String> {
        Ok(())
    }

    /// The cell that it points to in `grid`, and the digit that must stand there.
    fn target(&self, grid: &Grid, geometry: &Geometry) -> Option<(Cell, u8)> {
        let house = self.house(geometry);
        let own_place = house.iter().position(|&cell| cell == self.cell())?;
        let target = *house.get(usize::from(grid[self.cell()]).checked_sub(1)?)?;
        Some((target, own_place as u8 + 1))
    }
}

impl<T: Indexer> Definition for T {
    fn holds(&self, grid: &Grid, context: &RuleContext) -> bool {
        let target = self.target(grid, context);
        target.is_some_and(|(cell, digit)| grid[cell] == digit)
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        let (own, house) = (self.cell(), self.house(context));
        let place = house.iter().take_while(|&&cell| cell != own).count();
        vec![pointing(context, &house, place, place as u8 + 1)]
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        let letter = Mark::Letter(self.cell(), T::LETTER.into());
        vec![Mark::Shade(vec![self.cell()]), letter]
    }

    fn check(&self, context: &RuleContext) -> Result<(), String> {
        T::check_house(context)
    }

    fn role(&self, cell: Cell) -> Option<String> {
        Some(match cell == self.cell() {
            true => "is an indexer".into(),
            false => format!("is a place that the indexer {} may point to", self.cell()),
        })
    }

    fn violations(&self, grid: &Grid, context: &RuleContext, origin: Origin) -> Vec<Violation> {
        let Some((cell, digit)) = self.target(grid, context) else {
            return Vec::new();
        };
        let (pair, demand) = ((self.cell(), cell), "point to each other");
        Violation::pairs(origin, [pair], grid, demand, |_, b| b == digit)
    }
}

/// The digit at the place `pointer` of `house` tells the place of `digit`: a case for each place.
pub fn pointing(geometry: &Geometry, house: &[Cell], pointer: usize, digit: u8) -> Requirement {
    let case = |index: u8| {
        let target = usize::from(index) - 1;
        let others = geometry.digits_where(|other| other != digit && other != index);
        let mut sets = vec![others; house.len()];
        sets[pointer] = DigitSet::only(index);
        sets[target] = DigitSet::only(digit);
        // The two are one cell exactly when they hold one digit.
        ((target == pointer) == (index == digit)).then_some(sets)
    };
    Requirement::distinct_cases(house, geometry.digits().filter_map(case))
}
