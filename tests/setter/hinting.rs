//! No step is ever wrong, and the rating is that of the path.

use std::collections::BTreeSet;

use sudoku_ilp::puzzle::{Cage, Rule};
use sudoku_ilp::setter::{Difficulty, Hint, Hints, Improper, Recipe, Technique, rate};
use sudoku_ilp::{Budget, Cell, Grid, Puzzle, Stop};

use crate::common::random::Rng;
use crate::setter::{cages, edited, make, of_every_rule, recipe, with_clues};

/// Follows the hints to their end, checking each against the solution.
fn path(puzzle: &Puzzle, solution: &Grid) -> (Vec<Hint>, bool) {
    let budget = Budget::default();
    let mut hints = Hints::new(puzzle, &budget).unwrap();
    let mut steps = Vec::new();
    loop {
        let before = hints.clone();
        let Some(hint) = hints.step(&budget).unwrap() else {
            return (steps, hints.grid() == *solution);
        };
        assert!(hint.place.is_some() == hint.remove.is_empty(), "{hint:?}");
        assert!(
            hint.place.iter().all(|it| solution[it.cell] == it.digit),
            "{hint:?}"
        );
        assert!(
            hint.remove.iter().all(|it| solution[it.cell] != it.digit),
            "{hint:?}"
        );
        for entry in hint.place.iter().chain(&hint.remove).chain(&hint.pattern) {
            assert!(
                before
                    .candidates(entry.cell)
                    .any(|digit| digit == entry.digit),
                "{hint:?}"
            );
        }
        steps.push(hint);
    }
}

#[test]
fn classic_steps_are_true_and_the_hardest_is_the_rating() {
    let mut seen = BTreeSet::new();
    let (mut rated, mut differing) = (0, 0);
    for made in make(Recipe::default(), 3000) {
        let (steps, solved) = path(&made.puzzle, &made.solution);
        let rating = rate(&made.puzzle, &Budget::default()).unwrap();
        assert_eq!(rating.at_least, !solved);
        let hardest = steps.iter().map(|step| step.rating).fold(0.0, f64::max);
        rated += 1;
        differing += u32::from(solved && hardest != rating.value);
        seen.extend(steps.iter().map(|step| step.technique));
    }
    // Rectangles and dynamic chains can depend on the order of easier steps.
    assert!(differing * 500 < rated, "{differing} of {rated}");
    assert!(seen.len() >= 19, "only {seen:?} were exercised");
}

#[test]
fn steps_are_true_in_every_size_and_variant() {
    let kinds = [
        ("4", 20),
        ("6 killer", 40),
        ("7 jigsaw", 40),
        ("8 anti-king", 20),
        ("diagonal", 30),
        ("windoku", 20),
        ("anti-knight", 10),
        ("jigsaw", 30),
        ("killer", 40),
        ("killer jigsaw diagonal", 5),
        ("12", 10),
        ("16", 2),
        ("25", 1),
    ];
    for (kind, count) in kinds {
        for made in make(recipe(kind), count) {
            let (steps, _) = path(&made.puzzle, &made.solution);
            let from_uniqueness = [Technique::UniqueRectangle, Technique::BugPlusOne];
            assert!(!steps.is_empty(), "{kind}");
            assert!(
                steps
                    .iter()
                    .all(|step| !from_uniqueness.contains(&step.technique)),
                "{kind}"
            );
        }
    }
}

#[test]
fn steps_are_true_for_every_rule_and_each_rule_is_used() {
    let mut unused: BTreeSet<&str> = BTreeSet::new();
    let mut texts = String::new();
    for (family, puzzle, solution) in of_every_rule(6, 6) {
        let (steps, solved) = path(&puzzle, &solution);
        let rating = rate(&puzzle, &Budget::default()).unwrap();
        assert_eq!(rating.at_least, !solved, "{}", family.name);
        unused.extend(family.is_list().then_some(family.noun));
        texts.extend(steps.iter().map(|step| step.to_string().to_lowercase()));
    }
    unused.retain(|noun| !texts.contains(&noun.to_lowercase()));
    assert!(unused.is_empty(), "no hint spoke of {unused:?}");
}

