//! How rules are drawn, and stated in words.

use itertools::Itertools;
use serde_json::{Value, json};
use sudoku_ilp::formats::read_answer;
use sudoku_ilp::puzzle::Shape;
use sudoku_ilp::render::print::{self, Book, Fonts, Layout, PageFormat, SingleGrid, Solution};
use sudoku_ilp::render::terminal::{self, Style};
use sudoku_ilp::render::{Note, Picture, rules_in_words, svg};
use sudoku_ilp::{Cell, Puzzle};

use crate::common::random::Rng;
use crate::common::rules::with_random_rules;
use crate::common::{SOLUTION, UNIQUE, grid, puzzle};
use crate::render::support::{examples, svg_digits, variant};

fn read(json: Value) -> Puzzle {
    json.to_string().parse().unwrap()
}

#[test]
fn every_rule_is_stated_in_every_format() {
    let rules = rules_in_words(&variant());
    assert_eq!(rules.len(), 9);
    assert!(rules[7].contains("r1c3 r1c4 hold different digits that add up to 5"));
    assert!(rules[8].contains("Cage 3 is not outlined: r3c1 r4c2"));
    let pages = [(variant(), None)];
    for text in [
        print::solved(&pages, PageFormat::Html),
        print::solved(&pages, PageFormat::Rtf),
        terminal::draw(&Picture::new(&variant()), Style::Plain),
    ] {
        assert!(rules.iter().all(|rule| text.contains(rule)));
    }
    assert!(rules_in_words(&puzzle(UNIQUE)).is_empty());
}

#[test]
fn the_terminal_draws_cages_that_cross_blocks() {
    let cages = json!([{"sum": 7, "cells": ["r1c2", "r1c3", "r2c3"]}]);
    let killer: Puzzle = json!({"size": 4, "cages": cages})
        .to_string()
        .parse()
        .unwrap();
    let expected = "\
┏━━━┯7━━━━━━┯━━━┓
┃ . │ . ┆ . │ . ┃
┠───┼───┒   ├───┨
┃ . │ . ┃ . │ . ┃
┣━━━┿━━━╋━━━┿━━━┫
";
    assert!(terminal::draw(&Picture::new(&killer), Style::Plain).contains(expected));
}

#[test]
fn drawings_are_read_back() {
    let large: Vec<Vec<usize>> = (0..16)
        .map(|r| (0..16).map(|c| (r * 4 + r / 4 + c) % 16 + 1).collect())
        .collect();
    let large: Puzzle = json!({"givens": large}).to_string().parse().unwrap();
    let windoku = json!({"size": 9, "rules": ["windoku", "diagonal"]}).to_string();
    for (puzzle, filled) in [
        (puzzle(UNIQUE), grid(SOLUTION)),
        (variant(), grid("1234341221.343.2")),
        (windoku.parse().unwrap(), grid(UNIQUE)),
        (large.clone(), large.givens().clone()),
    ] {
        let marked = [Cell::new(0, 0), Cell::new(0, 1)];
        for (style, marked) in
            itertools::iproduct!([Style::Plain, Style::Brackets], [&marked[..], &[]])
        {
            let drawing =
                terminal::draw(&Picture::new(&puzzle).filled(&filled).marked(marked), style);
            assert_eq!(
                read_answer(&drawing, &puzzle).as_ref(),
                Ok(&filled),
                "\n{drawing}"
            );
        }
    }
}

#[test]
fn a_cage_with_a_hole_has_two_outlines() {
    let ring = [
        "r1c1", "r1c2", "r1c3", "r2c1", "r2c3", "r3c1", "r3c2", "r3c3",
    ];
    let ring: Puzzle = json!({"size": 9, "cages": [{"cells": ring}]})
        .to_string()
        .parse()
        .unwrap();
    let note = |digit, weight| Note {
        cell: Cell::new(4, 4),
        digit,
        weight,
    };
    let notes = [note(1, 0.0), note(2, 0.5), note(3, 1.0)];
    let drawing = svg::draw(&Picture::new(&ring).notes(&notes)).into_string();
    assert!(
        drawing.contains("M116 4V116H4V4zM84 84V36H36V84z"),
        "{drawing}"
    );
    assert_eq!(svg_digits(&drawing, "note"), "23");
    assert!(!drawing.contains("style"));
}

