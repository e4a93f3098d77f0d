//! The vector lanes, at every width that the machine has, against the general search.
//!
//! `SUDOKU_ILP_TEST_PUZZLES=10000000` makes the comparison a long one.

use crate::common::random::{Rng, random_classic, shuffled};
use crate::common::rules::{with_random_rule, with_random_rules};
use crate::common::{UNIQUE, puzzle};
use sudoku_ilp::native::{self, Query, Solutions, Solver, Width};
use sudoku_ilp::puzzle::{Cage, DigitSet, Geometry, Rule, Shape};
use sudoku_ilp::{Budget, Cell, Grid, Puzzle, Stop};

fn empty(size: usize) -> Puzzle {
    Puzzle::empty(Shape::of_size(size).unwrap())
}

/// `UNIQUE` without its first few givens.
fn loosened(removed: usize) -> Puzzle {
    let mut givens = crate::common::grid(UNIQUE);
    for (cell, _) in givens.clone().filled().take(removed) {
        givens.set(cell, 0);
    }
    Puzzle::new(givens).unwrap()
}

fn sorted_by_general_search(puzzle: &Puzzle) -> Vec<Grid> {
    let mut all = Vec::new();
    Solver::general(puzzle).search(
        puzzle.givens().into(),
        u64::MAX,
        &Budget::default(),
        |digits| {
            all.push(Grid::from_digits(digits).unwrap());
        },
    );
    all.sort();
    all
}

#[test]
fn every_width_agrees_with_the_general_search() {
    let total =
        std::env::var("SUDOKU_ILP_TEST_PUZZLES").map_or(20_000, |text| text.parse().unwrap());
    let (rules, budget) = (empty(9), Budget::default());
    let mut oracle = Solver::general(&rules);
    let mut seen = [0u64; 3];
    for round in 0..total / 1000 {
        let mut rng = Rng::new(round);
        let limit = [2, 2, 3, 20][rng.below(4)];
        let grids: Vec<Grid> = (0..1000).map(|_| random_classic(&mut rng)).collect();
        // A batch with no ban has nodes of another kind.
        let most_bans = [0, 1, 0, 30][round as usize % 4];
        let ban = |rng: &mut Rng| {
            (
                Cell::new(rng.below(9), rng.below(9)),
                1 + rng.below(9) as u8,
            )
        };
        let bans: Vec<Vec<_>> = (0..1000)
            .map(|_| {
                (0..rng.below(most_bans + 1))
                    .map(|_| ban(&mut rng))
                    .collect()
            })
            .collect();
        let queries: Vec<Query> = (grids.iter().zip(&bans))
            .map(|(givens, excluded)| Query { givens, excluded })
            .collect();
        let answers = |solver: &mut Solver, at_once: usize| {
            let (mut found, mut tallies) = (vec![Vec::new(); queries.len()], Vec::new());
            for (queries, found) in queries.chunks(at_once).zip(found.chunks_mut(at_once)) {
                tallies.extend(
                    solver.search_each(queries, limit, &budget, |query, digits| {
                        found[query].push(digits.to_vec())
                    }),
                );
            }
            for (tally, found) in tallies.iter().zip(&mut found) {
                found.sort();
                found.dedup();
                assert_eq!((tally.found, tally.stopped), (found.len() as u64, None));
            }
            found
        };
        let expected = answers(&mut oracle, 1);
        // A query that is asked alone goes to another search first.
        for (width, at_once) in itertools::iproduct!(Width::available(), [1000, 1]) {
            let found = answers(&mut Solver::classic(width), at_once);
            for (Query { givens, excluded }, found, expected) in
                itertools::izip!(&queries, found, &expected)
            {
                assert_eq!(found.len(), expected.len(), "{width:?} on {givens:?}");
                if (found.len() as u64) < limit {
                    assert_eq!(&found, expected, "{width:?} on {givens:?}");
                } else {
                    let solution = Grid::from_digits(&found[0]).unwrap();
                    assert!(
                        Puzzle::new((*givens).clone())
                            .unwrap()
                            .is_solution(&solution)
                    );
                    assert!(
                        excluded
                            .iter()
                            .all(|&(cell, digit)| solution[cell] != digit)
                    );
                }
            }
        }
        expected
            .iter()
            .for_each(|found| seen[found.len().min(2)] += 1);
    }
    println!("unsolvable, unique, multiple: {seen:?}");
    assert!(seen.iter().all(|&puzzles| puzzles > total / 10), "{seen:?}");
}

