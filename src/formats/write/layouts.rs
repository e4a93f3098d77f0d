//! The formats that lay a puzzle out under its title.

use itertools::Itertools;
use quick_xml::escape::escape;

use super::digits::{classic_symbol, push_symbol, write_line};
use crate::formats::cut::is_plain_title;
use crate::formats::entry::{Context, Entry};
use crate::formats::fields::{quoted, spreadsheet_text};
use crate::formats::notation::{full_grid, one_line, words};
use crate::formats::symbols::{needs_stating, rectangle};
use crate::formats::text::decoded;
use crate::formats::title::{self, TITLE};
use crate::puzzle::{Alphabet, Cell, Grid, Puzzle};

fn push_line(out: &mut Vec<u8>, parts: &[&str]) {
    for part in parts {
        out.extend_from_slice(part.as_bytes());
    }
    out.push(b'\n');
}

/// A line of text above a puzzle. A spreadsheet needs it as one field.
pub fn note(text: &str, is_field: bool, out: &mut Vec<u8>) {
    match is_field {
        true => push_line(out, &[&quoted(text)]),
        false => push_line(out, &[text]),
    }
}

/// The line that holds the title, if any, as laid out by `line`. It says that it is a title if it
/// could be read as anything else.
fn title_line(puzzle: &Puzzle, line: impl Fn(&str) -> String, out: &mut Vec<u8>) {
    let Some(title) = puzzle.title() else { return };
    let plain = line(title);
    match title::in_field(title) == title && is_plain_title(&plain, title) {
        true => push_line(out, &[&plain]),
        false => push_line(out, &[&line(&title::quoted(TITLE, title))]),
    }
}

/// Notes what a reader could not tell from the rows.
fn notes(puzzle: &Puzzle, is_sheet: bool, out: &mut Vec<u8>) {
    let size = puzzle.size();
    // A row of 16 cells that repeats a digit looks like a whole 4×4.
    let repeats = |row: &[u8]| !row.iter().filter(|&&digit| digit != 0).all_unique();
    // With only low digits, it could be small grids side by side.
    let largest = puzzle.givens().digits().iter().copied().max().unwrap_or(0);
    let may_be_several = size >= 8
        && (is_sheet || size.is_multiple_of(2))
        && (1..=size / 2 + 1).contains(&largest.into());
    if may_be_several
        || (size > 9 && rectangle::may_pass_for_a_board(puzzle.givens()))
        || (size >= 16 && size.isqrt().pow(2) == size && puzzle.givens().rows().any(repeats))
    {
        push_line(out, &["# size=", &size.to_string()]);
    }
    if needs_stating(puzzle.givens(), puzzle.alphabet(), true) {
        push_line(out, &["# alphabet=", puzzle.alphabet().into()]);
    }
}

/// Appends the puzzle, its solution and its title as one line, if they read back from it.
pub fn labelled_line(puzzle: &Puzzle, solution: Option<&Grid>, out: &mut Vec<u8>) -> bool {
    let start = out.len();
    write_line(puzzle.givens(), puzzle.alphabet(), out);
    if let Some(solution) = solution {
        out.push(b' ');
        write_line(solution, puzzle.alphabet(), out);
    }
    let end_of_grids = out.len();
    if let Some(title) = puzzle.title() {
        out.push(b' ');
        out.extend_from_slice(title.as_bytes());
    }
    // This spares the reader for the usual line of a large collection.
    let is_usual = puzzle.is_classic()
        && puzzle.alphabet() == Alphabet::FromOne
        && solution.is_none_or(|grid| {
            grid.size() == 9 && grid.is_full() && !full_grid::is_region_map(grid.digits())
        })
        && one_line::plain_tail(&out[end_of_grids..]).map(words::label) == puzzle.title();
    let reads_back = is_usual || {
        let text = decoded(&out[start..]);
        let is_same = |entry: Entry| {
            entry.puzzle == Ok(puzzle.clone().with_setter(""))
                && entry.solution.and_then(|read| read.ok()).as_ref() == solution
        };
        !text.contains(char::is_control)
            && one_line::read(&text, &Context::default()).is_some_and(is_same)
    };
    match reads_back {
        true => out.push(b'\n'),
        false => out.truncate(start),
    }
    reads_back
}

