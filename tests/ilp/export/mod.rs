//! Exported models go to the real solvers, and what those write goes to `check`.

mod cases;
mod highs;
mod languages;
mod reference;
mod workbook;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use self::highs::Highs;
use crate::common::{SOLUTION, UNIQUE, puzzle, run};
use cases::{SMALL, killer, with_givens};
use serde_json::{Value, json};
use strum::VariantArray;
use sudoku_ilp::Puzzle;
use sudoku_ilp::ilp::files::{self, ModelFormat};
use sudoku_ilp::ilp::{
    Cages, Formulation, Givens, Goal, Meaning, Model, ModelError, ModelOptions, Objective, Row,
    Sense, Variable,
};

/// Each solver with each format that it reads.
const SOLVERS: [(&str, &str); 8] = [
    ("glpsol", "lp"),
    ("glpsol", "mps"),
    ("cbc", "lp"),
    ("cbc", "mps"),
    ("highs", "lp"),
    ("highs", "mps"),
    ("lp_solve", "lp-solve"),
    ("lp_solve", "mps"),
];

/// Runs the command line that `models/README.md` gives, and returns the solution file.
fn solve(solver: &str, format: &str, model: &Path) -> String {
    let solution = model.with_extension("sol");
    let _ = fs::remove_file(&solution);
    let (from, to) = (model.to_str().unwrap(), solution.to_str().unwrap());
    let is_large = fs::read_to_string(model).unwrap().contains("x_10_");
    let arguments = match (solver, format) {
        ("highs", _) => {
            Highs::read(model).solve(&solution, format == "mps");
            return fs::read_to_string(solution).unwrap();
        }
        ("glpsol", "lp") => vec!["--lp", from, "-o", to],
        ("glpsol", _) => vec!["--freemps", from, "-o", to],
        ("cbc", _) => vec![from, "solve", "solution", to],
        (_, "mps") => vec!["-fmps", from, "-presolve"],
        // Up to 9×9, lp_solve must manage its own format with no option.
        _ if is_large => vec![from, "-presolve"],
        _ => vec![from],
    };
    let mut command = assert_cmd::Command::new(solver);
    let output = command
        .args(arguments)
        .timeout(Duration::from_secs(30))
        .output();
    let output = output.unwrap_or_else(|error| panic!("{solver} must be installed: {error}"));
    assert!(
        output.status.code().is_some(),
        "{solver} did not finish on {format}"
    );
    let log = String::from_utf8_lossy(&output.stdout).into_owned();
    match solver {
        "lp_solve" => log,
        _ => fs::read_to_string(solution).unwrap_or_else(|_| panic!("{solver} failed: {log}")),
    }
}

/// What `check` says of each solver's answer to the model with these options.
fn round_trips(puzzle: &str, options: &[&str]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let round_trip = |(solver, format): (&str, &str)| {
        let name = if format == "mps" {
            "model.mps"
        } else {
            "model.lp"
        };
        let model = folder.path().join(name);
        let export = [
            "export",
            puzzle,
            "--as",
            format,
            "-o",
            model.to_str().unwrap(),
        ];
        let exported = run(&[&export, options].concat(), "");
        assert_eq!(exported.code, 0, "{}", exported.err);
        let checked = run(
            &["check", puzzle, "-", "--format", "json"],
            solve(solver, format, &model),
        );
        let mut record = checked.records().remove(0);
        assert_eq!(
            checked.code,
            i32::from(record["status"] != "correct"),
            "{solver} {format}: {record}"
        );
        record["case"] = json!([solver, format, options]);
        record
    };
    SOLVERS.map(round_trip).into()
}

fn assert_solved(puzzle: &str, options: &[&str]) {
    for record in round_trips(puzzle, options) {
        assert_eq!(record["status"], "correct", "{record}");
    }
}

fn assert_wrong(puzzle: &str, options: &[&str], reason: &str) {
    for record in round_trips(puzzle, options) {
        assert_eq!(record["status"], "wrong", "{record}");
        assert!(
            record["reason"].as_str().unwrap().contains(reason),
            "{record}"
        );
    }
}

