//! A cell holds one of some digits.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    noun: "pencil mark",
    sentence: "A cell with small digits holds one of them.",
    idea: "The variables of the other digits are fixed at 0.",
    role: "has given candidates",
    example: r#"[{"cell": "r2c2", "digits": [1, 4, 5]}]"#,
    ..RuleInfo::clues::<Candidates>("candidates", "candidates")
};

/// The digits that one cell may hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "candidates with a \"cell\" and \"digits\""
)]
pub struct Candidates {
    /// The cell.
    pub cell: Cell,
    /// Its digits.
    pub digits: Vec<u8>,
}

impl Placed for Candidates {
    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        vec![self.cell]
    }
}

impl Payload for Candidates {
    const GESTURE: Option<Gesture> = Some(Gesture::Cell);
    const NUMBERS: Numbers = Numbers::new("digits", 1, 100);

    fn drawn(sketch: Sketch) -> Option<Self> {
        let (cell, digits) = (*sketch.cells.first()?, sketch.digits()?);
        Some(Self { cell, digits })
    }
}

impl Definition for Candidates {
    fn holds(&self, grid: &Grid, _: &RuleContext) -> bool {
        self.digits.contains(&grid[self.cell])
    }

    fn constraints(&self, _: &RuleContext) -> Vec<Requirement> {
        let digits = self.digits.iter().copied().collect();
        vec![Requirement::allowed(self.cell, digits)]
    }

    fn marks(&self, context: &RuleContext) -> Vec<Mark> {
        let space = if context.digit_count() > 9 { " " } else { "" };
        vec![Mark::Note(self.cell, self.digits.iter().join(space))]
    }

    fn check(&self, context: &RuleContext) -> Result<(), String> {
        are_digits(&self.digits, context)
    }

    fn describe(&self, _: &Geometry) -> String {
        format!("{} is one of {}", self.cell, self.digits.iter().format(" "))
    }
}