/// Rows with spaces between cells and borders between boxes.
pub fn grid(puzzle: &Puzzle, out: &mut Vec<u8>) {
    title_line(puzzle, str::to_owned, out);
    notes(puzzle, false, out);
    let (shape, alphabet) = (puzzle.shape(), puzzle.alphabet());
    let width = alphabet.symbol(shape.size() as u8).len();
    let dashes = "-".repeat((width + 1) * shape.box_columns() + 1);
    let border = format!("+{dashes}").repeat(shape.box_rows());
    for (index, row) in puzzle.givens().rows().enumerate() {
        if index % shape.box_rows() == 0 {
            push_line(out, &[&border, "+"]);
        }
        for digits in row.chunks(shape.box_columns()) {
            out.push(b'|');
            for &digit in digits {
                out.push(b' ');
                push_symbol(digit, alphabet, width, out);
            }
            out.push(b' ');
        }
        push_line(out, &["|"]);
    }
    push_line(out, &[&border, "+\n"]);
}

/// The rows of overlapping grids, with spaces between cells and in the gaps.
pub fn board(puzzle: &Puzzle, out: &mut Vec<u8>) {
    title_line(puzzle, str::to_owned, out);
    let geometry = puzzle.geometry();
    for row in 0..geometry.rows() {
        let symbol = |column| match Cell::new(row, column) {
            cell if geometry.contains(cell) => puzzle.alphabet().symbol(puzzle.givens()[cell]),
            _ => " ".into(),
        };
        let symbols = (0..geometry.columns()).map(symbol).join(" ");
        // Among single grids, a gap at the end is all that shows the first row to be a board's.
        push_line(out, &[&symbols]);
    }
    out.push(b'\n');
}

/// A field for each cell.
pub fn spreadsheet(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let (givens, alphabet, size) = (puzzle.givens(), puzzle.alphabet(), puzzle.size());
    let row = |title: &str| quoted(&spreadsheet_text(title)) + &",".repeat(size - 1);
    title_line(puzzle, row, out);
    notes(puzzle, true, out);
    // An empty edge looks like a margin, so its corner gets a blank that can be seen.
    let reaches = |edge| {
        givens.filled().any(|(cell, _)| cell.row() == edge)
            && givens.filled().any(|(cell, _)| cell.column() == edge)
    };
    let is_classic = size <= 9 && alphabet == Alphabet::FromOne;
    let blank = if is_classic { b'0' } else { b'.' };
    let shown = [(0, 0), (size * size - 1, size - 1)]
        .map(|(index, edge)| (!reaches(edge)).then_some(index));
    for (start, row) in (0..).step_by(size).zip(givens.rows()) {
        for (index, &digit) in (start..).zip(row) {
            if shown.contains(&Some(index)) && digit == 0 {
                out.push(blank);
            }
            // A blank is written and taken back, because a branch on it would mispredict.
            push_symbol(digit, alphabet, 1, out);
            out.truncate(out.len() - usize::from(digit == 0));
            out.push(b',');
        }
        out.pop();
        out.push(b'\n');
    }
    out.push(b'\n');
}

/// SadMan's rows of nine characters, which are always the digits 1 to 9.
pub fn sdk(puzzle: &Puzzle, solution: Option<&Grid>, out: &mut Vec<u8>) {
    let rows = |grid: &Grid, out: &mut Vec<u8>| {
        for row in grid.rows() {
            out.extend(row.iter().copied().map(classic_symbol));
            out.push(b'\n');
        }
    };
    for (key, text) in [("#A", puzzle.setter()), ("#D", puzzle.title())] {
        if let Some(text) = text.map(title::in_field) {
            // `#Daily` would be a comment.
            let is_word = text.starts_with(char::is_lowercase);
            push_line(out, &[key, if is_word { " " } else { "" }, &text]);
        }
    }
    if solution.is_some() {
        push_line(out, &["[Puzzle]"]);
    }
    rows(puzzle.givens(), out);
    if let Some(solution) = solution {
        push_line(out, &["[Solution]"]);
        rows(solution, out);
    }
    out.push(b'\n');
}

/// OpenSudoku's `game` element.
pub fn game(puzzle: &Puzzle, solution: Option<&Grid>, out: &mut Vec<u8>) {
    let digits = |grid: &Grid| Vec::from_iter(grid.digits().iter().map(|digit| b'0' + digit));
    let mut attribute = |start: &str, value: &[u8]| {
        out.extend([start.as_bytes(), b"=\"", value, b"\""].concat());
    };
    attribute("  <game data", &digits(puzzle.givens()));
    if let Some(title) = puzzle.title() {
        attribute(" title", escape(title::in_field(title)).as_bytes());
    }
    if let Some(solution) = solution {
        attribute(" solution", &digits(solution));
    }
    push_line(out, &["/>"]);
}
