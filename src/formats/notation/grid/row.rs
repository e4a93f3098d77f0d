//! A line that may be a row of a grid.

use compact_str::CompactString;
use itertools::Itertools;

use crate::formats::entry::Context;
use crate::formats::error::ReadError;
use crate::formats::symbols::{self, Cells, EMPTY, SHORTEST_LINE, is_usually_blank};
use crate::puzzle::{Alphabet, Puzzle};

/// The sizes that are looked for inside a wider spreadsheet.
pub const USUAL_SIZES: [usize; 5] = [4, 6, 9, 16, 25];

/// Those that are looked for beside labels, which include the boards of a twodoku and a samurai.
pub const LABELLED_SIZES: [usize; 7] = [4, 6, 9, 15, 16, 21, 25];

/// The gap that a blank line makes. That of a border is 1.
pub const BLANK_LINE: usize = 4;

pub const PENCIL_MARKS: &str = "this is a pencil-mark grid, whose marks may be a player's notes or a rule; if they are a rule, write them as one line of 729 characters";

/// What a line's cells can be. Sixteen cells, for one, are a row of a 16×16 or a whole 4×4.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    OnlyRow,
    Either,
    /// They repeat a digit, as no row would.
    OnlyPuzzle,
}

#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub cells: Cells,
    /// How strongly blank lines and borders part it from the row above.
    pub gap: usize,
    /// Its gap, or far more if it is unlike the row above.
    pub parting: usize,
    /// Whether it has a field for each cell.
    pub is_delimited: bool,
    /// Whether some cell is an empty field, which may be a margin.
    pub has_empty_field: bool,
    /// Whether it holds a character that a grid of its width cannot.
    pub has_strays: bool,
    pub has_pencil_marks: bool,
    /// Whether the border above it holds cage sums.
    pub is_under_sums: bool,
    /// Whether its cells come in groups of different lengths.
    pub is_uneven: bool,
    /// Its text, if it could be a title.
    pub text: CompactString,
}

