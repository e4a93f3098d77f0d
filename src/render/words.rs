//! A puzzle's rules as sentences.

use itertools::Itertools;

use super::contour::is_one_piece;
use super::placement::Placement;
use crate::puzzle::{Clue, Mark, Puzzle, Shape, Storage, capitalised, printable};

/// A sentence for each way in which the puzzle departs from plain Sudoku, so none for a plain one,
/// and then the setter's own prose.
///
/// With the drawing they define the puzzle. A clue that the drawing cannot show, such as a cage
/// that lies in pieces or overlaps another, is given by its cells.
pub fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    rules_beside(puzzle, |_| true)
}

/// Those of the rules in words of which the drawing gives no sign, such as anti-knight.
pub(crate) fn rules_not_drawn(puzzle: &Puzzle) -> Vec<String> {
    let unmarked =
        |clue: &Clue| clue.origin.family.storage == Storage::Flag && clue.marks().is_empty();
    let flags = puzzle.clues().filter(unmarked).map(|clue| clue.sentence());
    let undrawn = Placement::of(puzzle).undrawn.into_iter();
    flags
        .chain(undrawn.map(|clue| listing(&clue, "")))
        .collect()
}

/// The rules in words beside a drawing that shows only some clues.
pub(super) fn rules_beside(puzzle: &Puzzle, shows: fn(&Clue) -> bool) -> Vec<String> {
    let mut rules = Vec::new();
    if puzzle.is_variant() {
        rules.extend(overlapping_grids(puzzle));
        rules.extend(unusual_boxes(puzzle));
        let placement = Placement::of(puzzle);
        let mut undrawn = placement.undrawn.iter().peekable();
        for (_, family) in &puzzle.clues().chunk_by(|clue| clue.origin.family) {
            let clues = family.collect_vec();
            rules.extend(clues.iter().map(Clue::sentence).unique());
            for clue in clues {
                if clue.rule.blocks().is_some() {
                    rules.extend(scattered_regions(puzzle));
                } else if undrawn.next_if(|next| next.origin == clue.origin).is_some() {
                    if clue.sentence().contains(&clue.describe()) {
                        continue;
                    }
                    let is_outline = matches!(clue.marks()[..], [Mark::Outline(..)]);
                    let lack = if is_outline {
                        " is not outlined"
                    } else {
                        " is not drawn"
                    };
                    rules.push(listing(&clue, lack));
                } else if !shows(&clue) || placement.scattered.contains(&clue.origin) {
                    rules.push(listing(&clue, ""));
                }
            }
        }
    }
    if let Some(prose) = puzzle.prose() {
        rules.push(format!(
            "In the setter's words: {}",
            printable(&on_one_line(prose))
        ));
    }
    rules
}

/// Where a line break alone parts two statements, a slash takes its place.
fn on_one_line(prose: &str) -> String {
    let mut joined = String::new();
    for line in prose.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let needs_slash =
            joined.ends_with(char::is_alphanumeric) && !line.starts_with(char::is_lowercase);
        joined.extend([if needs_slash { " / " } else { " " }, line]);
    }
    joined.split_whitespace().join(" ")
}

fn listing(clue: &Clue, lack: &str) -> String {
    let name = capitalised(&clue.to_string());
    format!("{name}{lack}: {}.", clue.describe())
}

fn scattered_regions(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let regions = puzzle.geometry().blocks().iter();
    regions
        .filter(|region| !is_one_piece(&region.cells))
        .map(|region| {
            let (name, cells) = (region.origin().to_string(), region.cells.iter().format(" "));
            format!("{} lies in pieces: {cells}.", capitalised(&name))
        })
}

fn overlapping_grids(puzzle: &Puzzle) -> Option<String> {
    let (count, size) = (puzzle.geometry().corners().len(), puzzle.size());
    puzzle.overlaps().then(|| {
        format!(
            "Each of the {count} overlapping {size}×{size} grids is a Sudoku of its own. A cell \
             that grids share counts in each of them."
        )
    })
}

fn unusual_boxes(puzzle: &Puzzle) -> Option<String> {
    let shape = puzzle.shape();
    let (rows, columns) = (shape.box_rows(), shape.box_columns());
    if puzzle.geometry().blocks().is_empty() {
        Some("There are no boxes: each row and each column holds every digit once.".into())
    } else if puzzle.regions().is_none() && Shape::of_size(shape.size()) != Ok(shape) {
        Some(format!("Boxes are {rows} rows by {columns} columns."))
    } else {
        None
    }
}