/// A grid of `shape` that differs from seed to seed.
fn random_solution(shape: Shape, rng: &mut Rng) -> Grid {
    let (mut givens, mut digits) = (Grid::empty(shape), shape.digits().collect::<Vec<_>>());
    let row = rng.below(shape.size());
    for column in 0..shape.size() {
        givens.set(
            Cell::new(row, column),
            digits.swap_remove(rng.below(digits.len())),
        );
    }
    let puzzle = Puzzle::empty(shape).with_givens(givens).unwrap();
    up_to(
        1,
        &mut Solver::general(&puzzle),
        &puzzle,
        &Budget::default(),
    )
    .remove(0)
}

/// Up to `limit` solutions, sorted, and checked to be right and different.
fn up_to(limit: u64, solver: &mut Solver, puzzle: &Puzzle, budget: &Budget) -> Vec<Grid> {
    let mut found = Vec::new();
    let keep = |digits: &[u8]| found.push(Grid::from_digits(digits).unwrap());
    let tally = solver.search(puzzle.givens().into(), limit, budget, keep);
    found.sort();
    found.dedup();
    assert_eq!((tally.found, tally.stopped), (found.len() as u64, None));
    assert!(
        found.iter().all(|grid| puzzle.is_solution(grid)),
        "{puzzle:?}"
    );
    found
}

fn with_blanks(puzzle: Puzzle, solution: &Grid, blanks: usize, rng: &mut Rng) -> Puzzle {
    let (mut givens, mut cells) = (
        solution.clone(),
        puzzle.geometry().cells().collect::<Vec<_>>(),
    );
    (0..blanks).for_each(|_| givens.set(cells.swap_remove(rng.below(cells.len())), 0));
    puzzle.with_givens(givens).unwrap()
}

#[test]
fn every_width_agrees_with_the_general_search_on_mixes_of_all_rules() {
    const LIMIT: u64 = 40;
    let rounds = std::env::var("SUDOKU_ILP_TEST_ROUNDS").map_or(4, |text| text.parse().unwrap());
    // Sizes, and how many cells are blank.
    let grids = [
        (4, 16),
        (6, 26),
        (9, 52),
        (9, 56),
        (5, 18),
        (8, 42),
        (12, 80),
        (16, 120),
    ];
    let (budget, mut seen) = (Budget::default(), [0; 3]);
    let cases = itertools::iproduct!(0..rounds, Rule::INFOS.iter().enumerate());
    for (seed, (round, (place, family))) in cases.enumerate() {
        let rng = &mut Rng::new(seed as u64);
        let (size, blanks) = grids[(round * 3 + place) % grids.len()];
        let shape = Shape::of_any_size(size).unwrap();
        let solution = random_solution(shape, rng);
        let (empty, planted) = (Puzzle::empty(shape), Some(&solution));
        let mut puzzle = with_random_rules(&empty, rng.below(5), planted, rng);
        for _ in 0..=rng.below(4) {
            let planted = planted.filter(|_| rng.below(8) > 0);
            puzzle = with_random_rule(&puzzle, family, planted, rng).unwrap_or(puzzle);
        }
        let puzzle = with_blanks(puzzle, &solution, blanks, rng);
        let expected = up_to(LIMIT, &mut Solver::general(&puzzle), &puzzle, &budget);
        let lanes = Width::available()
            .into_iter()
            .filter_map(|width| Solver::lanes(&puzzle, width));
        for mut solver in lanes.chain([Solver::new(&puzzle)]) {
            let found = up_to(LIMIT, &mut solver, &puzzle, &budget);
            assert_eq!(found.len(), expected.len(), "seed {seed}: {puzzle:?}");
            assert!(
                found.len() as u64 == LIMIT || found == expected,
                "seed {seed}"
            );
        }
        seen[expected.len().min(1) + usize::from(expected.len() as u64 == LIMIT)] += 1;
    }
    assert!(
        seen.iter().all(|&puzzles| puzzles > 2 * rounds),
        "none, some, many: {seen:?}"
    );
}

