//! f-puzzles and SudokuPad: every key, what is passed over or refused, and links that are written.

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};
use sudoku_ilp::Puzzle;
use sudoku_ilp::formats::{Format, read_all};
use sudoku_ilp::puzzle::{Rule, Shape};

use crate::common::random::Rng;
use crate::common::rules::with_random_rule;
use crate::formats::support::*;

fn board() -> Value {
    json!({
        "size": 4, "title": "Tiny", "author": "A setter", "diagonal+": true, "antiknight": false, "arrow": [],
        "grid": [
            [{"value": 1, "given": true}, {"value": 2}, {"highlight": "#FFA0A0", "region": 0}, {}],
            [{}, {"region": 1}, {"centerPencilMarks": [1, 2]}, {"_region": 3}],
            [{}, {}, {}, {}],
            [{}, {}, {}, {}],
        ],
        "killercage": [{"cells": ["R3C1", "R3C2"], "value": "7"}, {"cells": ["R4C1", "R4C2"], "value": "?"}],
    })
}

/// An empty 6×6 with these keys.
fn with(keys: Value) -> Value {
    let mut board = json!({"size": 6, "grid": vec![vec![json!({}); 6]; 6]});
    board
        .as_object_mut()
        .unwrap()
        .extend(keys.as_object().unwrap().clone());
    board
}

fn link(board: &Value) -> String {
    format!(
        "https://www.f-puzzles.com/?load={}",
        lz_str::compress_to_base64(board.to_string().as_str())
    )
}

/// Keys of f-puzzles, each with the keys of puzzle JSON that say the same.
fn meanings() -> Vec<(Value, Value)> {
    let (line, pair, path) = (
        json!([{"lines": [["R1C1", "R1C2", "R2C3"]]}]),
        json!(["R1C1", "R1C2"]),
        "r1c1 r1c2 r2c3",
    );
    let (cell, cells) = (json!([{"cell": "R2C3"}]), json!([{"cells": pair}]));
    vec![
        (
            json!({"disjointgroups": true, "nonconsecutive": true}),
            json!({"rules": ["disjoint-groups", "non-consecutive"]}),
        ),
        (
            json!({"nonconsecutive": true, "negative": ["ratio", "xv"], "ratio": cells}),
            json!({"rules": ["all-white-dots", "all-black-dots", "all-xv"], "black-dots": [{"cells": pair}]}),
        ),
        (
            json!({"difference": [{"cells": pair, "value": "2"}]}),
            json!({"white-dots": [{"cells": pair, "difference": 2}]}),
        ),
        (
            json!({"xv": [{"cells": pair, "value": "v"}]}),
            json!({"xv": [{"cells": pair, "sum": 5}]}),
        ),
        (
            json!({"killercage": [{"cells": pair, "value": "0"}, {"cells": [], "value": "3"}]}),
            json!({"cages": [{"cells": pair}]}),
        ),
        (
            json!({"extraregion": cells}),
            json!({"extra-regions": [pair]}),
        ),
        (
            json!({"clone": [{"cells": pair, "cloneCells": ["R4C4", "R4C5"]}]}),
            json!({"clones": [{"cells": pair, "copy": "r4c4 r4c5"}]}),
        ),
        (
            json!({"odd": cell, "even": cell, "minimum": cell, "maximum": cell}),
            json!({"odd": ["r2c3"], "even": ["r2c3"], "minima": ["r2c3"], "maxima": ["r2c3"]}),
        ),
        (
            json!({"rowindexer": cells, "columnindexer": cells, "boxindexer": cells}),
            json!({"row-indexers": pair, "column-indexers": pair, "box-indexers": pair}),
        ),
        (
            json!({"quadruple": [{"cells": ["R2C2", "R1C1", "R1C2", "R2C1"], "values": [1, 4]}]}),
            json!({"quadruples": [{"top-left": "r1c1", "digits": [1, 4]}]}),
        ),
        (
            json!({"thermometer": [{"lines": [["R1C1", "R1C2", "R2C3"], ["R1C2", "R2C1"]]}], "slowthermometer": line}),
            json!({"thermometers": [path, "r1c2 r2c1"], "slow-thermometers": [path]}),
        ),
        (
            json!({"arrow": [{"cells": pair, "lines": [["R1C2", "R2C2", "R3C2"], ["R1C1", "R2C1"]]}]}),
            json!({"arrows": [{"circle": pair, "line": "r2c2 r3c2"}, {"circle": pair, "line": "r2c1"}]}),
        ),
        (
            json!({"doublearrow": line, "palindrome": line, "renban": line, "nabner": line}),
            json!({"double-arrows": [path], "palindromes": [path], "renbans": [path], "nabners": [path]}),
        ),
        (
            json!({"betweenline": line, "regionsumline": line, "entropicline": line, "zipperline": line}),
            json!({"between-lines": [path], "region-sum-lines": [path], "entropic-lines": [path], "zipper-lines": [path]}),
        ),
        (
            json!({"whispers": line, "dutchwhispers": line, "modularline": line}),
            json!({"whispers": [{"cells": path}, {"cells": path, "gap": 2}], "modular-lines": [{"cells": path}]}),
        ),
        (
            json!({"littlekillersum": [{"cell": "R7C4", "direction": "UR", "value": "8"}]}),
            json!({"little-killers": [{"from": "r6c5", "towards": "up-right", "sum": 8}]}),
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C2", "value": "0"}], "xsum": [{"cell": "R3C7", "value": 8}], "skyscraper": [{"cell": "R7C1", "value": "2"}]}),
            json!({"sandwiches": [{"at": "top 2", "sum": 0}], "x-sums": [{"at": "right 3", "sum": 8}], "skyscrapers": [{"at": "bottom 1", "seen": 2}]}),
        ),
    ]
}