#[test]
fn steps_are_true_where_clues_of_many_rules_meet() {
    let rounds = std::env::var("SUDOKU_ILP_TEST_ROUNDS").map_or(200, |n| n.parse().unwrap());
    let (rng, mut seen) = (&mut Rng::new(5), BTreeSet::new());
    let lists: Vec<_> = Rule::INFOS.iter().filter(|it| it.is_list()).collect();
    for round in 0..rounds {
        let size = if round % 10 == 0 { 9 } else { 6 };
        let families = [(); 3].map(|()| *lists[rng.below(lists.len())]);
        if let Some((puzzle, solution)) = with_clues(size, &families.repeat(size / 2), rng) {
            seen.extend(path(&puzzle, &solution).0.iter().map(|step| step.technique));
        }
    }
    for technique in [
        Technique::InniesAndOuties,
        Technique::ClueInHouse,
        Technique::CluesThatMeet,
        Technique::ChainOfClues,
    ] {
        assert!(seen.contains(&technique), "no {technique}");
    }
}

#[test]
fn the_longest_chains_through_clues_are_true() {
    let mut hardest = 0.0;
    for kind in ["kropki", "arrow"] {
        let difficulty = Some(Difficulty::Extreme);
        for made in make(
            Recipe {
                difficulty,
                ..recipe(kind)
            },
            2,
        ) {
            let (steps, _) = path(&made.puzzle, &made.solution);
            hardest = steps.iter().map(|step| step.rating).fold(hardest, f64::max);
        }
    }
    assert!(hardest >= 9.5, "{hardest}");
}

#[test]
fn steps_are_true_with_cages_that_overlap_or_have_no_sum() {
    for made in make(recipe("killer"), 15) {
        let mut cages = cages(&made.puzzle);
        for row in 0..9 {
            let cells: Vec<Cell> = (row % 4..row % 4 + 3)
                .map(|at| Cell::new(row, at))
                .collect();
            let sum = cells
                .iter()
                .map(|&cell| u32::from(made.solution[cell]))
                .sum();
            cages.insert(
                row,
                Cage {
                    cells,
                    sum: (row % 3 != 0).then_some(sum),
                },
            );
        }
        path(&made.puzzle.with_cages(cages).unwrap(), &made.solution);
    }
}

#[test]
fn beyond_the_techniques_the_rating_is_a_lower_bound() {
    let beyond = make(recipe("16"), 4)
        .into_iter()
        .find(|made| !path(&made.puzzle, &made.solution).1);
    let rating = rate(&beyond.unwrap().puzzle, &Budget::default()).unwrap();
    assert!(rating.at_least && rating.value >= 9.0 && rating.technique.is_none());
    assert_eq!(rating.difficulty, Difficulty::Extreme);
    assert!(rating.to_string().starts_with("at least 9."));
}

#[test]
fn broken_puzzles_and_spent_budgets_get_no_answer() {
    let (puzzle, budget) = (
        crate::common::puzzle(crate::common::UNIQUE),
        Budget::default(),
    );
    let unsolvable = edited(&puzzle, [(Cell::new(0, 0), 2)]);
    assert_eq!(rate(&unsolvable, &budget), Err(Improper::Unsolvable));
    let open = Puzzle::empty(puzzle.shape());
    assert_eq!(Hints::new(&open, &budget).err(), Some(Improper::Multiple));
    let mut hints = Hints::new(&puzzle, &budget).unwrap();
    budget.cancel();
    assert_eq!(hints.step(&budget), Err(Stop::Cancelled));
    assert_eq!(rate(&puzzle, &budget), Err(Stop::Cancelled.into()));
}
