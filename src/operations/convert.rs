//! `convert`: puzzles that were read, written again. `select` and `validate` write theirs so too.
//!
//! Only a format that is asked for may drop a title or a stored solution, and whatever is dropped
//! is named.

use std::collections::BTreeSet;

use super::{Error, Setting};
use crate::formats::{Entry, Format, ReadError, TableRow};
use crate::puzzle::{Alphabet, Grid, Puzzle, listed};

/// Writes the puzzles of one batch.
pub struct Converter(Target);

enum Target {
    /// A format that may drop what it has no place for.
    Asked(Format),
    /// A format that must hold all of each puzzle.
    Whole(Format),
    /// A line where that holds all of the puzzle, and else JSON.
    LineOrJson,
    /// The rows of the table that this row is in.
    Table(TableRow),
}

impl Converter {
    /// Settles how a batch is written. Unless a format is `asked` for, it is `implied` by the name
    /// of the output, and a batch whose first puzzle stands in `table_row` stays that table.
    pub fn new(
        asked: Option<Format>,
        implied: Option<Format>,
        table_row: impl FnOnce() -> Option<TableRow>,
    ) -> Self {
        Self(match (asked, implied) {
            (Some(format), _) => Target::Asked(format),
            (None, None) => table_row().map_or(Target::LineOrJson, Target::Table),
            (None, Some(Format::Csv)) => {
                table_row().map_or(Target::Whole(Format::Csv), Target::Table)
            }
            (None, Some(format)) => Target::Whole(format),
        })
    }

    fn format(&self) -> Format {
        match self.0 {
            Target::Asked(format) | Target::Whole(format) => format,
            Target::LineOrJson | Target::Table(_) => Format::Line,
        }
    }

    /// What is written once before the puzzles.
    pub fn header(&self) -> Result<Vec<u8>, Error> {
        let mut header = self.format().header().as_bytes().to_vec();
        if let Target::Table(row) = &self.0 {
            (row.write_header(row.delimiter(), &mut header))
                .map_err(|error| Error::invalid(format!("line {}: {error}", error.line())))?;
        }
        Ok(header)
    }

    /// What is written once after them.
    pub fn footer(&self) -> &'static str {
        self.format().footer()
    }

    /// Appends the entry's puzzle with all that came with it, and adds to `losses` what the format
    /// has no place for. Returns the fault of a stored solution that was left out as unreadable.
    #[inline]
    pub fn run<'a>(
        &self,
        entry: &'a Entry,
        out: &mut Vec<u8>,
        losses: &mut Losses,
    ) -> Result<Option<&'a ReadError>, Error> {
        let puzzle = entry.puzzle.as_ref().map_err(Clone::clone)?;
        let row = entry.table_row();
        let stored = entry.solution.as_deref().map(Result::as_ref);
        let solution = stored.and_then(Result::ok);
        if let Target::Table(first) = &self.0 {
            let row = row.filter(|row| row.has_same_header(first));
            let row = row.ok_or_else(not_in_the_table)?;
            write_row(row, puzzle, solution, first.delimiter(), out)?;
            return Ok(None);
        }
        if !matches!(self.0, Target::Asked(Format::Line)) {
            entry.check_text()?;
        }
        self.write(puzzle, solution, out, losses)?;
        if entry.has_other_fields() {
            losses
                .parts
                .insert("ratings and other fields beside the cells");
        }
        losses.add_columns(row);
        Ok(stored.and_then(Result::err))
    }

    /// The same for a puzzle that came from no file.
    #[inline]
    pub fn write(
        &self,
        puzzle: &Puzzle,
        solution: Option<&Grid>,
        out: &mut Vec<u8>,
        losses: &mut Losses,
    ) -> Result<(), Error> {
        let written = match self.0 {
            Target::Asked(format) => format.write(puzzle, solution, out),
            Target::Whole(format) => format.write_whole(puzzle, solution, out),
            _ if puzzle.overlaps() => Format::Json.write(puzzle, solution, out),
            _ => (Format::Line.write_whole(puzzle, solution, out))
                .or_else(|_| Format::Json.write(puzzle, solution, out)),
        };
        written.map_err(Error::invalid)?;
        if let Target::Asked(format) = self.0 {
            losses.parts.extend(format.loses(puzzle, solution));
        }
        Ok(())
    }
}

/// Appends `row`. If it does not state all of its puzzle, as under `--rule`, it gets puzzle JSON.
#[inline]
fn write_row(
    row: &TableRow,
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    delimiter: u8,
    out: &mut Vec<u8>,
) -> Result<(), Error> {
    let start = out.len();
    row.write(delimiter, out)?;
    if puzzle.is_classic() && puzzle.alphabet() == Alphabet::FromOne && puzzle.unread().is_empty() {
        return Ok(());
    }
    // Any other may owe something to an option or a title, which reading its row back will show.
    let (mut table, mut json) = (Vec::new(), Vec::new());
    row.write_header(delimiter, &mut table)?;
    table.extend(&out[start..]);
    if String::from_utf8_lossy(&table).parse().as_ref() != Ok(puzzle) {
        (Format::Json.write(puzzle, solution, &mut json)).map_err(Error::invalid)?;
        out.truncate(start);
        row.write_with(String::from_utf8_lossy(&json).trim_end(), delimiter, out);
    }
    Ok(())
}

fn not_in_the_table() -> Error {
    Error::invalid("the output is a table, and this is no row under its header").remedy(
        "write the inputs one at a time, or give",
        [Setting::flag("format")],
    )
}

/// What a batch, or a part of one, has lost in the writing.
#[derive(Default)]
pub struct Losses {
    parts: BTreeSet<&'static str>,
    columns: BTreeSet<String>,
    /// A row of the last table whose columns were noted.
    table: Option<TableRow>,
}

impl Losses {
    /// Adds those of another part of the batch.
    pub fn add(&mut self, other: Self) {
        self.parts.extend(other.parts);
        self.columns.extend(other.columns);
    }

    /// As in `the setter and the title`, if there are any.
    pub fn in_words(&self) -> Option<String> {
        let parts = self.parts.iter().map(|part| format!("the {part}"));
        let columns = (self.columns.iter()).map(|name| format!("the column {name:?}"));
        let all = Vec::from_iter(parts.chain(columns));
        (!all.is_empty()).then(|| listed(all))
    }

    #[inline]
    fn add_columns(&mut self, row: Option<&TableRow>) {
        let is_new = |row: &&TableRow| !(self.table.iter()).any(|last| last.has_same_header(row));
        if let Some(row) = row.filter(is_new) {
            self.columns.extend(row.other_columns());
            self.table = Some(row.clone());
        }
    }
}