#[test]
fn each_key_has_its_meaning() {
    for (keys, mut ours) in meanings() {
        ours["size"] = json!(6);
        assert_eq!(puzzle(&link(&with(keys))), puzzle(&ours.to_string()));
    }
    let mut board = with(json!({}));
    board["grid"][0][1] = json!({"givenPencilMarks": [2, 5], "parity": "Odd"});
    assert_eq!(
        puzzle(&link(&board)),
        puzzle(r#"{"size":6,"odd":["r1c2"],"candidates":[{"cell":"r1c2","digits":[2,5]}]}"#)
    );
    board["grid"] = json!(vec![vec![json!({"region": null}); 6]; 6]);
    assert_eq!(puzzle(&link(&board)).shape(), Shape::latin(6).unwrap());
}

#[test]
fn as_json_and_as_links() {
    let expected = puzzle(
        r#"{"title":"Tiny","setter":"A setter","givens":"1...............","rules":["diagonal+"],"regions":[[1,1,1,2],[1,2,2,2],[3,3,4,4],[3,3,4,4]],
            "cages":[{"sum":7,"cells":["r3c1","r3c2"]},{"cells":["r4c1","r4c2"]}]}"#,
    );
    let link = link(&board());
    let packed = link.split_once("load=").unwrap().1;
    let escaped = packed
        .replace('+', "%2B")
        .replace('/', "%2F")
        .replace('=', "%3D");
    for text in [
        format!("{:#}", board()),
        link.clone(),
        link.replace('+', " "),
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
        packed.to_owned(),
    ] {
        assert_eq!(puzzle(&text), expected);
    }
    assert_reads(&link[..link.len() / 2], &["damaged or cut short"]);
}

#[test]
fn prose_and_drawings_are_named_unless_they_picture_a_rule() {
    let line = json!([["R1C1", "R1C2"]]);
    let read = puzzle(&link(&with(json!({
        "ruleset": "Lines are primes.", "metadata": {"title": "Primes", "source": "x"}, "foglight": ["R1C1"],
        "renban": [{"lines": line}], "sandwichsum": [{"cell": "R0C1", "value": ""}],
        "line": [{"lines": line, "fromConstraint": "Renban"}, {"lines": line, "fromConstraint": "Nabner"}, {"lines": line}],
        "text": [{"cells": ["R1C1"], "value": "P"}],
        "cage": [{"cells": [], "value": "author: Ann"}, {"cells": ["R1C1"], "value": "FOGLIGHT"}],
    }))));
    assert_eq!(
        read.unread(),
        [
            "the ruleset",
            "2 line drawings",
            "1 text drawing",
            "1 unfinished sandwichsum clue"
        ]
    );
    assert_eq!(
        [read.prose(), read.title(), read.setter()],
        ["Lines are primes.", "Primes", "Ann"].map(Some)
    );
}

