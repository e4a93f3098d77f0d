//! The digits on a line lie strictly between those in its two circles.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    noun: "between line",
    sentence: "Digits on a line marked B lie strictly between the digits in its two circles.",
    idea: "The rule is a disjunction. A binary for each pair of digits in the circles says which \
        digits the line may hold.",
    example: r#"["r2c2 r2c3 r3c4 r4c4"]"#,
    ..RuleInfo::clues::<BetweenLine>("between-line", "between-lines")
};

const PEN: Pen = Pen::new(Pattern::Thin, Colour::Grey, "B");

payload! {
    /// A line whose inner digits lie strictly between those at its ends.
    BetweenLine: Path
}

impl Definition for BetweenLine {
    fn holds(&self, grid: &Grid, _: &RuleContext) -> bool {
        let (ends, middle) = ends_and_middle(&self.0);
        let [a, b] = ends.map(|end| grid[end]);
        grid.at(middle)
            .all(|digit| a.min(b) < digit && digit < a.max(b))
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        vec![by_ends(context, &self.0, |low, high| {
            Some((low + 1..high).collect())
        })]
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        marks_with_ends(&self.0, PEN, Motif::Ring)
    }

    fn check(&self, _: &RuleContext) -> Result<(), String> {
        at_least(2, &self.0)
    }

    fn role(&self, cell: Cell) -> Option<String> {
        Some(role_with_ends(&self.0, cell, INFO.noun, "circle"))
    }
}
