//! What the tests of printing share.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;
use sudoku_ilp::Puzzle;
use sudoku_ilp::puzzle::{Rule, RuleInfo};

use crate::common::run;

/// The file that `print` writes.
pub fn print(extension: &str, options: &[&str], input: &str) -> Printed {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pages").with_extension(extension);
    let result = run(
        &[&["print", "-o", path.to_str().unwrap()], options].concat(),
        input,
    );
    assert_eq!(result.code, 0, "{}", result.err);
    Printed {
        path,
        messages: result.err,
        _folder: folder,
    }
}

pub struct Printed {
    pub path: PathBuf,
    pub messages: String,
    _folder: tempfile::TempDir,
}

impl Printed {
    /// What a program of Poppler or qpdf says, when `FILE` among its arguments is this file.
    pub fn shown_by(&self, command: &str) -> Vec<u8> {
        let path = self.path.to_str().unwrap();
        let mut words = command
            .split(' ')
            .map(|word| if word == "FILE" { path } else { word });
        let ended = Command::new(words.next().unwrap())
            .args(words)
            .output()
            .expect(command);
        let complaints = String::from_utf8_lossy(&ended.stderr);
        assert!(
            ended.status.success() && complaints.is_empty(),
            "{command}: {complaints}"
        );
        ended.stdout
    }

    pub fn said_by(&self, command: &str) -> String {
        String::from_utf8_lossy(&self.shown_by(command)).into()
    }
}

/// The text of that file.
pub fn printed(extension: &str, options: &[&str], input: &str) -> String {
    fs::read_to_string(&print(extension, options, input).path).unwrap()
}

/// New puzzles, a line each. Other options get another seed, and so other solutions.
pub fn generated(count: usize, options: &[&str]) -> String {
    let [count, seed] = [count, 1 + options.concat().len()].map(|number| number.to_string());
    run(
        &[&["generate", "--seed", &seed, "--count", &count], options].concat(),
        "",
    )
    .out
}

/// A 6×6 puzzle for each rule that has clues, made from the rule's own example.
pub fn examples() -> Vec<Puzzle> {
    let example = |family: &&RuleInfo| {
        let (name, key, value) = (family.name, family.key()?, family.example);
        Some(
            format!(r#"{{"title": "{name}", "size": 6, "{key}": {value}}}"#)
                .parse()
                .unwrap(),
        )
    };
    Rule::INFOS.iter().filter_map(example).collect()
}

/// The text of each `<text>` element, in one string.
pub fn svg_digits(page: &str, class: &str) -> String {
    let groups = page
        .split(&format!("<g class=\"{class}\""))
        .skip(1)
        .map(|rest| rest.split("</g>").next().unwrap())
        .collect::<Vec<_>>();
    let pieces = groups.iter().flat_map(|group| group.split('<'));
    pieces
        .filter_map(|piece| Some(piece.split_once('>')?.1))
        .collect()
}

/// Regions, flags and cages at once, on a 4×4.
pub fn variant() -> Puzzle {
    let puzzle = json!({
        "givens": [[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]],
        "regions": [[1, 1, 1, 2], [3, 3, 1, 2], [3, 4, 2, 2], [3, 4, 4, 4]],
        "rules": ["diagonal", "windoku", "anti-knight", "anti-king"],
        "cages": [
            {"sum": 10, "cells": ["r1c2", "r1c3", "r1c4", "r2c4"]},
            {"sum": 5, "cells": ["r1c4", "r1c3"]},
            {"cells": ["r3c1", "r4c2"]},
        ],
    });
    puzzle.to_string().parse().unwrap()
}
