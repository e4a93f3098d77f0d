//! SudokuMaker's links.

use serde_json::{Value, json};
use sudoku_ilp::{Cell, Grid};

use crate::common::rules::all_small_grids;
use crate::formats::support::*;

/// A 4×4 with its boxes and these constraints.
fn board(constraints: &[Value]) -> Value {
    let boxes = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let constraints = [&[json!({"type": 0}), boxes], constraints].concat();
    json!({"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": [], "constraints": constraints}})
}

fn link(board: &Value) -> String {
    let packed = lz_str::compress_to_encoded_uri_component(board.to_string().as_str());
    format!(
        "https://sudokumaker.app/?puzzle={}",
        packed.replace('+', "%2B")
    )
}

#[test]
fn each_type_is_the_rule_of_that_name() {
    let meanings = json!([
        [{"type": 10, "style": {}}, {"rules": ["diagonal-"]}],
        [{"type": 11}, {"rules": ["diagonal+"]}],
        [{"type": 12}, {"rules": ["anti-king"]}],
        [{"type": 13, "name": "knights"}, {"rules": ["anti-knight"]}],
        [{"type": 13, "disabled": true}, {}],
        [{"type": 100, "cells": [1, 4]}, {"even": "r1c2 r2c1"}],
        [{"type": 200, "clues": [{"value": 2, "edge": 9}], "negative": []}, {"white-dots": [{"cells": "r2c1 r2c2", "difference": 2}]}],
        [{"type": 202, "clues": [{"value": 5, "edge": 13}]}, {"xv": [{"cells": "r2c2 r3c2", "sum": 5}]}],
        [{"type": 300, "slow": true, "thermometers": [[0, 5]]}, {"slow-thermometers": ["r1c1 r2c2"]}],
        [{"type": 301, "cages": [{"value": 0, "cells": [0, 1]}]}, {"cages": ["r1c1 r1c2"]}],
        [{"type": 302, "groups": [[0, 6]]}, {"clones": [{"cells": "r1c1", "copy": "r2c3"}]}],
        [{"type": 406, "groups": [20, 10], "lines": [[0, 1]]}, {"modular-lines": [{"cells": "r1c1 r1c2", "modulus": 2}]}],
        [{"type": 407, "lines": [[0, 1, 2]]}, {"lockout-lines": [{"cells": "r1c1 r1c2 r1c3", "gap": 2}]}],
        [{"type": 404, "lines": [[1, 2, 6, 5, 1]]}, {"region-sum-lines": ["r1c3 r2c3 r2c2 r1c2"]}],
        [{"type": 502, "clues": [{"value": 7, "outerCell": 17}]}, {"x-sums": [{"at": "right 2", "sum": 7}]}],
        [{"type": 4000, "cells": [3]}, {}],
    ]);
    for pair in meanings.as_array().unwrap() {
        let mut expected = pair[1].clone();
        expected["size"] = 4.into();
        let board = board(&[pair[0].clone()]);
        assert_eq!(
            puzzle(&link(&board)),
            puzzle(&expected.to_string()),
            "{pair}"
        );
        assert_eq!(puzzle(&board.to_string()), puzzle(&link(&board)));
    }
}

/// The digit in the cell that has this number.
fn at(grid: &Grid, number: usize) -> i32 {
    grid[Cell::new(number / 4, number % 4)].into()
}

fn neighbours() -> impl Iterator<Item = (usize, usize)> {
    let beside = (0..16)
        .filter(|cell| cell % 4 < 3)
        .map(|cell| (cell, cell + 1));
    beside.chain((0..12).map(|cell| (cell, cell + 4)))
}

