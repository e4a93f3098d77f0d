//! What a player sees of a link that is written here, by a decoder that follows SudokuPad's own.

use itertools::Itertools;
use serde_json::{Value, json};
use sudoku_ilp::Puzzle;
use sudoku_ilp::formats::Format;
use sudoku_ilp::puzzle::{Rule, Shape};

use crate::common::random::Rng;
use crate::common::rules::with_random_rule;
use crate::formats::support::*;

struct Seen {
    rules: String,
    /// The small digits in each cell that has any.
    marks: Vec<Value>,
    /// The cells of each group without repeats, and the sum that the site checks.
    cages: Vec<(usize, Option<u64>)>,
    texts: Vec<String>,
}

fn seen(puzzle: &Puzzle) -> Option<Seen> {
    let mut link = Vec::new();
    Format::SudokuPad.write(puzzle, None, &mut link).ok()?;
    let packed = str::from_utf8(&link)
        .unwrap()
        .trim()
        .split_once("/fpuzzles")
        .unwrap()
        .1;
    let units = lz_str::decompress_from_base64(&packed.replace("%2F", "/").replace("%2B", "+"));
    let board: Value = serde_json::from_str(&String::from_utf16(&units.unwrap()).unwrap()).unwrap();
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default().into_iter();
    let size = |group: &Value| list(&group["cells"]).count();
    let cells = list(&board["grid"]).flat_map(|row| list(&row));
    let killer = |cage: Value| {
        (
            size(&cage),
            cage["value"].as_str().and_then(|sum| sum.parse().ok()),
        )
    };
    let extra = |region: Value| (size(&region), Some((1..=size(&region) as u64).sum()));
    let texts = list(&board["text"]).chain(list(&board["cage"]));
    Some(Seen {
        rules: board["ruleset"].as_str().unwrap().to_owned(),
        marks: cells
            .filter_map(|cell| cell.get("centerPencilMarks").cloned())
            .collect(),
        cages: (list(&board["killercage"]).map(killer))
            .chain(list(&board["extraregion"]).map(extra))
            .collect(),
        texts: texts
            .filter_map(|text| Some(text["value"].as_str()?.to_owned()))
            .collect(),
    })
}

#[test]
fn candidates_are_shown() {
    let marked = puzzle(r#"{"size":4,"candidates":[{"cell":"r1c2","digits":[1,3]}]}"#);
    assert_eq!(seen(&marked).unwrap().marks, [json!([1, 3])]);
}

#[test]
fn only_a_whole_extra_region_has_a_sum() {
    let regions = puzzle(r#"{"size":4,"extra-regions":["r1c1 r2c2 r3c3 r4c4", "r1c2 r2c3"]}"#);
    assert_eq!(seen(&regions).unwrap().cages, [(2, None), (4, Some(10))]);
}

#[test]
fn a_clone_has_its_letter_in_each_cell() {
    let clone = puzzle(r#"{"size":4,"clones":[{"cells":"r1c1","copy":"r2c3"}]}"#);
    assert_eq!(seen(&clone).unwrap().texts, ["a", "a"]);
}

#[test]
fn every_letter_that_the_rules_speak_of_is_drawn() {
    let (empty, mut rng, mut letters) = (Puzzle::empty(Shape::CLASSIC), Rng::new(3), Vec::new());
    for family in Rule::INFOS {
        let ruled = with_random_rule(&empty, family, None, &mut rng);
        let Some(Seen { rules, texts, .. }) = ruled.as_ref().and_then(seen) else {
            continue;
        };
        let marked = rules.split("marked ").skip(1).map(|rest| &rest[..1]);
        let marked = marked.filter(|letter| letter.to_lowercase() != **letter);
        let is_lettered =
            rules.contains("same letter") && !rules.contains("Not drawn is clone 1: r");
        for letter in marked.chain(is_lettered.then_some("a")) {
            assert!(
                texts.iter().any(|text| text.starts_with(letter)),
                "{rules}: {texts:?}"
            );
            letters.push(letter.to_owned());
        }
    }
    assert!(letters.iter().unique().count() >= 10, "{letters:?}");
}
