//! A table with a header and a puzzle in each row.

use std::borrow::Cow;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::columns::{Columns, PUZZLE, RULES, SETTER, SOLUTION, TITLE, VARIANT, named, with_word};
use super::{field, record};
use crate::formats::entry::{Context, Entry};
use crate::formats::fields::{self, unguarded};
use crate::formats::symbols::SHORTEST_LINE;
use crate::formats::table_row::{Header, TableRow};
use crate::puzzle::Puzzle;

#[derive(Clone)]
pub struct Table {
    pub header: Arc<Header>,
    columns: Columns,
    rules_column: Option<usize>,
    /// Whether the header leaves open which of several columns holds the puzzles.
    is_ambiguous: bool,
}

impl Table {
    /// The table that has `text` as its header and `row` as its first row, if they are such.
    pub fn of(text: &str, line: u64, row: &str) -> Option<Self> {
        let mut header = header(text, line)?;
        let names = header.fields(text).collect_vec();
        let column = |known: &[&str]| named(&names, known).or_else(|| with_word(&names, known[0]));
        let solution = column(SOLUTION);
        let (puzzle, is_ambiguous) = puzzle_column(&header, &names, row, solution)?;
        let other = |place: Option<usize>| place.filter(|&place| place != puzzle);
        let columns = Columns {
            puzzle,
            solution: other(solution),
            title: other(column(&TITLE[..1]).or(named(&names, TITLE))),
            setter: other(column(SETTER).or_else(|| with_word(&names, "author"))),
            variant: column(VARIANT),
        };
        let rules_column = other(named(&names, RULES));
        let is_read = |&place: &usize| columns.is_kept(place) || Some(place) == rules_column;
        header.puzzle_column = puzzle;
        header.read_columns = (0..names.len()).filter(is_read).collect();
        Some(Self {
            header: Arc::new(header),
            columns,
            rules_column,
            is_ambiguous,
        })
    }

    /// Whether `text` is a header, whatever follows it.
    pub fn is_header(text: &str) -> bool {
        // Each name of the puzzle column has a u.
        let header = memchr::memchr2(b'u', b'U', text.as_bytes()).and_then(|_| header(text, 1));
        header.is_some_and(|header| named(&header.fields(text).collect_vec(), PUZZLE).is_some())
    }

    pub fn delimiter(&self) -> u8 {
        self.header.delimiter
    }

    pub fn starts_with_puzzle(&self) -> bool {
        self.columns.puzzle == 0
    }

    /// Whether a row is just these cells and then, after `between`, their solution.
    #[inline]
    pub fn is_puzzle_and_solution(&self, cells: &[u8], between: &[u8]) -> bool {
        (self.columns.puzzle, self.columns.solution) == (0, Some(1))
            && between == [self.delimiter()]
            && !field::is_zero_filled(cells)
    }

    pub fn has_puzzle(&self, record: &str) -> bool {
        let field = self.header.fields(record).nth(self.columns.puzzle);
        field.is_some_and(|field| is_like_a_puzzle(&field))
    }

    /// Reads a record, and keeps all of it with the entry.
    pub fn read_row(&self, record: &str, line: u64, context: &Context) -> Entry {
        let mut entry = self.read(record, context).at(line);
        entry.row = Some(TableRow::alone(self.header.clone(), record, line));
        entry
    }

    pub fn read(&self, record: &str, context: &Context) -> Entry {
        let written: SmallVec<[Cow<str>; 8]> = self.header.fields(record).collect();
        let fields: SmallVec<[&str; 8]> = written.iter().map(|it| unguarded(it)).collect();
        let field =
            |column: Option<usize>| column.and_then(|at| fields.get(at)).map_or("", |it| it);
        if !field(self.rules_column).is_empty() && !context.is_answer {
            let cause = "this row has a column of rules, regions or cages, which a table cannot hold; put puzzle JSON or a link in its puzzle column";
            return Entry::failed(cause);
        } else if self.is_ambiguous {
            let cause =
                "this table has puzzles in several columns; head the one to read with \"puzzle\"";
            return Entry::failed(cause);
        }
        let puzzle = field(Some(self.columns.puzzle));
        let entry = match field(self.columns.solution) {
            "" => read_field(puzzle, context),
            solution if context.is_answer => read_field(solution, context),
            solution => read_field(puzzle, context).solved_by(|it| read_field(solution, it).puzzle),
        };
        self.columns.describe(entry, &fields, context)
    }
}

/// `text` as a header, unless it has one field, or cells in some field.
fn header(text: &str, line: u64) -> Option<Header> {
    let (delimiter, _) = fields::delimiter(text).or(text.contains('|').then_some((b'|', 1)))?;
    let header = Header {
        line,
        text: text.to_owned(),
        delimiter,
        puzzle_column: 0,
        read_columns: Vec::new(),
    };
    let is_cells = |name: Cow<str>| {
        is_like_a_puzzle(&name)
            || (name.len() >= SHORTEST_LINE && !name.contains(char::is_alphabetic))
    };
    (!header.fields(text).any(is_cells)).then_some(header)
}

/// The column of the puzzles, by its name or by what the first `row` has in it, and whether
/// another column has as good a claim.
fn puzzle_column(
    header: &Header,
    names: &[Cow<str>],
    row: &str,
    solution: Option<usize>,
) -> Option<(usize, bool)> {
    let values = header.fields(row).collect_vec();
    let has_known_name = named(names, SOLUTION).or(named(names, TITLE)).is_some();
    // Without a known name, only a row that has as many fields tells a header from a sentence.
    let is_cut_short = values.len() < names.len() && fields::has_odd_quotes(row);
    let fits = (names.len() == values.len() || is_cut_short)
        && (has_known_name || !header.text.contains(", "));
    let may_be_grid =
        |&at: &usize| fits && Some(at) != solution && values[at].len() > SHORTEST_LINE;
    let grids = (0..values.len()).filter(may_be_grid).filter_map(|place| {
        let puzzle = read_field(unguarded(&values[place]), &Context::default()).puzzle;
        Some((place, puzzle.ok()?))
    });
    let by_content = || {
        // Of two grids, a full one is the solution.
        let best = grids.min_set_by_key(|(place, puzzle)| {
            let is_unnamed = named(&names[*place..=*place], PUZZLE).is_none();
            (puzzle.givens().is_full(), is_unnamed)
        });
        let (place, first) = best.first()?;
        let is_rival =
            |(_, it): &(_, Puzzle)| it.givens() != first.givens() || it.rules() != first.rules();
        Some((
            *place,
            !first.givens().is_full() && best.iter().any(is_rival),
        ))
    };
    // A column called "Puzzle" may only number the puzzles.
    let is_short = |place| matches!(values.get(place).map(|it: &Cow<str>| it.len()), Some(1..8));
    match named(names, PUZZLE).filter(|_| has_known_name || values.len() > 1) {
        Some(place) if is_short(place) => by_content().or(Some((place, false))),
        Some(place) => Some((place, false)),
        None => {
            by_content().or_else(|| Some((with_word(names, PUZZLE[0]).filter(|_| fits)?, false)))
        }
    }
}

fn read_field(text: &str, context: &Context) -> Entry {
    match text.trim_start().starts_with(['[', '{']) {
        true => record::read(text.trim(), context),
        false => field::read(text, context),
    }
}

pub fn is_like_a_puzzle(field: &str) -> bool {
    field.len() >= 70 && !field.contains(' ')
}
