//! A diagnosis for people: the cells to mark, and what to say about them.

use itertools::Itertools;
use serde::Serialize;

use super::diagnosis::{ClueId, Diagnosis, Repair};
use crate::puzzle::{Cell, Puzzle, Rule, counted, joined, listed};
use crate::setter::hint::CellDigit;

/// Nobody reads a list of more cells than this, so it is summed up.
const LONG_LIST: usize = 81;
/// A conflict of more givens and clues than this shows nobody where the slip is.
const LONG_CONFLICT: usize = 12;
const NO_GRID: &str = "No grid fits these regions and rules, whatever the givens.";

/// A [`Diagnosis`] with its words: all that a page or a notebook shows of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The facts.
    #[serde(flatten)]
    pub diagnosis: Diagnosis,
    /// See [`Diagnosis::cells`].
    pub cells: Vec<Cell>,
    /// See [`Diagnosis::sentences`].
    pub sentences: Vec<String>,
}

impl Diagnosis {
    /// The diagnosis of `puzzle`, as data and in words.
    pub fn explain(self, puzzle: &Puzzle) -> Explanation {
        Explanation {
            cells: self.cells(),
            sentences: self.sentences(puzzle),
            diagnosis: self,
        }
    }

    /// The cells to mark: those of the conflict, those that differ, or the spare givens. A long
    /// conflict gives way to the places where one slip explains it.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Unsolvable {
                conflict,
                conflict_clues,
                repairs,
                repair_clues,
                changes,
                undecided,
                ..
            } => {
                let (givens, clues) = if !self.points_at_slips() {
                    (conflict.clone(), conflict_clues)
                } else if changes.is_empty() || !undecided.is_empty() {
                    (repairs.iter().map(|it| it.cell).collect(), repair_clues)
                } else {
                    (changes.iter().map(|it| it.cell).collect(), repair_clues)
                };
                let clued = clues.iter().flat_map(|clue| &clue.cells);
                clued.chain(&givens).copied().sorted().dedup().collect()
            }
            Self::Multiple { ambiguous, .. } => ambiguous.clone(),
            Self::Unique { redundant, .. } => redundant.clone(),
        }
    }

    /// Whether the conflict is too long to show, and one removal repairs the puzzle.
    fn points_at_slips(&self) -> bool {
        matches!(self, Self::Unsolvable { conflict, conflict_clues, repairs, repair_clues, .. }
            if conflict.len() + conflict_clues.len() > LONG_CONFLICT
                && repairs.len() + repair_clues.len() > 0)
    }

    /// What is wrong and what to change, in a few sentences. `puzzle` is the one diagnosed.
    pub fn sentences(&self, puzzle: &Puzzle) -> Vec<String> {
        let mut said = Vec::new();
        match self {
            Self::Unsolvable {
                conflict: givens,
                conflict_clues: clues,
                conflict_rules: flags,
                repairs: slips,
                repair_clues,
                changes: retyped,
                conflict_unfinished,
                undecided,
                undecided_clues,
                ..
            } => {
                if *conflict_unfinished {
                    said.push(unfinished_conflict(givens, clues));
                } else {
                    said.push(
                        match tally(givens, clues).filter(|_| self.points_at_slips()) {
                            Some(all) => format!("The conflict runs through {all}."),
                            None => conflict(puzzle, givens, clues),
                        },
                    );
                    said.extend(conflict_rules(flags));
                }
                let open = left_open(undecided, undecided_clues);
                // An empty list says that there is no repair, which takes a finished search.
                let has_none = open.is_none() && givens.len() + clues.len() > 0;
                if has_none || slips.len() + repair_clues.len() > 0 {
                    said.push(repairs(puzzle, slips, repair_clues));
                }
                said.extend(changes(puzzle, retyped));
                said.extend(open);
            }
            Self::Multiple { ambiguous, clues } => {
                said.extend([ambiguity(puzzle, ambiguous), additions(puzzle, clues)]);
            }
            Self::Unique {
                redundant,
                redundant_clues,
                undecided,
                undecided_clues,
            } => {
                let minimal = || "It is minimal: no given could be removed.".into();
                let minimal = undecided.is_empty().then(minimal);
                said.extend(spare(puzzle, redundant, &[]).or(minimal));
                let needed = every_clue_is_needed(puzzle).filter(|_| undecided_clues.is_empty());
                said.extend(spare(puzzle, &[], redundant_clues).or(needed));
                said.extend(left_open(undecided, undecided_clues));
            }
        }
        said
    }
}