/// Cages that cover the grid in runs of cells, so that many sums follow from them.
fn killer(solution: &Grid, longest: usize, rng: &mut Rng) -> Puzzle {
    let shape = Shape::of_size(solution.size()).unwrap();
    let mut cages: Vec<Vec<Cell>> = Vec::new();
    for cell in Geometry::square(shape).cells() {
        let beside = Geometry::square(shape).step(cell, [(0, -1), (-1, 0)][rng.below(2)]);
        let has_room = |cage: &&mut Vec<Cell>| {
            let is_new = cage.iter().all(|&other| solution[other] != solution[cell]);
            is_new && cage.len() < longest && beside.is_some_and(|beside| cage.contains(&beside))
        };
        match cages.iter_mut().find(has_room) {
            Some(cage) => cage.push(cell),
            None => cages.push(vec![cell]),
        }
    }
    let cage = |cells: Vec<Cell>| Cage {
        sum: Some(solution.sum(&cells)),
        cells,
    };
    let long = cages.into_iter().filter(|cells| cells.len() > 1);
    Puzzle::empty(shape).with_rules(long.map(cage)).unwrap()
}

#[test]
fn restarts_and_threads_neither_lose_nor_repeat_a_solution() {
    let mut most_guesses = 0;
    for seed in 0..12 {
        let rng = &mut Rng::new(seed);
        let (size, longest, blanks) = [(6, 6, 36), (9, 6, 81), (9, 9, 79)][seed as usize % 3];
        let solution = random_solution(Shape::of_size(size).unwrap(), rng);
        let puzzle = with_blanks(killer(&solution, longest, rng), &solution, blanks, rng);
        let expected = up_to(
            3000,
            &mut Solver::general(&puzzle),
            &puzzle,
            &Budget::default(),
        );
        for (threads, width) in [3, 1, 2].into_iter().zip(Width::available()) {
            let (budget, mut solver) = (
                Budget::with_threads(threads),
                Solver::lanes(&puzzle, width).unwrap(),
            );
            let found = up_to(3000, &mut solver, &puzzle, &budget);
            assert!(
                found == expected || [found.len(), expected.len()] == [3000; 2],
                "seed {seed}"
            );
            let tally = native::count(&puzzle, 3000, &budget);
            assert_eq!(tally.found, expected.len() as u64, "seed {seed}");
            most_guesses = most_guesses.max(tally.guesses);
        }
    }
    assert!(
        most_guesses > 1000,
        "{most_guesses} guesses would not restart"
    );
}

