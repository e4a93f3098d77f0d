//! Copies are found in every disguise, and different puzzles are never taken for copies.

use std::collections::{HashMap, HashSet};

use itertools::{Itertools, iproduct};
use sudoku_ilp::puzzle::{Cage, Geometry, Rule, Shape, Sketch};
use sudoku_ilp::select::{Disguises, Identity};
use sudoku_ilp::{Cell, Grid, Puzzle};

use crate::common::random::Rng;
use crate::common::{UNIQUE, run};
use crate::setter::{cages, make, of_every_rule, recipe};

fn shuffled(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut order = (0..count).collect_vec();
    (1..count).for_each(|last| order.swap(last, rng.below(last + 1)));
    order
}

fn plain(shape: Shape, digit: impl FnMut(Cell) -> u8) -> Puzzle {
    let givens =
        Grid::from_digits(&Geometry::square(shape).cells().map(digit).collect_vec()).unwrap();
    Puzzle::empty(shape).with_givens(givens).unwrap()
}

fn disguised(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let (tall, wide) = (shape.box_rows(), shape.box_columns());
    let [rows, columns] = [tall, wide].map(|band| {
        let bands = shuffled(size / band, rng).into_iter();
        let lines = |at: usize| {
            shuffled(band, rng)
                .into_iter()
                .map(move |line| at * band + line)
        };
        bands.flat_map(lines).collect_vec()
    });
    let (names, transposes) = (shuffled(size, rng), rng.below(2) == 0);
    let shape = if transposes {
        Shape::with_box(wide, tall).unwrap()
    } else {
        shape
    };
    plain(shape, |at| {
        let (row, column) = if transposes {
            (at.column(), at.row())
        } else {
            (at.row(), at.column())
        };
        match puzzle.givens()[Cell::new(rows[row], columns[column])] {
            0 => 0,
            digit => names[usize::from(digit) - 1] as u8 + 1,
        }
    })
}

