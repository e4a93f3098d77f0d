//! Pages as HTML and RTF, and the puzzles that are refused.

use std::fs;

use itertools::Itertools;
use serde_json::json;
use sudoku_ilp::Puzzle;
use sudoku_ilp::puzzle::Shape;
use sudoku_ilp::render::print::{self, Layout, PageFormat, Paper, PerPage, Solution};

use crate::common::random::{Rng, shuffled};
use crate::common::{SOLUTION, UNIQUE, grid, puzzle, run};
use crate::render::support::{generated, printed, svg_digits, variant};

#[test]
fn both_formats_fill_the_same_pages() {
    let seven = [UNIQUE; 7].join("\n");
    for (per_page, pages) in [("1", 7), ("2", 4), ("4", 2), ("6", 2)] {
        let options = [
            "--per-page",
            per_page,
            "--solutions",
            "--paper",
            "letter",
            "--allow-repeats",
        ];
        let html = printed("html", &options, &seven);
        assert_eq!(html.matches("<section").count(), pages + 2);
        assert_eq!(html.matches("<svg").count(), 14);
        let rtf = printed("RTF", &options, &seven);
        // Each of the two sections starts a page without a break.
        assert_eq!(rtf.matches(r"\pagebb").count() + 2, pages + 2);
        assert!(html.contains("size: letter") && rtf.contains(r"\paperw12240\paperh15840"));
        assert!(html.contains("Solution 7") && rtf.contains("Solution 7"));
    }
}

#[test]
fn long_text_takes_grids_off_a_page() {
    let wordy = json!({"title": "word ".repeat(60), "givens": grid(UNIQUE)}).to_string();
    let html = printed(
        "html",
        &["--per-page", "6", "--allow-repeats"],
        &[&*wordy; 6].join("\n"),
    );
    assert_eq!(
        (
            html.matches("<section").count(),
            html.matches("<svg").count()
        ),
        (2, 6)
    );
}

#[test]
fn solutions_show_the_givens_apart() {
    let givens = UNIQUE.replace('.', "");
    let deduced = SOLUTION
        .chars()
        .zip(UNIQUE.chars())
        .filter(|(_, given)| *given == '.');
    let deduced: String = deduced.map(|(digit, _)| digit).collect();
    let html = printed("html", &["--solutions"], UNIQUE);
    assert_eq!(svg_digits(&html, "given"), givens.repeat(2));
    assert_eq!(svg_digits(&html, "filled"), deduced);
    assert_eq!(svg_digits(&printed("html", &[], UNIQUE), "filled"), "");

    let rtf = printed("rtf", &["--solutions"], UNIQUE);
    let after = |start| {
        rtf.split(start)
            .skip(1)
            .map(|rest| &rest[..1])
            .filter(|c| c.parse::<u8>().is_ok())
            .collect::<String>()
    };
    assert_eq!(
        (after(r"{\b "), after(r"{\cf3 ")),
        (givens.repeat(2), deduced)
    );
}

#[test]
fn rtf_rows_are_well_formed_when_sizes_are_mixed() {
    let puzzles = [
        puzzle(UNIQUE),
        variant(),
        variant(),
        puzzle(UNIQUE),
        variant(),
    ];
    let puzzles = puzzles.map(|puzzle| (puzzle, Solution::Missing));
    let rtf = print::book(&puzzles, &Layout::default(), PageFormat::Rtf);
    assert_eq!(rtf.matches('{').count(), rtf.matches('}').count());
    for row in rtf.split(r"\trowd").skip(1) {
        let edge = |rest: &str| rest.split(['\\', '\n']).next().unwrap().parse().unwrap();
        let edges: Vec<u32> = row.split(r"\cellx").skip(1).map(edge).collect();
        assert_eq!(edges.len(), row.matches(r"\cell\").count());
        assert!(edges.is_sorted() && edges[edges.len() - 1] <= 11906 - 2 * 960 + 1);
    }
    assert!(rtf.contains(r"\clvmrg"));
}

#[test]
fn titles_stay_text() {
    let title = "<script>{\\b}\u{1b} Tuần 数独 😀";
    let input = json!({"title": title, "givens": grid(UNIQUE)}).to_string();
    let html = printed("html", &["--title", title], &input);
    assert_eq!(
        html.matches("&lt;script&gt;{\\b}\u{fffd} Tuần 数独 😀")
            .count(),
        4
    );
    for loads in ["<script", "<link", "<img", "url(", "@import", "http"] {
        assert!(!html.contains(loads), "{loads}");
    }
    let rtf = printed("rtf", &["--title", title], &input);
    let escaped = r"<script>\{\\b\}\u-3? Tu\u7847?n \u25968?\u29420? \u-10179?\u-8704?";
    assert!(rtf.is_ascii());
    assert_eq!(rtf.matches(escaped).count(), 4);
}

#[test]
fn an_improper_puzzle_is_refused_by_its_number_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.html");
    let name = path.to_str().unwrap();
    fs::write(&path, UNIQUE).unwrap();
    let batch = [UNIQUE, &".".repeat(81), &format!("2{}", &UNIQUE[1..])].join("\n");
    let refused = run(&["print", "-o", name], &*batch);
    assert_eq!(refused.code, 1);
    assert!(
        refused.err.contains("puzzle 2 is not unique")
            && refused.err.contains("puzzle 3 is unsolvable")
    );
    assert_eq!(
        run(
            &["print", "-o", name],
            format!("{UNIQUE}\n{}", &UNIQUE[1..])
        )
        .code,
        2
    );
    assert_eq!(run(&["print", name, "-o", name], "").code, 2);
    assert_eq!(
        run(&["print", UNIQUE, "-o", &name.replace(".html", ".eps")], "").code,
        2
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), UNIQUE);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let html = printed("html", &["--allow-improper", "--solutions"], &batch);
    assert!(html.contains("There are other solutions.") && html.contains("No solution was found."));
}

