//! A cell is less than its neighbours.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    sentence: "A cell with arrowheads that point into it is less than the unmarked cells beside \
        it.",
    idea: "The order between the cell and each neighbour is stated with cumulative sums, as on a \
        thermometer.",
    example: r#"["r2c2", "r4c5"]"#,
    has_dependent_clues: true,
    ..RuleInfo::clues::<Minimum>("minimum", "minima")
};

payload! {
    /// A cell that is less than those that share a side with it, unless they are such cells too.
    Minimum: Cell
}

impl Minimum {
    fn pairs(&self, context: &RuleContext) -> Vec<(Cell, Cell)> {
        beside_but(context, self.0, |at| context.is_marked::<Self>(at))
    }
}

impl Definition for Minimum {
    fn holds(&self, grid: &Grid, context: &RuleContext) -> bool {
        self.pairs(context)
            .into_iter()
            .all(|(a, b)| grid[a] < grid[b])
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        Requirement::pairs(context, self.pairs(context), |a, b| a < b)
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        vec![Mark::Motif(vec![self.0], Motif::Pit)]
    }

    fn role(&self, cell: Cell) -> Option<String> {
        Some(match cell == self.0 {
            true => "is a minimum".into(),
            false => format!("is beside the minimum {}", self.0),
        })
    }

    fn violations(&self, grid: &Grid, context: &RuleContext, origin: Origin) -> Vec<Violation> {
        Violation::pairs(origin, self.pairs(context), grid, "rise", |a, b| a < b)
    }
}
