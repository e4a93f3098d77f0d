//! Each claim of a diagnosis, confirmed by HiGHS.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_ilp::puzzle::{Rule, Shape, Sketch};
use sudoku_ilp::setter::{ClueId, Diagnosis, Difficulty, Generator, Recipe, Repair, why};
use sudoku_ilp::{Budget, Cell, Puzzle, native};

use crate::common::random::Rng;
use crate::common::rules::with_random_rule;
use crate::setter::{cages, edited, highs, make, of_every_rule, recipe};

fn solvable(puzzle: &Puzzle) -> bool {
    !highs(puzzle, 1).is_empty()
}

/// The puzzle without the clues that `drop` picks by their place.
fn without_clues(puzzle: &Puzzle, drop: impl Fn(usize) -> bool) -> Puzzle {
    let keep = |place, rule: &Rule| !rule.info().is_list() || !drop(place);
    puzzle.clone().retaining(keep).unwrap()
}

fn places(clues: &[ClueId]) -> Vec<usize> {
    clues.iter().map(|clue| clue.place).collect()
}

fn confirm(puzzle: &Puzzle) -> Diagnosis {
    let diagnosis = why(puzzle, &Budget::default()).unwrap();
    let givens = puzzle.givens().filled().map(|(cell, _)| cell).collect_vec();
    let without = |puzzle: &Puzzle, cell: Cell| edited(puzzle, [(cell, 0)]);
    let clues = puzzle
        .rules()
        .iter()
        .positions(|rule| rule.info().is_list());
    let clues = clues.collect_vec();
    match &diagnosis {
        Diagnosis::Unsolvable {
            conflict,
            repairs,
            conflict_clues,
            repair_clues,
            changes,
            ..
        } => {
            let others = givens.iter().filter(|cell| !conflict.contains(cell));
            let sparse = edited(puzzle, others.map(|&cell| (cell, 0)));
            let needed = places(conflict_clues);
            let core_but =
                |lifted| without_clues(&sparse, |at| !needed.contains(&at) || Some(at) == lifted);
            let core = core_but(None);
            assert!(!solvable(&core));
            // Where a rule reads the other clues, the core is stricter than its constraints were.
            let constraints = |puzzle: &Puzzle| {
                puzzle
                    .clues()
                    .map(|it| it.constraints().len())
                    .collect_vec()
            };
            let mut kept = constraints(puzzle).into_iter().enumerate().collect_vec();
            kept.retain(|(at, _)| needed.contains(at) || !clues.contains(at));
            let reads_clues = |puzzle: &Puzzle| {
                let bare = without_clues(puzzle, |_| true);
                let flags = constraints(&bare);
                constraints(puzzle)[..flags.len()] != flags
            };
            if !reads_clues(puzzle) && kept.iter().map(|it| it.1).eq(constraints(&core)) {
                assert!(conflict.iter().all(|&cell| solvable(&without(&core, cell))));
                assert!(needed.iter().all(|&at| solvable(&core_but(Some(at)))));
            }

            let expected =
                givens
                    .iter()
                    .filter_map(|&cell| match &highs(&without(puzzle, cell), 2)[..] {
                        [] => None,
                        [only] => Some(Repair {
                            cell,
                            digit: Some(only[cell]),
                        }),
                        _ => Some(Repair { cell, digit: None }),
                    });
            assert_eq!(*repairs, expected.collect_vec());
            let tries = iproduct!(repairs.iter().map(|it| it.cell), puzzle.shape().digits());
            let unique = tries.filter(|&change| highs(&edited(puzzle, [change]), 2).len() == 1);
            let changes = changes.iter().map(|it| (it.cell, it.digit));
            assert_eq!(changes.collect_vec(), unique.collect_vec());
            let mut repairing = clues.clone();
            repairing.retain(|&clue| solvable(&without_clues(puzzle, |at| at == clue)));
            assert_eq!(places(repair_clues), repairing);
        }
        Diagnosis::Multiple { ambiguous, clues } => {
            let added = |skip| {
                let kept = clues.iter().filter(move |clue| Some(clue.cell) != skip);
                edited(puzzle, kept.map(|clue| (clue.cell, clue.digit)))
            };
            assert_eq!(highs(&added(None), 2).len(), 1);
            assert!(
                clues
                    .iter()
                    .all(|clue| highs(&added(Some(clue.cell)), 2).len() == 2)
            );
            let all = highs(puzzle, 12);
            let differs = |&cell: &Cell| !all.iter().map(|solution| solution[cell]).all_equal();
            let mut seen = puzzle.geometry().cells().filter(differs);
            match all.len() {
                12 => assert!(seen.all(|cell| ambiguous.contains(&cell))),
                _ => assert_eq!(*ambiguous, seen.collect_vec()),
            }
        }
        Diagnosis::Unique {
            redundant,
            redundant_clues,
            ..
        } => {
            let solutions = highs(puzzle, 2);
            assert_eq!(solutions.len(), 1);
            let mut spare = clues.clone();
            spare.retain(|&clue| highs(&without_clues(puzzle, |at| at == clue), 2) == solutions);
            assert_eq!(places(redundant_clues), spare);
            let spare = givens
                .into_iter()
                .filter(|&cell| highs(&without(puzzle, cell), 2).len() == 1);
            assert_eq!(*redundant, spare.collect_vec());
        }
    }
    diagnosis
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_claim_holds_after_a_slip(
        kind in select(&["4", "4 killer", "5 jigsaw", "6", "6 diagonal", "6 anti-king", "9"][..]),
        seed: u64,
        slip in 0..4,
        places: [Index; 2],
    ) {
        let made = Generator::new(recipe(kind), seed).unwrap().one(0, &Budget::default()).unwrap();
        let puzzle = &made.puzzle;
        let (blanks, givens): (Vec<_>, Vec<_>) =
            made.solution.filled().partition(|&(cell, _)| puzzle.givens()[cell] == 0);
        let (cell, digit) = *places[0].get(&blanks);
        let slipped = match slip {
            0 => edited(puzzle, places.map(|place| *place.get(&blanks))),
            1 if givens.is_empty() => without_clues(puzzle, |at| at % 2 == 0),
            1 => edited(puzzle, [(places[0].get(&givens).0, 0)]),
            _ => {
                // A wrong digit that clashes with no given, where there is one.
                let wrong = puzzle.shape().digits().filter(|&other| other != digit);
                let typed = wrong.map(|other| edited(puzzle, [(cell, other)]));
                typed.min_by_key(|typed| slip == 2 && typed.plain_defect().is_some()).unwrap()
            }
        };
        confirm(&slipped);
    }
}

