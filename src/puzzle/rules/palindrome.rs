//! A line reads the same from both ends.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    sentence: "A line marked P reads the same from both ends.",
    idea: "Two cells are equal when their binaries are equal for each digit. This gives a tighter \
        relaxation than one equation between their values.",
    example: r#"["r1c2 r2c3 r3c4 r4c5"]"#,
    ..RuleInfo::clues::<Palindrome>("palindrome", "palindromes")
};

const PEN: Pen = Pen::new(Pattern::Thick, Colour::Grey, "P");

payload! {
    /// A line that reads the same from both ends.
    Palindrome: Path
}

impl Definition for Palindrome {
    fn holds(&self, grid: &Grid, _: &RuleContext) -> bool {
        grid.at(&self.0).eq(grid.at(&self.0).rev())
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        Requirement::pairs(context, mirrored(&self.0), |a, b| a == b)
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        vec![Mark::Line(self.0.clone(), PEN)]
    }

    fn role(&self, cell: Cell) -> Option<String> {
        let place = self.0.iter().rev().position(|&other| other == cell)?;
        Some(format!("mirrors {} on a palindrome", self.0[place]))
    }
}