pub(super) fn conflict(puzzle: &Puzzle, givens: &[Cell], clues: &[ClueId]) -> String {
    match &names(puzzle, givens, clues)[..] {
        [] => NO_GRID.into(),
        [only] => format!("No grid has {only}."),
        all => format!("These cannot stand together: {}.", listed(all)),
    }
}

fn unfinished_conflict(givens: &[Cell], clues: &[ClueId]) -> String {
    match tally(givens, clues) {
        Some(all) => format!("The conflict lies within {all}; a longer time limit may narrow it."),
        None => NO_GRID.into(),
    }
}

pub(super) fn conflict_rules(flags: &[&str]) -> Option<String> {
    let rules = if flags.len() == 1 { "rule" } else { "rules" };
    (!flags.is_empty()).then(|| format!("The conflict rests on the {} {rules}.", listed(flags)))
}

pub(super) fn repairs(puzzle: &Puzzle, slips: &[Repair], clues: &[ClueId]) -> String {
    let givens = slips.iter().map(|slip| slip.cell).collect_vec();
    match &joined(names(puzzle, &givens, clues), "or")[..] {
        "" => "No single removal repairs it.".into(),
        removed => format!("It has a solution if you remove {removed}."),
    }
}

pub(super) fn changes(puzzle: &Puzzle, changes: &[CellDigit]) -> Option<String> {
    let retyped = changes.iter().map(|&CellDigit { cell, digit }| {
        let right = puzzle.alphabet().symbol(digit);
        format!("{} to {right}", given(puzzle, cell))
    });
    let all = joined(retyped, "or");
    (!all.is_empty()).then(|| format!("It has exactly one if you change {all}."))
}

/// Names the `cells` that differ, which are in order, or else the fewer blank cells that do not.
pub(super) fn ambiguity(puzzle: &Puzzle, cells: &[Cell]) -> String {
    let is_left = |cell: &Cell| puzzle.givens()[*cell] == 0 && cells.binary_search(cell).is_err();
    let left = puzzle.geometry().cells().filter(is_left).collect_vec();
    let which = match left.len() {
        count if cells.len() <= LONG_LIST.max(count) => cells.iter().join(" "),
        0 => "every blank cell".into(),
        _ => format!("every blank cell except {}", left.iter().format(" ")),
    };
    format!("{} cells differ between solutions: {which}.", cells.len())
}

pub(super) fn additions(puzzle: &Puzzle, added: &[CellDigit]) -> String {
    let count = match added.len() {
        ..=LONG_LIST => String::new(),
        count => format!("these {count} givens: "),
    };
    let added = added.iter().map(|one| placed(puzzle, one.cell, one.digit));
    format!("To make it unique, add {count}{}.", listed(added))
}

pub(super) fn spare(puzzle: &Puzzle, givens: &[Cell], clues: &[ClueId]) -> Option<String> {
    let names = names(puzzle, givens, clues);
    let any = if names.len() > 1 { "any one of " } else { "" };
    (!names.is_empty()).then(|| format!("It stays unique without {any}{}.", listed(names)))
}

fn every_clue_is_needed(puzzle: &Puzzle) -> Option<String> {
    let families = puzzle.rules().iter().map(Rule::info).dedup();
    let nouns = listed(families.filter(|it| it.is_list()).map(|it| it.noun));
    (!nouns.is_empty()).then(|| format!("Every {nouns} is needed."))
}

fn left_open(givens: &[Cell], clues: &[ClueId]) -> Option<String> {
    tally(givens, clues).map(|all| {
        format!("The search ended with {all} undecided; a longer time limit decides more.")
    })
}

fn names(puzzle: &Puzzle, givens: &[Cell], clues: &[ClueId]) -> Vec<String> {
    let givens = givens.iter().map(|&cell| given(puzzle, cell));
    let clues = clues.iter().map(|clue| clue.name.clone());
    givens.chain(clues).collect()
}

fn given(puzzle: &Puzzle, cell: Cell) -> String {
    placed(puzzle, cell, puzzle.givens()[cell])
}

fn placed(puzzle: &Puzzle, cell: Cell, digit: u8) -> String {
    format!("{cell}={}", puzzle.alphabet().symbol(digit))
}

/// `3 givens and 1 clue`, without what there is none of.
fn tally(givens: &[Cell], clues: &[ClueId]) -> Option<String> {
    let counts = [(givens.len(), "given"), (clues.len(), "clue")].into_iter();
    let some = counts.filter(|&(count, _)| count > 0);
    Some(listed(some.map(|(count, noun)| counted(count, noun)))).filter(|all| !all.is_empty())
}
