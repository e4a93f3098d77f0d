//! The flags that only add houses.

use super::context::RuleContext;
use super::definition::Definition;
use super::payload::Placed;
use crate::puzzle::constraint::Requirement;
use crate::puzzle::mark::Mark;
use crate::puzzle::rule_info::Origin;
use crate::puzzle::violation::Violation;
use crate::puzzle::{Cell, Grid};

/// The definition of a flag that only says where no digit repeats.
pub struct Houses {
    /// The groups of cells, or else why the grid cannot have them.
    pub houses: fn(&RuleContext) -> Result<Vec<Vec<Cell>>, String>,
    /// How one of them is drawn.
    pub mark: Option<fn(Vec<Cell>) -> Mark>,
}

impl Houses {
    fn of(&self, context: &RuleContext) -> Vec<Vec<Cell>> {
        (self.houses)(context).unwrap_or_default()
    }
}

impl Placed for Houses {}

impl Definition for Houses {
    fn holds(&self, grid: &Grid, context: &RuleContext) -> bool {
        self.of(context)
            .iter()
            .all(|house| grid.all_different(house))
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        self.of(context)
            .into_iter()
            .map(Requirement::all_different)
            .collect()
    }

    fn marks(&self, context: &RuleContext) -> Vec<Mark> {
        let houses = self.of(context).into_iter();
        houses.filter_map(|house| Some(self.mark?(house))).collect()
    }

    fn check(&self, context: &RuleContext) -> Result<(), String> {
        (self.houses)(context).map(drop)
    }

    fn violations(&self, grid: &Grid, context: &RuleContext, origin: Origin) -> Vec<Violation> {
        let repeats = |(number, cells): (usize, Vec<Cell>)| {
            Violation::repeats(Origin { number, ..origin }, &cells, grid)
        };
        (1..).zip(self.of(context)).flat_map(repeats).collect()
    }
}
