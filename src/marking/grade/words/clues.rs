//! Words for givens and clues that a hand-in fails to demand.

use std::cmp::Reverse;

use super::vocabulary::{area, numbered};
use crate::ilp::matrix::Row;
use crate::marking::grade::checks::GIVENS;
use crate::marking::grade::hand_in::{Group, HandIn, places_of, union};
use crate::marking::grade::outcome::Fault;
use crate::marking::grade::rows::is_count;
use crate::marking::grade::standard::{Clue, Standard};
use crate::puzzle::{Cell, Naming, listed, some_of};

/// A clue that is not implied.
pub struct LooseClue<'a> {
    pub clue: &'a Clue,
    /// The groups that state some of it.
    pub groups: &'a [&'a Group],
    /// It meets those and breaks the clue.
    pub point: &'a [f64],
}

pub fn missing_givens(standard: &Standard, cells: Vec<Cell>) -> Option<Fault> {
    let givens = standard.puzzle.givens();
    let each = cells.iter().map(|&cell| standard.entry(cell, givens[cell]));
    let message = match cells.len() {
        0 => return None,
        1 => format!("the given {} is missing", some_of(each, 1)),
        all if all == givens.filled().count() => format!("the {all} givens are missing"),
        some => format!("{some} givens are missing: {}", some_of(each, 4)),
    };
    Some(Fault::new(GIVENS, message, cells))
}

/// Clues of one rule that have no constraints. `has_others` tells that any of its clues has some.
pub fn absent(alike: &[&LooseClue], has_others: bool) -> Fault {
    let rule = alike[0].clue.part();
    let message = match has_others {
        true => format!("the {rule} constraints are missing for {}", named(alike)),
        false => format!("all the {rule} constraints are missing"),
    };
    let cells = union(alike.iter().map(|loose| &loose.clue.cells));
    Fault::new(rule, message, cells)
}

/// Clues of one rule whose constraints are too weak. The first is shown with its values.
pub fn too_weak(hand_in: &HandIn, alike: &[&LooseClue]) -> Fault {
    let (standard, binaries, first) = (hand_in.standard, &hand_in.standard.binaries, alike[0]);
    let point = hand_in.definitions.fill(first.point.to_vec());
    let (grid, clue) = (binaries.grid(&point), first.clue);
    // A demand on binaries that the clue defines is about all its cells.
    let mut demands = clue.demands.iter();
    let broken = demands.find(|row| binaries.is_plain(row) && !row.holds(&point));
    let mut cells = broken.map_or(clue.cells.clone(), |row| binaries.cells_of(row));
    if let Some(row) = broken.filter(|row| is_count(row) && row.activity(&point) == 2.0) {
        cells.retain(|&cell| row.coefficient(binaries.of(cell, grid[cell])) != 0.0);
    }
    let allowed = match cells[..] {
        [a, b] if grid[a] == grid[b] => {
            let first = standard.entry(a, grid[a]);
            format!("equal digits, such as {first} and {b}")
        }
        _ => standard.entries(&cells, &grid),
    };

    // The row that should have stopped it is one on those cells that comes nearest to failing.
    let groups = first.groups.iter();
    let on_them = groups.filter(|group| standard.covers(&group.cells, &cells));
    let distance = |&(_, row): &(usize, &Row)| {
        let sum = row.activity(&point);
        let terms = row.columns().filter(|&j| point[j] != 0.0).count();
        let slack = (row.upper - sum).min(sum - row.lower);
        (slack as u64, Reverse(terms))
    };
    let rows = on_them.flat_map(|group| group.places.iter().copied().zip(&group.rows));
    let nearest = rows.min_by_key(distance).map(|(place, _)| place);

    let mut message = format!("the constraints for {} allow {allowed}", named(&[first]));
    if let Some(place) = nearest {
        message += &format!(". There {}", hand_in.row_with_values(place, &point));
    }
    if alike.len() > 1 {
        message += &format!(". The same goes for {}", named(&alike[1..]));
    }
    let places = alike.iter().flat_map(|loose| places_of(loose.groups));
    Fault {
        rows: hand_in.written_names(nearest.into_iter().chain(places)),
        ..Fault::new(clue.part(), message, cells)
    }
}

/// `cages 3 and 7`, with the cells for parts of conditions. A rule that holds everywhere has only cells.
fn named(alike: &[&LooseClue]) -> String {
    let (origin, clues) = (alike[0].clue.origin, alike.iter().map(|loose| loose.clue));
    let numbers = numbered(
        origin.family.noun,
        clues.clone().map(|clue| clue.origin.number),
    );
    match origin.family.naming {
        Naming::Numbered if origin.family.is_verbatim => {
            let cells = union(clues.map(|clue| &clue.cells));
            format!("{numbers} on {}", area(&cells))
        }
        Naming::Numbered => numbers,
        Naming::Only => origin.to_string(),
        Naming::Everywhere => some_of(clues.map(|clue| format!("({})", listed(&clue.cells))), 3),
    }
}
