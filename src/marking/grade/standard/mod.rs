//! What a hand-in is compared with: plain Sudoku, the clues, and some solutions.

mod clue;
mod exported;
mod row;

pub use clue::Clue;
pub use row::StandardRow;

use std::collections::hash_map::{Entry, HashMap};
use std::sync::OnceLock;

use itertools::Itertools;

use super::binaries::Binaries;
use super::rows::{LeftSide, fixing, is_count, sides};
use crate::budget::Budget;
use crate::ilp::matrix::Row;
use crate::ilp::{Cages, Model, ModelError, ModelOptions, RowSource};
use crate::native::Solver;
use crate::puzzle::{Cell, Geometry, Grid, House, Puzzle};
use exported::Exported;

/// Up to this many solutions are listed.
const MOST_SOLUTIONS: usize = 16;

pub struct Standard {
    pub puzzle: Puzzle,
    pub binaries: Binaries,
    /// All of them, in order.
    pub cells: Vec<Cell>,
    /// One for each sum that the model with its cages as sums has. Those of the cells come first,
    /// and then those of the houses.
    pub rows: Vec<StandardRow>,
    /// How many of them are plain Sudoku.
    pub core_count: usize,
    /// All that the puzzle asks besides that and its givens.
    pub clues: Vec<Clue>,
    /// The sum that the homework asks to be large. Its sides are the negative of its constant term.
    pub objective: Option<Row>,
    pub solutions: Vec<Grid>,
    /// How many solutions there are, if all are listed.
    pub solution_count: Option<usize>,
    /// How loose the LP relaxation of the default model is, once that was needed.
    pub looseness: OnceLock<f64>,
    /// For each binary in a given's cell or that clashes with a given, its value.
    settled: Vec<Option<f64>>,
    clues_by_cell: Vec<Vec<usize>>,
    by_sum: HashMap<LeftSide, usize>,
    exported: OnceLock<Exported>,
}

impl Standard {
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, ModelError> {
        let geometry = puzzle.geometry();
        let binaries = Binaries {
            geometry: geometry.clone(),
        };
        let options = ModelOptions {
            cages: Cages::Sum,
            ..ModelOptions::default()
        };
        let model = Model::with_options(puzzle, &options)?;
        let houses = geometry.houses().iter().map(|house| house.kind.info());
        let houses = houses.dedup().map(RowSource::Rule).collect_vec();
        let is_core = |source| source == RowSource::Cell || houses.contains(&source);

        let (mut rows, mut by_sum) = (Vec::new(), HashMap::new());
        let rules = model.rows().iter();
        let rules = rules.filter(|row| row.source != RowSource::Given);
        for about in rules.sorted_by_key(|row| !is_core(row.source)) {
            let next = StandardRow::new(rows.len(), about, &binaries);
            if binaries.is_plain(&next.row)
                && let Entry::Vacant(new_sum) = by_sum.entry(LeftSide::of(&next.row).0)
            {
                new_sum.insert(next.place);
                rows.push(next);
            }
        }

        let mut constraints = puzzle.constraints();
        constraints.retain(|one| !is_core(RowSource::Rule(one.family)));
        let clues = Clue::all(&constraints, &binaries);

        let (mut solutions, limit) = (Vec::new(), MOST_SOLUTIONS as u64 + 1);
        let keep = |digits: &[u8]| solutions.push(geometry.grid(digits));
        let tally = Solver::new(puzzle).search(puzzle.givens().into(), limit, budget, keep);
        // The order of finding depends on the processor, and a counterexample should not.
        solutions.sort_by(|a, b| a.digits().cmp(b.digits()));
        let is_complete = tally.stopped.is_none() && solutions.len() <= MOST_SOLUTIONS;
        Ok(Self {
            puzzle: puzzle.clone(),
            cells: geometry.cells().collect(),
            core_count: rows.partition_point(|row| is_core(row.about.source)),
            objective: None,
            solution_count: is_complete.then_some(solutions.len()),
            looseness: OnceLock::new(),
            settled: settled_by_givens(&model, &binaries),
            clues_by_cell: places_by_cell(geometry, clues.iter().map(|clue| &clue.cells)),
            exported: OnceLock::new(),
            binaries,
            rows,
            clues,
            solutions,
            by_sum,
        })
    }

    pub fn geometry(&self) -> &Geometry {
        self.puzzle.geometry()
    }

    /// The given in `cell`, or 0.
    pub fn given(&self, cell: Cell) -> u8 {
        self.puzzle.givens()[cell]
    }

    /// Those of `cells` that have no given.
    pub fn blanks(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        cells.iter().copied().filter(|&cell| self.given(cell) == 0)
    }

