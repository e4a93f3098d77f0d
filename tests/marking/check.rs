//! `check` on grids, on solvers' files and on stored solutions. `export.rs` runs the real solvers.

use crate::common::{SOLUTION, UNIQUE, grid, puzzle, run};
use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};
use sudoku_ilp::ilp::Model;
use sudoku_ilp::marking::check::{Answer, Mark, check};
use sudoku_ilp::{Budget, native};

/// The exit code and the record for `answer`, which comes on standard input.
fn checked(puzzle: &str, answer: impl Into<Vec<u8>>) -> (i32, Value) {
    let result = run(&["check", puzzle, "-", "--format", "json"], answer);
    (result.code, result.records().remove(0))
}

#[track_caller]
fn assert_says(puzzle: &str, answer: impl Into<Vec<u8>>, status: &str, reason: &str) {
    let (code, record) = checked(puzzle, answer);
    assert_eq!(record["status"], status, "{record}");
    assert!(
        record["reason"].as_str().unwrap_or("").contains(reason),
        "{record}"
    );
    let expected = match status {
        "correct" => 0,
        "unreadable" => 2,
        _ => 1,
    };
    assert_eq!(code, expected);
}

fn with(line: &str, index: usize, symbol: char) -> String {
    format!("{}{symbol}{}", &line[..index], &line[index + 1..])
}

/// A line for each variable that is 1 in `solution`.
fn listing(solution: &str, line: impl Fn(usize, String) -> String) -> String {
    let grid = grid(solution);
    let name = |(cell, digit): (sudoku_ilp::Cell, u8)| {
        format!("x_{}_{}_{digit}", cell.row() + 1, cell.column() + 1)
    };
    let names = grid.filled().map(name).enumerate();
    names
        .map(|(index, name)| line(index, name) + "\n")
        .collect()
}

fn ones(solution: &str) -> String {
    listing(solution, |_, name| format!("{name} 1"))
}

#[test]
fn a_grid_is_correct_incomplete_or_wrong() {
    assert_says(UNIQUE, SOLUTION, "correct", "");
    assert_says(UNIQUE, format!("Status: done\n{SOLUTION}"), "correct", "");
    assert_says(UNIQUE, with(UNIQUE, 0, '4'), "incomplete", "52 left");
    assert_says(
        UNIQUE,
        with(UNIQUE, 0, '6'),
        "wrong",
        "row_1_digit_6: 6 is twice in row 1",
    );
    assert_says(
        UNIQUE,
        with(UNIQUE, 0, '2'),
        "wrong",
        "no solution has 2 in r1c1",
    );
    assert_says(UNIQUE, with(UNIQUE, 2, '4'), "wrong", "given_1_3");
    let unsolvable = with(UNIQUE, 0, '2');
    assert_says(
        &unsolvable,
        &*unsolvable,
        "wrong",
        "the puzzle has no solution",
    );
}

#[test]
fn an_answer_need_not_repeat_the_givens() {
    let own = SOLUTION.chars().zip(UNIQUE.chars());
    let own = own.map(|(digit, given)| if given == '.' { digit } else { '.' });
    assert_says(UNIQUE, String::from_iter(own), "correct", "");
    assert_says(
        UNIQUE,
        with(&".".repeat(81), 0, '6'),
        "wrong",
        "row_1_digit_6",
    );
}

#[test]
fn entries_that_only_fail_together_are_named_together() {
    let (_, record) = checked(&".".repeat(16), "12....3......4..");
    assert_eq!(
        record["faults"][0]["cells"],
        json!(["r1c1", "r1c2", "r2c3"])
    );
}

#[test]
fn the_drawing_marks_the_cells_at_fault() {
    let result = run(&["check", "1.....2..3.....4", "1..1..2..3.....4"], "");
    let expected = "\
┌──────┬──────┐
│(1) . │ . (1)│
│ .  . │ 2  . │
├──────┼──────┤
│ .  3 │ .  . │
│ .  . │ .  4 │
└──────┴──────┘
The answer is wrong: the grid breaks a constraint.
  row_1_digit_1: 1 is twice in row 1 (r1c1 and r1c4)
";
    assert_eq!(result.out, expected);
}

