//! Conditions of the user's own.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use serde_json::json;
use sudoku_ilp::puzzle::rules::AddedRow;
use sudoku_ilp::puzzle::{Kind, Shape};
use sudoku_ilp::render::rules_in_words;
use sudoku_ilp::{Cell, Engine, Grid, Judge, Puzzle, formats};

use crate::common::conditions::{Written, condition};
use crate::common::random::Rng;
use crate::common::rules::{all_small_grids, by_big_m};
use crate::common::{UNIQUE, run};

fn with(size: usize, text: &str) -> Puzzle {
    let row: AddedRow = text
        .parse()
        .unwrap_or_else(|error| panic!("{error}: {text}"));
    let puzzle = Puzzle::empty(Shape::of_size(size).unwrap()).with_rules([row]);
    puzzle.unwrap_or_else(|error| panic!("{error}: {text}"))
}

fn solutions(puzzle: &Puzzle, engine: Engine) -> BTreeSet<Grid> {
    let mut all = BTreeSet::new();
    let verdict = Judge::new(engine).list(puzzle, 300, |grid| all.extend([grid.clone()]));
    assert!(verdict.exact, "{verdict:?}");
    all
}

#[test]
fn every_engine_finds_the_grids_that_brute_force_does() {
    let seeds = std::env::var("SUDOKU_ILP_TEST_ROUNDS").map_or(150, |seeds| seeds.parse().unwrap());
    let (grids, mut kinds, mut by_highs) = (all_small_grids(), Vec::new(), 0);
    for seed in 0..seeds {
        let Written(text, value) = condition(1 + seed as usize % 2, false, &mut Rng::new(seed));
        let text = format!("({text}) and r1c1 <= 4");
        let puzzle = with(4, &text);
        let holds = |grid: &&Grid| value(grid, 0) == 1;
        let expected = BTreeSet::from_iter(grids.iter().filter(holds).cloned());
        let checked = grids.iter().filter(|grid| puzzle.is_solution(grid));
        assert_eq!(
            BTreeSet::from_iter(checked.cloned()),
            expected,
            "checker: {text}"
        );
        assert_eq!(by_big_m(&puzzle), expected, "big M: {text}");
        // HiGHS solves again for each solution.
        let is_brief = expected.len() <= 30;
        by_highs += usize::from(is_brief && !expected.is_empty());
        let slow = [Engine::Ilp, Engine::Tree].into_iter().filter(|_| is_brief);
        for engine in slow.chain([Engine::Native, Engine::Sat]) {
            assert_eq!(solutions(&puzzle, engine), expected, "{engine:?}: {text}");
        }
        let own = puzzle.clues().flat_map(|clue| clue.constraints());
        kinds.extend(own.map(|constraint| std::mem::discriminant(&constraint.kind)));
    }
    assert!(by_highs >= 5 && kinds.iter().unique().count() >= 5);
}

/// Some line of five cells rises, among many that cross each other.
fn somewhere(rng: &mut Rng) -> (String, Vec<Vec<Cell>>) {
    let cell = |rng: &mut Rng| Cell::new(rng.below(5), rng.below(5));
    let line = |rng: &mut Rng| {
        std::iter::repeat_with(|| cell(rng))
            .unique()
            .take(5)
            .collect_vec()
    };
    let lines = (0..20).map(|_| line(rng)).collect_vec();
    (
        lines
            .iter()
            .map(|line| line.iter().join(" < "))
            .join(" or "),
        lines,
    )
}

#[test]
fn an_or_that_is_too_large_for_one_diagram_keeps_its_meaning() {
    let open = crate::common::puzzle(&UNIQUE.replacen(|c| c != '.', ".", 4));
    let all = solutions(&open, Engine::Native);
    assert!(all.len() > 20, "{}", all.len());
    let mut counts = BTreeSet::new();
    for seed in 0..6 {
        let (text, lines) = somewhere(&mut Rng::new(seed));
        let puzzle = with(9, &text).with_givens(open.givens().clone()).unwrap();
        let rises = |grid: &Grid| {
            lines
                .iter()
                .any(|line| line.is_sorted_by(|&a, &b| grid[a] < grid[b]))
        };
        let expected = BTreeSet::from_iter(all.iter().filter(|grid| rises(grid)).cloned());
        assert_eq!(solutions(&puzzle, Engine::Native), expected, "{text}");
        assert_eq!(solutions(&puzzle, Engine::Sat), expected, "{text}");
        counts.insert(expected.len());
    }
    assert!(counts.len() > 1, "{counts:?}");

    let text = "r1c1 = 4 => for r in 1..8, c in 1..8: v(r, c) + v(r + 1, c) + v(r, c + 1) != 24";
    let puzzle = with(9, text).with_givens(open.givens().clone()).unwrap();
    let expected = all.iter().filter(|grid| puzzle.is_solution(grid));
    assert_eq!(
        solutions(&puzzle, Engine::Native),
        expected.cloned().collect()
    );
    assert!(puzzle.constraints().len() > 27 + 50);
}