#[test]
fn solvers_solve_each_size() {
    for puzzle in [SMALL, UNIQUE, &with_givens(json!({"size": 16}))] {
        assert_solved(puzzle, &[]);
    }
}

#[test]
fn solvers_find_each_size_infeasible() {
    let mut large = vec![vec![0; 16]; 16];
    large[0] = (0..16).collect();
    large[9][0] = 16;
    let large = json!({"givens": large}).to_string();
    for puzzle in ["14....2..3.....4", &format!("2{}", &UNIQUE[1..]), &large] {
        assert_wrong(
            puzzle,
            &[],
            "infeasible, and indeed the puzzle has no solution",
        );
    }
}

#[test]
fn solvers_solve_the_model_under_each_option() {
    for givens in ["bounds", "eliminate"] {
        assert_solved(UNIQUE, &["--givens", givens]);
        assert_solved(SOLUTION, &["--givens", givens]);
        assert_wrong("11..............", &["--givens", givens], "infeasible");
    }
    assert_solved(UNIQUE, &["--objective", "sum"]);
    assert_solved(UNIQUE, &["--at-most", "row", "--at-most", "block"]);
    assert_solved(SMALL, &["--formulation", "packing"]);
    assert_solved(SMALL, &["--formulation", "big-m"]);
    assert_solved(SMALL, &["--formulation", "big-m", "--givens", "bounds"]);
}

#[test]
fn solvers_solve_each_variant() {
    let regions = [
        [1, 1, 1, 2, 2],
        [1, 1, 2, 2, 2],
        [3, 3, 3, 4, 4],
        [3, 3, 5, 4, 4],
        [5, 5, 5, 5, 4],
    ];
    for rules in [
        json!({"regions": regions}),
        json!({"size": 6, "rules": ["diagonal"]}),
        json!({"size": 9, "rules": ["windoku"]}),
        json!({"size": 6, "rules": ["anti-knight"]}),
        json!({"size": 6, "rules": ["anti-king"]}),
    ] {
        assert_solved(&with_givens(rules), &[]);
    }
    assert_solved(&killer(), &["--cages", "sum"]);
    assert_solved(&killer(), &["--cages", "combinations"]);
}

#[test]
fn the_diagonal_objective_picks_the_largest_sum() {
    for givens in ["rows", "eliminate"] {
        let options = ["--objective", "diagonal", "--givens", givens];
        for record in round_trips("1...............", &options) {
            let diagonal = (0..4).map(|i| record["solution"][i][i].as_u64().unwrap());
            // Each of its two blocks gives two different digits: 1 + 4 and 3 + 4.
            assert_eq!(diagonal.sum::<u64>(), 12, "{record}");
        }
    }
}

#[test]
fn solvers_report_the_objective_with_its_constant_term() {
    let model = tempfile::tempdir().unwrap();
    for (solver, format) in SOLVERS {
        let model = model
            .path()
            .join(if format == "mps" { "m.mps" } else { "m.lp" });
        // The given r1c1 is 1, and r1c2 is from 2 to 4.
        for (aim, optimum) in [("--minimize", 765), ("--maximize", 767)] {
            let objective = "800 r1c1 + r1c2 - 37";
            let export = ["export", "1...............", aim, objective, "--as", format];
            let exported = run(&[&export[..], &["--givens", "eliminate"]].concat(), "");
            fs::write(&model, exported.out).unwrap();
            let is_negated = format == "mps" && optimum == 767;
            assert_eq!(exported.err.contains("opposite sign"), is_negated);

            let solution = solve(solver, format, &model);
            let reported = solution
                .lines()
                .filter(|line| line.to_lowercase().contains("objective"));
            let mut numbers = reported
                .flat_map(str::split_whitespace)
                .flat_map(str::parse::<f64>);
            let expected = if is_negated { -optimum } else { optimum };
            assert_eq!(numbers.next(), Some(expected.into()), "{solver} {format}");
            let checked = run(
                &["check", "1...............", "-", "--format", "line"],
                solution,
            );
            assert_eq!(checked.out, "correct\n", "{solver} {format}");
        }
    }
}