#[test]
fn each_rule_is_explained_by_a_row_of_the_model() {
    let cage = |sum| json!({"size": 4, "cages": [{"sum": sum, "cells": ["r1c2", "r2c3"]}]});
    let rule = |name| json!({"size": 4, "rules": [name]});
    let regions = json!({"regions": [[1, 1, 1, 2], [3, 3, 1, 2], [3, 4, 2, 2], [3, 4, 4, 4]]});
    for (rules, answer, words) in [
        (
            rule("diagonal-"),
            "1.........1.....",
            "the falling diagonal",
        ),
        (rule("diagonal+"), "...1.....1......", "the rising diagonal"),
        (rule("windoku"), ".....1....1.....", "window 1"),
        (rule("anti-knight"), "1.....1.........", "anti-knight"),
        (rule("anti-king"), ".1....1.........", "anti-king"),
        (regions, "1.....1.........", "region 1"),
        (cage(5), ".1....2.........", "cage 1 adds up to 3, not 5"),
        (cage(4), ".2....2.........", "2 is twice in cage 1"),
    ] {
        let (_, record) = checked(&rules.to_string(), answer);
        let fault = &record["faults"][0];
        assert!(
            fault["message"].as_str().unwrap().contains(words),
            "{record}"
        );
        let model = Model::new(&rules.to_string().parse().unwrap());
        let mut names = model.rows().iter().map(|row| row.name.to_string());
        assert!(names.any(|name| fault["row"] == name), "{record}");
    }
}