#[test]
fn every_claim_holds_for_every_rule() {
    let mut rng = Rng::new(5);
    for (family, puzzle, solution) in of_every_rule(4, 2) {
        confirm(&puzzle);
        let (cell, digit) = solution.filled().nth(rng.below(16)).unwrap();
        confirm(&edited(&puzzle, [(cell, digit % 4 + 1)]));
        if let Some(stray) = with_random_rule(&puzzle, family, None, &mut rng) {
            confirm(&stray);
        }
    }
}

#[test]
fn a_mistyped_given_is_marked_and_changed_back() {
    let budget = Budget::default();
    let (mut needed, mut long) = (0, 0);
    for kind in ["9", "16", "9 jigsaw", "9 anti-knight", "9 thermometer"] {
        let original = make(recipe(kind), 1).remove(0).puzzle;
        let slips = iproduct!(
            original.givens().filled().collect_vec(),
            original.shape().digits()
        )
        .map(|((cell, right), wrong)| (cell, right, edited(&original, [(cell, wrong)])))
        .filter(|(.., it)| it.plain_defect().is_none())
        .filter(|(.., it)| native::count(it, 1, &budget).found == 0)
        .unique_by(|&(cell, ..)| cell);
        for (cell, right, puzzle) in slips.take(3) {
            let diagnosis = why(&puzzle, &budget).unwrap();
            let Diagnosis::Unsolvable {
                conflict,
                repairs,
                changes,
                repair_clues,
                ..
            } = &diagnosis
            else {
                panic!("it has no solution");
            };
            let changes = changes.iter().map(|it| (it.cell, it.digit)).collect_vec();
            assert!(changes.contains(&(cell, right)), "{kind}: {cell}");
            for &change in &changes {
                assert_eq!(
                    native::count(&edited(&puzzle, [change]), 2, &budget).found,
                    1
                );
            }
            let [was, is] = [puzzle.givens()[cell], right].map(|it| puzzle.alphabet().symbol(it));
            let advice = diagnosis.sentences(&puzzle).pop().unwrap();
            assert!(
                advice.contains(&format!("{cell}={was} to {is}")),
                "{advice}"
            );
            assert!(diagnosis.cells().contains(&cell));
            if conflict.len() > 12 && repair_clues.is_empty() {
                let changed = changes.iter().map(|it| it.0).dedup();
                assert_eq!(diagnosis.cells(), changed.collect_vec());
                long += 1;
            }
            needed += usize::from(repairs.contains(&Repair { cell, digit: None }));
        }
    }
    assert!(needed > 0 && long > 0, "{needed} {long}");
}