#[test]
fn each_other_type_allows_the_grids_that_its_words_say() {
    type Holds = fn(&Grid) -> bool;
    let meanings: [(Value, Holds); 11] = [
        (json!({"type": 16, "groups": [2, 24]}), |g| {
            let has = |c: usize, d: &[i32]| {
                [c, c + 1, c + 4, c + 5]
                    .iter()
                    .any(|&c| d.contains(&at(g, c)))
            };
            [0, 1, 2, 4, 5, 6, 8, 9, 10]
                .iter()
                .all(|&c| has(c, &[1]) && has(c, &[3, 4]))
        }),
        (
            json!({"type": 200, "clues": [{"value": 3, "edge": 1}], "negative": [3]}),
            |g| neighbours().all(|(a, b)| ((at(g, a) - at(g, b)).abs() == 3) == ((a, b) == (0, 1))),
        ),
        (json!({"type": 201, "clues": [], "negative": [4]}), |g| {
            neighbours().all(|(a, b)| at(g, a) != 4 * at(g, b) && at(g, b) != 4 * at(g, a))
        }),
        (json!({"type": 202, "clues": [], "negative": [5]}), |g| {
            neighbours().all(|(a, b)| at(g, a) + at(g, b) != 5)
        }),
        (json!({"type": 302, "groups": [[0, 6, 9]]}), |g| {
            at(g, 0) == at(g, 6) && at(g, 6) == at(g, 9)
        }),
        (
            json!({"type": 303, "clues": [{"corner": 7, "digits": [2, 2]}]}),
            |g| [1, 2, 5, 6].iter().filter(|&&c| at(g, c) == 2).count() == 2,
        ),
        (
            json!({"type": 304, "cages": [{"value": "2301", "cells": [1, 2, 5, 6]}]}),
            |g| [3, 1].map(|d| [1, 2, 5, 6].iter().filter(|&&c| at(g, c) == d).count()) == [2, 0],
        ),
        (
            json!({"type": 404, "singleRegionTotals": true, "lines": [[1, 2, 5]]}),
            |g| at(g, 1) + at(g, 5) == at(g, 2),
        ),
        (json!({"type": 405, "lines": [[0, 5, 10]]}), |g| {
            at(g, 0) + at(g, 10) == 2 * at(g, 5)
        }),
        (
            json!({"type": 406, "groups": [6, 24], "lines": [[0, 1, 6]]}),
            |g| [0, 6].iter().all(|&c| (at(g, c) > 2) != (at(g, 1) > 2)),
        ),
        (
            json!({"type": 500, "clues": [{"value": 6, "outerCell": 23, "diagonal": -1}]}),
            |g| at(g, 7) + at(g, 2) == 6,
        ),
    ];
    for (constraint, holds) in meanings {
        let read = puzzle(&link(&board(std::slice::from_ref(&constraint))));
        assert_eq!(through_json(&read), read);
        for grid in all_small_grids() {
            assert_eq!(read.is_solution(&grid), holds(&grid), "{constraint}");
        }
    }
}

#[test]
fn only_a_given_is_a_given_and_the_rest_is_named_as_unread() {
    let mut board = board(&[
        json!({"type": 2000, "lines": [[], []]}),
        json!({"type": 501, "clues": [{"outerCell": 1}]}),
    ]);
    board["puzzle"]["cells"] =
        json!([{"value": 2, "given": true}, {"value": 3}, null, {"colors": 4}]);
    board["puzzle"]["name"] = "Tiny".into();
    board["puzzle"]["comment"] = "Lines are odd.".into();
    let read = puzzle(&format!("See {} for more", link(&board)));
    assert_eq!(
        (line(read.givens()), read.title()),
        ("2...............".into(), Some("Tiny"))
    );
    assert_eq!(
        read.unread(),
        [
            "the ruleset",
            "2 line drawings",
            "1 coloured cell",
            "1 unfinished clue"
        ]
    );
    assert_eq!(through_json(&read), read);
}

#[test]
fn what_is_unknown_is_refused_by_name() {
    let with = |key: &str, value: Value| {
        let mut board = board(&[]);
        board["puzzle"][key] = value;
        link(&board)
    };
    let having = |constraint: Value| link(&board(&[constraint]));
    for (text, cause) in [
        (
            having(json!({"type": 1000, "definition": {"name": "Magic"}})),
            "\"Magic\", which is written in JavaScript",
        ),
        (
            having(json!({"type": 13, "solverIgnored": true})),
            "type 13 (unknown field `solverIgnored`)",
        ),
        (having(json!({"type": 777})), "type 777 is not supported"),
        (
            having(json!({"type": 100, "cells": [16]})),
            "r5c1, which is outside",
        ),
        (
            having(json!({"type": 200, "clues": [{"edge": 0}]})),
            "not between two cells",
        ),
        (with("minDigit", 0.into()), "digits 0 to 4 is not supported"),
        (with("type", "custom".into()), "may repeat a digit"),
        (
            link(&board(&[]))[..90].to_owned(),
            "SudokuMaker link is damaged",
        ),
    ] {
        assert_reads(&format!("{A}\n{text}\n{B}"), &[A, cause, B]);
    }
}