#[test]
fn a_condition_is_lowered_into_the_simplest_kind() {
    let kind = |text| with(9, text).constraints().pop().unwrap().kind;
    assert!(matches!(kind("r1c1 mod 3 != 0"), Kind::Allowed(_)));
    assert!(matches!(kind("abs(r1c1 - r3c2) >= 2"), Kind::Pair(_)));
    assert!(matches!(
        kind("different(r1c1, r2c4, r4c2)"),
        Kind::AllDifferent
    ));
    assert!(matches!(
        kind("(r1c1 > 2) + (r2c3 > 2) + (r3c2 > 2) = 2"),
        Kind::Linear(_)
    ));
    assert!(matches!(
        kind("r1c1 = 1 or r2c2 = 2 or r3c3 > 5"),
        Kind::Linear(_)
    ));
    assert!(matches!(kind("r1c1 * r1c2 * r2c3 = 12"), Kind::Cases(_)));
    assert!(matches!(
        kind("sum(i in 1..9: v(i, i)) mod 7 = 0"),
        Kind::Automaton(_)
    ));
}

#[test]
fn the_order_and_names_of_loops_make_no_difference() {
    let open = crate::common::puzzle(&UNIQUE.replacen(|c| c != '.', ".", 4));
    let rises = |grid: &Grid| {
        let below = |r, c| grid[Cell::new(r, c)] < grid[Cell::new(r + 1, c)];
        iproduct!(0..8, 0..9).filter(|&(r, c)| below(r, c)).count()
    };
    let mut expected = solutions(&open, Engine::Native);
    let (before, count) = (expected.len(), rises(expected.first().unwrap()));
    expected.retain(|grid| rises(grid) == count);
    assert!(expected.len() < before);
    for (outer, loops) in [
        ("", "c in 1..9, r in 1..8"),
        ("", "r in 1..8, c in 1..9"),
        ("for r in 5..5:", "r in 1..8, c in 1..9"),
    ] {
        let text = format!("{outer} sum({loops}: v(r, c) < v(r + 1, c)) = {count}");
        let puzzle = with(9, &text).with_givens(open.givens().clone()).unwrap();
        assert_eq!(solutions(&puzzle, Engine::Native), expected, "{text}");
    }
}

#[test]
fn what_cannot_be_listed_is_refused_with_its_place() {
    let refusals = [
        (
            "r1c1 = 1 and sum(r in 1..9, c in 2..9: v(r, c) * v(c, r)) = 2000",
            "than can be listed",
        ),
        (
            "for a in 1..99, b in 1..99, c in 1..99, d in 1..99: r1c1 != a",
            "a million terms",
        ),
        (&format!("{} = 1", ["r1c1"; 20].join(" * ")), "too large"),
        ("r1c1 mod (r1c2 - 1) = 0", "must always be positive"),
        (
            "(-1000000000000000) * 1000000000000000 * x_1_1_1 = 0",
            "too large",
        ),
        ("for i in 1..10: v(i, 1) > 1", "r10c1 is outside"),
        ("x(1, 1, 10) or r1c2 = 1", "no digit 10"),
    ];
    for (text, words) in refusals {
        let refused = run(&["validate", UNIQUE, "--add", text], "");
        let said = refused.out + &refused.err;
        assert!(
            refused.code == 2 && said.contains(words) && said.contains('^'),
            "{said}"
        );
    }
}

#[test]
fn conditions_that_are_too_large_together_are_refused_before_all_are_written_out() {
    // One is within the limits. Written out, all would take tens of gigabytes or many minutes.
    let in_vain = "r1c1 > sum(a in 1..400, b in 1..400: 0 * a)";
    let tangled = "r1c1 * r2c2 * r3c3 * r4c4 * r5c5 * r6c6 + r7c7 * r8c8 * r9c9 != 1000";
    for condition in [in_vain, tangled] {
        assert!(!with(9, condition).is_classic());
        let all = vec![condition; 40_000];
        let text = json!({"size": 9, "added": all}).to_string();
        let error = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains("together"), "{error}");
    }
    let file = format!("{in_vain}\n").repeat(40_000);
    let error = formats::read_rows(file.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("together") && error.line() < 100);
}

#[test]
fn a_big_m_form_that_would_be_vast_is_refused() {
    let product = format!("{} = 0", ["x_1_1_1", "x_2_2_2"].repeat(5000).join(" * "));
    for text in ["r1c1 = 1 or r3c3 = 1 or different(r1c2, 3..9000)", &product] {
        let refused = run(
            &["export", UNIQUE, "--formulation", "big-m", "--add", text],
            "",
        );
        assert!(
            refused.err.contains("too many constraints"),
            "{}",
            refused.err
        );
    }
}