#[test]
fn a_long_weighted_sum_knows_that_its_cells_differ() {
    // Two rows add up to 90, whatever they hold.
    let rows = Geometry::square(Shape::CLASSIC)
        .cells()
        .take(18)
        .map(|cell| cell.to_string());
    let line = rows.collect::<Vec<_>>().join(" ");
    let json = format!(r#"{{"size": 9, "arrows": [{{"circle": "r5c5 r5c6", "line": "{line}"}}]}}"#);
    let puzzle: Puzzle = json.parse().unwrap();
    for width in Width::available() {
        let mut solver = Solver::lanes(&puzzle, width).unwrap();
        let tally = solver.count_each(&[puzzle.givens().into()], 1, &Budget::default())[0];
        assert_eq!((tally.found, tally.guesses), (0, 0));
    }
}

#[test]
fn interchangeable_digits_are_counted_once_and_only_where_nothing_tells_them_apart() {
    let budget = Budget::default();
    assert_eq!(
        native::count(&empty(6), u64::MAX, &budget).found,
        28_200_960
    );
    assert_eq!(
        native::count(&empty(6), 1_000_001, &budget).found,
        1_000_001
    );
    let latin = Puzzle::empty(Shape::latin(5).unwrap());
    assert_eq!(native::count(&latin, u64::MAX, &budget).found, 161_280);
    for (seed, family) in Rule::INFOS.iter().enumerate() {
        let rng = &mut Rng::new(seed as u64);
        let solution = random_solution(latin.shape(), rng);
        let puzzle =
            with_random_rule(&latin, family, Some(&solution), rng).unwrap_or(latin.clone());
        let puzzle = with_blanks(puzzle, &solution, 23, rng);
        let plain =
            Solver::general(&puzzle).count_each(&[puzzle.givens().into()], u64::MAX, &budget);
        assert_eq!(
            native::count(&puzzle, u64::MAX, &budget).found,
            plain[0].found,
            "{puzzle:?}"
        );
    }
}

#[test]
fn an_estimate_brackets_the_exact_count() {
    let budget = Budget::with_threads(2);
    for puzzle in [loosened(5), Puzzle::empty(Shape::latin(5).unwrap())] {
        let exact = native::count(&puzzle, u64::MAX, &budget).found as f64;
        let estimate = native::estimate(&puzzle, &budget).unwrap();
        assert!(estimate.low < estimate.solutions && estimate.solutions < estimate.high);
        let margin = estimate.high - estimate.low;
        assert!(
            (estimate.solutions - exact).abs() < margin && margin < 0.02 * exact,
            "{estimate:?}"
        );
    }
    assert_eq!(native::estimate(&empty(25), &budget), None);
    let run = crate::common::run(&["count", "--estimate", "--format", "line", UNIQUE], "");
    assert_eq!((run.code, run.out.as_str()), (0, "1\n"));
}

#[test]
fn the_possible_digits_are_those_of_all_solutions() {
    for puzzle in [loosened(3), puzzle(&UNIQUE.replacen('.', "6", 1))] {
        let all = sorted_by_general_search(&puzzle);
        let of_cell = |cell| DigitSet::from_iter(all.iter().map(|grid| grid[cell]));
        let possible = native::possible_digits(&puzzle, &Budget::default());
        assert_eq!(
            possible.taken,
            puzzle.geometry().cells().map(of_cell).collect::<Vec<_>>()
        );
        assert!(possible.undecided.iter().all(|digits| digits.is_empty()));
    }
}

#[test]
fn solutions_come_in_lexicographic_order_from_every_search() {
    let budget = Budget::default();
    for removed in [0, 1, 3, 5, 8] {
        let puzzle = loosened(removed);
        let expected = sorted_by_general_search(&puzzle);
        let lanes = Width::available().into_iter().map(Solver::classic);
        for solver in lanes.chain([Solver::general(&puzzle)]) {
            let stream =
                || Solutions::with_solver(&puzzle, solver.clone(), &budget).map(Result::unwrap);
            assert!(stream().eq(expected.iter().cloned()), "{removed} removed");
            for place in [0, 1, expected.len() / 3, expected.len() - 1, expected.len()] {
                let mut skipping = Solutions::with_solver(&puzzle, solver.clone(), &budget);
                assert_eq!(skipping.advance(place as u64).unwrap(), expected.get(place));
                assert_eq!(skipping.passed(), expected.len().min(place + 1) as u64);
            }
        }
    }
    assert!(
        sorted_by_general_search(&loosened(8)).len() > 50_000,
        "it takes many runs for open nodes to pile up"
    );
}

#[test]
fn the_first_solution_of_the_empty_grid_is_the_known_one() {
    let first = native::first(&empty(9), &Budget::default()).unwrap();
    let known = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    assert_eq!(first, Some(crate::common::grid(known)));
}

#[test]
fn a_large_count_is_the_same_on_any_number_of_threads_and_any_shuffle() {
    let mut first_row = Grid::empty(Shape::of_size(6).unwrap());
    (0..6).for_each(|column| first_row.set(Cell::new(0, column), column as u8 + 1));
    let six = Puzzle::new(first_row).unwrap();
    let nine = loosened(8);
    let expected = sorted_by_general_search(&nine).len() as u64;
    assert!(expected > 50_000, "{expected} would not be shared out");
    for threads in [1, 2, 5] {
        let budget = Budget::with_threads(threads);
        let nine = Puzzle::new(shuffled(nine.givens(), &mut Rng::new(threads as u64))).unwrap();
        assert_eq!(native::count(&nine, u64::MAX, &budget).found, expected);
        assert_eq!(
            native::count(&nine, expected - 1, &budget).found,
            expected - 1
        );
        // The 28,200,960 grids of size 6, over the 720 first rows.
        assert_eq!(native::count(&six, u64::MAX, &budget).found, 39_168);
        assert_eq!(native::count(&six, 30_000, &budget).found, 30_000);
    }
}

#[test]
fn a_batch_may_outnumber_what_a_lane_can_tell_apart() {
    let grids = [
        puzzle(UNIQUE),
        loosened(6),
        puzzle(&UNIQUE.replacen('.', "6", 1)),
    ];
    let queries: Vec<Query> = (0..70_000)
        .map(|place| grids[place % 3].givens().into())
        .collect();
    let mut visits = vec![0; queries.len()];
    let tallies =
        Solver::new(&grids[0]).search_each(&queries, 2, &Budget::default(), |query, _| {
            visits[query] += 1
        });
    for (place, tally) in tallies.iter().enumerate() {
        assert_eq!([tally.found, visits[place]], [[1, 2, 0][place % 3]; 2]);
    }
}

#[test]
fn a_sparse_grid_does_not_hold_up_the_lanes() {
    let hopeless = [
        "4.........1......8......5...8..2.....5.3........6.5.....9........4..........8.1.5",
        "..3....5...............1.....4...18.18......4.....3....6.........8...7..3..6.8.1.",
        "...5....2......4............8..4.3.5....358.42......................6.....29.....",
    ];
    let (mut rng, budget) = (Rng::new(1), Budget::default());
    let mut grids = Vec::new();
    for grid in hopeless.map(crate::common::grid) {
        // Without one of its givens, such a grid still has large subtrees with no solution.
        for (cell, _) in grid.filled() {
            let mut looser = grid.clone();
            looser.set(cell, 0);
            grids.extend([&grid, &looser].map(|grid| shuffled(grid, &mut rng)));
        }
    }
    let queries: Vec<Query> = grids.iter().map(Query::from).collect();
    let expected = Solver::general(&empty(9)).count_each(&queries, 3, &budget);
    for width in Width::available() {
        let mut visits = vec![0; queries.len()];
        let tallies =
            Solver::classic(width).search_each(&queries, 3, &budget, |query, _| visits[query] += 1);
        for ((tally, visits), expected) in tallies.iter().zip(visits).zip(&expected) {
            assert_eq!([tally.found, visits], [expected.found; 2]);
            assert!(tally.guesses < 100_000, "{tally:?}");
        }
        assert!(tallies.iter().any(|tally| tally.guesses > 1024));
    }
    for grid in grids.into_iter().take(12) {
        let puzzle = Puzzle::new(grid).unwrap();
        let by_general_search =
            Solutions::with_solver(&puzzle, Solver::general(&puzzle), &budget).next();
        assert_eq!(
            native::first(&puzzle, &budget).transpose(),
            by_general_search
        );
    }
}

#[test]
fn a_spent_budget_is_never_taken_for_a_proof() {
    let budget = Budget::with_threads(2).within(Some(std::time::Duration::from_millis(20)));
    for size in [9, 12] {
        assert_eq!(
            native::count(&empty(size), u64::MAX, &budget).stopped,
            Some(Stop::TimeLimit)
        );
    }
    let unique = puzzle(UNIQUE);
    let tallies = Solver::new(&unique).count_each(&[unique.givens().into(); 100], 2, &budget);
    assert!(
        tallies
            .iter()
            .all(|tally| tally.stopped == Some(Stop::TimeLimit))
    );
    assert_eq!(native::first(&unique, &budget), Err(Stop::TimeLimit));
}
