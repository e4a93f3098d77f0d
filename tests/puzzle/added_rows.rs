//! Rows of one's own: `--add`.

use crate::common::sudoku;
use sudoku_ilp::puzzle::rules::AddedRow;

const EMPTY: &str = "................";

fn count(engine: &str, rows: &[&str]) -> u64 {
    let added = rows.iter().flat_map(|row| ["--add", row]);
    let mut command = sudoku();
    command.args(["count", EMPTY, "--format", "line", "--engine", engine]);
    let output = command.args(added).assert().success().get_output().clone();
    String::from_utf8(output.stdout)
        .unwrap()
        .trim()
        .parse()
        .unwrap()
}

/// The counts follow from symmetry: the first two cells hold each of 12 pairs in 24 grids.
#[test]
fn every_engine_obeys_added_rows() {
    let known = [
        (&["r1c1 < r1c2"][..], 144),
        (&["R1C1<R1C2<R1C3<R1C4"], 12),
        (&["-r1c1 + 2*(r1c2 − 1) ≥ 4"], 48),
        (&["mine: x_1_1_2 + x(1,1,4) >= 1;"], 144),
        (&["r1c1 + r1c2 = 5", "r1c1 => 3.0"], 48),
        (&["r1c1 + 3 x[1,1,1] == 4"], 144),
        (&["r1c1 - r1c1 = 0"], 288),
        (&["r1c1 - r1c1 > 0"], 0),
        (&["r1c1 >= 999999999999"], 0),
        // Between numbers, and so between binaries, => is a sign.
        (&["x_1_1_1 => x_1_2_2"], 240),
        (&["r1c1 > 2 => r1c2"], 96),
        (&["r1c1 = 1 => r1c2 = 2"], 240),
        (&["x_1_1_1 => r1c2 = 2 OR x_1_2_3"], 264),
        (&["not r1c1 = 1 and r1c2 = 1 or r1c2 = 2 => r1c1 = 4"], 192),
        (&["r1c1 * r1c2 = 4", "r1c1 not in 2..3"], 48),
        (&["(r1c1, r1c2) in {(1, 2), (2, 2), (4, 3)}"], 48),
        (&["for (a, b) in {(r1c1, r1c2), (r1c3, r1c4)}: a < b"], 72),
        (&["for c in 1..4: c < 4 => v(1, c) < v(1, c + 1)"], 12),
        (
            &["regular(r1c1, r1c2; {0}; 0 {1, 3} 1, 1 {2, 4} 2; {2})"],
            96,
        ),
        (
            &[
                "different(i in 1..4: v(i, i))",
                "different(i in 1..4: v(i, 5 - i))",
            ],
            48,
        ),
        (&["r1c1 = 1 or 1 < 2"], 288),
        (&["r1c1 = 1 and 2 < 1"], 0),
    ];
    for (rows, expected) in known {
        for engine in ["native", "ilp", "tree", "sat"] {
            assert_eq!(count(engine, rows), expected, "{rows:?} by {engine}");
        }
    }
}

#[test]
fn a_mistake_gets_a_caret_under_its_place() {
    let deep = format!("{}r1c1", "(".repeat(40));
    let mistakes = [
        ("r1c1 + + < 4", 9, "expected a number"),
        ("r1c1 = 1 or r1c2", 16, "a sign"),
        ("r1c1 and r1c2 = 1", 5, "a sign"),
        ("r1c1 mod (r1c2 - 1) = 0", 9, "positive"),
        ("for i in 1..4: v(i, j) = 1", 20, "expected a number"),
        ("for i in 0..3: v(i, 1) > 1", 15, "from 1"),
        ("v(r1c1, 2) = 1", 2, "may not depend on a digit"),
        ("for i in 1..4: x(i,1,1) => x(i,2,2)", 24, "write >= or <="),
        ("for i in 1..99999999999: r1c1 != i", 9, "a million terms"),
        ("(r1c1, r1c2) in {(1, 2), (3)}", 27, "expected ,"),
        ("min(i in 2..1: v(i, i)) = 1", 0, "empty"),
        ("0.5 r1c1 = 1", 0, "whole"),
        ("r1c1 r1c2 = 1", 5, "expected +"),
        ("r1c1 + r1c2", 11, "a sign"),
        ("r0c1 = 1", 0, "from 1"),
        ("1 < 2", 0, "names a cell"),
        ("r1c1 = 99999999999999999999", 7, "too large"),
        (&deep, 32, "brackets"),
    ];
    for (row, place, words) in mistakes {
        let message = sudoku_ilp::puzzle::with_caret(&row.parse::<AddedRow>().unwrap_err());
        assert!(message.contains(words), "{message}");
        assert_eq!(
            message.lines().last().unwrap().find('^'),
            Some(2 + place),
            "{message}"
        );
    }
    let outside = sudoku()
        .args(["solve", EMPTY, "--add", "r1c1 < r5c1"])
        .assert()
        .code(2);
    let output = outside.get_output();
    let said = String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap();
    assert!(
        said.contains("r5c1 is outside the 4×4 grid\n  r1c1 < r5c1\n         ^"),
        "{said}"
    );
}

#[test]
fn rows_come_from_a_file_and_stay_in_puzzle_json() {
    let folder = tempfile::tempdir().unwrap();
    let (rows, kept) = (
        folder.path().join("rows.txt"),
        folder.path().join("kept.json"),
    );
    std::fs::write(
        &rows,
        "\u{feff}# Rising\r\nr1c1 < r1c2\r\n\r\nr1c2 < r1c3 // too\r\n",
    )
    .unwrap();
    sudoku()
        .args(["convert", EMPTY, "--add"])
        .arg(&rows)
        .arg("-o")
        .arg(&kept)
        .assert()
        .success();
    sudoku()
        .args(["count", "--format", "line"])
        .arg(&kept)
        .assert()
        .stdout("48\n");

    std::fs::write(&rows, "r1c1 < r1c2\nr1c2 <\n").unwrap();
    let refused = sudoku()
        .args(["count", EMPTY, "--add"])
        .arg(&rows)
        .assert()
        .code(2);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("rows.txt:2: expected"));
}