/// So many clues are asked about in groups.
#[test]
fn every_claim_holds_among_many_clues() {
    let rng = &mut Rng::new(6);
    for (family, puzzle, solution) in of_every_rule(4, 1) {
        let padding = [
            family,
            Rule::INFOS.iter().find(|it| it.name == "cage").unwrap(),
        ];
        let mut padded = puzzle;
        for family in padding
            .into_iter()
            .filter(|it| it.is_list())
            .cycle()
            .take(80)
        {
            padded = with_random_rule(&padded, family, Some(&solution), rng).unwrap_or(padded);
        }
        let (cell, digit) = solution.filled().nth(rng.below(16)).unwrap();
        confirm(&padded);
        confirm(&edited(&padded, [(cell, digit % 4 + 1)]));
    }
}

/// Without a group of its dots this puzzle has no solution either, and yet one of them is the slip.
#[test]
fn a_stray_dot_is_found_where_all_dots_are_given() {
    let solution = make(recipe("6"), 1).remove(0).solution;
    let empty = Puzzle::empty(Shape::of_size(6).unwrap());
    let edges = (empty.geometry().cells().array_combinations())
        .filter(|[a, b]| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1);
    let (mut dotted, bare): (Vec<_>, Vec<_>) =
        edges.partition(|&[a, b]| solution[a].abs_diff(solution[b]) == 1);
    assert!(dotted.len() > 8);
    dotted.push(bare[0]);
    let family = Rule::INFOS
        .iter()
        .find(|it| it.name == "white-dot")
        .unwrap();
    let dots = dotted.iter().map(|&cells| {
        let (cells, numbers) = (cells.into(), Vec::new());
        Rule::drawn(family, Sketch { cells, numbers }).unwrap()
    });
    let puzzle = empty.with_rules(dots.chain([Rule::AllWhiteDots])).unwrap();
    let Diagnosis::Unsolvable { repair_clues, .. } =
        confirm(&puzzle.with_givens(solution).unwrap())
    else {
        panic!("it has no solution");
    };
    assert_eq!(repair_clues[0].cells, bare[0]);
}

