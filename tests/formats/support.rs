//! Puzzles to read, and ways to say what was read.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use sudoku_ilp::formats::{Entry, Format, ReadOptions, Reader, read_all, write_line};
use sudoku_ilp::puzzle::Alphabet;
use sudoku_ilp::{Grid, Puzzle};

pub const A: &str =
    "..6.......8.649...3.1....9.....1453.537..2..9..9..3.2....3.5...8.....7...62..18..";
pub const A_SOLVED: &str =
    "496137285285649371371528496628914537537862149149753628714385962853296714962471853";
pub const B: &str =
    ".....3.79.6.85.....1.7....4.239.1..6.8...57....9.8......6..891......2.6.2..647.5.";
/// Its second row is empty.
pub const C: &str =
    "9.4....85..........1..2..4.895..7..24...62.5.....89.37.4..36.....2..4.76367.1....";

pub fn sample_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/samples")
        .join(name)
}

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(sample_path(name)).unwrap()
}

pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Vec<Entry> {
    Reader::new(Cursor::new(bytes.to_vec()), options.clone()).collect()
}

pub fn titles(text: &str) -> Vec<String> {
    let title = |entry: Entry| entry.puzzle.unwrap().title().unwrap_or("").to_owned();
    read_all(text).into_iter().map(title).collect()
}

pub fn puzzle(text: &str) -> Puzzle {
    text.parse()
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The puzzle after it was saved as puzzle JSON.
pub fn through_json(puzzle: &Puzzle) -> Puzzle {
    let mut saved = Vec::new();
    Format::Json.write(puzzle, None, &mut saved).unwrap();
    self::puzzle(str::from_utf8(&saved).unwrap())
}

pub fn line(grid: &Grid) -> String {
    let mut out = Vec::new();
    write_line(grid, Alphabet::usual(grid.size()), &mut out);
    String::from_utf8(out).unwrap()
}

/// Each entry as its cells, or as `line N: cause`.
pub fn told(entries: &[Entry]) -> Vec<String> {
    let tell = |entry: &Entry| match &entry.puzzle {
        Ok(puzzle) => line(puzzle.givens()),
        Err(error) => format!("line {}: {error}", error.line()),
    };
    entries.iter().map(tell).collect()
}

/// Asserts that each entry is the expected line of cells, or an error with the expected words.
#[track_caller]
pub fn assert_reads(text: &str, expected: &[&str]) {
    let found = told(&read_all(text));
    let fits = |(found, expected): (&String, &&str)| {
        found == expected || (found.starts_with("line ") && found.contains(expected))
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(fits),
        "{text}\nfound {found:#?}\nexpected {expected:#?}"
    );
}

/// The rows of a 9×9, each cell joined to the next by `between` and each blank written as `blank`.
pub fn rows(cells: &str, between: &str, blank: &str) -> Vec<String> {
    let row = |row: &[u8]| {
        row.iter()
            .map(|&cell| char::from(cell).to_string().replace('.', blank))
            .join(between)
    };
    cells.as_bytes().chunks(9).map(row).collect()
}

pub fn grid(cells: &str, between: &str, blank: &str) -> String {
    rows(cells, between, blank).join("\n") + "\n"
}
