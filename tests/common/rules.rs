//! Random clues of every rule, made from the gestures that the rules declare. No rule is named.

use std::collections::BTreeSet;

use sudoku_ilp::ilp::{Formulation, Meaning, Model, ModelOptions, Row, Sat, Sense, Term};
use sudoku_ilp::puzzle::{Geometry, Gesture, Rule, RuleInfo, Sketch, Storage};
use sudoku_ilp::{Budget, Cell, Grid, Puzzle};

use super::random::Rng;

const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTED: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// `puzzle` with one more flag or clue of `family`, if a few hundred tries find one that fits the
/// grid. With `solution`, the new rule must also hold in that grid.
pub fn with_random_rule(
    puzzle: &Puzzle,
    family: &RuleInfo,
    solution: Option<&Grid>,
    rng: &mut Rng,
) -> Option<Puzzle> {
    let flag = Rule::FLAGS.iter().find(|flag| flag.info() == family);
    let tries = if family.storage == Storage::Flag {
        1
    } else {
        300
    };
    (0..tries).find_map(|_| {
        let drawn = || Rule::drawn(family, sketch(family, puzzle.geometry(), rng));
        let ruled = puzzle
            .clone()
            .with_rules(flag.cloned().or_else(drawn))
            .ok()?;
        let holds = solution.is_none_or(|grid| ruled.is_solution(grid));
        (ruled != *puzzle && holds).then_some(ruled)
    })
}

/// `puzzle` with up to `count` more rules of any families.
pub fn with_random_rules(
    puzzle: &Puzzle,
    count: usize,
    solution: Option<&Grid>,
    rng: &mut Rng,
) -> Puzzle {
    (0..count).fold(puzzle.clone(), |puzzle, _| {
        let family = pick(Rule::INFOS, rng);
        with_random_rule(&puzzle, family, solution, rng).unwrap_or(puzzle)
    })
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())]
}

fn sketch(family: &RuleInfo, board: &Geometry, rng: &mut Rng) -> Sketch {
    let start = board.cell(rng.below(board.cell_count()));
    let length = 2 + rng.below(board.digit_count().min(5));
    let across = |(down, right): (isize, isize)| {
        let first = *board.ray(start, (-down, -right)).last().unwrap();
        board.ray(first, (down, right))
    };
    let reached = |steps: &[_]| {
        steps
            .iter()
            .filter_map(|&by| board.step(start, by))
            .collect()
    };
    let cells = match family.gesture {
        Some(Gesture::Cell) => vec![start],
        Some(Gesture::Cells) => {
            let mut cells = walk(board, start, length, &STRAIGHT, rng);
            cells.sort();
            cells.dedup();
            cells
        }
        Some(Gesture::Path) => walk(board, start, length, &[STRAIGHT, SLANTED].concat(), rng),
        Some(Gesture::Edge) => reached(&[(0, 0), pick(&STRAIGHT, rng)]),
        Some(Gesture::Corner) => reached(&[(0, 0), (0, 1), (1, 0), (1, 1)]),
        Some(Gesture::Outside) => across(pick(&STRAIGHT, rng)),
        Some(Gesture::Diagonal) => across(pick(&SLANTED, rng)),
        Some(Gesture::Partition) => return partition(board, rng),
        None => Vec::new(),
    };
    let (numbers, digits) = (family.numbers, board.digit_count());
    let count = numbers.fewest + rng.below(numbers.most.min(4) - numbers.fewest + 1);
    let bound = pick(&[digits, digits, 10, digits * cells.len()], rng);
    let numbers = (0..count).map(|_| rng.below(bound + 1) as u32).collect();
    Sketch { cells, numbers }
}

/// A walk that now and then comes back to a cell, as lines that cross themselves do.
fn walk(
    board: &Geometry,
    start: Cell,
    length: usize,
    steps: &[(isize, isize)],
    rng: &mut Rng,
) -> Vec<Cell> {
    let (mut cells, may_return) = (vec![start], rng.below(5) == 0);
    for _ in 0..4 * length {
        let next = board.step(cells[cells.len() - 1], pick(steps, rng));
        cells.extend(next.filter(|next| may_return || !cells.contains(next)));
    }
    cells.truncate(length);
    cells
}

/// The boxes, with a few cells exchanged.
fn partition(board: &Geometry, rng: &mut Rng) -> Sketch {
    let mut numbers: Vec<u32> = board
        .cells()
        .map(|at| board.shape().box_of(at) as u32)
        .collect();
    for _ in 0..=rng.below(2) {
        numbers.swap(rng.below(board.cell_count()), rng.below(board.cell_count()));
    }
    let cells = board.cells().collect();
    Sketch { cells, numbers }
}

/// The 288 grids of a 4×4.
pub fn all_small_grids() -> Vec<Grid> {
    let (empty, mut all) = (super::puzzle(&".".repeat(16)), Vec::new());
    sudoku_ilp::Judge::new(sudoku_ilp::Engine::Native)
        .list(&empty, 300, |grid| all.push(grid.clone()));
    assert_eq!(all.len(), 288);
    all
}

/// Those of them for which the puzzle's big-M model has a point. A model without boxes may have more.
pub fn by_big_m(puzzle: &Puzzle) -> BTreeSet<Grid> {
    let options = ModelOptions {
        formulation: Formulation::BigM,
        ..Default::default()
    };
    let model = Model::with_options(puzzle, &options).unwrap();
    let (variables, mut sat) = (model.variables().to_vec(), Sat::new(model));
    let has_point = |grid: &Grid| {
        let fixed = variables
            .iter()
            .enumerate()
            .filter_map(|(place, variable)| match variable.meaning {
                Meaning::Value { cell } => Some(Row::new(
                    "",
                    [Term::of(place)],
                    Sense::Equal,
                    grid[cell].into(),
                )),
                _ => None,
            });
        let point = sat.solve_assuming(&Vec::from_iter(fixed), &Budget::default());
        point.unwrap().is_some()
    };
    all_small_grids().into_iter().filter(has_point).collect()
}