impl Row {
    /// A line with no word in it that is no sound row. Its neighbours show whether it is a title.
    pub fn of_figures(text: &str, line: u64) -> Self {
        Self {
            line,
            cells: Cells::of_characters(&text.replace(' ', "")),
            has_strays: true,
            is_uneven: text.contains(' '),
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether a spreadsheet has nothing in this row.
    pub fn is_empty(&self) -> bool {
        self.has_empty_field && self.cells.symbols.iter().all(|&symbol| symbol == EMPTY)
    }

    pub fn is_full(&self) -> bool {
        !self
            .cells
            .symbols
            .iter()
            .any(|&symbol| is_usually_blank(symbol))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.width(), self.has_strays) == (other.width(), other.has_strays)
    }

    /// The places of the cells that are no empty field.
    pub fn filled_columns(&self) -> impl Iterator<Item = usize> {
        self.cells
            .symbols
            .iter()
            .positions(|&symbol| symbol != EMPTY)
    }

    /// Its filled cells alone, under this gap.
    pub fn without_empty_fields(&self, gap: usize) -> Self {
        let mut row = Self {
            gap,
            has_empty_field: false,
            ..self.clone()
        };
        row.cells.symbols.retain(|symbol| *symbol != EMPTY);
        row
    }

    /// Whether it is all `-`, `_`, `*` or spaces, and so may be a border or a row of blanks.
    pub fn is_ruling(&self) -> bool {
        let symbols = &self.cells.symbols;
        !self.is_delimited
            && symbols.first().is_some_and(|first| b"-_* ".contains(first))
            && symbols.iter().all_equal()
    }

    /// Whether this ruling is as wide as `neighbour`, and made of its blanks.
    pub fn is_blank_row_of(&self, neighbour: &Self) -> bool {
        self.width() == neighbour.width()
            && neighbour.cells.symbols.contains(&self.cells.symbols[0])
    }

    /// Whether it may only number or letter the columns.
    pub fn is_header(&self) -> bool {
        let labels = self
            .cells
            .symbols
            .iter()
            .copied()
            .filter(|&symbol| symbol != EMPTY);
        // Without spaces, 1 to 9 are more often the first row of a solution.
        let may_count = self.cells.separated
            || (self.width() <= 9 && self.cells.symbols.first() != Some(&b'1'));
        may_count && counts_up(labels.clone()) && {
            let count = labels.count();
            count == self.width()
                || (LABELLED_SIZES.contains(&count) && 2 * count > self.width() + 3)
        }
    }

    /// The least that its largest digit can be, in any alphabet.
    pub fn largest_digit(&self) -> usize {
        let filled = self
            .cells
            .symbols
            .iter()
            .filter(|&&symbol| !is_usually_blank(symbol));
        let digit = |&symbol: &u8| {
            symbols::number(symbol).or(symbol.is_ascii_alphabetic().then_some(symbol & 31))
        };
        filled.filter_map(digit).max().map_or(0, usize::from)
    }

    pub fn has_large_digit(&self) -> bool {
        self.cells
            .symbols
            .iter()
            .any(|&symbol| symbol > b'9' && !is_usually_blank(symbol))
    }

    pub fn fit(&self) -> Fit {
        let size = self.width().isqrt();
        if size < 4 || size * size != self.width() || self.is_uneven {
            return Fit::OnlyRow;
        }
        let filled = self
            .cells
            .symbols
            .iter()
            .filter(|&&symbol| !is_usually_blank(symbol));
        if !filled.clone().map(u8::is_ascii_alphabetic).all_equal() {
            return Fit::OnlyRow;
        }
        let (mut seen, mut repeats) = (0_u128, false);
        for &symbol in filled {
            let digit = symbols::number(symbol).unwrap_or(symbol & 31);
            if usize::from(digit) > size {
                return Fit::OnlyRow;
            }
            repeats |= seen >> digit & 1 == 1;
            seen |= 1 << digit;
        }
        if repeats {
            Fit::OnlyPuzzle
        } else {
            Fit::Either
        }
    }

    /// Whether the row, standing alone, can be passed over. It has no run of cells to lose.
    pub fn may_be_title(&self) -> bool {
        let symbols = &self.cells.symbols;
        let blanks = symbols::count(symbols, symbols::is_blank);
        let letters = symbols::count(symbols, |symbol| symbol.is_ascii_alphabetic());
        match self.width() {
            _ if self.is_header() => true,
            width @ ..SHORTEST_LINE if blanks == width => true,
            ..36 if self.is_uneven && blanks == 0 => true,
            width if self.has_strays => {
                width < SHORTEST_LINE || letters * 4 > width || self.has_empty_field
            }
            9 | SHORTEST_LINE.. => false,
            width => width < 6 || blanks < 3,
        }
    }

    /// Whether a grid as wide as this row could hold it.
    pub fn is_plausible(&self) -> bool {
        let numbers = self
            .cells
            .symbols
            .iter()
            .filter_map(|&symbol| symbols::number(symbol));
        !self.has_strays
            && !self.is_uneven
            && usize::from(numbers.max().unwrap_or(0)) <= self.width().max(9)
    }

    /// The row as a whole puzzle.
    pub fn puzzle(&self, stated: Option<Alphabet>, context: &Context) -> Result<Puzzle, ReadError> {
        let puzzle = self.cells.puzzle(stated, context);
        match puzzle {
            _ if self.has_pencil_marks => Err(PENCIL_MARKS.into()),
            Ok(_) if self.is_uneven => Err(
                "spaces break the line of cells into uneven parts; write a blank as . or 0".into(),
            ),
            puzzle => puzzle,
        }
        .map_err(|fault| fault.at(self.line))
    }
}

/// Whether `symbols` count up from 0, 1 or A. Some tools leave out the letter I.
pub fn counts_up(symbols: impl Iterator<Item = u8>) -> bool {
    let mut values =
        symbols.map(|symbol| symbols::number(symbol).unwrap_or(symbol.to_ascii_uppercase()));
    let Some(mut last) = values.next().filter(|first| matches!(first, 0 | 1 | b'A')) else {
        return false;
    };
    values.all(|next| {
        let previous = std::mem::replace(&mut last, next);
        previous.checked_add(1) == Some(next) || (previous, next) == (b'H', b'J')
    })
}

/// How many cells no grid of this width could hold, or `None` if so many that these are words.
pub fn strays(row: &Row) -> Option<usize> {
    let symbols = &row.cells.symbols[..];
    let is_plain = |symbol: u8| is_usually_blank(symbol) || symbols::number(symbol).is_some();
    let others = symbols.iter().filter(|&&symbol| !is_plain(symbol)).count();
    if others == 0 || row.fit() != Fit::OnlyRow {
        return Some(0);
    }
    if others < symbols.len()
        && symbols
            .iter()
            .all(|&symbol| is_plain(symbol) || symbol.eq_ignore_ascii_case(&b'o'))
    {
        return (others == 1 || symbols.len() >= 9 || !row.is_uneven)
            .then_some(usize::from(symbols.len() < 15));
    }
    let mut seen = [false; 32];
    let is_stray = |&&symbol: &&u8| {
        let place = usize::from(symbol & 31);
        let repeats = !row.cells.separated
            && symbols.len() <= 36
            && symbol.is_ascii_alphabetic()
            && std::mem::replace(&mut seen[place], true);
        !is_plain(symbol) && (!symbol.is_ascii_alphabetic() || place > symbols.len() || repeats)
    };
    let strays = symbols.iter().filter(is_stray).count();
    let is_words = strays * 4 > symbols.len() || (row.is_uneven && others * 4 > symbols.len());
    (!is_words).then_some(strays)
}

/// The width that most of the filled rows have.
pub fn usual_width(rows: &[Row]) -> Option<usize> {
    let widths = rows.iter().filter(|row| !row.is_empty()).map(Row::width);
    // Boyer and Moore's vote leaves the only width that can have a majority.
    let (usual, lead) = widths
        .clone()
        .fold((0, 0), |(usual, lead), width| match lead {
            0 => (width, 1),
            _ if width == usual => (usual, lead + 1),
            _ => (usual, lead - 1),
        });
    let is_unanimous = lead == rows.len();
    let has_majority = || 2 * widths.clone().filter(|&w| w == usual).count() > widths.count();
    (lead > 0 && (is_unanimous || has_majority())).then_some(usual)
}