#[test]
fn every_disguise_is_seen_through() {
    let (mut rng, mut puzzles) = (Rng::new(1), Vec::new());
    for (kind, count) in [("4", 20), ("6", 20), ("9", 200), ("12", 2)] {
        for (number, made) in make(recipe(kind), count).into_iter().enumerate() {
            if number < 2 && made.puzzle.size() <= 9 {
                puzzles.push(made.puzzle.clone().with_givens(made.solution).unwrap());
            }
            puzzles.push(made.puzzle);
        }
    }
    // Regular patterns leave ties that only the search can break.
    for shape in [4, 6, 7, 9, 16].map(|size| Shape::of_any_size(size).unwrap()) {
        let (size, tall, wide) = (shape.size(), shape.box_rows(), shape.box_columns());
        let regular =
            |at: Cell| ((at.row() * wide + at.row() / tall + at.column()) % size) as u8 + 1;
        puzzles.push(Puzzle::empty(shape));
        puzzles.push(plain(shape, |at| u8::from(regular(at) == 1)));
        puzzles.push(plain(shape, |at| regular(at) * u8::from(regular(at) <= 2)));
        puzzles.push(plain(shape, |at| {
            regular(at) * u8::from(at.row() == at.column())
        }));
        puzzles.extend((size <= 9).then(|| plain(shape, regular)));
        for count in 1..20 {
            puzzles.push(plain(shape, |at| {
                regular(at) * u8::from(rng.below(size * size) < count)
            }));
        }
    }
    for puzzle in puzzles {
        let identity = Identity::of(&puzzle);
        assert_eq!(identity.disguises(), Disguises::All);
        for _ in 0..3 {
            assert_eq!(
                identity,
                Identity::of(&disguised(&puzzle, &mut rng)),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn classes_are_those_of_trying_every_disguise() {
    let (shape, mut rng) = (Shape::of_size(4).unwrap(), Rng::new(2));
    let orders = (0..4)
        .permutations(4)
        .filter(|order| order[0] / 2 == order[1] / 2);
    let least = |grid: &Grid| {
        let images = iproduct!(orders.clone(), orders.clone(), [false, true]).map(
            |(rows, columns, transposes)| {
                let digits = iproduct!(rows, columns).map(|(row, column)| match transposes {
                    true => grid[Cell::new(column, row)],
                    false => grid[Cell::new(row, column)],
                });
                let names = std::iter::once(0)
                    .chain(digits.clone())
                    .unique()
                    .collect_vec();
                digits
                    .map(|digit| names.iter().position(|&it| it == digit))
                    .collect_vec()
            },
        );
        images.min()
    };
    let (mut by_identity, mut classes) = (HashMap::new(), HashSet::new());
    for round in 0..600 {
        let puzzle = plain(shape, |_| {
            (1 + rng.below(3) as u8) * u8::from(rng.below(16) <= round % 5)
        });
        let class = least(puzzle.givens());
        assert_eq!(
            *by_identity
                .entry(Identity::of(&puzzle))
                .or_insert(class.clone()),
            class
        );
        classes.insert(class);
    }
    assert_eq!(by_identity.len(), classes.len());
    assert!((100..500).contains(&classes.len()), "{}", classes.len());
}

#[test]
fn a_variant_equals_its_reflection_and_no_other() {
    let killer = make(recipe("6 killer"), 1).remove(0).puzzle;
    let mirror = |at: &Cell| Cell::new(at.row(), 5 - at.column());
    let mirrored = |cage: &Cage| Cage {
        cells: cage.cells.iter().map(mirror).collect(),
        sum: cage.sum,
    };
    let mut moved = cages(&killer).iter().map(mirrored).rev().collect_vec();
    let copy = plain(killer.shape(), |at| killer.givens()[mirror(&at)]);
    assert_eq!(
        Identity::of(&killer),
        Identity::of(&copy.clone().with_cages(moved.clone()).unwrap())
    );
    moved[0].sum = None;
    assert_ne!(
        Identity::of(&killer),
        Identity::of(&copy.with_cages(moved).unwrap())
    );

    let identity = |rules: &str, givens: &str| {
        Identity::of(
            &format!(r#"{{"size": 4, {rules}, "givens": "{givens:.<16}"}}"#)
                .parse()
                .unwrap(),
        )
    };
    let (falling, rising) = (r#""rules": ["diagonal-"]"#, r#""rules": ["diagonal+"]"#);
    assert_eq!(identity(falling, "12"), identity(rising, "..43"));
    assert_ne!(identity(falling, "12"), identity(rising, "12"));
    let (right, left) = (
        r#""thermometers": ["r1c2 r1c3"]"#,
        r#""thermometers": ["r1c3 r1c2"]"#,
    );
    assert_eq!(identity(right, "1"), identity(left, "...1"));
    assert_ne!(identity(right, "1"), identity(left, "1"));
    assert_ne!(identity(right, "1"), identity(right, "4"));
}

#[test]
fn a_clue_of_any_rule_counts() {
    for (family, puzzle, _) in of_every_rule(4, 1).into_iter().filter(|it| it.0.is_list()) {
        let others = puzzle
            .clone()
            .retaining(|_, rule| rule.info() != family)
            .unwrap();
        let stray = Sketch {
            cells: vec![Cell::new(0, 0)],
            numbers: vec![1],
        };
        let others = others
            .clone()
            .with_rules(Rule::drawn(family, stray))
            .unwrap_or(others);
        assert_eq!(
            Identity::of(&puzzle),
            Identity::of(&puzzle.clone().with_title("again"))
        );
        assert_eq!(
            Identity::of(&puzzle) == Identity::of(&others),
            puzzle == others,
            "{}",
            family.name
        );
    }
}

#[test]
fn unread_rules_keep_puzzles_apart() {
    let drawn = crate::common::puzzle(UNIQUE).with_unread(vec!["2 lines".into()]);
    let titled = |title| Identity::of(&drawn.clone().with_title(title));
    assert_eq!(titled("one"), titled("one"));
    assert_ne!(titled("one"), titled("two"));
}

#[test]
fn the_pairs_of_a_large_flag_are_compared_whole() {
    let queens = |cell: &str, rules: &str| {
        let json = format!(r#"{{"size": 64, "rules": [{rules}], "odd": ["{cell}"]}}"#);
        Identity::of(&json.parse().unwrap())
    };
    let original = queens("r1c2", r#""anti-queen""#);
    assert_eq!(original, queens("r63c64", r#""anti-queen""#));
    assert_ne!(original, queens("r1c3", r#""anti-queen""#));
    assert_ne!(original, queens("r1c2", r#""anti-queen", "anti-king""#));
}

#[test]
fn a_puzzle_that_there_is_no_time_to_compare_is_kept_and_named() {
    let variant = r#"{"size":4,"rules":["anti-queen"]}"#;
    let ran = run(
        &[
            "select",
            "--distinct",
            "--time-limit",
            "1e-9",
            variant,
            variant,
        ],
        "",
    );
    assert_eq!((ran.code, ran.out.lines().count()), (3, 2));
    assert_eq!(ran.err.matches("it is kept, but may be a copy").count(), 2);
    let ran = run(
        &[
            "select",
            "--distinct",
            "--time-limit",
            "3600",
            variant,
            variant,
        ],
        "",
    );
    assert_eq!((ran.code, ran.out.lines().count()), (0, 1));

    let folder = tempfile::tempdir().unwrap();
    let archive = folder.path().join("old.json");
    std::fs::write(&archive, variant).unwrap();
    let options = [
        "select",
        "--time-limit",
        "1e-9",
        "--not-in",
        archive.to_str().unwrap(),
    ];
    let ran = run(&options, variant);
    assert_eq!((ran.code, ran.out.lines().count()), (3, 1));
    assert!(
        ran.err.contains("copies of it are not dropped"),
        "{}",
        ran.err
    );
}

fn line(puzzle: &Puzzle) -> String {
    puzzle.givens().digits().iter().join("").replace('0', ".")
}

#[test]
fn select_keeps_rows_whole_and_names_what_each_copy_repeats() {
    let mut rng = Rng::new(4);
    let puzzles = make(recipe("9"), 3)
        .into_iter()
        .map(|made| made.puzzle)
        .collect_vec();
    let folder = tempfile::tempdir().unwrap();
    let archive = folder.path().join("old.txt");
    std::fs::write(&archive, line(&disguised(&puzzles[2], &mut rng))).unwrap();
    let copy = line(&disguised(&puzzles[0], &mut rng));
    let [a, b, c] = [0, 1, 2].map(|at| line(&puzzles[at]));
    let table = format!("title,puzzle,fee\nA,{a},1\nB,{b},2\nAgain,{copy},3\nC,{c},4\n");
    let archive = archive.to_str().unwrap();
    let ran = run(&["select", "--distinct", "--not-in", archive], &*table);
    assert_eq!(
        (ran.code, &*ran.out),
        (0, &*format!("title,puzzle,fee\nA,{a},1\nB,{b},2\n"))
    );
    assert!(
        ran.err.contains("stdin:4 (Again): repeats stdin:2 (A)"),
        "{}",
        ran.err
    );
    assert!(
        ran.err
            .contains(&format!("stdin:5 (C): repeats {archive}:1")),
        "{}",
        ran.err
    );

    let ran = run(&["select", "--not-in", "no-such-archive.txt"], &*table);
    assert_eq!((ran.code, &*ran.out), (2, ""));
    assert_eq!(
        run(&["select", "--not-in", archive, "-o", archive], &*table).code,
        2
    );

    std::fs::write(archive, "").unwrap();
    let ran = run(&["select", "--not-in", archive], &*table);
    assert_eq!((ran.code, ran.out), (0, table));
}

#[test]
fn select_filters_and_sorts_alike_on_any_number_of_threads() {
    let puzzles = make(recipe("9"), 150)
        .into_iter()
        .map(|made| line(&made.puzzle) + "\n");
    let batch = puzzles.collect::<String>().repeat(2);
    let select = |options: &str| {
        run(
            &format!("select {options}").split(' ').collect_vec(),
            &*batch,
        )
        .out
    };
    assert_eq!(select("--distinct --threads 4").repeat(2), batch);

    let sorted = select("--distinct --difficulty medium,hard --sort rating --threads 4");
    assert_eq!(
        sorted,
        select("--distinct --difficulty medium,hard --sort rating --threads 1")
    );
    let ratings = |puzzles: &str| {
        let records = run(&["rate", "--format", "json"], puzzles).records();
        records
            .iter()
            .map(|record| record["rating"].as_f64().unwrap())
            .collect_vec()
    };
    let mut expected = ratings(&batch[..batch.len() / 2]);
    expected.retain(|rating| (1.6..=6.4).contains(rating));
    expected.sort_by(f64::total_cmp);
    assert_eq!(ratings(&sorted), expected);

    let givens = |line: &&str| 81 - line.matches('.').count();
    assert!(
        select("--sort givens")
            .lines()
            .eq(batch.lines().sorted_by_key(givens))
    );

    let open = ".".repeat(81);
    let ran = run(
        &["select", "--sort", "rating"],
        format!("{open}\n{UNIQUE}\n"),
    );
    assert_eq!((ran.code, ran.out), (1, format!("{UNIQUE}\n{open}\n")));
}