#[test]
fn the_export_of_any_condition_is_graded_correct() {
    let folder = tempfile::tempdir().unwrap();
    let (path, empty) = (folder.path().join("model.lp"), ".".repeat(16));
    let texts = [
        "r1c1 * r2c3 = 4",
        "abs(r1c1 - r2c3) = 5",
        "r1c1 - r1c1 < -3",
        "r1c1 < r1c2 and r3c3 mod 2 = 0",
        "r1c2 <= 1",
        "r1c3 < 2 and min(r2c1, r2c1) < r2c1 and r2c1 + r1c1 <= 0",
    ];
    let forms = iproduct!(["binary", "big-m"], ["rows", "eliminate"]);
    for (text, (formulation, givens)) in iproduct!(texts, forms) {
        let model = run(
            &[
                "export",
                &empty,
                "--add",
                text,
                "--formulation",
                formulation,
                "--givens",
                givens,
            ],
            "",
        );
        std::fs::write(&path, model.out).unwrap();
        let graded = run(
            &["grade", &empty, path.to_str().unwrap(), "--add", text],
            "",
        );
        assert!(
            graded.code == 0 && !graded.out.contains("would do"),
            "{text}: {}",
            graded.out
        );
    }
}

#[test]
fn the_lesson_gives_the_smallest_m_and_both_bounds() {
    let dot =
        r#"{"size":9,"white-dots":["r1c1 r1c2"],"added":["r1c1 != r3c3 and r1c3 * r3c4 = 4"]}"#;
    let dot = dot.replace("\"size\":9", &format!("\"givens\":\"{UNIQUE}\""));
    let lesson = run(&["explain", &dot, "--format", "json"], "")
        .records()
        .remove(0);
    let shown = lesson["linearisations"].as_array().unwrap();
    let conditions = shown.iter().map(|one| one["condition"].as_str().unwrap());
    let expected = [
        "r1c1 != r3c3",
        "r1c1 - r1c2 = -1 or r1c1 - r1c2 = 1",
        "r1c3 * r3c4 = 4",
    ];
    assert_eq!(conditions.collect_vec(), expected);
    // With z at 7/16, both 1 + 7 z and -1 + 9 (1 - z) are 65/16.
    let (dot, big_m) = (&shown[1], &shown[1]["big_m"]);
    assert_eq!(
        big_m["constraints"][1],
        "r1c1 - r1c2 <= -1 + 9 (1 - z1)   [M = 9]"
    );
    assert_eq!(
        (&dot["objective"], &dot["optimum"]),
        (&json!("r1c1 - r1c2"), &json!(1.0))
    );
    assert!((big_m["bound"].as_f64().unwrap() - 65.0 / 16.0).abs() < 1e-6);
    assert!(dot["tight"]["bound"].as_f64().unwrap() < 2.0);
}

#[test]
fn a_sentence_and_marks_print_like_any_clue_and_stay_in_json() {
    let added = json!([
        {"condition": "r1c1 * r1c2 = 12", "sentence": "A cage shows its product.", "marks": [{"mark": "cage", "label": "12"}]},
        {"condition": "r1c2 * r2c2 = 6", "sentence": "A cage shows its product.", "marks": [{"mark": "cage", "label": "6"}]},
        {"condition": "for i in 1..4: v(i, i) != i", "sentence": "No digit is its own row."},
        "r4c1 != r3c3",
    ]);
    let text = json!({"size": 4, "added": added}).to_string();
    let puzzle: Puzzle = text.parse().unwrap();
    let rules = [
        "A cage shows its product.",
        "No digit is its own row.",
        "The digits satisfy r4c1 != r3c3.",
        "Added row 2 is not outlined: r1c2 * r2c2 = 6.",
    ];
    assert_eq!(rules_in_words(&puzzle), rules);
    assert_eq!(run(&["convert", &text], "").records()[0]["added"], added);

    for (mark, words) in [
        (
            json!({"mark": "white-dot", "cells": "r1c1 r3c3"}),
            "do not share a side",
        ),
        (
            json!({"mark": "line", "cells": "r1c1 r5c1"}),
            "r5c1, which is outside",
        ),
        (
            json!({"mark": "outside", "cells": "r2c2 r2c3"}),
            "from the edge",
        ),
        (json!({"mark": "star"}), "expected one of"),
    ] {
        let text = json!({"size": 4, "added": [{"condition": "r1c1 = 1", "marks": [mark]}]});
        let error = text.to_string().parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn conditions_hold_on_overlapping_grids_and_a_gap_is_no_cell() {
    let board = r#"{"size": 4, "grids": ["r1c1", "r3c3"]}"#;
    let count = |text| run(&["count", board, "--format", "line", "--add", text], "").out;
    let [odd, even] = ["r1c1 * r6c6 mod 2 = 1", "r1c1 mod 2 = 0 or r6c6 mod 2 = 0"].map(count);
    let counts = [odd, even, count("r1c1 > 0")].map(|text| text.trim().parse::<u64>().unwrap());
    assert!(
        counts[0] > 0 && counts[0] + counts[1] == counts[2],
        "{counts:?}"
    );
    let refused = run(&["export", board, "--add", "r1c5 = 1"], "").err;
    assert!(refused.contains("r1c5 is outside the grids"), "{refused}");
    let refused = run(&["export", board, "--objective", "diagonal"], "").err;
    assert!(refused.contains("no clear meaning"), "{refused}");
}