#[test]
fn what_is_unknown_or_senseless_is_refused_by_name() {
    for (keys, cause) in [
        (json!({"somethingnew": [1]}), "not supported: somethingnew"),
        (
            json!({"negative": ["quadruple"]}),
            "not supported: negative quadruple",
        ),
        (
            json!({"killercage": [{"cells": ["R1C1"], "repeats": true}]}),
            "not supported: repeats",
        ),
        (
            json!({"killercage": [{"cells": ["R1C1"], "value": "<10"}]}),
            "killercage 1 has the value \"<10\"",
        ),
        (
            json!({"thermometer": [{"lines": [["R6C6", "R7C6"]]}]}),
            "thermometer 1 has r7c6, which is outside",
        ),
        (
            json!({"renban": [{"lines": [["R1C1", "R0C1"]]}]}),
            "renban 1 has \"R0C1\", which is no cell",
        ),
        (
            json!({"ratio": [{"cells": ["R1C1", "R2C2"]}]}),
            "black dot 1",
        ),
        (
            json!({"xsum": [{"cell": "R2C2", "value": "3"}]}),
            "xsum 1 stands at R2C2",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C2", "direction": "UL", "value": "3"}]}),
            "points away",
        ),
        (
            json!({"quadruple": [{"cells": ["R1C1"], "values": [1]}]}),
            "four cells",
        ),
    ] {
        assert_reads(&link(&with(keys)), &[cause]);
    }
}

#[test]
fn a_written_link_reads_back_or_is_refused() {
    let (mut rng, mut refused) = (Rng::new(7), Vec::new());
    let plain = puzzle(&sample("6x6-grid.txt"))
        .with_title("Über")
        .with_setter("Ann");
    let plain = plain
        .with_givens(puzzle(&format!("1{}", ".".repeat(35))).givens().clone())
        .unwrap();
    for (family, format) in
        itertools::iproduct!(Rule::INFOS, [Format::FPuzzles, Format::SudokuPad].repeat(4))
    {
        let Some(ruled) = with_random_rule(&plain, family, None, &mut rng) else {
            continue;
        };
        let mut out = Vec::new();
        if format
            .write(&ruled, Some(ruled.givens()), &mut out)
            .is_err()
        {
            refused.extend(out.is_empty().then_some(family.name));
            continue;
        }
        let entry = read_all(str::from_utf8(&out).unwrap()).remove(0);
        let read: Puzzle = entry.puzzle.unwrap();
        assert_eq!(
            entry.solution.unwrap().as_ref().as_ref(),
            Ok(ruled.givens())
        );
        let demands = |puzzle: &Puzzle| puzzle.constraints().len();
        match family.name {
            "region" => assert_eq!(
                read.constraints()
                    .iter()
                    .map(|one| &one.cells)
                    .sorted()
                    .collect_vec(),
                ruled
                    .constraints()
                    .iter()
                    .map(|one| &one.cells)
                    .sorted()
                    .collect_vec()
            ),
            "all-white-dots" | "greater-than" | "extra-region" => {
                assert_eq!(demands(&read), demands(&ruled))
            }
            "modular-line" => assert_eq!(read.marks(), ruled.marks()),
            _ => assert_eq!(read, ruled),
        }
    }
    // A new rule is refused until the link's writer learns it, so the list may grow.
    for name in ["sum", "lockout-line", "numbered-room"] {
        assert!(refused.contains(&name), "{name}");
    }
    for name in ["anti-knight", "thermometer", "arrow", "renban", "sandwich"] {
        assert!(!refused.contains(&name), "{name}");
    }
    let mut out = Vec::new();
    Format::SudokuPad
        .write(
            &puzzle(&format!("{{\"givens\":\"{A}\",\"rules\":[\"windoku\"]}}")),
            None,
            &mut out,
        )
        .unwrap();
    let windows = puzzle(str::from_utf8(&out).unwrap());
    assert_eq!(windows.rules().len(), 4);
}

proptest! {
    #![proptest_config(crate::formats::round_trip::config(200))]

    #[test]
    fn links_unpack_as_lz_string_packs_them(title in "[aab]{0,300}\\PC{1,200}") {
        let mut board = board();
        board["title"] = json!(title);
        prop_assert_eq!(puzzle(&link(&board)), puzzle(&board.to_string()));
    }
}
