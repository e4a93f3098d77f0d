//! Any three digits in a row on a line leave different remainders by three.

use crate::puzzle::rule::*;

pub static INFO: RuleInfo = RuleInfo {
    noun: "modular line",
    sentence: "Any three cells in a row on a line marked M leave different remainders when \
        divided by 3.",
    idea: "The remainders repeat in a fixed order along the line, so one choice among the orders \
        restricts every cell.",
    role: "is on a modular line",
    example: r#"[{"cells": "r2c2 r2c3 r3c4 r4c4"}]"#,
    ..RuleInfo::clues::<ModularLine>("modular-line", "modular-lines")
};

const PEN: Pen = Pen::new(Pattern::Thick, Colour::Teal, "M");

payload! {
    /// A line on which any m digits in a row leave different remainders by m.
    ModularLine: Path {
        /// The number m, from 2 to 6, if it is not 3.
        modulus: Option<u32> = "modulus"
    }
}

impl ModularLine {
    /// The number m.
    fn modulus(&self) -> u8 {
        self.modulus.unwrap_or(3) as u8
    }
}

impl Definition for ModularLine {
    fn holds(&self, grid: &Grid, _: &RuleContext) -> bool {
        let rests = grid
            .at(&self.cells)
            .map(|digit| digit % self.modulus())
            .collect_vec();
        rests
            .windows(rests.len().min(self.modulus().into()))
            .all(|run| run.iter().all_unique())
    }

    fn constraints(&self, context: &RuleContext) -> Vec<Requirement> {
        let m = self.modulus();
        vec![cycling(context, &self.cells, m, |digit| digit % m)]
    }

    fn marks(&self, _: &RuleContext) -> Vec<Mark> {
        let pen = PEN.numbered(self.modulus, 3);
        vec![Mark::Line(self.cells.clone(), pen)]
    }

    fn check(&self, _: &RuleContext) -> Result<(), String> {
        match self.modulus {
            // The line has a case for each order of the remainders.
            None | Some(2..=6) => Ok(()),
            Some(other) => Err(format!("has the modulus {other}, which is not from 2 to 6")),
        }
    }

    fn describe(&self, _: &Geometry) -> String {
        let cells = self.cells.iter().format(" ");
        format!("{cells}, modulo {}", self.modulus())
    }

    fn sentence(&self, _: &RuleContext) -> Option<String> {
        let m = Some(self.modulus()).filter(|&m| m != 3)?;
        Some(format!(
            "Any {m} cells in a row on a line marked M{m} leave different remainders when divided by {m}."
        ))
    }
}
