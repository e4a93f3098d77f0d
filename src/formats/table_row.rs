//! The row of a table that a puzzle came from, kept so that it can be written back whole.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::error::{ReadError, not_utf8};
use super::fields::{Fields, inert, unguarded, write_record};
use super::text::{all, cleaned, decoded, line_ends};

/// The first row of a table.
#[derive(Debug)]
pub(super) struct Header {
    pub line: u64,
    pub text: String,
    pub delimiter: u8,
    pub puzzle_column: usize,
    /// The columns of the puzzle, its solution, its title, its setter and its rules.
    pub read_columns: Vec<usize>,
}

impl Header {
    /// The fields of one of the table's records, as they were written.
    pub fn fields<'a>(&self, record: &'a str) -> Fields<'a> {
        let is_framed = self.delimiter == b'|' && self.text.starts_with('|');
        let inside = || record.trim().strip_prefix('|')?.strip_suffix('|');
        Fields::new(
            is_framed.then(inside).flatten().unwrap_or(record),
            self.delimiter,
        )
    }
}

/// Consecutive rows. They share one allocation, which counts in a table of millions.
pub(super) struct Records {
    pub header: Arc<Header>,
    pub first_line: u64,
    pub bytes: Vec<u8>,
}

/// The row of a table that a puzzle came from, with every column.
///
/// ```
/// use sudoku_ilp::formats::read_all;
///
/// let entries = read_all("Puzzle;Fee\n..1.4.......13..;2,50\n");
/// let (row, mut out) = (entries[0].table_row().unwrap(), Vec::new());
/// row.write_header(b',', &mut out)?;
/// row.write(b',', &mut out)?;
/// assert_eq!(out, b"Puzzle,Fee\n..1.4.......13..,\"2,50\"\n");
/// # Ok::<(), sudoku_ilp::formats::ReadError>(())
/// ```
#[derive(Clone)]
pub struct TableRow {
    records: Arc<Records>,
    range: Range<u32>,
}

impl TableRow {
    #[inline]
    pub(super) fn new(records: Arc<Records>, range: Range<usize>) -> Self {
        let range = range.start as u32..range.end as u32;
        Self { records, range }
    }

    pub(super) fn alone(header: Arc<Header>, record: &str, first_line: u64) -> Self {
        let records = Records {
            header,
            first_line,
            bytes: record.into(),
        };
        Self::new(Arc::new(records), 0..record.len())
    }

    fn bytes(&self) -> &[u8] {
        &self.records.bytes[self.range.start as usize..self.range.end as usize]
    }

    fn values(&self, record: &str) -> Vec<String> {
        let fields = self.records.header.fields(record);
        fields.map(|field| unguarded(&field).to_owned()).collect()
    }

    /// The names of the columns.
    fn names(&self) -> Vec<String> {
        self.values(&self.records.header.text)
    }

    /// The names of the columns that hold neither the puzzle nor its solution, title or setter.
    pub fn other_columns(&self) -> Vec<String> {
        let is_other = |(place, name): &(usize, String)| {
            !name.is_empty() && !self.records.header.read_columns.contains(place)
        };
        let others = self.names().into_iter().enumerate().filter(is_other);
        others.map(|(_, name)| name).collect()
    }

    /// The text in each column.
    pub fn fields(&self) -> Vec<String> {
        self.values(&cleaned(&decoded(self.bytes())))
    }

    /// The comma, semicolon or tab that the table uses. It is a comma for Markdown and workbooks.
    pub fn delimiter(&self) -> u8 {
        match self.records.header.delimiter {
            b'|' => b',',
            delimiter => delimiter,
        }
    }

    /// Whether the two rows fit under one header.
    pub fn has_same_header(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.records.header, &other.records.header) || self.names() == other.names()
    }

    /// Appends the header as a line of CSV. It fails if the text was not UTF-8.
    pub fn write_header(&self, delimiter: u8, out: &mut Vec<u8>) -> Result<(), ReadError> {
        let header = &self.records.header;
        self.write_record(&header.text, delimiter, out)
            .map_err(|error| error.at(header.line))
    }

    /// Appends the row as a line of CSV, with `'` before any field that would run as a formula.
    /// It fails if the text was not UTF-8.
    pub fn write(&self, delimiter: u8, out: &mut Vec<u8>) -> Result<(), ReadError> {
        let is_plain =
            |byte: u8| byte.is_ascii_alphanumeric() | (byte == b'.') | (byte == delimiter);
        if delimiter == self.records.header.delimiter && all(self.bytes(), is_plain) {
            out.extend_from_slice(self.bytes());
            out.push(b'\n');
            return Ok(());
        }
        let written = self.write_record(&cleaned(&decoded(self.bytes())), delimiter, out);
        let before = &self.records.bytes[..self.range.start as usize];
        written.map_err(|error| error.at(self.records.first_line + line_ends(before) as u64))
    }

    /// The same with other text in the puzzle's column.
    pub(crate) fn write_with(&self, puzzle: &str, delimiter: u8, out: &mut Vec<u8>) {
        let mut fields = self.fields();
        fields[self.records.header.puzzle_column] = puzzle.into();
        write_record(
            fields.into_iter().map(|it| inert(it.into())),
            delimiter,
            out,
        );
    }

    fn write_record(&self, text: &str, delimiter: u8, out: &mut Vec<u8>) -> Result<(), ReadError> {
        not_utf8(text, "row").map_or(Ok(()), Err)?;
        write_record(self.records.header.fields(text).map(inert), delimiter, out);
        Ok(())
    }
}

impl PartialEq for TableRow {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_header(other) && self.fields() == other.fields()
    }
}

impl Eq for TableRow {}

impl fmt::Debug for TableRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map()
            .entries(self.names().iter().zip(self.fields()))
            .finish()
    }
}