#[test]
fn a_conflict_names_its_clues_and_flags() {
    let sentences = |json: &str| {
        let puzzle: Puzzle = json.parse().unwrap();
        confirm(&puzzle).sentences(&puzzle)
    };
    assert_eq!(
        sentences(
            r#"{"size": 4, "thermometers": ["r3c3 r3c4", "r1c1 r1c2 r1c3"], "givens": "..2............."}"#
        )[0],
        "These cannot stand together: r1c3=2 and thermometer 2 (r1c1 r1c2 r1c3)."
    );
    assert_eq!(
        sentences(r#"{"size": 4, "rules": ["anti-knight"], "givens": "1.....1........."}"#)[1],
        "The conflict rests on the anti-knight rule."
    );
}

#[test]
fn findings_come_before_the_budget_ends() {
    let (puzzle, budget) = (Puzzle::empty(Shape::CLASSIC), Budget::default());
    let mut heard = Vec::new();
    let outcome = sudoku_ilp::setter::why_with_progress(&puzzle, &budget, |sentence| {
        heard.push(sentence.to_owned());
        budget.cancel();
    });
    assert!(outcome.is_err());
    assert!(heard[0].starts_with("81 cells differ"), "{heard:?}");
}

#[test]
fn spare_givens_that_the_search_leaves_open_are_called_undecided() {
    let puzzle = make(recipe("36"), 1).remove(0).puzzle;
    let diagnosis = why(&puzzle, &Budget::default()).unwrap();
    let Diagnosis::Unique {
        redundant,
        undecided,
        ..
    } = &diagnosis
    else {
        panic!("it has one solution");
    };
    assert!(!undecided.is_empty() && !undecided.iter().any(|cell| redundant.contains(cell)));
    let sentences = diagnosis.sentences(&puzzle).concat();
    assert!(sentences.contains("undecided") && !sentences.contains("minimal"));
    assert_eq!(why(&puzzle, &Budget::with_threads(3)), Ok(diagnosis));
}

#[test]
fn a_large_grid_has_the_repairs_that_solving_finds() {
    let budget = Budget::default().within(Some(std::time::Duration::from_secs(3600)));
    let made = make(
        Recipe {
            givens: Some(230..=230),
            difficulty: Some(Difficulty::Easy),
            ..recipe("18")
        },
        1,
    )
    .remove(0);
    let givens = made.puzzle.givens().filled().collect_vec();
    let slips = givens
        .iter()
        .map(|&(cell, digit)| edited(&made.puzzle, [(cell, digit % 18 + 1)]));
    let (hidden, clashing): (Vec<_>, Vec<_>) = slips.partition(|it| it.plain_defect().is_none());
    for puzzle in [&hidden[0], &clashing[0]] {
        let Ok(Diagnosis::Unsolvable { repairs, .. }) = why(puzzle, &budget) else {
            panic!("it has no solution");
        };
        let repair = |&(cell, _): &(Cell, u8)| {
            let rest = edited(puzzle, [(cell, 0)]);
            let two = native::Solutions::new(&rest, &budget)
                .take(2)
                .flatten()
                .collect_vec();
            let digit = Some(two.first()?[cell]).filter(|_| two.len() == 1);
            Some(Repair { cell, digit })
        };
        assert!(!repairs.is_empty());
        assert_eq!(repairs, givens.iter().filter_map(repair).collect_vec());
    }
}

/// The search does not get to the end, but whatever it claims must be true.
#[test]
fn a_slip_in_a_large_grid_gets_an_answer_that_claims_only_what_is_proved() {
    let made = make(recipe("64"), 1).remove(0);
    let givens = made.puzzle.givens().filled();
    let slips = givens
        .cartesian_product(1..=64)
        .filter(|&((_, right), wrong)| right != wrong);
    let (cell, puzzle) = slips
        .map(|((cell, _), wrong)| (cell, edited(&made.puzzle, [(cell, wrong)])))
        .find(|(_, puzzle)| puzzle.plain_defect().is_none())
        .unwrap();
    let diagnosis = why(&puzzle, &Budget::default()).unwrap();
    let Diagnosis::Unsolvable {
        conflict,
        repairs,
        undecided,
        ..
    } = &diagnosis
    else {
        panic!("it has no solution");
    };
    assert!(conflict.contains(&cell));
    match repairs.iter().find(|repair| repair.cell == cell) {
        None => assert!(undecided.contains(&cell)),
        // A repair is undecided only in what it may be changed to.
        Some(repair) => assert!(repair.digit.is_none() || !undecided.contains(&cell)),
    }
    let sentences = diagnosis.sentences(&puzzle).concat();
    assert!(!sentences.contains("No single removal"), "{sentences}");
    assert_eq!(
        sentences.contains("longer time limit"),
        !diagnosis.is_complete()
    );
}

#[test]
fn a_conflict_is_found_among_the_few_grids_of_tight_rules() {
    for made in make(recipe("6 jigsaw anti-king thermometer"), 3) {
        let (cell, digit) = made.solution.filled().nth(20).unwrap();
        let diagnosis = confirm(&edited(&made.puzzle, [(cell, digit % 6 + 1)]));
        assert!(matches!(diagnosis, Diagnosis::Unsolvable { .. }));
    }
}

#[test]
fn a_wrong_sum_is_traced_to_its_cage() {
    for (made, error) in make(recipe("4 killer"), 4).into_iter().zip([1, 1, 2, 40]) {
        let mut cages = cages(&made.puzzle);
        cages[1].sum = cages[1].sum.map(|sum| sum + error);
        let diagnosis = confirm(&made.puzzle.with_cages(cages).unwrap());
        assert!(
            matches!(diagnosis, Diagnosis::Unsolvable { repair_cages, .. } if repair_cages.contains(&2))
        );
    }
}

#[test]
fn rules_that_allow_no_grid_need_no_givens() {
    let rules = recipe("anti-king").rules;
    let puzzle = Puzzle::empty(Shape::of_size(4).unwrap())
        .with_rules(rules)
        .unwrap();
    let diagnosis = confirm(&edited(&puzzle, [(Cell::new(0, 0), 1)]));
    assert!(diagnosis.cells().is_empty());
}

#[test]
fn ambiguous_cells_are_exact_when_solutions_are_too_many_to_list() {
    // The last cell of row 1 and the last of block 1 are forced, and every other blank is free.
    let text = format!("12345678.456......78.......{}", ".".repeat(54));
    let Diagnosis::Multiple { ambiguous, .. } = confirm(&text.parse().unwrap()) else {
        panic!("there are many solutions");
    };
    assert_eq!(ambiguous.len(), 81 - 13 - 2);
    assert!(!ambiguous.contains(&Cell::new(0, 8)) && !ambiguous.contains(&Cell::new(2, 2)));
}

#[test]
fn clues_make_a_large_grid_unique() {
    let budget = Budget::default();
    for size in [16, 40] {
        // All of the top row but its last cell is given, which leaves that cell no choice.
        let top = (1..size).map(|digit| (Cell::new(0, digit - 1), digit as u8));
        let puzzle = edited(&Puzzle::empty(Shape::of_size(size).unwrap()), top);
        let diagnosis = why(&puzzle, &budget).unwrap();
        let count = size * size - size;
        assert_eq!(
            diagnosis.sentences(&puzzle)[0],
            format!("{count} cells differ between solutions: every blank cell except r1c{size}.")
        );
        let Diagnosis::Multiple { clues, .. } = diagnosis else {
            panic!("there are many solutions");
        };
        let clued = edited(&puzzle, clues.iter().map(|clue| (clue.cell, clue.digit)));
        assert_eq!(native::count(&clued, 2, &budget).found, 1);
        assert!(clues.len() < count * 2 / 3);
    }
}

#[test]
fn a_large_grid_has_the_spare_givens_that_counting_finds() {
    let budget = Budget::default().within(Some(std::time::Duration::from_secs(3600)));
    let made = make(
        Recipe {
            givens: Some(170..=170),
            difficulty: Some(Difficulty::Easy),
            ..recipe("18")
        },
        1,
    );
    let puzzle = &made[0].puzzle;
    let Ok(Diagnosis::Unique { redundant, .. }) = why(puzzle, &budget) else {
        panic!("it has one solution");
    };
    let givens = puzzle.givens().filled().map(|(cell, _)| cell);
    let is_spare =
        |&cell: &Cell| native::count(&edited(puzzle, [(cell, 0)]), 2, &budget).found == 1;
    let (spare, needed): (Vec<_>, Vec<_>) = givens.partition(is_spare);
    assert!(!spare.is_empty() && !needed.is_empty());
    assert_eq!(redundant, spare);
}

#[test]
fn a_sparse_grid_with_no_solution_is_explained() {
    // Rows 1 and 2 and column 1 leave 1, 2 and 3 only two cells of block 1.
    let text = format!(
        "...123{}123{}1{}2{}3{}",
        ".".repeat(9),
        ".".repeat(9),
        ".".repeat(8),
        ".".repeat(8),
        ".".repeat(35)
    );
    let diagnosis = confirm(&text.parse().unwrap());
    assert!(matches!(diagnosis, Diagnosis::Unsolvable { conflict, .. } if conflict.len() == 9));
}
