//! What makes pages a book: kinds, sections, front matter, and what a press asks for.

use std::{io, iter};

use itertools::Itertools;
use serde_json::{Value, json};
use sudoku_ilp::Puzzle;
use sudoku_ilp::render::print::{Book, Contents, Entry, Layout, PageFormat};
use sudoku_ilp::render::{kind_of, rules_in_words};

use crate::common::{SOLUTION, UNIQUE, grid, run};
use crate::render::pdf::{pages, smallest_type, word_boxes};
use crate::render::support::{Printed, generated, print, printed};

fn puzzle(keys: Value) -> Puzzle {
    let mut all = json!({"size": 9});
    all.as_object_mut()
        .unwrap()
        .extend(keys.as_object().unwrap().clone());
    all.to_string().parse().unwrap()
}

fn mixed() -> String {
    [
        generated(2, &["--killer", "--difficulty", "medium"]),
        generated(5, &["--difficulty", "hard"]),
        generated(1, &["--rule", "thermometer,kropki", "--difficulty", "easy"]),
        generated(3, &["--difficulty", "easy", "--symmetry", "mirror"]),
        generated(1, &["--layout", "twodoku", "--difficulty", "easy"]),
    ]
    .concat()
}

#[test]
fn kinds_have_the_names_that_solvers_know() {
    let (cages, dots) = (
        json!([{"cells": "r1c1 r1c2", "sum": 3}]),
        json!(["r2c1 r2c2"]),
    );
    for (keys, kind) in [
        (json!({}), "Classic"),
        (json!({"size": 16}), "16×16"),
        (json!({"size": 6, "cages": cages}), "6×6 Killer"),
        (
            json!({"rules": ["diagonal", "anti-knight"]}),
            "Diagonal + Anti-knight",
        ),
        (json!({"white-dots": dots}), "Kropki pairs"),
        (
            json!({"renbans": dots, "rules": ["disjoint-groups"]}),
            "Disjoint groups + Renban",
        ),
        (
            json!({"white-dots": dots, "rules": ["all-white-dots"]}),
            "Kropki",
        ),
        (
            json!({"cages": cages, "grids": "r1c1 r1c13 r7c7 r13c1 r13c13"}),
            "Killer Samurai",
        ),
        (json!({"grids": "r1c7 r7c1"}), "Twodoku"),
        (
            json!({"cages": cages, "rules": ["windoku", "anti-king", "diagonal"]}),
            "Mixed",
        ),
    ] {
        assert_eq!(kind_of(&puzzle(keys)), kind);
    }
}

#[test]
fn a_rule_is_stated_as_it_applies() {
    let arrow = |circle| json!({"circle": circle, "line": "r5c3 r5c4"});
    let (dots, others) = (json!(["r2c1 r2c2"]), json!(["r3c1 r3c2"]));
    for (keys, said, unsaid) in [
        (json!({"arrows": [arrow("r5c2")]}), "in its circle.", "pill"),
        (
            json!({"arrows": [arrow("r5c1 r5c2")]}),
            "its pill",
            "circle",
        ),
        (
            json!({"arrows": [arrow("r5c2"), arrow("r4c1 r4c2")]}),
            "circle or pill",
            "spells",
        ),
        (
            json!({"white-dots": dots, "black-dots": others}),
            "Not all white dots are necessarily given.",
            "number",
        ),
        (
            json!({"white-dots": dots, "rules": ["all-white-dots"]}),
            "All white dots",
            "Not all",
        ),
        (
            json!({"black-dots": dots, "rules": ["all-white-dots"]}),
            "Not all black dots",
            "times",
        ),
        (
            json!({"xv": [{"cells": "r1c1 r1c2", "sum": 10}]}),
            "Not all such pairs",
            " V ",
        ),
    ] {
        let rules = rules_in_words(&puzzle(keys)).join(" ");
        assert!(
            rules.matches(said).count() == 1 && !rules.contains(unsaid),
            "{rules}"
        );
    }
}

#[test]
fn a_clue_is_explained_before_it_is_said_that_all_are_given() {
    let rules = rules_in_words(&puzzle(json!({
        "rules": ["all-white-dots", "all-black-dots", "all-xv"],
        "white-dots": ["r1c1 r1c2"], "xv": [{"cells": "r2c1 r2c2", "sum": 10}],
    })));
    let starts = [
        "All black dots",
        "Digits on either side of a white",
        "All white dots",
        "Digits on either side of an X",
        "Every X",
    ];
    assert!(
        rules
            .iter()
            .zip_eq(starts)
            .all(|(rule, start)| rule.starts_with(start)),
        "{rules:?}"
    );
}

