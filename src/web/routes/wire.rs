//! The values that several routes take from the page or give to it.

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sudoku_ilp::formats::{Format, ReadError, read_all};
use sudoku_ilp::puzzle::{Clue, Geometry, Rule};
use sudoku_ilp::render::lesson::Theme;
use sudoku_ilp::render::{Picture, svg};
use sudoku_ilp::{Cell, Grid, Puzzle};

use crate::web::call::{Answer, Call, Parsed};
use crate::web::refusal::Refusal;

/// Above this size, neither a thumbnail nor a cell's candidates could be read.
pub const LARGEST_IN_SMALL_PRINT: usize = 25;

/// A request's puzzle, with the solution that its file stored.
pub struct Stored {
    pub puzzle: Puzzle,
    pub solution: Option<Result<Grid, ReadError>>,
}

impl Stored {
    pub fn of(call: &Call) -> Answer<Self> {
        #[derive(Deserialize)]
        struct Request {
            puzzle: Parsed<String>,
        }
        let entry = read_all(&call.json::<Request>()?.puzzle.0).swap_remove(0);
        Ok(Self {
            puzzle: entry.puzzle.map_err(Refusal::malformed)?,
            solution: entry.solution.map(|stored| *stored),
        })
    }
}

/// Rows of digits, with 0 for a blank.
pub type Rows = Vec<Vec<u8>>;

pub fn rows(grid: &Grid) -> Rows {
    grid.rows().map(Vec::from).collect()
}

/// Something for each place of the rectangle that bounds the board, row by row. Gaps get the default.
pub fn by_place<T: Default>(geometry: &Geometry, of_cell: impl Fn(Cell) -> T) -> Vec<T> {
    let of_place = |(row, column)| match Cell::new(row, column) {
        cell if geometry.contains(cell) => of_cell(cell),
        _ => T::default(),
    };
    iproduct!(0..geometry.rows(), 0..geometry.columns())
        .map(of_place)
        .collect()
}

/// A name for a clue that stays the same while others are added and erased.
pub fn clue_id(clue: &Clue) -> String {
    let data = serde_json::to_string(clue.rule).expect("a rule has only text for keys");
    format!("{} {data}", clue.rule.name())
}

/// The puzzle's rules by name, with the number of clues where there are several.
pub fn rule_labels(puzzle: &Puzzle) -> Vec<String> {
    let label = |(count, name): (usize, &str)| match count {
        1 => name.to_owned(),
        _ => format!("{name} ×{count}"),
    };
    let names = puzzle.rules().iter().map(|rule| rule.name());
    let grids = puzzle
        .overlaps()
        .then(|| format!("{} grids", puzzle.geometry().corners().len()));
    grids
        .into_iter()
        .chain(names.dedup_with_count().map(label))
        .collect()
}

/// The names of the flags that this board can have.
pub fn fitting_flags(board: &Geometry) -> Vec<&'static str> {
    let fits = |flags| Puzzle::on(board).with_rules(flags).is_ok();
    let names = Rule::names();
    names
        .filter(|name| Rule::parse(name).is_ok_and(fits))
        .collect()
}

pub fn puzzle_json(puzzle: &Puzzle, solution: Option<&Grid>) -> Answer<Vec<u8>> {
    let mut text = Vec::new();
    Format::Json.write(puzzle, solution, &mut text)?;
    Ok(text)
}

/// A puzzle as the page edits it, and the symbols of its digits.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Editable {
    #[cfg_attr(test, ts(type = "Puzzle"))]
    puzzle: Value,
    symbols: Vec<String>,
}

impl Editable {
    pub fn new(puzzle: &Puzzle, stored_solution: Option<&Grid>) -> Answer<Self> {
        let symbol = |digit| puzzle.alphabet().symbol(digit).into_string();
        Ok(Self {
            puzzle: serde_json::from_slice(&puzzle_json(puzzle, stored_solution)?)?,
            symbols: puzzle.shape().digits().map(symbol).collect(),
        })
    }
}

/// A puzzle to choose from a list, or in `about` the reason why some text is none.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    editable: Option<Editable>,
    about: String,
    drawing: Option<String>,
    rules: Vec<String>,
    /// What could not be read beside the puzzle.
    pub warning: Option<String>,
}

impl Card {
    pub fn new(puzzle: &Puzzle, stored_solution: Option<&Grid>, about: String) -> Answer<Self> {
        let legible = puzzle.size() <= LARGEST_IN_SMALL_PRINT;
        Ok(Self {
            editable: Some(Editable::new(puzzle, stored_solution)?),
            about,
            drawing: legible.then(|| svg::draw(&Picture::new(puzzle)).into_string()),
            rules: rule_labels(puzzle),
            warning: None,
        })
    }

    pub fn unreadable(about: String) -> Self {
        Self {
            about,
            ..Self::default()
        }
    }
}

/// The cells of a grid that break a rule, and the first few faults in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clashes {
    cells: Vec<Cell>,
    count: usize,
    first: Vec<String>,
}

impl Clashes {
    pub fn new(puzzle: &Puzzle, grid: &Grid) -> Self {
        let all = puzzle.violations(grid);
        let (cells, first) = (all.iter().flat_map(|one| &*one.cells), all.iter().take(3));
        Self {
            cells: cells.copied().unique().collect(),
            count: all.len(),
            first: first.map(|one| one.describe(puzzle.alphabet())).collect(),
        }
    }
}

/// A lesson or a page of feedback in the workbench's theme, if the user has chosen one.
pub fn themed(page: String, theme: Option<Theme>) -> String {
    theme.map(|theme| theme.apply(&page)).unwrap_or(page)
}

/// A page that the host keeps, to be opened in a tab of its own.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageAddress {
    pub url: String,
}