    /// Whether `cells` have all the blanks among `others`. Givens may stand as numbers in a row.
    pub fn covers(&self, cells: &[Cell], others: &[Cell]) -> bool {
        self.blanks(others).all(|blank| cells.contains(&blank))
    }

    /// Whether it is a condition on most of the board, whose givens might prove the whole solution.
    pub fn is_wide(&self, clue: &Clue) -> bool {
        clue.origin.family.is_verbatim && self.is_most(&clue.cells)
    }

    /// Whether these are most of the board.
    pub fn is_most(&self, cells: &[Cell]) -> bool {
        2 * cells.len() > self.cells.len()
    }

    /// The rows of plain Sudoku.
    pub fn core(&self) -> &[StandardRow] {
        &self.rows[..self.core_count]
    }

    /// The places of the rows of `house`.
    pub fn rows_of_house(&self, house: &House) -> Vec<usize> {
        let rows = self.binaries.all_different(&house.cells);
        rows.map(|row| self.by_sum[&LeftSide::of(&row).0]).collect()
    }

    /// The row that has the same terms as `row`, up to a factor.
    pub fn row_like(&self, row: &Row) -> Option<&StandardRow> {
        Some(&self.rows[*self.by_sum.get(&LeftSide::of(row).0)?])
    }

    /// What plain Sudoku says of `cells` alone.
    pub fn sudoku_on(&self, cells: &[Cell]) -> Vec<Row> {
        let (binaries, geometry) = (&self.binaries, self.geometry());
        let mut rows = Vec::from_iter(cells.iter().map(|&cell| binaries.one_digit(cell)));
        let houses = cells.iter().flat_map(|&cell| geometry.houses_of(cell));
        let parts = houses.unique_by(|house| house.origin()).map(|house| {
            let is_here = |cell: &Cell| cells.binary_search(cell).is_ok();
            house.cells.iter().copied().filter(is_here).collect_vec()
        });
        for part in parts.filter(|part| part.len() > 1).unique() {
            rows.extend(binaries.all_different(&part));
        }
        rows
    }

    pub fn givens_on(&self, cells: &[Cell]) -> Vec<Row> {
        let row = |&cell: &Cell| fixing(self.binaries.of(cell, self.given(cell)), 1.0);
        let given = cells.iter().filter(|&&cell| self.given(cell) != 0);
        given.map(row).collect()
    }

    /// Whether the givens settle each binary of `row` at sight, and it then holds.
    pub fn givens_settle(&self, row: &Row) -> bool {
        let rest = row.with_values(|binary| self.settled[binary]);
        rest.terms.is_empty() && rest.allows(0.0)
    }

    /// The clues that have any of `cells`.
    pub fn clues_on(&self, cells: &[Cell]) -> Vec<&Clue> {
        let of_cell = |&cell: &Cell| &self.clues_by_cell[self.geometry().index(cell)];
        let places = cells.iter().flat_map(of_cell).sorted().dedup();
        places.map(|&place| &self.clues[place]).collect()
    }

    /// `clues`, and the other parts of any conditions among them.
    pub fn completed(&self, clues: &[&Clue]) -> Vec<&Clue> {
        let origins = clues.iter().map(|clue| clue.origin).dedup().collect_vec();
        let all = self.clues.iter();
        all.filter(|clue| origins.contains(&clue.origin)).collect()
    }

    pub fn exported(&self) -> &Exported {
        let export = || Exported::of(&self.puzzle, &self.binaries);
        self.exported.get_or_init(export)
    }

    /// Whether `grid` is full and obeys the rules, whatever the givens.
    pub fn is_valid(&self, grid: &Grid) -> bool {
        let mut violations = self.puzzle.violations(grid).into_iter();
        grid.is_full() && violations.all(|one| one.origin.is_none())
    }
}

/// For each cell, the places of the `lists` that have it.
pub fn places_by_cell<'a>(
    geometry: &Geometry,
    lists: impl Iterator<Item = &'a Vec<Cell>>,
) -> Vec<Vec<usize>> {
    let mut places = vec![Vec::new(); geometry.cell_count()];
    for (place, cells) in lists.enumerate() {
        for index in geometry.indices(cells) {
            places[index].push(place);
        }
    }
    places
}

fn settled_by_givens(model: &Model, binaries: &Binaries) -> Vec<Option<f64>> {
    let givens = binaries.point(model.puzzle().givens());
    let mut settled = vec![None; binaries.count()];
    for side in model.matrix().rows.iter().flat_map(sides) {
        let is_packing = side.upper == 1.0 && is_count(&side) && binaries.is_plain(&side);
        if is_packing && side.activity(&givens) > 0.0 {
            side.columns().for_each(|j| settled[j] = Some(givens[j]));
        }
    }
    settled
}
