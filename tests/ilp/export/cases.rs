//! Puzzles and options that every language must manage.

use serde_json::json;
use sudoku_ilp::formats::Format;
use sudoku_ilp::puzzle::{Rule, Shape, Storage};
use sudoku_ilp::{Budget, Grid, Puzzle, native};

use crate::common::random::Rng;
use crate::common::rules::with_random_rule;

pub const SMALL: &str = "1.....2..3.....4";

fn some_solution(puzzle: &Puzzle) -> Option<Grid> {
    let mut found = None;
    let keep = |digits: &[u8]| {
        let mut grid = puzzle.geometry().empty_grid();
        (puzzle.geometry().cells().zip(digits)).for_each(|(cell, &digit)| grid.set(cell, digit));
        found = Some(grid);
    };
    native::Solver::new(puzzle).search(puzzle.givens().into(), 1, &Budget::default(), keep);
    found
}

/// `puzzle` as JSON, with some of one of its solutions as givens.
fn mostly_filled(puzzle: &Puzzle) -> String {
    let mut givens = some_solution(puzzle).unwrap();
    let blanks = (0..puzzle.geometry().cell_count()).filter(|index| index * index % 7 % 4 == 1);
    blanks.for_each(|index| givens.set(puzzle.geometry().cell(index), 0));
    let mut text = Vec::new();
    let puzzle = puzzle.clone().with_givens(givens).unwrap();
    Format::Json.write(&puzzle, None, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// The puzzle JSON with some of one of its solutions as givens.
pub fn with_givens(rules: serde_json::Value) -> String {
    mostly_filled(&rules.to_string().parse().unwrap())
}

pub fn killer() -> String {
    let cages = json!([
        {"sum": 7, "cells": ["r1c1", "r1c2", "r2c1"]},
        {"sum": 5, "cells": ["r1c3", "r1c4"]},
        {"sum": 10, "cells": ["r2c2", "r2c3", "r3c3", "r3c4"]},
        {"cells": ["r3c1", "r4c1", "r4c2"]},
    ]);
    let title = "=1+1 coding: rot13 Đố /* ナンプレ \\* \n End; \"\"\" \u{2028} exit(3) } \\";
    json!({"size": 4, "title": title, "cages": cages}).to_string()
}

/// An oblong board with gaps, one of them at r1c1.
fn overlapping() -> String {
    with_givens(json!({"size": 4, "grids": "r1c3 r3c1 r3c5", "thermometers": ["r4c3 r4c4 r4c5"]}))
}

/// A few solvable puzzles that between them have every rule.
pub fn every_rule() -> Vec<String> {
    let rng = &mut Rng::new(16);
    let empty = |size| Puzzle::empty(Shape::of_size(size).unwrap());
    let mut puzzles = vec![empty(6)];
    for family in Rule::INFOS {
        let with = |puzzle: &Puzzle, rng: &mut Rng| {
            let ruled = match family.storage {
                Storage::List(key) if family.gesture.is_none() => {
                    let text = format!(r#"{{"size": 6, "{key}": {}}}"#, family.example);
                    let rules = text.parse::<Puzzle>().unwrap().rules().to_vec();
                    puzzle.clone().with_rules(rules).ok()
                }
                Storage::List(_) => {
                    with_random_rule(puzzle, family, some_solution(puzzle).as_ref(), rng)
                }
                _ => with_random_rule(puzzle, family, None, rng),
            };
            ruled.filter(|ruled| some_solution(ruled).is_some())
        };
        let joined =
            (0..puzzles.len()).find_map(|place| Some((place, with(&puzzles[place], rng)?)));
        match joined {
            Some((place, ruled)) => puzzles[place] = ruled,
            None => {
                let mut sizes = [6, 4, 9].into_iter().cycle().take(30);
                puzzles.push(
                    sizes
                        .find_map(|size| with(&empty(size), rng))
                        .expect(family.name),
                );
            }
        }
    }
    puzzles.iter().map(mostly_filled).collect()
}

/// Puzzles with options under which a solver's answer is a solution.
pub fn under_options() -> Vec<(String, Vec<&'static str>)> {
    let cases = [
        (SMALL.to_owned(), "--givens bounds --objective sum"),
        (SMALL.to_owned(), "--givens eliminate --objective diagonal"),
        (
            SMALL.to_owned(),
            "--formulation big-m --givens eliminate --minimize r2c2-3",
        ),
        (SMALL.to_owned(), "--formulation packing"),
        (
            SMALL.to_owned(),
            "--relax --at-most row --maximize 2r1c2-x_2_1_3+5",
        ),
        (
            "12343412........".to_owned(),
            "--exclude 1234341221434321 --exclude 1234341223414123",
        ),
        (killer(), "--cages combinations"),
        (killer(), "--cages sum"),
        (killer(), "--formulation big-m"),
        (LOGIC.into(), "--formulation big-m"),
        (LOGIC.into(), "--formulation binary"),
        (
            with_givens(json!({"size": 4, "thermometers": ["r1c1 r2c2 r3c3"]})),
            "--formulation big-m",
        ),
        (
            with_givens(json!({"size": 5, "box": [1, 5]})),
            "--givens rows",
        ),
        (overlapping(), "--givens rows --minimize r1c3"),
        (overlapping(), "--givens eliminate"),
        (overlapping(), "--formulation big-m --givens bounds"),
        (
            with_givens(json!({"size": 4, "grids": "r1c1 r1c3"})),
            "--givens rows",
        ),
    ];
    Vec::from_iter(cases.map(|(puzzle, options)| (puzzle, options.split(' ').collect())))
}

/// Has one solution, and each way in which a condition becomes linear.
const LOGIC: &str = r#"{"givens":"1.......2......1","white-dots":["r2c1 r2c2"],"odd":["r1c3"],
    "added":["r1c1 * r1c2 * r2c3 = 2","r3c3 > 2 => abs(r4c1 - r3c2) >= 2","r2c1 != r3c3",
    "(r1c2 + r2c1 + r3c3 + r4c2) mod 3 = 0"]}"#;
