//! Digits at the same distance from the middle of a line have the same sum.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    noun: "zipper line",
    sentence: "On a line marked Z, digits at the same distance from the middle have the \
        same sum, which a middle cell holds.",
    idea: "Linear equations make the pairs equal, so the common sum needs no variable of its own. \
        A short sum also gets a binary for each way to fill its cells, which tightens the \
        relaxation.",
    role: "is on a zipper line",
    example: r#"["r2c2 r2c3 r3c4 r4c4 r5c5"]"#,
    ..RuleInfo::clues::<ZipperLine>("zipper-line", "zipper-lines")
};

const PEN: Pen = Pen::new(Pattern::Thick, Colour::Lavender, "Z");

payload! {
    /// A line whose pairs about the middle have one sum. A cell in the middle holds that sum.
    ZipperLine: Path
}

impl Definition for ZipperLine {
    fn holds(&self, grid: &Grid, _: &RuleContext) -> bool {
        let pairs = mirrored(&self.0).map(|(a, b)| grid[a] + grid[b]);
        let middle = (self.0.len() % 2 == 1).then(|| grid[self.0[self.0.len() / 2]]);
        pairs.chain(middle).all_equal()
    }

    fn constraints(&self, _: &RuleContext) -> Vec<Requirement> {
        let half = self.0.len() / 2;
        let pairs = mirrored(&self.0).map(|(a, b)| [a, b]).collect_vec();
        let middle = Some(&self.0[half..self.0.len() - half]).filter(|cells| !cells.is_empty());
        let parts = middle.into_iter().chain(pairs.iter().map(|pair| &pair[..]));
        Requirement::equal_sums(&parts.collect_vec())
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        vec![Mark::Line(self.0.clone(), PEN)]
    }
}
