//! A student's model on the standard binaries.

mod definition;
mod group;
mod objective;

pub use group::Group;

use std::collections::HashMap;

use itertools::Itertools;

use super::binaries::Binaries;
use super::side::fixing;
use super::standard::Standard;
use crate::ilp::matrix::{Bounds, Column, Matrix, Row, is_empty, is_whole};
use crate::marking::names::Reading;
use crate::puzzle::{Cell, Grid};
use definition::Definitions;

/// Where a row comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    /// The file has it.
    Written,
    /// Bounds in the file that keep a digit out of a cell. The row has its variable's name.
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
pub struct HandIn {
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
    /// The groups such as `0 >= 1`, which is how a clue that no digits meet may be stated.
    contradictions: Vec<usize>,
    binaries: Binaries,
}

impl HandIn {
    /// The model with its objective ignored.
    pub fn new(file: &Matrix, reading: &Reading, standard: &Standard) -> Self {
        let mut hand_in = Self::renumbered(file, reading, &standard.binaries);
        match hand_in.value_offset {
            Some(_) => hand_in.link_values(standard),
            None => hand_in.state_absent(standard),
        }
        hand_in.state_empty_ranges();
        hand_in.definitions = Definitions::of(&hand_in.matrix, &hand_in.binaries);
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
        self.groups = Group::all(&self.matrix, &self.definitions, &self.binaries);
        let is_false = |row: &Row| row.terms.is_empty() && !row.allows(0.0);
        self.contradictions = self
            .groups
            .iter()
            .positions(|group| group.plain().is_some_and(is_false))
            .collect();
        self.groups_by_cell = vec![Vec::new(); self.binaries.0.cell_count()];
        for (place, group) in self.groups.iter().enumerate() {
            for &cell in &group.cells {
                self.groups_by_cell[self.binaries.0.index(cell)].push(place);
            }
        }
        self
    }

    /// The places of the groups that have any of `cells`, in order.
    pub fn groups_on(&self, cells: &[Cell]) -> impl Iterator<Item = usize> + use<> {
        let of_cell = |&cell: &Cell| &self.groups_by_cell[self.binaries.0.index(cell)];
        cells.iter().flat_map(of_cell).copied().sorted().dedup()
    }

    /// Those that have no other cells.
    pub fn groups_within(&self, cells: &[Cell]) -> impl Iterator<Item = usize> {
        let is_here = |cell: &Cell| cells.binary_search(cell).is_ok();
        self.groups_on(cells)
            .filter(move |&at| self.groups[at].cells.iter().all(is_here))
            .chain(self.contradictions.iter().copied())
    }

    pub fn kind(&self, group: &Group) -> RowKind {
        self.kinds[group.places[0]]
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
        let mut point = self.binaries.point(grid);
        point.resize(self.columns.len(), 0.0);
        self.definitions.fill(&mut point, &self.binaries);
        point
    }

    /// The least and the greatest value that the columns in `own` may have.
    pub fn range(&self) -> Bounds {
        let greatest = f64::from(self.binaries.0.greatest_digit());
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

    /// The value of each column in `own` whose cell is filled in `grid`.
    pub fn values_in(&self, grid: &Grid) -> impl Iterator<Item = (usize, f64)> {
        let filled = self.own.iter().filter(|&&(_, cell)| grid[cell] != 0);
        filled.map(|&(column, cell)| match self.value_offset {
            Some(by) => (column, f64::from(grid[cell]) - by),
            None => (
                column,
                f64::from(column == self.binaries.of(cell, grid[cell])),
            ),
        })
    }

    fn renumbered(file: &Matrix, reading: &Reading, binaries: &Binaries) -> Self {
        let mut columns = vec![Column::binary(""); binaries.count()];
        let (mut places, mut own) = (vec![None; file.columns.len()], Vec::new());
        // `x_01_1_1` and `x_1_1_1` are two variables, and only the first can have that meaning.
        for (place, cell, digit) in reading
            .variables()
            .unique_by(|&(_, cell, digit)| (cell, digit))
        {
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
        let places = places
            .into_iter()
            .zip(&file.columns)
            .map(auxiliary)
            .collect_vec();
        let moved =
            |terms: &[(usize, f64)]| terms.iter().map(|&(j, a)| (places[j], a)).collect_vec();
        let row = |row: &Row| Row::new(row.name.clone(), row.lower, moved(&row.terms), row.upper);
        Self {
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
            contradictions: Vec::new(),
            binaries: binaries.clone(),
        }
    }

    fn push(&mut self, kind: RowKind, row: Row) {
        self.matrix.rows.push(row);
        self.kinds.push(kind);
    }

    /// An auxiliary variable that can take no value makes the model infeasible, even if it is in no
    /// row. The proofs look only at rows, so it gets one.
    fn state_empty_ranges(&mut self) {
        for place in self.binaries.count()..self.matrix.columns.len() {
            let column = &self.matrix.columns[place];
            let (lower, upper) = (column.lower, column.upper);
            if is_empty(column.range()) {
                let name = format!("{lower} <= {} <= {upper}", column.name);
                self.push(
                    RowKind::Written,
                    Row::new(name, lower, [(place, 1.0)], upper),
                );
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
                let row = Row::new(
                    column.name.clone(),
                    column.lower,
                    [(place, 1.0)],
                    column.upper,
                );
                // Nothing can be told of the type of a variable that is fixed.
                column.integer |= is_fixed(column) && is_whole(least);
                (column.lower, column.upper) = (column.lower.min(least), column.upper.max(most));
                self.push(RowKind::Bounds, row);
            }
        }
    }

    /// Whether the file lacks `binary`, though it has binaries for the grid.
    fn lacks(&self, binary: usize) -> bool {
        self.value_offset.is_none() && self.matrix.columns[binary].name.is_empty()
    }

    fn state_absent(&mut self, standard: &Standard) {
        let givens = self.binaries.point(standard.puzzle.givens());
        for binary in (0..givens.len()).filter(|&j| self.lacks(j)).collect_vec() {
            self.push(RowKind::Absent, fixing(binary, givens[binary]));
        }
    }

    fn link_values(&mut self, standard: &Standard) {
        let (binaries, (least, _)) = (&standard.binaries, self.range());
        let columns: HashMap<Cell, usize> = self.own.iter().map(|&(j, cell)| (cell, j)).collect();
        for cell in binaries.0.cells() {
            let ones = || binaries.in_cell(cell).map(|binary| (binary, 1.0));
            self.push(RowKind::Link, Row::new("", 1.0, ones(), 1.0));
            match (columns.get(&cell), standard.puzzle.givens()[cell]) {
                (Some(&column), _) => {
                    let values = binaries
                        .in_cell(cell)
                        .zip((0..).map(|step| least + f64::from(step)));
                    self.push(
                        RowKind::Link,
                        Row::new("", 0.0, values.chain([(column, -1.0)]), 0.0),
                    );
                }
                (None, 0) => self.push(RowKind::Absent, Row::new("", 0.0, ones(), 0.0)),
                (None, given) => self.push(RowKind::Absent, fixing(binaries.of(cell, given), 1.0)),
            }
        }
    }
}
