//! The digits on a corner stand in the four cells around it.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    sentence: "The digits in a circle on a corner appear in the four cells around it.",
    idea: "Each listed digit gets a covering constraint: its variables in the four cells add up to \
        at least the number of times that it is listed.",
    example: r#"[{"top-left": "r2c3", "digits": [1, 2, 5]}]"#,
    ..RuleInfo::clues::<Quadruple>("quadruple", "quadruples")
};

/// Digits that appear in a square of four cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a quadruple with \"top-left\" and \"digits\""
)]
pub struct Quadruple {
    /// The first cell of the square.
    #[serde(rename = "top-left")]
    pub top_left: Cell,
    /// One to four digits. One that is listed twice appears twice.
    pub digits: Vec<u8>,
}

impl Placed for Quadruple {
    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        let (row, column) = (self.top_left.row(), self.top_left.column());
        let steps = [(0, 0), (0, 1), (1, 0), (1, 1)];
        steps
            .map(|(down, right)| Cell::new(row + down, column + right))
            .to_vec()
    }
}

impl Payload for Quadruple {
    const GESTURE: Option<Gesture> = Some(Gesture::Corner);
    const NUMBERS: Numbers = Numbers::new("digits", 1, 4);

    fn drawn(sketch: Sketch) -> Option<Self> {
        let (top_left, digits) = (*sketch.cells.iter().min()?, sketch.digits()?);
        Some(Self { top_left, digits })
    }
}

impl Definition for Quadruple {
    fn holds(&self, grid: &Grid, context: &RuleContext) -> bool {
        let present = grid.at(&self.cells(context)).counts();
        let listed = self.digits.iter().counts();
        listed
            .into_iter()
            .all(|(digit, times)| present.get(digit) >= Some(&times))
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        let cells = self.cells(context);
        let appears = |(times, &digit): (usize, &u8)| {
            let is_it = Weight::ByDigit(context.digits().map(|d| (d == digit).into()).collect());
            let places = cells.iter().map(|&cell| (is_it.clone(), cell));
            Requirement::linear(places, Sense::AtLeast, times as i64)
        };
        let counts = self.digits.iter().sorted().dedup_with_count().map(appears);
        // Four digits leave room for no other, which the counts would show only slowly.
        let filled = cells.iter().filter(|_| self.digits.len() == cells.len());
        let only_these = |&cell| Requirement::allowed(cell, self.digits.iter().copied().collect());
        counts.chain(filled.map(only_these)).collect()
    }

    fn marks(&self, context: &RuleContext) -> Vec<Mark> {
        let digits = Badge::White(self.digits.iter().join(" "));
        vec![Mark::Badge(self.cells(context), digits)]
    }

    fn check(&self, context: &RuleContext) -> Result<(), String> {
        match self.digits.len() {
            1..=4 => are_digits(&self.digits, context),
            _ => Err("needs 1 to 4 digits".into()),
        }
    }

    fn describe(&self, geometry: &Geometry) -> String {
        format!(
            "{} hold {}",
            self.cells(geometry).iter().format(" "),
            listed(&self.digits)
        )
    }

    fn role(&self, _: Cell) -> Option<String> {
        Some(format!("touches the circle with {}", listed(&self.digits)))
    }
}
