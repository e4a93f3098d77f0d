//! Rows that add up to no grid: titles, small puzzles of one line each, or damage.

use itertools::{Itertools, chain};

use super::add_up::report;
use super::sheet::{self, ADVICE};
use crate::formats::cut::piece::Piece;
use crate::formats::entry::Entry;
use crate::formats::notation::grid::{BLANK_LINE, Fit, PENCIL_MARKS, Reading, Row, usual_width};
use crate::formats::symbols::SHORTEST_LINE;
use crate::puzzle::counted;

const NO_GRID: &str = "these lines make no grid, so they are damaged or this is some other kind of file; \
    write a row on each line, with a digit for each given and . or 0 for each blank";

pub enum Leftover<'a> {
    /// Parts that are plainly separate, each to be tried by itself.
    Parts(Vec<&'a [Row]>),
    Pieces(Vec<Piece>),
    /// An error for each grid of this size that the `found` rows were meant as.
    Miscount {
        found: usize,
        size: usize,
        pieces: Vec<Piece>,
    },
}

pub fn read<'a>(rows: &'a [Row], reading: Reading) -> Leftover<'a> {
    let belong_together = |above: &Row, row: &Row| {
        row.width().abs_diff(above.width()) <= if row.gap < BLANK_LINE { 8 } else { 2 }
    };
    let parts = rows.chunk_by(belong_together).collect_vec();
    let filled = rows.iter().filter(|row| !row.is_empty()).collect_vec();
    if parts.len() > 1 {
        return Leftover::Parts(parts);
    } else if are_titles(&filled) {
        return Leftover::Pieces(filled.into_iter().flat_map(title).collect());
    } else if are_lines(&filled) {
        return Leftover::Pieces(filled.into_iter().map(|row| line(row, reading)).collect());
    }
    let plausible = filled.iter().filter(|row| row.is_plausible()).count();
    let Some(width) = usual_width(rows).filter(|_| 2 * plausible > filled.len()) else {
        let entry = Entry::failed(NO_GRID).at(filled[0].line);
        return Leftover::Pieces(vec![Piece::Doubt(entry)]);
    };
    let frame = sheet::frames(rows, width, reading.size()).next();
    let frame = frame.filter(|_| filled[0].has_empty_field);
    let size = frame.map_or(width, |frame| frame.size);
    between_spacers(rows, size).map_or_else(|| miscount(rows, size), Leftover::Parts)
}

/// Three lines with no word in them, or two that are rows alike, were meant as a puzzle.
fn are_titles(rows: &[&Row]) -> bool {
    let may_be_grid = match rows {
        [_] => false,
        [first, second] => first.is_like(second) && first.is_plausible(),
        _ => true,
    };
    !may_be_grid && rows.iter().all(|row| row.may_be_title())
}

fn title(row: &Row) -> impl Iterator<Item = Piece> {
    let gap = (row.gap >= BLANK_LINE).then_some(Piece::Gap);
    chain(gap, row.title().map(|title| Piece::Prose(vec![title])))
}

/// Whether the rows are wide enough to be a puzzle each, and have none of a large grid's digits.
fn are_lines(rows: &[&Row]) -> bool {
    let may_be_puzzle = |row: &&Row| row.fit() != Fit::OnlyRow || row.width() > 36;
    let is_of_a_grid =
        |row: &&Row| row.fit() == Fit::OnlyRow && (row.has_large_digit() || row.has_empty_field);
    rows.iter().all(|row| row.width() >= SHORTEST_LINE)
        && (rows.len() == 1 || (rows.iter().any(may_be_puzzle) && !rows.iter().any(is_of_a_grid)))
}

/// The row as a whole puzzle.
pub fn line(row: &Row, reading: Reading) -> Piece {
    let puzzle = row.puzzle(reading.notes.alphabet, reading.context);
    let entry = Entry::new(row.line, puzzle);
    match entry.puzzle.is_err() && !row.is_plausible() {
        true => Piece::Doubt(entry),
        false => Piece::Puzzle(entry),
    }
}

/// Cuts a sheet around its whole grids, if several show that empty rows are what parts them.
fn between_spacers(rows: &[Row], size: usize) -> Option<Vec<&[Row]>> {
    let (mut cuts, mut end) = (vec![0], 0);
    for part in rows.chunk_by(|above, row| above.is_empty() == row.is_empty()) {
        end += part.len();
        if part[0].is_empty() {
            continue;
        } else if part.len() > size + 1 {
            return None;
        } else if part.len() == size {
            cuts.extend([end - size, end]);
        }
    }
    let has_several = cuts.len() > 3;
    let parts = cuts.into_iter().chain([end]).tuple_windows();
    has_several.then(|| parts.map(|(start, end)| &rows[start..end]).collect())
}

fn miscount(all: &[Row], size: usize) -> Leftover<'static> {
    let filled = all.iter().positions(|row| !row.is_empty());
    let (first, last) = filled.minmax().into_option().expect("some row is filled");
    let rows = &all[first..=last];
    let (found, count) = (rows.len(), counted(rows.len(), "row"));
    let cause = if rows[0].has_pencil_marks {
        PENCIL_MARKS.to_owned()
    } else if found > size && found.is_multiple_of(size) {
        format!(
            "found {count} of {size} cells with no clear break between grids, and cutting them after every {size} gives no sound grids; put an empty line between the grids"
        )
    } else if found > size + size / 2 {
        format!(
            "found {count} of {size} cells with no clear break between grids, and they do not make whole grids; a row or a band is missing or repeated"
        )
    } else if found == size {
        format!(
            "these {count} repeat a digit, and their layout leaves in doubt whether they are one grid; if they are, write them on one line"
        )
    } else if found < size && all.len() >= size {
        format!(
            "found {count}, expected {size}, and an empty row above or below could be part of the grid or a margin; {ADVICE}"
        )
    } else if rows[0].has_empty_field {
        format!(
            "found {count} of {size} cells, expected {size} rows; if a note stands beside the grid, move it above, and if a spreadsheet left out an empty last row or column, {ADVICE}"
        )
    } else {
        format!("found {count} of {size} cells, expected {size} rows")
    };
    // Each grid that was meant keeps its place in the batch.
    let meant = rows.chunks(size).take(1.max((found + size / 2) / size));
    let error = |grid: &[Row]| report(grid, vec![Entry::failed(&*cause).at(grid[0].line)]);
    Leftover::Miscount {
        found,
        size,
        pieces: meant.map(error).collect(),
    }
}
