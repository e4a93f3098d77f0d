//! A puzzle without its digits: the lines and marks that the page lays over its cells, and its
//! rules in words.

use serde::Serialize;
use sudoku_ilp::puzzle::{Clue, Rule};
use sudoku_ilp::render::{Picture, Whereabouts, rules_in_words, svg, whereabouts};
use sudoku_ilp::{Cell, Puzzle};

use super::wire::{by_place, clue_id, fitting_flags, rule_labels};
use crate::web::call::{Answer, Call};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    drawing: String,
    /// The side of a cell, in the drawing's units.
    unit: usize,
    sentences: Vec<String>,
    /// The rules in force, each in a word or two.
    labels: Vec<String>,
    /// The flags' switches that are on.
    flags: Vec<&'static str>,
    /// Those that can be switched on.
    fitting: Vec<&'static str>,
    clues: Vec<ListedClue>,
    /// Each cell's box or region, from 1 and row by row.
    blocks: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ListedClue {
    id: String,
    family: &'static str,
    name: String,
    words: String,
    cells: Vec<Cell>,
    /// Its row and column, if it stands outside the grid.
    margin: Option<(isize, isize)>,
    is_drawn: bool,
}

pub fn answer(call: &Call) -> Answer<Frame> {
    let puzzle = call.puzzle()?;
    let empty = puzzle.geometry().empty_grid();
    let bare = puzzle.with_givens(empty)?;
    let clues = bare
        .clues()
        .zip(whereabouts(&bare))
        .filter(|(clue, _)| clue.origin.family.key().is_some());
    let block = |cell| bare.geometry().block_or_line_of(cell) + 1;
    Ok(Frame {
        drawing: svg::draw(&Picture::new(&bare)).into_string(),
        unit: svg::CELL,
        sentences: rules_in_words(&bare),
        labels: rule_labels(&bare),
        flags: Rule::names().filter(|name| is_on(name, &bare)).collect(),
        fitting: fitting_flags(bare.geometry()),
        clues: clues.map(listed).collect(),
        blocks: by_place(bare.geometry(), block),
    })
}

fn is_on(name: &str, puzzle: &Puzzle) -> bool {
    Rule::parse(name).is_ok_and(|flags| flags.iter().all(|flag| puzzle.rules().contains(flag)))
}

fn listed((clue, place): (Clue, Whereabouts)) -> ListedClue {
    let family = clue.origin.family;
    ListedClue {
        id: clue_id(&clue),
        family: family.name,
        name: clue.to_string(),
        words: match family.is_list() {
            true => clue.describe(),
            false => String::new(),
        },
        cells: clue.cells(),
        margin: match place {
            Whereabouts::Outside(row, column) => Some((row, column)),
            _ => None,
        },
        is_drawn: place != Whereabouts::Nowhere,
    }
}
