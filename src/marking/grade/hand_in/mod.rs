//! A student's model on the standard binaries.

mod definition;
mod group;
mod objective;

pub use group::{Group, places_of, rows_of, union};

use itertools::Itertools;

use super::rows::{between, bounding, fixing};
use super::standard::{Standard, places_by_cell};
use crate::ilp::matrix::{Bounds, Column, Matrix, Row, is_empty, is_whole};
use crate::marking::names::Reading;
use crate::puzzle::{Cell, Grid};
use definition::Definitions;

/// Where a row comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    /// The file has it.
    Written,
    /// Bounds in the file that keep a digit out of a cell.
    Bounds,
    /// The value of a variable that the file does not have: that of a given, or else 0.
    ///
    /// Pyomo leaves out a variable that is fixed, and moves its value to the right side. Some
    /// students do the same themselves, or make no variable for a digit that is ruled out.
    Absent,
    /// Ties a variable for a cell's digit to binaries, which the file does not have.
    Link,
    /// The objective is as good as at a solution.
    Objective,
}

#[derive(Clone)]
pub struct HandIn<'a> {
    /// What it is compared with.
    pub standard: &'a Standard,
    /// All of the file.
    pub matrix: Matrix,
    /// One for each row.
    pub kinds: Vec<RowKind>,
    /// The columns that hold the grid in the file: its binaries, or its variable for each cell.
    pub own: Vec<(usize, Cell)>,
    /// For the latter, what must be added to a value to get its digit.
    pub value_offset: Option<f64>,
    /// The file's columns, with those in `own` made whole numbers within their range.
    pub columns: Vec<Column>,
    pub definitions: Definitions,
    pub groups: Vec<Group>,
    /// For each cell, the places of the groups that have it.
    groups_by_cell: Vec<Vec<usize>>,
    /// Groups such as `0 >= 1`, which is how a clue that no digits meet may be stated.
    without_cells: Vec<usize>,
}

impl<'a> HandIn<'a> {
    /// The model with its objective ignored.
    pub fn new(file: &Matrix, reading: &Reading, standard: &'a Standard) -> Self {
        let mut hand_in = Self::renumbered(file, reading, standard);
        match hand_in.value_offset {
            Some(_) => hand_in.link_values(),
            None => hand_in.state_absent(),
        }
        hand_in.state_empty_ranges();
        hand_in.definitions = Definitions::of(&hand_in.matrix, &standard.binaries);
        hand_in.state_bounds();
        hand_in.grouped()
    }

    fn grouped(mut self) -> Self {
        let mut imposed = self.matrix.clone();
        let (least, most) = self.range();
        for &(column, _) in &self.own {
            let column = &mut imposed.columns[column];
            (column.lower, column.upper, column.integer) = (least, most, true);
        }
        imposed.infer_integers();
        self.columns = imposed.columns;
        self.groups = Group::all(&self);
        let has_no_cell = |group: &Group| group.cells.is_empty();
        self.without_cells = self.groups.iter().positions(has_no_cell).collect();
        let cells = self.groups.iter().map(|group| &group.cells);
        self.groups_by_cell = places_by_cell(self.standard.geometry(), cells);
        self
    }

    /// The groups that have any of `cells`, in order.
    pub fn groups_on(&self, cells: &[Cell]) -> Vec<&Group> {
        let indices = self.standard.geometry().indices(cells);
        let places = indices.flat_map(|at| &self.groups_by_cell[at]).sorted();
        places.dedup().map(|&place| &self.groups[place]).collect()
    }

    /// Those that have no other cells.
    pub fn groups_within(&self, cells: &[Cell]) -> Vec<&Group> {
        let mut groups = self.groups_on(cells);
        groups.retain(|group| group.cells.iter().all(|c| cells.binary_search(c).is_ok()));
        groups.extend(self.without_cells.iter().map(|&place| &self.groups[place]));
        groups
    }

    /// The matrix with the rows that `keep` accepts, by their places and kinds.
    pub fn with_rows(&self, keep: impl Fn(usize, RowKind) -> bool) -> Matrix {
        let rows = self.matrix.rows.iter().zip(&self.kinds).enumerate();
        let kept = rows.filter(|&(place, (_, &kind))| keep(place, kind));
        Matrix {
            columns: self.matrix.columns.clone(),
            rows: kept.map(|(_, (row, _))| row.clone()).collect(),
            ..Matrix::default()
        }
    }

    /// `grid` in the binaries and in the variables that they define.
    pub fn point(&self, grid: &Grid) -> Vec<f64> {
        let mut point = self.standard.binaries.point(grid);
        point.resize(self.columns.len(), 0.0);
        self.definitions.fill(point)
    }

    /// The columns in `own` whose cells have no given.
    pub fn blank_columns(&self) -> impl Iterator<Item = usize> {
        let is_blank = |own: &&(usize, Cell)| self.standard.given(own.1) == 0;
        self.own.iter().filter(is_blank).map(|own| own.0)
    }

    /// The least and the greatest value that the columns in `own` may have.
    pub fn range(&self) -> Bounds {
        let greatest = f64::from(self.standard.geometry().greatest_digit());
        self.value_offset
            .map_or((0.0, 1.0), |by| (1.0 - by, greatest - by))
    }