#[test]
fn in_black_and_white_no_two_rules_look_alike() {
    let drawing = |puzzle: &Puzzle| {
        SingleGrid::default()
            .png(&Picture::new(puzzle), 60)
            .unwrap()
    };
    let blank = drawing(&Puzzle::empty(Shape::of_size(6).unwrap()));
    let (unseen, seen): (Vec<_>, Vec<_>) = examples()
        .into_iter()
        .partition(|one| drawing(one) == blank);
    assert!(seen.len() > 30 && seen.iter().map(drawing).all_unique());
    for puzzle in unseen {
        let words = rules_in_words(&puzzle).join(" ");
        assert!(
            puzzle.clues().all(|clue| words.contains(&clue.describe())),
            "{words}"
        );
    }
}

#[test]
fn the_terminal_lists_every_clue_that_it_cannot_draw() {
    for puzzle in examples() {
        let drawing = terminal::draw(&Picture::new(&puzzle), Style::Plain);
        let is_drawn = ["region", "cage", "sum"].contains(&puzzle.title().unwrap());
        for clue in puzzle.clues() {
            assert!(drawing.contains(&clue.sentence()), "{drawing}");
            assert_eq!(drawing.contains(&clue.describe()), !is_drawn, "{drawing}");
        }
        assert_eq!(
            read_answer(&drawing, &puzzle).as_ref(),
            Ok(puzzle.givens()),
            "{drawing}"
        );
    }
}

#[test]
fn a_clue_whose_picture_would_mislead_is_given_in_words() {
    for (key, clues, words) in [
        (
            "thermometers",
            json!(["r1c1 r1c3"]),
            "Thermometer 1 is not drawn: r1c1 r1c3.",
        ),
        (
            "arrows",
            json!([{"circle": "r1c2 r1c1", "line": "r2c2 r3c2"}]),
            "Arrow 1 is not drawn: r1c2 r1c1 =",
        ),
        (
            "clones",
            json!([{"cells": "r1c1 r1c2", "copy": "r5c5 r4c5"}]),
            "Clone 1 is not drawn",
        ),
        (
            "sums",
            json!([{"sum": 9, "cells": "r1c1 r1c2 r1c2 r1c3"}]),
            "Sum 1 is not outlined: r1c1 + r1c2 + r1c2 + r1c3 = 9.",
        ),
        (
            "added",
            json!([{"condition": "r1c1 = 1", "marks": [{"mark": "cage", "label": "1".repeat(101)}]}]),
            "Added row 1 is not outlined: r1c1 = 1.",
        ),
        (
            "extra-regions",
            json!(["r1c1 r6c6"]),
            "Extra region 1: r1c1 r6c6.",
        ),
        (
            "renbans",
            json!(["r2c1 r2c2 r2c3", "r2c3 r3c4 r4c5"]),
            "Renban line 1 ends on another: r2c1 r2c2 r2c3. Renban line 2 ends on another",
        ),
    ] {
        let found = rules_in_words(&read(json!({"size": 6, key: clues}))).join(" ");
        assert!(found.contains(words), "{found}");
    }
}

#[test]
fn lines_that_cross_share_a_bulb_or_go_pair_by_pair_need_no_words() {
    for (key, clues) in [
        ("renbans", ["r2c1 r2c2 r2c3", "r1c2 r2c2 r3c2"]),
        ("thermometers", ["r1c1 r1c2", "r1c1 r2c1"]),
        ("whispers", ["r1c1 r1c2 r1c3", "r1c2 r2c2"]),
    ] {
        assert_eq!(
            rules_in_words(&read(json!({"size": 6, key: clues}))).len(),
            1
        );
    }
}