#[test]
fn check_reads_a_solution_that_lacks_its_one_eliminated_given() {
    let digits = || "1234341221434321".chars().enumerate();
    for (given, _) in digits() {
        let puzzle = String::from_iter(digits().map(|(at, d)| if at == given { d } else { '.' }));
        let others = digits().filter(|&(at, _)| at != given);
        let listing = others.map(|(at, d)| format!("x_{}_{}_{d} 1\n", at / 4 + 1, at % 4 + 1));
        let checked = run(
            &["check", &puzzle, "-", "--format", "json"],
            String::from_iter(listing),
        );
        let solution = json!(crate::common::grid("1234341221434321"));
        assert_eq!(checked.records()[0]["solution"], solution, "{puzzle}");
    }
}

#[test]
fn names_of_ones_own_never_change_the_model() {
    let mut model = Model::new(&puzzle(SMALL));
    let names = [
        "", "", "a b", "a_b", "x_1_1_1", "End", "e1", "2x", "info", "数独", "obj", "\nEnd\n",
    ];
    let unnamed = [0, 1].map(|_| Variable::new(Meaning::Auxiliary, 0..=9));
    let named = names.map(|name| Variable::named(name, Meaning::Auxiliary, 0..=9));
    let mut objective = Objective::default();
    for (variable, name) in unnamed.into_iter().chain(named).zip(names.iter().cycle()) {
        let term = model.add_variable(variable);
        model.add_row(Row::new(name, [2 * term], Sense::AtLeast, 13));
        objective.terms.push(term);
    }
    model.set_objective(objective);
    let folder = tempfile::tempdir().unwrap();
    for (solver, format) in SOLVERS {
        let kind: files::ExportFormat = format.parse().unwrap();
        let path = folder.path().join("model").with_extension(kind.extension());
        fs::write(&path, files::export(&model, kind).unwrap()).unwrap();
        let solution = solve(solver, format, &path);
        let is_optimum =
            |line: &str| line.to_lowercase().contains("objective") && line.contains(" 98");
        assert!(
            solution.lines().any(is_optimum),
            "{solver} {format}: {solution}"
        );
    }
}

#[test]
fn cuts_prove_uniqueness_and_reach_other_solutions() {
    assert_wrong(
        UNIQUE,
        &["--exclude", SOLUTION],
        "infeasible; the puzzle has one solution",
    );

    let four = "12343412........";
    let all = run(&["solve", four, "--all", "--format", "line"], "").out;
    let (last, others) = all.trim().rsplit_once('\n').map(|(a, b)| (b, a)).unwrap();
    assert_eq!(others.lines().count(), 3);
    for record in round_trips(four, &["--exclude", others, "--givens", "eliminate"]) {
        assert_eq!(
            record["solution"],
            json!(crate::common::grid(last)),
            "{record}"
        );
    }

    let model = ["export", UNIQUE, "--exclude"];
    let refused = run(&[&model[..], &[SOLUTION, "--without", "cell"]].concat(), "");
    assert!(refused.code == 2 && refused.err.contains("no-good cut"));
    let refused = run(&[&model[..], &[UNIQUE]].concat(), "");
    assert!(refused.code == 2 && refused.err.contains("not a solution"));
}

#[test]
fn weaker_models_give_answers_that_check_explains() {
    // These sums put one digit twice into the first block, which only fractions get round.
    let cages =
        json!([{"sum": 5, "cells": ["r1c1", "r2c2"]}, {"sum": 5, "cells": ["r1c1", "r1c2"]}]);
    let impossible = json!({"size": 4, "cages": cages}).to_string();
    assert_wrong(&impossible, &["--cages", "sum"], "infeasible");
    assert_wrong(&impossible, &["--cages", "sum", "--relax"], "fractional");
    assert_wrong(
        &".".repeat(16),
        &["--without", "block", "--objective", "diagonal"],
        "block_1_digit_4: 4 is twice in block 1",
    );
    assert_wrong(
        &".".repeat(16),
        &["--without", "cell", "--objective", "diagonal"],
        "holds several digits",
    );
    assert_wrong(
        &".".repeat(16),
        &["--formulation", "sums", "--objective", "diagonal"],
        "_digit_",
    );
}

