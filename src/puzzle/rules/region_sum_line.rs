//! A line has the same sum in each block that it passes through.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    noun: "region sum line",
    sentence: "The borders of the blocks cut a line marked S into parts with equal sums.",
    idea: "Linear equations make the parts equal, so the common sum needs no variable of its own. \
        A short sum also gets a binary for each way to fill its cells, which tightens the \
        relaxation.",
    role: "is on a region sum line",
    example: r#"["r2c2 r2c3 r3c4 r4c4"]"#,
    ..RuleInfo::clues::<RegionSumLine>("region-sum-line", "region-sum-lines")
};

const PEN: Pen = Pen::new(Pattern::Thick, Colour::Blue, "S");

payload! {
    /// A line with the same sum in each block. Each visit to a block counts by itself.
    RegionSumLine: Path
}

impl RegionSumLine {
    fn parts(&self, context: &RuleContext) -> Vec<&[Cell]> {
        self.0
            .chunk_by(|&a, &b| context.block_of(a) == context.block_of(b))
            .collect()
    }
}

impl Definition for RegionSumLine {
    fn holds(&self, grid: &Grid, context: &RuleContext) -> bool {
        self.parts(context)
            .iter()
            .map(|part| grid.sum(part))
            .all_equal()
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        Requirement::equal_sums(&self.parts(context))
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        vec![Mark::Line(self.0.clone(), PEN)]
    }

    fn check(&self, context: &RuleContext) -> Result<(), String> {
        needs_blocks(context)
    }
}