#[test]
fn no_rtf_table_is_too_wide_for_word() {
    for (size, per_page, pictures) in [
        (30, PerPage::Four, 0),
        (36, PerPage::Four, 2),
        (60, PerPage::One, 0),
        (63, PerPage::One, 2),
    ] {
        let puzzles = [(); 2].map(|()| {
            (
                Puzzle::empty(Shape::of_size(size).unwrap()),
                Solution::Missing,
            )
        });
        let layout = Layout {
            per_page: Some(per_page),
            least_type: 0.0,
            paper: "a6".parse().unwrap(),
            ..Layout::default()
        };
        let rtf = print::book(&puzzles, &layout, PageFormat::Rtf);
        assert!(
            rtf.split(r"\trowd")
                .all(|row| row.matches(r"\cellx").count() <= 63)
        );
        assert_eq!(rtf.matches(r"\pngblip").count(), pictures, "{size}");
    }
}

#[test]
fn pages_are_grey_unless_colour_is_asked_for() {
    let puzzles = generated(1, &["--killer"]) + &generated(1, &["--rule", "diagonal"]);
    let rtf_is_grey = |options: &[&str]| {
        let rtf = printed("rtf", options, &puzzles);
        let table = rtf
            .split(r"\colortbl;")
            .nth(1)
            .unwrap()
            .split('}')
            .next()
            .unwrap();
        table.split_terminator(';').all(|colour| {
            colour
                .split(|c: char| !c.is_numeric())
                .filter(|part| !part.is_empty())
                .all_equal()
        })
    };
    assert!(
        rtf_is_grey(&[]) && !rtf_is_grey(&["--colour"]) && !rtf_is_grey(&["--color", "always"])
    );

    let whisper = json!({"size": 6, "whispers": [{"cells": "r1c1 r1c2"}]}).to_string();
    let html_is_grey = |options: &[&str]| {
        let html = printed(
            "html",
            &[options, &["--allow-improper", "--solutions"]].concat(),
            &whisper,
        );
        html.split("=\"#")
            .skip(1)
            .all(|colour| colour[..2] == colour[2..4] && colour[..2] == colour[4..6])
    };
    assert!(html_is_grey(&[]) && !html_is_grey(&["--colour"]));
}

#[test]
fn a_puzzle_that_appears_twice_is_refused() {
    let copy = shuffled(&grid(UNIQUE), &mut Rng::new(1));
    let copy: String = copy.digits().iter().map(u8::to_string).collect();
    let batch = format!("{UNIQUE}\n{}{UNIQUE}\n{copy}\n", generated(50, &[]));
    let refused = run(&["print"], &*batch);
    assert_eq!((refused.code, &*refused.out), (1, ""));
    assert!(
        refused
            .err
            .contains("stdin:52: puzzle 52 repeats puzzle 1;"),
        "{}",
        refused.err
    );
    assert!(
        refused
            .err
            .contains("puzzle 53 repeats puzzle 1 in disguise")
    );
    assert_eq!(
        printed("html", &["--allow-repeats"], &batch)
            .matches("<svg")
            .count(),
        53
    );

    // There are only a few dozen 4×4 puzzles that differ in more than disguise.
    printed("html", &[], "1......2.3....4.\n2......1.3....4.");
}

#[test]
fn sizes_are_read_as_people_write_them() {
    let paper = |text: &str| text.parse::<Paper>();
    for text in [
        "6x9in",
        "6 x 9 in",
        "6inx9in",
        "6×9\"",
        "432x648pt",
        "Trade",
    ] {
        assert_eq!(paper(text), paper("6X9IN"), "{text}");
        assert!(paper(text).is_ok());
    }
    assert_eq!(paper("210x297mm"), Ok(Paper::A4));
    for text in [
        "6x9",
        "6in",
        "0x9in",
        "-6x9in",
        "nanxnanin",
        "infx9in",
        "6x9mm",
        "a44",
        "",
    ] {
        assert!(paper(text).is_err(), "{text}");
    }
    assert_eq!(run(&["print", UNIQUE, "--margin", "4in"], "").code, 2);
}

#[test]
fn html_and_rtf_take_the_trim_size_and_the_first_page() {
    let options = [
        "--paper",
        "6x9in",
        "--margin",
        "0.5in",
        "--first-page",
        "12",
        "--per-page",
        "1",
    ];
    let puzzles = generated(2, &[]);
    let html = printed("html", &options, &puzzles);
    assert!(html.contains("size: 432.00pt 648.00pt") && html.contains("<footer>13<"));
    assert!(html.find("--left:36.0pt").unwrap() < html.find("--left:54.0pt").unwrap());
    let rtf = printed("rtf", &options, &puzzles);
    for words in [
        r"\paperw8640\paperh12960\margl1080\margr720",
        r"\pgnstarts12\marglsxn720\margrsxn1080",
        r"\pgnstarts13\marglsxn1080\margrsxn720",
        r" 13\par}",
    ] {
        assert!(rtf.contains(words), "{words}");
    }
    assert!(printed("rtf", &options[..4], &puzzles).contains(r"\margmirror"));
}

#[test]
fn one_large_grid_leaves_the_other_pages_full() {
    let large = json!({"size": 16}).to_string();
    let puzzles = format!("{}\n{large}\n{UNIQUE}", [UNIQUE; 8].join("\n"));
    let html = printed("html", &["--allow-improper"], &puzzles);
    let pages = html.split("<section").skip(1);
    let grids = pages.map(|page| page.matches("<svg").count()).collect_vec();
    assert_eq!(grids, [4, 4, 1, 1]);
}