    /// `columns`, in which `strays` may leave their range by one step if the file lets them.
    pub fn widened(&self, strays: impl Iterator<Item = usize>) -> Vec<Column> {
        let mut columns = self.columns.clone();
        for place in strays {
            let (column, written) = (&mut columns[place], &self.matrix.columns[place]);
            column.lower = written.lower.max(column.lower - 1.0);
            column.upper = written.upper.min(column.upper + 1.0);
        }
        columns
    }

    fn renumbered(file: &Matrix, reading: &Reading, standard: &'a Standard) -> Self {
        let binaries = &standard.binaries;
        let mut columns = vec![Column::binary(""); binaries.count()];
        let (mut places, mut own) = (vec![None; file.columns.len()], Vec::new());
        // `x_01_1_1` and `x_1_1_1` are two variables, and only the first can have that meaning.
        let variables = reading.variables();
        for (place, cell, digit) in variables.unique_by(|&(_, cell, digit)| (cell, digit)) {
            let column = digit.map_or(columns.len(), |digit| binaries.of(cell, digit));
            columns.resize(columns.len().max(column + 1), Column::binary(""));
            columns[column] = file.columns[place].clone();
            places[place] = Some(column);
            own.push((column, cell));
        }
        own.sort_by_key(|&(column, cell)| (cell, column));
        let auxiliary = |(place, column): (Option<usize>, &Column)| {
            place.unwrap_or_else(|| {
                columns.push(column.clone());
                columns.len() - 1
            })
        };
        let places = Vec::from_iter(places.into_iter().zip(&file.columns).map(auxiliary));
        let moved =
            |terms: &[(usize, f64)]| terms.iter().map(|&(j, a)| (places[j], a)).collect_vec();
        let row = |row: &Row| Row::new(row.name.clone(), row.lower, moved(&row.terms), row.upper);
        Self {
            standard,
            matrix: Matrix {
                columns,
                rows: file.rows.iter().map(row).collect(),
                objective: moved(&file.objective),
                maximise: file.maximise,
            },
            kinds: vec![RowKind::Written; file.rows.len()],
            own,
            value_offset: reading.value_offset(),
            columns: Vec::new(),
            definitions: Definitions::default(),
            groups: Vec::new(),
            groups_by_cell: Vec::new(),
            without_cells: Vec::new(),
        }
    }

    fn push(&mut self, kind: RowKind, row: Row) {
        self.matrix.rows.push(row);
        self.kinds.push(kind);
    }

    /// An auxiliary variable that can take no value makes the model infeasible, even if it is in no
    /// row. The proofs look only at rows, so it gets one.
    fn state_empty_ranges(&mut self) {
        for place in self.standard.binaries.count()..self.matrix.columns.len() {
            let column = &self.matrix.columns[place];
            if is_empty(column.range()) {
                let mut row = bounding(place, (column.lower, column.upper));
                row.name = format!("{} <= {} <= {}", row.lower, column.name, row.upper).into();
                self.push(RowKind::Written, row);
            }
        }
    }

    /// Makes a row of any bounds that keep a digit out of a cell, such as those of a given, and
    /// leaves their variable the range that the digits need.
    fn state_bounds(&mut self) {
        let is_fixed = |column: &Column| column.lower == column.upper && is_whole(column.lower);
        let own = self.own.iter().map(|&(column, _)| (column, self.range()));
        for (place, (least, most)) in own.chain(self.definitions.ranges()).collect_vec() {
            let column = &mut self.matrix.columns[place];
            if !column.allows(least) || !column.allows(most) {
                let row = bounding(place, (column.lower, column.upper));
                // Nothing can be told of the type of a variable that is fixed.
                column.integer |= is_fixed(column) && is_whole(least);
                (column.lower, column.upper) = (column.lower.min(least), column.upper.max(most));
                self.push(RowKind::Bounds, row);
            }
        }
    }

    /// Whether the file lacks `binary`, though it has binaries for the grid.
    pub fn lacks(&self, binary: usize) -> bool {
        self.value_offset.is_none() && self.matrix.columns[binary].name.is_empty()
    }

    fn state_absent(&mut self) {
        let givens = self.standard.binaries.point(self.standard.puzzle.givens());
        for binary in (0..givens.len()).filter(|&j| self.lacks(j)).collect_vec() {
            self.push(RowKind::Absent, fixing(binary, givens[binary]));
        }
    }

    fn link_values(&mut self) {
        let (standard, (least, _)) = (self.standard, self.range());
        let binaries = &standard.binaries;
        for &cell in &standard.cells {
            let one_digit = binaries.one_digit(cell);
            self.push(RowKind::Link, one_digit.clone());
            match (self.value_column(cell), standard.given(cell)) {
                (Some(column), _) => {
                    let values = (0..).map(|step| least + f64::from(step));
                    let terms = binaries.in_cell(cell).zip(values).chain([(column, -1.0)]);
                    self.push(RowKind::Link, Row::new("", 0.0, terms, 0.0));
                }
                (None, 0) => self.push(RowKind::Absent, between(&one_digit, (0.0, 0.0))),
                (None, given) => self.push(RowKind::Absent, fixing(binaries.of(cell, given), 1.0)),
            }
        }
    }

    /// The variable that is the digit in `cell`, if the file has one.
    pub fn value_column(&self, cell: Cell) -> Option<usize> {
        let place = self.own.binary_search_by_key(&cell, |own| own.1).ok()?;
        self.value_offset.map(|_| self.own[place].0)
    }
}