#[test]
fn reads_the_files_of_solvers_that_the_tests_cannot_run() {
    let each = |line: fn(usize, String) -> String| listing(SOLUTION, line);
    let scip = each(|_, name| format!("{name}{:>45} \t(obj:0)", 1));
    let cplex = each(|index, name| {
        format!(r#"  <variable name="{name}" index="{index}" value="0.9999999999"/>"#)
    });
    let cplex = format!(
        "<?xml version = \"1.0\"?>\n<CPLEXSolution version=\"1.2\">\n <header\n   \
         solutionStatusString=\"integer optimal solution\"/>\n <linearConstraints>\n  \
         <constraint name=\"cell_1_1\" index=\"0\" slack=\"0\"/>\n </linearConstraints>\n \
         <variables>\n{cplex} </variables>\n</CPLEXSolution>\n"
    );
    for file in [
        format!("solution status: optimal solution found\nobjective value:   0\n{scip}"),
        format!(
            "# Objective value = 0\nx_1_1_1 -0\nx_1_1_2 1e-09\n{}",
            ones(SOLUTION)
        ),
        cplex,
    ] {
        assert_says(UNIQUE, &*file, "correct", "");
        assert_says(UNIQUE, file.replace('\n', "\r"), "correct", "");
        // As PowerShell saves it.
        let saved = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        let saved = saved
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect_vec();
        assert_says(UNIQUE, saved, "correct", "");
    }
    let infeasible = "solution status: infeasible\nno solution available\n";
    assert_says(UNIQUE, infeasible, "wrong", "infeasible");
    let stopped = "solution status: time limit reached\nno solution available\n";
    assert_says(UNIQUE, stopped, "wrong", "time limit reached");
}

/// A line for each cell of `SOLUTION`, from its row, column and digit, which count from 1.
fn each_cell(line: impl Fn(usize, usize, usize) -> String) -> String {
    let cell = |(at, digit): (usize, u8)| line(at / 9 + 1, at % 9 + 1, usize::from(digit - b'0'));
    SOLUTION.bytes().enumerate().map(cell).join("\n")
}

#[test]
fn the_givens_tell_what_other_peoples_names_mean() {
    let lines: [fn(usize, usize, usize) -> String; 13] = [
        |r, c, d| format!("Choice_{d}_{r}_{c} = 1.0"),
        |r, c, d| format!("x_{}_{}_{} 1", r - 1, c - 1, d - 1),
        |r, c, d| format!("x_{}_{}_{d} 1", c - 1, r - 1),
        |r, c, d| format!("  7 X{r}{c}{d} 1 0"),
        |r, c, d| format!("x({r}_{c}_{d}) 1"),
        |r, c, d| format!("12 x({r},{c},{d})  *  1  0  1"),
        |r, c, d| format!("\"G[{}, {}, {}]\",1", r - 1, c - 1, d - 1),
        |r, c, d| format!("\"x_{r}_{c}_{d}\",\"1\""),
        |r, c, d| format!("x_{r}_{c}_{d},,1,"),
        |r, c, d| format!("x2_({r},_{c},_{d}): 1"),
        |r, c, d| format!("C{} 1", 81 * r + 9 * c + d - 91),
        |r, c, d| format!("v_{r}_{c} {d}"),
        |r, c, d| format!("cell{}{} {}", r - 1, c - 1, d - 1),
    ];
    for line in lines {
        assert_says(UNIQUE, each_cell(line), "correct", "");
    }
    let swapped = each_cell(lines[0]).replace("Choice_4_1_1", "Choice_9_1_1");
    let (_, record) = checked(UNIQUE, swapped);
    assert_eq!(record["faults"][0]["row"], "row_1_digit_9");
    assert!(
        record["names"]
            .as_str()
            .unwrap()
            .contains("Choice_{d}_{r}_{c}")
    );
}

#[test]
fn exported_names_are_turned_only_where_the_clues_leave_no_doubt() {
    // The first row begins with 4 and 9, and the second with 2.
    let weak = json!({"size": 9, "added": ["r1c2 < r2c1"]}).to_string();
    assert_says(&weak, ones(SOLUTION), "wrong", "none if `x_{c}_{r}_{d}`");
    // The first row and the first column have the same sum, so only the last term differs.
    let long = json!({"size": 9, "added": ["sum(c in 1..9: v(1, c)) + r1c2 = 47"]}).to_string();
    assert_says(&long, ones(SOLUTION), "wrong", "breaks");
    let knight = json!({"givens": "...........4....", "rules": ["anti-knight"]}).to_string();
    let forgetful = (0..).zip("4312124321343421".chars());
    let forgetful = forgetful.map(|(at, d)| format!("x_{}_{}_{d} 1\n", at / 4 + 1, at % 4 + 1));
    assert_says(&knight, forgetful.collect::<String>(), "wrong", "breaks");
    let cage = |(row, column): (usize, usize)| {
        let digits = SOLUTION.bytes().skip(9 * row + column).take(2);
        let cells = [1, 2].map(|step| format!("r{}c{}", row + 1, column + step));
        json!({"sum": digits.map(|digit| digit - b'0').sum::<u8>(), "cells": cells})
    };
    let cages = (0..9).cartesian_product([0, 2]).map(cage).collect_vec();
    let killer = json!({"size": 9, "cages": cages}).to_string();
    let turned = each_cell(|r, c, d| format!("x_{c}_{r}_{d} 1"));
    assert_says(&killer, turned, "correct", "");
    // Where no order is flawless, the faults are those of the best.
    let slip = json!({"size": 9, "cages": [cages[0], cages[2], {"sum": 3, "cells": "r3c1 r3c2"}]});
    let digit_first = each_cell(|r, c, d| format!("x_{d}_{r}_{c} 1"));
    assert_says(
        &slip.to_string(),
        digit_first,
        "wrong",
        "breaks a constraint",
    );
}

#[test]
fn an_answer_without_variables_for_the_givens_is_read_in_the_order_that_fits() {
    // Givens on the diagonal leave the same blanks whichever index is the row.
    for given_cells in [&[1][..], &[5, 47], &[0, 10, 20, 40, 80]] {
        let is_given = |at| given_cells.contains(&at);
        let givens = SOLUTION.char_indices();
        let givens = givens.map(|(at, digit)| if is_given(at) { digit } else { '.' });
        let givens: String = givens.collect();
        for order in (0..3).permutations(3) {
            let answer = each_cell(|r, c, d| match is_given(9 * r + c - 10) {
                true => String::new(),
                false => format!(
                    "y({}) 1",
                    order.iter().map(|&at| [r, c, d][at] - 1).join("_")
                ),
            });
            assert_says(&givens, answer, "correct", "");
        }
    }
}

#[test]
fn reads_what_pyomo_displays() {
    let rows = each_cell(|r, c, d| format!("    ({r}, {c}, {d}) : 0 : 1.0 : 1 : False : Binary"));
    let display = format!(
        "Model unknown\n  x : Size=729, Index=x_index\n    Key : Lower : Value : Upper\n{rows}\n\
         \n  cell : Size=81\n    Key : Lower : Body : Upper\n    (1, 1) : 1.0 : 1.0 : 1.0\n"
    );
    assert_says(UNIQUE, &*display, "correct", "");
    let changed = display.replace("(1, 1, 4)", "(1, 1, 9)");
    assert_says(UNIQUE, changed, "wrong", "breaks");
    let unsolved = display.replace("0 : 1.0", "0 : None");
    assert_says(UNIQUE, unsolved, "unreadable", "line 4: x[1,1,4] has no");
}

#[test]
fn names_that_tell_no_cell_are_not_read_as_a_grid() {
    let lettered = each_cell(|r, c, d| format!("g_{}{c}_{d} 1", char::from(b'@' + r as u8)));
    let numbered = each_cell(|r, c, d| format!("g{} 1", (r * c * d * 7919) + r + 10 * c));
    assert_says(UNIQUE, numbered, "unreadable", "not clear which cells");
    let named = |pattern| run(&["check", UNIQUE, "-", "--names", pattern], &*lettered);
    assert_eq!(named("g_{r}{c}_{d}").code, 0);
    assert!(named("x_{r}_{c}_{d}").err.contains("does not fit"));
    assert!(named("g_{r}").err.contains("once each"));
}

#[test]
fn only_a_variables_own_value_counts() {
    let pretty = listing(SOLUTION, |at, name| {
        format!("{at} BS -inf inf 1 -0.5 Integer {name}")
    });
    let heading = "Index Status Lower Upper Primal Dual Type Name";
    let pretty = format!("Columns\n{heading}\n{pretty}Rows\n{heading}\n0 LB 1 1 7 0 x_1_1_1\n");
    assert_says(UNIQUE, pretty, "correct", "");
    let verbose = format!(
        "Model name: \n x_1_1_1 x_1_1_2\nMinimize 0 0\ncell_1_1 1 1\nImproved solution\n\
         Actual values of the variables:\nx_1_1_1 1\n\nValue of objective function: 0\n\
         Actual values of the variables:\n{}Objective function limits:\nx_1_1_4 -1e+30 0 0\n",
        ones(SOLUTION)
    );
    assert_says(UNIQUE, verbose, "correct", "");
    let stopped = "Stopped on time (no integer solution - continuous used) - objective value 0\n";
    assert_says(
        UNIQUE,
        stopped.to_owned() + &ones(SOLUTION),
        "wrong",
        "found no solution",
    );
}

#[test]
fn values_that_are_no_grid_are_named() {
    let changed = |to: &str| ones(SOLUTION).replace("x_1_1_4 1\n", to);
    let halves = changed("x_1_1_4 0.5\nx_1_1_2 0.5\n");
    assert_says(
        UNIQUE,
        halves,
        "wrong",
        "r1c1 is fractional: x_1_1_4 = 0.5, x_1_1_2 = 0.5",
    );
    assert_says(
        UNIQUE,
        changed("x_1_1_4 1\nx_1_1_2 1\n"),
        "wrong",
        "cell_1_1",
    );
    assert_says(UNIQUE, changed("x_1_1_4 2\n"), "wrong", "out of range");
    assert_says(UNIQUE, changed(""), "incomplete", "1 left");
    assert_says(
        UNIQUE,
        changed("x_1_1_4 nan\n"),
        "unreadable",
        "line 1: x_1_1_4",
    );
    assert_says(
        UNIQUE,
        changed("x_1_1_4 1\nx_1_1_4 0\n"),
        "unreadable",
        "two values",
    );
    assert_says(UNIQUE, changed("x_1_1_4,1\n"), "correct", "");
    assert_says(UNIQUE, changed("x_1_1_4;0,5\n"), "unreadable", "x_1_1_4");
    let given_is_zero = ones(SOLUTION).replace("x_1_3_6 1", "x_1_3_6 0");
    assert_says(UNIQUE, given_is_zero, "wrong", "r1c3 holds no digit");
    let junk = format!(
        "Infeasible - objective value 0.00000000\n{}",
        ones(SOLUTION)
    );
    assert_says(UNIQUE, junk, "wrong", "infeasible");
}

#[test]
fn an_answer_to_another_puzzle_is_recognised() {
    let other: String = SOLUTION.chars().rev().collect();
    let small = "1234341221434321";
    for answer in [ones(&other), other, small.into(), ones(small)] {
        assert_says(UNIQUE, answer, "wrong", "another puzzle");
    }
    assert_says(small, ones(SOLUTION), "wrong", "another puzzle");
}

#[test]
fn what_is_no_answer_is_refused_with_the_cause() {
    for format in ["lp", "mps", "lp-solve"] {
        let model = run(&["export", UNIQUE, "--as", format], "").out;
        assert_says(UNIQUE, model, "unreadable", "this is a model");
    }
    assert_says(
        UNIQUE,
        "s mip 353 729 o 0\nj 1 0\n",
        "unreadable",
        "glpsol -o",
    );
    assert_says(
        UNIQUE,
        "Optimal - objective value 0\n 0 alpha 1 0\n",
        "unreadable",
        "x_1_1_1",
    );
    assert_says(UNIQUE, "", "unreadable", "");
    assert_says(UNIQUE, &SOLUTION[1..], "unreadable", "80");
    let missing = run(&["check", UNIQUE, "answer.sol"], "");
    assert!(missing.code == 2 && missing.err.contains("answer.sol: no such file"));
    assert_eq!(run(&["check", "-", "-"], UNIQUE).code, 2);
    let small = r#"{"size":4,"solution":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]}"#;
    assert!(sudoku_ilp::formats::read_answer(small, &UNIQUE.parse().unwrap()).is_err());
}

#[test]
fn an_answer_key_is_checked_row_by_row() {
    let keys = [
        SOLUTION,
        &with(SOLUTION, 0, '9'),
        &with(SOLUTION, 0, '0'),
        "",
        &SOLUTION[1..],
    ];
    let rows = keys.iter().map(|key| format!("{UNIQUE},{key}\n")).join("");
    let result = run(
        &["check", "--format", "line"],
        format!("puzzle,solution\n{rows}"),
    );
    assert_eq!(
        result.lines(),
        ["correct", "wrong", "incomplete", "incomplete", "unreadable"]
    );
    assert!(
        result.code == 2 && result.err.contains("stdin:6"),
        "{}",
        result.err
    );
    assert_eq!(run(&["check", SOLUTION], "").out, "correct\n");
}

#[test]
fn a_list_of_answers_is_matched_to_the_puzzles_in_order() {
    let puzzles = [&with(UNIQUE, 0, '2'), UNIQUE, &with(UNIQUE, 0, '4')].join("\n");
    for format in ["line", "json"] {
        let answers = run(&["solve", &puzzles, "--format", format], "").out;
        let result = run(&["check", &puzzles, "-", "--format", "line"], answers);
        assert_eq!(result.lines(), ["unreadable", "correct", "correct"]);
    }
    let puzzles = [UNIQUE, "1.....2..3.....4", UNIQUE].join("\n\n");
    for (format, heading) in [("csv", ""), ("grid", ""), ("line", "Answers for week 12\n")] {
        let answers = run(&["solve", &puzzles, "--format", format], "").out;
        let result = run(
            &["check", &puzzles, "-", "--format", "line"],
            heading.to_owned() + &answers,
        );
        assert_eq!(
            (result.code, result.lines()),
            (0, vec!["correct"; 3]),
            "{format}"
        );
    }
    let surplus = run(&["check", UNIQUE, "-"], [SOLUTION; 3].join("\n"));
    assert!(surplus.code == 2 && surplus.err.contains("3 answers"));
    let lacking = run(
        &["check", &[UNIQUE; 2].join("\n"), "-", "--format", "line"],
        SOLUTION,
    );
    assert_eq!(
        (lacking.code, lacking.lines()),
        (2, vec!["correct", "unreadable"])
    );
}

#[test]
fn a_stopped_search_is_unknown_and_not_wrong() {
    let budget = Budget::default();
    budget.cancel();
    let answer = Answer::Grid(grid(UNIQUE));
    assert_eq!(check(&puzzle(UNIQUE), &answer, &budget).mark, Mark::Unknown);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_mark_and_the_blame_agree_with_a_list_of_all_solutions(
        entries in proptest::collection::vec((1..16usize, proptest::char::range('1', '4')), 0..6)
    ) {
        let (start, budget) = ("1...............", Budget::default());
        let puzzle = puzzle(start);
        let all: Vec<_> = native::Solutions::new(&puzzle, &budget).try_collect().unwrap();
        let answer = grid(&entries.iter().fold(start.into(), |line: String, &(at, digit)| with(&line, at, digit)));
        let fits = |cells: &[sudoku_ilp::Cell]| {
            all.iter().any(|solution| cells.iter().all(|&cell| solution[cell] == answer[cell]))
        };
        let checked = check(&puzzle, &Answer::Grid(answer.clone()), &budget);
        let filled = answer.filled().map(|(cell, _)| cell).collect_vec();
        prop_assert_eq!(checked.mark, if fits(&filled) { Mark::Incomplete } else { Mark::Wrong });
        prop_assert_eq!(checked.faults.is_empty(), fits(&filled));
        prop_assert!(checked.faults.iter().all(|fault| !fits(&fault.cells)));
    }

    #[test]
    fn a_full_grid_is_correct_exactly_when_the_checker_says_so(
        kind in 0..4, first in 0..9usize, second in 0..9usize, with_givens: bool
    ) {
        let puzzle = puzzle(&if with_givens { UNIQUE.into() } else { ".".repeat(81) });
        let mut digits = grid(SOLUTION).digits().to_vec();
        match kind {
            0 => (0..9).for_each(|i| digits.swap(9 * first + i, 9 * second + i)),
            1 => (0..9).for_each(|i| digits.swap(9 * i + first, 9 * i + second)),
            2 => digits.swap(first, second),
            _ => digits.swap(9 * first, 9 * second),
        }
        let answer = sudoku_ilp::Grid::from_digits(&digits).unwrap();
        let mark = check(&puzzle, &Answer::Grid(answer.clone()), &Budget::default()).mark;
        prop_assert_eq!(mark == Mark::Correct, puzzle.is_solution(&answer));
    }

    #[test]
    fn no_solution_file_causes_a_panic(
        text in "(<|<variable name=\"|\" value=\"|\"/>|Index Name\n|Model status|[xv](_[0-9]{1,3}){2,3} |-?[0-9.e]{1,5} |\n|é){0,12}"
    ) {
        if let Ok(answer) = Answer::read(&text, &puzzle(UNIQUE)) {
            let checked = check(&puzzle(UNIQUE), &answer, &Budget::default());
            prop_assert_ne!(checked.mark, Mark::Correct);
        }
    }
}

/// Equal digits break both rules, but only the first has a row for two cells and one digit.
#[test]
fn a_broken_pair_names_a_row_only_where_its_cells_must_differ() {
    let row_for = |puzzle: &str, cells: [(usize, usize); 2], rule: &str| {
        let puzzle: sudoku_ilp::Puzzle = puzzle.parse().unwrap();
        let mut grid = puzzle.givens().clone();
        for (row, column) in cells {
            grid.set(sudoku_ilp::Cell::new(row, column), 5);
        }
        let faults = check(&puzzle, &Answer::Grid(grid), &Default::default()).faults;
        let mut of_rule = faults.into_iter().filter(|it| it.message.contains(rule));
        of_rule.next().unwrap().row
    };
    let knight = row_for(
        r#"{"size":6,"rules":["anti-knight"]}"#,
        [(1, 2), (2, 4)],
        "knight",
    );
    assert_eq!(knight.unwrap(), "anti_knight_2_3_3_5_digit_5");
    assert_eq!(
        row_for(r#"{"size":6,"rules":["all-xv"]}"#, [(0, 0), (0, 1)], "must"),
        None
    );
}