#[test]
fn a_file_holds_exactly_the_model() {
    let folder = tempfile::tempdir().unwrap();
    let mut killer: Value = serde_json::from_str(&killer()).unwrap();
    killer["givens"] = json!([[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]]);
    let killer: Puzzle = killer.to_string().parse().unwrap();
    let choices = itertools::iproduct!(
        Givens::VARIANTS,
        Goal::VARIANTS,
        Cages::VARIANTS,
        Formulation::VARIANTS,
        [false, true]
    );
    for (&givens, &objective, &cages, &formulation, relax) in choices {
        let options = ModelOptions {
            givens,
            objective,
            cages,
            formulation,
            ..ModelOptions::default()
        };
        let mut model = match Model::with_options(&killer, &options) {
            Err(ModelError::PackingHasObjective) => continue,
            model => model.unwrap(),
        };
        if relax {
            model.relax();
        }
        let name = |index: usize| model.variables()[index].to_string();
        let rows = model.rows().iter().map(|row| {
            let bound = |open, far: f64| {
                if row.sense == open {
                    far
                } else {
                    row.rhs as f64
                }
            };
            let terms = row
                .terms
                .iter()
                .map(|term| (name(term.index()), term.coefficient.into()));
            (
                row.name.to_string(),
                bound(Sense::AtMost, f64::NEG_INFINITY),
                bound(Sense::AtLeast, f64::INFINITY),
                terms.collect(),
            )
        });
        for format in [ModelFormat::Lp, ModelFormat::Mps] {
            let columns = model.variables().iter().map(|v| {
                (
                    v.to_string(),
                    (0.0, v.lower.into(), v.upper.into(), v.integer),
                )
            });
            let mut columns = BTreeMap::from_iter(columns);
            let negated = format == ModelFormat::Mps && model.objective().maximise;
            for term in &model.objective().terms {
                let cost = f64::from(term.coefficient);
                columns.get_mut(&name(term.index())).unwrap().0 =
                    if negated { -cost } else { cost };
            }
            let constant = model.objective().constant as f64;
            if constant != 0.0 {
                let cost = if negated { -constant } else { constant };
                columns.insert("constant".into(), (cost, 1.0, 1.0, false));
            }
            let path = folder
                .path()
                .join("model")
                .with_extension(format!("{format:?}").to_lowercase());
            fs::write(&path, files::write(&model, format)).unwrap();
            let read = Highs::read(&path);
            assert_eq!(read.columns(), columns, "{options:?}");
            assert_eq!(read.rows(), rows.clone().collect::<Vec<_>>(), "{options:?}");
        }
    }
}

#[test]
fn lines_stay_short_and_titles_stay_comments() {
    let title = format!("\nEnd\r{}", "語".repeat(500));
    let large: Puzzle = with_givens(json!({"size": 25})).parse().unwrap();
    let model = Model::new(&large.with_title(&title));
    for format in ModelFormat::ALL {
        let text = files::write(&model, format);
        assert!(text.lines().all(|line| line.len() < 255), "{format:?}");
        let mentions = text.lines().filter(|line| line.contains('語'));
        assert!(mentions.clone().count() > 0 && !text.contains('\r'));
        assert!(
            mentions
                .into_iter()
                .all(|line| line.starts_with(['\\', '*', '/']))
        );
    }
}

