//! The digits on a line add up to the sum of its two circles.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    noun: "double arrow",
    sentence: "Digits on a line marked D add up to the sum of its two circles.",
    idea: "The rule is one linear equation, with the line on one side and the circles on the \
        other. A short sum also gets a binary for each way to fill its cells, which tightens the \
        relaxation.",
    example: r#"["r2c2 r2c3 r3c4 r4c4 r5c5"]"#,
    ..RuleInfo::clues::<DoubleArrow>("double-arrow", "double-arrows")
};

const PEN: Pen = Pen::new(Pattern::Thin, Colour::Grey, "D");

payload! {
    /// A line whose inner digits add up to the same as its two ends.
    DoubleArrow: Path
}

impl Definition for DoubleArrow {
    fn holds(&self, grid: &Grid, _: &RuleContext) -> bool {
        let (ends, middle) = ends_and_middle(&self.0);
        grid.sum(&ends) == grid.sum(middle)
    }

    fn constraints(&self, _: &RuleContext) -> Vec<Requirement> {
        let (ends, middle) = ends_and_middle(&self.0);
        Requirement::equal_sums(&[middle, &ends])
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        marks_with_ends(&self.0, PEN, Motif::Ring)
    }

    fn check(&self, _: &RuleContext) -> Result<(), String> {
        at_least(3, &self.0)
    }

    fn role(&self, cell: Cell) -> Option<String> {
        Some(role_with_ends(&self.0, cell, INFO.noun, "circle"))
    }
}