#[test]
fn the_setters_rules_stand_alone_with_what_it_takes_to_read_the_drawing() {
    let input = json!({
        "size": 9, "prose": "Purple lines are runs", "rules": ["anti-king"],
        "renbans": ["r1c1 r1c2"], "cages": [{"cells": "r3c1 r5c5", "sum": 9}], "added": ["r9c9 > 3"],
    });
    let titled = print(
        "pdf",
        &["--allow-improper", "--title", "Runs"],
        &input.to_string(),
    );
    assert!(pages(&titled).concat().contains("consecutive"));
    let book = print("pdf", &["--allow-improper"], &input.to_string());
    let text = pages(&book).concat();
    assert!(text.contains("r9c9 > 3"), "{text}");
    assert!(
        text.contains(
            "Purple lines are runs. Lines are marked R for renban line. Cage 1 is not outlined"
        ),
        "{text}"
    );
    assert!(
        !text.contains("consecutive") && !text.contains("touch"),
        "{text}"
    );
    assert!(
        book.messages.contains("check that they cover anti-king"),
        "{}",
        book.messages
    );
}

#[test]
fn prose_does_not_hide_the_shape_of_the_board() {
    for (key, value, words) in [
        (
            "box",
            json!([3, 2]),
            "Good luck. Boxes are 3 rows by 2 columns.",
        ),
        ("box", json!([1, 6]), "Good luck. There are no boxes"),
        ("grids", json!(["r1c1", "r1c4"]), "start at r1c1 and r1c4."),
    ] {
        let input = json!({"size": 6, key: value, "prose": "Good luck"}).to_string();
        let text = pages(&print("pdf", &["--allow-improper"], &input)).concat();
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn the_contents_lead_to_each_section_in_every_format() {
    let (input, options) = (
        mixed(),
        [
            "--title",
            "Mix",
            "--sections-by-kind",
            "--sections",
            "--solutions",
        ],
    );
    let text = pages(&print("pdf", &options, &input));
    assert!(
        text[0].starts_with("Mix 12 puzzles with solutions Killer, Classic,")
            && text[0].ends_with("Twodoku")
    );
    for rule in [
        "from 1 to 9",
        "Killer No digit repeats",
        "Thermo Digits rise",
        "Twodoku Each of the 2",
    ] {
        assert!(text[1].contains(rule), "{}", text[1]);
    }
    assert!(text[1].starts_with("How to play") && !text[1].contains("arrow"));
    let contents = text[2].replace(". ", "");
    let mut last = 0;
    for (section, puzzles, first) in [
        (
            "Killer, Medium",
            " (puzzles 1–2)",
            "Puzzle 1 Killer · Medium",
        ),
        ("Classic, Easy", " (puzzles 3–5)", "Puzzle 3 Classic · Easy"),
        (
            "Classic, Hard",
            " (puzzles 6–10)",
            "Puzzle 6 Classic · Hard",
        ),
        ("Twodoku, Easy", " (puzzle 12)", "Puzzle 12 Twodoku"),
        ("Solutions", "", "Solution 1 "),
    ] {
        let (_, rest) = contents
            .split_once(&format!("{section}{puzzles} "))
            .expect(&contents);
        let number: usize = rest.split(' ').next().unwrap().parse().unwrap();
        let page = &text[number - 1];
        assert!(
            page.starts_with(&format!("Mix: {section}")) && page.contains(first),
            "{page}"
        );
        assert!(number > last && page.ends_with(&format!(" {number}")));
        last = number;
    }
    assert_eq!(
        printed("html", &options, &input)
            .matches("<section")
            .count(),
        text.len()
    );
    let rtf = printed("rtf", &options, &input);
    assert_eq!(
        rtf.matches(r"\sbkpage").count() + rtf.matches(r"\pagebb").count(),
        text.len()
    );
    assert!(rtf.contains(&format!(r"Solutions\tab {last}")));

    let by_kind = pages(&print(
        "pdf",
        &["--sections-by-kind", "--heading", "Mix"],
        &input,
    ));
    let headings = by_kind.iter().map(|page| page.split(' ').nth(1).unwrap());
    assert_eq!(
        headings.dedup().collect_vec(),
        ["Killer", "Classic", "Kropki", "Twodoku"]
    );
}

#[test]
fn a_book_stops_at_the_first_puzzle_that_cannot_be_read() {
    struct Unreadable;
    impl Contents for Unreadable {
        fn count(&self) -> u64 {
            1
        }

        fn entries(&self) -> impl Iterator<Item = io::Result<Entry>> {
            let further = iter::from_fn(|| panic!("the book read on after an error"));
            iter::once(Err(io::Error::other("out of time"))).chain(further)
        }
    }
    let layout = Layout::default();
    let written = Book::new(&Unreadable, &layout).write(PageFormat::Html, &mut io::sink());
    assert!(written.is_err());
}

#[test]
fn rtf_reaches_an_unbuffered_file_in_large_pieces() {
    struct Counter(usize);
    impl io::Write for Counter {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += 1;
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let pairs = [(puzzle(json!({})), Some(grid(SOLUTION)))];
    let mut writes = Counter(0);
    let book = Book::solved(&pairs);
    book.write(PageFormat::Rtf, &mut writes).unwrap();
    assert!((1..50).contains(&writes.0), "{} writes", writes.0);
}

#[test]
fn a_book_of_one_section_has_no_contents() {
    let text = pages(&print("pdf", &["--title", "One"], UNIQUE));
    assert!(
        text.len() == 3 && text[2].contains("Puzzle 1 ") && text[2].ends_with(" 3"),
        "{text:?}"
    );
    let text = pages(&print("pdf", &["--title", "Two", "--solutions"], UNIQUE));
    assert!(text[2].starts_with("Contents"), "{text:?}");
}

#[test]
fn long_front_matter_runs_on_and_the_numbers_follow() {
    let sized = |size| json!({"size": size, "rules": ["anti-king"]}).to_string();
    let input = [4, 6, 8, 9, 10, 12, 14, 15, 16].map(sized).join("\n");
    let options = [
        "--title",
        "T",
        "--sections-by-kind",
        "--allow-improper",
        "--paper",
        "3x2.5in",
    ];
    let text = pages(&print("pdf", &options, &input));
    let contents = text
        .iter()
        .filter(|page| page.starts_with("Contents"))
        .collect_vec();
    let first = text
        .iter()
        .position(|page| page.contains("Puzzle 1 "))
        .unwrap()
        + 1;
    assert!(
        contents.len() > 1 && contents[0].contains(&format!(". {first} ")),
        "{text:?}"
    );
}

/// The widths of the lines in the drawings, in points.
fn line_widths(book: &Printed) -> Vec<f32> {
    let content = book.said_by("qpdf --qdf --object-streams=disable FILE -");
    let (mut scale, mut widths) = (1.0, Vec::new());
    for words in content.lines().map(|line| line.split(' ').collect_vec()) {
        match words[..] {
            [first, _, _, _, _, _, "cm"] => scale = first.parse().unwrap(),
            [width, "w"] => widths.push(scale * width.parse::<f32>().unwrap()),
            _ => {}
        }
    }
    widths
}

#[test]
fn the_defaults_meet_the_minimums_of_print_on_demand() {
    let (input, thinnest) = (mixed(), |book: &Printed| {
        line_widths(book).into_iter().reduce(f32::min).unwrap()
    });
    for (paper, [width, height]) in [
        ("5x8in", [360.0, 576.0]),
        ("6x9in", [432.0, 648.0]),
        ("letter", [612.0, 792.0]),
    ] {
        let options = [
            "--paper",
            paper,
            "--title",
            "Mix",
            "--solutions-per-page",
            "12",
        ];
        let book = print("pdf", &options, &input);
        assert!(
            smallest_type(&book) > 6.99 && thinnest(&book) > 0.7495,
            "{paper}"
        );
        for [left, top, right, bottom] in word_boxes(&book).concat() {
            assert!(
                left.min(top).min(width - right).min(height - bottom) >= 18.0,
                "{paper}"
            );
        }
    }
    assert!(thinnest(&print("pdf", &["--single", "--width", "2in"], UNIQUE)) > 0.7495);
    assert!(
        thinnest(&print(
            "pdf",
            &["--min-line", "0", "--per-page", "12"],
            UNIQUE
        )) < 0.5
    );
    let rtf = printed("rtf", &["--solutions"], &input);
    let twips = |rest: &str| rest.split('\\').next().unwrap().parse::<u32>().unwrap();
    assert!(rtf.split(r"\brdrw").skip(1).map(twips).min() >= Some(15));
}

#[test]
fn an_answer_too_small_for_its_sums_has_no_cages() {
    let killer = generated(1, &["--killer"]);
    for (per_page, has_cages) in [("1", true), ("12", false)] {
        let options = [
            "--solutions-only",
            "--paper",
            "6x9in",
            "--per-page",
            per_page,
        ];
        assert_eq!(
            printed("html", &options, &killer).contains("stroke-dasharray"),
            has_cages
        );
    }
}

#[test]
fn two_puzzles_with_one_solution_are_repeats_from_9x9_up() {
    let easier = json!({"givens": grid(&format!("{}{}", &SOLUTION[..9], &UNIQUE[9..]))});
    let input = format!("{UNIQUE}\n{easier}");
    let refused = run(&["print"], &*input);
    assert!(
        refused.code == 1
            && refused
                .err
                .contains("puzzle 2 repeats puzzle 1, which has the same solution")
    );
    printed("html", &["--allow-repeats"], &input);
    printed("html", &[], "1.....2..3.....4\n12....2..3.....4");
}