#[test]
fn the_models_folder_is_what_export_writes() {
    for (file, arguments) in [
        ("4x4.lp", &["models/4x4.txt"][..]),
        ("9x9.lp", &["models/9x9.txt"]),
        ("9x9.mod", &["models/9x9.txt", "--as", "gmpl"]),
        ("9x9-pulp.py", &["models/9x9.txt", "--as", "pulp"]),
        ("9x9-pyomo.py", &["models/9x9.txt", "--as", "pyomo"]),
        ("9x9.lng", &["models/9x9.txt", "--as", "lingo"]),
        ("9x9.tex", &["models/9x9.txt", "--as", "latex"]),
        ("4x4.xlsx", &["models/4x4.txt", "--as", "xlsx"]),
        ("9x9.xlsx", &["models/9x9.txt", "--as", "xlsx"]),
        ("9x9.mps", &["models/9x9.txt", "--as", "mps"]),
        ("9x9-lp-solve.lp", &["models/9x9.txt", "--as", "lp-solve"]),
    ] {
        let kept = fs::read(Path::new("models").join(file)).unwrap();
        let written = crate::common::sudoku()
            .arg("export")
            .args(arguments)
            .unwrap()
            .stdout;
        assert!(
            kept == written,
            "models/README.md says how to write {file} again"
        );
    }
}

#[test]
fn glpk_reads_a_model_with_no_rows() {
    let folder = tempfile::tempdir().unwrap();
    for format in ["lp", "mps"] {
        let export = ["export", "--size", "4", "--as", format];
        let text = run(
            &[&export[..], &["--without", "cell,row,column,block"]].concat(),
            "",
        )
        .out;
        let model = folder.path().join("model");
        fs::write(&model, text).unwrap();
        assert!(solve("glpsol", format, &model).contains("INTEGER OPTIMAL"));
    }
}

#[test]
fn a_size_alone_gives_the_empty_grid() {
    let model = run(&["export", "--size", "6", "--rule", "diagonal"], "").out;
    assert!(model.contains("216 variables and 156 constraints"));
    assert!(model.contains(" rising_diagonal_1_digit_6:") && !model.contains("given_"));
    assert_eq!(run(&["export", "--size", "7"], "").code, 2);
}

#[test]
fn a_batch_goes_to_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let titled = |title| json!({"size": 4, "title": title}).to_string();
    let batch = [
        titled("../../Week 12"),
        titled(""),
        r#"{"size": 3}"#.into(),
        titled("数独: CON"),
    ]
    .join("\n");

    let exported = run(&["export", "--as", "mps", "-o", &path("out")], &*batch);
    assert!(
        exported.code == 2 && exported.err.contains("stdin:3"),
        "{}",
        exported.err
    );
    assert_eq!(
        crate::common::visible_files(path("out")),
        ["0001-week-12.mps", "0002-puzzle.mps", "0004-数独-con.mps"]
    );

    fs::write(path("one.lp"), "kept").unwrap();
    for output in ["-", &path("one.lp")] {
        let refused = run(&["export", "-o", output], &*batch);
        assert!(refused.code == 2 && refused.out.is_empty() && refused.err.contains("folder"));
    }
    assert_eq!(fs::read_to_string(path("one.lp")).unwrap(), "kept");
}

#[test]
fn no_input_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("grid.lp");
    let name = file.to_str().unwrap();
    fs::write(&file, SOLUTION).unwrap();
    for inputs in [&[name][..], &[UNIQUE, "--exclude", name]] {
        let refused = run(&[&["export", "-o", name], inputs].concat(), "");
        assert!(refused.code == 2 && refused.err.contains("also an input"));
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), SOLUTION);
    assert_eq!(
        run(&["export", UNIQUE], "").out,
        files::write(&Model::new(&puzzle(UNIQUE)), ModelFormat::Lp)
    );
}

#[test]
fn a_formulation_that_cannot_state_a_rule_names_one_that_can() {
    let puzzle = r#"{"size":4,"added":["r1c1 = 1 or 9999999999 r1c2 > 9999999999 r2c3"]}"#;
    for command in ["export", "explain"] {
        let refused = run(&[command, puzzle, "--formulation", "big-m"], "");
        let words = "too great an M; use --formulation binary";
        assert!(
            refused.code == 2 && refused.err.contains(words),
            "{}",
            refused.err
        );
    }
}
