//! A cell is greater than its neighbours.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    sentence: "A cell with arrowheads that point out of it is greater than the unmarked cells \
        beside it.",
    idea: "The order between the cell and each neighbour is stated with cumulative sums, as on a \
        thermometer.",
    example: r#"["r2c2", "r4c5"]"#,
    has_dependent_clues: true,
    ..RuleInfo::clues::<Maximum>("maximum", "maxima")
};

payload! {
    /// A cell that is greater than those that share a side with it, unless they are such cells too.
    Maximum: Cell
}

impl Maximum {
    fn pairs(&self, context: &RuleContext) -> Vec<(Cell, Cell)> {
        beside_but(context, self.0, |at| context.is_marked::<Self>(at))
    }
}

impl Definition for Maximum {
    fn holds(&self, grid: &Grid, context: &RuleContext) -> bool {
        self.pairs(context)
            .into_iter()
            .all(|(a, b)| grid[a] > grid[b])
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        Requirement::pairs(context, self.pairs(context), |a, b| a > b)
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        vec![Mark::Motif(vec![self.0], Motif::Peak)]
    }

    fn role(&self, cell: Cell) -> Option<String> {
        Some(match cell == self.0 {
            true => "is a maximum".into(),
            false => format!("is beside the maximum {}", self.0),
        })
    }

    fn violations(&self, grid: &Grid, context: &RuleContext, origin: Origin) -> Vec<Violation> {
        Violation::pairs(origin, self.pairs(context), grid, "fall", |a, b| a > b)
    }
}