#[test]
fn symbols_that_are_not_their_own_numbers_are_explained_beside_clues() {
    let cages = json!([{"sum": 3, "cells": "r1c1 r1c2"}]);
    let words = |alphabet, cages: &Value| {
        rules_in_words(&read(
            json!({"size": 16, "alphabet": alphabet, "cages": cages}),
        ))
        .concat()
    };
    assert!(words("from-zero", &cages).contains("symbols 0 to F as the numbers 1 to 16"));
    assert!(!words("numbers", &cages).contains("symbols"));
    assert_eq!(words("from-zero", &json!([])), "");
    let regions =
        json!({"size": 4, "alphabet": "letters", "extra-regions": ["r2c2 r2c3 r3c2 r3c3"]});
    assert!(!rules_in_words(&read(regions)).concat().contains("symbols"));
}

#[test]
fn clues_outside_get_room_and_stand_clear_of_each_other() {
    let (sandwich, seen) = (
        json!([{"at": "left 2", "sum": 7}]),
        json!([{"at": "left 2", "seen": 3}]),
    );
    let one = read(json!({"size": 6, "sandwiches": sandwich}));
    let two = read(json!({"size": 6, "sandwiches": sandwich, "skyscrapers": seen}));
    for (puzzle, view_box) in [
        (puzzle(UNIQUE), "0 0 360 360"),
        (one, "-40 -40 320 320"),
        (two, "-80 -80 400 400"),
    ] {
        assert!(
            svg::draw(&Picture::new(&puzzle))
                .0
                .contains(&format!("viewBox=\"{view_box}\""))
        );
    }
}

#[test]
fn rtf_has_a_picture_only_where_a_table_cannot_show_the_rule() {
    for puzzle in examples() {
        let name = puzzle.title().unwrap().to_owned();
        let is_table = ["region", "cage", "sum", "extra-region"].contains(&&*name)
            || puzzle.marks().is_empty();
        let layout = Layout {
            paper: "3x4in".parse().unwrap(),
            ..Layout::default()
        };
        let rtf = print::book(&[(puzzle, Solution::Missing)], &layout, PageFormat::Rtf);
        assert_eq!(rtf.contains(r"\pngblip"), !is_table, "{name}");
    }
}

#[test]
fn the_setters_prose_is_printed_with_the_puzzle() {
    let pairs = [(
        puzzle(UNIQUE).with_prose("Corners are\n odd. <b>\r\nNo 5\nNo 6"),
        None,
    )];
    assert!(print::solved(&pairs, PageFormat::Html).contains("Corners are odd. &lt;b&gt;"));
    assert!(print::solved(&pairs, PageFormat::Rtf).contains("Corners are odd. <b> No 5 / No 6"));
    let drawing = terminal::draw(&Picture::new(&pairs[0].0), Style::Plain);
    assert!(drawing.contains("Corners are odd."));
    assert_eq!(read_answer(&drawing, &pairs[0].0), Ok(grid(UNIQUE)));
}

/// Looking for the end of each glyph's text among all the others would take minutes here.
#[test]
fn a_long_label_is_shaped_in_good_time() {
    let marks = json!([{"mark": "circle", "label": "é".repeat(300_000)}]);
    let puzzle = read(json!({"size": 4, "added": [{"condition": "r1c1 = 1", "marks": marks}]}));
    SingleGrid::default().pdf(&Picture::new(&puzzle)).unwrap();
}

#[test]
fn any_mix_of_rules_is_drawn_in_every_format() {
    let mut rng = Rng::new(7);
    for round in 0..60 {
        let shape = Shape::of_size([4, 6, 9, 12][round % 4]).unwrap();
        let puzzle = with_random_rules(&Puzzle::empty(shape), 1 + round / 3, None, &mut rng);
        let picture = Picture::new(&puzzle);
        let text = SingleGrid::default().svg(&picture);
        assert!(!text.contains("NaN") && !text.contains("d=\"\""), "{text}");
        SingleGrid::default().png(&picture, 20).unwrap();
        terminal::draw(&picture, Style::Colour);
        let pairs = [(puzzle, None)];
        Book::solved(&pairs)
            .write_pdf(Fonts::default(), &mut Vec::new())
            .unwrap();
    }
}
