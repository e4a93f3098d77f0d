//! What solvers call a puzzle and its rules.

use itertools::Itertools;

use crate::puzzle::{Arrangement, Clue, Puzzle, Rule, capitalised};

/// A puzzle of more rules than this has no name but "Mixed".
const MOST_NAMED: usize = 3;

/// The kind of puzzle, as a book names it: `Classic`, `Killer`, `Thermo + Arrow`, `6×6 Jigsaw`,
/// `Killer Samurai`.
pub fn kind_of(puzzle: &Puzzle) -> String {
    let size = (puzzle.size() != 9).then(|| format!("{0}×{0}", puzzle.size()));
    let clues = puzzle
        .clues()
        .dedup_by(|a, b| a.origin.family == b.origin.family);
    let names = clues
        .map(|clue| rule_name(&clue, puzzle))
        .unique()
        .collect_vec();
    let rules = match names.len() {
        0 if puzzle.geometry().blocks().is_empty() => Some("Latin square".to_owned()),
        0 => None,
        1..=MOST_NAMED => Some(names.join(" + ")),
        _ => Some("Mixed".to_owned()),
    };
    let mut parts = [size, rules, layout_name(puzzle)].into_iter().flatten();
    Some(parts.join(" "))
        .filter(|kind| !kind.is_empty())
        .unwrap_or_else(|| CLASSIC.into())
}

/// The kind of a 9×9 with no other rule.
pub const CLASSIC: &str = "Classic";

pub(super) fn layout_name(puzzle: &Puzzle) -> Option<String> {
    let board = puzzle.overlaps().then(|| puzzle.geometry())?;
    Some(capitalised(
        Arrangement::name_of(board).unwrap_or("overlapping"),
    ))
}

/// The name of the variant that has the rule of `clue`. Several rules may share one.
pub(super) fn rule_name(clue: &Clue, puzzle: &Puzzle) -> String {
    let has = |flag: Rule| {
        puzzle
            .rules()
            .iter()
            .take(Rule::FLAGS.len() + 1)
            .contains(&flag)
    };
    match clue.rule {
        Rule::Cage(_) => "Killer",
        Rule::Regions(_) => "Jigsaw",
        Rule::FallingDiagonal | Rule::RisingDiagonal => "Diagonal",
        Rule::Thermometer(_) => "Thermo",
        Rule::Odd(_) | Rule::Even(_) => "Odd-even",
        Rule::AddedRow(_) => "Special rule",
        Rule::AllWhiteDots | Rule::AllBlackDots => "Kropki",
        Rule::WhiteDot(_) | Rule::BlackDot(_) => {
            match has(Rule::AllWhiteDots) || has(Rule::AllBlackDots) {
                true => "Kropki",
                false => "Kropki pairs",
            }
        }
        Rule::Xv(_) if !has(Rule::AllXv) => "XV pairs",
        Rule::Xv(_) | Rule::AllXv => "XV",
        Rule::Windoku => "Windoku",
        _ => return capitalised(clue.origin.family.noun),
    }
    .into()
}
