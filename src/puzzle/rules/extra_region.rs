//! No digit repeats in an extra region.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    noun: "extra region",
    sentence: "No digit repeats in a plain shaded region.",
    idea: "Each digit gets a clique inequality: it takes at most one of the cells. In a region as \
        large as a row, that becomes an equation.",
    example: r#"["r2c2 r2c3 r3c2 r3c3 r4c3 r4c4"]"#,
    ..RuleInfo::clues::<ExtraRegion>("extra-region", "extra-regions")
};

payload! {
    /// Cells in which no digit repeats, on top of the blocks.
    ExtraRegion: Cells
}

impl Definition for ExtraRegion {
    fn holds(&self, grid: &Grid, _: &RuleContext) -> bool {
        grid.all_different(&self.0)
    }

    fn constraints(&self, _: &RuleContext) -> Vec<Requirement> {
        vec![Requirement::all_different(self.0.clone())]
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        vec![Mark::Shade(self.0.clone())]
    }

    fn check(&self, _: &RuleContext) -> Result<(), String> {
        none_twice(&self.0)
    }

    fn violations(&self, grid: &Grid, _: &RuleContext, origin: Origin) -> Vec<Violation> {
        Violation::repeats(origin, &self.0, grid)
    }
}
